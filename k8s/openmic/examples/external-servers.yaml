# Only the eight services run in the cluster. Replace the addresses, and make the Secrets.
chat:
  provider: external
  baseUrl: https://chat.example.com/v1
  model: large
  apiKeySecret: { name: chat }
nats:
  bundled: false
  external:
    url: tls://nats.example.com:4222
    passwordsSecret: nats-logins
    streamReplicas: 3
    monitoringEndpoint: nats.example.com:8222
    tls: { secret: nats-tls, clientCertificate: true }
redis:
  bundled: false
  external:
    url: rediss://redis.example.com:6379
    user: openmic
    passwordSecret: { name: redis-login }
elasticsearch:
  bundled: false
  external:
    url: https://search.example.com:9200
    apiKeySecret: { name: search-login }
    tls: { secret: search-ca }
bucket:
  bundled: false
  external:
    url: s3://shows/openmic
    region: eu-west-1
services:
  manager:
    serviceAccount:
      annotations: { eks.amazonaws.com/role-arn: 'arn:aws:iam::111122223333:role/openmic' }
  render:
    serviceAccount:
      annotations: { eks.amazonaws.com/role-arn: 'arn:aws:iam::111122223333:role/openmic' }
