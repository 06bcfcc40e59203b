{{- with .Values.hostedCluster }}
---
{{- template "hcpfleet.patched" (list (include "hcpfleet.hostedCluster" $.Values) .overrides) }}
{{- end }}

{{- define "hcpfleet.hostedCluster" }}
{{- with .hostedCluster }}
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: {{ toJson $.clusterName }}
  namespace: {{ toJson $.namespace }}
  labels:
    {{- range $key, $value := .labels }}
    {{ toJson $key }}: {{ toJson $value }}
    {{- end }}
  annotations:
    {{- template "hcpfleet.annotations" (list 1 $.deletionPolicy $.prune) }}
    {{- if ne (toString .infraID) $.clusterName }}
    {{- /* The console would look for a ManagedCluster named for the infraID. */}}
    cluster.open-cluster-management.io/managedcluster-name: {{ toJson $.clusterName }}
    {{- end }}
    {{- range $key, $value := .annotations }}
    {{ toJson $key }}: {{ toJson $value }}
    {{- end }}
spec:
  release:
    image: {{ toJson .releaseImage }}
  {{- with .pausedUntil }}
  pausedUntil: {{ toJson . }}
  {{- end }}
  {{- with .channel }}
  channel: {{ toJson . }}
  {{- end }}
  {{- with .olmCatalogPlacement }}
  olmCatalogPlacement: {{ toJson . }}
  {{- end }}
  {{- with .infraID }}
  infraID: {{ toJson . }}
  {{- end }}
  {{- with .clusterID }}
  clusterID: {{ toJson . }}
  {{- end }}
  {{- with .issuerURL }}
  issuerURL: {{ toJson . }}
  {{- end }}
  {{- with .capabilities }}
  capabilities:
    {{- include "hcpfleet.yaml" . | nindent 4 }}
  {{- end }}
  controllerAvailabilityPolicy: {{ toJson .controlPlaneAvailability }}
  infrastructureAvailabilityPolicy: {{ toJson .infrastructureAvailability }}
  {{- with .controlPlane }}
  {{- with .nodeSelector }}
  nodeSelector:
    {{- include "hcpfleet.yaml" . | nindent 4 }}
  {{- end }}
  {{- with .tolerations }}
  tolerations:
    {{- include "hcpfleet.yaml" . | nindent 4 }}
  {{- end }}
  {{- with .labels }}
  labels:
    {{- include "hcpfleet.yaml" . | nindent 4 }}
  {{- end }}
  {{- end }}
  {{- if .autoscaling }}
  autoscaling:
    scaling: ScaleUpAndScaleDown
  {{- end }}
  {{- if hasKey . "fips" }}
  fips: {{ toJson .fips }}
  {{- end }}
  {{- if .baseDomain }}
  dns:
    baseDomain: {{ toJson .baseDomain }}
    {{- if hasKey . "baseDomainPrefix" }}
    baseDomainPrefix: {{ toJson .baseDomainPrefix }}
    {{- end }}
  {{- end }}
  platform:
    type: {{ toJson $.platform }}
    {{- if hasKey . "kubevirt" }}{{ template "hcpfleet.kubevirtCluster" .kubevirt }}{{ end }}
    {{- with .agent }}
    agent:
      agentNamespace: {{ toJson .namespace }}
    {{- end }}
    {{- with .openstack }}
    openstack:
      identityRef:
        name: {{ toJson .credentials }}
        cloudName: {{ toJson .cloud }}
      {{- with .externalNetworkId }}
      externalNetwork:
        id: {{ toJson . }}
      {{- end }}
      {{- with .ingressFloatingIp }}
      ingressFloatingIP: {{ toJson . }}
      {{- end }}
      {{- with .dnsNameservers }}
      managedSubnets:
        - dnsNameservers: {{ toJson . }}
      {{- end }}
      {{- with .tags }}
      tags: {{ toJson . }}
      {{- end }}
    {{- end }}
  networking:
    {{- with .networking }}
    networkType: {{ toJson .networkType }}
    {{- with .allocateNodeCIDRs }}
    allocateNodeCIDRs: {{ toJson . }}
    {{- end }}
    {{- with .apiServer }}
    apiServer:
      {{- include "hcpfleet.yaml" . | nindent 6 }}
    {{- end }}
    {{- end }}
    {{- $hostPrefixes := .hostPrefixes | default list }}
    {{- range $name, $cidrs := .networks }}
    {{ $name }}:
      {{- range $index, $cidr := $cidrs }}
      - cidr: {{ toJson $cidr }}
        {{- if and (eq $name "clusterNetwork") (lt $index (len $hostPrefixes)) }}
        hostPrefix: {{ index $hostPrefixes $index | toJson }}
        {{- end }}
      {{- end }}
    {{- end }}
  {{- with .networking }}
  {{- if or .ovnKubernetesMTU (hasKey . "disableMultiNetwork") }}
  operatorConfiguration:
    clusterNetworkOperator:
      {{- if hasKey . "disableMultiNetwork" }}
      disableMultiNetwork: {{ toJson .disableMultiNetwork }}
      {{- end }}
      {{- with .ovnKubernetesMTU }}
      ovnKubernetesConfig:
        mtu: {{ toJson . }}
      {{- end }}
  {{- end }}
  {{- end }}
  services:
    {{- range .services }}
    - service: {{ toJson .name }}
      servicePublishingStrategy:
        type: {{ toJson .type }}
        {{- if .hostname }}
        {{ untitle .type }}:
          hostname: {{ toJson .hostname }}
        {{- else if or .address .port }}
        nodePort:
          {{- with .address }}
          address: {{ toJson . }}
          {{- end }}
          {{- with .port }}
          port: {{ toJson . }}
          {{- end }}
        {{- end }}
    {{- end }}
  {{- with .publicName }}
  kubeAPIServerDNSName: {{ toJson . }}
  {{- end }}
  etcd:
    managementType: Managed
    managed:
      storage:
        type: PersistentVolume
        persistentVolume:
          size: {{ toJson .etcdSize }}
          {{- with .etcdStorageClass }}
          storageClassName: {{ toJson . }}
          {{- end }}
  pullSecret:
    name: {{ toJson .pullSecret }}
  {{- if .sshKey }}
  sshKey:
    name: {{ toJson .sshKey }}
  {{- else if .emptySSHKey }}
  sshKey: {}
  {{- end }}
  {{- if .etcdKey }}
  secretEncryption:
    type: aescbc
    aescbc:
      activeKey:
        name: {{ toJson .etcdKey }}
      {{- with .etcdBackupKey }}
      backupKey:
        name: {{ toJson . }}
      {{- end }}
  {{- end }}
  {{- with .trustBundle }}
  additionalTrustBundle:
    name: {{ toJson . }}
  {{- end }}
  {{- with .mirrors }}
  imageContentSources:
    {{- range . }}
    - source: {{ toJson .source }}
      mirrors: {{ toJson .mirrors }}
    {{- end }}
  {{- end }}
  {{- if or .proxy .identityProviders .certificate .namedCertificates .withoutDefaultCatalogs .featureSet .auditProfile .ingress }}
  configuration:
    {{- with .ingress }}
    ingress:
      {{- include "hcpfleet.yaml" . | nindent 6 }}
    {{- end }}
    {{- with .featureSet }}
    featureGate:
      featureSet: {{ toJson . }}
    {{- end }}
    {{- if .withoutDefaultCatalogs }}
    operatorhub:
      disableAllDefaultSources: true
    {{- end }}
    {{- if or .certificate .namedCertificates .auditProfile }}
    apiServer:
      {{- with .auditProfile }}
      audit:
        profile: {{ toJson . }}
      {{- end }}
      {{- if or .certificate .namedCertificates }}
      servingCerts:
        namedCertificates:
          {{- with .certificate }}
          - names: {{ toJson .names }}
            servingCertificate:
              name: {{ toJson .secret }}
          {{- end }}
          {{- range .namedCertificates }}
          - servingCertificate:
              name: {{ toJson .secret }}
            {{- with .names }}
            names: {{ toJson . }}
            {{- end }}
          {{- end }}
      {{- end }}
    {{- end }}
    {{- with .proxy }}
    proxy:
      {{- with .http }}
      httpProxy: {{ toJson . }}
      {{- end }}
      {{- with .https }}
      httpsProxy: {{ toJson . }}
      {{- end }}
      {{- with .noProxy }}
      noProxy: {{ toJson . }}
      {{- end }}
      {{- with .trustedCA }}
      trustedCA:
        name: {{ toJson . }}
      {{- end }}
    {{- end }}
    {{- with .identityProviders }}
    oauth:
      identityProviders:
        {{- include "hcpfleet.yaml" . | nindent 8 }}
    {{- end }}
  {{- else if .emptyConfiguration }}
  configuration: {}
  {{- end }}
{{- end }}
{{- end }}

{{- /* The block stays even when it is empty: a sync that removed it would take the hub's generateID along. */}}
{{- define "hcpfleet.kubevirtCluster" }}
    kubevirt:{{ if not . }} {}{{ end }}
      {{- if hasKey . "passthrough" }}
      baseDomainPassthrough: {{ toJson .passthrough }}
      {{- end }}
      {{- with .generateID }}
      generateID: {{ toJson . }}
      {{- end }}
      {{- if or .infraKubeconfig .infraNamespace }}
      credentials:
        infraKubeConfigSecret:
          name: {{ toJson .infraKubeconfig }}
          key: kubeconfig
        infraNamespace: {{ toJson .infraNamespace }}
      {{- end }}
      {{- if .storageDriver }}
      storageDriver:
        type: {{ toJson .storageDriver }}
        {{- if or .storageClassMapping .volumeSnapshotClassMapping }}
        manual:
          {{- with .storageClassMapping }}
          storageClassMapping:
            {{- include "hcpfleet.yaml" . | nindent 12 }}
          {{- end }}
          {{- with .volumeSnapshotClassMapping }}
          volumeSnapshotClassMapping:
            {{- include "hcpfleet.yaml" . | nindent 12 }}
          {{- end }}
        {{- end }}
      {{- end }}
{{- end }}
