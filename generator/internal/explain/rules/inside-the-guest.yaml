too-large:
  why: >-
    Objects for a hosted cluster are delivered in a ManifestWork, an object on the hub that may hold at most 500 KiB of them. Argo CD has a
    lower limit for any object: it stores a copy in an annotation, and annotations hold at most 256 KiB. The sync option
    `ServerSideApply=true` lifts Argo CD's limit for an extra manifest. Large content for a hosted cluster belongs in an image or a volume.
  consequence: >-
    The hub rejects the object, and the Application's sync fails. If the object is a ManifestWork, none of the changes in it reach the
    hosted cluster.
  sources:
    - {repo: open-cluster-management-io/ocm, path: pkg/work/webhook/common/validator.go, at: ValidateManifests}
    - {repo: argoproj/argo-cd, path: docs/user-guide/sync-options.md, at: 262144 bytes}
  example:
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      note: The first command fills the ConfigMap with 300,000 characters.
      files:
        fleet.yaml: |
          setup:
            extraManifests:
              - apiVersion: v1
                kind: ConfigMap
                metadata:
                  name: price-list
                  namespace: clusters
                data:
                  prices.txt: |
      run: |
        printf '          %0300000d\n' 0 >> fleet.yaml
        hcpfleet validate
    fixed:
      files:
        fleet.yaml: |
          setup:
            extraManifests:
              - apiVersion: v1
                kind: ConfigMap
                metadata:
                  name: price-list
                  namespace: clusters
                  annotations: {argocd.argoproj.io/sync-options: ServerSideApply=true}
                data:
                  prices.txt: |

guest-manifest:
  why: >-
    The objects in `guest.manifests` travel in a ManifestWork, and the hub's work agent applies them inside the hosted cluster. The agent is
    stricter than `oc apply`: it has no default namespace, and does not unpack a `List`. Each object also needs a valid kind and name. A
    CustomResourceDefinition cannot use server-side apply, because the agent has no right to patch one.
  consequence: >-
    The hub rejects the whole ManifestWork if one of its objects has no name. In the other cases, Argo CD shows the ManifestWork as synced,
    but the agent fails to apply the object. The failure appears only in the ManifestWork's condition `Applied`.
  sources:
    - {repo: open-cluster-management-io/ocm, path: pkg/work/webhook/common/validator.go, at: ValidateManifests}
    - repo: open-cluster-management-io/ocm
      path: pkg/work/spoke/controllers/manifestcontroller/manifestwork_reconciler.go
      at: applyOneManifest
    - repo: open-cluster-management-io/ocm
      path: manifests/klusterlet/managed/klusterlet-work-clusterrole-execution.yaml
      at: customresourcedefinitions
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            manifests:
              - {apiVersion: v1, kind: ConfigMap, metadata: {name: motd}, data: {text: Welcome}}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            manifests:
              - {apiVersion: v1, kind: ConfigMap, metadata: {name: motd, namespace: default}, data: {text: Welcome}}

guest-conflict:
  why: >-
    Several keys put objects into a hosted cluster, such as `guest.operators`, `guest.manifests` and `ingress.addresses`, and the hub does
    not compare one ManifestWork with another. This rule finds an object that is delivered twice, and two subscriptions to one operator. It
    also finds a second OperatorGroup in a namespace, counting those that OpenShift creates, such as the one in `openshift-operators`.
  consequence: >-
    Two ManifestWorks with different versions of an object keep overwriting each other, and a recent hub rejects a ManifestWork that holds
    one object twice. A second OperatorGroup makes every operator in its namespace fail with `TooManyOperatorGroups`. Two subscriptions
    compete to install the same operator.
  sources:
    - {repo: open-cluster-management-io/ocm, path: pkg/work/webhook/common/validator.go, at: ValidateManifests}
    - {repo: open-cluster-management-io/ocm, path: pkg/work/spoke/apply/update_apply.go, at: applyUnstructured}
    - {repo: operator-framework/operator-lifecycle-manager, path: pkg/controller/operators/olm/operator.go, at: operatorGroupForCSV}
  example:
    fails:
      note: The namespace `openshift-operators` has an OperatorGroup in every cluster.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            operators:
              web-terminal: {}
            manifests:
              - apiVersion: operators.coreos.com/v1
                kind: OperatorGroup
                metadata: {name: web-terminal, namespace: openshift-operators}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            operators:
              web-terminal: {}

guest-overwrite:
  why: >-
    An entry of `guest.manifests` replaces the hosted cluster's object of the same name, and does not merge with it. This rule finds a
    manifest for an object that every cluster has, such as the default IngressController, and a Secret without data. To set only some fields
    of those, add the sync option `ServerSideApply=true`. It also finds objects that HyperShift manages, such as the cluster's OAuth
    configuration and the default catalogs; set those through the cluster's keys or overrides.
  consequence: >-
    The existing object loses the settings that your manifest leaves out, and a Secret is emptied again each time that the manifest is
    applied. For an object that HyperShift manages, your change is rejected or undone.
  sources:
    - {repo: open-cluster-management-io/ocm, path: pkg/work/spoke/apply/update_apply.go, at: applyUnstructured}
    - repo: openshift/hypershift
      path: control-plane-operator/hostedclusterconfigoperator/controllers/resources/kas/admissionpolicies.go
      at: reconcileConfigValidatingAdmissionPolicy
    - repo: openshift/hypershift
      path: control-plane-operator/hostedclusterconfigoperator/controllers/resources/resources.go
      at: reconcileOLM
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            manifests:
              - apiVersion: operator.openshift.io/v1
                kind: IngressController
                metadata:
                  name: default
                  namespace: openshift-ingress-operator
                spec: {replicas: 3}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            manifests:
              - apiVersion: operator.openshift.io/v1
                kind: IngressController
                metadata:
                  name: default
                  namespace: openshift-ingress-operator
                  annotations: {argocd.argoproj.io/sync-options: ServerSideApply=true}
                spec: {replicas: 3}

everyone-admin:
  why: >-
    Kubernetes assigns some names automatically: every user who logs in is in the group `system:authenticated`, and every request without
    credentials is in `system:unauthenticated`. This rule finds such a name among those who get the role `cluster-admin`, through
    `guest.admins` or through a binding of your own. It counts `system:serviceaccounts` too, which covers the service account of every pod.
  consequence: >-
    Everybody in that group gets full control of the hosted cluster, including all of its Secrets. With `system:unauthenticated` or
    `system:anonymous`, that is anybody who can reach the API server.
  sources:
    - {repo: kubernetes/apiserver, path: pkg/authentication/user/user.go, at: AllAuthenticated}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            admins: {groups: ["system:authenticated"]}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            admins: {groups: [shop-admins]}
