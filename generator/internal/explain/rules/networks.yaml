invalid-cidr:
  why: >-
    A network is written as its first address and a prefix length, such as `10.132.0.0/14`. This rule finds text that is not such a CIDR. It
    also finds a CIDR with host bits set, which means that the address is not the first of its network. It checks the cluster's and the
    hub's networks, OVN's own subnets and the ranges that may reach the API server.
  consequence: >-
    The hub rejects most malformed networks. It admits one with host bits set, which covers other addresses than it appears to:
    `10.133.0.0/14` starts at 10.132.0.0. The pod and service networks cannot be changed once the cluster exists.
  sources:
    - {repo: openshift/hypershift, path: api/util/ipnet/ipnet.go, at: ParseCIDR}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {clusterCidr: 10.133.0.0/14}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {clusterCidr: 10.132.0.0/14}

network-overlap:
  why: >-
    A cluster has a pod network, a service network and perhaps a machine network. An address that lies in two of them cannot be routed,
    so HyperShift requires that they are separate. A network that you do not set has a built-in range, which counts too. The rule also
    checks the hub's own networks in fleet.yaml against each other.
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
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {serviceCidr: 172.29.0.0/16}

reserved-network:
  why: >-
    Some addresses are in use inside every cluster. Each node runs a proxy for the API server at 172.20.0.1, or at fd00::1 with IPv6.
    OVN-Kubernetes, the network plugin, keeps internal subnets such as 100.64.0.0/16 and 100.88.0.0/16, and on KubeVirt also 100.65.0.0/16
    or 100.66.0.0/16. A cluster's networks must avoid these, as well as the loopback and multicast ranges.
  consequence: >-
    If a network covers the proxy's address, HyperShift sets the condition `ValidConfiguration` to False and does not install the cluster.
    An overlap with one of OVN's subnets is rejected by HyperShift or by the cluster's network operator, so the pod network never starts.
    The networks are immutable, so the cluster has to be created again.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: checkAdvertiseAddressOverlapping
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: validateSliceNetworkCIDRs
    - {repo: openshift/cluster-network-operator, path: pkg/network/ovn_kubernetes.go, at: validateOVNKubernetesSubnets}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {serviceCidr: 172.20.0.0/16}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {serviceCidr: 172.21.0.0/16}

ip-families:
  why: >-
    A cluster uses IPv4, IPv6 or both, which is called dual stack. The first pod, service and machine network and the API server's advertise
    address must all be of one family. For dual stack, the pod and the service networks each need one range of each family. Two service
    networks of one family are not allowed.
  consequence: >-
    If the first entries differ in family, HyperShift sets the condition `ValidConfiguration` to False and does not install the cluster. In
    the other cases, the cluster's network operator rejects the configuration, and the pod network never starts. The networks are immutable,
    so the cluster has to be created again.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: validateNetworkStackAddresses
    - {repo: openshift/cluster-network-operator, path: pkg/network/cluster_config.go, at: ValidateClusterConfig}
  example:
    fails:
      note: The pod network is dual stack, but the built-in service network is IPv4 only.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network:
            clusterCidr: [10.132.0.0/14, "fd01::/48"]
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network:
            clusterCidr: [10.132.0.0/14, "fd01::/48"]
            serviceCidr: [172.31.0.0/16, "fd02::/112"]

network-too-small:
  why: >-
    Each node takes a whole subnet of the pod network, by default a /23, so a /22 holds only two nodes. This rule finds a pod network that
    cannot hold the pools at their smallest size, and a `hostPrefix` above 30, which the network operator rejects. With IPv6, OVN-Kubernetes
    supports only a `hostPrefix` of 64. The rule checks the room in the nodes' own network where the fleet creates it, as on OpenStack. It
    also finds a service network so small that it lacks the tenth address, which the cluster's DNS takes.
  consequence: >-
    The hub admits the cluster. The nodes that get no subnet or no address never become ready, and without its address the cluster's DNS
    cannot start. The networks are immutable, so a cluster that needs the room has to be created again.
  sources:
    - {repo: ovn-kubernetes/ovn-kubernetes, path: go-controller/pkg/clustermanager/node/subnet_allocator.go, at: ErrSubnetAllocatorFull}
    - {repo: openshift/cluster-network-operator, path: pkg/network/cluster_config.go, at: ValidateClusterConfig}
    - {repo: ovn-kubernetes/ovn-kubernetes, path: go-controller/pkg/config/utils.go, at: IPv6 only supports}
    - {repo: openshift/cluster-dns-operator, path: pkg/operator/controller/controller.go, at: getClusterIPFromNetworkConfig}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          workerReplicas: 3
          network: {clusterCidr: 10.132.0.0/22}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          workerReplicas: 3
          network: {clusterCidr: 10.132.0.0/16}

hub-network-clash:
  why: >-
    KubeVirt workers that have no other network take their addresses from the hub's pod network, and use the hub's DNS Service. The hosted
    cluster's own pod and service networks must therefore differ from the hub's. The rule runs when fleet.yaml states the hub's ranges in
    `hub.network`.
  consequence: >-
    The hub admits the cluster and starts its virtual machines. The nodes then cannot tell the hub's addresses from their own cluster's,
    which breaks DNS and the installation. For the pod network, the NodePool may report the condition `ClusterNetworkCIDRConflict`. The
    networks are immutable, so the cluster has to be created again.
  sources:
    - {repo: openshift/hypershift, path: docs/content/how-to/kubevirt/configuring-network.md, at: Avoiding Network CIDR Collisions}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/conditions.go, at: setCIDRConflictCondition}
  example:
    given:
      fleet.yaml: |
        hub:
          network: {clusterCidr: 10.128.0.0/14, serviceCidr: 172.30.0.0/16}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {clusterCidr: 10.128.0.0/14}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {clusterCidr: 10.132.0.0/14}

hub-network-reused:
  why: >-
    Red Hat's manual asks that a hosted cluster's pod and service networks do not overlap the hub's. This is only a warning when the workers
    are outside the hub's pod network, as on a VLAN, on bare metal or on OpenStack. Such workers have no address in the hub's ranges.
  consequence: >-
    HyperShift does not check for this overlap, and the cluster may work. It is outside what Red Hat documents, though, and the ranges
    cannot be changed later. A KubeVirt pool that you later add on the hub's pod network would clash with them.
  sources:
    - {repo: openshift/openshift-docs, path: modules/hcp-cidr-ranges.adoc, at: CIDR ranges for}
    - {repo: openshift/hypershift, path: docs/content/how-to/kubevirt/configuring-network.md, at: Avoiding Network CIDR Collisions}
  example:
    given:
      fleet.yaml: |
        hub:
          network: {clusterCidr: 10.128.0.0/14, serviceCidr: 172.30.0.0/16}
          vlanBridge: br-vlans
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {vlanId: 30, serviceCidr: 172.30.0.0/16}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {vlanId: 30, serviceCidr: 172.31.0.0/16}

shadowed-address:
  why: >-
    A cluster treats every address in its pod and service networks as its own, and does not send traffic for them to the outside. Those
    networks must therefore not cover anything that the cluster has to reach or be reached at. This rule checks the addresses that the fleet
    knows: the hub's nodes and load balancer pools, the API server, the ingress addresses, the proxy, name servers and bare-metal hosts.
  consequence: >-
    The covered address cannot be reached from inside the cluster. Depending on what it is, nodes cannot join or pull images, or the console
    stays down. HyperShift itself catches only an API server's NodePort address in the service network, for which it sets
    `ValidConfiguration` to False. The networks are immutable.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: validateNodePortVsServiceNetwork
  example:
    fails:
      note: The built-in pod network is 10.132.0.0/14, which covers the proxy's address.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          proxy: {https: "http://10.132.0.5:3128"}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          proxy: {https: "http://10.132.0.5:3128"}
          network: {clusterCidr: 10.136.0.0/14}

network-tight:
  why: >-
    A network needs room for more nodes than run on the first day. Pools may scale up to their maximum, and replacing nodes creates each new
    node before it removes an old one. This rule warns of a pod or machine network that cannot hold that peak. It also warns of a network
    that looks too small already, where hcpfleet cannot be sure because DHCP or another network plugin hands out the addresses.
  consequence: >-
    The cluster installs, and runs out of room later. A node that gets no subnet or no address never becomes ready, so an upgrade or a
    scale-up stalls. The networks cannot be enlarged once the cluster exists.
  sources:
    - {repo: ovn-kubernetes/ovn-kubernetes, path: go-controller/pkg/clustermanager/node/subnet_allocator.go, at: ErrSubnetAllocatorFull}
  example:
    fails:
      note: A /21 has subnets for four nodes, and an upgrade needs a fifth.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          workerReplicas: 4
          network: {clusterCidr: 10.132.0.0/21}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          workerReplicas: 4
          network: {clusterCidr: 10.132.0.0/16}

network-type:
  why: >-
    The network type chooses the cluster's network plugin. HyperShift accepts `OVNKubernetes`, or `Calico` or `Other` for a plugin that you
    install, but not `OpenShiftSDN` for a new cluster. Some settings depend on the type: `ovnKubernetesConfig` needs `OVNKubernetes`, while
    `disableMultiNetwork` and `allocateNodeCIDRs` need `Other`.
  consequence: >-
    The hub rejects a HostedCluster with an unknown type, or with a setting that does not go with its type. It admits `OpenShiftSDN`, but
    HyperShift then declares the release invalid for that type and does not install the cluster.
  sources:
    - {repo: openshift/hypershift, path: support/supportedversion/version.go, at: IsValidReleaseVersion}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: ovnKubernetesConfig is forbidden}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                networking: {networkType: OpenShiftSDN}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                networking: {networkType: OVNKubernetes}

own-cni:
  why: >-
    With the network type `Other` or `Calico`, OpenShift installs no network plugin (CNI), and leaves that to you. hcpfleet stays silent if
    the cluster has a ManifestWork in `extraManifests` or a Service in `guest.manifests`, which may be part of such an installation. If you
    install the plugin in another way, accept this rule.
  consequence: >-
    The control plane starts and the nodes join, but they stay NotReady. No ordinary pod runs, and the installation does not complete, until
    somebody installs a plugin.
  sources:
    - {repo: openshift/hypershift, path: docs/content/how-to/sdn/other-sdn-providers.md, at: NotReady}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                networking: {networkType: Other}
    fixed:
      note: The cluster needs no plugin of its own, so it uses the one that comes with OpenShift.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                networking: {networkType: OVNKubernetes}
