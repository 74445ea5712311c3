{{- define "openmic.redisConfig" -}}
bind 0.0.0.0
port 6379
dir /data
loadmodule /usr/local/lib/redis/modules/rejson.so
appendonly yes
appendfsync always
no-appendfsync-on-rewrite no
save ""
maxmemory {{ .Values.redis.maxMemory }}
maxmemory-policy noeviction
{{ end -}}

{{- if .Values.redis.bundled }}
{{- $redis := dict "root" . "name" "redis" "values" .Values.redis "user" 999 "grace" 60 "dataPath" "/data"
  "ports" (dict "redis" 6379)
  "env" (dict "REDISCLI_AUTH" (dict "name" (include "openmic.credentials" .) "key" "redis-password"))
  "config" (dict "redis.conf" (include "openmic.redisConfig" .)) }}
{{ include "openmic.stateful" $redis }}
      initContainers:
        {{- /* With a log, Redis ignores dump.rdb. It does adopt a single-file log, which may be a snapshot. */}}
        - name: restore
          command:
            - sh
            - -ec
            - |
              cd /data
              [ -f restore.rdb ] || exit 0
              [ ! -d appendonlydir ] || mv appendonlydir "replaced-`date +%s`"
              mv restore.rdb appendonly.aof
          {{- include "openmic.container" $redis | nindent 10 }}
      containers:
        - name: redis
          {{- /* Not the image's entrypoint, which would load every module. */}}
          command: [redis-server, /etc/openmic/config/redis.conf, --requirepass, $(REDISCLI_AUTH)]
          {{- include "openmic.container" $redis | nindent 10 }}
          {{- include "openmic.ports" $redis | nindent 10 }}
          {{- /* It listens while it loads its data, and answers PING only afterwards. */}}
          readinessProbe:
            exec: { command: [redis-cli, -e, -p, '6379', ping] }
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            tcpSocket: { port: redis }
            periodSeconds: 30
            timeoutSeconds: 5
{{- end }}
