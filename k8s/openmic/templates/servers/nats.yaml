{{- define "openmic.natsConfig" -}}
listen: "0.0.0.0:4222"
http: "0.0.0.0:8222"
max_payload: 1048576
jetstream: { store_dir: "/data" }
include "accounts.conf"
{{ end -}}

{{- if .Values.nats.bundled }}
{{- /* NATS reads a variable's value as configuration, where 1e5 is a number and # starts a comment, so each is quoted. */}}
{{- $env := dict }}
{{- range include "openmic.services" . | splitList " " }}
{{- $_ := set $env (print "UNQUOTED_" (upper .)) (dict "name" (include "openmic.credentials" $) "key" (print "nats-" .)) }}
{{- $_ := set $env (print "PASSWORD_" (upper .)) (printf "'$(UNQUOTED_%s)'" (upper .)) }}
{{- end }}
{{- $nats := dict "root" . "name" "nats" "values" .Values.nats "user" 1000 "grace" 30 "env" $env "dataPath" "/data"
  "ports" (dict "client" 4222 "monitor" 8222)
  "config" (dict
    "nats.conf" (include "openmic.natsConfig" .)
    "accounts.conf" (.Files.Get "files/nats-accounts.conf" | replace "openmic" .Values.prefix)) }}
{{ include "openmic.stateful" $nats }}
      containers:
        - name: nats
          command: [nats-server, --config, /etc/openmic/config/nats.conf]
          {{- include "openmic.container" $nats | nindent 10 }}
          {{- include "openmic.ports" $nats | nindent 10 }}
          startupProbe:
            httpGet: { path: /healthz, port: monitor }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 300
          readinessProbe:
            httpGet: { path: '/healthz?js-server-only=true', port: monitor }
            timeoutSeconds: 5
          livenessProbe:
            httpGet: { path: '/healthz?js-enabled-only=true', port: monitor }
            periodSeconds: 30
            timeoutSeconds: 5
{{- end }}
