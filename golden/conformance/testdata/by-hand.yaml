# A cluster as `hcp create cluster kubevirt` leaves it, with the fields that the operator fills in.
# The test fills in the words in capitals.
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: CLUSTER
  namespace: NAMESPACE
  labels: {team: payments}
  annotations: {hypershift.openshift.io/management-platform: BareMetal}
spec:
  clusterID: 6f1c2f0e-8a53-4c1b-9d0a-52b7e4f3a901
  infraID: CLUSTER-x7k2p
  release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
  pullSecret: {name: CLUSTER-pull-secret}
  sshKey: {}
  autoscaling: {}
  capabilities: {}
  configuration: {}
  fips: false
  controllerAvailabilityPolicy: SingleReplica
  olmCatalogPlacement: management
  dns: {baseDomain: apps.hub.example.com}
  platform:
    type: KubeVirt
    kubevirt: {baseDomainPassthrough: true, generateID: q4n8zt2w6b}
  networking:
    networkType: OVNKubernetes
    clusterNetwork: [{cidr: 10.132.0.0/14}]
    serviceNetwork: [{cidr: 172.31.0.0/16}]
  etcd:
    managementType: Managed
    managed:
      storage: {type: PersistentVolume, persistentVolume: {size: 8Gi}}
  secretEncryption:
    type: aescbc
    aescbc: {activeKey: {name: CLUSTER-etcd-encryption-key}}
  services:
    - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
    - {service: Ignition, servicePublishingStrategy: {type: Route}}
    - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
    - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata: {name: CLUSTER, namespace: NAMESPACE}
spec:
  clusterName: CLUSTER
  arch: amd64
  replicas: 2
  release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
  management: {autoRepair: false, upgradeType: Replace}
  nodeDrainTimeout: 0s
  nodeVolumeDetachTimeout: 0s
  platform:
    type: KubeVirt
    kubevirt:
      attachDefaultNetwork: true
      compute: {cores: 2, memory: 8Gi}
      networkInterfaceMultiqueue: Enable
      rootVolume: {type: Persistent, persistent: {size: 32Gi}}
