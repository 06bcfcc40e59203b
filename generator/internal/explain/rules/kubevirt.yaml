disk-too-small:
  why: >-
    A KubeVirt worker's root volume holds the operating system and every container image that the node pulls. HyperShift's command line does
    not create a pool with less than 16Gi, but the CRD has no such limit. Check the unit too: `16G` is less than `16Gi`.
  consequence: >-
    The hub admits the NodePool. If the operating system's image does not fit, the virtual machines never boot, and otherwise the nodes have
    little room for images. You can raise the size later, which applies to the nodes that are created after that.
  sources:
    - {repo: openshift/hypershift, path: cmd/nodepool/kubevirt/create.go, at: RootVolumeSize}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          compute: {diskSize: 10Gi}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          compute: {diskSize: 32Gi}

memory-too-small:
  why: >-
    An OpenShift node cannot boot with less than 1Gi of memory. Such a size nearly always has a wrong unit, such as `Mi` for `Gi`, or has no
    unit and so counts bytes. HyperShift passes the size to the virtual machines without checking it.
  consequence: >-
    The hub admits the NodePool, but its virtual machines do not boot and no node joins the cluster. In a running pool, the replacement of
    the nodes makes no progress until you correct the size.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/kubevirt/kubevirt.go, at: virtualMachineTemplateBase}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          compute: {memory: 16Mi}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          compute: {memory: 16Gi}

low-memory:
  why: >-
    Every worker runs OpenShift's own pods, such as those for networking and monitoring, before any of yours. The default of HyperShift's
    API for a KubeVirt worker is 8Gi, and the rule warns of less. HyperShift does not enforce that size and its own examples use 6Gi, so
    accept the rule for a small test cluster.
  consequence: >-
    The nodes may well join, but they have little memory left for workloads. Pods then stay Pending, or are evicted when a node runs short.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/kubevirt.go, at: KubevirtCompute}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          compute: {memory: 4Gi}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          compute: {memory: 8Gi}

no-live-migration:
  why: >-
    When a hub node is drained, as in every upgrade of the hub, KubeVirt can move its virtual machines to other nodes while they keep
    running. That live migration needs a root volume with the access mode `ReadWriteMany`, and does not work for a machine with a host
    device such as a GPU. The rule finds a pool with a host device, or whose access modes or storage class lack `ReadWriteMany`. Accept the
    rule if the pool's workloads can bear restarts.
  consequence: >-
    The cluster works, and the NodePool's condition `KubeVirtNodesLiveMigratable` is False. Whenever a hub node is drained, the workers on
    it are drained too, and their virtual machines are stopped and started again.
  sources:
    - {repo: kubevirt/kubevirt, path: pkg/virt-handler/vm.go, at: calculateLiveMigrationCondition}
    - {repo: kubernetes-sigs/cluster-api-provider-kubevirt, path: pkg/kubevirt/machine.go, at: DrainNodeIfNeeded}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/kubevirt.go, at: setAllMachinesLMCondition}
  example:
    given:
      fleet.yaml: |
        hub:
          storageClasses:
            ceph-rbd: {default: true, rwx: true}
            local-nvme: {}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          compute: {storageClass: local-nvme}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          compute: {storageClass: ceph-rbd}

invalid-attachment:
  why: >-
    An attachment is a NetworkAttachmentDefinition, which connects virtual machines to a network such as a VLAN. The machines run in the
    control plane's namespace, `<namespace>-<cluster>`, and can use only the attachments of that namespace and of four shared ones, such as
    `openshift-cnv`. The rule finds an attachment elsewhere, a name that is invalid, repeated or longer than 55 characters, and a pool with
    no network at all. A name cannot have a dot either, since HyperShift names an interface after it and KubeVirt allows no dot there. If
    the fleet declares the attachment, the rule also finds a configuration that is not JSON, and a bridge with IPAM or with an invalid VLAN
    or name.
  consequence: >-
    In most cases the hub admits the NodePool, but its virtual machines cannot be created or do not start, so no node joins. For a pool with
    no network, HyperShift sets the NodePool's condition `ValidMachineConfig` to False. You can correct the attachment later.
  sources:
    - {repo: openshift/cluster-network-operator, path: bindata/network/multus/multus.yaml, at: globalNamespaces}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/kubevirt/kubevirt.go, at: PlatformValidation}
    - {repo: kubevirt/kubevirt, path: pkg/network/admitter/netiface.go, at: validateInterfaceNameFormat}
    - {repo: openshift/openshift-docs, path: modules/virt-creating-linux-bridge-nad-cli.adoc, at: IP address management}
  example:
    fails:
      note: The HostedCluster is in `clusters`, but its virtual machines run in `clusters-shop`.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {vlan: clusters/vlan-210}
    fixed:
      note: Create the attachment in the namespace of the virtual machines.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {vlan: clusters-shop/vlan-210}

shared-attachment:
  why: >-
    An attachment is a NetworkAttachmentDefinition, which connects virtual machines to a network such as a VLAN. OpenShift lets pods of
    every namespace use the attachments in `default`, `openshift-cnv`, `openshift-multus` and `openshift-sriov-network-operator`. A
    `network.vlan` without a namespace means one in `openshift-cnv`. With `network.vlanId`, hcpfleet creates the attachment in the control
    plane's namespace, where no other namespace can use it.
  consequence: >-
    The cluster works, but anybody who can create a pod or a virtual machine on the hub can connect it to the workers' network. Changing to
    another attachment later replaces the pool's nodes.
  sources:
    - {repo: openshift/cluster-network-operator, path: bindata/network/multus/multus.yaml, at: globalNamespaces}
  example:
    given:
      fleet.yaml: |
        hub: {vlanBridge: br-vlans}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {vlan: vlan-210}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {vlanId: 210}

vlan-number:
  why: >-
    `network.vlan` is the name of a NetworkAttachmentDefinition that exists on the hub already. `network.vlanId` is the number of a VLAN,
    for which hcpfleet creates one. A number under `vlan` nearly always means that the two keys were mixed up.
  consequence: >-
    hcpfleet generates no NetworkAttachmentDefinition, and the NodePool refers to one that is named after the number, such as
    `openshift-cnv/210`. Unless the hub has one of that name, the virtual machines do not start.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/kubevirt.go, at: type KubevirtNetwork struct}
  example:
    given:
      fleet.yaml: |
        hub: {vlanBridge: br-vlans}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {vlan: 210}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {vlanId: 210}

untagged-vlan:
  why: >-
    `setup.nmstate` creates a Linux bridge on the hub's nodes, which carries the tenants' VLANs to the switch. The NMState operator makes
    the bridge's port a trunk for the VLANs 2 to 4094. VLAN 1 is not among them, so the rule finds a cluster with `vlanId: 1` on that
    bridge.
  consequence: >-
    The virtual machines start, but their traffic leaves the hub's node without a VLAN tag, or does not leave it. The workers then land on
    the switch port's untagged network, or get no address and never join.
  sources:
    - {repo: nmstate/kubernetes-nmstate, path: pkg/bridge/bridge.go, at: minVlanID}
  example:
    given:
      fleet.yaml: |
        setup:
          nmstate: {bridge: br-vlans, port: bond1}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {vlanId: 1}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {vlanId: 210}

kubevirt-ipv6:
  why: >-
    IPv6 on KubeVirt has two known faults. OpenShift switches off IPv6 autoconfiguration (SLAAC) on KubeVirt workers, so workers that are
    only on a VLAN need a DHCPv6 server there. And up to HyperShift 4.22, the hosted cluster's OVN-Kubernetes keeps the default IPv6 join
    subnet, `fd98::/64`, which a hub with IPv6 uses too. The rule finds a cluster with an IPv6 pod network in either situation.
  consequence: >-
    Workers on a VLAN without DHCPv6 get no IPv6 address. Where the hub and the hosted cluster have the same join subnet, IPv6 traffic
    between them can be routed wrongly. A cluster's networks cannot be changed afterwards, so you cannot take IPv6 out again.
  sources:
    - {repo: openshift/machine-config-operator, path: templates/common/kubevirt/files/001-nmstate-disable-ipv6-autoconf.yaml, at: autoconf}
    - repo: openshift/hypershift
      path: control-plane-operator/hostedclusterconfigoperator/controllers/resources/network/reconcile.go
      at: kubevirtDefaultV6InternalJoinSubnet
  example:
    given:
      fleet.yaml: |
        hub: {vlanBridge: br-vlans}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network:
            vlanId: 210
            clusterCidr: [10.132.0.0/14, "fd01::/48"]
            serviceCidr: [172.31.0.0/16, "fd02::/112"]
    fixed:
      note: Use IPv4 alone on a VLAN that has no DHCPv6. If the VLAN has it, keep both families and accept the rule.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network:
            vlanId: 210
            clusterCidr: 10.132.0.0/14
            serviceCidr: 172.31.0.0/16

external-infra-secret:
  why: >-
    KubeVirt workers can run on another cluster than the hub, which HyperShift calls external infrastructure. HyperShift reaches that
    cluster with a kubeconfig from a Secret. It always reads the Secret's key `kubeconfig`, whatever key the HostedCluster names. The rule
    finds credentials that name no Secret, or another key.
  consequence: >-
    If the Secret is not named or lacks the key `kubeconfig`, HyperShift cannot connect to the other cluster and creates no virtual
    machines. The reference cannot be changed once the cluster exists, but you can add the key `kubeconfig` to a Secret that is named.
  sources:
    - {repo: openshift/hypershift, path: kubevirtexternalinfra/externalinfra.go, at: GetKubeConfig}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/kubevirt.go, at: KubevirtPlatformCredentials}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                platform:
                  kubevirt:
                    credentials:
                      infraNamespace: shop-vms
                      infraKubeConfigSecret: {name: shop-infra, key: config}
    fixed:
      note: These two keys write the same reference with the key `kubeconfig`. Store the kubeconfig under that key.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          secrets: {infraKubeconfig: shop-infra}
          kubevirt: {infraNamespace: shop-vms}

udn-unsupported:
  why: >-
    `network.udn` gives the control plane's namespace a primary user-defined network (UDN), which replaces the hub's pod network for the
    control plane's pods and the virtual machines. HyperShift has no code for such a network. A proof of concept upstream had to change how
    etcd, Ignition, DNS and OAuth are reached, and was closed without being merged. Accept the rule only after you have tried such a cluster
    on your own hub.
  consequence: >-
    The hub admits every object, but the control plane may not start, or the workers may not join. The network cannot be taken away from a
    namespace, so such a cluster has to be deleted and created again.
  example:
    given:
      fleet.yaml: |
        hub: {vlanBridge: br-vlans}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {udn: {subnet: 10.200.0.0/16}}
    fixed:
      note: A VLAN also keeps the workers apart from other tenants.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {vlanId: 210}

udn-subnet:
  why: >-
    With `network.udn`, the control plane's pods and the virtual machines take their addresses from a user-defined network. Its subnet must
    not overlap the hub's networks, the hosted cluster's pod and service networks, or the ranges that OVN-Kubernetes and the nodes' API
    proxy keep for themselves. The network can have one subnet, or one of each IP family.
  consequence: >-
    The hub rejects a UserDefinedNetwork with two subnets of one family. If the subnet overlaps a range of the hub's OVN-Kubernetes, the
    network is not created and the control plane's pods do not start. With any other overlap, the workers cannot reach the addresses that
    both ranges hold. The subnet cannot be changed afterwards.
  sources:
    - {repo: ovn-kubernetes/ovn-kubernetes, path: go-controller/pkg/util/multi_network.go, at: SubnetOverlapCheck}
    - {repo: ovn-kubernetes/ovn-kubernetes, path: go-controller/pkg/crd/userdefinednetwork/v1/shared.go, at: DualStackCIDRs}
  example:
    fails:
      note: The cluster's built-in pod network is 10.132.0.0/14, which covers this subnet.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {udn: {subnet: 10.133.0.0/16}}
      also: [udn-unsupported]
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {udn: {subnet: 10.200.0.0/16}}
      also: [udn-unsupported]

invalid-vm-patch:
  why: >-
    The annotation `hypershift.openshift.io/kubevirt-vm-jsonpatch`, on a HostedCluster or a NodePool, holds a JSON patch that HyperShift
    applies to the template of the virtual machines. To the hub it is only text. The rule finds a patch that is not a JSON list of valid
    operations. It also finds an operation, such as `replace` or `remove`, that needs a field which HyperShift does not write into the
    template.
  consequence: >-
    The hub admits the object. HyperShift cannot build the template, and sets the NodePool's condition `ValidMachineTemplate` to False. A
    new pool gets no nodes, and a running pool is not updated, until you correct the patch. A patch on the HostedCluster stops all of its
    pools.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/kubevirt/kubevirt.go, at: applyJsonPatches}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/kubevirt.go, at: kubevirtMachineTemplate}
  example:
    fails:
      note: HyperShift writes only `cores` under `cpu`, so there is no `sockets` to replace.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          annotations:
            hypershift.openshift.io/kubevirt-vm-jsonpatch: |
              [{"op": "replace", "path": "/spec/template/spec/domain/cpu/sockets", "value": 2}]
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          annotations:
            hypershift.openshift.io/kubevirt-vm-jsonpatch: |
              [{"op": "add", "path": "/spec/template/spec/domain/cpu/sockets", "value": 2}]

bare-attachment:
  why: >-
    An attachment is a NetworkAttachmentDefinition, which connects virtual machines to a network such as a VLAN. If a pool names one without
    a namespace, it is looked for in the namespace of the virtual machines, which on the hub is `<namespace>-<cluster>`. HyperShift creates
    that namespace without any attachment. The rule warns of such a name unless the fleet's extra manifests put the attachment there.
  consequence: >-
    If the attachment is not in that namespace, the virtual machines do not start until somebody creates it. If it is there, the pool works.
    In that case accept the rule for a running pool, because writing out the namespace replaces its nodes.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/kubevirt/kubevirt.go, at: virtualMachineNetworks}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/kubevirt.go, at: type KubevirtNetwork struct}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            workers:
              replicas: 2
              overrides:
                spec:
                  platform:
                    kubevirt: {additionalNetworks: [{name: storage}]}
    fixed:
      note: Declare the attachment, so that it is created with the cluster.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            workers:
              replicas: 2
              overrides:
                spec:
                  platform:
                    kubevirt: {additionalNetworks: [{name: storage}]}
          extraManifests:
            - apiVersion: k8s.cni.cncf.io/v1
              kind: NetworkAttachmentDefinition
              metadata: {name: storage, namespace: clusters-shop}
              spec:
                config: '{"cniVersion": "0.3.1", "name": "storage", "type": "bridge", "bridge": "br-vlans", "vlan": 30}'

storage-mapping:
  why: >-
    A mapping offers one of the hub's storage classes or snapshot classes inside a KubeVirt cluster, under a name that you choose.
    HyperShift reads mappings only if the storage driver is `Manual`, so the rule finds mappings beside any other driver. It also finds two
    mappings with the same name inside the hosted cluster, where only one class can have that name.
  consequence: >-
    The hub admits the HostedCluster, but the hosted cluster lacks classes that you mapped: all of them with another driver, or one of the
    two that share a name. Neither the driver nor the mappings can be changed once the cluster exists.
  sources:
    - repo: openshift/hypershift
      path: control-plane-operator/controllers/hostedcontrolplane/csi/kubevirt/kubevirt.go
      at: reconcileTenantStorageClasses
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/kubevirt.go, at: KubevirtStorageDriverSpec}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          kubevirt:
            storageClassMapping:
              - {infraStorageClassName: ceph-rbd, guestStorageClassName: block}
              - {infraStorageClassName: local-nvme, guestStorageClassName: block}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          kubevirt:
            storageClassMapping:
              - {infraStorageClassName: ceph-rbd, guestStorageClassName: block}
              - {infraStorageClassName: local-nvme, guestStorageClassName: fast}

no-guest-storage:
  why: >-
    With the storage driver `Manual`, a KubeVirt cluster gets only the storage classes that `kubevirt.storageClassMapping` lists. The rule
    finds that driver without any storage class. It also finds a mapped snapshot class whose `group` has no storage class, because a
    snapshot class serves only the storage classes of its own group.
  consequence: >-
    The cluster is installed with no storage class, so its PersistentVolumeClaims stay Pending unless you install other storage in it. A
    snapshot class without a storage class in its group exists, but has no volume that it can snapshot. The mappings cannot be changed once
    the cluster exists.
  sources:
    - repo: openshift/hypershift
      path: control-plane-operator/controllers/hostedcontrolplane/csi/kubevirt/kubevirt.go
      at: reconcileTenantStorageClasses
    - repo: openshift/hypershift
      path: control-plane-operator/controllers/hostedcontrolplane/v2/csi/kubevirt/config.go
      at: StorageSnapshotMapping
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          kubevirt:
            storageDriver: Manual
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          kubevirt:
            storageDriver: Manual
            storageClassMapping:
              - {infraStorageClassName: ceph-rbd, guestStorageClassName: block}
