workerReplicas: 0
autoRepair: false
labels:
  agent: 007
  quoted: "007"
  account: 12345678901
  zero: 0
  answer: no
  flag: false
  exponent: 1e3
  version: 4.20
  date: 2026-01-02
  nothing: "null"
  empty: ""
nodeLabels:
  account: 12345678901
  enabled: on
nodePools:
  extra:
    replicas: 1
    taints:
      - {key: example.com/agent, value: 007, effect: NoSchedule}
    overrides:
      spec:
        replicas: 0
        management: {autoRepair: false}
overrides:
  hostedCluster:
    metadata:
      annotations:
        example.com/braces: "{{ braces }} and {{ .Values.clusterName }}"
        example.com/no-value: <no value>
        example.com/symbols: "a: b # c, 'd' \"e\" \\ & < > é"
        example.com/lines: |
          first line
            indented line
          ---
          after a document marker
    spec:
      fips: false
      sshKey: null
      autoscaling: {maxNodesTotal: 0, podPriorityThreshold: 2000000000}
extraManifests:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: awkward, namespace: awkward}
    data:
      template: "{{ if .x }}<no value>{{ end }}"
      number: "12345678901"
      empty: ""
      blank-lines: "\n\nx\n\n"
