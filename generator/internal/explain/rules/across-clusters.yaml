two-owners:
  why: >-
    Each cluster has its own Argo CD Application, the hub's set-up has another, and an object can belong to only one of them. The rule finds
    an object with the same kind, namespace and name that is generated twice. Typical causes are an extra manifest under `defaults`, which
    every cluster then generates, two pools with one name, and an extra manifest that repeats a generated object.
  consequence: >-
    hcpfleet's Applications have the sync option `FailOnSharedResource`, so the second Application to claim the object fails to sync, and
    none of its other changes are applied. If one Application has the object twice, only one of the two copies takes effect.
  sources:
    - {repo: argoproj/argo-cd, path: controller/sync.go, at: FailOnSharedResource}
  example:
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
      clusters/blog.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        fleet.yaml: |
          defaults:
            extraManifests:
              - apiVersion: v1
                kind: ConfigMap
                metadata: {name: support-contact, namespace: clusters}
                data: {team: platform}
    fixed:
      note: Under `setup`, the object belongs to the hub's Application, and both clusters can use it.
      files:
        fleet.yaml: |
          setup:
            extraManifests:
              - apiVersion: v1
                kind: ConfigMap
                metadata: {name: support-contact, namespace: clusters}
                data: {team: platform}

namespace-clash:
  why: >-
    HyperShift runs each control plane in a namespace called `<namespace>-<cluster>`, and deletes that namespace together with the cluster.
    Nothing else may therefore live in it. The rule finds two clusters for which that name comes out the same. It also finds a control
    plane's namespace that is an inventory, or is another cluster's name or `namespace`.
  consequence: >-
    The hub admits the objects. Two control planes in one namespace overwrite each other's objects, so neither works. Deleting the cluster
    also deletes whatever else is in the namespace, such as the other cluster or the inventory's hosts. A cluster cannot be renamed or
    moved, so one of the two has to be created again.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/manifests/manifests.go, at: HostedControlPlaneNamespace}
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: Block until the namespace is deleted
  example:
    given:
      clusters/eu-shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      note: Both control planes would run in `clusters-eu-shop`, because the default namespace is `clusters`.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          namespace: clusters-eu
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          namespace: retail

duplicate-id:
  why: >-
    A cluster's `infraID` marks the resources that belong to it, such as its virtual machines or its OpenStack resources. Its `clusterID`
    identifies it in metrics and telemetry. Both must be unique, and the hub does not compare them between clusters. By default the
    `infraID` is the cluster's name and HyperShift generates the `clusterID`, so a duplicate usually comes from a copied file.
  consequence: >-
    The hub admits both clusters. With one `infraID`, the resources of both carry the same label or tag, so what selects one cluster's
    resources can also match the other's. With one `clusterID`, their metrics cannot be told apart. Neither ID can be changed once the
    cluster exists.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: infraID is a globally unique identifier}
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/internal/platform/openstack/openstack.go
      at: openshiftClusterID
  example:
    given:
      clusters/blog.yaml: |
        ocpVersion: 4.20.22
        infraID: blog-x7k2p
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          infraID: blog-x7k2p
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          infraID: shop-m4q9z

duplicate-endpoint:
  why: >-
    A host name, a fixed node port, an apps domain or a floating IP leads to one place only. The rule finds a host name or a node port that
    two services use, and a name or an apps domain that is the hub's own. It finds a shared apps domain or floating IP where the clash is
    certain, as behind the hub's router or in one OpenStack cloud. Where the clash is not certain, `shared-endpoint` warns instead.
  consequence: >-
    The hub gives a node port or a Route's host name to the first that asks, and rejects the second. A shared DNS name sends the users and
    nodes of one cluster to the other. If two services of one cluster share a host name, HyperShift sets `ValidConfiguration` to False. A
    cluster's services and domain cannot be changed afterwards, so it has to be created again.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: validatePublishingStrategyMapping
    - {repo: openshift/router, path: pkg/router/controller/unique_host.go, at: HostAlreadyClaimed}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/openstack.go, at: IngressFloatingIP}
  example:
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
      clusters/blog.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        fleet.yaml: |
          defaults:
            api: {hostname: api.example.com}
    fixed:
      note: In fleet.yaml, `${cluster}` stands for each cluster's name.
      files:
        fleet.yaml: |
          defaults:
            api: {hostname: "api.${cluster}.example.com"}

shared-vlan:
  why: >-
    A VLAN keeps one tenant's KubeVirt workers apart from the others only if no other cluster is on it. The rule finds two clusters with the
    same VLAN number, or with the same NetworkAttachmentDefinition in a shared namespace. Accept the rule if the clusters share a network on
    purpose.
  consequence: >-
    Both clusters work. Their workers are on one layer 2 network, so each tenant can reach the other's nodes without passing a router or a
    firewall, and both draw on the same DHCP addresses. Moving a cluster to another VLAN later replaces its nodes.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/kubevirt/kubevirt.go, at: virtualMachineInterfaces}
  example:
    given:
      fleet.yaml: |
        hub: {vlanBridge: br-vlans}
      clusters/blog.yaml: |
        ocpVersion: 4.20.22
        network: {vlanId: 210}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {vlanId: 210}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {vlanId: 211}

overlapping-selector:
  why: >-
    An Agent pool takes any free host of its inventory that matches its selector, and a pool without a selector matches every host. The rule
    finds a cluster whose selector matches all the hosts that another cluster's selector does. Selectors with `matchExpressions` are not
    compared. Accept the rule if any host will do for any cluster.
  consequence: >-
    The pool that asks first gets the host, and overwrites its disk. A server that was meant for one tenant can so become a node of another,
    and the first tenant's pool may stay below its size.
  sources:
    - {repo: openshift/cluster-api-provider-agent, path: controllers/agentmachine_controller.go, at: findAgent}
  example:
    given:
      fleet.yaml: |
        defaults:
          platform: agent
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: "${cluster}-etcd-key"}
      clusters/blog.yaml: |
        ingress: {addresses: 192.168.20.11}
        agent: {inventory: rack-a, selector: {tenant: blog}}
    fails:
      note: The cluster `shop` has no selector, so it can take the hosts that are labelled for `blog`.
      files:
        clusters/shop.yaml: |
          ingress: {addresses: 192.168.20.10}
          agent: {inventory: rack-a}
    fixed:
      files:
        clusters/shop.yaml: |
          ingress: {addresses: 192.168.20.10}
          agent: {inventory: rack-a, selector: {tenant: shop}}

address-overlap:
  why: >-
    A load balancer address can be in only one of MetalLB's pools. The rule compares the hub's pools, each `api.loadBalancerIP`, which gets
    a pool of its own, and the pools in extra manifests. It also finds `ingress.addresses` that overlap one of those pools or each other,
    and two clusters on one VLAN whose routers have the same address.
  consequence: >-
    Within one cluster or within the hub, MetalLB's webhook rejects the second of two overlapping pools. On the hub, that fails Argo CD's
    sync. The MetalLB of a hosted cluster does not know the pools outside that cluster, so there two Services can get one address, and
    traffic reaches the wrong one.
  sources:
    - {repo: metallb/metallb, path: internal/config/config.go, at: poolsFor}
    - {repo: metallb/metallb, path: internal/k8s/webhooks/webhookv1beta1/ipaddresspool_webhook.go, at: validateIPAddressPoolCreate}
  example:
    given:
      fleet.yaml: |
        setup:
          metallb: {addresses: 192.168.0.170-192.168.0.179}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {loadBalancerIP: 192.168.0.175}
    fixed:
      note: A fixed address must lie outside the shared pool.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {loadBalancerIP: 192.168.0.180}

address-shortage:
  why: >-
    Each cluster's API server takes one address from the hub's load balancer by default, and other services of the control plane can take
    more. If `hub.loadBalancerAddresses` in fleet.yaml lists the addresses that the hub hands out, the rule checks that there are enough for
    all clusters. An API server with its own `api.loadBalancerIP` does not count. Nor do Services that the fleet does not describe, so leave
    some addresses to spare.
  consequence: >-
    The Services that come last get no address. Their clusters wait with the condition `InfrastructureReady` set to False, and are not
    installed until you add addresses to the pool.
  sources:
    - {repo: metallb/metallb, path: internal/allocator/allocator.go, at: no available IPs}
    - {repo: openshift/hypershift, path: control-plane-operator/controllers/hostedcontrolplane/kas/service.go, at: ReconcileServiceStatus}
  example:
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
      clusters/blog.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        fleet.yaml: |
          hub: {loadBalancerAddresses: 192.168.0.170}
    fixed:
      note: Widen the pool on the hub, and then record its addresses.
      files:
        fleet.yaml: |
          hub: {loadBalancerAddresses: 192.168.0.170-192.168.0.179}

capacity-shortage:
  why: >-
    Control planes and KubeVirt workers all run on the hub's nodes. If `hub.capacity` in fleet.yaml says what the hub can give them, the
    rule compares it with an estimate. Each control plane counts as 5.5 cores and 19Gi of memory, and each KubeVirt pool on the hub counts
    at its largest size. The estimate allows neither for load on the control planes nor for overcommitted CPUs.
  consequence: >-
    The hub admits every object. Once its nodes are full, further control plane pods and virtual machines stay Pending, so new clusters are
    not installed and pools do not grow.
  sources:
    - {repo: openshift/openshift-docs, path: modules/hcp-resource-limit.adoc, at: Request-based resource limit}
  example:
    given:
      fleet.yaml: |
        hub:
          capacity: {cores: 64, memory: 128Gi}
    fails:
      note: Four workers and the control plane need 147Gi.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          workerReplicas: 4
          compute: {cores: 8, memory: 32Gi}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          workerReplicas: 3
          compute: {cores: 8, memory: 32Gi}

shared-endpoint:
  why: >-
    Two clusters normally cannot have the same apps domain or the same floating IP. A shared apps domain does work behind a load balancer of
    your own that sends each name to the right cluster. A shared floating IP works if the clusters are in separate OpenStack clouds.
    hcpfleet cannot see either from Git, so it warns, and you can accept the rule in those cases.
  consequence: >-
    The wildcard DNS record of an apps domain leads to one router, so the other cluster's Routes cannot be reached. In one cloud, the first
    cluster claims the floating IP, and the second cluster's router gets no load balancer.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/openstack.go, at: IngressFloatingIP}
  example:
    given:
      fleet.yaml: |
        defaults:
          platform: openstack
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: "${cluster}-etcd-key"}
      clusters/blog.yaml: |
        openstack: {flavor: m1.xlarge, ingressFloatingIp: 203.0.113.40}
    fails:
      files:
        clusters/shop.yaml: |
          openstack: {flavor: m1.xlarge, ingressFloatingIp: 203.0.113.40}
    fixed:
      files:
        clusters/shop.yaml: |
          openstack: {flavor: m1.xlarge, ingressFloatingIp: 203.0.113.41}

shared-addresses:
  why: >-
    `ingress.addresses` is a pool for the MetalLB inside one hosted cluster, which does not know the pools of other clusters. The rule finds
    two clusters whose pools overlap. That is harmless only if their workers are on separate networks, in which case you can accept the
    rule.
  consequence: >-
    Both pools are accepted, since each MetalLB checks only its own. When both clusters give the same address to a Service on one network,
    two nodes answer for it, and traffic goes to either cluster.
  sources:
    - {repo: metallb/metallb, path: internal/config/config.go, at: poolsFor}
  example:
    given:
      fleet.yaml: |
        defaults:
          platform: agent
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: "${cluster}-etcd-key"}
          agent: {inventory: rack-a, selector: {tenant: "${cluster}"}}
      clusters/blog.yaml: |
        ingress: {addresses: 192.168.20.10-192.168.20.19}
    fails:
      files:
        clusters/shop.yaml: |
          ingress: {addresses: 192.168.20.19-192.168.20.29}
    fixed:
      files:
        clusters/shop.yaml: |
          ingress: {addresses: 192.168.20.20-192.168.20.29}

range-value-taken:
  why: >-
    `hcpfleet new` gives a cluster the first free VLAN and ingress address from `ranges`. If two branches each add a cluster, both get the
    same value, and Git merges the two files without a conflict. Sharing a VLAN or an ingress address is otherwise only a warning, but a
    value from `ranges` is meant for one cluster, so here it is an error. If the clusters share it on purpose, accept `shared-vlan` or
    `shared-addresses`.
  consequence: >-
    The hub admits both clusters. With one VLAN, nothing separates the two tenants' workers. With one ingress address on one network, both
    routers answer for it, and traffic goes to either cluster.
  example:
    given:
      fleet.yaml: |
        hub: {vlanBridge: br-vlans}
        defaults:
          ranges: {vlanId: 210-219}
      clusters/blog.yaml: |
        ocpVersion: 4.20.22
        network: {vlanId: 210}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {vlanId: 210}
    fixed:
      note: Give the next free value to the cluster that does not run yet.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          network: {vlanId: 211}
