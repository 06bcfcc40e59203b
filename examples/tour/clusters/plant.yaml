# Dual-stack bare metal, from a mirror registry, in the middle of a key rotation.
profile: disconnected
platform: agent
namespace: factories
dns: {baseDomain: example.com}
network:
  clusterCidr: [10.132.0.0/14, "fd01::/48"]
  serviceCidr: [172.31.0.0/16, "fd02::/112"]
agent:
  inventory: rack-b
  selector: {site: plant}
ingress: {addresses: [192.168.40.8/29]}
secrets:
  etcdKey: plant-etcd-key-2
  etcdBackupKey: plant-etcd-key
overrides:
  hostedCluster:
    spec:
      olmCatalogPlacement: guest
      autoscaling: null
