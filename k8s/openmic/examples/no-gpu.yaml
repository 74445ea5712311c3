# Everything in the cluster, on CPUs. A show takes tens of minutes.
chat:
  provider: local
