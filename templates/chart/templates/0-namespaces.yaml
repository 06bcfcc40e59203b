{{- $_ := required "give one file of generated/values with --values" .Values.clusterName }}
{{- /* Always guarded: HyperShift and ACM remove their own namespaces, and a half-synced Delete would take them first. */}}
{{- range .Values.namespaces }}
---
apiVersion: v1
kind: Namespace
metadata:
  name: {{ toJson .name }}
  {{- if .primaryNetwork }}
  labels:
    k8s.ovn.org/primary-user-defined-network: ""
  {{- end }}
  annotations:
    {{- template "hcpfleet.annotations" (list 0 "Protect" $.Values.prune) }}
{{- end }}
