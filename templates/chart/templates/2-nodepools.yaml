{{- range .Values.nodePools }}
---
{{- template "hcpfleet.patched" (list (include "hcpfleet.nodePool" (dict "cluster" $.Values "pool" .)) .overrides) }}
{{- end }}

{{- define "hcpfleet.nodePool" }}
{{- with .pool }}
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  name: {{ toJson .name }}
  namespace: {{ toJson $.cluster.namespace }}
  annotations:
    {{- template "hcpfleet.annotations" (list 2 .deletionPolicy $.cluster.prune) }}
spec:
  clusterName: {{ toJson $.cluster.clusterName }}
  release:
    image: {{ toJson .releaseImage }}
  {{- with .pausedUntil }}
  pausedUntil: {{ toJson . }}
  {{- end }}
  arch: {{ toJson .arch }}
  {{- with .autoscaling }}
  autoScaling:
    min: {{ toJson .min }}
    max: {{ toJson .max }}
  {{- else }}
  replicas: {{ toJson .replicas }}
  {{- end }}
  management:
    upgradeType: {{ toJson .upgradeType }}
    autoRepair: {{ toJson .autoRepair }}
  {{- with .nodeDrainTimeout }}
  nodeDrainTimeout: {{ toJson . }}
  {{- end }}
  {{- with .nodeVolumeDetachTimeout }}
  nodeVolumeDetachTimeout: {{ toJson . }}
  {{- end }}
  {{- with .nodeLabels }}
  nodeLabels:
    {{- range $key, $value := . }}
    {{ toJson $key }}: {{ toJson $value }}
    {{- end }}
  {{- end }}
  {{- with .taints }}
  taints:
    {{- range . }}
    - key: {{ toJson .key }}
      {{- with .value }}
      value: {{ toJson . }}
      {{- end }}
      effect: {{ toJson .effect }}
    {{- end }}
  {{- end }}
  {{- with .config }}
  config:
    {{- range . }}
    - name: {{ toJson . }}
    {{- end }}
  {{- end }}
  {{- with .tuningConfig }}
  tuningConfig:
    {{- range . }}
    - name: {{ toJson . }}
    {{- end }}
  {{- end }}
  platform:
    type: {{ toJson $.cluster.platform }}
    {{- if eq $.cluster.platform "KubeVirt" }}{{ template "hcpfleet.kubevirtNodes" .kubevirt }}{{ end }}
    {{- if eq $.cluster.platform "Agent" }}{{ template "hcpfleet.agentNodes" .agentSelector }}{{ end }}
    {{- if eq $.cluster.platform "OpenStack" }}{{ template "hcpfleet.openstackNodes" .openstack }}{{ end }}
{{- end }}
{{- end }}

{{- define "hcpfleet.kubevirtNodes" }}
    kubevirt:
      compute:
        cores: {{ toJson .cores }}
        memory: {{ toJson .memory }}
      rootVolume:
        type: Persistent
        persistent:
          size: {{ toJson .diskSize }}
          {{- with .storageClass }}
          storageClass: {{ toJson . }}
          {{- end }}
          {{- if .migratable }}
          accessModes: [ReadWriteMany]
          volumeMode: Block
          {{- else }}
          accessModes: [ReadWriteOnce]
          {{- end }}
      {{- with .network }}
      attachDefaultNetwork: false
      additionalNetworks:
        - name: {{ toJson . }}
      {{- end }}
      {{- with .hostDevices }}
      hostDevices:
        {{- range . }}
        - deviceName: {{ toJson .name }}
          count: {{ toJson .count }}
        {{- end }}
      {{- end }}
{{- end }}

{{- /* The CRD admits arm64 only where the agent key is present, even if it is empty. */}}
{{- define "hcpfleet.agentNodes" }}
    {{- with . }}
    agent:
      agentLabelSelector:
        matchLabels:
          {{- range $key, $value := . }}
          {{ toJson $key }}: {{ toJson $value }}
          {{- end }}
    {{- else }}
    agent: {}
    {{- end }}
{{- end }}

{{- define "hcpfleet.openstackNodes" }}
    openstack:
      flavor: {{ toJson .flavor }}
      {{- with .image }}
      imageName: {{ toJson . }}
      {{- end }}
      {{- with .availabilityZone }}
      availabilityZone: {{ toJson . }}
      {{- end }}
      {{- with .additionalPorts }}
      additionalPorts:
        {{- range . }}
        - network:
            id: {{ toJson .networkId }}
          {{- with .vnicType }}
          vnicType: {{ toJson . }}
          {{- end }}
          {{- if hasKey . "disablePortSecurity" }}
          portSecurityPolicy: {{ ternary "Disabled" "Enabled" .disablePortSecurity }}
          {{- end }}
          {{- with .addressPairs }}
          allowedAddressPairs:
            {{- range . }}
            - ipAddress: {{ toJson . }}
            {{- end }}
          {{- end }}
        {{- end }}
      {{- end }}
{{- end }}
