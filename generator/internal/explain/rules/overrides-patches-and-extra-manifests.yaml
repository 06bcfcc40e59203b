field-type:
  why: >-
    Each field of a Kubernetes object has a type, such as text, a number, a list or a map. Overrides, patches and extra manifests can give a
    field a value of another type, for example a word where a number belongs, or one value in place of a list. The rule checks the fields
    that hcpfleet itself reads, and needs no pinned CRD.
  consequence: >-
    The hub rejects the whole object, and the Application's sync fails. Other changes to that object are not applied either, until the value
    is fixed.
  sources:
    - {repo: kubernetes/apiextensions-apiserver, path: pkg/registry/customresource/strategy.go, at: "customResourceStrategy) Validate"}
  example:
    fails:
      note: The field takes a list, even for one entry.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                tolerations: {key: infra, operator: Exists}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                tolerations: [{key: infra, operator: Exists}]
renamed-object:
  why: >-
    A cluster's objects find each other by name and namespace. For example, a NodePool names its HostedCluster, and must be in the same
    namespace. An override changes only one object, so it must not set that object's `apiVersion`, `kind`, name or namespace. The rule also
    finds an entry of `setup.patches` that renames an object of the hub without `allowNameChange`.
  consequence: >-
    The object is created under its other name, while the rest still refer to the old one. Pools that name a HostedCluster which does not
    exist get no nodes. If the cluster runs already, Argo CD creates a second object, and the first stays on the hub outside Git.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/nodepool_types.go, at: clusterName is the name of the HostedCluster}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              metadata: {namespace: retail}
    fixed:
      note: The key `namespace` moves the HostedCluster and its pools together.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          namespace: retail
guards-removed:
  why: >-
    hcpfleet gives objects the sync options `Prune=false,Delete=false`, which it calls guards, so that a mistake in Git cannot make Argo CD
    delete them. The rule finds an override or a patch that replaces the guards, and an object inside a `List`, which does not get them. It
    also finds hook annotations and the options `Force=true` and `Replace=true`, with which Argo CD deletes or overwrites an object in spite
    of its guards. To delete something on purpose, use `deletionPolicy`.
  consequence: >-
    Argo CD deletes an unguarded object when it prunes, or when the Application is deleted together with its objects. It deletes and
    recreates a hook at every sync. If the object is a HostedCluster, the cluster and its data are destroyed, and Git cannot bring them
    back.
  sources:
    - {repo: argoproj/argo-cd, path: docs/user-guide/sync-options.md, at: No Prune Resources}
    - {repo: argoproj/argo-cd, path: docs/user-guide/sync-options.md, at: Force Sync}
    - {repo: argoproj/argo-cd, path: docs/user-guide/sync-waves.md, at: BeforeHookCreation}
  example:
    fails:
      note: The annotation is one text, so the override replaces all of it.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              metadata:
                annotations: {argocd.argoproj.io/sync-options: ServerSideApply=true}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              metadata:
                annotations: {argocd.argoproj.io/sync-options: "Prune=false,Delete=false,ServerSideApply=true"}
hosted-import:
  why: >-
    The hub manages a cluster through an agent, the klusterlet. For a hosted cluster that agent runs on the hub, which is called hosted
    mode. Two annotations on the ManagedCluster ask for this mode and name the cluster that hosts the agent. The rule finds an override that
    changes the mode, or removes either annotation.
  consequence: >-
    The hub's controller for hosted imports skips a ManagedCluster in another mode, and waits if no hosting cluster is named. The hosted
    cluster runs, but its import stays pending. Its add-ons and everything under `guest` do not reach it.
  sources:
    - {repo: stolostron/managedcluster-import-controller, path: pkg/helpers/helpers.go, at: DetermineKlusterletMode}
    - {repo: stolostron/managedcluster-import-controller, path: pkg/helpers/helpers.go, at: GetHostingCluster}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            managedCluster:
              metadata:
                annotations:
                  example.com/owner: retail
                  import.open-cluster-management.io/klusterlet-deploy-mode: Default
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            managedCluster:
              metadata:
                annotations:
                  example.com/owner: retail
masked-key:
  why: >-
    An override is applied after the keys, so it wins when both set the same field. Somebody who edits the key then expects a change, and
    gets none. The rule reports a key that loses to an override from the same layer, or from a layer that it inherits. An override in a
    cluster's own file is meant to win over the fleet's defaults, so that is not reported.
  consequence: >-
    The generated object has the override's value. The edit of the key is merged and Argo CD shows Synced, but nothing changes on the hub.
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          channel: fast-4.20
          overrides:
            hostedCluster:
              spec: {channel: stable-4.20}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          channel: fast-4.20
extra-manifest:
  why: >-
    An extra manifest is an object that you write out in full, and that Argo CD applies on the hub. Its name and namespace must be valid in
    Kubernetes. If the cluster reads it as a ConfigMap or a Secret, it must have the key that HyperShift looks for, such as `config` for a
    pool's configuration. The rule also finds a pool whose ConfigMaps hold more than one KubeletConfig.
  consequence: >-
    The hub rejects an object with an invalid name, and the sync fails. A ConfigMap or a Secret without the expected key is admitted, but
    HyperShift finds nothing in it. For a pool's `config`, the nodes then run without your settings, and no error says so. With two
    KubeletConfigs, HyperShift reports an error for the pool until you merge them.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/config.go, at: TokenSecretConfigKey}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/nto.go, at: validateMirroredConfigs}
  example:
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
                kubelet.yaml: |
                  apiVersion: machineconfiguration.openshift.io/v1
                  kind: KubeletConfig
                  metadata: {name: max-pods}
                  spec: {kubeletConfig: {maxPods: 500}}
    fixed:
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
foreign-namespace:
  why: >-
    A cluster's file should change only that cluster, so that a reviewer can tell from the file's name whom an edit affects. Each cluster
    has three namespaces of its own on the hub: one for its control plane, one with its name, and one for its klusterlet. The rule finds an
    extra manifest that is in such a namespace of another cluster, or is that namespace itself. It also finds a NodePool that names another
    cluster.
  consequence: >-
    Argo CD applies the object, so one tenant's file changes another tenant's control plane or adds nodes to that tenant's cluster. When the
    other cluster is deleted, its control plane's namespace and its pools are deleted too, and the object goes with them.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/manifests/manifests.go, at: HostedControlPlaneNamespace}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go, at: deleteNodePools}
  example:
    given:
      clusters/lab.yaml: |
        ocpVersion: 4.20.22
    fails:
      note: The manifest was copied from the cluster lab, and still names the namespace of that control plane.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          extraManifests:
            - apiVersion: v1
              kind: ResourceQuota
              metadata: {name: pods, namespace: clusters-lab}
              spec: {hard: {pods: "200"}}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          extraManifests:
            - apiVersion: v1
              kind: ResourceQuota
              metadata: {name: pods, namespace: clusters-shop}
              spec: {hard: {pods: "200"}}
hub-rights:
  why: >-
    A cluster's `extraManifests` are applied on the hub, and not inside the hosted cluster, which is easy to get wrong. The rule finds kinds
    that affect every tenant, such as a ClusterRoleBinding, a webhook, a CRD or an operator's Subscription. It also finds a RoleBinding that
    lets pods onto the hub's nodes, or that grants a powerful role in a namespace which other clusters share. Objects for the hosted cluster
    belong under `guest`.
  consequence: >-
    Argo CD applies the object on the hub. A binding that was meant for one tenant's cluster then grants its role on the hub, where Secrets
    hold the admin kubeconfig of every hosted cluster. Removing the manifest from Git does not revoke the role, because Argo CD leaves the
    object on the hub until you delete it.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/manifests/manifests.go, at: KubeConfigSecret}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          extraManifests:
            - apiVersion: rbac.authorization.k8s.io/v1
              kind: ClusterRoleBinding
              metadata: {name: shop-admins}
              roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
              subjects: [{apiGroup: rbac.authorization.k8s.io, kind: Group, name: shop-admins}]
    fixed:
      note: This grants the role inside the hosted cluster.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            admins: {groups: [shop-admins]}
deletion-hangs:
  why: >-
    Argo CD deletes a cluster's objects from the last sync wave to the first, and waits for each wave. A ManifestWork or an add-on is
    removed only after its agent has cleaned up inside the hosted cluster. If that cluster does not answer, the hub forces the removal, but
    only once the ManagedCluster is being deleted. Such an object must therefore not be in a later wave than the ManagedCluster, which is in
    wave 3.
  consequence: >-
    Nothing goes wrong while the hosted cluster works. If you delete a cluster that is broken, the object stays in deletion, and Argo CD
    never reaches the ManagedCluster or the HostedCluster. The deletion hangs until somebody removes the object's finalizer, or deletes the
    ManagedCluster by hand.
  sources:
    - {repo: argoproj/argo-cd, path: controller/sort_delete.go, at: FilterObjectsForDeletion}
    - repo: open-cluster-management-io/ocm
      path: pkg/work/spoke/controllers/finalizercontroller/manifestwork_finalize_controller.go
      at: deleteAppliedManifestWork
    - repo: stolostron/managedcluster-import-controller
      path: pkg/controller/resourcecleanup/resourcecleanup_controller.go
      at: clusterNeedForceDelete
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          extraManifests:
            - apiVersion: addon.open-cluster-management.io/v1alpha1
              kind: ManagedClusterAddOn
              metadata:
                name: managed-serviceaccount
                namespace: shop
                annotations: {argocd.argoproj.io/sync-wave: "4"}
              spec: {}
    fixed:
      note: Without a wave of its own, the add-on gets the wave of the ManagedCluster.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          extraManifests:
            - apiVersion: addon.open-cluster-management.io/v1alpha1
              kind: ManagedClusterAddOn
              metadata: {name: managed-serviceaccount, namespace: shop}
              spec: {}
unchecked:
  why: >-
    hcpfleet knows its own keys, but it passes overrides, identity providers and extra manifests through as you wrote them. Only the hub's
    CRDs say which fields and values those may have. The warning tells you that such content was not checked in full, because the CRD of its
    kind is not pinned in the folder `crds`. To pin them all, run `oc get crd -o yaml | hcpfleet crds add -` and commit the result.
  consequence: >-
    A mistake shows only after the merge. The hub rejects an object with an invalid value, and the sync fails. A misspelt field can be
    dropped by the hub's API server, so the setting has no effect.
  sources:
    - {repo: kubernetes/apiextensions-apiserver, path: pkg/registry/customresource/strategy.go, at: "customResourceStrategy) Validate"}
    - {repo: kubernetes/apiextensions-apiserver, path: pkg/apiserver/schema/pruning/algorithm.go, at: PruneWithOptions}
  example:
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        extraManifests:
          - {apiVersion: example.com/v1, kind: Backup, metadata: {name: shop}, spec: {schedule: "0 3 * * *"}}
    fails:
      run: hcpfleet validate
    fixed:
      note: Here a file stands for the output of `oc get crd -o yaml`.
      files:
        hub-crds.yaml: |
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: {name: backups.example.com}
          spec:
            group: example.com
            names: {kind: Backup, plural: backups}
            scope: Namespaced
            versions:
              - name: v1
                served: true
                storage: true
                schema:
                  openAPIV3Schema:
                    type: object
                    properties:
                      spec: {type: object, properties: {schedule: {type: string}}}
      run: |
        hcpfleet crds add hub-crds.yaml
        hcpfleet validate
