immutable-field:
  why: >-
    Many fields can be set only when their object is created, such as a cluster's platform, networks, base domain and services, or a pool's
    `upgradeType`. The rule compares each such field with the base commit, so it also finds a change that a cluster inherits from
    fleet.yaml. It covers the immutable fields of other kinds too, such as a host's MAC address, and those of a pinned CRD. If the old value
    never reached the hub, add the waiver that the hint prints.
  consequence: >-
    The hub rejects the whole object, so other changes to it in the same commit are not applied either. Argo CD retries the sync and then
    reports it as failed. The cluster keeps running as it was, and takes changes again once the old value is back. The new value needs a new
    cluster or a new pool.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: Etcd PV storage size is immutable}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/nodepool_types.go, at: UpgradeType is immutable}
    - {repo: metal3-io/baremetal-operator, path: internal/webhooks/metal3.io/v1alpha1/baremetalhost_validation.go, at: validateChanges}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    given:
      fleet.yaml: |
        defaults:
          etcd: {size: 16Gi}
    fails:
      note: The new default also reaches the cluster that runs already.
    fixed:
      note: The running cluster keeps its size, and new clusters get the new one.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          etcd: {size: 8Gi}
unsafe-change:
  why: >-
    The hub admits some changes that a running cluster cannot follow. Examples are another network type or inventory, adding or removing an
    optional field that is otherwise immutable, and adding, changing or removing the API server's fixed address or a user-defined network.
    The rule also stops two deletions that nobody asked for: that of a namespace which another cluster uses, and that of a cluster with
    `deletionPolicy: Delete` when its fleet moves.
    With `--live`, it also finds a removed cluster or pool that Git protects, but that has no deletion guards on the hub.
  consequence: >-
    The sync succeeds, and the damage comes afterwards. For example, MetalLB gives the API server another address as soon as the old one
    leaves its pool. The nodes and the kubeconfigs still name the old address, so they lose the API server. For the other fields, the
    HostedCluster then describes a cluster that was built differently, and a revert may not repair it.
  sources:
    - {repo: metallb/metallb, path: controller/service.go, at: convergeBalancer}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: networkType specifies the SDN provider}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        api: {loadBalancerIP: 192.168.10.21}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {loadBalancerIP: 192.168.10.22}
    fixed:
      note: The running cluster keeps its address. The new address needs a new cluster.
      files:
        clusters/shop-2.yaml: |
          ocpVersion: 4.20.22
          api: {loadBalancerIP: 192.168.10.22}
version-step:
  why: >-
    An OpenShift control plane is upgraded one minor version at a time, and never goes back to an earlier one. The rule finds a control
    plane that skips a minor version, and a control plane or a pool whose minor version goes down. A pool may skip minor versions, as long
    as it stays within reach of its control plane.
    `hcpfleet upgrade` reports it for a selected cluster that is already on a later minor version; leave that cluster out.
  consequence: >-
    For a lower minor version, HyperShift sets the condition `ValidReleaseImage` to False, and applies no further change until the version
    is put back. HyperShift does not stop a skipped version. It starts an upgrade that OpenShift does not support, and then does not let you
    go back.
  sources:
    - {repo: openshift/hypershift, path: support/supportedversion/version.go, at: IsValidReleaseVersion}
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: validateReleaseImage
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.22.1
          workerVersion: 4.20.22
    fixed:
      note: Go to the version between them first, and let that upgrade finish.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.21.5
          workerVersion: 4.20.22
etcd-key-replaced:
  why: >-
    The etcd key encrypts the hosted cluster's Secrets in etcd. Data that was written with one key can be read only with that key, so the
    old key must stay while a new one takes over. The rule finds a new `secrets.etcdKey` without the old one in `secrets.etcdBackupKey`, and
    encryption that is turned off or changes its type. A KubeVirt cluster without `secrets.etcdKey` has a key too, which HyperShift made.
  consequence: >-
    The API servers restart without the old key, and cannot read the Secrets that are stored under it. Putting the old key back repairs
    that, as long as you still have it. Control planes up to 4.21 know only the keys that the HostedCluster names, while later ones can
    remember the previous key and rotate by themselves.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: AESCBCSpec}
    - repo: openshift/hypershift
      path: control-plane-operator/controllers/hostedcontrolplane/v2/kas/secretencryption.go
      at: deriveAESCBCEncryptionConfig
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        secrets: {etcdKey: shop-etcd-key}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          secrets: {etcdKey: shop-etcd-key-2}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          secrets: {etcdKey: shop-etcd-key-2, etcdBackupKey: shop-etcd-key}
orphaned:
  why: >-
    Clusters and pools are protected by default, so removing one from Git does not delete it. The rule finds a protected cluster or pool
    that leaves Git, which also happens when its name or namespace changes, or when the fleet moves and `repo.path` does not follow. Say
    what you intend first, in a merge of its own: `deletionPolicy: Delete` to delete it, or `deletionPolicy: Orphan` to keep it running
    outside Git. With `--live`, the rule also finds a removal whose `deletionPolicy: Delete` is merged but has not synced, because Argo CD
    reads the deletion guards from the objects on the hub.
  consequence: >-
    The cluster or the pool keeps running and keeps using the hub's resources, but no change in Git reaches it any more. After a rename,
    Argo CD also creates a new, empty one beside it. Nothing is lost, and Argo CD adopts the old one again if you put it back.
  sources:
    - {repo: argoproj/argo-cd, path: docs/user-guide/sync-options.md, at: No Prune Resources}
    - repo: argoproj/argo-cd
      path: docs/operator-manual/applicationset/Controlling-Resource-Modification.md
      at: preserveResourcesOnDeletion
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
      clusters/lab.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        clusters/shop.yaml: null
    fixed:
      note: To delete the cluster, merge this first, wait until its Application is Synced, and then remove the file.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          deletionPolicy: Delete
      also: [marked-for-deletion]
patch-downgrade:
  why: >-
    OpenShift supports updates only to newer versions. A lower patch version usually comes from reverting an upgrade, or from a typing
    mistake.
  consequence: >-
    HyperShift admits the change, and rolls the control plane and the nodes back to the older release. Red Hat does not support a cluster
    that has been taken back.
  sources:
    - {repo: openshift/hypershift, path: support/supportedversion/version.go, at: IsValidReleaseVersion}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.21
    fixed:
      note: Go forward to a later patch version instead.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.23
upgrade-order:
  why: >-
    A minor upgrade is safest in two merges: first the control plane, and then the workers, once you have checked the result. `ocpVersion`
    moves both unless `workerVersion` holds the workers back, which `hcpfleet upgrade` does for you. The rule also warns of a minor upgrade
    of a cluster that was paused or had `autoSync: false`, because Git cannot tell whether the hub has taken the step before it.
  consequence: >-
    The pools report `ValidReleaseImage` as False until the control plane has finished. They then start to replace their nodes at once, with
    no chance to check the control plane first. A cluster that was held back can receive two upgrades as one, and so skip a minor version.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/nodepool_controller.go, at: getHostedClusterVersion}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/conditions.go, at: releaseImageCondition}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.21.5
    fixed:
      note: Remove `workerVersion` in a second merge, when the control plane has finished.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.21.5
          workerVersion: 4.20.22
existing-nodes:
  why: >-
    Some settings are applied to a node only when it is created. These are a pool's labels and taints, the machine settings of a pool with
    `upgradeType: InPlace`, the content of a trust bundle, and the network settings of a bare-metal host. The rule warns when one of them
    changes and nothing in the same merge replaces the nodes. Make the same change on the nodes by hand, or replace them.
  consequence: >-
    Argo CD shows Synced, but the existing nodes keep their old settings, and only nodes that join later get the new ones. A workload that
    selects a new label, for example, stays pending.
  sources:
    - {repo: openshift/hypershift, path: control-plane-operator/hostedclusterconfigoperator/controllers/node/node.go, at: labelsHaveSynced}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/config.go, at: additionalTrustBundleName}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodeLabels: {tier: web}
    fixed:
      note: The nodes of a new pool get the label when they join.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            web: {replicas: 2, nodeLabels: {tier: web}}
ingress-not-updated:
  why: >-
    HyperShift creates the hosted cluster's default IngressController once, and then leaves it to the cluster's administrators.
    `availability.infrastructure`, `openstack.ingressFloatingIp` and the router's publishing strategy go into that object. A later change to
    one of them must therefore also be made inside the hosted cluster.
  consequence: >-
    The hub admits the change and Argo CD shows Synced, but the router keeps its old number of replicas, address or publishing strategy. A
    DNS record that follows the new address then leads to no router.
  sources:
    - repo: openshift/hypershift
      path: control-plane-operator/hostedclusterconfigoperator/controllers/resources/ingress/reconcile.go
      at: ReconcileDefaultIngressController
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        availability: {infrastructure: SingleReplica}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          availability: {infrastructure: HighlyAvailable}
    fixed:
      note: >-
        After the merge, raise the replicas of the IngressController `default` inside the hosted cluster. Then remove the `accept` line.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          availability: {infrastructure: HighlyAvailable}
          accept: [ingress-not-updated]
live-value:
  why: >-
    HyperShift fills in some immutable fields if you leave them out: `clusterID`, `infraID`, `kubevirt.generateID`, and the base domain of a
    cluster with passthrough ingress. If you set such a field later, your value must be the one that HyperShift chose. Git does not have
    that value, so `plan` cannot compare the two unless you give it the hub's state with `--live`.
  consequence: >-
    If the value is the hub's, nothing happens. If it differs, the hub rejects the whole HostedCluster, and no other change to it is applied
    until you correct the value or remove it.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: defaultClusterIDsIfNeeded
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: clusterID is immutable}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        clusterID: 6c1f0c5e-8f43-4a6b-b1d2-3e9a7c5d2f80
    fails:
      run: hcpfleet plan
    fixed:
      note: The hub's state shows that the value is the one that HyperShift chose.
      hub:
        - object: HostedCluster/shop
          has: |
            spec: {clusterID: 6c1f0c5e-8f43-4a6b-b1d2-3e9a7c5d2f80}
      run: hcpfleet plan --live hub.yaml
etcd-backup-key-dropped:
  why: >-
    After a rotation, the old etcd key stays in `secrets.etcdBackupKey`, so that the API servers can read what was encrypted with it. An
    object gets the new key only when it is written again. Removing the old key is the last step of a rotation, and Git cannot tell whether
    every object has been written again by then.
  consequence: >-
    The API servers restart without the old key, and cannot read any object that is still stored under it. Putting the key back repairs
    that, as long as you have kept its Secret. Control planes after 4.21 can encrypt the data again by themselves, and then ignore the
    backup key.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: AESCBCSpec}
    - repo: openshift/hypershift
      path: control-plane-operator/controllers/hostedcontrolplane/v2/kas/secretencryption.go
      at: deriveAESCBCEncryptionConfig
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        secrets: {etcdKey: shop-etcd-key-2, etcdBackupKey: shop-etcd-key}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          secrets: {etcdKey: shop-etcd-key-2}
    fixed:
      note: First run `oc get secrets -A -o json | oc replace -f -` in the hosted cluster. Then accept the rule for this merge.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          secrets: {etcdKey: shop-etcd-key-2}
          accept: [etcd-backup-key-dropped]
secret-takeover:
  why: >-
    An ExternalSecret or a Certificate writes its Secret even if one of that name exists. The rule warns when such an object starts to write
    a Secret that a running cluster uses, as happens when you add a `secretStore` to a fleet. It also warns when an etcd key is read from
    another place in the store, and when an old source stays on the hub and writes the same Secret as its successor.
  consequence: >-
    The Secret gets whatever the store or the issuer provides. A wrong pull secret stops image pulls, and another SSH key replaces every
    node. Another etcd key makes the cluster's data unreadable. hcpfleet's own ExternalSecret for an etcd key keeps the existing content,
    but only with External Secrets 0.19.1 or later.
  sources:
    - {repo: external-secrets/external-secrets, path: pkg/controllers/externalsecret/externalsecret_controller.go, at: mutationFunc}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        fleet.yaml: |
          secretStore: {name: vault}
    fixed:
      note: First copy the present content of each Secret that the warning names into the store. Then accept the rule for this merge.
      files:
        fleet.yaml: |
          secretStore: {name: vault}
          accept: [secret-takeover]
object-moved:
  why: >-
    Argo CD marks each object with the Application that applied it, and the mark stays when the object leaves that Application. The fleet's
    Applications do not sync an object that has another Application's mark. The rule warns when an object moves between two of them, such as
    from a cluster's `extraManifests` to `setup.extraManifests`. The hint has the commands that remove the mark.
  consequence: >-
    The receiving Application fails with `Shared resource found`, and applies none of its objects until the mark is removed. The object
    itself stays on the hub as it is.
  sources:
    - {repo: argoproj/argo-cd, path: controller/sync.go, at: hasSharedResourceCondition}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        extraManifests:
          - {apiVersion: v1, kind: ConfigMap, metadata: {name: contacts}, data: {team: retail}}
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        fleet.yaml: |
          setup:
            extraManifests:
              - {apiVersion: v1, kind: ConfigMap, metadata: {name: contacts, namespace: clusters}, data: {team: retail}}
    fixed:
      note: Accept the rule for this merge, and run the commands from the hint right after it.
      files:
        fleet.yaml: |
          accept: [object-moved]
          setup:
            extraManifests:
              - {apiVersion: v1, kind: ConfigMap, metadata: {name: contacts, namespace: clusters}, data: {team: retail}}
still-in-use:
  why: >-
    A change can take away something that running clusters depend on, although none of their files changes. The rule warns when the hub
    loses a load balancer address, a disk or an OS image, when the assisted installer's volumes or an inventory's selector change, and when
    an installed host's address is given to something else. It also warns when the source of a Secret leaves Git, and when an object that
    may be needed is deleted on the hub or inside a hosted cluster. Git does not show what is really in use, so check on the hub before you
    merge.
  consequence: >-
    The effect depends on what is taken away. An API server whose address leaves MetalLB's pool gets another one, while its nodes and
    kubeconfigs still name the old one. A cluster that loses a Secret or a ConfigMap takes no further changes until it is back. An object
    that is deleted inside a hosted cluster takes its data with it.
  sources:
    - {repo: metallb/metallb, path: controller/service.go, at: convergeBalancer}
    - {repo: open-cluster-management-io/ocm, path: pkg/work/helper/helpers.go, at: OwnedByTheWork}
  example:
    merged:
      fleet.yaml: |
        setup:
          metallb: {addresses: [192.168.10.20-192.168.10.29]}
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        fleet.yaml: |
          setup:
            metallb: {addresses: [192.168.10.40-192.168.10.59]}
    fixed:
      note: Keep the old addresses, and add the new ones beside them.
      files:
        fleet.yaml: |
          setup:
            metallb: {addresses: [192.168.10.20-192.168.10.29, 192.168.10.40-192.168.10.59]}
bootstrap-changed:
  why: >-
    The folder generated/bootstrap holds the root Application, which syncs the rest of the fleet, and the rights that Argo CD needs. You
    apply that folder by hand, and no Application manages it. When it changes, run `oc apply -k generated/bootstrap` after the merge.
  consequence: >-
    The hub keeps the old root Application and the old rights, and Argo CD reports no difference. If the change gave Argo CD a right that it
    needs, syncs fail until the folder is applied. If the change was to the repository or the revision, the root Application keeps reading
    the old one.
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        fleet.yaml: |
          argocd:
            retry: {limit: 10}
    fixed:
      note: Accept the rule for this merge, and apply the folder after it.
      files:
        fleet.yaml: |
          argocd:
            retry: {limit: 10}
          accept: [bootstrap-changed]
fleet-renamed:
  why: >-
    The fleet's ApplicationSet, its projects and its own Applications are named after the fleet's `name`, and are in `argocd.namespace`. A
    change to either key makes new objects, and does not rename the old ones. The old ones stay, because the root Application never prunes.
    Keep the name if you can, and otherwise remove the old objects with the commands that `plan` prints.
  consequence: >-
    The clusters keep running, but the old ApplicationSet still owns their Applications, and the old hub Application still has its mark on
    the hub's objects. The new ones cannot take over until you delete the old ones and remove the marks. Deleting the old ApplicationSet
    without `--cascade=orphan` also destroys every cluster that has `deletionPolicy: Delete`.
  sources:
    - {repo: argoproj/argo-cd, path: docs/operator-manual/applicationset/Application-Deletion.md, at: --cascade=orphan}
    - {repo: argoproj/argo-cd, path: controller/sync.go, at: hasSharedResourceCondition}
  example:
    merged:
      fleet.yaml: |
        name: east
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        fleet.yaml: |
          name: production-east
      also: [bootstrap-changed]
    fixed:
      note: Keep the name that the hub knows.
      files:
        fleet.yaml: |
          name: east
baseline-unreadable:
  why: >-
    `plan` compares your change with what Argo CD renders from generated/ in the base commit. The rule warns when a file there cannot be
    read or rendered, for example after a badly resolved merge conflict. It is only a warning, so that the commit which repairs the file can
    be merged. Review the affected cluster's changes by hand.
  consequence: >-
    `plan` falls back on the manifests that were committed for that cluster, or has nothing to compare with. Its result would look complete,
    although it could miss a change that the hub rejects or that replaces nodes.
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    given:
      generated/values/shop.yaml: |
        clusterName: [shop
    fails:
      note: A broken file was committed in generated/.
      run: |
        git commit -qam "Resolve a conflict"
        hcpfleet generate
        hcpfleet plan
    fixed:
      note: Merge the repair by itself. The plans that follow are complete again.
      run: |
        git commit -qam "Resolve a conflict"
        hcpfleet generate
        git commit -qam "Generate the fleet again"
        hcpfleet plan
source-changed:
  why: >-
    `plan` assumes that Argo CD will apply the folder that is being planned. That is not so if `repo.url`, `repo.revision`, `repo.path` or
    `argocd.server` points Argo CD somewhere else. `plan` cannot see what the other source holds, or what the other hub runs. If you promote
    changes by moving to a new tag, review the tag's content and accept the rule in fleet.yaml.
  consequence: >-
    Argo CD applies whatever the other source holds, and none of it has been compared with the running clusters. An older revision can take
    versions back or replace nodes. A cluster that the other source lacks loses its Application, and is destroyed if it has `deletionPolicy:
    Delete`.
  sources:
    - {repo: argoproj/argo-cd, path: docs/user-guide/tracking_strategies.md, at: Tag Tracking}
    - {repo: argoproj/argo-cd, path: applicationset/controllers/applicationset_controller.go, at: deleteInCluster}
  example:
    merged:
      fleet.yaml: |
        apiVersion: hcpfleet/v1
        repo: {url: https://git.example.com/fleet.git, revision: v1}
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        fleet.yaml: |
          apiVersion: hcpfleet/v1
          repo: {url: https://git.example.com/fleet.git, revision: v2}
      also: [bootstrap-changed]
    fixed:
      note: Review what the new tag brings with `hcpfleet plan --base v1`, and apply generated/bootstrap after the merge.
      files:
        fleet.yaml: |
          apiVersion: hcpfleet/v1
          repo: {url: https://git.example.com/fleet.git, revision: v2}
          accept: [source-changed, bootstrap-changed]
recreated:
  why: >-
    Some annotations make Argo CD delete an object and create it again, in place of updating it. A hook annotation does so at every sync,
    and so does `Force=true` together with `Replace=true`. `Force=true` alone does so when the hub rejects an update. The rule finds a merge
    that would really cause such a deletion, even if the fleet accepts `guards-removed`, and it leaves out kinds that hold no data, such as
    a Job.
  consequence: >-
    Argo CD deletes the object in spite of `Prune=false,Delete=false`, and creates an empty one. A HostedCluster loses its control plane,
    its nodes and its etcd data, a NodePool loses its nodes, and a volume claim can lose its volume. Reverting the commit does not bring any
    of that back.
  sources:
    - {repo: argoproj/argo-cd, path: docs/user-guide/sync-options.md, at: Force Sync}
    - {repo: argoproj/argo-cd, path: docs/user-guide/sync-waves.md, at: BeforeHookCreation}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        extraManifests:
          - apiVersion: v1
            kind: PersistentVolumeClaim
            metadata: {name: shop-backups}
            spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 50Gi}}}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          accept: [guards-removed]
          extraManifests:
            - apiVersion: v1
              kind: PersistentVolumeClaim
              metadata:
                name: shop-backups
                annotations: {argocd.argoproj.io/sync-options: "Force=true,Replace=true"}
              spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 100Gi}}}
    fixed:
      note: Without the annotation, Argo CD updates the claim in place.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          extraManifests:
            - apiVersion: v1
              kind: PersistentVolumeClaim
              metadata: {name: shop-backups}
              spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 100Gi}}}
effect-unknown:
  why: >-
    `plan` knows the effect of a change from a table of HyperShift's fields, and says so when a change is outside that table. That happens
    when an override changes a field that the table lacks, when a ConfigMap that such a field names changes, and when an object has the sync
    option `Force=true` or `Replace=true`. The rule also warns when a version gets another digest, or another version keeps the same digest,
    because hcpfleet cannot look inside the image.
  consequence: >-
    The plan would call the change harmless, although the hub may reject it or HyperShift may replace nodes for it. For a release,
    HyperShift goes by the version inside the image. A wrong digest therefore upgrades the cluster when you did not mean to, or leaves it on
    its old version.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: validateReleaseImage
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/config.go, at: "releaseImage.Version()"}
  example:
    merged:
      fleet.yaml: |
        releases:
          4.20.22: sha256:1111111111111111111111111111111111111111111111111111111111111111
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      note: The digest of the next release was written over the old one.
      files:
        fleet.yaml: |
          releases:
            4.20.22: sha256:2222222222222222222222222222222222222222222222222222222222222222
    fixed:
      note: Give the new version its own entry, and change the cluster's version.
      files:
        fleet.yaml: |
          releases:
            4.20.22: sha256:1111111111111111111111111111111111111111111111111111111111111111
            4.20.23: sha256:2222222222222222222222222222222222222222222222222222222222222222
        clusters/shop.yaml: |
          ocpVersion: 4.20.23
unseen-content:
  why: >-
    Nodes take part of their configuration from ConfigMaps, such as a pool's `config` or a trust bundle. When such a ConfigMap was made by
    hand and now enters Git, the first sync writes Git's content over the hub's. The base commit does not have the old content, so `plan`
    cannot tell whether the two differ. Compare them before you merge.
  consequence: >-
    If the content is the same, nothing happens. If a pool's configuration differs, HyperShift replaces or updates every node of that pool,
    although the plan showed no such effect. Other content in a trust bundle reaches only the nodes that join later.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/config.go, at: getUserConfigs}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/config.go, at: mcoRawConfig}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        nodePools:
          worker-pool: {config: [shop-kubelet]}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            worker-pool: {config: [shop-kubelet]}
          extraManifests:
            - apiVersion: v1
              kind: ConfigMap
              metadata: {name: shop-kubelet}
              data:
                config: |
                  apiVersion: machineconfiguration.openshift.io/v1
                  kind: KubeletConfig
                  metadata: {name: max-pods}
                  spec: {kubeletConfig: {maxPods: 500}}
    fixed:
      note: Compare the content with `oc get configmap shop-kubelet -n clusters -o yaml`. Then accept the rule for this merge.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          accept: [unseen-content]
          nodePools:
            worker-pool: {config: [shop-kubelet]}
          extraManifests:
            - apiVersion: v1
              kind: ConfigMap
              metadata: {name: shop-kubelet}
              data:
                config: |
                  apiVersion: machineconfiguration.openshift.io/v1
                  kind: KubeletConfig
                  metadata: {name: max-pods}
                  spec: {kubeletConfig: {maxPods: 500}}
pending-changes:
  why: >-
    Three settings hold changes back: `paused`, `autoSync: false` and a pool's `OnDelete` strategy. Changes that were merged meanwhile are
    in the base commit already, so the plan that ends the hold does not show them. To see what waited during a pause, run `hcpfleet plan
    --base COMMIT` with the last commit before it. For `autoSync`, use `hcpfleet plan --live`.
  consequence: >-
    A merge of one line applies everything that has waited, all at once. That can upgrade the control plane and replace every node, although
    the plan for that merge showed neither.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: IsReconciliationPaused
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/nodepool_types.go, at: UpgradeStrategyOnDelete}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        paused: true
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
    fixed:
      note: Look at what waited, and accept the rule for this merge only. If the line stays, it hides the end of every later pause.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          accept: [pending-changes]
base-moved:
  why: >-
    `plan` compares your branch with the commit at which it left the base branch. If the base branch has changed the fleet since then, the
    hub runs something newer than that commit. Merge or rebase onto the base branch, generate, and plan again.
  consequence: >-
    The plan would describe a step from a state that the hub has already left. Two changes that are each safe can be unsafe together, as
    when two branches give the same address to different clusters. The merged generated/ can also differ from what the merged input
    generates.
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        workerReplicas: 5
    fails:
      note: The branch `work` begins before this edit is committed on `main`.
      run: |
        git branch work
        hcpfleet generate && git commit -qam "Add workers to shop"
        git switch -q work
        hcpfleet plan --base main
    fixed:
      run: |
        git branch work
        hcpfleet generate && git commit -qam "Add workers to shop"
        git switch -q work
        git rebase -q main
        hcpfleet plan --base main
unplanned-output:
  why: >-
    `plan` shows what the input generates, but Argo CD applies what is committed in generated/. The rule finds a file there that matches
    neither the base commit nor the input, which usually means that somebody edited it by hand. Make the change in fleet.yaml or in the
    cluster's file, and run `hcpfleet generate`.
  consequence: >-
    The merge brings a change to the hub that no rule has checked and that the plan does not show. The next `hcpfleet generate` then takes
    that change back, as part of an unrelated commit.
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        workerReplicas: 3
    fails:
      run: |
        sed 's/replicas: 3/replicas: 5/' generated/values/shop.yaml > edited
        mv edited generated/values/shop.yaml
        hcpfleet plan
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          workerReplicas: 5
      run: |
        hcpfleet generate
        hcpfleet plan
fleet-moved:
  why: >-
    The root Application on the hub names the fleet's folder, and no sync updates the root Application. After the fleet moves to another
    folder, Argo CD therefore keeps reading the old one. Right after the merge, run `oc apply -k generated/bootstrap` in the new folder.
  consequence: >-
    The ApplicationSet finds no cluster in the old folder, and removes every cluster's Application. Protected clusters keep running, but no
    change in Git reaches them. Once the bootstrap is applied, the Applications come back and adopt the clusters.
  sources:
    - {repo: argoproj/argo-cd, path: applicationset/controllers/applicationset_controller.go, at: deleteInCluster}
    - repo: argoproj/argo-cd
      path: docs/operator-manual/applicationset/Controlling-Resource-Modification.md
      at: preserveResourcesOnDeletion
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        fleet.yaml: |
          apiVersion: hcpfleet/v1
          repo: {url: https://git.example.com/fleet.git, path: east}
      run: |
        mkdir east && git mv fleet.yaml clusters generated east
        hcpfleet generate -C east
        hcpfleet plan -C east
      also: [bootstrap-changed]
    fixed:
      note: Accept both warnings for this merge, and apply east/generated/bootstrap right after it.
      files:
        fleet.yaml: |
          apiVersion: hcpfleet/v1
          repo: {url: https://git.example.com/fleet.git, path: east}
          accept: [fleet-moved, bootstrap-changed]
left-in-guest:
  why: >-
    Objects that the key `guest` puts into a hosted cluster stay there when they leave Git, so that a mistake cannot delete a tenant's data.
    The rule warns when such a leftover does harm. That is so for a role binding or a group that still grants rights, and for an
    OperatorGroup or a Subscription that conflicts with its successor. It also warns of a ManifestWork that leaves Git and keeps writing an
    object which another work now has.
  consequence: >-
    The people whom you meant to remove keep their role, although Git says that they have none. An operator whose old OperatorGroup or
    Subscription stays is not installed or upgraded until you delete the leftover. Two works that hold one object overwrite each other's
    version of it.
  sources:
    - {repo: open-cluster-management-io/ocm, path: pkg/work/helper/helpers.go, at: OwnedByTheWork}
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        guest:
          admins: {groups: [contractors]}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
    fixed:
      note: This keeps the binding and empties it. The key can go once that has synced.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            admins: {}
leftover-clash:
  why: >-
    An object that leaves Git stays on the hub, and keeps the address, the DNS name or the server that it had. The rule finds a cluster that
    is given a fixed address or a DNS name which such an object still holds. It also finds a host with the MAC address, BMC or IP address of
    one that stays, as happens when you rename a host or move it to another inventory. Merge the removal by itself, delete the old object on
    the hub, and only then use the value again.
  consequence: >-
    MetalLB rejects an address pool that overlaps another, so the cluster does not get its fixed address. A DNS name has two targets, and
    may keep leading to the old one. The bare metal operator cannot register a second host with the same MAC address, and reports a conflict
    for it.
  sources:
    - {repo: metallb/metallb, path: internal/config/config.go, at: poolsFor}
    - {repo: metal3-io/baremetal-operator, path: pkg/provisioner/ironic/ironic.go, at: NewMacAddressConflictError}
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
      files:
        fleet.yaml: |
          setup:
            inventories:
              rack-a:
                hosts:
                  shop-1: {mac: "b4:96:91:00:00:01", bmc: "redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1"}
    fixed:
      note: Keep the host's name. `hostname` names the node at its next install.
      files:
        fleet.yaml: |
          setup:
            inventories:
              rack-a:
                hosts:
                  node-1:
                    mac: "b4:96:91:00:00:01"
                    bmc: "redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1"
                    hostname: shop-1
change-ignored:
  why: >-
    Some settings stay in force on the hub after you have removed or changed them in Git, because nothing there takes the old value back.
    The rule warns when an inventory loses a setting of its discovery image, such as `ntp` or `proxy`, and when a host loses a label or its
    static network settings. It also warns when the default catalogs are switched on or off for a cluster whose catalogs run inside it. Each
    hint says how to make the change take effect.
  consequence: >-
    The merge looks applied, but the old setting stays in force. Hosts still boot with the old time server, proxy or address, a pool can
    still take a host by its removed label, and the hosted cluster keeps the catalogs that it had.
  sources:
    - {repo: openshift/assisted-service, path: internal/controller/controllers/infraenv_controller.go, at: updateInfraEnv}
    - {repo: openshift/assisted-service, path: internal/controller/controllers/bmh_agent_controller.go, at: reconcileAgentLabels}
    - repo: openshift/hypershift
      path: control-plane-operator/hostedclusterconfigoperator/controllers/resources/resources.go
      at: reconcileOperatorHub
  example:
    merged:
      fleet.yaml: |
        setup:
          inventories:
            rack-a: {ntp: old-ntp.example.com}
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        fleet.yaml: |
          setup:
            inventories:
              rack-a: {}
    fixed:
      note: Another value does replace the old one.
      files:
        fleet.yaml: |
          setup:
            inventories:
              rack-a: {ntp: ntp.example.com}
early-sync:
  why: >-
    `autoSync: false` reaches a cluster's Application through the ApplicationSet, while the Application reads the same commit by itself.
    Either of them can see the commit first. The rule therefore warns when the merge that turns `autoSync` off also changes the cluster. It
    also warns of a new pause while `autoSync` is off, since the pause itself needs a sync to reach the hub.
  consequence: >-
    Argo CD may apply the change that you meant to hold back, and replace nodes during a freeze. In the second case, Git says that the
    cluster is paused, while HyperShift keeps working on it until somebody syncs the Application.
  sources:
    - repo: argoproj/argo-cd
      path: docs/user-guide/auto_sync.md
      at: Temporarily toggling auto-sync for applications managed by ApplicationSets
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.23
          autoSync: false
    fixed:
      note: Merge this by itself, and change the version once the Application shows that it does not sync automatically.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          autoSync: false
final-feature-set:
  why: >-
    The feature sets `TechPreviewNoUpgrade`, `DevPreviewNoUpgrade` and `CustomNoUpgrade` switch on features that are not supported yet. A
    cluster can never leave such a set, and OpenShift does not support upgrading it to a later minor version. The rule warns when a running
    cluster gets one, and when a cluster that has one goes to the next minor version.
  consequence: >-
    The hub admits the feature set, and rejects a later change to another one. Reverting the commit does not switch the features off. The
    only way to a supported cluster, or to a later minor version, is to create a new cluster.
  sources:
    - repo: openshift/hypershift
      path: vendor/github.com/openshift/api/config/v1/types_feature.go
      at: CANNOT BE UNDONE and PREVENTS UPGRADES
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          featureSet: TechPreviewNoUpgrade
    fixed:
      note: Try the features on a new cluster that you can throw away.
      files:
        clusters/shop-preview.yaml: |
          ocpVersion: 4.20.22
          featureSet: TechPreviewNoUpgrade
leftover-network:
  why: >-
    A cluster that leaves Git without being deleted keeps running on its VLAN, and its router keeps its address. The checks across clusters
    do not see that cluster any more, so its values look free. The rule warns when the merge that removes such a cluster gives its VLAN or
    its router's address to another one. Later merges are not checked, so keep those values out of `ranges` while the old cluster runs.
  consequence: >-
    The nodes of two clusters are on one VLAN, and nothing separates their traffic. If two routers on one network announce the same address,
    requests for one cluster's applications can reach the other cluster.
  sources:
    - {repo: argoproj/argo-cd, path: docs/user-guide/sync-options.md, at: No Resource Deletion}
  example:
    merged:
      fleet.yaml: |
        hub: {vlanBridge: br-vlans}
      clusters/lab.yaml: |
        ocpVersion: 4.20.22
        network: {vlanId: 210}
        deletionPolicy: Orphan
    given:
      clusters/lab.yaml: null
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {vlanId: 210}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {vlanId: 211}
