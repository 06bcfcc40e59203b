# Cases for the rules across fleets. The expected outcomes are model-labelled.
# Each of `fleets` is a folder hub1, hub2 and so on, with `fleet` added to a bare fleet.yaml, and one cluster: `name` (by default shop),
# with the keys in `cluster`. `findings` has every conflict as its rule and file, and `says` is a part of their text.

- name: a host name in another letter case
  fleets: [{cluster: "api: {hostname: API.example.com}"}, {name: lab, cluster: "api: {hostname: api.example.com}"}]
  findings: [name-in-two-fleets hub2/clusters/lab.yaml]
  says: by the cluster shop (hub1/clusters/shop.yaml:2:17)
- name: a public name that is another service's host name
  fleets: [{cluster: "api: {publicName: a.example.com}"}, {cluster: "services: {oauth: {hostname: a.example.com}}"}]
  findings: [name-in-two-fleets hub2/clusters/shop.yaml]
- name: a public name from an override
  fleets:
    - cluster: "api: {publicName: a.example.com}"
    - cluster: "overrides: {hostedCluster: {spec: {kubeAPIServerDNSName: a.example.com}}}"
  findings: [name-in-two-fleets hub2/clusters/shop.yaml]
- name: an inherited apps domain names both clusters' files
  fleets: [&domain {fleet: "defaults: {dns: {baseDomain: example.com}}"}, *domain]
  findings: [name-in-two-fleets hub2/fleet.yaml]
  says: "of hub2/clusters/shop.yaml is also used in another fleet, by the cluster shop of hub1/clusters/shop.yaml (hub1/fleet.yaml:3:"
- name: one base domain for clusters of different names
  fleets: [*domain, {name: lab, fleet: "defaults: {dns: {baseDomain: example.com}}"}]
- name: the name of a hub's nodes
  fleets: [&nodes {cluster: "api: {type: NodePort, address: nodes.example.com, port: 30001}"}, *nodes]
  findings: [name-in-two-fleets hub2/clusters/shop.yaml]
- name: a moving cluster accepts on the earlier side
  fleets:
    - &moving {cluster: "api: {hostname: a.example.com}\naccept: [name-in-two-fleets]"}
    - &named {cluster: "api: {hostname: a.example.com}"}
- name: a moving cluster accepts on the later side
  fleets: [*named, *moving]
- name: one side's accept does not hide a conflict of two others
  fleets: [*moving, *named, *named]
  findings: [name-in-two-fleets hub3/clusters/shop.yaml]
- name: private addresses, VLANs, node ports and names repeat
  fleets:
    - &site {fleet: "hub: {vlanBridge: br0}", cluster: "network: {vlanId: 210}\napi: {loadBalancerIP: 10.0.0.9}"}
    - *site
    - &port {cluster: "api: {type: NodePort, address: 10.0.0.8, port: 30001}"}
    - *port
- name: a public address
  fleets: [&public {cluster: "api: {loadBalancerIP: 192.88.99.9}"}, *public]
  findings: [address-in-two-fleets hub2/clusters/shop.yaml]

- name: a vendor's MAC address gives one finding, though the BMC is the same too
  fleets:
    - &server
      fleet: |
        setup: {inventories: {rack: {hosts: {a: {mac: "00:00:5E:00:53:01", bmc: "redfish-virtualmedia://a.example.com/Systems/1"}}}}}
    - *server
  findings: [host-in-two-fleets hub2/fleet.yaml]
  says: MAC address
- name: a BMC with a DNS name
  fleets:
    - *server
    - fleet: |
        setup: {inventories: {rack: {hosts: {b: {mac: "00:00:5e:00:53:02", bmc: "idrac-virtualmedia://A.example.com/Systems/1"}}}}}
  findings: [host-in-two-fleets hub2/fleet.yaml]
  says: the BMC
- name: a private BMC, or a locally assigned MAC address, repeats
  fleets:
    - &lab
      fleet: |
        setup: {inventories: {rack: {hosts: {a: {mac: "52:54:00:00:00:01", bmc: "redfish-virtualmedia://10.9.0.1/Systems/1"}}}}}
    - fleet: |
        setup: {inventories: {rack: {hosts: {a: {mac: "52:54:00:00:00:02", bmc: "redfish-virtualmedia://10.9.0.1/Systems/1"}}}}}
    - fleet: |
        setup: {inventories: {rack: {hosts: {a: {mac: "52:54:00:00:00:01", bmc: "redfish-virtualmedia://10.9.0.2/Systems/1"}}}}}
- name: both together are a doubt
  fleets: [*lab, *lab]
  findings: [address-in-two-fleets hub2/fleet.yaml]

- name: a copied fleet gives one finding for itself, and one for each cluster
  fleets: [&copy {fleet: "hub: {domain: hub.example.com}"}, *copy]
  findings: [clash-on-hub hub2/clusters/shop.yaml, clash-on-hub hub2/fleet.yaml]
  says: the fleet name "hcp-fleet"
- name: two teams on one hub share the name of its nodes, but no port
  fleets:
    - {<<: *nodes, fleet: "hub: {domain: hub.example.com}"}
    - {<<: *nodes, name: lab, fleet: "name: other\nargocd: {server: 'https://api.hub.example.com:6443'}"}
  findings: [clash-on-hub hub2/clusters/lab.yaml, shared-hub hub2/fleet.yaml]
  says: node port
- name: two teams that accept their shared hub
  fleets: [*copy, {name: lab, fleet: "name: other\nhub: {domain: hub.example.com}\naccept: [shared-hub]"}]
