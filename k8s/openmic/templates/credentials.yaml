{{- if not .Values.credentials.existingSecret }}
{{- $data := (lookup "v1" "Secret" .Release.Namespace (include "openmic.credentials" .)).data | default dict }}
{{- /* All are made at once, so that no later choice changes the Secret. */}}
{{- $keys := list "api-token" "model-key" "redis-password" "elasticsearch-password" "s3-access-key" "s3-secret-key" }}
{{- range include "openmic.services" . | splitList " " }}{{ $keys = append $keys (print "nats-" .) }}{{ end }}
apiVersion: v1
kind: Secret
{{ include "openmic.metadata" (dict "root" . "name" "credentials" "annotations" (dict "helm.sh/resource-policy" "keep")) }}
type: Opaque
data:
  {{- range $keys }}
  {{ . }}: {{ get $data . | default (randAlphaNum 40 | b64enc) | quote }}
  {{- end }}
{{- end }}
