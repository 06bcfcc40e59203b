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
  judge: |
    plan > ../plan.json; cat ../plan.json; echo "warnings $(grep -c '"rule": "pending-changes"' ../plan.json)"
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
  says: ['oc patch application.argoproj.io/vm .*"operation"']
- name: import reads it from the fleet's own Application
  steps: |
    cp generated/manifests/vm.yaml ../vm.yaml; rm clusters/vm.yaml
    printf -- '---\n%s\n' '{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: vm, namespace: gitops}, spec: {source: {path: generated/chart}}}' >> ../vm.yaml
    hcpfleet import ../vm.yaml
  judge: cat clusters/vm.yaml
  says: ['autoSync: false']

- name: a pause together with autoSync off is told to go first
  steps: "branch; edit vm '{autoSync: false, paused: true}'"
  judge: plan
  says: [early-sync, merge the pause with autoSync on]
  never: [by itself first]
- name: a pause while autoSync is off does not reach the hub
  steps: "edit vm '{autoSync: false}'; save; branch; edit vm '{paused: true}'"
  judge: plan --strict
  exit: 1
  says: [the pause may not reach the hub]
- name: the commit that the hint names shows what waited
  steps: |
    before=$(git rev-parse HEAD); edit vm '{paused: true, compute: {memory: 64Gi}}'; save; edit vm '{paused: null}'
    hcpfleet plan | grep -q 'the last commit before the pause'
  judge: hcpfleet plan --base $before --format json
  effects: {vm: rolls-nodes}
  never: [pending-changes]
- name: a minor step of a paused cluster may join one that waits
  steps: "edit vm '{paused: true}'; save"
  judge: hcpfleet upgrade --to 4.21.5 vm --strict
  exit: 1
  says: [may not run 4.20.22 yet, upgrade-order]
- name: so may one of a cluster that nobody syncs
  steps: "edit vm '{autoSync: false}'; save; branch; edit vm '{ocpVersion: 4.21.5, workerVersion: 4.20.22}'"
  judge: plan
  says: [upgrade-order]
- name: a pool whose pause ends still waits for its cluster
  steps: "edit vm '{paused: true}'; save; branch; edit vm '{nodePools: {worker-pool: {paused: false}}}'"
  judge: plan
  says: [once its cluster's pause ends too]
  never: [now take effect]
- name: a Delete that nobody synced is mentioned at the removal
  steps: "edit vm '{autoSync: false, deletionPolicy: Delete}'; save; branch; rm clusters/vm.yaml"
  judge: plan
  effects: {vm: destroys}
  says: [are still protected]
