duplicate-host:
  fails:
    - at: 'a node-1'
      says: 'a.yaml:1'
      fleet: &rack {setup: {inventories: {rack-a: {hosts: a.yaml, network: {interface: eno1, prefix: [24, 64], gateway: [192.168.20.1, "fd20::1"]}}}}}
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1'}
          node-1: {mac: 'B4-96-91-00-00-02', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1'}
    - at: 'a node-2'
      says: 'address fd20::5'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', address: "fd20::5"}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1', address: "FD20:0::5"}
    - at: 'a node-2'
      says: 'address 192.168.20.50'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', address: 192.168.20.50}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1', nmstate: {interfaces: [{name: eno1, type: ethernet, state: up, ipv4: {enabled: true, address: [{ip: 192.168.20.50, prefix-length: 24}]}}]}}
    - at: 'a node-2'
      says: 'BMC'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1'}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'idrac-virtualmedia+https://10.9.0.1:443/redfish/v1/Systems/1/'}
    - at: 'a node-2'
      says: 'BMC'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1'}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'ipmi://10.9.0.1'}
    - at: 'a node-1'
      says: 'the BMC of the host node-1'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://192.168.20.50', address: 192.168.20.50}
    - at: 'a node-2'
      says: 'MAC'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1'}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1', nmstate: {interfaces: [{name: bond0, type: bond, state: up, link-aggregation: {mode: active-backup, port: [eno1, eno2]}, ipv4: {enabled: true, address: [{ip: 192.168.20.50, prefix-length: 24}]}}]}, interfaces: {eno2: 'b4:96:91:00:00:01'}}
    - at: 'a node-2'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: &a {mac: 'b4:96:91:00:00:01', bmc: 10.9.0.1, address: 192.168.20.50}
          node-2: {<<: *a, mac: 'b4:96:91:00:00:02', bmc: 10.9.0.2}
  passes:
    - fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1'}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/2'}
          node-3: {mac: 'b4:96:91:00:00:03', bmc: 'ipmi://10.9.0.3:6230'}
          node-4: {mac: 'b4:96:91:00:00:04', bmc: 'ipmi://10.9.0.3:6231'}

host-address:
  fails:
    - at: 'a node-2'
      says: 'gateway fd20::1'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', address: 192.168.20.50}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1', address: [192.168.20.51, "fd21::5"]}
    - at: 'fleet gateway'
      says: 'every host'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', address: 192.168.21.50}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1', address: 192.168.21.51}
    - at: 'a node-1'
      says: 'last address'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', address: 192.168.20.255}
    - at: 'a node-1'
      says: 'gateway'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', address: 192.168.20.1}
  passes:
    - fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', address: [192.168.20.13, "fd20::5"]}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1', nmstate: {interfaces: [{name: eno1, type: ethernet, state: up, ipv4: {enabled: true, address: [{ip: 192.168.30.5, prefix-length: 24}]}}]}}
    - fleet: {setup: {inventories: {rack-a: {hosts: a.yaml, network: {interface: eno1, prefix: 64, gateway: "fe80::1"}}}}}
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', address: "fd20::5"}

invalid-bmc:
  fails:
    - at: 'a node-1'
      hint: 'redfish-virtualmedia?'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmdia://10.9.0.1/x'}
    - at: 'a node-1'
      hint: 'write it like'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'https://10.9.0.1/redfish/v1/Systems/1'}
    - at: 'a node-1'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi+https://10.9.0.1'}
    - at: 'a node-1'
      says: 'user'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish://root@10.9.0.1/x'}
    - at: 'a node-1'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish://10.9.0.256/x'}
  passes:
    - fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: '10.9.0.1'}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'ilo5-virtualmedia+http://[fd09::1]/redfish/v1/Systems/1'}
          node-3: {mac: 'b4:96:91:00:00:03', bmc: 'redfish://BMC-3.example.com'}

no-provisioning-network:
  fails:
    - at: 'a node-1'
      says: 'PXE'
      fleet: {setup: {agentService: {}, inventories: {rack-a: {hosts: a.yaml}}}}
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1'}
  passes:
    - fleet: {setup: {agentService: {}, inventories: {rack-a: {hosts: a.yaml}}}}
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1'}
    - fleet: {setup: {agentService: {provisioningNetwork: Managed}, inventories: {rack-a: {hosts: a.yaml}}}}
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1'}
    - fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1'}

agent-label:
  fails:
    - at: 'a node-1'
      hint: '19'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', labels: {aaaaaaaaaaaaaaaaaaaa: a}}
    - at: 'a node-1'
      says: 'itself'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', labels: {infraenvs.agent-install.openshift.io: a}}
  passes:
    - fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', labels: {aaaaaaaaaaaaaaaaaaa: a, example.com/bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb: b}}

invalid-nmstate:
  fails:
    - at: 'a node-1'
      says: 'mode'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', nmstate: {interfaces: [{name: bond0, type: bond, state: up, link-aggregation: {mode: lacp, port: [eno1, eno2]}, ipv4: {enabled: true, address: [{ip: 192.168.20.50, prefix-length: 24}]}}]}}
    - at: 'a node-1'
      says: '"nic2"'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', nmstate: {interfaces: [{name: bond0, type: bond, state: up, link-aggregation: {mode: 802.3ad, port: [nic1, nic2]}, ipv4: {enabled: true, address: [{ip: 192.168.20.50, prefix-length: 24}]}}]}, interfaces: {nic3: 'b4:96:91:00:00:01', nic1: 'b4:96:91:00:01:01'}}
      follow: {interfaces: {under: node-1, with: {MAC: 'b4:96:91:00:02:01'}}}
    - at: 'a node-1'
      hint: 'routes?'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', nmstate: {interfaces: [{name: eno1, type: ethernet, state: up, ipv4: {enabled: true, address: [{ip: 192.168.20.50, prefix-length: 24}]}}], route: {}}}
    - at: 'a node-1'
      says: 'outside every subnet'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', nmstate: {interfaces: [{name: eno1, type: ethernet, state: up, ipv4: {enabled: true, address: [{ip: 192.168.20.50, prefix-length: 24}]}}], routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 192.168.21.1, next-hop-interface: eno1}]}}}
    - at: 'a node-1'
      says: 'parent'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', nmstate: {interfaces: [{name: v20, type: vlan, vlan: {base-iface: bond0, id: 20}}]}}
    - at: 'a node-1'
      says: 'ipv6'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', nmstate: {interfaces: [{name: eno1, type: ethernet, state: up, ipv4: {enabled: true, address: [{ip: 192.168.20.50, prefix-length: 24}]}}], dns-resolver: {config: {server: ["fd53::1"]}}}}
    - at: 'a node-1'
      hint: 'config'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1', nmstate: {interfaces: [{name: eno1, type: ethernet, state: up, ipv4: {enabled: true, address: [{ip: 192.168.20.50, prefix-length: 24}]}}], dns-resolver: {server: [192.0.2.1]}}}
    - at: 'a node-1'
      hint: 'routes.config'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1', nmstate: {interfaces: [{name: eno1, type: ethernet, state: up, ipv4: {enabled: true, address: [{ip: 192.168.20.50, prefix-length: 24}]}, gateway: 192.168.20.1}]}}
    - at: 'a node-1'
      says: MTU
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1', nmstate: {interfaces: [{name: eno1, type: ethernet, state: up, ipv4: {enabled: true, address: [{ip: 192.168.20.50, prefix-length: 24}]}, mtu: jumbo}]}}
    - at: 'a node-1'
      says: 'is down'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1', nmstate: {interfaces: [{name: eno1, type: ethernet, state: down, ipv4: {enabled: true, address: [{ip: 192.168.20.50, prefix-length: 24}]}}]}}
      follow: {state: {under: 'node-1.nmstate.interfaces[0]'}}
    - at: 'a node-1'
      says: destination
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1', nmstate: {interfaces: [{name: eno1, type: ethernet, state: up, ipv4: {enabled: true, address: [{ip: 192.168.20.50, prefix-length: 24}]}}], routes: {config: [{destination: 0.0.0.0/99, next-hop-address: 192.168.20.1, next-hop-interface: eno1}]}}}
    - at: 'a node-1'
      says: 'own address'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1', nmstate: {interfaces: [{name: eno1, type: ethernet, state: up, ipv4: {enabled: true, address: [{ip: 192.168.20.50, prefix-length: 24}]}}], routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 192.168.20.50, next-hop-interface: eno1}]}}}
    - at: 'a node-1'
      hint: miimon
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1', nmstate: {interfaces: [{name: bond0, type: bond, link-aggregation: {mode: 802.3ad, port: [eno1], options: {mimon: 100}}}]}}
  passes:
    - fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', nmstate: {interfaces: [{name: bond0, type: bond, state: up, link-aggregation: {mode: 802.3ad, port: [eno1, eno2]}, ipv4: {enabled: true, address: [{ip: 192.168.20.50, prefix-length: 24}]}}]}}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1', nmstate: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: true, address: [{ip: 192.168.20.51, prefix-length: 24}]}}]}}
    - fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1', nmstate: {interfaces: [{name: bond0, type: bond, link-aggregation: {mode: 802.3ad, slaves: [eno1, eno2]}}]}}

host-shortage:
  fails:
    - at: 'metal workerReplicas'
      says: 'asks for 3 hosts, and the inventory rack-a lists 2 for the selector "tenant=metal"'
      fleet: *rack
      clusters: {}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', labels: {tenant: metal}}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1', labels: {tenant: metal}}
          node-3: {mac: 'b4:96:91:00:00:03', bmc: 'redfish-virtualmedia://10.9.0.3/redfish/v1/Systems/1', labels: {tenant: metl}}
      follow: {hcpfleet: {shows: node-1}}
    - at: 'metal max'
      says: 'up to 4 hosts'
      fleet: *rack
      clusters: {metal: {workerReplicas: null, autoscaling: {min: 2, max: 4}}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', labels: {tenant: metal}}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1', labels: {tenant: metal}}
          node-3: {mac: 'b4:96:91:00:00:03', bmc: 'redfish-virtualmedia://10.9.0.3/redfish/v1/Systems/1', labels: {tenant: metal}}
      follow: {hcpfleet: {shows: node-1}}
    - at: 'shop workerReplicas'
      says: 'together ask for 5 hosts, and the inventory rack-a lists 4'
      fleet: *rack
      clusters: {shop: {platform: agent, workerReplicas: 2, agent: {inventory: rack-a, selector: {size: large}}, dns: {baseDomain: example.com}, accept: [no-ingress, etcd-unencrypted, overlapping-selector]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', labels: {tenant: metal, size: large}}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1', labels: {tenant: metal, size: large}}
          node-3: {mac: 'b4:96:91:00:00:03', bmc: 'redfish-virtualmedia://10.9.0.3/redfish/v1/Systems/1', labels: {tenant: metal, size: large}}
          node-4: {mac: 'b4:96:91:00:00:04', bmc: 'redfish-virtualmedia://10.9.0.4/redfish/v1/Systems/1', labels: {tenant: metal, size: large}}
          node-5: {mac: 'b4:96:91:00:00:05', bmc: 'redfish-virtualmedia://10.9.0.5/redfish/v1/Systems/1'}
      follow: {hcpfleet: {shows: node-1}}
  passes:
    - fleet: *rack
      clusters: {shop: {platform: agent, workerReplicas: 2, agent: {inventory: rack-a, selector: {size: large}}, dns: {baseDomain: example.com}, accept: [no-ingress, etcd-unencrypted, overlapping-selector]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', labels: {tenant: metal, size: large}}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1', labels: {tenant: metal, size: large}}
          node-3: {mac: 'b4:96:91:00:00:03', bmc: 'redfish-virtualmedia://10.9.0.3/redfish/v1/Systems/1', labels: {tenant: metal}}
          node-4: {mac: 'b4:96:91:00:00:04', bmc: 'redfish-virtualmedia://10.9.0.4/redfish/v1/Systems/1', labels: {tenant: metal}}
          node-5: {mac: 'b4:96:91:00:00:05', bmc: 'redfish-virtualmedia://10.9.0.5/redfish/v1/Systems/1', labels: {tenant: metal}}
    - fleet: *rack
      clusters: {metal: {agent: {selector: {inventory.agent-install.openshift.io/cpu-architecture: x86_64}}}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', labels: {tenant: metal}}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1', labels: {tenant: metal}}
          node-3: {mac: 'b4:96:91:00:00:03', bmc: 'redfish-virtualmedia://10.9.0.3/redfish/v1/Systems/1', labels: {tenant: metal}}
    - {clusters: {metal: {workerReplicas: 50}}}

host-at-risk:
  fails:
    - at: 'fleet patch'
      says: RAID
      fleet: {setup: {inventories: {rack-a: {hosts: a.yaml}}, patches: [{target: {kind: BareMetalHost}, patch: [{op: add, path: /spec/raid, value: {hardwareRAIDVolumes: []}}]}]}}
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 10.9.0.1, labels: {}}
    - at: 'fleet patch'
      says: 'powered off'
      fleet: {setup: {inventories: {rack-a: {hosts: a.yaml}}, patches: [{target: {kind: BareMetalHost}, patch: [{op: add, path: /spec/online, value: false}]}]}}
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', labels: {tenant: metal}}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1', labels: {tenant: metal}}
          node-3: {mac: 'b4:96:91:00:00:03', bmc: 'redfish-virtualmedia://10.9.0.3/redfish/v1/Systems/1', labels: {tenant: metal}}
    - at: 'fleet patch'
      says: 'wipes'
      fleet: {setup: {inventories: {rack-a: {hosts: a.yaml}}, patches: [{target: {kind: BareMetalHost}, patch: [{op: remove, path: /spec/automatedCleaningMode}]}]}}
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', labels: {tenant: metal}}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1', labels: {tenant: metal}}
          node-3: {mac: 'b4:96:91:00:00:03', bmc: 'redfish-virtualmedia://10.9.0.3/redfish/v1/Systems/1', labels: {tenant: metal}}
    - at: 'fleet patch'
      says: 'undo'
      fleet: {setup: {inventories: {rack-a: {hosts: a.yaml}}, patches: [{target: {kind: BareMetalHost}, patch: [{op: add, path: /spec/customDeploy, value: {method: a}}]}]}}
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', labels: {tenant: metal}}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1', labels: {tenant: metal}}
          node-3: {mac: 'b4:96:91:00:00:03', bmc: 'redfish-virtualmedia://10.9.0.3/redfish/v1/Systems/1', labels: {tenant: metal}}
    - at: 'fleet patch'
      says: 'powered off'
      fleet: {setup: {inventories: {rack-a: {hosts: a.yaml}}, patches: [{target: {kind: BareMetalHost}, patch: [{op: add, path: /metadata/annotations/reboot.metal3.io~1x, value: ''}]}]}}
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1', labels: {}}
  passes:
    - fleet: {setup: {inventories: {rack-a: {hosts: a.yaml}}, patches: [{target: {kind: BareMetalHost}, patch: [{op: add, path: /spec/bootMode, value: legacy}]}]}}
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', labels: {tenant: metal}}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1', labels: {tenant: metal}}
          node-3: {mac: 'b4:96:91:00:00:03', bmc: 'redfish-virtualmedia://10.9.0.3/redfish/v1/Systems/1', labels: {tenant: metal}}

unknown-nmstate-key:
  fails:
    - at: 'a node-1'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1', nmstate: {interfaces: [{name: eno1, type: ethernet, state: up, ipv4: {enabled: true, address: [{ip: 192.168.20.50, prefix-length: 24}]}, quantum-link: true}]}}
  passes:
    - fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1', nmstate: {interfaces: [{name: eno1, type: ethernet, state: up, ipv4: {enabled: true, address: [{ip: 192.168.20.50, prefix-length: 24}]}, mtu: 9000}]}}

host-network:
  fails:
    - at: 'metal machineCidr'
      fleet: *rack
      clusters: {metal: {workerReplicas: 1, accept: [too-few-workers, ingress-address], network: {machineCidr: 192.168.30.0/24}}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1', address: 192.168.20.50, labels: {tenant: metal}}
  passes:
    - fleet: *rack
      clusters: {metal: {workerReplicas: 1, accept: [too-few-workers, ingress-address], network: {machineCidr: 192.168.20.0/24}}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1', address: 192.168.20.50, labels: {tenant: metal}}
    - fleet: *rack
      clusters: {metal: {workerReplicas: 1, accept: [too-few-workers, ingress-address], network: {machineCidr: 192.168.30.0/24}}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1', address: 192.168.20.50, labels: {tenant: metal}}
          node-2: {mac: 'b4:96:91:00:00:02', bmc: 'ipmi://10.9.0.2', labels: {tenant: metal}}

duplicate-across-inventories:
  fails:
    - at: 'b node-1'
      says: 'in rack-a'
      fleet: {setup: {inventories: {rack-a: {hosts: a.yaml}, rack-b: {hosts: b.yaml}}}}
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1'}
        b.yaml: |
          node-1: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1'}
  passes:
    - fleet: {setup: {inventories: {rack-a: {hosts: a.yaml}, rack-b: {hosts: b.yaml}}}}
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1'}
        b.yaml: |
          node-1: {mac: 'b4:96:91:00:00:02', bmc: 'redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1', hostname: b-1}

host-in-pool:
  fails:
    - at: 'a node-1'
      says: 'metal.yaml'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', address: 192.168.20.10}
    - at: 'a node-1'
      says: 'load balancer'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', nmstate: {interfaces: [{name: eno1, type: ethernet, state: up, ipv4: {enabled: true, address: [{ip: 192.168.0.179, prefix-length: 24}]}}]}}
    - at: 'a node-1'
      says: 'API server'
      fleet: *rack
      clusters: {metal: {accept: [host-shortage], api: {loadBalancerIP: 192.168.20.50}}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1', address: 192.168.20.50}
  passes:
    - fleet: *rack
      clusters: {metal: {accept: [host-shortage]}}
      files:
        a.yaml: |
          node-1: {mac: 'b4:96:91:00:00:01', bmc: 10.9.0.1, address: 192.168.20.9}
