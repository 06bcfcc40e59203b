duplicate-host:
  why: >-
    The hub tells servers apart by their MAC addresses, and controls each one through its management controller (BMC). Each node also needs
    a host name and an IP address of its own. The rule finds a MAC address that is used twice anywhere in the fleet, and a host name, an IP
    address or a BMC that is used twice in one inventory. The usual cause is an entry that was copied and only partly edited.
  consequence: >-
    With one MAC address twice, the bare metal operator does not register the second BareMetalHost, and reports a conflict. With one BMC
    twice, both BareMetalHosts control the same server, and the other server never boots. With one IP address or host name twice, both
    servers boot, and then clash on the network or as nodes.
  sources:
    - {repo: metal3-io/baremetal-operator, path: pkg/provisioner/ironic/ironic.go, at: findExistingHost}
    - {repo: openshift/assisted-service, path: internal/controller/controllers/bmh_agent_controller.go, at: findAgent}
  example:
    given:
      fleet.yaml: |
        setup:
          inventories:
            rack-a: {hosts: hosts/rack-a.yaml}
    fails:
      files:
        hosts/rack-a.yaml: |
          node-1:
            mac: b4:96:91:00:00:01
            bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
          node-2:
            mac: b4:96:91:00:00:01
            bmc: redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1
    fixed:
      files:
        hosts/rack-a.yaml: |
          node-1:
            mac: b4:96:91:00:00:01
            bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
          node-2:
            mac: b4:96:91:00:00:02
            bmc: redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1

duplicate-across-inventories:
  why: >-
    Hosts of two inventories that have the same host name, IP address or management controller (BMC) usually come from a copied file. Two
    sites with separate networks can use the same names and private addresses on purpose. This case therefore has its own rule, which you
    can accept without also accepting `duplicate-host`.
  consequence: >-
    The hub admits both hosts. With one BMC twice, two BareMetalHosts control the same server, and each boots it from its own inventory's
    image. With one IP address or host name twice, the two servers clash if they share a network or a DNS domain.
  sources:
    - {repo: metal3-io/baremetal-operator, path: apis/metal3.io/v1alpha1/baremetalhost_types.go, at: BMCDetails}
  example:
    given:
      fleet.yaml: |
        setup:
          inventories:
            rack-a: {hosts: hosts/rack-a.yaml}
            rack-b: {hosts: hosts/rack-b.yaml}
      hosts/rack-a.yaml: |
        node-1:
          mac: b4:96:91:00:00:01
          bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
    fails:
      files:
        hosts/rack-b.yaml: |
          node-2:
            mac: b4:96:91:00:00:02
            bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
    fixed:
      files:
        hosts/rack-b.yaml: |
          node-2:
            mac: b4:96:91:00:00:02
            bmc: redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1

host-address:
  why: >-
    hcpfleet builds a host's network settings from its `address` and from the inventory's `network`. The host can reach its gateway only if
    both are in one subnet. The rule finds an address outside the gateway's subnet, and an address that no host can have: the gateway's own,
    the first or last of an IPv4 subnet, or one such as a loopback or multicast address.
  consequence: >-
    The server boots the discovery image with network settings that do not work. It cannot reach the hub, so no Agent appears for it and no
    pool can take it. Correcting the address rebuilds the image, and reboots every host of the inventory that is not installed yet.
  sources:
    - {repo: openshift/assisted-service, path: internal/controller/controllers/infraenv_controller.go, at: processNMStateConfig}
  example:
    given:
      fleet.yaml: |
        setup:
          inventories:
            rack-a:
              hosts: hosts/rack-a.yaml
              network: {interface: eno1, prefix: 24, gateway: 192.168.20.1, dns: 192.168.10.2}
    fails:
      files:
        hosts/rack-a.yaml: |
          node-1:
            mac: b4:96:91:00:00:01
            bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
            address: 192.168.21.101
    fixed:
      files:
        hosts/rack-a.yaml: |
          node-1:
            mac: b4:96:91:00:00:01
            bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
            address: 192.168.20.101

host-in-pool:
  why: >-
    MetalLB hands the addresses of its pools to Services, and does not know which of them your servers use. The rule finds a host whose
    fixed address lies in one of the hub's load balancer pools or in a cluster's `ingress.addresses`, or is a cluster's
    `api.loadBalancerIP`. Accept the rule if the host and the pool are on separate networks.
  consequence: >-
    Everything works until a Service gets that address. Two machines then answer for one address, so connections to the host and to the
    Service both fail at times.
  sources:
    - {repo: metallb/metallb, path: internal/allocator/allocator.go, at: Allocate}
  example:
    given:
      fleet.yaml: |
        hub: {loadBalancerAddresses: 192.168.20.100-192.168.20.119}
        setup:
          inventories:
            rack-a:
              hosts: hosts/rack-a.yaml
              network: {interface: eno1, prefix: 24, gateway: 192.168.20.1, dns: 192.168.10.2}
    fails:
      files:
        hosts/rack-a.yaml: |
          node-1:
            mac: b4:96:91:00:00:01
            bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
            address: 192.168.20.101
    fixed:
      files:
        hosts/rack-a.yaml: |
          node-1:
            mac: b4:96:91:00:00:01
            bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
            address: 192.168.20.51

invalid-bmc:
  why: >-
    The hub boots a server through its management controller (BMC). The scheme of the BMC's address selects the bare metal operator's
    driver, such as `redfish-virtualmedia` or `ipmi`, so the `https` address of its web page does not work. The rule finds an unknown scheme
    and an address without a valid host. It also finds a user name in the address, which belongs in the BMC's Secret.
  consequence: >-
    For an unknown scheme, the bare metal operator's webhook rejects the BareMetalHost, and the sync of the hub's Application fails. With
    any other address that does not work, the operator cannot register the host, and the server never boots.
  sources:
    - {repo: metal3-io/baremetal-operator, path: pkg/hardwareutils/bmc/access.go, at: NewAccessDetails}
    - {repo: metal3-io/baremetal-operator, path: internal/webhooks/metal3.io/v1alpha1/baremetalhost_validation.go, at: NewAccessDetails}
  example:
    given:
      fleet.yaml: |
        setup:
          inventories:
            rack-a: {hosts: hosts/rack-a.yaml}
    fails:
      files:
        hosts/rack-a.yaml: |
          node-1:
            mac: b4:96:91:00:00:01
            bmc: https://10.9.0.1/redfish/v1/Systems/1
    fixed:
      files:
        hosts/rack-a.yaml: |
          node-1:
            mac: b4:96:91:00:00:01
            bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1

no-provisioning-network:
  why: >-
    The scheme of a management controller's (BMC's) address decides how the server boots. Schemes such as `ipmi` and `redfish` boot it by
    PXE, which needs a provisioning network on the hub, and an address without a scheme means `ipmi`. `setup.agentService` disables that
    network unless you set its `provisioningNetwork`. The virtual media schemes, such as `redfish-virtualmedia`, need no such network.
  consequence: >-
    The hub admits the BareMetalHost. The bare metal operator then fails to register it, with the message that the driver requires a
    provisioning network, and the server never boots.
  sources:
    - {repo: metal3-io/baremetal-operator, path: pkg/provisioner/ironic/register.go, at: RequiresProvisioningNetwork}
  example:
    given:
      fleet.yaml: |
        setup:
          inventories:
            rack-a: {hosts: hosts/rack-a.yaml}
          agentService: {}
    fails:
      files:
        hosts/rack-a.yaml: |
          node-1:
            mac: b4:96:91:00:00:01
            bmc: redfish://10.9.0.1/redfish/v1/Systems/1
    fixed:
      files:
        hosts/rack-a.yaml: |
          node-1:
            mac: b4:96:91:00:00:01
            bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1

agent-label:
  why: >-
    A pool selects hosts by the labels of their Agents, which are the objects that stand for discovered servers. A host's label reaches its
    Agent through an annotation of the BareMetalHost, whose name is a long prefix followed by the label's key. That leaves 19 characters for
    a key without a `/`. The rule finds a key that does not fit, and a key that the assisted installer sets itself, such as those under
    `inventory.agent-install.openshift.io/`.
  consequence: >-
    With a key that is too long, the hub rejects the BareMetalHost, and the sync of the hub's Application fails. With one of the installer's
    own keys, your value and the installer's compete for one label, so a selector cannot rely on either.
  sources:
    - {repo: openshift/assisted-service, path: internal/controller/controllers/bmh_agent_controller.go, at: reconcileAgentLabels}
    - {repo: openshift/assisted-service, path: internal/controller/controllers/agent_controller.go, at: updateLabels}
  example:
    given:
      fleet.yaml: |
        setup:
          inventories:
            rack-a: {hosts: hosts/rack-a.yaml}
    fails:
      files:
        hosts/rack-a.yaml: |
          node-1:
            mac: b4:96:91:00:00:01
            bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
            labels: {hardware-generation-name: gen11}
    fixed:
      note: A key with a prefix and a slash can be longer.
      files:
        hosts/rack-a.yaml: |
          node-1:
            mac: b4:96:91:00:00:01
            bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
            labels: {example.com/hardware-generation-name: gen11}

invalid-nmstate:
  why: >-
    A host's `nmstate` is its whole network configuration, which the assisted installer builds into the inventory's discovery image. The hub
    stores the document without checking it. The rule finds what NMState or the installer rejects, such as a misspelt key, an unknown bond
    mode, or a port whose MAC address is not known. It also finds settings that would leave the host offline, such as an address on an
    interface that is down, or a gateway outside the host's subnet.
  consequence: >-
    If NMState or the installer rejects the document, the InfraEnv's condition `ImageCreated` turns False, and no new discovery image is
    built for any host of the inventory. If the document is accepted but does not work, that one server boots and cannot reach the hub.
  sources:
    - {repo: openshift/assisted-service, path: pkg/staticnetworkconfig/generator.go, at: ValidateStaticConfigParamsYAML}
    - {repo: openshift/assisted-service, path: internal/controller/controllers/infraenv_controller.go, at: processNMStateConfig}
  example:
    given:
      fleet.yaml: |
        setup:
          inventories:
            rack-a: {hosts: hosts/rack-a.yaml}
    fails:
      note: NMState's name for LACP is `802.3ad`.
      files:
        hosts/rack-a.yaml: |
          node-1:
            mac: b4:96:91:00:00:01
            bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
            nmstate:
              interfaces:
                - name: bond0
                  type: bond
                  state: up
                  link-aggregation: {mode: lacp, port: [eno1, eno2]}
                  ipv4: {enabled: true, dhcp: true}
    fixed:
      files:
        hosts/rack-a.yaml: |
          node-1:
            mac: b4:96:91:00:00:01
            bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
            nmstate:
              interfaces:
                - name: bond0
                  type: bond
                  state: up
                  link-aggregation: {mode: 802.3ad, port: [eno1, eno2]}
                  ipv4: {enabled: true, dhcp: true}

unknown-nmstate-key:
  why: >-
    NMState rejects a document with a key that it does not know. hcpfleet knows the keys of NMState 2.2, and a later release may have more.
    So an unknown key of an interface or a route is only a warning, unless it looks like a misspelling of a known one. Try the document with
    `nmstatectl gc`, and accept the rule if that takes it.
  consequence: >-
    If the assisted installer's NMState does not know the key either, the InfraEnv's condition `ImageCreated` turns False. No new discovery
    image is then built for any host of the inventory, until you correct the document.
  sources:
    - {repo: nmstate/nmstate, path: rust/src/lib/ifaces/base.rs, at: deny_unknown_fields}
    - {repo: openshift/assisted-service, path: pkg/staticnetworkconfig/generator.go, at: ValidateStaticConfigParamsYAML}
  example:
    given:
      fleet.yaml: |
        setup:
          inventories:
            rack-a: {hosts: hosts/rack-a.yaml}
    fails:
      files:
        hosts/rack-a.yaml: |
          node-1:
            mac: b4:96:91:00:00:01
            bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
            nmstate:
              interfaces:
                - name: eno1
                  type: ethernet
                  state: up
                  jumbo-frames: true
                  ipv4: {enabled: true, dhcp: true}
    fixed:
      files:
        hosts/rack-a.yaml: |
          node-1:
            mac: b4:96:91:00:00:01
            bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
            nmstate:
              interfaces:
                - name: eno1
                  type: ethernet
                  state: up
                  mtu: 9000
                  ipv4: {enabled: true, dhcp: true}

host-shortage:
  why: >-
    Each node of an Agent pool is one host of its inventory whose labels match the pool's selector. If the inventory lists its hosts, the
    rule checks that there are enough. Pools that compete for the same hosts count together, and an autoscaling pool counts at its maximum.
    Accept the rule if you also boot hosts that the fleet does not list.
  consequence: >-
    The pool takes the hosts that are free, and stays below its size. Each remaining AgentMachine has the condition `AgentReserved` set to
    False, with the reason `NoSuitableAgents`, until a matching host appears.
  sources:
    - {repo: openshift/cluster-api-provider-agent, path: controllers/agentmachine_controller.go, at: NoSuitableAgentsReason}
  example:
    given:
      fleet.yaml: |
        setup:
          inventories:
            rack-a: {hosts: hosts/rack-a.yaml}
      clusters/shop.yaml: |
        platform: agent
        ocpVersion: 4.20.22
        dns: {baseDomain: example.com}
        secrets: {etcdKey: shop-etcd-key}
        ingress: {addresses: 192.168.20.10}
        workerReplicas: 2
        agent: {inventory: rack-a, selector: {tenant: shop}}
    fails:
      note: The second host lacks the label that the cluster selects.
      files:
        hosts/rack-a.yaml: |
          node-1:
            mac: b4:96:91:00:00:01
            bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
            labels: {tenant: shop}
          node-2:
            mac: b4:96:91:00:00:02
            bmc: redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1
    fixed:
      files:
        hosts/rack-a.yaml: |
          node-1:
            mac: b4:96:91:00:00:01
            bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
            labels: {tenant: shop}
          node-2:
            mac: b4:96:91:00:00:02
            bmc: redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1
            labels: {tenant: shop}

host-network:
  why: >-
    `network.machineCidr` states the network that a cluster's workers are on. The rule warns if every host that a pool can take has a fixed
    address, and none of those addresses is in that network. Either the addresses or the machine network is then wrong. A pool that can take
    a host with DHCP is not checked.
  consequence: >-
    The pool takes the hosts all the same, since the Agent provider does not look at their addresses. Whatever is derived from the machine
    network then misses the nodes. For example, the nodes' addresses are not exempt from the cluster's proxy. The machine network cannot be
    changed once the cluster exists.
  sources:
    - {repo: openshift/cluster-api-provider-agent, path: controllers/agentmachine_controller.go, at: isValidAgent}
    - {repo: openshift/hypershift, path: support/globalconfig/proxy.go, at: MachineNetwork}
  example:
    given:
      fleet.yaml: |
        setup:
          inventories:
            rack-a:
              hosts: hosts/rack-a.yaml
              network: {interface: eno1, prefix: 24, gateway: 192.168.20.1, dns: 192.168.10.2}
      hosts/rack-a.yaml: |
        node-1:
          mac: b4:96:91:00:00:01
          bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
          address: 192.168.20.101
        node-2:
          mac: b4:96:91:00:00:02
          bmc: redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1
          address: 192.168.20.102
    fails:
      files:
        clusters/shop.yaml: |
          platform: agent
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: shop-etcd-key}
          workerReplicas: 2
          agent: {inventory: rack-a}
          network: {machineCidr: 192.168.30.0/24}
          ingress: {addresses: 192.168.30.10}
    fixed:
      files:
        clusters/shop.yaml: |
          platform: agent
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: shop-etcd-key}
          workerReplicas: 2
          agent: {inventory: rack-a}
          network: {machineCidr: 192.168.20.0/24}
          ingress: {addresses: 192.168.20.10}

host-at-risk:
  why: >-
    hcpfleet generates each BareMetalHost so that its server stays on and its disks are not cleaned. An entry of `setup.patches` can undo
    that, often for every host at once. The rule finds a patch that powers a host off, turns on automated cleaning, sets RAID, or has the
    host wiped when it is deleted. It also finds a patch of a field that the operators write themselves, such as `spec.image`.
  consequence: >-
    The bare metal operator acts on the patch: it powers the server off, or erases its partition tables or RAID volumes when it next
    provisions or releases the host. Erased data cannot be brought back. For a field that the operators write, Argo CD and the operators
    keep undoing each other's changes.
  sources:
    - {repo: metal3-io/baremetal-operator, path: apis/metal3.io/v1alpha1/baremetalhost_types.go, at: BareMetalHostSpec}
    - {repo: openshift/assisted-service, path: internal/controller/controllers/bmh_agent_controller.go, at: remove-agent-and-node-on-delete}
  example:
    given:
      hosts/rack-a.yaml: |
        node-1:
          mac: b4:96:91:00:00:01
          bmc: redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
    fails:
      files:
        fleet.yaml: |
          setup:
            inventories:
              rack-a: {hosts: hosts/rack-a.yaml}
            patches:
              - target: {kind: BareMetalHost}
                patch:
                  - {op: add, path: /spec/bootMode, value: UEFISecureBoot}
                  - {op: replace, path: /spec/automatedCleaningMode, value: metadata}
    fixed:
      note: Keep the rest of the patch, and leave the cleaning mode alone.
      files:
        fleet.yaml: |
          setup:
            inventories:
              rack-a: {hosts: hosts/rack-a.yaml}
            patches:
              - target: {kind: BareMetalHost}
                patch:
                  - {op: add, path: /spec/bootMode, value: UEFISecureBoot}
