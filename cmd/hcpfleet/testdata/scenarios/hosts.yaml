# What plan, list, describe and import make of hosts and of digests.

# plan
- name: a new host says that its server boots
  steps: &rack |
    host() { echo "node-$1: {mac: 'b4:96:91:00:00:0$1', bmc: 'redfish-virtualmedia://10.9.0.$1/redfish/v1/Systems/1', address: 192.168.20.10$1, labels: {tenant: metal}}"; }
    for n in 1 2 3; do host $n; done > rack-a.yaml
    edit fleet '{setup: {inventories: {rack-a: {hosts: rack-a.yaml, ntp: ntp.example.com, network: {interface: eno1, vlanId: 20, prefix: 24, gateway: 192.168.20.1}}}}}'
    save; hub; branch
    objects() { for kind in "$@"; do show hub $kind; done | while read -r object; do printf -- '---\n%s\n' "$object"; done; }
  judge: host 4 >> rack-a.yaml; plan --strict
  exit: 0
  effects: {"": creates, metal: none}
  says: ['booted from the discovery image, whatever it runs now', 'discovery image is rebuilt']
- name: another spelling of a MAC is no change
  steps: *rack
  judge: sed -i s/b4:96:91:00:00:02/B4-96-91-00-00-02/ rack-a.yaml; plan
  effects: {"": none}
- name: hosts move into fleet.yaml without a change
  steps: *rack
  judge: |
    edit fleet "{setup: {inventories: {rack-a: {hosts: {$(paste -sd, rack-a.yaml)}}}}}"; rm rack-a.yaml; plan
  exit: 0
  effects: {"": none}
- name: a BMC's address is refused at its line
  steps: *rack
  judge: sed -i s/10.9.0.2/10.9.0.12/ rack-a.yaml; hcpfleet plan --base main
  exit: 1
  says: ['rack-a.yaml:2', 'unless the host is detached']
- name: the hub takes a new BMC for a detached host
  steps: *rack
  judge: |
    hub BareMetalHost/node-2 '{status: {operationalStatus: detached}}'
    sed -i s/10.9.0.2/10.9.0.12/ rack-a.yaml; plan --live ../hub.yaml
  exit: 0
  effects: {"": in-place}
- name: a new gateway is one warning for the rack
  steps: *rack
  judge: "edit fleet '{setup: {inventories: {rack-a: {network: {gateway: 192.168.20.254}}}}}'; hcpfleet plan --base main"
  exit: 0
  says: [new-nodes-only, 'node-1, node-2 and node-3 does not reach', 'discovery image is rebuilt', '1 warning']
- name: another disk misses an installed node
  steps: *rack
  judge: "sed -i '1s#labels#rootDevice: /dev/sdb, labels#' rack-a.yaml; plan"
  effects: {"": new-nodes-only}
- name: a label that goes stays on the Agent
  steps: *rack
  judge: sed -i 3s/tenant/team/ rack-a.yaml; hcpfleet plan --base main
  says: [change-ignored, 'oc label agents.agent-install.openshift.io -n rack-a -l agent-install.openshift.io/bmh=node-3 tenant-']
- name: a removed host is not offered for deletion
  steps: *rack
  judge: sed -i 3d rack-a.yaml; plan
  exit: 0
  says: ['a pool can still take it', 'addresses are still taken']
  never: ['oc delete']
- name: a host that goes to DHCP keeps its NMStateConfig
  steps: *rack
  judge: "sed -i 's/address: 192.168.20.103, //' rack-a.yaml; plan"
  says: [change-ignored, 'oc delete nmstateconfig.agent-install.openshift.io/node-3 -n rack-a']
- name: a renamed host clashes with what it leaves
  steps: *rack
  judge: sed -i s/node-3/node-9/ rack-a.yaml; hcpfleet plan --base main
  exit: 1
  says: ['rack-a.yaml:3', leftover-clash, '1 error']
- name: a removed host's address is still taken
  steps: *rack
  judge: sed -i '3d;s/20.102/20.103/' rack-a.yaml; plan
  exit: 1
  says: ['still has the address 192.168.20.103']
- name: a host that left Git earlier is seen on the hub
  steps: *rack
  judge: |
    git checkout -q main; sed -i 3d rack-a.yaml; save; branch later
    host 3 | sed s/node-3/node-9/ >> rack-a.yaml; plan --live ../hub.yaml
  exit: 1
  says: [leftover-clash]
- name: a new host needs its Secret on the hub
  steps: *rack
  judge: host 4 >> rack-a.yaml; plan --live ../hub.yaml
  exit: 1
  says: [not-on-hub, node-4-bmc]
  never: [node-3-bmc]
- name: a new time server rebuilds the image
  steps: *rack
  judge: "edit fleet '{setup: {inventories: {rack-a: {ntp: 192.0.2.1}}}}'; plan --strict"
  exit: 0
  says: ['discovery image is rebuilt']
- name: a time server cannot be taken away
  steps: *rack
  judge: "edit fleet '{setup: {inventories: {rack-a: {ntp: null}}}}'; plan"
  says: [change-ignored]
- name: a store takes over the Secrets of the BMCs
  steps: *rack
  judge: "edit fleet '{secretStore: {name: vault}}'; plan; hcpfleet generate; show hub ExternalSecret"
  says: [secret-takeover, rack-a/node-1-bmc, '"secretKey": "password"', '"secretKey": "username"']

# list and describe
- name: the hosts as JSON
  steps: *rack
  judge: host 4 | sed s/metal/spare/ >> rack-a.yaml; hcpfleet list --hosts --format json | tr -d ' \n'
  says: ['"name":"node-3"[^}]*},"pools":\[{"cluster":"metal"', '"spare"},"pools":\[\]']
- name: a cluster's checklist has its own hosts
  steps: *rack
  judge: host 4 | sed s/metal/spare/ >> rack-a.yaml; hcpfleet describe metal
  says: ['oc create secret generic node-3-bmc -n rack-a', 'node-1, node-2 and node-3', 'VLAN 20']
  never: [node-4, isoDownloadURL]

# import
- name: hosts come back as they were written
  steps: *rack
  judge: |
    objects BareMetalHost NMStateConfig InfraEnv > ../hosts.yaml; rm rack-a.yaml
    edit fleet '{setup: {inventories: null}}'; hcpfleet import ../hosts.yaml; cat hosts/rack-a.yaml
  exit: 0
  says: ['vlanId: 20', 'ntp.example.com', 'node-2: \{mac: .b4:96:91:00:00:02., bmc: [^,]*, labels: \{tenant: metal\}, address: 192.168.20.102\}']
  never: [nmstate, 'warning:', Left out]
- name: import overwrites no file of hosts
  steps: *rack
  judge: objects BareMetalHost NMStateConfig > ../hosts.yaml; sed -i 3d rack-a.yaml; hcpfleet import ../hosts.yaml; ls
  says: [import-host-left-out, 'node-3: \{mac']
  never: ['node-2: \{mac', '(?m)^hosts$']
- name: import says which hosts it leaves, and shows no password
  steps: *rack
  judge: |
    objects BareMetalHost | sed '2s/"online": true/"online": false/;4s#//10#//root:Marker9x@10#;6s/"online"/"rootDeviceHints": {"wwn": "0x5"}, "online"/' > ../hosts.yaml
    edit fleet '{setup: {inventories: {rack-a: {hosts: null}}}}'; hcpfleet import ../hosts.yaml; ls
  says: ['node-1: it is not online', 'leaves out node-2', 'node-3: no key gives its spec.rootDeviceHints.wwn']
  never: [Marker9x, '(?m)^hosts$']

# Digests
- name: a replaced digest has an unknown effect
  steps: &pinned |
    digest() { echo "sha256:$(printf "$1%.0s" $(seq 64))"; }
    edit fleet "{releases: {4.20.22: '$(digest a)', 4.20.23: '$(digest b)'}}"; save; branch
  judge: |
    edit fleet "{releases: {4.20.22: '$(digest c)'}}"; plan
  exit: 0
  effects: {vm: in-place}
  says: ['"certain": false', effect-unknown]
  never: ['"certain": true', 'moves to']
- name: an upgrade between digests rolls
  steps: *pinned
  judge: "edit vm '{ocpVersion: 4.20.23}'; plan"
  effects: {vm: rolls-nodes}
  says: ['moves to 4.20.23']
- name: a digest that was written by hand moves to releases without a roll
  steps: *pinned
  judge: |
    git checkout -q main; edit vm "{releaseImage: 'quay.io/openshift-release-dev/ocp-release@$(digest a)'}"; save; branch later
    edit vm '{releaseImage: null}'; plan --strict
  exit: 0
  effects: {vm: in-place}
- name: a digest that was written by hand has its version from releases
  steps: *pinned
  judge: |
    edit vm "{nodePools: {batch: {releaseImage: 'quay.io/openshift-release-dev/ocp-release@$(digest b)'}}}"; hcpfleet validate
  exit: 1
  says: [version-skew]
- name: a pinned release is mirrored before it is used
  steps: *pinned
  judge: |
    edit fleet '{setup: {virtualization: {}}}'; edit vm '{guest: {operators: {odd: {source: ours}}}}'; hcpfleet list --images
  says: ['maxVersion: 4.20.23', 'minVersion: 4.20.22', '# Not listed: the operator odd', 'kubevirt-hyperconverged.*hub.ocpVersion', '- multi']
- name: catalogs in the guest do not follow the key
  steps: "edit vm '{olmCatalogPlacement: guest}'; save; branch"
  judge: "edit vm '{guest: {defaultCatalogs: false}}'; plan"
  effects: {vm: in-place}
  says: [change-ignored, OperatorHub]
- name: the checklist says what must be mirrored
  steps: *pinned
  judge: "edit fleet '{hub: {disconnected: true}}'; hcpfleet describe metal || hcpfleet describe vm"
  says: ['what must be mirrored', 'The release .*@sha256:a{64}', 'The operator metallb-operator', 'kubeVirtContainer', 'live ISO']
