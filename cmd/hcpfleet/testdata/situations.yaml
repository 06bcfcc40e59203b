# What TestTheCommandOnlyGrows runs to see exit codes and JSON. `steps` are as in scenarios/README.md, and each line of `run`
# follows in a shell of its own. Records quote the names and the lines, so add to them, and change none.
# A new JSON field or value is kept from the next release on only if some situation here prints it.
# `shape` sets apart the JSON that a command prints in place of its usual object.
- name: a sound fleet
  run:
    - hcpfleet
    - hcpfleet --help
    - hcpfleet --version
    - hcpfleet version
    - hcpfleet completion bash
    - hcpfleet validate --strict --format json
    - hcpfleet generate --format json
    - hcpfleet check --format json
    - hcpfleet check --staged
    - hcpfleet plan --format json
    - hcpfleet plan --format markdown
    - hcpfleet list --format json
    - hcpfleet describe vm --format json
    - hcpfleet describe metal --format json
    - hcpfleet describe cloud --format json
    - hcpfleet rules --format json
    - hcpfleet rules drift
    - hcpfleet schema
    - hcpfleet schema --write
    - hcpfleet init -C new
    - hcpfleet hook install
    - hcpfleet hook run
- name: wrong usage
  steps: mkdir empty
  run:
    - hcpfleet no-such-command
    - hcpfleet hook no-such-command
    - hcpfleet validate --no-such-flag
    - hcpfleet validate --format no-such-format
    - hcpfleet validate -C empty
    - hcpfleet plan --base no-such-branch
    - hcpfleet check --base ''
    - hcpfleet describe no-such-cluster
    - hcpfleet rules no-such-rule
    - hcpfleet schema no-such-schema
    - hcpfleet crds add no-such-file
    - hcpfleet import no-such-file
    - hcpfleet init
- name: a warning
  steps: |
    edit vm '{deletionPolicy: Delete}'; save
  run:
    - hcpfleet validate
    - hcpfleet validate --strict
    - hcpfleet generate
    - hcpfleet generate --strict
    - hcpfleet check
    - hcpfleet check --strict
    - hcpfleet plan
    - hcpfleet plan --strict
    - hcpfleet list --format json
    - hcpfleet list --strict
- name: an error and a warning
  steps: |
    edit vm '{deletionPolicy: Delete}'; edit metal '{network: {serviceCidr: 10.133.0.0/16}}'; git add -A
  run:
    - hcpfleet validate --format json
    - hcpfleet validate --format gitlab
    - hcpfleet validate --format sarif
    - hcpfleet validate --format github
    - hcpfleet generate --format json
    - hcpfleet generate --format gitlab
    - hcpfleet generate --format sarif
    - hcpfleet check --format json
    - hcpfleet check --format gitlab
    - hcpfleet check --format sarif
    - hcpfleet check --format markdown
    - hcpfleet plan --format json
    - hcpfleet plan --format gitlab
    - hcpfleet plan --format sarif
    - hcpfleet list
    - hcpfleet hook run
- name: a file that is not YAML
  shape: findings
  steps: |
    echo 'workerReplicas: [' > clusters/vm.yaml
  run:
    - hcpfleet list --format json
    - hcpfleet describe vm --format json
- name: drift
  steps: |
    edit vm '{workerReplicas: 4}'; git add -A
  run:
    - hcpfleet validate
    - hcpfleet check
    - hcpfleet check --staged
    - hcpfleet hook run
    - hcpfleet plan
- name: a protected cluster leaves
  steps: rm clusters/vm.yaml
  run:
    - hcpfleet plan
- name: every effect
  steps: |
    edit fleet '{hub: {loadBalancerAddresses: null}}'
    for name in scaled labelled refused orphaned replaced unknown; do edit $name '{workerReplicas: 2}'; done
    edit destroyed '{deletionPolicy: Delete}'
    edit restarted '{upgradeType: InPlace}'
    edit autoscaled '{autoscaling: {min: 2, max: 5}}'
    save; branch
    edit created '{workerReplicas: 2}'
    edit unknown '{overrides: {hostedCluster: {spec: {somethingNew: true}}}}'
    edit scaled '{workerReplicas: 3}'
    edit labelled '{nodeLabels: {tier: gold}}'
    edit refused '{fips: true}'
    for name in replaced restarted autoscaled; do edit $name '{ocpVersion: 4.20.23}'; done
    edit fleet '{setup: {metallb: {addresses: 192.168.0.170-192.168.0.199}}}'
    rm clusters/orphaned.yaml clusters/destroyed.yaml
  run:
    - hcpfleet plan --base main --format json
    - hcpfleet check --base main --format json
- name: every layer
  steps: |
    edit fleet '{hub: {capacity: {cores: 512, memory: 2048Gi}}, secretStore: {name: vault}, profiles: {large: {compute: {cores: 16}}}}'
    edit shop '{profile: large, autoRepair: true, accept: [masked-key], nodePools: {worker-pool: {overrides: {spec: {management: {autoRepair: false}}}}}}'
    edit fleet '{profiles: {large: {etcd: {storageClass: local-nvme}}}}'
    edit shop '{fips: true, overrides: {hostedCluster: {spec: {fips: false}}}}'
  run:
    - hcpfleet list --format json
    - hcpfleet describe shop --format json
- name: a CRD to pin
  steps: |
    cat > ../crd.yaml <<'END'
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: nodepools.hypershift.openshift.io}
    spec:
      group: hypershift.openshift.io
      names: {kind: NodePool, plural: nodepools}
      scope: Namespaced
      versions: [{name: v1beta1, served: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]
    END
  run:
    - hcpfleet crds add ../crd.yaml
- name: manifests to import
  steps: |
    edit shop '{namespace: shops, compute: {memory: 4Gi}}'; hcpfleet generate
    { show shop HostedCluster; show shop NodePool; echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: other, namespace: other}}'; } |
      while read -r object; do printf -- '---\n%s\n' "$object"; done > ../shop.yaml
    rm clusters/shop.yaml
  run:
    - hcpfleet import ../shop.yaml --format json
- name: a cluster to import without its pools
  steps: show vm HostedCluster > ../vm.yaml; rm clusters/vm.yaml
  run:
    - hcpfleet import ../vm.yaml --format json
- name: a cluster to import that has a file
  steps: show vm HostedCluster > ../vm.yaml
  run:
    - hcpfleet import ../vm.yaml --format json
- name: a hub in every state
  steps: |
    for name in new newer paused going old; do edit $name '{}'; done; save
    hub HostedCluster/new '{status: {version: null}}' HostedCluster/paused '{spec: {pausedUntil: "true"}}' \
      HostedCluster/newer '{status: {version: {history: [{state: Partial, version: 4.20.22}, {state: Completed, version: 4.20.21}]}}}' \
      HostedCluster/going '{metadata: {deletionTimestamp: "2026-01-05T10:00:00Z"}}' Secret/sshkey-cluster-metal null
    rm clusters/old.yaml; edit shop '{}'; save
  run:
    - hcpfleet status --script
    - hcpfleet status ../hub.yaml --format json
    - hcpfleet status ../hub.yaml --format markdown
    - hcpfleet status /dev/null
    - hcpfleet status
    - hcpfleet plan --live ../hub.yaml --format json
    - hcpfleet check --live ../hub.yaml --format json
    - hcpfleet init -C ../new --from ../hub.yaml
- name: a hub whose Secrets were not read
  steps: hub Secret null; edit shop '{}'
  run:
    - hcpfleet plan --live ../hub.yaml --format json
- name: a whole tenant
  steps: |
    edit fleet '{profiles: {staff: {guest: {admins: {groups: ops}}}}, secretStore: {name: vault, keys: {sshkey-cluster-vm: {properties: {id_rsa.pub: public}}}}}'
    edit vm '{identityProviders: [{name: local, type: HTPasswd, mappingMethod: claim, htpasswd: {fileData: {name: users}}}]}'
    save; branch; edit metal '{profile: staff}'
  run:
    - hcpfleet plan --base main --format json
    - hcpfleet describe metal --format json
    - hcpfleet describe vm --format json
- name: a rack of hosts
  steps: |
    echo "node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1', address: 192.168.20.101/24, labels: {tenant: metal}}" > rack-a.yaml
    edit fleet '{setup: {inventories: {rack-a: {hosts: rack-a.yaml, network: {interface: eno1}}}}}'; hcpfleet generate
  shape: hosts
  run:
    - hcpfleet list --hosts --format json
    - hcpfleet list --hosts --images
- name: a host to import
  steps: |
    edit fleet "{setup: {inventories: {rack-a: {hosts: {node-1: {mac: 'b4:96:91:00:00:01', bmc: 'ipmi://10.9.0.1'}}}}}}"; hcpfleet generate
    show hub BareMetalHost > ../host.yaml; git checkout fleet.yaml
  run:
    - hcpfleet import ../host.yaml --format json
- name: a disconnected hub
  steps: |
    edit fleet '{hub: {disconnected: true}}'
  run:
    - hcpfleet describe metal --format json
- name: images to mirror
  shape: images
  run:
    - hcpfleet list --images --format json
