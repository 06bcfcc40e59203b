upgrade-running:
  why: >-
    A control plane must finish one minor version before it goes to the next. Git shows only which version was asked for, and Argo CD shows
    Synced long before an upgrade ends. The rule reads the cluster's version history from the hub's state, and finds a minor upgrade while
    the install or the previous upgrade is unfinished. A patch version is allowed meanwhile, since it may be the fix.
  consequence: >-
    HyperShift does not check that the previous version was rolled out in full. Unless the cluster reports that it cannot be upgraded, the
    next upgrade starts at once, and parts of the cluster skip a minor version. HyperShift then does not let you go back.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go, at: isUpgrading}
    - {repo: openshift/hypershift, path: support/supportedversion/version.go, at: IsValidReleaseVersion}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.21.5
        workerVersion: 4.20.22
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.22.1
        workerVersion: 4.20.22
    fails:
      hub:
        - object: HostedCluster/shop
          has: |
            status:
              version:
                history: [{state: Partial, version: 4.21.5}, {state: Completed, version: 4.20.22}]
      run: hcpfleet plan --live hub.yaml
    fixed:
      note: Wait until the upgrade to 4.21.5 is complete, and read the hub again.
workers-ahead:
  why: >-
    Workers must not run a newer minor version than their control plane. HyperShift compares a pool with the last version that the control
    plane has completed, and not with the version in Git. The rule finds a pool that moves, or is added, while the control plane's upgrade
    to that version is unfinished, or is merged and has not synced yet.
  consequence: >-
    The pool's condition `ValidReleaseImage` turns False, and HyperShift stops working on the pool. Its nodes keep running on the old
    version, and a new pool gets no nodes. As soon as the control plane finishes, the pool replaces its nodes, with no chance to check the
    control plane first.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/nodepool_controller.go, at: getHostedClusterVersion}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/conditions.go, at: releaseImageCondition}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.21.5
        workerVersion: 4.20.22
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.21.5
    fails:
      hub:
        - object: HostedCluster/shop
          has: |
            status:
              version:
                history: [{state: Partial, version: 4.21.5}, {state: Completed, version: 4.20.22}]
      run: hcpfleet plan --live hub.yaml
    fixed:
      note: Wait until the control plane's upgrade is complete, and read the hub again.
not-upgradeable:
  why: >-
    A hosted cluster reports in the condition `ClusterVersionUpgradeable` whether it is ready for the next minor version. The condition is
    False, for example, until an administrator has acknowledged that APIs are removed. The rule finds a minor upgrade while the condition is
    False or Unknown. It also finds any other change of release in that state, if the annotation `hypershift.openshift.io/force-upgrade-to`
    names a different one.
  consequence: >-
    The hub admits the change and Argo CD shows Synced, but HyperShift does not start the upgrade. It also applies no other change to the
    HostedCluster meanwhile. That lasts until you fix the cause inside the hosted cluster, put the old version back, or force the upgrade.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go, at: isUpgrading}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.21.5
        workerVersion: 4.20.22
    fails:
      hub:
        - object: HostedCluster/shop
          has: |
            status:
              conditions:
                ClusterVersionUpgradeable: {status: "False", message: An administrator must acknowledge removed APIs}
      run: hcpfleet plan --live hub.yaml
    fixed:
      note: Fix the cause inside the hosted cluster, and read the hub again.
not-on-hub:
  why: >-
    A fleet holds only the names of Secrets, so somebody has to create them on the hub, unless a `secretStore` provides them. The same goes
    for a ConfigMap that is not in Git. The rule finds such an object, or a key in it, that the hub lacks and that a changed cluster or a
    new host needs. `hcpfleet describe` prints the commands that create them.
  consequence: >-
    Argo CD syncs the cluster, but HyperShift reports an error and cannot finish its work on it. A new cluster is not installed, and a
    running one keeps running without the change. A host without the Secret for its BMC is not registered. Each of them goes on by itself
    once the object exists.
  sources:
    - {repo: openshift/hypershift, path: support/util/util.go, at: GetPullSecretBytes}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/config.go, at: getUserConfigs}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        trustBundle: corp-ca
    fails:
      note: The ConfigMap has its certificates under the wrong key.
      hub:
        - object: "+"
          has: |
            apiVersion: v1
            kind: ConfigMap
            metadata: {name: corp-ca, namespace: clusters}
            data: {ca.crt: "..."}
      run: hcpfleet plan --live hub.yaml
    fixed:
      hub:
        - object: "+"
          has: |
            apiVersion: v1
            kind: ConfigMap
            metadata: {name: corp-ca, namespace: clusters}
            data: {ca-bundle.crt: "..."}
hub-refuses:
  why: >-
    The hub can differ from the base commit, because somebody changed an object by hand, a commit never synced, or a running cluster is
    entering Git. A change that looks harmless in Git can then be one that the hub's object cannot take. The rule finds an immutable field,
    a version or an etcd key that conflicts with the hub's, and a pool that was switched between a fixed size and autoscaling by hand. It
    also finds a new file for a cluster that already runs in another namespace.
  consequence: >-
    For an immutable field, or a pool that would have both `replicas` and `autoScaling`, the hub rejects the whole object. The sync fails,
    and your change is not applied until Git agrees with the hub. With the wrong namespace, Argo CD creates a second cluster of the same
    name, which takes over the first one's ManagedCluster.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/nodepool_types.go, at: Both replicas or autoScaling should not be set}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: fips is immutable}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        workerReplicas: 3
    fails:
      note: Somebody has switched the pool to autoscaling on the hub.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          workerReplicas: 5
      hub:
        - object: NodePool/shop-worker-pool
          has: |
            spec: {replicas: null, autoScaling: {min: 3, max: 8}}
      run: hcpfleet plan --live hub.yaml
    fixed:
      note: Give the pool in Git the kind of size that it has on the hub.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          autoscaling: {min: 5, max: 8}
      hub:
        - object: NodePool/shop-worker-pool
          has: |
            spec: {replicas: null, autoScaling: {min: 3, max: 8}}
tracked-elsewhere:
  why: >-
    Argo CD marks each object with the Application that applied it, in a label or an annotation. The fleet's Applications do not sync an
    object that has another Application's mark, so that two sources never overwrite each other. The rule finds such marks on the hub, and an
    Application outside the fleet that has the name which a cluster's Application needs. The hint has the steps that release the objects
    without deleting them.
  consequence: >-
    The sync fails with `Shared resource found`, and applies none of the Application's objects. The cluster keeps running, and the other
    Application can still change or prune it.
  sources:
    - {repo: argoproj/argo-cd, path: controller/sync.go, at: hasSharedResourceCondition}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        workerReplicas: 5
    fails:
      hub:
        - object: HostedCluster/shop
          has: |
            metadata:
              annotations:
                argocd.argoproj.io/tracking-id: old-clusters:hypershift.openshift.io/HostedCluster:clusters/shop
      run: hcpfleet plan --live hub.yaml
    fixed:
      note: After the three steps in the hint, the cluster has left the old Application and has no mark. Read the hub again.
cascading-finalizer:
  why: >-
    This rule comes together with `tracked-elsewhere`, when another Application still has objects that the fleet is to take over. Deleting
    that Application is the obvious way to release them. But if it has the finalizer `resources-finalizer.argocd.argoproj.io`, Argo CD first
    deletes the objects that it manages. Remove the finalizer before you do anything else.
  consequence: >-
    Deleting the old Application deletes the HostedCluster, unless that has the sync option `Delete=false`. HyperShift then destroys the
    control plane, the nodes and the etcd data. Every other unprotected cluster in that Application is destroyed too.
  sources:
    - {repo: argoproj/argo-cd, path: docs/user-guide/app_deletion.md, at: About The Deletion Finalizer}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        workerReplicas: 5
    fails:
      hub:
        - object: HostedCluster/shop
          has: |
            metadata:
              annotations:
                argocd.argoproj.io/tracking-id: old-clusters:hypershift.openshift.io/HostedCluster:clusters/shop
        - object: "+"
          has: |
            apiVersion: argoproj.io/v1alpha1
            kind: Application
            metadata:
              name: old-clusters
              namespace: openshift-gitops
              finalizers: [resources-finalizer.argocd.argoproj.io]
            spec: {project: default}
      run: hcpfleet plan --live hub.yaml
      also: [tracked-elsewhere]
    fixed:
      note: Remove the finalizer with the command in the hint, follow the steps of `tracked-elsewhere`, and read the hub again.
version-not-offered:
  why: >-
    For a cluster with a `channel`, OpenShift's update service lists the versions that it recommends as the next step. It lists others only
    together with known risks. The rule warns of a new version that is not recommended for this cluster, which includes a version that does
    not exist. It says nothing if the hub's state has no such list.
  consequence: >-
    HyperShift does not consult the list, so it starts the upgrade. The cluster then takes a path that is not recommended, or meets the
    known issue. If the release does not exist, the condition `ValidReleaseImage` turns False, and HyperShift applies no change until you
    correct the version.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: availableUpdates contains updates recommended}
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: validateReleaseImage
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        channel: stable-4.20
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.24
          channel: stable-4.20
      hub:
        - object: HostedCluster/shop
          has: |
            status:
              version:
                availableUpdates: [{version: 4.20.23}]
      run: hcpfleet plan --live hub.yaml
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.23
          channel: stable-4.20
      hub:
        - object: HostedCluster/shop
          has: |
            status:
              version:
                availableUpdates: [{version: 4.20.23}]
pool-not-in-git:
  why: >-
    When a cluster that already runs enters Git, its file should describe all of its pools. The rule finds a NodePool of that cluster which
    is on the hub and not in the file. Add it under `nodePools` with the name that it has, or let `hcpfleet import` write the file.
  consequence: >-
    The pool keeps running, and nothing in Git manages it. Upgrades through Git pass it by, so it falls further behind its control plane. If
    the file has the same pool under another name, Argo CD creates a second set of nodes beside it.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/nodepool_types.go, at: clusterName is the name of the HostedCluster}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        nodePools:
          batch: {replicas: 2}
    fails:
      note: The first command starts a branch without history, so the running cluster is new to Git.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
      run: |
        git checkout -q --orphan adopt
        hcpfleet generate
        hcpfleet plan --live hub.yaml
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            batch: {replicas: 2}
late-revert:
  why: >-
    Taking a minor upgrade back works only while HyperShift has not begun it, for example while the upgrade is blocked. After that,
    HyperShift counts the new version as the current one, even if the upgrade never finishes. The rule warns when the hub's state shows that
    the move has begun. Go forward to a later patch of the new version instead.
  consequence: >-
    The hub admits the old version, but HyperShift treats it as a downgrade and sets the condition `ValidReleaseImage` to False. The cluster
    does not go back, and HyperShift applies no other change to it until the newer version is in Git again.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: validateReleaseImage
    - {repo: openshift/hypershift, path: support/supportedversion/version.go, at: IsValidReleaseVersion}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.21.5
        workerVersion: 4.20.22
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
      hub:
        - object: HostedCluster/shop
          has: |
            status:
              version:
                history: [{state: Partial, version: 4.21.5}, {state: Completed, version: 4.20.22}]
      run: hcpfleet plan --live hub.yaml
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.21.6
          workerVersion: 4.20.22
      hub:
        - object: HostedCluster/shop
          has: |
            status:
              version:
                history: [{state: Partial, version: 4.21.5}, {state: Completed, version: 4.20.22}]
