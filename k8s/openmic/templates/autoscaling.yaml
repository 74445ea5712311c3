{{- range $name, $values := .Values.services }}
{{- with $values.autoscaling }}
{{- if .enabled }}
{{- $role := dict "root" $ "name" $name }}
{{- $external := $.Values.nats.external }}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
{{ include "openmic.metadata" $role }}
spec:
  scaleTargetRef:
    name: {{ include "openmic.name" $role }}
  minReplicaCount: {{ int .minReplicas }}
  maxReplicaCount: {{ int .maxReplicas }}
  pollingInterval: 5
  triggers:
    - type: nats-jetstream
      metadata:
        natsServerMonitoringEndpoint: {{ $external.monitoringEndpoint | default (include "openmic.address" (dict "root" $ "name" "nats" "port" 8222)) | quote }}
        useHttps: {{ quote $external.monitoringHttps }}
        account: {{ quote $.Values.prefix }}
        stream: {{ $.Values.prefix }}_turns_{{ $name }}
        consumer: {{ $name }}
        lagThreshold: {{ .turnsPerReplica | default $values.concurrency | int | quote }}
{{- end }}
{{- end }}
{{- end }}
