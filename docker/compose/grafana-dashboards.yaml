apiVersion: 1
providers:
  - name: openmic
    type: file
    options:
      path: /etc/openmic
