unknown-inventory:
  why: >-
    An inventory is the namespace on the hub from which an Agent cluster takes its hosts. For each entry of `setup.inventories`, hcpfleet
    creates that namespace, its InfraEnv, and the Role `capi-provider-role` with which HyperShift claims hosts. If the fleet has such
    entries and a cluster names another inventory, the name is probably misspelt. Accept the rule if you manage that inventory and its Role
    elsewhere.
  consequence: >-
    If the namespace does not exist, HyperShift sets the HostedCluster's condition `ValidConfiguration` to False and does not install the
    cluster. If the namespace exists without the Role, HyperShift up to 4.22 starts the control plane but cannot claim any host.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go, at: validateAgentConfig}
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/internal/platform/agent/agent.go
      at: capi-provider-role
  example:
    given:
      fleet.yaml: |
        setup:
          inventories:
            rack-a: {}
    fails:
      files:
        clusters/shop.yaml: |
          platform: agent
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: shop-etcd-key}
          ingress: {addresses: 192.168.20.10}
          agent: {inventory: racka}
    fixed:
      files:
        clusters/shop.yaml: |
          platform: agent
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: shop-etcd-key}
          ingress: {addresses: 192.168.20.10}
          agent: {inventory: rack-a}

inventory-arch:
  why: >-
    An inventory boots its hosts from a discovery image for one CPU architecture, and each pool has an `arch` of its own. Both are `amd64`
    unless you set them. When a pool takes a host, nothing compares the two architectures, so the rule does.
  consequence: >-
    The pool takes the hosts all the same, so the NodePool states an architecture that its nodes do not have. HyperShift checks the release
    against the stated one, and can so pass a release that the hosts cannot run. A pool's architecture cannot be changed afterwards.
  sources:
    - {repo: openshift/cluster-api-provider-agent, path: controllers/agentmachine_controller.go, at: isValidAgent}
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/nodepool/nodepool_controller.go
      at: validateHCPayloadSupportsNodePoolCPUArch
  example:
    given:
      fleet.yaml: |
        setup:
          inventories:
            rack-a: {arch: arm64}
    fails:
      files:
        clusters/shop.yaml: |
          platform: agent
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: shop-etcd-key}
          ingress: {addresses: 192.168.20.10}
          agent: {inventory: rack-a}
    fixed:
      files:
        clusters/shop.yaml: |
          platform: agent
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: shop-etcd-key}
          ingress: {addresses: 192.168.20.10}
          agent: {inventory: rack-a}
          arch: arm64

invalid-selector:
  why: >-
    `agent.matchExpressions` selects a pool's hosts by their labels, as a Kubernetes label selector does. The operators `In` and `NotIn`
    need at least one value, and `Exists` and `DoesNotExist` take none. The NodePool's CRD does not check that, so the rule checks each
    expression with Kubernetes' own code.
  consequence: >-
    The hub admits the NodePool. The Agent provider cannot read the selector when it looks for a host, so the pool gets no nodes until you
    correct the expression.
  sources:
    - {repo: openshift/cluster-api-provider-agent, path: controllers/agentmachine_controller.go, at: LabelSelectorAsSelector}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          platform: agent
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: shop-etcd-key}
          ingress: {addresses: 192.168.20.10}
          agent:
            inventory: rack-a
            matchExpressions:
              - {key: zone, operator: Exists, values: [east]}
    fixed:
      files:
        clusters/shop.yaml: |
          platform: agent
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: shop-etcd-key}
          ingress: {addresses: 192.168.20.10}
          agent:
            inventory: rack-a
            matchExpressions:
              - {key: zone, operator: In, values: [east]}

agent-volume-too-small:
  why: >-
    The assisted installer discovers and installs bare-metal hosts, and `setup.agentService` sets the sizes of its three volumes. Its
    operator requires at least 1Gi for `databaseSize`, 1Gi for `filesystemSize` and 10Gi for `imageSize`. Check the unit too: `10G` is less
    than `10Gi`.
  consequence: >-
    The hub admits the AgentServiceConfig. The operator sets its condition `ReconcileCompleted` to False and does not install the assisted
    installer, so no host is discovered until you raise the size. If the volume exists already, the operator only records a warning.
  sources:
    - {repo: openshift/assisted-service, path: internal/controller/controllers/agentserviceconfig_controller.go, at: validateStorage}
  example:
    fails:
      files:
        fleet.yaml: |
          setup:
            agentService: {imageSize: 10G}
    fixed:
      files:
        fleet.yaml: |
          setup:
            agentService: {imageSize: 50Gi}

feature-set:
  why: >-
    OpenStack is a Technology Preview in HyperShift. The CRDs have that platform only if the HyperShift operator was installed with
    `--tech-preview-no-upgrade`. The rule finds an OpenStack cluster in a fleet whose `hub.featureSet` is `Default`. That key describes the
    operator, and not the feature set of the hub's own OpenShift.
  consequence: >-
    The hub rejects the HostedCluster, because `OpenStack` is not among the platform types that it knows. Argo CD's sync fails, and the
    cluster is not created.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: type PlatformSpec struct}
    - {repo: openshift/hypershift, path: docs/content/how-to/openstack/prerequisites.md, at: tech-preview-no-upgrade}
  example:
    given:
      clusters/shop.yaml: |
        platform: openstack
        ocpVersion: 4.20.22
        dns: {baseDomain: example.com}
        secrets: {etcdKey: shop-etcd-key}
        openstack: {flavor: m1.xlarge}
    fails:
      files:
        fleet.yaml: |
          hub: {featureSet: Default}
    fixed:
      note: Install the operator with `--tech-preview-no-upgrade` first, and then record that in fleet.yaml.
      files:
        fleet.yaml: |
          hub: {featureSet: TechPreviewNoUpgrade}

openstack-value:
  why: >-
    HyperShift's API fixes the form of several OpenStack values. A network, a subnet or a router is selected either by an ID, which must be
    a UUID, or by a filter, and not by both. An availability zone has at most 63 characters, with no colon or space. A floating IP must be
    an IP address.
  consequence: >-
    The hub rejects the HostedCluster or the NodePool that holds the value, and Argo CD's sync fails. The hub rejects the whole object, so
    other changes to it in the same commit are not applied either.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/openstack.go, at: type NetworkParam struct}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/openstack.go, at: AvailabilityZone}
  example:
    fails:
      note: OpenStack's own command line takes a zone and a host in this form, but HyperShift does not.
      files:
        clusters/shop.yaml: |
          platform: openstack
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: shop-etcd-key}
          openstack: {flavor: m1.xlarge, availabilityZone: "az1:compute-3"}
    fixed:
      files:
        clusters/shop.yaml: |
          platform: openstack
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: shop-etcd-key}
          openstack: {flavor: m1.xlarge, availabilityZone: az1}

openstack-network:
  why: >-
    On OpenStack, HyperShift either creates one subnet for the workers from `network.machineCidr`, or uses the existing `subnets` that an
    override names. With existing subnets, it ignores the settings of the subnet that it would create, such as `openstack.dnsNameservers`,
    and also every pool's additional ports. The rule finds those ignored settings. It also finds a second machine network for which
    HyperShift would create no valid subnet, and an allocation pool outside the machine network.
  consequence: >-
    The hub admits the objects. With ignored settings, the cluster is installed without those name servers or ports, and reports no error.
    With a second machine network or a misplaced allocation pool, the workers' subnet cannot be created, so no worker starts. The machine
    networks cannot be changed afterwards.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/internal/platform/openstack/openstack.go
      at: reconcileOpenStackClusterSpec
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/openstack/openstack.go, at: MachineTemplateSpec}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          platform: openstack
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: shop-etcd-key}
          openstack: {flavor: m1.xlarge, dnsNameservers: [192.0.2.53]}
          overrides:
            hostedCluster:
              spec:
                platform:
                  openstack:
                    subnets: [{id: 3d6f1f0e-5b0a-4c43-9d5e-7a1c2b8e4f10}]
    fixed:
      note: Set the name servers on the existing subnet, in OpenStack.
      files:
        clusters/shop.yaml: |
          platform: openstack
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: shop-etcd-key}
          openstack: {flavor: m1.xlarge}
          overrides:
            hostedCluster:
              spec:
                platform:
                  openstack:
                    subnets: [{id: 3d6f1f0e-5b0a-4c43-9d5e-7a1c2b8e4f10}]

unused-floating-ip:
  why: >-
    `openstack.ingressFloatingIp` is the address at which the cluster's router is reached from outside the cloud. A floating IP comes from
    an external network. The rule finds a cluster that sets one, while an override with `disableExternalNetwork` keeps the cluster from
    being connected to such a network.
  consequence: >-
    HyperShift still asks for that address for the router's load balancer. Unless you have connected the workers' network to the external
    network yourself, the address cannot be attached, and the cluster's Routes do not answer at it. HyperShift sets up the router only once,
    so a later change of the address does not reach it.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/openstack.go, at: DisableExternalNetwork}
    - repo: openshift/hypershift
      path: control-plane-operator/hostedclusterconfigoperator/controllers/resources/ingress/reconcile.go
      at: ReconcileDefaultIngressController
  example:
    fails:
      files:
        clusters/shop.yaml: |
          platform: openstack
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: shop-etcd-key}
          openstack: {flavor: m1.xlarge, ingressFloatingIp: 203.0.113.40}
          overrides:
            hostedCluster:
              spec:
                platform:
                  openstack: {disableExternalNetwork: true}
    fixed:
      note: Keep the external network. If the cluster must do without one, remove the floating IP instead.
      files:
        clusters/shop.yaml: |
          platform: openstack
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: shop-etcd-key}
          openstack: {flavor: m1.xlarge, ingressFloatingIp: 203.0.113.40}

address-pairs:
  why: >-
    OpenStack lets a port send only from its own address and from its allowed address pairs. HyperShift's API takes a list of pairs for each
    additional port, but its controller passes only the last entry on to OpenStack. The rule finds a port with more than one entry. One
    entry can be a CIDR that covers all the addresses.
  consequence: >-
    The workers start and nothing reports an error, but OpenStack drops their traffic from every listed address except the last.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/openstack/openstack.go, at: MachineTemplateSpec}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          platform: openstack
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: shop-etcd-key}
          openstack:
            flavor: m1.xlarge
            additionalPorts:
              - networkId: 3d6f1f0e-5b0a-4c43-9d5e-7a1c2b8e4f10
                addressPairs: [192.0.2.8, 192.0.2.9]
    fixed:
      files:
        clusters/shop.yaml: |
          platform: openstack
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: shop-etcd-key}
          openstack:
            flavor: m1.xlarge
            additionalPorts:
              - networkId: 3d6f1f0e-5b0a-4c43-9d5e-7a1c2b8e4f10
                addressPairs: [192.0.2.8/31]
