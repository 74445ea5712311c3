{{- /* Without mmap, no node needs a higher vm.max_map_count. Anyone may ask for its health, as the probes do. */}}
{{- define "openmic.elasticsearchConfig" -}}
cluster.name: openmic
discovery.type: single-node
http.host: 0.0.0.0
http.port: 9200
transport.host: 127.0.0.1
transport.port: 9300
node.store.allow_mmap: false
xpack.ml.enabled: false
xpack.security.enabled: true
xpack.security.autoconfiguration.enabled: false
xpack.security.authc.anonymous.roles: probe
{{- end -}}

{{- if .Values.elasticsearch.bundled }}
{{- $values := .Values.elasticsearch }}
{{- $settings := include "openmic.elasticsearchConfig" . | fromYaml }}
{{- range $key, $value := $values.settings }}{{ $_ := set $settings $key $value }}{{ end }}
{{- $scratch := dict "emptyDir" dict }}
{{- $search := dict "root" . "name" "elasticsearch" "values" $values "user" 1000 "group" 0 "grace" 60
  "dataPath" "/usr/share/elasticsearch/data"
  "ports" (dict "http" 9200)
  "env" (dict
    "ES_PATH_CONF" "/settings"
    "ES_TMPDIR" "/tmp"
    "ES_JAVA_OPTS" (printf "-Xms%s -Xmx%s" $values.heap $values.heap)
    "BOOTSTRAP_PASSWORD" (dict "name" (include "openmic.credentials" .) "key" "elasticsearch-password"))
  "mounts" (list
    (dict "name" "settings" "path" "/settings" "source" $scratch)
    (dict "name" "logs" "path" "/usr/share/elasticsearch/logs" "source" $scratch))
  "config" (dict
    "elasticsearch.yml" (toYaml $settings)
    "roles.yml" "probe: { cluster: ['cluster:monitor/health'] }\n") }}
{{ include "openmic.stateful" $search }}
      initContainers:
        {{- /* It writes its keystore beside its settings, so they are copied off the read-only root. */}}
        - name: settings
          command:
            - sh
            - -ec
            - |
              cp -Rf /usr/share/elasticsearch/config/* /settings
              cp -f /etc/openmic/config/*.yml /settings
              printf %s "$BOOTSTRAP_PASSWORD" |
                /usr/share/elasticsearch/bin/elasticsearch-keystore add --stdin --force bootstrap.password
          {{- include "openmic.container" $search | nindent 10 }}
      containers:
        - name: elasticsearch
          command: [/usr/share/elasticsearch/bin/elasticsearch]
          {{- include "openmic.container" $search | nindent 10 }}
          {{- include "openmic.ports" $search | nindent 10 }}
          startupProbe:
            httpGet: { path: '/_cluster/health?wait_for_status=yellow&timeout=1s', port: http }
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 120
          readinessProbe:
            httpGet: { path: '/_cluster/health?local=true', port: http }
            timeoutSeconds: 5
          livenessProbe:
            tcpSocket: { port: http }
            periodSeconds: 30
            timeoutSeconds: 5
{{- end }}
