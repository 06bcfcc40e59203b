unpinned-release:
  why: >-
    `hub.disconnected: true` says that neither the hub nor its clusters can reach the internet, so every image must come from your mirror.
    The mirror settings that HyperShift uses are meant for images that are named by digest. The rule finds a release on a public registry
    that is named only by tag, as `ocpVersion` is unless `releases` in fleet.yaml has its digest.
  consequence: >-
    A node that pulls the release by its tag goes to the public registry, and fails. If HyperShift cannot look the release up either, it
    sets the condition `ValidReleaseImage` to False. The installation or the upgrade then waits until you add the digest.
  sources:
    - {repo: openshift/hypershift, path: support/globalconfig/imagecontentsource.go, at: GetAllImageRegistryMirrors}
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: validateReleaseImage
  example:
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        mirrors:
          - {source: quay.io/openshift-release-dev, mirrors: [registry.example.com/openshift]}
        guest: {defaultCatalogs: false}
    fails:
      files:
        fleet.yaml: |
          hub: {disconnected: true}
    fixed:
      note: Add the release's digest, which `oc adm release info` prints.
      files:
        fleet.yaml: |
          hub: {disconnected: true}
          releases:
            4.20.22: sha256:3e23e8160039594a33894f6564e1b1348bbd7a0088d42c4acb73eeaed59c009d

missing-mirror:
  why: >-
    A hosted cluster's nodes do not inherit the hub's mirrors, and use only those in the cluster's `mirrors`. On a disconnected hub, that
    list must cover the release image and also `ocp-v4.0-art-dev`, the repository with the images that make up a release. The rule also
    finds a catalog whose image the nodes would pull from the internet. And it finds a `setup.agentService` without `mirrors`, which
    bare-metal hosts need during discovery.
  consequence: >-
    The control plane can start, because it uses the hub's mirrors. The nodes cannot pull their images and never become ready, or the
    catalog's pod does not start, or the hosts are not discovered. You can add mirrors later, but on a running cluster that replaces or
    reboots every node.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: imageContentSources specifies image mirrors}
    - {repo: openshift/assisted-service, path: internal/controller/controllers/agentserviceconfig_controller.go, at: MirrorRegistryRef}
  example:
    given:
      fleet.yaml: |
        hub: {disconnected: true}
        releases:
          4.20.22: sha256:3e23e8160039594a33894f6564e1b1348bbd7a0088d42c4acb73eeaed59c009d
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest: {defaultCatalogs: false}
          mirrors:
            - {source: quay.io/openshift-release-dev/ocp-release, mirrors: [registry.example.com/release-images]}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest: {defaultCatalogs: false}
          mirrors:
            - {source: quay.io/openshift-release-dev/ocp-release, mirrors: [registry.example.com/release-images]}
            - {source: quay.io/openshift-release-dev/ocp-v4.0-art-dev, mirrors: [registry.example.com/release]}

default-catalogs:
  why: >-
    Every hosted cluster comes with Red Hat's operator catalogs, such as `redhat-operators`, whose images are on `registry.redhat.io`. A
    disconnected hub cannot reach that registry. Switch the catalogs off with `guest.defaultCatalogs: false`, and name your mirrored catalog
    in `guest.catalog.image`. The rule also passes a cluster whose annotations point HyperShift at copies of the default catalogs.
  consequence: >-
    The pods of the default catalogs stay in `ImagePullBackOff`, and no operator can be installed from them.
  sources:
    - repo: openshift/hypershift
      path: docs/content/how-to/disconnected/known-issues.md
      at: OLM default catalog sources in ImagePullBackOff state
    - {repo: openshift/hypershift, path: support/catalogs/images.go, at: GetCatalogImages}
  example:
    given:
      fleet.yaml: |
        hub: {disconnected: true}
        releases:
          4.20.22: sha256:3e23e8160039594a33894f6564e1b1348bbd7a0088d42c4acb73eeaed59c009d
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          mirrors:
            - {source: quay.io/openshift-release-dev, mirrors: [registry.example.com/openshift]}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          mirrors:
            - {source: quay.io/openshift-release-dev, mirrors: [registry.example.com/openshift]}
          guest:
            defaultCatalogs: false
            catalog: {image: "registry.example.com/redhat/redhat-operator-index:v4.20"}

missing-catalog:
  why: >-
    An operator is installed from a catalog, which is `redhat-operators` unless you name another. The rule finds an operator in a hosted
    cluster that comes from one of Red Hat's default catalogs, while those are switched off or the hub is disconnected. That includes the
    MetalLB that `ingress.addresses` installs. On a disconnected hub, it also finds an operator under `setup` that has no `source`.
  consequence: >-
    The Subscription is created, but the Operator Lifecycle Manager sets its condition `CatalogSourcesUnhealthy` to True and installs
    nothing. Argo CD does not show that failure for an operator inside a hosted cluster. If the operator is MetalLB, the cluster's router
    gets no address.
  sources:
    - repo: operator-framework/operator-lifecycle-manager
      path: pkg/controller/operators/catalog/subscription/state.go
      at: SubscriptionCatalogSourcesUnhealthy
    - repo: openshift/hypershift
      path: control-plane-operator/hostedclusterconfigoperator/controllers/resources/resources.go
      at: reconcileOLM
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            defaultCatalogs: false
            operators: {web-terminal: {}}
    fixed:
      note: The operators take `guest.catalog` as their source.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            defaultCatalogs: false
            catalog: {image: "registry.example.com/redhat/redhat-operator-index:v4.20"}
            operators: {web-terminal: {}}

reserved-catalog:
  why: >-
    HyperShift manages the CatalogSources `redhat-operators`, `certified-operators`, `community-operators` and `redhat-marketplace` in every
    hosted cluster. It does so by name, even when the default catalogs are switched off. Your own catalog in `guest.catalog` therefore needs
    another name. Without a `name`, it is called `mirrored-operators`.
  consequence: >-
    If the default catalogs are off, HyperShift deletes your CatalogSource each time that it is applied. If they are on, HyperShift
    overwrites it with its own settings. Either way, operators cannot be installed reliably from your catalog.
  sources:
    - repo: openshift/hypershift
      path: control-plane-operator/hostedclusterconfigoperator/controllers/resources/resources.go
      at: reconcileOLM
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            defaultCatalogs: false
            catalog:
              name: redhat-operators
              image: registry.example.com/redhat/redhat-operator-index:v4.20
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          guest:
            defaultCatalogs: false
            catalog:
              name: mirrored-operators
              image: registry.example.com/redhat/redhat-operator-index:v4.20

catalog-version:
  why: >-
    Red Hat publishes a separate operator index for each minor version of OpenShift, with the operators that suit that version. The default
    catalogs follow an upgrade by themselves, but the image in `guest.catalog` stays as you wrote it. The rule finds a copy of one of Red
    Hat's indexes whose tag is for another minor version than the cluster's release.
  consequence: >-
    The catalog works, but offers operators for another version of OpenShift. Installed operators may be left unsupported, or without
    further updates, until you change the image.
  sources:
    - {repo: openshift/openshift-docs, path: modules/olm-catalogsource-image-template.adoc, at: Image template for custom catalog sources}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.21.5
          guest:
            catalog: {image: "registry.example.com/redhat/redhat-operator-index:v4.20"}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.21.5
          guest:
            catalog: {image: "registry.example.com/redhat/redhat-operator-index:v4.21"}

missing-os-image:
  why: >-
    The assisted installer builds each inventory's discovery image from an RHCOS live ISO of the same CPU architecture. It downloads those
    ISOs from the internet, unless `setup.agentService.osImages` lists others, which then replace the whole default list. The rule finds a
    list that lacks an inventory's architecture. On a disconnected hub, it also finds a missing list, and an ISO whose address is on the
    internet.
  consequence: >-
    The inventory gets no discovery image, so none of its hosts can boot or become a node. You can add the ISO to the list later.
  sources:
    - {repo: openshift/assisted-service, path: internal/controller/controllers/agentserviceconfig_controller.go, at: getOSImages}
    - {repo: openshift/assisted-service, path: internal/versions/osimages.go, at: GetOsImage}
  example:
    fails:
      note: An entry without `cpuArchitecture` is for x86_64.
      files:
        fleet.yaml: |
          setup:
            inventories:
              rack-a: {arch: arm64}
            agentService:
              osImages:
                - openshiftVersion: "4.20"
                  version: 9.6.20260101-0
                  url: https://files.example.com/rhcos-live.aarch64.iso
    fixed:
      files:
        fleet.yaml: |
          setup:
            inventories:
              rack-a: {arch: arm64}
            agentService:
              osImages:
                - openshiftVersion: "4.20"
                  version: 9.6.20260101-0
                  url: https://files.example.com/rhcos-live.aarch64.iso
                  cpuArchitecture: arm64

needs-internet:
  why: >-
    `hub.disconnected: true` says that neither the hub nor its clusters can reach the internet. The rule finds what would still go there,
    apart from releases, catalogs and OS images, which have rules of their own. That can be an image in a manifest, the images of operators
    that have no mirror, an update channel, a login through GitHub or Google, or OpenStack's download of RHCOS. It can also be a Git
    repository, a mirror, a time server or a name server on a well-known public host.
  consequence: >-
    The hub admits every object, and the part that needs the internet fails later. For example, a pod cannot pull its image, nobody can log
    in, the cluster is offered no updates, or Argo CD cannot fetch the repository. If your network does reach that host, nothing fails, and
    you can accept the rule.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: updateService may be used}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/openstack/openstack.go, at: ReconcileOpenStackImageSpec}
  example:
    given:
      fleet.yaml: |
        hub: {disconnected: true}
        releases:
          4.20.22: sha256:3e23e8160039594a33894f6564e1b1348bbd7a0088d42c4acb73eeaed59c009d
    fails:
      note: With a channel, the cluster asks Red Hat's update service for releases.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          mirrors:
            - {source: quay.io/openshift-release-dev, mirrors: [registry.example.com/openshift]}
          guest: {defaultCatalogs: false}
          channel: stable-4.20
    fixed:
      note: Name an update service in your own network, or remove the channel.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          mirrors:
            - {source: quay.io/openshift-release-dev, mirrors: [registry.example.com/openshift]}
          guest: {defaultCatalogs: false}
          channel: stable-4.20
          overrides:
            hostedCluster:
              spec: {updateService: "https://updates.example.com/api/upgrades_info/v1/graph"}
