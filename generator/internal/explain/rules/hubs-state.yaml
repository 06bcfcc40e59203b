cluster-missing:
  why: >-
    `hcpfleet status` expects a HostedCluster on the hub for every cluster's file. One can be missing because its file was not generated and
    merged, because its Application has not synced, or because somebody deleted it by hand. Run `status` on the branch that Argo CD follows,
    since a cluster on another branch is missing too.
  consequence: >-
    The tenant has no cluster, although Git describes one. If the cluster was deleted by hand, Argo CD's next sync creates a new, empty one,
    without the old one's data.
  sources:
    - {repo: argoproj/argo-cd, path: docs/user-guide/auto_sync.md, at: Automatic Self-Healing}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
      clusters/lab.yaml: |
        ocpVersion: 4.20.22
    fails:
      hub:
        - object: HostedCluster/shop
          has: "null"
      run: hcpfleet status hub.yaml
    fixed:
      note: Fix what keeps the Application from syncing, and read the hub again.
cluster-degraded:
  why: >-
    Argo CD shows Synced as soon as the hub has a cluster's objects, whether or not the cluster works. `hcpfleet status` reads the
    conditions of the HostedCluster and its pools, and reports those that will not pass by themselves or that mean an outage. Examples are a
    configuration or a release that HyperShift rejects, a blocked upgrade, and a control plane or nodes that are down. The rule also finds a
    Secret or a ConfigMap that the cluster needs and the hub lacks.
  consequence: >-
    The cluster stays broken while its Application is Synced. As long as HyperShift rejects its configuration or its release, later changes
    from Git reach the HostedCluster and have no effect. The message gives HyperShift's own reason, and the hint gives the next step.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_conditions.go, at: ValidHostedClusterConfiguration}
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: Block here if the cluster configuration does not pass validation
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      hub:
        - object: Secret/pullsecret-cluster-shop
          has: "null"
      run: hcpfleet status hub.yaml
    fixed:
      note: Create the Secret with the command that `hcpfleet describe shop` prints, and read the hub again.
cluster-drifted:
  why: >-
    Git is meant to describe what runs. The rule finds an object of a cluster that is missing from the hub, or that has a field with another
    value than in Git. On a HostedCluster or a NodePool, it also finds a field of the spec that somebody added by hand. Values that the hub
    fills in by itself do not count.
  consequence: >-
    The next sync gives the hub Git's value, which can shrink a pool or replace its nodes when nobody expects it. A field that was added by hand
    is not removed by any sync, so it stays in force and is lost if the cluster is created again from Git. `hcpfleet plan --live` shows what
    the next sync will do.
  sources:
    - {repo: argoproj/argo-cd, path: docs/user-guide/auto_sync.md, at: Automatic Self-Healing}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        workerReplicas: 3
    fails:
      hub:
        - object: NodePool/shop-worker-pool
          has: |
            spec: {replicas: 6}
      run: hcpfleet status hub.yaml
    fixed:
      note: To keep the hub's value, write it in Git.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          workerReplicas: 6
      hub:
        - object: NodePool/shop-worker-pool
          has: |
            spec: {replicas: 6}
cluster-waiting:
  why: >-
    Some states are normal for a while, and a problem only if they last. The rule reports a cluster or a pool that is paused or is being
    deleted, a running cluster that its Application has not adopted yet, and a condition that may pass by itself. It also reports a
    ManifestWork that the hosted cluster has not applied, a Certificate that is not issued, and a Secret that the fleet provides and that
    has not arrived or cannot be refreshed.
  consequence: >-
    A state that does not pass goes unnoticed, since the Application can still be Synced. For example, HyperShift applies no change to a
    paused cluster, and neither scales nor repairs its nodes. A cluster that is being deleted while Git still has it is created again
    afterwards, without its data. The deletion itself cannot be stopped.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: IsReconciliationPaused
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_conditions.go, at: ReconciliationActive}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        paused: true
    fails:
      run: hcpfleet status hub.yaml
    fixed:
      note: The pause is removed from Git, and that change has synced.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
      hub:
        - object: HostedCluster/shop
          has: |
            spec: {pausedUntil: null}
        - object: NodePool/shop-worker-pool
          has: |
            spec: {pausedUntil: null}
sync-failed:
  why: >-
    A merged change reaches the hub only if its Argo CD Application exists and can sync. The rule finds an Application of the fleet that is
    missing, that cannot read or render the repository, or whose sync has failed. The message has Argo CD's own words, and the hint gives
    the next step for the common causes.
  consequence: >-
    The clusters keep running as they were, but merged changes do not reach them. Once its retries are used up, Argo CD does not try the
    same commit again. The changes that have piled up are then applied together when the sync works again.
  sources:
    - {repo: argoproj/argo-cd, path: docs/user-guide/auto_sync.md, at: Automated Sync Semantics}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      note: The hub has Argo CD, but none of the fleet's Applications, because nobody has applied generated/bootstrap.
      hub:
        - object: "+"
          has: |
            apiVersion: argoproj.io/v1alpha1
            kind: Application
            metadata: {name: monitoring, namespace: openshift-gitops}
      run: hcpfleet status hub.yaml
    fixed:
      note: Run `oc apply -k generated/bootstrap`, and read the hub again.
      hub:
        - object: "+"
          has: |
            apiVersion: argoproj.io/v1alpha1
            kind: Application
            metadata: {name: hcp-fleet-root, namespace: openshift-gitops}
        - object: "+"
          has: |
            apiVersion: argoproj.io/v1alpha1
            kind: Application
            metadata: {name: hcp-fleet-hub, namespace: openshift-gitops}
        - object: "+"
          has: |
            apiVersion: argoproj.io/v1alpha1
            kind: Application
            metadata: {name: shop, namespace: openshift-gitops}
cluster-unmanaged:
  why: >-
    The rule finds a HostedCluster on the hub that has no file in this fleet. The cluster may have left Git without being deleted, may have
    been created by hand, or may belong to another fleet. Put its file back, bring it in with `hcpfleet import`, or delete it. If it belongs
    elsewhere, accept the rule in fleet.yaml.
  consequence: >-
    The cluster keeps running, and gets none of the fleet's changes or upgrades. hcpfleet's checks do not count its capacity, addresses or
    VLAN, so they can be given to another cluster.
  sources:
    - {repo: argoproj/argo-cd, path: docs/user-guide/sync-options.md, at: No Resource Deletion}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
      clusters/lab.yaml: |
        ocpVersion: 4.20.22
    given:
      clusters/shop.yaml: null
    fails:
      run: hcpfleet status hub.yaml
    fixed:
      run: |
        git restore clusters/shop.yaml
        hcpfleet status hub.yaml
left-behind:
  why: >-
    The fleet's objects are protected, so Argo CD leaves them on the hub when they leave Git. `plan` says so once, in the merge that removes
    them, and only `status` shows them afterwards. The rule finds those objects, and any pool of the fleet's clusters that Git lacks. Put
    each one into Git, or delete it by hand once nothing needs it.
  consequence: >-
    No sync removes the object, so it keeps doing its work. A pool keeps its nodes and misses every upgrade, an address pool keeps its
    address, and a ManifestWork keeps applying its objects in the hosted cluster.
  sources:
    - {repo: argoproj/argo-cd, path: docs/user-guide/sync-options.md, at: No Prune Resources}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        nodePools:
          batch: {replicas: 2, deletionPolicy: Orphan}
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      run: hcpfleet status hub.yaml
    fixed:
      note: Delete the pool with `oc delete nodepool shop-batch -n clusters`, and read the hub again.
      hub:
        - object: NodePool/shop-batch
          has: "null"
hub-drifted:
  why: >-
    The hub Application holds what all clusters share, such as operators, address pools, inventories and `setup.extraManifests`. The rule
    finds an object of that Application that is missing from the hub, or that has a field with another value than in Git. Either somebody
    changed the object by hand, or the Application has not synced.
  consequence: >-
    The clusters depend on something other than what Git says, and hcpfleet's checks go by Git. The next sync puts Git's value back. If that
    takes away an address that was added by hand, for example, the Service that has it gets another one.
  sources:
    - {repo: argoproj/argo-cd, path: docs/user-guide/auto_sync.md, at: Automatic Self-Healing}
    - {repo: metallb/metallb, path: controller/service.go, at: convergeBalancer}
  example:
    merged:
      fleet.yaml: |
        setup:
          metallb: {addresses: [192.168.10.20-192.168.10.29]}
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      hub:
        - object: IPAddressPool
          has: |
            spec: {addresses: [192.168.10.20-192.168.10.39]}
      run: hcpfleet status hub.yaml
    fixed:
      note: To keep the hub's value, write it in Git.
      files:
        fleet.yaml: |
          setup:
            metallb: {addresses: [192.168.10.20-192.168.10.39]}
      hub:
        - object: IPAddressPool
          has: |
            spec: {addresses: [192.168.10.20-192.168.10.39]}
hub-fact:
  why: >-
    hcpfleet never contacts the hub, so it relies on the facts under `hub` in fleet.yaml, such as the hub's domain, networks, versions and
    storage classes. Those facts go out of date when the hub changes. `hcpfleet status` compares them with the hub's state, and `plan
    --live` compares the domain. Read `hcpfleet plan` after you correct a fact, because some facts are part of the generated clusters.
  consequence: >-
    The rules would check the fleet against a hub that does not exist, so they could miss a mistake or report a false one. Some output would
    be wrong too. For example, the hub's networks and domain go into a cluster's `noProxy`, and its storage classes decide the mode of a
    virtual machine's volume.
  example:
    merged:
      fleet.yaml: |
        hub: {ocpVersion: "4.20"}
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      note: The hub has been upgraded.
      hub:
        - object: "+"
          has: |
            apiVersion: config.openshift.io/v1
            kind: ClusterVersion
            metadata: {name: version}
            status: {desired: {version: 4.21.5}}
      run: hcpfleet status hub.yaml
    fixed:
      files:
        fleet.yaml: |
          hub: {ocpVersion: "4.21"}
      hub:
        - object: "+"
          has: |
            apiVersion: config.openshift.io/v1
            kind: ClusterVersion
            metadata: {name: version}
            status: {desired: {version: 4.21.5}}
host-failed:
  why: >-
    The bare metal operator records an error on a BareMetalHost when it cannot register, inspect, provision or power the server. Common
    causes are a wrong address or password for the management controller (BMC), and a BMC that the hub cannot reach. The rule shows that
    error at the host's line, because a pool says only that it is waiting for a host.
  consequence: >-
    A server that cannot be registered or booted never becomes an Agent, so no pool can take it. A pool that needs the server stays short of
    nodes, and nothing in the pool's status names the cause.
  sources:
    - {repo: metal3-io/baremetal-operator, path: apis/metal3.io/v1alpha1/baremetalhost_types.go, at: RegistrationError}
  example:
    merged:
      fleet.yaml: |
        setup:
          inventories:
            rack-a:
              hosts:
                node-1: {mac: "b4:96:91:00:00:01", bmc: "redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1"}
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      hub:
        - object: BareMetalHost/node-1
          has: |
            status: {errorType: registration error, errorMessage: the BMC rejects the credentials}
      run: hcpfleet status hub.yaml
    fixed:
      note: Correct the password in the Secret node-1-bmc, and read the hub again.
