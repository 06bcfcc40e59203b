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
  {{- with .labels }}
  labels:
    {{- range $key, $value := . }}
    {{ toJson $key }}: {{ toJson $value }}
    {{- end }}
  {{- end }}
  annotations:
    {{- template "hcpfleet.annotations" (list 2 .deletionPolicy $.cluster.prune) }}
    {{- range $key, $value := .annotations }}
    {{ toJson $key }}: {{ toJson $value }}
    {{- end }}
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
    {{- with .replace }}
    replace:
      strategy: {{ toJson .strategy }}
      {{- if hasKey . "maxSurge" }}
      rollingUpdate:
        maxSurge: {{ toJson .maxSurge }}
        maxUnavailable: {{ toJson .maxUnavailable }}
      {{- end }}
    {{- end }}
    {{- if hasKey . "inPlaceMaxUnavailable" }}
    inPlace:
      maxUnavailable: {{ toJson .inPlaceMaxUnavailable }}
    {{- end }}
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
    {{- if eq $.cluster.platform "Agent" }}{{ template "hcpfleet.agentNodes" . }}{{ end }}
    {{- if eq $.cluster.platform "OpenStack" }}{{ template "hcpfleet.openstackNodes" .openstack }}{{ end }}
{{- end }}
{{- end }}

{{- define "hcpfleet.kubevirtNodes" }}
    kubevirt:
      compute:
        cores: {{ toJson .cores }}
        memory: {{ toJson .memory }}
        {{- with .qosClass }}
        qosClass: {{ toJson . }}
        {{- end }}
      rootVolume:
        type: Persistent
        persistent:
          size: {{ toJson .diskSize }}
          {{- with .storageClass }}
          storageClass: {{ toJson . }}
          {{- end }}
          {{- /* The modes are words of a fixed set. */}}
          {{- with .accessModes }}
          accessModes: [{{ join ", " . }}]
          {{- end }}
          {{- with .volumeMode }}
          volumeMode: {{ . }}
          {{- end }}
        {{- with .cacheStrategy }}
        cacheStrategy:
          type: {{ toJson . }}
        {{- end }}
        {{- with .diskImage }}
        diskImage:
          containerDiskImage: {{ toJson . }}
        {{- end }}
      {{- if hasKey . "attachDefaultNetwork" }}
      attachDefaultNetwork: {{ toJson .attachDefaultNetwork }}
      {{- end }}
      {{- with .networks }}
      additionalNetworks:
        {{- range . }}
        - name: {{ toJson . }}
        {{- end }}
      {{- end }}
      {{- with .networkInterfaceMultiqueue }}
      networkInterfaceMultiqueue: {{ toJson . }}
      {{- end }}
      {{- with .nodeSelector }}
      nodeSelector:
        {{- include "hcpfleet.yaml" . | nindent 8 }}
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
    {{- if or .agentSelector .agentExpressions }}
    agent:
      agentLabelSelector:
        {{- with .agentSelector }}
        matchLabels:
          {{- range $key, $value := . }}
          {{ toJson $key }}: {{ toJson $value }}
          {{- end }}
        {{- end }}
        {{- with .agentExpressions }}
        matchExpressions:
          {{- include "hcpfleet.yaml" . | nindent 10 }}
        {{- end }}
    {{- else if .emptyAgentSelector }}
    agent:
      agentLabelSelector: {}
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
