# What `oc get hostedcluster,nodepool,managedcluster,secret -A -o yaml` prints for a cluster that `hcp` made.
apiVersion: v1
kind: List
items:
  - apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: shop
      namespace: clusters
      uid: 0b6f4d52-52cf-4b0e-9f0c-0d7a3d1c6a11
      resourceVersion: "48211"
      generation: 3
      creationTimestamp: "2026-03-02T09:14:00Z"
      finalizers: [hypershift.openshift.io/finalizer]
      labels: {team: retail, app.kubernetes.io/instance: old-chart, app.kubernetes.io/managed-by: Helm}
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{}"
        argocd.argoproj.io/tracking-id: old-chart:hypershift.openshift.io/HostedCluster:clusters/shop
        argocd.argoproj.io/sync-wave: "7"
        meta.helm.sh/release-name: shop
        create-external-hub-kubeconfig: "2026-03-02T09:20:00Z"
        hypershift.openshift.io/HasBeenAvailable: "true"
        hypershift.openshift.io/management-platform: BareMetal
        example.com/owner: retail platform team
    spec:
      autoscaling: {scaling: ScaleUpAndScaleDown}
      capabilities: {}
      clusterID: 6c1f0c5e-8f43-4a6b-b1d2-3e9a7c5d2f80
      controllerAvailabilityPolicy: HighlyAvailable
      dns: {baseDomain: apps.hub.example.com}
      etcd:
        managementType: Managed
        managed: {storage: {type: PersistentVolume, persistentVolume: {size: 8Gi}, restoreSnapshotURL: null}}
      fips: false
      infraID: shop-k4w9z
      infrastructureAvailabilityPolicy: SingleReplica
      issuerURL: https://kubernetes.default.svc
      networking:
        networkType: OVNKubernetes
        clusterNetwork: [{cidr: 10.132.0.0/14}]
        serviceNetwork: [{cidr: 172.31.0.0/16}]
      olmCatalogPlacement: management
      platform:
        type: KubeVirt
        kubevirt: {baseDomainPassthrough: true, generateID: x2m8q4v7bn}
      pullSecret: {name: shop-pull-secret}
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
      secretEncryption: {type: aescbc, aescbc: {activeKey: {name: shop-etcd-encryption-key}}}
      services:
        - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
        - {service: Ignition, servicePublishingStrategy: {type: Route}}
        - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
        - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
      sshKey: {name: ""}
    status:
      version: {desired: {version: 4.20.22}}
  - apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: shop
      namespace: clusters
      resourceVersion: "48302"
      ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: shop}]
      annotations:
        hypershift.openshift.io/nodePoolCurrentConfig: 5f2a91c0
        hypershift.openshift.io/nodepool-supports-kubevirt-topology-spread-constraints: "true"
    spec:
      arch: amd64
      clusterName: shop
      management: {autoRepair: false, upgradeType: Replace}
      nodeDrainTimeout: 0s
      platform:
        type: KubeVirt
        kubevirt:
          attachDefaultNetwork: true
          compute: {cores: 4, memory: 16Gi, qosClass: Burstable}
          rootVolume: {type: Persistent, persistent: {size: 64Gi}}
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
      replicas: 2
    status: {replicas: 2}
  - apiVersion: cluster.open-cluster-management.io/v1
    kind: ManagedCluster
    metadata:
      name: shop
      resourceVersion: "48533"
      labels:
        team: retail
        tier: gold
        cloud: Other
        vendor: OpenShift
        name: shop
        clusterID: 6c1f0c5e-8f43-4a6b-b1d2-3e9a7c5d2f80
        openshiftVersion: 4.20.22
        cluster.open-cluster-management.io/clusterset: production
        feature.open-cluster-management.io/addon-work-manager: available
      annotations:
        import.open-cluster-management.io/hosting-cluster-name: local-cluster
        import.open-cluster-management.io/klusterlet-deploy-mode: Hosted
        open-cluster-management/created-via: hypershift
    spec:
      hubAcceptsClient: true
      leaseDurationSeconds: 60
      managedClusterClientConfigs: [{url: "https://192.0.2.10:6443"}]
  - apiVersion: cluster.open-cluster-management.io/v1
    kind: ManagedCluster
    metadata: {name: local-cluster, resourceVersion: "911"}
    spec: {hubAcceptsClient: true}
  - apiVersion: v1
    kind: Secret
    metadata: {name: shop-pull-secret, namespace: clusters}
    stringData: {.dockerconfigjson: hunter2}
