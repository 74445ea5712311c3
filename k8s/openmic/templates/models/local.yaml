{{- if include "openmic.rolesOn" (dict "root" . "provider" "local") }}
{{- $values := .Values.localModel }}
{{- $model := dict "root" . "name" "model" "values" $values "user" 10001 "grace" (add $values.graceSeconds 15)
  "image" (include "openmic.ownImage" (dict "root" . "target" "model"))
  "dataPath" "/cache"
  "ports" (dict "http" 8080)
  "env" (dict
    "OPENMIC_LISTEN" "0.0.0.0:8080"
    "OPENMIC_LOCAL_MODEL" $values.model
    "OPENMIC_GRACE_SECONDS" $values.graceSeconds
    "OPENMIC_LOCAL_API_KEY" (dict "name" (include "openmic.credentials" .) "key" "model-key")) }}
{{- include "openmic.addHub" $model }}
{{- include "openmic.addServe" $model }}
{{ include "openmic.stateful" $model }}
      containers:
        - name: model
          args: [serve, model]
          {{- include "openmic.container" $model | nindent 10 }}
          {{- include "openmic.ports" $model | nindent 10 }}
          {{- include "openmic.probes" $model | nindent 10 }}
{{- include "openmic.budget" $model }}
{{- end }}
