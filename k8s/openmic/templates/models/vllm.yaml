{{- if include "openmic.rolesOn" (dict "root" . "provider" "vllm") }}
{{- $values := deepCopy .Values.vllm }}
{{- $adapter := $values.adapter }}
{{- $mounts := list (dict "name" "shared-memory" "path" "/dev/shm" "source" (dict "emptyDir" (dict "medium" "Memory" "sizeLimit" $values.sharedMemory))) }}
{{- with $adapter.existingClaim }}
{{- $mounts = append $mounts (dict "name" "adapter" "path" "/adapter" "readOnly" true "source" (dict "persistentVolumeClaim" (dict "claimName" . "readOnly" true))) }}
{{- end }}
{{- if $values.gpus }}
{{- $gpus := dict $values.gpuResource (int $values.gpus) }}
{{- $tolerations := concat (($values.pod).tolerations | default .Values.pod.tolerations | default list) (list (dict "key" $values.gpuResource "operator" "Exists" "effect" "NoSchedule")) }}
{{- $_ := mergeOverwrite $values (dict "resources" (dict "requests" $gpus "limits" $gpus) "pod" (dict "tolerations" $tolerations)) }}
{{- end }}
{{- /* 2000:0 is the image's own unprivileged user. Its libraries keep their caches under HOME, and ask for USER. */}}
{{- $vllm := dict "root" . "name" "vllm" "values" $values "user" 2000 "group" 0 "grace" (add $values.graceSeconds 15)
  "dataPath" "/cache" "mounts" $mounts
  "ports" (dict "http" 8000)
  "env" (dict
    "HOME" "/cache"
    "USER" "vllm"
    "HF_HOME" "/cache/huggingface"
    "XDG_CACHE_HOME" "/cache/.cache"
    "VLLM_NO_USAGE_STATS" "1"
    "VLLM_API_KEY" (dict "name" (include "openmic.credentials" .) "key" "model-key")) }}
{{- include "openmic.addHub" $vllm }}
{{ include "openmic.stateful" $vllm }}
      containers:
        - name: vllm
          workingDir: /tmp
          command: [vllm, serve]
          args:
            - {{ quote $values.model }}
            - --host=0.0.0.0
            - --port=8000
            - --max-model-len={{ int $values.maxModelLength }}
            - --shutdown-timeout={{ int $values.graceSeconds }}
            {{- if gt (int $values.gpus) 1 }}
            - --tensor-parallel-size={{ int $values.gpus }}
            {{- end }}
            {{- if include "openmic.hasAdapter" . }}
            - --enable-lora
            - --max-lora-rank={{ int $adapter.maxRank }}
            - --lora-modules
            - {{ print "writer=" ($adapter.repository | default (clean (print "/adapter/" $adapter.path))) | quote }}
            {{- end }}
            {{- range $values.extraArgs }}
            - {{ quote . }}
            {{- end }}
          {{- include "openmic.container" $vllm | nindent 10 }}
          {{- include "openmic.ports" $vllm | nindent 10 }}
          startupProbe:
            httpGet: { path: /health, port: http }
            timeoutSeconds: 5
            failureThreshold: 360
          readinessProbe:
            httpGet: { path: /health, port: http }
            timeoutSeconds: 5
          livenessProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 30
            timeoutSeconds: 10
{{- include "openmic.budget" $vllm }}
{{- end }}
