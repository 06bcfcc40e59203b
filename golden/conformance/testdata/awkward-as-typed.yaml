# What the hub must hold of awkward/clusters/awkward-007.yaml.
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: awkward-007
  namespace: awkward
  labels:
    agent: "007"
    quoted: "007"
    account: "12345678901"
    zero: "0"
    answer: "no"
    flag: "false"
    exponent: "1e3"
    version: "4.20"
    date: "2026-01-02"
    nothing: "null"
    empty: ""
  annotations:
    example.com/braces: "{{ braces }} and {{ .Values.clusterName }}"
    example.com/no-value: "<no value>"
    example.com/symbols: "a: b # c, 'd' \"e\" \\ & < > é"
    example.com/lines: "first line\n  indented line\n---\nafter a document marker\n"
spec:
  fips: false
  autoscaling: {maxNodesTotal: 0, podPriorityThreshold: 2000000000}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata: {name: awkward-007-worker-pool, namespace: awkward}
spec:
  replicas: 0
  management: {autoRepair: false}
  nodeLabels: {account: "12345678901", enabled: "on"}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata: {name: awkward-007-extra, namespace: awkward}
spec:
  replicas: 0
  management: {autoRepair: false}
  taints:
    - {key: example.com/agent, value: "007", effect: NoSchedule}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: awkward, namespace: awkward}
data:
  template: "{{ if .x }}<no value>{{ end }}"
  number: "12345678901"
  empty: ""
  blank-lines: "\n\nx\n\n"
