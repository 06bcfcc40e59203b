{{- range .Values.vlans }}
---
apiVersion: k8s.cni.cncf.io/v1
kind: NetworkAttachmentDefinition
metadata:
  name: {{ toJson .name }}
  namespace: {{ toJson $.Values.controlPlaneNamespace }}
  annotations:
    {{- template "hcpfleet.annotations" (list 0 $.Values.deletionPolicy $.Values.prune) }}
    k8s.v1.cni.cncf.io/resourceName: {{ print "bridge.network.kubevirt.io/" .bridge | toJson }}
spec:
  config: |-
    {
      "cniVersion": "0.3.1",
      "name": {{ toJson .name }},
      "type": "bridge",
      "bridge": {{ toJson .bridge }},
      "vlan": {{ toJson .id }},
      "preserveDefaultVlan": false,
      "macspoofchk": true
    }
{{- end }}
{{- with .Values.udnSubnets }}
---
apiVersion: k8s.ovn.org/v1
kind: UserDefinedNetwork
metadata:
  name: hcp-worker-udn
  namespace: {{ toJson $.Values.controlPlaneNamespace }}
  annotations:
    {{- template "hcpfleet.annotations" (list 0 $.Values.deletionPolicy $.Values.prune) }}
spec:
  topology: Layer2
  layer2:
    role: Primary
    subnets: {{ toJson . }}
    ipam:
      lifecycle: Persistent
{{- end }}
