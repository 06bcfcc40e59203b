# The keys paused and autoSync.

- name: a pause says what it stops, and nothing waits
  steps: "branch; edit vm '{paused: true}'"
  judge: plan --strict
  exit: 0
  effects: {vm: in-place}
  says: [neither scales nor repairs]
  never: [may wait]
- name: a change keeps its effect, and may wait
  steps: "edit vm '{paused: \"2027-01-09T06:00:00Z\"}'; save; branch; edit vm '{compute: {memory: 64Gi}}'"
  judge: plan
  effects: {vm: rolls-nodes}
  says: ['nodes are replaced: .*may wait until the pause ends']
- name: a pool that is not paused waits for its paused cluster
  steps: "edit vm '{paused: true, nodePools: {worker-pool: {paused: false}}}'; save; branch; edit vm '{workerReplicas: 9}'"
  judge: plan
  says: [may wait]
- name: one paused pool holds back no other
  steps: "edit vm '{nodePools: {extra: {paused: true}}}'; save; branch; edit vm '{workerReplicas: 9}'"
  judge: plan
  effects: {vm: in-place}
  never: [may wait]
- name: a cluster that is created paused does not start
  steps: "branch; echo 'paused: yes' > clusters/late.yaml"
  judge: plan
  effects: {late: creates}
  says: [does not start until the pause ends]
- name: the end of a pause is one warning, and is not certain
  steps: "edit vm '{paused: true}'; save; branch; edit vm '{paused: null}'"
  judge: plan > ../plan.json; cat ../plan.json; echo "warnings $(grep -c pending-changes ../plan.json)"
  says: ['"certain": false', now take effect, warnings 1]
- name: a pause that gets an end says when
  steps: "edit vm '{paused: true}'; save; branch; edit vm '{paused: \"2027-01-09T06:00:00Z\"}'"
  judge: hcpfleet plan --base main
  says: ['take effect at 2027-01-09T06:00:00Z']
- name: a time that HyperShift would not read
  steps: "echo 'paused: 2027-01-09' >> clusters/vm.yaml"
  judge: hcpfleet validate
  exit: 1
  says: ['a time with its zone']
- name: false writes no field
  steps: "edit fleet '{defaults: {paused: true}}'; edit vm '{paused: false}'; save"
  judge: show vm HostedCluster; show vm NodePool
  never: [pausedUntil]

- name: a fleet without autoSync keeps its ApplicationSet
  steps: "branch; edit vm '{autoSync: true}'"
  judge: hcpfleet check
  exit: 0
- name: autoSync goes off
  steps: "branch; edit vm '{autoSync: false}'"
  judge: plan --strict
  exit: 0
  effects: {vm: in-place, metal: none}
  says: [Application/vm, stops syncing]
- name: together with a change it may come too late
  steps: "branch; edit vm '{autoSync: false, compute: {memory: 64Gi}}'"
  judge: plan
  effects: {vm: rolls-nodes}
  says: [early-sync]
- name: while it is off, a change waits
  steps: "edit vm '{autoSync: false}'; save; branch; edit vm '{compute: {memory: 64Gi}}'"
  judge: plan --strict
  exit: 0
  effects: {vm: rolls-nodes}
  says: [wait until somebody syncs]
- name: when it is on again, what waited happens
  steps: "edit vm '{autoSync: false}'; save; branch; edit vm '{autoSync: null}'"
  judge: plan
  says: [pending-changes, '"certain": false']
- name: describe says how to sync
  steps: "edit vm '{autoSync: false}'"
  judge: hcpfleet describe vm
  says: ['oc patch applications.argoproj.io vm .*"operation"']
- name: import reads it from the fleet's own Application
  steps: |
    cp generated/manifests/vm.yaml ../vm.yaml; rm clusters/vm.yaml
    printf -- '---\n%s\n' '{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: vm, namespace: gitops}, spec: {source: {path: generated/chart}}}' >> ../vm.yaml
    hcpfleet import ../vm.yaml
  judge: cat clusters/vm.yaml
  says: ['autoSync: false']
