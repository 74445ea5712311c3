{{- $metrics := dict "root" . "name" "metrics" }}
{{- if include "openmic.isScraped" . }}
---
apiVersion: v1
kind: Service
{{ include "openmic.metadata" $metrics }}
spec:
  clusterIP: None
  {{- /* A pod that waits for a server still has something to report. */}}
  publishNotReadyAddresses: true
  selector: {{- include "openmic.releaseSelector" . | nindent 4 }}
    openmic/metrics: 'true'
  ports:
    - { name: metrics, port: 9464, targetPort: metrics }
{{- end }}
{{- with .Values.monitoring.serviceMonitor }}
{{- if .enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
{{ include "openmic.metadata" (dict "root" $ "name" "metrics" "labels" .labels) }}
spec:
  selector:
    matchLabels: {{- include "openmic.selector" $metrics | nindent 6 }}
  endpoints:
    - port: metrics
      path: /metrics
      interval: {{ .interval }}
      {{- /* The dashboard and alerts select this job, and a metric has a `service` label of its own. */}}
      relabelings:
        - { action: replace, targetLabel: job, replacement: openmic }
        - { action: labeldrop, regex: service }
{{- end }}
{{- end }}
{{- with .Values.monitoring.rules }}
{{- if .enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
{{ include "openmic.metadata" (dict "root" $ "name" "alerts" "labels" .labels) }}
spec: {{- $.Files.Get "files/alerts.yaml" | replace "docs/monitoring.md" (.runbookUrl | default "docs/monitoring.md") | nindent 2 }}
{{- end }}
{{- end }}
{{- with .Values.monitoring.dashboard }}
{{- if .enabled }}
---
apiVersion: v1
kind: ConfigMap
{{ include "openmic.metadata" (dict "root" $ "name" "dashboard" "labels" .labels "annotations" .annotations) }}
data:
  openmic.json: {{ $.Files.Get "files/dashboard.json" | toJson }}
{{- end }}
{{- end }}
