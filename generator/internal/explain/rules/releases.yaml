release-out-of-range:
  why: >-
    The HyperShift operator on the hub runs only a range of OpenShift releases, from 4.14 up to its own minor version. The rule checks the
    releases of the control plane and of each pool against that range. The upper limit is checked only if `hub.hypershift` in fleet.yaml
    says which operator the hub has.
  consequence: >-
    The hub admits the HostedCluster or the NodePool. HyperShift then sets its condition `ValidReleaseImage` to False and stops working on
    it, so a new cluster is not installed and a running one is not upgraded. HyperShift continues once the release is within the range.
  sources:
    - {repo: openshift/hypershift, path: support/supportedversion/version.go, at: IsValidReleaseVersion}
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: validateReleaseImage
  example:
    given:
      fleet.yaml: |
        hub: {hypershift: "4.20"}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.21.5
    fixed:
      note: Stay on a release that the operator knows. To run 4.21, upgrade the hub's multicluster engine first.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22

release-unsupported:
  why: >-
    Each version of the multicluster engine supports hosted clusters of three minor versions: that of its HyperShift operator, and the two
    before it. The operator itself also runs older releases, so nothing on the hub tells you that a cluster has fallen behind. The rule
    takes the supported versions from `hub.hypershift`, or else from `hub.managerVersion`.
  consequence: >-
    A cluster with an older release is installed and runs, but Red Hat does not support it under this multicluster engine. A release that is
    newer than the operator is not installed: HyperShift sets the HostedCluster's condition `ValidReleaseImage` to False.
  sources:
    - {repo: openshift/openshift-docs, path: modules/hcp-support-matrix.adoc, at: Hosted cluster support}
    - {repo: openshift/hypershift, path: support/supportedversion/version.go, at: IsValidReleaseVersion}
  example:
    given:
      fleet.yaml: |
        hub: {hypershift: "4.22"}
    fails:
      note: This hub supports 4.20, 4.21 and 4.22.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.19.10
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22

release-tag:
  why: >-
    HyperShift pulls the release image by exactly the name that you write. Red Hat tags each release with its full version and an
    architecture, such as `4.20.22-multi`, so a tag like `4.20.22` names no image. The rule also finds a release image with neither a tag
    nor a digest, and text that is not an image reference. With `ocpVersion`, hcpfleet writes the whole name for you.
  consequence: >-
    The hub admits the HostedCluster or the NodePool. HyperShift cannot look up the image, sets the condition `ValidReleaseImage` to False,
    and neither installs nor upgrades until you correct the name.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: validateReleaseImage
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/conditions.go, at: releaseImageCondition}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.22
    fixed:
      files:
        clusters/shop.yaml: |
          releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.22-multi

version-skew:
  why: >-
    A pool can run another release than its control plane, within two limits. The pool must not be newer than the control plane, even by a
    patch version. The pool must not be more than three minor versions older.
  consequence: >-
    If the pool's minor version is newer, HyperShift sets the NodePool's condition `ValidReleaseImage` to False and stops working on the
    pool until the control plane has caught up. If the pool is only a patch version ahead, or is too far behind, its nodes run in an
    unsupported combination. From HyperShift 4.21, the NodePool's condition `SupportedVersionSkew` is then False.
  sources:
    - {repo: openshift/hypershift, path: support/supportedversion/version.go, at: ValidateVersionSkew}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/nodepool_controller.go, at: getReleaseImage}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            workers: {replicas: 2, ocpVersion: 4.21.5}
    fixed:
      note: Keep the pool at the control plane's release, and upgrade the control plane first.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            workers: {replicas: 2, ocpVersion: 4.20.22}

channel-mismatch:
  why: >-
    A cluster asks the update service which releases it can upgrade to, and `channel` selects the list that it is shown. A channel such as
    `stable-4.20` lists its own minor version and up to two before it. The rule finds a channel that does not list the cluster's release,
    and a misspelt channel for one of Red Hat's releases. A cluster with an update service of its own is not checked.
  consequence: >-
    The cluster is installed and runs, but the HostedCluster's status offers no updates, so you do not see there that fixes are available.
    You can change the channel at any time.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: channel is an identifier}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          channel: stable-4.19
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          channel: stable-4.20

payload-arch:
  why: >-
    A release whose tag ends in one architecture, such as `-x86_64` or `-aarch64`, has images for that architecture alone. The control plane
    runs on the hub's nodes and each pool runs on its own machines, so such a release must match both `hub.arch` and every pool's `arch`. A
    version without a suffix stands for the multi-architecture release, which matches them all.
  consequence: >-
    If the control plane's release does not match a pool, HyperShift sets the NodePool's condition `ValidArchPlatform` to False and creates
    no nodes. If a release does not match the hub, or a pool's own release does not match that pool, the images cannot run on those
    machines. Changing to the multi-architecture release fixes each case.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/nodepool/nodepool_controller.go
      at: validateHCPayloadSupportsNodePoolCPUArch
    - {repo: openshift/hypershift, path: cmd/cluster/core/create.go, at: validateMgmtClusterAndNodePoolCPUArchitectures}
  example:
    given:
      fleet.yaml: |
        hub: {arch: amd64}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22-aarch64
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22

mirror-by-tag:
  why: >-
    HyperShift turns a cluster's `mirrors` into an ImageDigestMirrorSet for its nodes. Such a mirror serves only images that are named by
    digest. The rule finds a cluster that has a mirror of the release's repository, but names the release by tag, as `ocpVersion` does
    unless `releases` in fleet.yaml has its digest.
  consequence: >-
    The nodes ignore the mirror for the release image, and pull that image from the original registry. The pull fails if they cannot reach
    that registry.
  sources:
    - {repo: openshift/hypershift, path: support/globalconfig/imagecontentsource.go, at: ReconcileImageDigestMirrors}
  example:
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        mirrors:
          - {source: quay.io/openshift-release-dev, mirrors: [registry.example.com/openshift]}
    fails:
      files:
        fleet.yaml: |
          releases: {}
    fixed:
      note: Add the release's digest, which `oc adm release info` prints.
      files:
        fleet.yaml: |
          releases:
            4.20.22: sha256:3e23e8160039594a33894f6564e1b1348bbd7a0088d42c4acb73eeaed59c009d

hub-versions:
  why: >-
    Each version of the multicluster engine, and so of Advanced Cluster Management (ACM), installs one version of the HyperShift operator.
    If `hub.hypershift` and `hub.managerVersion` in fleet.yaml do not belong together, one of them is usually left over from before an
    upgrade of the hub. Accept the rule if you replaced the operator on purpose.
  consequence: >-
    Nothing changes on the hub, but hcpfleet checks releases and fields against an operator that the hub may not have. It can then pass a
    cluster that HyperShift will not install, or report one that would work.
  sources:
    - {repo: openshift/openshift-docs, path: modules/hcp-support-matrix.adoc, at: Hosted cluster support}
  example:
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      note: The multicluster engine 2.10 comes with the operator 4.20.
      files:
        fleet.yaml: |
          hub: {manager: mce, managerVersion: "2.10", hypershift: "4.21"}
    fixed:
      files:
        fleet.yaml: |
          hub: {manager: mce, managerVersion: "2.10", hypershift: "4.20"}

hub-unsupported:
  why: >-
    Each version of the multicluster engine supports hosted control planes only on some versions of the hub's own OpenShift. The rule
    compares `hub.ocpVersion` with the versions that Red Hat lists for the engine. It takes the engine's version from `hub.hypershift`, or
    else from `hub.managerVersion`.
  consequence: >-
    Hosted clusters may well run, but Red Hat does not support the hub that hosts them until you upgrade either its OpenShift or its
    multicluster engine.
  sources:
    - {repo: openshift/openshift-docs, path: modules/hcp-support-matrix.adoc, at: Management cluster support}
  example:
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      note: The operator 4.20 comes with the multicluster engine 2.10, which supports hubs from 4.18 to 4.20.
      files:
        fleet.yaml: |
          hub: {hypershift: "4.20", ocpVersion: "4.17"}
    fixed:
      note: Upgrade the hub's OpenShift, and then record its version.
      files:
        fleet.yaml: |
          hub: {hypershift: "4.20", ocpVersion: "4.18"}
