rewritten-value:
  why: >-
    HyperShift reads a new HostedCluster and writes the whole object back, in its own spelling: `8192Mi` becomes `8Gi`, an empty list is
    dropped, and some missing fields come back as empty text. The CRD forbids such a write if the field is immutable, or must not be empty.
    The rule finds the values for which that happens. It also finds a case on which the CRD of 4.20 to 4.22 fails: a load balancer with a
    host name for the API, together with API server settings that lack a named certificate or its `names`. That case
    is not reported if `hub.hypershift` is another version.
  consequence: >-
    The hub admits the HostedCluster, and then rejects HyperShift's update of it on every attempt, so the cluster never starts. An immutable
    field cannot be respelt on the hub, so that HostedCluster has to be deleted and created again. In the case of the named certificates,
    the hub rejects the HostedCluster at once.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: defaultClusterIDsIfNeeded
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: Etcd PV storage size is immutable}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                etcd:
                  managed:
                    storage:
                      persistentVolume: {size: 16384Mi}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                etcd:
                  managed:
                    storage:
                      persistentVolume: {size: 16Gi}

invalid-duration:
  why: >-
    HyperShift reads a duration in Go's format, whose largest unit is the hour. The CRDs take any text in these fields, so the hub admits
    `1d`, or a number without a unit. The rule checks a pool's `nodeDrainTimeout` and `nodeVolumeDetachTimeout`, and the OAuth setting
    `accessTokenInactivityTimeout`, in overrides and in extra manifests.
  consequence: >-
    The hub stores the object, and the HyperShift operator cannot decode it. Every list of NodePools or HostedClusters that includes the
    object then fails, so one wrong value can stop the operator's work on other clusters too. The operator recovers when you correct the
    value.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/nodepool_types.go, at: NodeDrainTimeout}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            workers:
              replicas: 2
              overrides:
                spec: {nodeDrainTimeout: 1d}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            workers:
              replicas: 2
              overrides:
                spec: {nodeDrainTimeout: 24h}

empty-reference:
  why: >-
    Several fields of a HostedCluster and a NodePool refer to a Secret or a ConfigMap by name. For some of them, HyperShift does not take an
    empty name to mean "none", and looks for an object with that empty name. The rule checks `additionalTrustBundle`, the Secret of each
    named certificate, the client Secret of an unmanaged etcd, and the entries of a pool's `config` and `tuningConfig`.
  consequence: >-
    The hub admits the object, and HyperShift's lookup fails with an error such as `configmaps "" not found`. For the trust bundle,
    HyperShift sets the HostedCluster's condition `ValidConfiguration` to False. The cluster or the pool makes no progress until you set the
    name or remove the reference.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: validateUserCAConfigMaps
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                additionalTrustBundle: {name: ""}
    fixed:
      note: Name the ConfigMap with the key `trustBundle`. If the cluster needs no bundle, remove the override and add nothing.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          trustBundle: company-ca
