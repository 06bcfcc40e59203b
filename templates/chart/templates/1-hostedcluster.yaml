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
    {{- if ne .infraID $.clusterName }}
    {{- /* The console would look for a ManagedCluster named for the infraID. */}}
    cluster.open-cluster-management.io/managedcluster-name: {{ toJson $.clusterName }}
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
  infraID: {{ toJson .infraID }}
  controllerAvailabilityPolicy: {{ toJson .controlPlaneAvailability }}
  infrastructureAvailabilityPolicy: {{ toJson .infrastructureAvailability }}
  autoscaling:
    scaling: ScaleUpAndScaleDown
  {{- if hasKey . "fips" }}
  fips: {{ toJson .fips }}
  {{- end }}
  {{- with .baseDomain }}
  dns:
    baseDomain: {{ toJson . }}
  {{- end }}
  platform:
    type: {{ toJson $.platform }}
    {{- with .kubevirt }}
    kubevirt:
      baseDomainPassthrough: {{ toJson .passthrough }}
    {{- end }}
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
    networkType: OVNKubernetes
    {{- range $name, $cidrs := .networks }}
    {{ $name }}:
      {{- range $cidrs }}
      - cidr: {{ toJson . }}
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
  {{- with .sshKey }}
  sshKey:
    name: {{ toJson . }}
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
  {{- if or .proxy .identityProviders .certificate .withoutDefaultCatalogs }}
  configuration:
    {{- if .withoutDefaultCatalogs }}
    operatorhub:
      disableAllDefaultSources: true
    {{- end }}
    {{- with .certificate }}
    apiServer:
      servingCerts:
        namedCertificates:
          - names: {{ toJson .names }}
            servingCertificate:
              name: {{ toJson .secret }}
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
  {{- end }}
{{- end }}
{{- end }}
