name-in-two-fleets:
  why: >-
    A DNS name leads to one place, whichever hub runs the cluster, and a `clusterID` must identify one cluster. The rule finds clusters of
    two fleets with the same host name for a service, the same `api.publicName`, the same `*.apps` domain or the same `clusterID`. The usual
    cause is a cluster file that was copied to another fleet. While a cluster moves between hubs, accept the rule in one of its two files.
  consequence: >-
    Neither hub knows of the other, so both create their cluster. The name leads to only one of them, so the users or the nodes of the other
    reach the wrong cluster. With one `clusterID`, the metrics and the telemetry of the two clusters cannot be told apart. A service's host
    name, the base domain and the `clusterID` cannot be changed once the cluster exists.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: clusterID uniquely identifies this cluster}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: baseDomain is immutable}
  example:
    given:
      east/fleet.yaml: |
        apiVersion: hcpfleet/v1
        repo: {url: https://git.example.com/fleet.git, path: east}
      east/clusters/shop.yaml: |
        ocpVersion: 4.20.22
        api: {hostname: api.shop.example.com}
      west/fleet.yaml: |
        apiVersion: hcpfleet/v1
        repo: {url: https://git.example.com/fleet.git, path: west}
    fails:
      files:
        west/clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {hostname: api.shop.example.com}
      run: hcpfleet validate --all
    fixed:
      files:
        west/clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {hostname: api.shop.west.example.com}
host-in-two-fleets:
  why: >-
    A bare-metal server can belong to only one hub, because the hub controls its power and what it boots. A MAC address that a vendor
    assigned is unique in the world, and so is a management controller (BMC) with a full DNS name or a public address. Two fleets that list
    the same one therefore describe the same server.
  consequence: >-
    Each hub gets a BareMetalHost for the server, and each hub's bare metal operator acts on its BMC. The second hub boots the server from
    its own discovery image, even if the server is a working node of the first. If a pool then takes the server, its disk is overwritten.
  sources:
    - {repo: metal3-io/baremetal-operator, path: apis/metal3.io/v1alpha1/baremetalhost_types.go, at: "Should the host be powered on?"}
    - {repo: openshift/assisted-service, path: internal/controller/controllers/bmh_agent_controller.go, at: "reconcileBMH("}
  example:
    given:
      east/fleet.yaml: |
        apiVersion: hcpfleet/v1
        repo: {url: https://git.example.com/fleet.git, path: east}
        setup:
          inventories:
            rack-a:
              hosts:
                node-1: {mac: "b4:96:91:00:00:01", bmc: "redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1"}
      east/clusters/shop.yaml: |
        ocpVersion: 4.20.22
      west/clusters/lab.yaml: |
        ocpVersion: 4.20.22
    fails:
      note: The host's line was copied, and still has the MAC address of the server in the east.
      files:
        west/fleet.yaml: |
          apiVersion: hcpfleet/v1
          repo: {url: https://git.example.com/fleet.git, path: west}
          setup:
            inventories:
              rack-b:
                hosts:
                  node-1: {mac: "b4:96:91:00:00:01", bmc: "redfish-virtualmedia://10.8.0.1/redfish/v1/Systems/1"}
      run: hcpfleet validate --all
    fixed:
      files:
        west/fleet.yaml: |
          apiVersion: hcpfleet/v1
          repo: {url: https://git.example.com/fleet.git, path: west}
          setup:
            inventories:
              rack-b:
                hosts:
                  node-1: {mac: "b4:96:91:00:07:01", bmc: "redfish-virtualmedia://10.8.0.1/redfish/v1/Systems/1"}
address-in-two-fleets:
  why: >-
    Two sites may use the same private addresses, but a public address normally leads to one place. The rule finds a public address that two
    fleets both use for an API server or a router. It also finds two hosts with the same private management controller (BMC) and the same
    locally assigned MAC address, which may be one server. It is only a warning, because anycast addresses and identical labs on separate
    networks look the same.
  consequence: >-
    Both hubs use the address, since MetalLB checks for overlaps only among the pools of its own cluster. Clients then reach whichever
    cluster the network routes them to. If the two hosts are one server, both hubs power it and boot it.
  sources:
    - {repo: metallb/metallb, path: internal/config/config.go, at: poolsFor}
    - {repo: metal3-io/baremetal-operator, path: apis/metal3.io/v1alpha1/baremetalhost_types.go, at: "Should the host be powered on?"}
  example:
    given:
      east/fleet.yaml: |
        apiVersion: hcpfleet/v1
        repo: {url: https://git.example.com/fleet.git, path: east}
      east/clusters/shop.yaml: |
        ocpVersion: 4.20.22
        api: {loadBalancerIP: 192.88.99.9}
      west/fleet.yaml: |
        apiVersion: hcpfleet/v1
        repo: {url: https://git.example.com/fleet.git, path: west}
    fails:
      files:
        west/clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {loadBalancerIP: 192.88.99.9}
      run: hcpfleet validate --all
    fixed:
      files:
        west/clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {loadBalancerIP: 192.88.99.10}
shared-hub:
  why: >-
    hcpfleet checks capacity, address pools, VLANs and the objects of `setup` for one fleet at a time. If two fleets run on one hub, each of
    those checks sees only a part of what the hub runs. The hub is recognized by `hub.domain`, or else by `argocd.server`, so a fleet.yaml
    that was copied for another hub raises the rule too. Two fleets can share a hub if each has its own namespaces, VLANs and `setup`, and
    you then accept the rule.
  consequence: >-
    Together the fleets can ask for more addresses or capacity than the hub has, or put two tenants on one VLAN, and no check says so. If
    both generate the same object, such as the namespace `clusters`, the Application that comes second fails to sync with `Shared resource
    found`.
  sources:
    - {repo: argoproj/argo-cd, path: docs/user-guide/sync-options.md, at: Fail the sync if a shared resource is found}
  example:
    given:
      east/fleet.yaml: |
        apiVersion: hcpfleet/v1
        repo: {url: https://git.example.com/fleet.git, path: east}
        name: east
        hub: {domain: east.example.com}
      east/clusters/shop.yaml: |
        ocpVersion: 4.20.22
      west/clusters/lab.yaml: |
        ocpVersion: 4.20.22
    fails:
      note: This fleet is for another hub, but still has the domain of the file that it was copied from.
      files:
        west/fleet.yaml: |
          apiVersion: hcpfleet/v1
          repo: {url: https://git.example.com/fleet.git, path: west}
          name: west
          hub: {domain: east.example.com}
      run: hcpfleet validate --all
    fixed:
      files:
        west/fleet.yaml: |
          apiVersion: hcpfleet/v1
          repo: {url: https://git.example.com/fleet.git, path: west}
          name: west
          hub: {domain: west.example.com}
clash-on-hub:
  why: >-
    Some names and numbers can be used only once on a hub, whichever fleet they come from. These are a fleet's `name`, and a cluster's name,
    `infraID`, node ports and fixed API address. The rule compares them between fleets that describe the same hub. If the fleets are really
    for different hubs, correct `hub.domain`.
  consequence: >-
    Two fleets with one name overwrite each other's ApplicationSet and Applications in Argo CD. Two clusters with one name need the same
    Application and the same ManagedCluster, so only one of them can be managed. A node port or a fixed address goes to the first cluster
    that asks for it, and the second does not get it. An `infraID` marks a cluster's machines and other resources, so two clusters with the
    same one cannot tell theirs apart.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: infraID is a globally unique identifier}
    - {repo: metallb/metallb, path: internal/config/config.go, at: poolsFor}
    - {repo: argoproj/argo-cd, path: docs/user-guide/sync-options.md, at: Fail the sync if a shared resource is found}
  example:
    given:
      east/fleet.yaml: |
        apiVersion: hcpfleet/v1
        repo: {url: https://git.example.com/fleet.git, path: east}
        name: east
        hub: {domain: hub.example.com}
      east/clusters/shop.yaml: |
        ocpVersion: 4.20.22
        api: {loadBalancerIP: 192.168.10.21}
      west/fleet.yaml: |
        apiVersion: hcpfleet/v1
        repo: {url: https://git.example.com/fleet.git, path: west}
        name: west
        hub: {domain: hub.example.com}
        accept: [shared-hub]
        defaults: {namespace: west-clusters}
    fails:
      files:
        west/clusters/lab.yaml: |
          ocpVersion: 4.20.22
          api: {loadBalancerIP: 192.168.10.21}
      run: hcpfleet validate --all
    fixed:
      files:
        west/clusters/lab.yaml: |
          ocpVersion: 4.20.22
          api: {loadBalancerIP: 192.168.10.22}
fleet-not-checked:
  why: >-
    With `--all`, a command goes on to the other fleets when it cannot run on one, for example because that fleet's fleet.yaml is missing.
    This finding takes the place of that fleet's results, and its message gives the cause. The command exits 2 after it has printed the
    rest.
  consequence: >-
    The report would look clean although one fleet was never checked. A mistake or a destructive change in that fleet could then be merged
    unseen.
  example:
    merged:
      west/fleet.yaml: |
        apiVersion: hcpfleet/v1
        repo: {url: https://git.example.com/fleet.git, path: west}
      west/clusters/shop.yaml: |
        ocpVersion: 4.20.22
    given:
      west/fleet.yaml: null
    fails:
      note: The folder still has generated/, so it counts as a fleet.
      run: hcpfleet validate --all
    fixed:
      run: |
        git restore west/fleet.yaml
        hcpfleet validate --all
