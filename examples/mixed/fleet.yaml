# One KubeVirt and one Agent cluster on one hub, with secrets from a store.
apiVersion: hcpfleet/v1
repo:
  url: https://git.example.com/platform/mixed-fleet.git
hub:
  hypershift: "4.22"
  domain: hub.example.com
  loadBalancerAddresses: [192.168.10.100-192.168.10.109]
  capacity: {cores: 96, memory: 384Gi}
setup:
  inventories:
    hardware-inventory: {arch: amd64}
secretStore: {kind: ClusterSecretStore, name: vault, prefix: hcp/}
defaults:
  ocpVersion: 4.22.11-x86_64
  dns:
    baseDomain: ocp.example.com
profiles:
  small:
    workerReplicas: 2
    compute: {cores: 4, memory: 8Gi, diskSize: 50Gi}
