{{- if .Values.bucket.bundled }}
{{- $secret := include "openmic.credentials" . }}
{{- $bucket := dict "root" . "name" "bucket" "values" .Values.bucket "user" 1000 "grace" 20 "dataPath" "/data"
  "ports" (dict "s3" 8333)
  "env" (dict
    "AWS_ACCESS_KEY_ID" (dict "name" $secret "key" "s3-access-key")
    "AWS_SECRET_ACCESS_KEY" (dict "name" $secret "key" "s3-secret-key")) }}
{{ include "openmic.stateful" $bucket }}
      containers:
        - name: seaweedfs
          workingDir: /data
          {{- /* Its master, volume server and filer ask for no credentials, so they stay on loopback. */}}
          command:
            - weed
            - -logtostderr
            - server
            - -dir=/data
            - -ip=127.0.0.1
            - -ip.bind=127.0.0.1
            - -master.port=9333
            - -master.telemetry=false
            - -master.volumeSizeLimitMB=256
            - -volume.port=9340
            - -volume.max=0
            - -volume.minFreeSpace=100MiB
            - -volume.preStopSeconds=0
            - -filer.port=8888
            - -s3
            - -s3.ip.bind=0.0.0.0
            - -s3.port=8333
            - -s3.port.iceberg=0
            - -s3.iam=false
          {{- include "openmic.container" $bucket | nindent 10 }}
          {{- include "openmic.ports" $bucket | nindent 10 }}
          {{- /* The Service leads nowhere until this passes, so no caller finds the server without its bucket. */}}
          startupProbe:
            exec:
              command:
                - sh
                - -c
                - |
                  ask() { echo "$1" | weed shell -master=127.0.0.1:9333 -filer=127.0.0.1:8888; }
                  exists() { ask s3.bucket.list | grep -q ' openmic[[:space:]]*size:'; }
                  exists || { ask 's3.bucket.create -name openmic' && exists; }
            periodSeconds: 5
            timeoutSeconds: 60
            failureThreshold: 60
          readinessProbe:
            httpGet: { path: /healthz, port: s3 }
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            tcpSocket: { port: s3 }
            periodSeconds: 30
            timeoutSeconds: 5
{{- end }}
