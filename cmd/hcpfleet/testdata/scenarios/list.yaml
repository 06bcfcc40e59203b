# list with a selector, and with more columns. The form is in README.md.

- name: a selector that cannot be read is wrong usage, even in a broken fleet
  steps: "edit vm '{workerReplicas: many}'"
  judge: hcpfleet list -l 'ring in ('
  exit: 2
  says: [not a label selector]
- name: a selector that matches nothing says so
  judge: hcpfleet list -l ring=9; hcpfleet list -l ring=9 --format json
  exit: 0
  says: ['No cluster has labels that match "ring=9"', 'whole fleet has 3 clusters', '"clusters": \[\]']
  never: [NAME]
- name: a selector sees inherited labels
  steps: "edit fleet '{defaults: {labels: {ring: late}}}'; edit vm '{labels: {ring: early}}'"
  judge: hcpfleet list -l 'ring!=early'
  says: ['(?m)^cloud ', '(?m)^metal ']
  never: ['(?m)^vm ']
- name: wide shows addresses, VLANs, cores and memory
  steps: |
    edit fleet '{hub: {capacity: {cores: 113, memory: 434Gi}}}'
    edit vm '{api: {loadBalancerIP: 192.168.0.190, publicName: api.vm.example.com}}'
    edit vm '{network: {vlanId: 210}, nodePools: {batch: {vlanId: 211}}}'
    edit metal '{api: {type: NodePort, address: nodes.example.com, port: 30001}}'
  judge: hcpfleet list --wide
  says:
    - '(?m)^vm .* 192.168.0.190,api.vm.example.com +passthrough +210,211 +45.5 +179Gi$'
    - '(?m)^metal .* nodes.example.com:30001 +192.168.20.10 +- +5.5 +19Gi$'
    - '(?m)^cloud .* LoadBalancer +203.0.113.40 '
    - 3 clusters with 11 workers
    - 56.5 of 113 vCPU \(50%\) and 217 of 434 GiB
- name: one pool that is held back, and a pause with an end
  steps: "edit vm '{ocpVersion: 4.21.5, nodePools: {batch: {ocpVersion: 4.20.22}}}'; edit cloud '{paused: \"2030-01-01T00:00:00Z\"}'"
  judge: hcpfleet list
  says: ['(?m)^vm .* some workers at 4.20.22$', '(?m)^cloud .* paused until 2030-01-01T00:00:00Z$', '(?m)^metal .* -$']
- name: a selector picks the hosts that its clusters can take
  steps: |
    edit fleet '{setup: {inventories: {rack-a: {hosts: {
      one: {mac: "52:54:00:00:00:01", bmc: "redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1", labels: {tenant: metal}},
      two: {mac: "52:54:00:00:00:02", bmc: "redfish-virtualmedia://10.9.0.2/redfish/v1/Systems/1"}}}}}}'
    edit metal '{labels: {ring: a}}'
  judge: hcpfleet list --hosts -l ring=a; hcpfleet list --hosts -l ring=b; hcpfleet list --hosts -l ring=a --all --format json
  says: ['(?m)^one ', 'No cluster whose labels match "ring=b"', '"fleet": ".",\s+"name": "one"']
  never: [two]
- name: a part of a mirror is refused
  judge: hcpfleet list --images -l ring=a
  exit: 2
  says: [cannot be combined with]
- name: a selector that matches nothing shows the values of its labels
  steps: |
    edit vm '{labels: {ring: canary}}'; edit metal '{labels: {ring: stable}}'
  judge: hcpfleet list -l ring=1,zone=a; echo second; hcpfleet list --all -l ring=1; echo third; hcpfleet list --hosts -l ring=1
  says: ['(?s)"canary",\s+"stable".*No\s+cluster\s+has\s+the\s+label\s+zone.*second.*"canary".*third.*"canary"']
