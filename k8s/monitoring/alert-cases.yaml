# For `promtool test rules`. A series has one value a minute.
rule_files: [../openmic/files/alerts.yaml]
evaluation_interval: 1m

tests:
  - name: A replica stays down, while another only restarts
    interval: 1m
    input_series:
      - series: up{job="openmic", instance="a"}
        values: 1 0x10
      - series: up{job="openmic", instance="b"}
        values: 1 0 0 1x8
    alert_rule_test:
      - { alertname: OpenMicServiceDown, eval_time: 3m, exp_alerts: [] }
      - alertname: OpenMicServiceDown
        eval_time: 8m
        exp_alerts:
          - exp_labels: { severity: warning, job: openmic, instance: a }
            exp_annotations:
              summary: 'a has not answered a scrape for 5 minutes.'
              runbook_url: docs/monitoring.md#openmicservicedown

  - name: Managers lose a server, beside a healthy install
    interval: 1m
    input_series:
      - series: up{job="openmic", namespace="well"}
        values: 1x20
      - series: openmic_open_shows{job="openmic", namespace="well"}
        values: 0x20
      - series: openmic_dead_letters{job="openmic", namespace="well"}
        values: 0x20
      - series: up{job="openmic", namespace="no-redis"}
        values: 1x20
      - series: openmic_open_shows{job="openmic", namespace="no-redis"}
        values: 0x5 stale
      - series: openmic_dead_letters{job="openmic", namespace="no-redis"}
        values: 0x20
      - series: up{job="openmic", namespace="no-nats"}
        values: 1x20
      - series: openmic_open_shows{job="openmic", namespace="no-nats"}
        values: 0x20
      - series: openmic_dead_letters{job="openmic", namespace="no-nats"}
        values: 0x5 stale
    alert_rule_test:
      - { alertname: OpenMicManagerAbsent, eval_time: 8m, exp_alerts: [] }
      - alertname: OpenMicManagerAbsent
        eval_time: 12m
        exp_alerts:
          - exp_labels: { severity: critical, namespace: no-redis }
            exp_annotations:
              summary: 'No manager reports that it reaches Redis and NATS, so shows may be at a standstill.'
              runbook_url: docs/monitoring.md#openmicmanagerabsent
          - exp_labels: { severity: critical, namespace: no-nats }
            exp_annotations:
              summary: 'No manager reports that it reaches Redis and NATS, so shows may be at a standstill.'
              runbook_url: docs/monitoring.md#openmicmanagerabsent

  - name: Every target goes away
    interval: 1m
    input_series:
      - series: up{job="openmic"}
        values: 1x5 stale
      - series: openmic_open_shows{job="openmic"}
        values: 0x5 stale
      - series: openmic_dead_letters{job="openmic"}
        values: 0x5 stale
    alert_rule_test:
      - { alertname: OpenMicManagerAbsent, eval_time: 5m, exp_alerts: [] }
      - alertname: OpenMicManagerAbsent
        eval_time: 12m
        exp_alerts:
          - exp_labels: { severity: critical, job: openmic }
            exp_annotations:
              summary: 'No manager reports that it reaches Redis and NATS, so shows may be at a standstill.'
              runbook_url: docs/monitoring.md#openmicmanagerabsent

  - name: The writer is busy, the coach died with a turn in hand, qa is stuck, and render is scaled to zero
    interval: 1m
    input_series:
      - series: openmic_queue_depth{job="openmic", role="writer", state="waiting"}
        values: 9x10
      - series: openmic_queue_depth{job="openmic", role="writer", state="working"}
        values: 4x10
      - series: openmic_process_memory_bytes{job="openmic", service="writer"}
        values: 1x10
      - series: openmic_queue_depth{job="openmic", role="coach", state="waiting"}
        values: 2x10
      - series: openmic_queue_depth{job="openmic", role="coach", state="working"}
        values: 1x10
      - series: openmic_process_memory_bytes{job="openmic", service="coach"}
        values: 1 stale
      - series: openmic_queue_depth{job="openmic", role="qa", state="waiting"}
        values: 2x10
      - series: openmic_queue_depth{job="openmic", role="qa", state="working"}
        values: 0x10
      - series: openmic_process_memory_bytes{job="openmic", service="qa"}
        values: 1x10
      - series: openmic_queue_depth{job="openmic", role="render", state="waiting"}
        values: 0x10
      - series: openmic_queue_depth{job="openmic", role="render", state="working"}
        values: 0x10
    alert_rule_test:
      - { alertname: OpenMicQueueHasNoWorker, eval_time: 4m, exp_alerts: [] }
      - alertname: OpenMicQueueHasNoWorker
        eval_time: 8m
        exp_alerts:
          - exp_labels: { severity: critical, role: coach }
            exp_annotations:
              summary: 'Turns are waiting for coach, and no worker has taken one for 5 minutes.'
              runbook_url: docs/monitoring.md#openmicqueuehasnoworker
          - exp_labels: { severity: critical, role: qa }
            exp_annotations:
              summary: 'Turns are waiting for qa, and no worker has taken one for 5 minutes.'
              runbook_url: docs/monitoring.md#openmicqueuehasnoworker

  - name: 10% of the writer's turns wait long, and 3% of qa's
    interval: 1m
    input_series:
      - series: openmic_turn_queue_wait_seconds_bucket{job="openmic", role="writer", le="160"}
        values: 0+90x30
      - series: openmic_turn_queue_wait_seconds_bucket{job="openmic", role="writer", le="320"}
        values: 0+100x30
      - series: openmic_turn_queue_wait_seconds_bucket{job="openmic", role="writer", le="+Inf"}
        values: 0+100x30
      - series: openmic_turn_queue_wait_seconds_bucket{job="openmic", role="qa", le="160"}
        values: 0+97x30
      - series: openmic_turn_queue_wait_seconds_bucket{job="openmic", role="qa", le="320"}
        values: 0+100x30
      - series: openmic_turn_queue_wait_seconds_bucket{job="openmic", role="qa", le="+Inf"}
        values: 0+100x30
    alert_rule_test:
      - { alertname: OpenMicQueueWaitLong, eval_time: 10m, exp_alerts: [] }
      - alertname: OpenMicQueueWaitLong
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning, role: writer }
            exp_annotations:
              summary: 'More than one writer turn in 20 waits over 160 s for a worker.'
              runbook_url: docs/monitoring.md#openmicqueuewaitlong

  - name: Half of the shows fail, beside a tenth, and beside one alone
    interval: 1m
    input_series:
      - series: openmic_shows_total{job="openmic", namespace="half", status="failed"}
        values: 0+1x40
      - series: openmic_shows_total{job="openmic", namespace="half", status="approved"}
        values: 0+1x40
      - series: openmic_shows_total{job="openmic", namespace="half", status="cancelled"}
        values: 0+9x40
      - series: openmic_shows_total{job="openmic", namespace="tenth", status="failed"}
        values: 0+1x40
      - series: openmic_shows_total{job="openmic", namespace="tenth", status="approved"}
        values: 0+9x40
      - series: openmic_shows_total{job="openmic", namespace="one", status="failed"}
        values: 0x20 1x20
    alert_rule_test:
      - { alertname: OpenMicShowsFailing, eval_time: 5m, exp_alerts: [] }
      - alertname: OpenMicShowsFailing
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: critical, namespace: half }
            exp_annotations:
              summary: '50% of shows failed in the last 30 minutes.'
              runbook_url: docs/monitoring.md#openmicshowsfailing

  - name: A quarter are approved, beside three quarters, and beside too few to tell
    interval: 1m
    input_series:
      - series: openmic_shows_total{job="openmic", namespace="low", status="approved"}
        values: 0+1x40
      - series: openmic_shows_total{job="openmic", namespace="low", status="unapproved"}
        values: 0+3x40
      - series: openmic_shows_total{job="openmic", namespace="high", status="approved"}
        values: 0+3x40
      - series: openmic_shows_total{job="openmic", namespace="high", status="unapproved"}
        values: 0+1x40
      - series: openmic_shows_total{job="openmic", namespace="few", status="approved"}
        values: 0x40
      - series: openmic_shows_total{job="openmic", namespace="few", status="unapproved"}
        values: 0x10 3x30
    alert_rule_test:
      - { alertname: OpenMicApprovalLow, eval_time: 10m, exp_alerts: [] }
      - alertname: OpenMicApprovalLow
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: warning, namespace: low }
            exp_annotations:
              summary: 'Only 25% of the shows delivered in the last 2 hours were approved.'
              runbook_url: docs/monitoring.md#openmicapprovallow

  - name: Half of the writer's calls fail, a tenth of qa's, and the coach's are cancelled
    interval: 1m
    input_series:
      - series: gen_ai_client_operation_duration_seconds_count{job="openmic", role="writer"}
        values: 0+1x20
      - series: gen_ai_client_operation_duration_seconds_count{job="openmic", role="writer", error_type="rate-limited"}
        values: 0+1x20
      - series: gen_ai_client_operation_duration_seconds_count{job="openmic", role="qa"}
        values: 0+9x20
      - series: gen_ai_client_operation_duration_seconds_count{job="openmic", role="qa", error_type="rate-limited"}
        values: 0+1x20
      - series: gen_ai_client_operation_duration_seconds_count{job="openmic", role="coach", error_type="cancelled"}
        values: 0+5x20
    alert_rule_test:
      - { alertname: OpenMicModelErrors, eval_time: 5m, exp_alerts: [] }
      - alertname: OpenMicModelErrors
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning, role: writer }
            exp_annotations:
              summary: '50% of the model calls of writer failed in the last 10 minutes.'
              runbook_url: docs/monitoring.md#openmicmodelerrors

  - name: Two managers report the same two letters, until they are discarded
    interval: 1m
    input_series:
      - series: openmic_dead_letters{job="openmic", instance="a"}
        values: 0 2x20 0x5
      - series: openmic_dead_letters{job="openmic", instance="b"}
        values: 0 2x20 0x5
    alert_rule_test:
      - { alertname: OpenMicDeadLetters, eval_time: 10m, exp_alerts: [] }
      - alertname: OpenMicDeadLetters
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: 'Messages set aside as dead letters: 2.'
              runbook_url: docs/monitoring.md#openmicdeadletters
      - { alertname: OpenMicDeadLetters, eval_time: 25m, exp_alerts: [] }

  - name: Refusals go on, beside one burst
    interval: 1m
    input_series:
      - series: openmic_shows_refused_total{job="openmic", namespace="full"}
        values: 0+1x20
      - series: openmic_shows_refused_total{job="openmic", namespace="burst"}
        values: 0 50x20
    alert_rule_test:
      - { alertname: OpenMicShowsRefused, eval_time: 6m, exp_alerts: [] }
      - alertname: OpenMicShowsRefused
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, namespace: full }
            exp_annotations:
              summary: 'New shows have been refused for 10 minutes, because too many are open.'
              runbook_url: docs/monitoring.md#openmicshowsrefused

  - name: Redis fills up
    interval: 1m
    input_series:
      - series: openmic_blackboard_fullness{job="openmic"}
        values: 0.7x10 0.9x10
    alert_rule_test:
      - { alertname: OpenMicRedisNearlyFull, eval_time: 10m, exp_alerts: [] }
      - alertname: OpenMicRedisNearlyFull
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: 'Redis is at 90% of its memory limit, where every show stops.'
              runbook_url: docs/monitoring.md#openmicredisnearlyfull
