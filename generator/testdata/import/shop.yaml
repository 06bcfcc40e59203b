# yaml-language-server: $schema=../schemas/cluster.schema.json
ocpVersion: 4.20.22
olmCatalogPlacement: management
infraID: shop-k4w9z
clusterSet: production
labels:
  team: retail
availability:
  infrastructure: SingleReplica
dns:
  baseDomain: apps.hub.example.com
fips: false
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
nodePools:
  worker-pool:
    name: shop
    # These keep the pool as it was imported, and win over its keys. Removing one may roll its nodes.
    overrides:
      spec:
        platform:
          kubevirt:
            compute:
              qosClass: Burstable
            attachDefaultNetwork: true
            rootVolume:
              persistent:
                accessModes: null
                volumeMode: null
# These keep the cluster as it was imported, and win over the keys above. A null keeps a field absent.
# Many are immutable: run `hcpfleet plan` after removing one.
overrides:
  hostedCluster:
    metadata:
      annotations:
        example.com/owner: "retail platform team"
    spec:
      platform:
        kubevirt:
          # immutable
          generateID: x2m8q4v7bn
      # immutable, its order included
      services:
        - service: APIServer
          servicePublishingStrategy: {type: LoadBalancer}
        - service: Ignition
          servicePublishingStrategy: {type: Route}
        - service: Konnectivity
          servicePublishingStrategy: {type: Route}
        - service: OAuthServer
          servicePublishingStrategy: {type: Route}
      sshKey:
        name: ""
      capabilities: {}
      # immutable
      clusterID: 6c1f0c5e-8f43-4a6b-b1d2-3e9a7c5d2f80
      issuerURL: https://kubernetes.default.svc
  managedCluster:
    metadata:
      labels:
        cloud: Other
        tier: gold
