# Each scenario takes the YAML or the command from a hint as it is printed, and follows it. The finding must then be gone, with no error.

# The generated folder
- name: a stale tree
  steps: "edit vm '{workerReplicas: 4}'"
  judge: hint drift hcpfleet check; obey '`([^`]*)`'; fixed
  exit: 0
- name: a stale tree, with -C and a folder that needs quotes
  steps: "edit vm '{workerReplicas: 4}'; cd ..; mv repo \"team's fleet\""
  judge: hint drift hcpfleet check -C "team's fleet"; obey '`([^`]*)`'; fixed
  exit: 0
- name: a stale tree, with --all
  steps: &nested |
    mkdir -p hubs/east; git mv fleet.yaml clusters generated hubs/east; FLEET=hubs/east
    edit fleet '{repo: {path: hubs/east}}'; save; hub; branch
  judge: "edit vm '{workerReplicas: 4}'; hint drift hcpfleet check --all; obey '`([^`]*)`'; fixed"
  exit: 0
  says: ['`hcpfleet generate -C hubs/east`']
- name: a stale tree in the index, with -C
  steps: *nested
  judge: |
    edit vm '{workerReplicas: 4}'; git add -A; hint drift hcpfleet check --staged -C $FLEET
    eval "$(hcpfleet check --staged -C $FLEET | tail -1)"; fixed
  exit: 0
- name: a hand edit of the tree, with -C
  steps: *nested
  judge: |
    echo '# mine' >> $FLEET/generated/values/vm.yaml
    hint unplanned-output hcpfleet plan -C $FLEET; obey '`([^`]*)`'; fixed
  exit: 0
- name: a base branch that has moved on
  steps: *nested
  judge: |
    git checkout -qb 'base;1' main; edit metal '{workerReplicas: 4}'; save; git checkout -q work; edit vm '{workerReplicas: 4}'; save
    hint base-moved hcpfleet plan --base 'base;1' -C $FLEET; obey '`(git [^`]*)`'; obey '`(hcpfleet [^`]*)`'; fixed
  exit: 0
- name: a fleet that moves to a folder whose name looks like a number
  steps: "branch; mkdir 1.10; git mv fleet.yaml clusters generated 1.10; FLEET=1.10; edit fleet '{repo: {path: .}}'"
  judge: "hint orphaned hcpfleet plan --base main -C $FLEET; follow fleet 'set (repo.*)'; fixed"
  exit: 0
- name: an error names the fleet in its command
  steps: *nested
  judge: ": > ../empty.yaml; hcpfleet status ../empty.yaml -C $FLEET"
  exit: 2
  says: ['\n  hcpfleet status -C hubs/east --script \| sh']
- name: a command in a user's text is left alone
  steps: *nested
  judge: |
    edit vm '{extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, immutable: true, data: {a: "x | hcpfleet plan"}}]}'
    save; sed -i 's/x | hcpfleet plan/y/' $FLEET/clusters/vm.yaml; hint immutable-field hcpfleet plan -C $FLEET
    follow vm '(waive: .*)'; sed -i s/WHY/recreated/ $FLEET/clusters/vm.yaml; fixed
  exit: 0

# Versions
- name: one cluster's minor upgrade in one merge upgrades no other
  steps: "branch; edit vm '{ocpVersion: 4.21.5}'"
  judge: hint upgrade-order hcpfleet plan; git checkout -q .; obey '`([^`]*)`' > ../out; fixed; plan
  exit: 0
  effects: {vm: in-place, metal: none, cloud: none}
- name: a minor upgrade in defaults upgrades those that inherit it, with -C
  steps: *nested
  judge: |
    edit cloud '{ocpVersion: 4.20.22}'; save; git branch -f main; edit fleet '{defaults: {ocpVersion: 4.21.5}}'
    hint upgrade-order hcpfleet plan -C $FLEET; git checkout -q .; obey '`([^`]*)`' > ../out; fixed; plan
  exit: 0
  effects: {vm: in-place, metal: in-place, cloud: none}
- name: a skipped minor version in defaults
  steps: "branch; edit fleet '{defaults: {ocpVersion: 4.22.1}}'"
  judge: hint version-step hcpfleet plan; git checkout -q .; HINT=${HINT/PATCH/5}; obey '`([^`]*)`'; fixed
  exit: 0
  says: ['--to 4.21.PATCH cloud metal vm`']
- name: workers that are ahead, in defaults
  steps: |
    hcpfleet upgrade --to 4.21.5; save
    hub HostedCluster '{status: {version: {history: [{state: Partial, version: 4.21.5}, {state: Completed, version: 4.20.22}]}}}'
    branch; edit fleet '{defaults: {workerVersion: null}}'
  judge: |
    hint workers-ahead hcpfleet plan --live ../hub.yaml > ../out; follow fleet 'keep (workerVersion: [^ ]*)' 'defaults: {@}'; fixed
    hub; obey 'run `([^`]*)`' > ../out; fixed; plan
  exit: 0
  effects: {vm: rolls-nodes, metal: rolls-nodes, cloud: rolls-nodes}
- name: workerVersion is not offered for a pool with a version of its own
  steps: |
    hcpfleet upgrade --to 4.21.5 vm; save
    hub HostedCluster/vm '{status: {version: {history: [{state: Partial, version: 4.21.5}, {state: Completed, version: 4.20.22}]}}}'
    branch; edit vm '{nodePools: {batch: {ocpVersion: 4.21.5}}}'
  judge: |
    hint workers-ahead hcpfleet plan --live ../hub.yaml
    edit vm "{nodePools: {batch: {ocpVersion: $(quoted 'pool vm-batch at ([^ ]*)')}}}"; fixed
  exit: 0
  never: [workerVersion]
- name: the workers follow with the command that upgrade prints, with -C
  steps: *nested
  judge: |
    next=$(hcpfleet upgrade --to 4.21.5 vm -C $FLEET | tail -1); save; git branch -f main; eval "$next" > ../out; plan --strict
  exit: 0
  effects: {vm: rolls-nodes, metal: none}
- name: an upgrade that is blocked can be forced
  steps: |
    hub HostedCluster/vm '{status: {conditions: {ClusterVersionUpgradeable: {status: "False", message: no}}}}'
    branch; hcpfleet upgrade --to 4.21.5 vm
  judge: "hint not-upgradeable hcpfleet plan --live ../hub.yaml; follow vm '(annotations: .*)'; fixed"
  exit: 0
- name: a downgrade can be accepted
  judge: "hint patch-downgrade hcpfleet upgrade --to 4.20.20 vm; follow vm '(accept: [^ ]*)'; fixed"
  exit: 0
- name: a new cluster's workers can start on its own version
  steps: "edit fleet '{defaults: {ocpVersion: 4.21.5, workerVersion: 4.20.22}}'"
  judge: "HINT=$(hcpfleet new shop | grep 'workers start'); follow shop 'add (.*)'; save; show shop NodePool"
  says: ['4\.21\.5-multi']
  never: ['4\.20\.22']

# accept
- name: another source
  steps: "branch; edit fleet '{repo: {revision: v2}}'"
  judge: "hint source-changed hcpfleet plan; follow fleet '(accept: [^ ]*) at the top level of fleet.yaml'; fixed"
  exit: 0
- name: an unknown field in a cluster's file
  steps: "branch; edit vm '{overrides: {hostedCluster: {spec: {somethingNew: 1}}}}'"
  judge: "hint effect-unknown hcpfleet plan; follow vm '(accept: [^ ]*) to the cluster'; fixed"
  exit: 0
- name: an unknown field in defaults
  steps: "branch; edit fleet '{defaults: {overrides: {hostedCluster: {spec: {somethingNew: 1}}}}}'"
  judge: "hint effect-unknown hcpfleet plan; for name in vm metal cloud; do follow $name '(accept: [^ ]*) to the cluster'; done; fixed"
  exit: 0
- name: a final feature set
  steps: "branch; edit vm '{featureSet: TechPreviewNoUpgrade}'"
  judge: "hint final-feature-set hcpfleet plan; follow vm '(accept: [^ ]*) to the cluster'; fixed"
  exit: 0
- name: a ConfigMap that enters Git
  steps: |
    edit vm '{trustBundle: ca}'; save; branch
    edit vm '{extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: ca}, data: {ca-bundle.crt: x}}]}'
  judge: "hint unseen-content hcpfleet plan; follow vm '(accept: [^ ]*) to the cluster'; fixed"
  exit: 0
- name: the end of a pause
  steps: "edit vm '{paused: true}'; save; branch; edit vm '{paused: null}'"
  judge: "hint pending-changes hcpfleet plan; follow vm '(accept: [^ ]*) to the cluster'; fixed"
  exit: 0
- name: what waited during a pause, with -C
  steps: *nested
  judge: |
    edit vm '{paused: true}'; save; edit vm '{compute: {cores: 16}}'; save; edit vm '{paused: null}'
    hint pending-changes hcpfleet plan -C $FLEET; HINT=${HINT/COMMIT/main}; obey '`([^`]*)`'
  exit: 0
  says: ['rolls-nodes: vm']
- name: a deleted object that a cluster may need
  steps: |
    edit vm '{deletionPolicy: Delete, prune: true, extraManifests: [{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {ports: [{port: 1}]}}]}'
    save; branch; edit vm '{extraManifests: null}'
  judge: "hint still-in-use hcpfleet plan; follow vm '(accept: [^ ]*) to the cluster'; fixed"
  exit: 0

# Removals
- name: a cluster is deleted
  steps: &removed |
    branch; rm clusters/vm.yaml
  judge: "hint orphaned hcpfleet plan; git checkout -q .; follow vm '(deletionPolicy: Delete)'; save; rm clusters/vm.yaml; fixed; hcpfleet plan"
  exit: 0
  says: ['destroys: vm']
- name: a cluster is left running
  steps: *removed
  judge: "hint orphaned hcpfleet plan; git checkout -q .; follow vm '(deletionPolicy: Orphan)'; save; rm clusters/vm.yaml; fixed"
  exit: 0
- name: a pool from defaults is deleted
  steps: |
    edit fleet '{defaults: {nodePools: {spare: {replicas: 1}}}}'; save; branch; edit vm '{nodePools: {spare: false}}'
  judge: |
    hint orphaned hcpfleet plan; git checkout -q .
    follow vm '(deletionPolicy: Delete)' 'nodePools: {spare: {@}}'; follow vm '(prune: true)'; save
    edit vm '{nodePools: {spare: false}}'; fixed; hcpfleet plan
  exit: 0
  says: ['destroys: vm']
- name: a pool is left running
  steps: "branch; edit vm '{nodePools: null}'"
  judge: |
    hint orphaned hcpfleet plan; git checkout -q .; follow vm '(deletionPolicy: Orphan)' 'nodePools: {batch: {@}}'; save
    edit vm '{nodePools: null}'; fixed
  exit: 0
- name: administrators from defaults lose their role
  steps: "edit fleet '{defaults: {guest: {admins: {groups: [ops]}}}}'; save; branch; edit fleet '{defaults: {guest: null}}'"
  judge: "hint left-in-guest hcpfleet plan; for name in vm metal cloud; do follow $name 'set (guest: [^ ]* [^ ]*)'; done; fixed; hcpfleet plan"
  exit: 0
  says: ['is taken from']
- name: an object of a ManifestWork is kept
  steps: |
    work() { edit vm "{extraManifests: [{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: own, namespace: vm},
      spec: {$2 workload: {manifests: [$1]}}}]}"; }
    a='{apiVersion: v1, kind: Namespace, metadata: {name: a}}'; b='{apiVersion: v1, kind: Namespace, metadata: {name: b}}'
    work "$a, $b"; save; branch; work "$a"
  judge: |
    hint still-in-use hcpfleet plan; option=$(quoted '(deleteOption: [^}]*})'); work "$a, $b" "$option,"; save; work "$a" "$option,"; fixed
  exit: 0

# Values that a running cluster keeps
- name: an etcd key is rotated
  steps: "branch; edit metal '{secrets: {etcdKey: second}}'"
  judge: "hint etcd-key-replaced hcpfleet plan; follow metal 'set (secrets[^ ]* [^[:space:]]*)'; fixed"
  exit: 0
- name: an etcd key that HyperShift made is rotated, in defaults
  steps: "branch; edit fleet '{defaults: {secrets: {etcdKey: \"${cluster}-second\"}}}'"
  judge: "hint etcd-key-replaced hcpfleet plan; follow vm 'set (secrets[^ ]* [^[:space:]]*)'; fixed"
  exit: 0
- name: an etcd key whose name looks like a number is kept
  steps: "edit metal '{secrets: {etcdKey: \"1.10\"}}'; save; branch; edit metal '{secrets: null}'"
  judge: "hint etcd-key-replaced hcpfleet plan; follow metal 'keep (secrets[^ ]* [^[:space:]]*)'; fixed"
  exit: 0
- name: an address pool keeps its name
  steps: |
    edit shop '{extraManifests: [{apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: shop-vip, namespace: metallb-system},
      spec: {addresses: [192.168.0.190/32], serviceAllocation: {namespaces: [clusters-shop]}}}]}'; save; branch
    edit shop '{extraManifests: null, api: {loadBalancerIP: 192.168.0.190}}'
  judge: "hint unsafe-change hcpfleet plan; follow shop '(api.addressPool: [^[:space:]]*)'; fixed"
  exit: 0
- name: an address pool on the hub is kept
  steps: |
    hub Secret null + '{apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: shop-vip, namespace: metallb-system},
      spec: {addresses: [192.168.0.190/32]}}'
    branch; edit shop '{api: {loadBalancerIP: 192.168.0.190}}'
  judge: "hint leftover-clash hcpfleet plan --live ../hub.yaml; follow shop '(api.addressPool: [^[:space:]]*)'; fixed"
  exit: 0
- name: a pool goes to OnDelete in two merges
  steps: |
    around='nodePools: {batch: {overrides: {spec: {management: {@}}}}}'
    onDelete() { edit vm "{${around/@/replace: null}}"; edit vm '{nodePools: {batch: {overrides: {spec: {management: {replace: {strategy: OnDelete}}}}}}}'; }
    branch; onDelete
  judge: |
    hint immutable-field hcpfleet plan; follow vm 'merge (replace: [^}]*}})' "$around"; fixed; save; onDelete; fixed
  exit: 0
- name: nodes stop reaching the API server through the proxy
  steps: |
    edit vm '{proxy: {https: "http://proxy.example.com:3128", completeNoProxy: false}}'; save; hcpfleet upgrade --to 4.20.23 vm --only control-plane
  judge: |
    HINT=$(hcpfleet plan); git checkout -q .; edit vm "{proxy: {noProxy: [$(quoted 'add ([^ ]*) to proxy.noProxy')]}}"; save
    hcpfleet upgrade --to 4.20.23 vm --only control-plane > ../out; plan
  effects: {vm: in-place}

# The hub's state
- name: a running cluster is adopted in its own namespace
  steps: |
    hub Secret null; mv clusters/vm.yaml ..; save; branch; mv ../vm.yaml clusters; edit vm '{namespace: other}'
  judge: "hint hub-refuses hcpfleet plan --live ../hub.yaml; follow vm 'set (namespace: [^ ]*)'; fixed"
  exit: 0
- name: a cluster that is not in the fleet is imported, with -C
  steps: *nested
  judge: |
    hub HostedCluster/vm '{metadata: {annotations: null}}'; rm $FLEET/clusters/vm.yaml; save
    hint cluster-unmanaged hcpfleet status ../hub.yaml -C $FLEET; HINT=${HINT/FILE/../hub.yaml}; obey '`([^`]*)`' || true; fixed
  exit: 0
  says: ['Wrote clusters/vm.yaml']
- name: a cluster that is not in the fleet is accepted
  steps: |
    hub HostedCluster/vm '{metadata: {annotations: null}}'; rm clusters/vm.yaml; save
  judge: "hint cluster-unmanaged hcpfleet status ../hub.yaml; follow fleet '(accept: [^ ]*) at the top level of fleet.yaml'; fixed"
  exit: 0
- name: describe has the command for a Secret that the hub lacks, with -C
  steps: *nested
  judge: |
    hub Secret/pullsecret-cluster-vm null; hint cluster-degraded hcpfleet status ../hub.yaml -C $FLEET; obey '`([^`]*)`'
  says: ['oc create secret .*pullsecret-cluster-vm']
- name: a command for the hosted cluster has its kubeconfig, which describe fetches
  steps: |
    hub HostedCluster/vm '{status: {conditions: {ClusterVersionAvailable: {status: "False", message: no}}}}'
  judge: hint cluster-degraded hcpfleet status ../hub.yaml; obey '`([^`]*)`'
  says: ['oc --kubeconfig ~/vm.kubeconfig get clusteroperators', '> ?~/vm.kubeconfig']
- name: an object stays with another Application
  steps: |
    edit fleet '{setup: {wildcardRoutes: true}}'; hcpfleet generate
    hub IngressController '{metadata: {annotations: {argocd.argoproj.io/tracking-id: "platform:x"}}}'
  judge: |
    hint tracked-elsewhere hcpfleet plan --live ../hub.yaml
    edit fleet "{setup: {managedElsewhere: [$(quoted 'add ([^ ]*) to setup.managedElsewhere')]}}"; fixed
  exit: 0

# import
- name: a Secret keeps its place in the store
  steps: |
    edit fleet '{secretStore: {name: vault, keys: {pullsecret-cluster-vm: {key: "a: b", properties: {.dockerconfigjson: pull}}}}}'; save
    cp generated/manifests/vm.yaml ../vm.yaml; edit fleet '{secretStore: {keys: null}}'
    again() { rm -f clusters/vm.yaml; hcpfleet import ../vm.yaml; }
  judge: |
    hint import-takeover again; edit fleet "$(printf 'secretStore:\n  keys:%s' "$(quoted 'in fleet.yaml:(.*)')")"; fixed
  exit: 0
- name: hosts are added to the file that exists
  steps: &rack |
    for n in 1 2; do echo "node-$n: {mac: 'b4:96:91:00:00:0$n', bmc: 'redfish-virtualmedia://10.9.0.$n/redfish/v1/Systems/1'}"; done > rack-a.yaml
    edit fleet '{setup: {inventories: {rack-a: {hosts: rack-a.yaml}}}}'; save
    show hub BareMetalHost | sed 's/^/---\n/' > ../hosts.yaml
  judge: |
    sed -i 2d rack-a.yaml; hint import-host-left-out hcpfleet import ../hosts.yaml; quoted '(node-2: .*)' >> rack-a.yaml; fixed; hcpfleet check
  exit: 0
- name: a file of hosts is put to use
  steps: *rack
  judge: |
    edit fleet '{setup: {inventories: {rack-a: {hosts: null}}}}'; edit fleet "$(hcpfleet import ../hosts.yaml | sed -n '/^  setup:/,/^[^ ]/s/^  //p')"
    hcpfleet check
  exit: 0
- name: two versions of a cluster in one List do not name the same line twice
  steps: |
    one=$(show vm HostedCluster); rm clusters/vm.yaml
    echo "{\"apiVersion\": \"v1\", \"kind\": \"List\", \"items\": [$one, ${one/4.20.22/4.20.23}]}" > ../list.json
  judge: hcpfleet import ../list.json
  says: ['a different HostedCluster/vm in the same List']
  never: ['list.json:1.*list.json:1']
- name: a state file with two objects of one name gives both lines
  steps: |
    for uid in a b; do printf -- '---\n{apiVersion: v1, kind: Namespace, metadata: {name: n1, uid: %s}}\n' $uid; done > ../hub.yaml
  judge: hcpfleet status ../hub.yaml
  exit: 2
  says: ['at line 4 .* at ../hub.yaml:2']

# Values that HyperShift rejects
- name: a patch of the virtual machines
  steps: |
    patch() { edit vm "{nodePools: {batch: {overrides: {metadata: {annotations: {hypershift.openshift.io/kubevirt-vm-jsonpatch: '$1'}}}}}}"; }
    patch nonsense
  judge: "hint invalid-vm-patch hcpfleet validate; patch \"$(quoted 'like (.*)')\"; fixed"
  exit: 0
- name: a toleration without a key
  steps: "edit fleet '{defaults: {overrides: {hostedCluster: {spec: {tolerations: [{operator: Equal}]}}}}}'"
  judge: |
    hint invalid-toleration hcpfleet validate; follow fleet 'use (operator: [^ ]*)' 'defaults: {overrides: {hostedCluster: {spec: {tolerations: [{@}]}}}}'; fixed
  exit: 0
- name: a TLS profile without its version
  steps: |
    around='overrides: {hostedCluster: {spec: {configuration: {apiServer: {tlsSecurityProfile: {type: Custom, custom: {@}}}}}}}'
    edit vm "{${around/@/ciphers: [ECDHE-RSA-AES128-GCM-SHA256]}}"
  judge: "hint rewritten-value hcpfleet validate; follow vm 'such as (.*)' \"$around\"; fixed"
  exit: 0

# The hub's state
- name: a protected cluster that the hub is deleting is deleted for good
  steps: |
    hub HostedCluster/vm '{metadata: {deletionTimestamp: "2026-01-05T10:00:00Z"}}'
  judge: |
    hint cluster-waiting hcpfleet status ../hub.yaml; follow vm 'set (deletionPolicy: [A-Za-z]*) in its file'
    plan > ../out; plan --live ../hub.yaml > ../out; save; branch; rm clusters/vm.yaml; plan > ../out; plan --live ../hub.yaml
  exit: 0
  effects: {vm: destroys}
  says: ['cannot be stopped', 'and then remove its file']
- name: a missing ConfigMap that the fleet does not name
  steps: |
    hub NodePool/vm-batch '{status: {conditions: {ValidMachineConfig: {status: "False", message: "configmaps \"chrony\" not found"}}}}'
  judge: hcpfleet status ../hub.yaml
  exit: 1
  says: ['in the namespace clusters', 'if the fleet names that object', 'oc get nodepool\S*/vm-batch -n clusters -o yaml']
