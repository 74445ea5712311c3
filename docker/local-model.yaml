# Runs the local chat model as the shared endpoint:
#   docker compose -f compose.yaml -f docker/local-model.yaml up --build --detach
x-on-model: &on-model
  depends_on: [model]
  environment:
    OPENAI_BASE_URL: http://model:8080/v1
    OPENAI_API_KEY: ${SECRET_MODEL:?run docker/make-secrets}
    # The endpoint's only model, whatever .env names for another.
    OPENMIC_MODEL: ''

services:
  model:
    extends: { file: compose.yaml, service: writer }
    image: openmic-model:compose
    build: { context: ., target: model }
    command: [serve, model]
    depends_on: !reset []
    tmpfs: !override ['/tmp:mode=1777']
    volumes: ['cache:/cache']
    environment: !override
      OPENMIC_LISTEN: 0.0.0.0:8080
      OPENMIC_LOCAL_API_KEY: ${SECRET_MODEL:?run docker/make-secrets}
      OPENMIC_PROBE_LISTEN: 127.0.0.1:8081
      OTEL_METRICS_EXPORTER: prometheus
      OTEL_EXPORTER_PROMETHEUS_HOST: 0.0.0.0
      OPENMIC_LOCAL_MODEL:
      HF_ENDPOINT:
      HF_TOKEN:

  manager:
    environment:
      OPENMIC_EFFORT: ${OPENMIC_EFFORT:-low}

  audience: *on-model
  director: *on-model
  rag: *on-model
  writer: *on-model
  coach: *on-model
  qa: *on-model
