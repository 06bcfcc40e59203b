{{- $name := .Values.clusterName }}
{{- $image := print "quay.io/openshift-release-dev/ocp-release:" .Values.ocpVersion }}
{{- with .Values }}
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: {{ $name }}
  namespace: {{ $.Release.Namespace }}
  labels: {cluster.open-cluster-management.io/clusterset: default}
spec:
  infraID: {{ $name }}
  release: {image: {{ quote $image }}}
  channel: {{ .channel }}
  platform: {type: KubeVirt, kubevirt: {baseDomainPassthrough: true}}
  dns: {baseDomain: {{ .dns.baseDomain }}}
  pullSecret: {name: pullsecret-cluster-{{ $name }}}
  sshKey: {name: sshkey-cluster-{{ $name }}}
  controllerAvailabilityPolicy: HighlyAvailable
  infrastructureAvailabilityPolicy: HighlyAvailable
  autoscaling: {scaling: ScaleUpAndScaleDown}
  networking:
    clusterNetwork: [{cidr: {{ .network.clusterCidr }}}]
    serviceNetwork: [{cidr: {{ .network.serviceCidr }}}]
    networkType: OVNKubernetes
  etcd:
    managementType: Managed
    managed:
      storage:
        persistentVolume: {size: {{ .etcd.size }}, storageClassName: {{ .etcd.storageClass }}}
        type: PersistentVolume
  configuration:
    proxy: {{ dict "httpProxy" .proxy.http "httpsProxy" .proxy.https "noProxy" .proxy.noProxy | toJson }}
  services:
    {{- range list "OAuthServer" "OIDC" "Konnectivity" "Ignition" }}
    - {service: {{ . }}, servicePublishingStrategy: {type: Route}}
    {{- end }}
    - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata: {name: {{ $name }}-worker-pool, namespace: {{ $.Release.Namespace }}}
spec:
  clusterName: {{ $name }}
  release: {image: {{ quote $image }}}
  replicas: {{ .workerReplicas }}
  arch: amd64
  management: {upgradeType: Replace, autoRepair: true}
  platform:
    type: KubeVirt
    kubevirt:
      attachDefaultNetwork: false
      additionalNetworks: [{name: openshift-cnv/{{ .network.vlan }}}]
      compute: {cores: {{ .compute.cores }}, memory: {{ .compute.memory }}}
      rootVolume:
        type: Persistent
        persistent: {size: {{ .compute.diskSize }}, storageClass: {{ .compute.storageClass }}, volumeMode: Block, accessModes: [ReadWriteMany]}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  name: {{ $name }}
  labels: {vendor: OpenShift, cloud: BareMetal}
spec: {hubAcceptsClient: true}
---
apiVersion: agent.open-cluster-management.io/v1
kind: KlusterletAddonConfig
metadata: {name: {{ $name }}, namespace: {{ $name }}}
spec:
  clusterName: {{ $name }}
  clusterNamespace: {{ $name }}
  clusterLabels: {vendor: OpenShift, cloud: BareMetal}
  {{- range list "applicationManager" "certPolicyController" "policyController" "searchCollector" }}
  {{ . }}: {enabled: true}
  {{- end }}
{{- end }}
