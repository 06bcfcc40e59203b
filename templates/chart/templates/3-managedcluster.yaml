{{- with .Values.managedCluster }}
---
{{- template "hcpfleet.patched" (list (include "hcpfleet.managedCluster" $.Values) .overrides) }}
{{- end }}

{{- /* Auto-import leaves a ManagedCluster that exists alone, so this one needs the hosted-mode annotations itself. */}}
{{- define "hcpfleet.managedCluster" }}
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  name: {{ toJson .clusterName }}
  labels:
    {{- range $key, $value := .managedCluster.labels }}
    {{ toJson $key }}: {{ toJson $value }}
    {{- end }}
  annotations:
    {{- template "hcpfleet.annotations" (list 3 .deletionPolicy .prune) }}
    import.open-cluster-management.io/klusterlet-deploy-mode: Hosted
    import.open-cluster-management.io/hosting-cluster-name: {{ toJson .managedCluster.hostingCluster }}
    open-cluster-management/created-via: hypershift
spec:
  hubAcceptsClient: true
{{- end }}
