# yaml-language-server: $schema=../schemas/cluster.schema.json
ocpVersion: 4.20.22
infraID: shop-k4w9z
clusterID: 6c1f0c5e-8f43-4a6b-b1d2-3e9a7c5d2f80
keepEmpty: [sshKey]
clusterSet: production
labels:
  team: retail
annotations:
  example.com/owner: "retail platform team"
availability:
  infrastructure: SingleReplica
dns:
  baseDomain: apps.hub.example.com
services:
  order: [APIServer, Ignition, Konnectivity, OAuthServer]
fips: false
kubevirt:
  generateID: x2m8q4v7bn
secrets:
  pullSecret: shop-pull-secret
  sshKey: false
  etcdKey: shop-etcd-encryption-key
workerReplicas: 2
autoRepair: false
nodeDrainTimeout: 0s
compute:
  cores: 4
  memory: 16Gi
  diskSize: 64Gi
  accessModes: false
nodePools:
  worker-pool:
    name: shop
# These keep the cluster as it was imported, and win over the keys above. A null keeps a field absent.
# Many are immutable: run `hcpfleet plan` after removing one.
overrides:
  managedCluster:
    metadata:
      labels:
        cloud: Other
        tier: gold
