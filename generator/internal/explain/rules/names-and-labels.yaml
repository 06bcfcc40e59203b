name-too-long:
  why: >-
    The hub builds other names from a cluster's name, and each must fit in 63 characters. The control plane runs in the namespace
    `<namespace>-<cluster>`, and the hub's agent for the cluster in `klusterlet-<cluster>`, which leaves at most 52 characters for the
    cluster's name. A pool's name, by default `<cluster>-<key>`, is used as the value of a label, which has the same limit of 63.
  consequence: >-
    The hub admits the HostedCluster and the NodePool, but rejects the namespace or the labelled objects that its controllers then try to
    create. The control plane never starts, the cluster is never imported, or the pool gets no nodes. The cluster or the pool has to be
    created again under a shorter name.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/manifests/manifests.go, at: HostedControlPlaneNamespace}
    - {repo: stolostron/managedcluster-import-controller, path: pkg/bootstrap/render.go, at: getKlusterletNamespaceName}
    - {repo: open-cluster-management-io/ocm, path: pkg/operator/helpers/helpers.go, at: AgentNamespace}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/kubevirt/kubevirt.go, at: NodePoolNameLabel}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            memory-optimized-workers-for-the-nightly-stock-price-reports: {replicas: 2}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            reports: {replicas: 2}

reserved-name:
  why: >-
    A cluster's name is also the name of a ManagedCluster, of a namespace on the hub and of an Argo CD Application. So it cannot be the
    hub's own name (usually `local-cluster`), a namespace that the hub uses (such as `default`, `clusters` or `openshift-*`), or the name of
    the fleet's hub or root Application. The control plane's namespace, `<namespace>-<cluster>`, must not be one of the hub's either.
  consequence: >-
    The cluster would take over something that exists. The hub would label the existing namespace as the cluster's, and could delete it with
    all its content when the cluster is detached. With the name of the hub or of an Application, two owners would write to one object.
  sources:
    - repo: stolostron/managedcluster-import-controller
      path: pkg/controller/managedcluster/managedcluster_controller.go
      at: ClusterLabel
    - repo: stolostron/managedcluster-import-controller
      path: pkg/controller/clusternamespacedeletion/controller.go
      at: ReconcileClusterNamespaceDeletion
  example:
    fails:
      files:
        clusters/default.yaml: |
          ocpVersion: 4.20.22
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22

forbidden-namespace:
  why: >-
    The clusters' Applications belong to an Argo CD project that may not write to `openshift-*`, `kube-*` or Argo CD's own namespace. That
    keeps a tenant's file from changing the hub itself. This rule finds a cluster whose `namespace` is one of those, and an entry of
    `extraManifests` in one. Such an entry is often meant for the hosted cluster, and then belongs in `guest.manifests`.
  consequence: >-
    Argo CD fails the cluster's sync with the message that the namespace `is not permitted in project`. The cluster's other changes are not
    applied either.
  sources:
    - {repo: argoproj/argo-cd, path: controller/sync.go, at: validateSyncPermissions}
  example:
    fails:
      note: The ConfigMap is meant for the hosted cluster, but `extraManifests` puts objects on the hub.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          extraManifests:
            - {apiVersion: v1, kind: ConfigMap, metadata: {name: motd, namespace: openshift-config}}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            manifests:
              - {apiVersion: v1, kind: ConfigMap, metadata: {name: motd, namespace: openshift-config}}

managed-cluster-namespace:
  why: >-
    The hub keeps a namespace for each cluster that it manages, named after that cluster, and cleans it up when the cluster is detached. Red
    Hat's manual says not to create a HostedCluster in such a namespace. This rule finds a cluster whose `namespace` is its own name,
    another cluster's or the hub's. It also finds a cluster whose inventory of hosts has the cluster's name.
  consequence: >-
    The cluster can work, but the namespace's life is tied to a ManagedCluster. After a detach, the hub keeps the namespace only as long as
    it holds a HostedCluster or an InfraEnv. The hub may then delete it with everything else in it, such as the Secrets that you created by
    hand.
  sources:
    - repo: stolostron/managedcluster-import-controller
      path: pkg/controller/clusternamespacedeletion/controller.go
      at: ReconcileClusterNamespaceDeletion
    - {repo: openshift/openshift-docs, path: modules/hcp-aws-prereqs.adoc, at: in the namespace of a}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          namespace: shop
    fixed:
      note: Do this only for a new cluster, since a running cluster cannot move to another namespace.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          namespace: clusters

invalid-infra-id:
  why: >-
    HyperShift marks what it creates for a cluster with the cluster's `infraID`, as the value of a label. The ID must therefore be a DNS
    label: at most 63 lowercase letters, digits and inner hyphens.
  consequence: >-
    The hub rejects a HostedCluster whose ID has other characters. It admits an ID of up to 253 characters, but then rejects the objects
    that carry it as a label, such as the virtual machines. The ID is immutable, so that cluster has to be created again.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: infraID must consist of}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/kubevirt/kubevirt.go, at: InfraIDLabel}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          infraID: Shop_01
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          infraID: shop-01

invalid-domain:
  why: >-
    A cluster's applications get host names under `apps.<cluster>.<baseDomain>`. The base domain must be a DNS name in lowercase, with no
    final dot, and with only letters in its last part. It must also be short enough for the console's host name to fit in 253 characters.
    The rule also finds an override that sets the base domain to empty text.
  consequence: >-
    The hub rejects the HostedCluster for most of these faults. It admits capital letters and a domain that is too long, and the cluster's
    Routes then get host names that are not valid. With passthrough ingress, HyperShift fills in an empty base domain, and the hub rejects
    every later sync that empties it again. The base domain is immutable.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: baseDomain must be a valid domain name}
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: reconcileKubevirtPlatformDefaultSettings
  example:
    fails:
      note: The domain ends in a dot.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          dns: {baseDomain: apps.hub.example.com.}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          dns: {baseDomain: apps.hub.example.com}

missing-domain:
  why: >-
    A cluster needs a base domain for the host names of its console and its applications. Only a KubeVirt cluster with passthrough ingress
    can do without one. Its traffic goes through the hub's router, so HyperShift gives it the hub's apps domain.
  consequence: >-
    On Agent and OpenStack, the cluster's apps domain would be just `apps.<cluster>.`, which leads nowhere. On KubeVirt, HyperShift's
    defaulting webhook, where it runs, turns passthrough ingress on in an immutable field, so the cluster never matches Git.
  sources:
    - {repo: openshift/hypershift, path: support/globalconfig/dns.go, at: BaseDomain}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/hostedcluster/hostedcluster_webhook.go, at: hostedClusterDefaulter}
  example:
    given:
      fleet.yaml: |
        hub: {vlanBridge: br-vlans}
    fails:
      note: A cluster with ingress addresses of its own does not use passthrough ingress.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {vlanId: 30}
          ingress: {addresses: [192.168.30.10]}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          network: {vlanId: 30}
          ingress: {addresses: [192.168.30.10]}

invalid-label:
  why: >-
    Kubernetes limits a label's name and value to 63 letters, digits and inner `-`, `_` and `.`, and a name may have a prefix such as
    `example.com/`. This rule checks the labels and node selectors of the cluster, its pools and its manifests. A key of `nodeLabels` that
    has no prefix may have only 31 characters, because HyperShift puts 32 more in front of it when it copies the label to a Machine.
  consequence: >-
    The API server rejects an object whose own labels are not valid, so that object is never applied. A label that HyperShift copies, such
    as a node label, fails later: HyperShift cannot write the Machine or the control plane's pods, and the label never arrives.
  sources:
    - {repo: kubernetes/apimachinery, path: pkg/apis/meta/v1/validation/validation.go, at: ValidateLabels}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/capi.go, at: propagateLabelsAndTaintsToMachines}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          labels: {team: Online Sales}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          labels: {team: online-sales}

rewritten-label:
  why: >-
    The hub's controllers maintain some labels of a ManagedCluster themselves. They set `name` to the cluster's name, and they replace the
    value `auto-detect` of `cloud` and `vendor` with what they detect. Many published examples have `auto-detect`, but it does not suit an
    object that Argo CD keeps equal to Git.
  consequence: >-
    The hub rewrites the label, Argo CD sees a difference and restores it, and the hub rewrites it again. The cluster's Application keeps
    going out of sync.
  sources:
    - repo: stolostron/managedcluster-import-controller
      path: pkg/controller/managedcluster/managedcluster_controller.go
      at: clusterNameLabel
    - repo: stolostron/multicloud-operators-foundation
      path: pkg/controllers/clusterinfo/autodetect_controller.go
      at: AutoDetectReconciler
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          labels: {vendor: auto-detect}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          labels: {vendor: OpenShift}

invalid-taint:
  why: >-
    A taint's key and value follow the same rules as a label's. Its effect must be `NoSchedule`, `PreferNoSchedule` or `NoExecute`. A node
    can have only one taint with the same key and effect.
  consequence: >-
    The hub rejects a NodePool with a malformed key, value or effect. It admits a repeated taint, and a value of more than 63 characters.
    HyperShift then cannot put those taints on the nodes, so the nodes accept pods that you meant to keep off them.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/nodepool_types.go, at: type Taint struct}
    - repo: openshift/hypershift
      path: control-plane-operator/hostedclusterconfigoperator/controllers/node/node.go
      at: nodePoolAnnotationTaints
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            batch:
              taints:
                - {key: dedicated, value: batch jobs, effect: NoSchedule}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            batch:
              taints:
                - {key: dedicated, value: batch-jobs, effect: NoSchedule}
