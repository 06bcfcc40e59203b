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
  says: ['reboots into the discovery image, whatever it runs now', 'discovery image is rebuilt']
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

- name: the address that a node gives up is not free
  steps: *rack
  judge: sed -i s/20.101/20.111/ rack-a.yaml; host 4 | sed s/20.104/20.101/ >> rack-a.yaml; hcpfleet plan --base main
  says: ['rack-a.yaml:4.*the host node-1 keeps the address 192.168.20.101 if it is an installed node']
- name: nor is a removed host's, for ingress
  steps: *rack
  judge: "sed -i 3d rack-a.yaml; edit metal '{ingress: {addresses: 192.168.20.103}}'; hcpfleet plan --base main"
  says: ['metal.yaml.*the host node-3 keeps the address']
- name: a location misses the Agents that exist
  steps: *rack
  judge: "edit fleet '{setup: {inventories: {rack-a: {location: paris}}}}'; plan"
  effects: {"": new-nodes-only}
- name: a patched field of a host has an unknown effect
  steps: *rack
  judge: "edit fleet '{setup: {patches: [{target: {kind: BareMetalHost}, patch: [{op: add, path: /spec/bootMode, value: legacy}]}]}}'; plan"
  says: ['"certain": false']

# validate
- name: a password that reads as a port
  steps: *rack
  judge: sed -i 's|//10.9.0.2|//root:2024#Marker9x@10.9.0.2|' rack-a.yaml; hcpfleet generate
  exit: 1
  says: [secret-content]
  never: [Marker9x]
- name: a file that repeats the key
  steps: *rack
  judge: sed -i 's/^/  /;1s/^/hosts:\n/' rack-a.yaml; hcpfleet validate
  exit: 1
  says: ['remove that line', '1 error']
- name: a VLAN that no host uses
  steps: *rack
  judge: "sed -i 's/address: [0-9.]*, //' rack-a.yaml; hcpfleet validate"
  exit: 0
  says: ['vlanId has no effect']
- name: a MAC that is a placeholder
  steps: *rack
  judge: sed -i s/b4:96:91:00:00:01/00:00:00:00:00:00/ rack-a.yaml; hcpfleet validate
  exit: 1

- name: hosts inside the pod network
  steps: *rack
  judge: sed -i s/192.168.20/10.132.0/ rack-a.yaml fleet.yaml; hcpfleet validate
  exit: 1
  says: ['rack-a.yaml:1.*shadowed-address', '1 error']

# list, describe and status
- name: status names a host that cannot be reached
  steps: *rack
  judge: |
    hub BareMetalHost/node-2 '{status: {errorType: registration error, errorMessage: no route}}'; hcpfleet status ../hub.yaml
  says: ['rack-a.yaml:2.*node-2 has a registration error \(no route\)']
  never: ['node-1 has']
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
  never: [nmstate, 'warning:', Not imported]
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
  says: ['node-1: it is not online', 'leaves out node-2', 'node-3: hcpfleet has no key for its spec.rootDeviceHints.wwn']
  never: [Marker9x, '(?m)^hosts$']

- name: import says what the InfraEnv loses
  steps: *rack
  judge: |
    objects BareMetalHost > ../hosts.yaml
    echo '---
    {apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, metadata: {name: rack-a, namespace: rack-a}, spec: {agentLabels: {site: lab},
      kernelArguments: [{operation: append, value: a}], nmStateConfigLabelSelector: {matchLabels: {site: lab}}}}' >> ../hosts.yaml
    edit fleet '{setup: {inventories: null}}'; hcpfleet import ../hosts.yaml; cat hosts/rack-a.yaml
  says: ['dropped from the discovery image', 'has no key for spec.kernelArguments of', 'labels: \{site: lab, tenant: metal\}']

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
- name: a new version with the old digest
  steps: *pinned
  judge: |
    edit fleet "{defaults: {ocpVersion: 4.20.24}, releases: {4.20.22: null, 4.20.24: '$(digest a)'}}"; plan
  says: ['4.20.24 has the same digest that 4.20.22 had', '"certain": false']
- name: a tag that contradicts releases
  steps: *pinned
  judge: |
    edit vm "{releaseImage: 'quay.io/openshift-release-dev/ocp-release:4.20.25-multi@$(digest a)'}"; hcpfleet validate
  exit: 1
  says: ['the digest is that of 4.20.22']
- name: a downgrade is seen although the old entry goes
  steps: *pinned
  judge: |
    git checkout -q main; edit fleet "{releases: {4.21.5: '$(digest c)'}}"
    edit vm "{releaseImage: 'quay.io/openshift-release-dev/ocp-release@$(digest c)'}"; save; branch later
    edit fleet '{releases: {4.21.5: null}}'; edit vm '{releaseImage: null}'; plan
  exit: 1
  says: [version-step]
- name: unpinning restarts the control plane
  steps: *pinned
  judge: "edit fleet '{releases: null}'; plan --strict"
  exit: 0
  says: ["control plane's pods restart"]
- name: a source that names no catalog, and a channel that nobody names
  steps: |
    edit fleet '{defaults: {guest: {defaultCatalogs: false, catalog: {image: "registry.example.com/redhat-operator-index:v4.20"}}}}'
    edit vm '{guest: {operators: {a: {source: mirored-operators}, b: {channel: stable-4.9}}}}'
    edit metal '{guest: {operators: {b: {channel: stable-4.10}}}}'; edit cloud '{guest: {operators: {b: {}}}}'
  judge: hcpfleet validate; hcpfleet list --images
  says: ['"mirored-operators", but the fleet gives the cluster no catalog', 'defaultChannel: stable-4.10', '# A subscription to b names no channel']
- name: operators are listed under the index of their own cluster's version
  steps: |
    edit fleet '{hub: {ocpVersion: "4.22"}, setup: {virtualization: {source: cs-redhat-operator-index}}}'
  judge: hcpfleet list --images --format json | tr -d ' \n'
  says: ['index:v4.20","packages":\[{"name":"metallb-operator"', 'index:v4.22","packages":\[{"name":"kubevirt-hyperconverged"']
