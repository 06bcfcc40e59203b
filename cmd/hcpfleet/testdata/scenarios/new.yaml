# hcpfleet new. The hub's shared pool is 192.168.0.170-179, and metal's ingress has 192.168.20.10-12.

# What is free
- name: the hub's pool, ingress pools and a network's own address are passed over
  steps: |
    edit fleet '{defaults: {ranges: {vlanId: 210, loadBalancerIP: [192.168.0.0, 192.168.0.170-192.168.0.190], ingressAddress: 192.168.20.10-192.168.20.20}}}'
  judge: hcpfleet new shop; cat clusters/shop.yaml
  exit: 0
  says: ['api:\n  loadBalancerIP: 192.168.0.180\ningress:\n  addresses: \[192.168.20.13\]\nnetwork:\n  vlanId: 210\n', VLAN 210 on the switches]
- name: a VLAN is taken in any form
  steps: |
    edit fleet '{defaults: {ranges: {vlanId: 210-219}}, setup: {inventories: {rack-a: {network: {vlanId: 210}}}}}'
    edit vm '{nodePools: {batch: {vlanId: 211}, old: {vlan: vlan-212}}}'
    edit vm '{extraManifests: [{apiVersion: k8s.cni.cncf.io/v1, kind: NetworkAttachmentDefinition, metadata: {name: own, namespace: clusters-vm},
      spec: {config: "{\"type\": \"bridge\", \"vlan\": 213}"}}]}'
  judge: hcpfleet new shop
  says: ['network.vlanId: 214']
- name: an address is taken in any form
  steps: |
    edit fleet '{defaults: {ranges: {loadBalancerIP: 192.168.0.190-192.168.0.199}}, setup: {inventories: {rack-a: {
      network: {interface: eno1, prefix: 24, gateway: 192.168.0.190, dns: 192.168.0.1},
      hosts: {h1: {mac: "52:54:00:00:00:01", bmc: "redfish-virtualmedia://192.168.0.191/redfish/v1/Systems/1", address: 192.168.0.192}}}}}}'
    edit vm '{extraManifests: [{apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: own, namespace: metallb-system},
      spec: {addresses: [192.168.0.193 - 192.168.0.194]}}]}'
    edit cloud '{api: {loadBalancerIP: 192.168.0.195}, overrides: {hostedCluster: {metadata: {annotations: {example.com/vip: 192.168.0.196}}}}}'
  judge: hcpfleet new shop
  says: ['api.loadBalancerIP: 192.168.0.197']
- name: a port is taken by any service
  steps: |
    edit fleet '{profiles: {np: {api: {type: NodePort, address: hub.example.com}, ranges: {apiPort: 31000-31009, loadBalancerIP: 192.168.0.190},
      services: {oauth: {type: NodePort, address: hub.example.com, port: 31001}}}}}'
    edit vm '{services: {ignition: {type: NodePort, address: hub.example.com, port: 31000}}}'
  judge: hcpfleet new shop --profile np; hcpfleet validate
  exit: 0
  says: ['api.port: 31002', 'ranges.loadBalancerIP is not used, since api.type is NodePort']
- name: one range for two keys gives two addresses, and not a CIDR's edges
  steps: |
    edit fleet '{defaults: {ranges: {vlanId: 210-219, loadBalancerIP: 192.168.0.188/30, ingressAddress: 192.168.0.188/30}}}'
  judge: hcpfleet new shop; hcpfleet new lab
  exit: 1
  says: ['loadBalancerIP: 192.168.0.189', 'addresses: 192.168.0.190', 'ranges.loadBalancerIP has no free', 'ranges.ingressAddress has no free']
- name: a huge range that is half used
  steps: |
    edit fleet '{profiles: {six: {platform: agent, ranges: {ingressAddress: "fd00:1::/64"}}}}'
    edit metal '{ingress: {addresses: ["fd00:1::/65"]}}'
  judge: hcpfleet new shop --profile six
  says: ['ingress.addresses: fd00:1:0:0:8000::\n']
- name: runs at the same time take different values
  steps: |
    edit fleet '{defaults: {ranges: {vlanId: 210-219}}}'
    hcpfleet new a & hcpfleet new b & hcpfleet new c & wait
  judge: grep -h vlanId clusters/?.yaml | sort
  says: ['210\s+vlanId: 211\s+vlanId: 212']

# What applies
- name: a range is used only where it means something
  steps: |
    edit fleet '{defaults: {ranges: {vlanId: 210-219, ingressAddress: 192.168.21.0/24, apiPort: 31000}},
      profiles: {os: {platform: openstack}, pods: {ranges: {vlanId: false}}, fixed: {network: {vlanId: 7}}}}'
  judge: hcpfleet new a --profile os; hcpfleet new b --profile pods; hcpfleet new c --profile fixed; cat clusters/?.yaml
  says: ['profile: os\nprofile: pods\nprofile: fixed\ningress:\n  addresses: \[192.168.21.1\]\n\z', pod network, network.vlanId is already set]
- name: a later profile wins, and names stay text
  steps: |
    edit fleet '{profiles: {"007": {ranges: {vlanId: 210}}, "no": {ranges: {vlanId: 310}}}}'
    hcpfleet new shop --profile 007 --profile no
  judge: cat clusters/shop.yaml; hcpfleet validate
  exit: 0
  says: ['profile: \["007", "no"\]', 'vlanId: 310']
- name: a file that lacks a key is written, and new says which
  steps: "edit fleet '{profiles: {metal: {platform: agent}}}'"
  judge: hcpfleet new shop --profile metal --strict || ls clusters; hcpfleet new shop --profile metal
  exit: 0
  says: ['No file was changed.\ncloud.yaml\nmetal.yaml\nvm.yaml\nWrote clusters/shop.yaml', agent.inventory, The file is not complete]
- name: a fleet without a version
  steps: "rm clusters/*; edit fleet '{defaults: null}'"
  judge: hcpfleet new shop
  exit: 0
  says: [has no version, profiles set ranges]

# What is refused
- name: a file that cannot be read may hold any value
  steps: "echo 'a: [' > clusters/cloud.yaml"
  judge: hcpfleet new shop || { ls clusters; exit 1; }
  exit: 1
  says: [yaml-syntax]
  never: [shop.yaml]
- name: wrong names and profiles
  steps: "edit fleet '{profiles: {tenant: {}}}'; git mv clusters/cloud.yaml clusters/cloud.yml; save"
  judge: |
    try() { hcpfleet new "$@" || echo "exit $?"; }
    try cloud; try Shop; try ../shop; try local-cluster; try "$(printf 'a%059d' 0)"
    try shop --profile tenat; try shop --profile tenant --profile tenant; try; git status --short
  says: ['(?s)(exit 2.*){8}', cloud.yml exists already, the hub's own name, at most 63, did you mean tenant, given twice]
  never: ['\?\? ']
- name: the VLAN and the address of a cluster that leaves Git are not free
  steps: |
    edit fleet '{profiles: {own: {dns: {baseDomain: example.com}, ranges: {vlanId: 320-330, ingressAddress: 192.168.22.0/28}}}}'
    hcpfleet new first --profile own; edit first '{deletionPolicy: Orphan}'; save; branch
    rm clusters/first.yaml; hcpfleet new second --profile own
  judge: hcpfleet plan --base main --strict
  exit: 1
  says: ['first is removed from Git but keeps running, and still uses the VLAN 320 \[leftover-network', 'still uses the router address 192.168.22.1 ']
- name: those of a cluster that is deleted are
  steps: |
    edit fleet '{profiles: {own: {dns: {baseDomain: example.com}, ranges: {vlanId: 320-330, ingressAddress: 192.168.22.0/28}}}}'
    hcpfleet new first --profile own; edit first '{deletionPolicy: Delete}'; save; branch
    rm clusters/first.yaml; hcpfleet new second --profile own
  judge: plan
  effects: {first: destroys, second: creates}
  never: [leftover-network]
