network-overlap:
  why: >-
    A cluster has a pod network, a service network and perhaps a machine network. An address that lies in two of them cannot be routed,
    so HyperShift requires that they are separate. A network that you do not set has a built-in range, which counts too.
  consequence: >-
    The hub admits the HostedCluster. HyperShift then sets its condition `ValidConfiguration` to False and never installs it. The pod and
    service networks cannot be changed afterwards, so the cluster has to be deleted and created again.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go, at: validateSliceNetworkCIDRs}
  example:
    fails:
      note: The built-in pod network is 10.132.0.0/14, which covers this range.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {serviceCidr: 10.133.0.0/16}
    mended:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {serviceCidr: 172.29.0.0/16}
