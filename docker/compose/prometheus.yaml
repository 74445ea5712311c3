global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yaml]

scrape_configs:
  # Compose answers a service's name with the address of every running replica.
  - job_name: openmic
    dns_sd_configs:
      - names: [manager, audience, director, rag, writer, coach, qa, render, model]
        type: A
        port: 9464
        refresh_interval: 15s
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: container
