# Each alert has a test in k8s/monitoring/alert-cases.yaml and a section in docs/monitoring.md.
# Every manager reports the same gauges, so they are read with max. Outside Kubernetes, namespace is empty.
groups:
  - name: openmic
    rules:
      - alert: OpenMicServiceDown
        expr: up{job="openmic"} == 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: '{{ $labels.instance }} has not answered a scrape for 5 minutes.'
          runbook_url: docs/monitoring.md#openmicservicedown

      # A manager reads one of these gauges from Redis and the other from NATS, and leaves out what it cannot read.
      - alert: OpenMicManagerAbsent
        expr: |
          (
            count by (namespace) (up{job="openmic"})
            unless count by (namespace) (openmic_open_shows{job="openmic"} and openmic_dead_letters{job="openmic"})
          )
          or absent(up{job="openmic"})
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: No manager reports that it reaches Redis and NATS, so shows may be at a standstill.
          runbook_url: docs/monitoring.md#openmicmanagerabsent

      # The broker still counts a dead worker's turn as being worked, so a process must report too.
      - alert: OpenMicQueueHasNoWorker
        expr: |
          max by (namespace, role) (openmic_queue_depth{job="openmic", state="waiting"}) > 0
          unless on (namespace, role) (
            max_over_time(openmic_queue_depth{job="openmic", state="working"}[1m]) > 0
            and on (namespace, role)
            label_replace(openmic_process_memory_bytes{job="openmic"}, "role", "$1", "service", "(.*)")
          )
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: 'Turns are waiting for {{ $labels.role }}, and no worker has taken one for 5 minutes.'
          runbook_url: docs/monitoring.md#openmicqueuehasnoworker

      # 160 s is an edge of the histogram's buckets, where its quantile is exact.
      - alert: OpenMicQueueWaitLong
        expr: |
          histogram_quantile(0.95,
            sum by (namespace, role, le) (rate(openmic_turn_queue_wait_seconds_bucket{job="openmic"}[10m]))
          ) > 160
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: 'More than one {{ $labels.role }} turn in 20 waits over 160 s for a worker.'
          runbook_url: docs/monitoring.md#openmicqueuewaitlong

      - alert: OpenMicShowsFailing
        expr: |
          sum by (namespace) (increase(openmic_shows_total{job="openmic", status="failed"}[30m]))
            / sum by (namespace) (increase(openmic_shows_total{job="openmic", status!="cancelled"}[30m])) > 0.2
          and sum by (namespace) (increase(openmic_shows_total{job="openmic", status="failed"}[30m])) >= 3
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: '{{ $value | humanizePercentage }} of shows failed in the last 30 minutes.'
          runbook_url: docs/monitoring.md#openmicshowsfailing

      - alert: OpenMicApprovalLow
        expr: |
          sum by (namespace) (increase(openmic_shows_total{job="openmic", status="approved"}[2h]))
            / sum by (namespace) (increase(openmic_shows_total{job="openmic", status=~"approved|unapproved"}[2h])) < 0.5
          and sum by (namespace) (increase(openmic_shows_total{job="openmic", status=~"approved|unapproved"}[2h])) >= 10
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: 'Only {{ $value | humanizePercentage }} of the shows delivered in the last 2 hours were approved.'
          runbook_url: docs/monitoring.md#openmicapprovallow

      - alert: OpenMicModelErrors
        expr: |
          sum by (namespace, role) (increase(gen_ai_client_operation_duration_seconds_count{job="openmic", error_type!~"|cancelled"}[10m]))
            / sum by (namespace, role) (increase(gen_ai_client_operation_duration_seconds_count{job="openmic"}[10m])) > 0.2
          and sum by (namespace, role) (increase(gen_ai_client_operation_duration_seconds_count{job="openmic", error_type!~"|cancelled"}[10m])) >= 3
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: '{{ $value | humanizePercentage }} of the model calls of {{ $labels.role }} failed in the last 10 minutes.'
          runbook_url: docs/monitoring.md#openmicmodelerrors

      - alert: OpenMicDeadLetters
        expr: max by (namespace) (openmic_dead_letters{job="openmic"}) > 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: 'Messages set aside as dead letters: {{ $value }}.'
          runbook_url: docs/monitoring.md#openmicdeadletters

      - alert: OpenMicShowsRefused
        expr: sum by (namespace) (increase(openmic_shows_refused_total{job="openmic"}[5m])) > 0
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: New shows have been refused for 10 minutes, because too many are open.
          runbook_url: docs/monitoring.md#openmicshowsrefused

      - alert: OpenMicRedisNearlyFull
        expr: max by (namespace) (openmic_blackboard_fullness{job="openmic"}) > 0.8
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: 'Redis is at {{ $value | humanizePercentage }} of its memory limit, where every show stops.'
          runbook_url: docs/monitoring.md#openmicredisnearlyfull
