unreadable-file:
  why: >-
    hcpfleet reads its input as UTF-8 text, or as UTF-16 with a byte-order mark. This rule finds a file in another encoding, or with an
    invisible control character. It also finds a file that cannot be opened, such as a file of hosts whose path in fleet.yaml is wrong.
  consequence: >-
    hcpfleet would have to guess at the file's content, or generate the fleet without it. A cluster or its hosts could then be missing from
    `generated/`, and Argo CD would treat them as removed from Git.
  example:
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      note: The first command adds a comment in Latin-1, as an old editor would save it.
      run: |
        printf '# Owner: the team in K\366ln\n' >> clusters/shop.yaml
        hcpfleet validate
    fixed:
      note: The file is saved as UTF-8.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          # Owner: the team in Köln
      run: |
        hcpfleet validate

yaml-syntax:
  why: >-
    Each file must be exactly one valid YAML document. The usual faults are wrong indentation, a tab, a quote that is never closed, and the
    markers of an unfinished Git merge. A second document after `---` is an error too, because a file describes only one cluster.
  consequence: >-
    A file that does not parse has no values to generate from. A second document would be ignored, so its settings would never reach the
    hub.
  example:
    fails:
      note: The last line is indented by one space too many.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          compute:
            cores: 8
             memory: 32Gi
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          compute:
            cores: 8
            memory: 32Gi

input-limit:
  why: >-
    A file may be at most 1 MiB in size and 64 levels deep. With its YAML aliases written out, it may hold at most 100,000 values and 4 MiB.
    A file usually passes these limits by accident, such as when an anchor contains its own alias.
  consequence: >-
    A few lines of aliases can expand to gigabytes, or without end. hcpfleet would then hang or run out of memory, in the pre-commit hook
    and in CI too.
  example:
    fails:
      note: The pool `reports` is indented too far, so the anchor `large` contains itself.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            batch: &large
              compute: {cores: 16, memory: 64Gi}
              reports: *large
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            batch: &large
              compute: {cores: 16, memory: 64Gi}
            reports: *large

repeated-key:
  why: >-
    A key may occur only once in a YAML map. A repeat usually comes from a merge, or from adding a block at the end of a file that has that
    block already.
  consequence: >-
    Only one of the two values could be used. The other would still be in the file and look as if it applied, but it would never reach the
    hub.
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          compute: {cores: 8}
          workerReplicas: 3
          compute: {memory: 32Gi}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          compute: {cores: 8, memory: 32Gi}
          workerReplicas: 3

unknown-key:
  why: >-
    hcpfleet knows every key of fleet.yaml and of a cluster file, so any other key is a mistake. Usually the key is misspelled or indented
    to the wrong level. The rule also finds a Kubernetes manifest that was saved in the place of one of hcpfleet's files.
  consequence: >-
    The key would be ignored, and the cluster would get the inherited or built-in value. If that field is immutable, such as a network, the
    cluster would have to be created again to correct it.
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          workerReplica: 5
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          workerReplicas: 5

invalid-value:
  why: >-
    Each key takes one type of value, and many also take one form, such as a size with a unit, a full version or one of a few words. This
    rule finds a value that does not fit its key.
  consequence: >-
    The value would be copied into the generated objects. The hub would reject some of them only after the merge. It would accept others
    with a meaning that you did not intend: to Kubernetes, a memory size of `32` is 32 bytes.
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          compute: {memory: 32}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          compute: {memory: 32Gi}

missing-key:
  why: >-
    Some keys have no built-in value, such as `repo.url` and a cluster's version. Others become necessary because of another key:
    `network.vlanId`, for example, needs the name of a bridge on the hub. A cluster may inherit a required key from `defaults` or from a
    profile in fleet.yaml.
  consequence: >-
    The generated objects would be incomplete. A cluster without a version, for example, would have no release image to install.
  example:
    fails:
      files:
        clusters/shop.yaml: |
          workerReplicas: 3
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          workerReplicas: 3

clusters-folder:
  why: >-
    hcpfleet reads the clusters from the folder `clusters/` beside fleet.yaml. It does not take a missing or unreadable folder for a fleet
    without clusters, since the folder may have been moved by mistake. Git does not store empty folders, so a fleet that really has no
    clusters needs a file such as `clusters/.gitkeep`.
  consequence: >-
    `generate` would remove every cluster from `generated/`. After the merge, the ApplicationSet would delete each cluster's Application.
    Protected clusters would keep running, but Git would no longer manage them.
  example:
    fails:
      files:
        clusters: null
    fixed:
      note: An empty file keeps the folder in Git.
      files:
        clusters/.gitkeep: ""

stray-file:
  why: >-
    Only the files directly in `clusters/` whose names end in `.yaml` or `.yml` are read as clusters. This rule finds a subfolder, a file
    with another ending, and a cluster that has a file with each of the two endings. Markdown files, `OWNERS`, `CODEOWNERS` and hidden files
    such as `.gitkeep` are allowed.
  consequence: >-
    The file would be skipped in silence. A new cluster would never be created. A running cluster whose file was moved would lose its
    Application, as if you had removed it from Git.
  example:
    fails:
      files:
        clusters/production/shop.yaml: |
          ocpVersion: 4.20.22
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22

cluster-name:
  why: >-
    The name of a cluster's file, without `.yaml`, is the cluster's name. That name is used for a namespace on the hub and in host names, so
    it must be a DNS label. A DNS label has at most 63 lowercase letters, digits and inner hyphens, and no dots.
  consequence: >-
    The hub would reject the cluster's namespace, and the other objects whose names are not valid, so the cluster's Application could not
    sync.
  sources:
    - {repo: kubernetes/apimachinery, path: pkg/api/validation/generic.go, at: ValidateNamespaceName}
  example:
    fails:
      files:
        clusters/Shop_EU.yaml: |
          ocpVersion: 4.20.22
    fixed:
      files:
        clusters/shop-eu.yaml: |
          ocpVersion: 4.20.22

empty-file:
  why: >-
    An empty cluster file is valid if fleet.yaml sets everything that a cluster needs. More often, though, the file was emptied by a failed
    save or a wrong shell redirection. The same goes for a file of hosts. If the file is meant to set nothing, write `{}` in it.
  consequence: >-
    The cluster would be generated from the defaults alone. A running cluster would lose its own settings, which can resize its pools or
    replace its nodes. An empty file of hosts would take every host of its inventory out of Git.
  example:
    given:
      fleet.yaml: |
        defaults: {ocpVersion: 4.20.22}
    fails:
      note: The cluster's file has no content.
      files:
        clusters/shop.yaml: ""
    fixed:
      note: The content is restored.
      files:
        clusters/shop.yaml: |
          workerReplicas: 5

name-mismatch:
  why: >-
    A cluster always takes its name from its file. The key `clusterName` is optional, and must agree with the file's name. When they differ,
    the file was usually copied from another cluster's, or renamed.
  consequence: >-
    The cluster would be generated under the file's name, whatever `clusterName` says. If the file of a running cluster was renamed, the hub
    would create a second, empty cluster, because a HostedCluster cannot be renamed.
  example:
    fails:
      note: The file was copied from that of the cluster `payments`.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          clusterName: payments
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22

unknown-profile:
  why: >-
    A profile is a named set of values under `profiles` in fleet.yaml, which a cluster selects with `profile`. This rule finds a name that
    fleet.yaml does not define, because it is misspelled or because the profile was renamed or removed.
  consequence: >-
    The cluster would be generated without the profile's values, and would get the defaults in their place. That could shrink a running
    cluster or replace its nodes.
  example:
    given:
      fleet.yaml: |
        profiles:
          large: {workerReplicas: 6}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          profile: big
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          profile: large

conflicting-keys:
  why: >-
    Some keys are alternatives, such as `workerReplicas` and `autoscaling`, or `ocpVersion` and `releaseImage`. If they are in different
    layers (`defaults`, a profile, the cluster's file), the higher layer wins, but within one layer nothing says which you mean. The rule
    also finds other settings that cannot both hold, such as two digests for one release, or two install modes for the operators of one
    namespace.
  consequence: >-
    hcpfleet would have to choose one of the two settings and drop the other. The cluster would then differ from what its file appears to
    say.
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          workerReplicas: 3
          autoscaling: {min: 3, max: 6}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          autoscaling: {min: 3, max: 6}

inapplicable-key:
  why: >-
    Some keys belong to one platform, as `compute` does to KubeVirt. Others belong to one way of publishing a service, as `address` does to
    NodePort. This rule finds such a key where it cannot apply, and a profile that names another profile. A key of another platform that a
    cluster only inherits is ignored, so one set of defaults can serve several platforms.
  consequence: >-
    The key would be left out of the generated objects. If the real mistake is a missing `platform` or `type`, the cluster would be created
    with the wrong one, and neither can be changed afterwards.
  example:
    fails:
      note: The API server is published as a LoadBalancer unless you set another type.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {address: nodes.example.com}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {type: NodePort, address: nodes.example.com}

inherited-delete:
  why: >-
    `deletionPolicy: Delete` removes the protection that keeps Argo CD from deleting a cluster or a pool. It is meant as a deliberate step
    for one cluster, just before you remove it. It is therefore allowed only in a cluster's own file, and not under `defaults` or in a
    profile.
  consequence: >-
    Every cluster that inherits the value would be unprotected, including clusters that are added later. Removing or renaming one of their
    files by mistake would destroy that cluster and its data.
  sources:
    - {repo: argoproj/argo-cd, path: docs/user-guide/sync-options.md, at: No Resource Deletion}
  example:
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        fleet.yaml: |
          defaults: {deletionPolicy: Delete}
    fixed:
      note: When a cluster is to be deleted, set `Delete` in that cluster's file.
      files:
        fleet.yaml: |
          defaults: {deletionPolicy: Protect}

acm-components:
  why: >-
    `setup.acmComponents` enables components of Advanced Cluster Management (ACM) by patching the list in the hub's MultiClusterHub object.
    Only from ACM 2.16 does the hub merge that list entry by entry, so hcpfleet needs `hub.managerVersion` to be 2.16 or later. A hub that
    runs the multicluster engine alone has no MultiClusterHub to patch.
  consequence: >-
    Before ACM 2.16, the patch would replace the whole list, and the administrator's settings for every other component would be lost.
    Without ACM, the hub does not know the kind, and the hub Application would fail to sync.
  sources:
    - {repo: stolostron/multiclusterhub-operator, path: api/v1/multiclusterhub_types.go, at: "listMapKey=name"}
  example:
    fails:
      note: The hub runs ACM 2.16, but fleet.yaml does not say so.
      files:
        fleet.yaml: |
          setup:
            acmComponents: [cluster-backup]
    fixed:
      files:
        fleet.yaml: |
          hub: {managerVersion: "2.16"}
          setup:
            acmComponents: [cluster-backup]

unexpanded-placeholder:
  why: >-
    `${cluster}` stands for the cluster's name only under `defaults` and `profiles` in fleet.yaml. In a cluster's own file it is ordinary
    text. It usually gets there when a block is copied from fleet.yaml.
  consequence: >-
    The characters `${cluster}` would reach the hub as they are. Where any text is valid, nothing would complain: in the example, a group
    that does not exist would become the cluster's administrator.
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            admins: {groups: ["${cluster}-admins"]}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            admins: {groups: [shop-admins]}

removes-nothing:
  why: >-
    In a map such as `extraManifests`, a cluster drops an entry that it inherits by setting that entry's key to `false`. This rule finds a
    `false` whose key matches nothing inherited. Either the key is misspelled, or the entry has been renamed or removed in fleet.yaml.
  consequence: >-
    The entry that you meant to drop would still be generated for the cluster, although the cluster's file appears to switch it off.
  example:
    given:
      fleet.yaml: |
        defaults:
          extraManifests:
            motd: {apiVersion: v1, kind: ConfigMap, metadata: {name: "${cluster}-motd"}, data: {text: Welcome}}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          extraManifests: {mtod: false}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          extraManifests: {motd: false}

no-effect:
  why: >-
    This rule finds keys that are valid but do not do what they appear to. Some work only together with another key, as
    `secrets.apiCertificate` does with `api.publicName`. Others name something that the fleet does not have or use, such as a Secret under
    `secretStore.keys`, a trust bundle or a catalog. It also finds several administrators written as one name with commas.
  consequence: >-
    The fleet would be generated without the setting that you intended, and nothing would tell you. In the example, the API server would
    never serve your certificate.
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          secrets: {apiCertificate: shop-api-tls}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {publicName: api.shop.example.com}
          secrets: {apiCertificate: shop-api-tls}

install-mode:
  why: >-
    An operator's install mode says whether it watches all namespaces or only its own, and each operator supports only some modes. An entry
    of `guest.operators` gets `AllNamespaces` unless you set `installMode`. hcpfleet knows the modes of a few common operators, such as
    OADP, which supports only `OwnNamespace`.
  consequence: >-
    Inside the hosted cluster, the Operator Lifecycle Manager marks the operator's ClusterServiceVersion as Failed, with the reason
    `UnsupportedOperatorGroup`, and the operator does not start. Argo CD does not show the failure, since it sees only the hub.
  sources:
    - repo: operator-framework/operator-lifecycle-manager
      path: pkg/controller/operators/olm/operator.go
      at: CSVReasonUnsupportedOperatorGroup
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            operators:
              redhat-oadp-operator: {namespace: openshift-adp}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            operators:
              redhat-oadp-operator: {namespace: openshift-adp, installMode: OwnNamespace}

patch-failed:
  why: >-
    `setup.patches` holds Kustomize patches for the objects that hcpfleet generates for the hub. hcpfleet applies each patch with Kustomize,
    as Argo CD will. This rule finds a patch that Kustomize cannot apply, a patch that is empty, and a `path` that does not lead to a
    readable file in the fleet folder.
  consequence: >-
    Argo CD could not build `generated/hub`. The hub Application would then sync nothing at all, including the namespaces and Secrets that
    new clusters need.
  example:
    fails:
      note: The patch appends to a list that the object does not have.
      files:
        fleet.yaml: |
          setup:
            metallb: {addresses: [192.168.1.200-192.168.1.219]}
            patches:
              - target: {kind: L2Advertisement}
                patch: |
                  - {op: add, path: /spec/interfaces/-, value: bond0}
    fixed:
      files:
        fleet.yaml: |
          setup:
            metallb: {addresses: [192.168.1.200-192.168.1.219]}
            patches:
              - target: {kind: L2Advertisement}
                patch: |
                  - {op: add, path: /spec/interfaces, value: [bond0]}

patch-unused:
  why: >-
    Kustomize does not complain about a patch whose `target` matches no object. hcpfleet compares the hub's objects before and after each
    entry of `setup.patches`, and reports an entry that changes nothing. Either its target is wrong, or the objects have those values
    already.
  consequence: >-
    If the target is wrong, the hub Application would sync without an error, and the setting in the patch would never reach the hub.
  example:
    fails:
      note: The kind is misspelled.
      files:
        fleet.yaml: |
          setup:
            metallb: {addresses: [192.168.1.200-192.168.1.219]}
            patches:
              - target: {kind: L2Advertisment}
                patch: |
                  - {op: add, path: /spec/interfaces, value: [bond0]}
    fixed:
      files:
        fleet.yaml: |
          setup:
            metallb: {addresses: [192.168.1.200-192.168.1.219]}
            patches:
              - target: {kind: L2Advertisement}
                patch: |
                  - {op: add, path: /spec/interfaces, value: [bond0]}

unknown-hub-object:
  why: >-
    `setup.managedElsewhere` lists the objects that the hub Application must leave out, because another Argo CD Application manages them.
    Each entry is a `Kind` or a `Kind/name`. This rule finds an entry that matches none of the objects that hcpfleet generates for the hub.
  consequence: >-
    The object that you meant would stay in the hub Application. If another Application manages it, the hub Application's whole sync fails
    with `Shared resource found`.
  sources:
    - {repo: argoproj/argo-cd, path: docs/user-guide/sync-options.md, at: Fail the sync if a shared resource is found}
  example:
    fails:
      files:
        fleet.yaml: |
          setup:
            wildcardRoutes: true
            managedElsewhere: [IngressControler]
    fixed:
      files:
        fleet.yaml: |
          setup:
            wildcardRoutes: true
            managedElsewhere: [IngressController]

invalid-trust-bundle:
  why: >-
    Each entry of `trustBundles` names a PEM file of certificate authorities, which hcpfleet copies into ConfigMaps for the clusters that
    use it. The file must be in the fleet folder and hold at least one certificate. Every PEM block in it must be a whole certificate, and
    together they must fit in the 255 KiB that Argo CD can apply.
  consequence: >-
    The ConfigMap would lack the authority that you meant to add, so the clusters would not trust the registry or the proxy that it signed
    for. Argo CD would fail to apply a ConfigMap that is too large.
  sources:
    - {repo: argoproj/argo-cd, path: docs/user-guide/sync-options.md, at: 262144 bytes}
  example:
    given:
      fleet.yaml: |
        trustBundles: {corporate: corporate.pem}
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        trustBundle: corporate
    fails:
      note: The certificate was cut off when it was pasted.
      files:
        corporate.pem: |
          -----BEGIN CERTIFICATE-----
          MIIBODCB66ADAgECAhRoxTQTLsa/LE7I+dtEszQq3au4TjAFBgMrZXAwEjEQMA4G
          A1UEAwwHZXhhbXBsZTAeFw0yNjEyMjYxMDI3MzNaFw0zNjEyMjMxMDI3MzNaMBIx
    fixed:
      files:
        corporate.pem: |
          -----BEGIN CERTIFICATE-----
          MIIBODCB66ADAgECAhRoxTQTLsa/LE7I+dtEszQq3au4TjAFBgMrZXAwEjEQMA4G
          A1UEAwwHZXhhbXBsZTAeFw0yNjEyMjYxMDI3MzNaFw0zNjEyMjMxMDI3MzNaMBIx
          EDAOBgNVBAMMB2V4YW1wbGUwKjAFBgMrZXADIQDs/1G/UuQGq5uhIZfQ92WdKO+K
          FIGYEG0V3u4j1g8VFaNTMFEwHQYDVR0OBBYEFGZHjiUiYRB8kID8cgU5bpClBNKM
          MB8GA1UdIwQYMBaAFGZHjiUiYRB8kID8cgU5bpClBNKMMA8GA1UdEwEB/wQFMAMB
          Af8wBQYDK2VwA0EAXcnvhpjRM729FIi8fSqo4EhtmD4Z+XTgQDhUb3i5bmefP/TP
          7mv1eosFgNfR2yxEh1AddatPbcqp4hTcT5wJCA==
          -----END CERTIFICATE-----

hub-manifest:
  why: >-
    `setup.extraManifests` adds your own objects to the hub Application, which Argo CD builds with Kustomize. Each entry must be one object
    that Kustomize accepts, and must not repeat an object that the Application has already. To change an object that hcpfleet generates, use
    `setup.patches`.
  consequence: >-
    Kustomize stops at an object that it has twice or cannot read. Argo CD could then not build `generated/hub`, and the hub Application
    would sync nothing at all.
  example:
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      note: hcpfleet generates the namespace `clusters` itself.
      files:
        fleet.yaml: |
          setup:
            extraManifests:
              - {apiVersion: v1, kind: Namespace, metadata: {name: clusters, labels: {team: platform}}}
    fixed:
      files:
        fleet.yaml: |
          setup:
            patches:
              - patch: {apiVersion: v1, kind: Namespace, metadata: {name: clusters, labels: {team: platform}}}
