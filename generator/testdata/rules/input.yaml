# The rules of the input have their tests in their packages. These cases are here for their hints, and for conflicts on one line.
missing-key:
  fails:
    - {at: 'fleet', fleet: {apiVersion: null}}
    - {at: 'fleet', fleet: {repo: null}, follow: {repo: {with: {URL: 'https://git.example.com/fleet.git'}}}}
    - {at: 'vm', fleet: {defaults: null}, clusters: {cloud: null, metal: null}, says: 'ocpVersion'}
    - {at: 'metal type', clusters: {metal: {ingress: {type: LoadBalancer, addresses: null}}}}
    - at: 'fleet network'
      fleet: {setup: {inventories: {rack-a: {network: {interface: eno1}, hosts: {node-1: {mac: 'b4:96:91:00:00:01', bmc: 'redfish-virtualmedia://10.9.0.1/x', address: 192.168.20.50}}}}}}
      follow: {prefix: {under: setup.inventories.rack-a.network}}

invalid-value:
  fails:
    - {at: 'vm a:', files: {clusters/vm.yaml: "guest:\n  operators:\n    a:\n"}, follow: {'{}': {under: guest.operators.a}}}
    - at: 'a'
      fleet: {setup: {inventories: {rack-a: {hosts: a.yaml}}}}
      files: {a.yaml: "node-1\n"}
      follow: {node-1: {with: {MAC: 'b4:96:91:00:00:01', URL: 'redfish-virtualmedia://10.9.0.1/x'}}}

empty-file:
  fails:
    - {at: 'vm', files: {clusters/vm.yaml: ''}}

repeated-key:
  fails:
    - {at: 'vm cores', files: {clusters/vm.yaml: "compute: {cores: 4, cores: 8}\n"}, says: 'column 11 of this line'}
    - {at: 'vm 8', files: {clusters/vm.yaml: "compute:\n  cores: 4\n  cores: 8\n"}, says: 'clusters/vm.yaml:2:3'}

unknown-profile:
  fails:
    - {at: 'vm profile', fleet: {profiles: {small: {}, east: {}}}, clusters: {vm: {profile: 'small, east'}}, follow: {'[': {under: profile}}}

conflicting-keys:
  fails:
    - {at: 'vm autoscaling', clusters: {vm: {autoscaling: {min: 2, max: 4}}}, says: 'workerReplicas (clusters/vm.yaml:'}
    - {at: 'vm vlanId', files: {clusters/vm.yaml: "network: {vlan: lab, vlanId: 7}\n"}, says: 'column 17 of this line', also: [shared-attachment]}

inapplicable-key:
  fails:
    - {at: 'vm address', clusters: {vm: {api: {address: nodes.example.com}}}, follow: {type: {under: api}}}
    - {at: 'new compute', clusters: {new: {platform: agent, compute: {cores: 4}, dns: {baseDomain: example.com}}}, follow: {platform: {first: {clusters: {new: {dns: null}}}}}}
    - at: 'fleet profile'
      fleet: {profiles: {small: {}, east: {profile: small}}}
      follow: {profile: {under: defaults, with: {FIRST: small, SECOND: east}, first: {fleet: {profiles: {east: {profile: null}}}}}}

no-effect:
  fails:
    - {at: 'vm groups', clusters: {vm: {guest: {admins: {groups: 'a: b, c'}}}}, follow: {'[': {under: guest.admins.groups}}}

install-mode:
  fails:
    - at: 'vm redhat-oadp-operator'
      clusters: {vm: {guest: {operators: {redhat-oadp-operator: {namespace: openshift-adp}}}}}
      follow: {installMode: {under: guest.operators.redhat-oadp-operator}}
