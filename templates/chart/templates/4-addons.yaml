{{- if .Values.acmAddons }}
---
apiVersion: agent.open-cluster-management.io/v1
kind: KlusterletAddonConfig
metadata:
  name: {{ toJson .Values.clusterName }}
  namespace: {{ toJson .Values.clusterName }}
  annotations:
    {{- template "hcpfleet.annotations" (list 4 .Values.deletionPolicy .Values.prune) }}
spec:
  clusterName: {{ toJson .Values.clusterName }}
  clusterNamespace: {{ toJson .Values.clusterName }}
  applicationManager: {enabled: true}
  certPolicyController: {enabled: true}
  policyController: {enabled: true}
  searchCollector: {enabled: true}
{{- end }}
