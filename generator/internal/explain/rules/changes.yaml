patch-downgrade:
  why: >-
    OpenShift supports updates only to newer versions. A lower patch version usually comes from reverting an upgrade, or from a typing mistake.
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
    mended:
      note: Go forward to a later patch version instead.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.23
