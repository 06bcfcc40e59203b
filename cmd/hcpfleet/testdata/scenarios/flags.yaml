# The keys for the flags of hcp create cluster, and for what imported clusters have.

- name: moving from an override to its key changes nothing
  steps: |
    edit vm '{overrides: {hostedCluster: {spec: {nodeSelector: {role: infra}, autoscaling: null}}}}'; save; branch
    edit vm '{overrides: null, controlPlane: {nodeSelector: {role: infra}}, leaveToHub: [autoscaling]}'
  judge: plan --strict
  exit: 0
  effects: {vm: none}
- name: placing the control plane restarts it, and leaves the nodes
  steps: "branch; edit vm '{controlPlane: {tolerations: [{key: infra, operator: Exists}]}}'"
  judge: plan
  effects: {vm: in-place}
  says: [local disk]
- name: a toleration that no pod can have
  steps: "edit vm '{controlPlane: {tolerations: [{key: infra, operator: Exists, value: x}]}}'"
  judge: hcpfleet validate
  exit: 1
  says: [invalid-toleration]
- name: the hub refuses an audit profile beside a named load balancer
  steps: "edit vm '{auditProfile: None, api: {hostname: api.vm.example.com}}'"
  judge: hcpfleet validate
  exit: 1
  says: [without a named certificate]
- name: placing the machines replaces them
  steps: "branch; edit vm '{compute: {nodeSelector: {role: virt}}}'"
  judge: plan
  effects: {vm: rolls-nodes}
- name: writing out a default changes nothing
  steps: "branch; edit vm '{compute: {qosClass: Burstable, networkInterfaceMultiqueue: Enable}, replace: {maxSurge: 1}, network: {networkType: OVNKubernetes}}'"
  judge: plan --strict
  exit: 0
  effects: {vm: none}
- name: a storage driver cannot be added later
  steps: "branch; edit vm '{kubevirt: {storageDriver: None}}'"
  judge: plan
  effects: {vm: refused}
- name: the machines cannot move to another cluster
  steps: |
    echo '{}' > clusters/plain.yaml; save; branch
    edit plain '{secrets: {infraKubeconfig: east}, kubevirt: {infraNamespace: guests}}'
  judge: plan
  effects: {plain: refused}
- name: a VLAN of the hub is no use on another cluster
  steps: "echo '{secrets: {infraKubeconfig: east}, kubevirt: {infraNamespace: guests}, network: {vlanId: 7}}' > clusters/far.yaml"
  judge: hcpfleet validate
  exit: 1
  says: ['far.yaml:1:\d+: error: vlanId creates a network attachment on the hub']
- name: a kubeconfig without its namespace
  steps: "echo 'secrets: {infraKubeconfig: east}' > clusters/far.yaml"
  judge: hcpfleet validate
  exit: 1
  says: [add kubevirt.infraNamespace]
- name: the kubeconfig comes from the store, and the checklist is for the other cluster
  steps: |
    edit fleet '{secretStore: {name: vault}}'
    echo '{secrets: {infraKubeconfig: east}, kubevirt: {infraNamespace: guests}}' > clusters/far.yaml; save
  judge: show far ExternalSecret; hcpfleet describe far
  says: ['"secretKey". "kubeconfig"', The namespace guests on the cluster]
  never: [hyperconverged]
- name: a second network is found at its own line
  steps: "printf 'network:\\n  vlanId: 7\\n  additionalNetworks:\\n    - Bad_Name/x\\n' > clusters/two.yaml"
  judge: hcpfleet validate
  exit: 1
  says: ['two.yaml:4:7: error']
- name: a service is found at its line in any order
  steps: "printf 'services:\\n  order: [APIServer, Ignition, Konnectivity, OAuthServer]\\n  ignition: {hostname: Bad_Name}\\n' > clusters/two.yaml"
  judge: hcpfleet validate
  exit: 1
  says: ['two.yaml:3:\d+: error']
- name: another order of the services is refused
  steps: "branch; edit vm '{services: {order: [APIServer, OAuthServer, OIDC, Konnectivity, Ignition]}}'"
  judge: plan
  effects: {vm: refused}
- name: an external DNS domain names every service
  steps: "echo 'dns: {externalDnsDomain: hcp.example.com}' > clusters/two.yaml; save"
  judge: show two HostedCluster
  says: ['"route". \{"hostname". "api-two.hcp.example.com"', oauth-two.hcp, konnectivity-two.hcp, ignition-two.hcp]
- name: a feature set is for ever
  steps: "branch; edit vm '{featureSet: TechPreviewNoUpgrade}'"
  judge: plan
  says: [final-feature-set]
- name: and ends minor upgrades
  steps: "edit vm '{featureSet: TechPreviewNoUpgrade}'; save; branch; edit vm '{ocpVersion: 4.21.5, workerVersion: 4.20.22}'"
  judge: plan
  says: [final-feature-set]
- name: an annotation cannot take the guards off
  steps: "edit vm '{annotations: {argocd.argoproj.io/sync-options: Prune=true}}'"
  judge: hcpfleet validate
  exit: 1
- name: an annotation that HyperShift reads has its effect
  steps: "branch; edit vm '{annotations: {hypershift.openshift.io/kubevirt-vm-jsonpatch: \"[]\"}}'"
  judge: plan
  effects: {vm: rolls-nodes}
- name: a pace for another upgrade type has no effect
  steps: "edit vm '{inPlace: {maxUnavailable: 2}}'"
  judge: hcpfleet validate
  says: ['no effect without upgradeType: InPlace']
- name: ranges belong in fleet.yaml
  steps: "edit vm '{ranges: {vlanId: 210-219}}'"
  judge: hcpfleet validate
  says: [no-effect]
- name: two branches took the same values
  steps: |
    edit fleet '{profiles: {tenant: {dns: {baseDomain: example.com}, ranges: {vlanId: 220-229, ingressAddress: 192.168.22.10-192.168.22.19}}}}'; save
    branch one; hcpfleet new shop --profile tenant; save; git checkout -q main
    branch two; hcpfleet new lab --profile tenant; save; git merge -q --no-edit one
  judge: hcpfleet check
  exit: 1
  says: [range-value-taken, clusters/shop.yaml, clusters/lab.yaml]
- name: the hint for a minor step of both parts names upgrade, and works
  steps: |
    branch; edit vm '{ocpVersion: 4.21.5}'; hcpfleet plan --base main | grep -q 'hcpfleet upgrade --to 4.21.5'
    git checkout clusters; hcpfleet upgrade --to 4.21.5 vm; hcpfleet generate
  judge: plan --strict
  exit: 0

# Imports
- name: what the clusters of a new fleet share moves to defaults
  steps: |
    for name in one two; do echo "{ocpVersion: 4.21.5, fips: true, etcd: {size: 16Gi}, secrets: {pullSecret: $name-pull}, workerReplicas: 4}" > clusters/$name.yaml; done
    edit two '{workerReplicas: 5}'; save; cat generated/manifests/{one,two}.yaml > ../hub.yaml; old=$PWD
    mkdir ../new; cd ../new; hcpfleet init; rm clusters/demo.yaml; hcpfleet import ../hub.yaml; hcpfleet generate
  judge: |
    sed -n '/^defaults:/,/^$/p' fleet.yaml; grep -v '^#' clusters/*.yaml
    for name in one two; do diff <(FLEET=$old; show $name HostedCluster; show $name NodePool) <(show $name HostedCluster; show $name NodePool) || exit 1; done
  exit: 0
  says: ['defaults:\n  ocpVersion: 4.21.5\n', '\n  fips: true\n', 'pullSecret: "\$\{cluster\}-pull"', 'two.yaml:workerReplicas: 5']
  never: ['yaml:(fips|ocpVersion|etcd|secrets)']
- name: a fleet that has clusters keeps its defaults
  steps: |
    for name in one two; do echo 'fips: true' > clusters/$name.yaml; done; hcpfleet generate
    cat generated/manifests/{one,two}.yaml > ../hub.yaml; rm clusters/{one,two}.yaml; hcpfleet import ../hub.yaml
  judge: git status --short fleet.yaml; cat clusters/one.yaml
  says: ['fips: true']
  never: [fleet.yaml]
- name: a default that people wrote stays as it is
  steps: |
    for name in one two; do echo '{fips: true, workerReplicas: 5}' > clusters/$name.yaml; done; hcpfleet generate
    cat generated/manifests/{one,two}.yaml > ../hub.yaml; mkdir ../new; cd ../new; hcpfleet init; rm clusters/demo.yaml
    sed -i 's/^  ocpVersion: .*/&\n  workerReplicas: 2   # agreed/' fleet.yaml; sed -i 's/$/\r/' fleet.yaml; hcpfleet import ../hub.yaml
  judge: cat fleet.yaml clusters/one.yaml; echo "bare $(grep -vc $'\r$' fleet.yaml)"
  says: ['workerReplicas: 2   # agreed\r\n  fips: true\r\n', '\nworkerReplicas: 5', bare 0]
- name: a public name under a wildcard certificate needs no override
  steps: |
    edit vm '{api: {publicName: api.vm.example.com, namedCertificates: [{names: ["*.vm.example.com"], secret: wild}]}, secrets: {apiCertificate: false}}'
    save; cp generated/manifests/vm.yaml ../vm.yaml; rm clusters/vm.yaml; hcpfleet import ../vm.yaml
  judge: cat clusters/vm.yaml; show vm HostedCluster; hcpfleet check
  exit: 0
  says: ['apiCertificate: false', '"kubeAPIServerDNSName": "api.vm.example.com"', '"name": "wild"']
  never: [overrides, vm-api-certificate]
- name: an annotation that restarts the control plane says so
  steps: "branch; edit vm '{annotations: {hypershift.openshift.io/restart-date: today}}'"
  judge: plan
  effects: {vm: in-place}
  says: [pods restart]
- name: an empty text is not a missing one
  steps: "branch; edit metal '{dns: {baseDomainPrefix: none}}'"
  judge: hcpfleet plan --base main
  says: ['baseDomainPrefix: \(not set\) -> ""']
- name: clusters as hcp makes them leave a new tenant its workers
  steps: |
    for name in one two; do
      edit $name "{annotations: {example.com/note: \"first\nsecond\"}, nodePools: {worker-pool: {name: $name}, gpu: {replicas: 1}}}"
    done
    save; cat generated/manifests/{one,two}.yaml > ../both.yaml
    hcpfleet init -C ../fresh; cd ../fresh; rm clusters/demo.yaml; hcpfleet import ../both.yaml; hcpfleet new third
  judge: cat fleet.yaml clusters/one.yaml; hcpfleet validate
  exit: 0
  says: ['(?s)yaml-language-server.*yaml-language-server.*note: \|-\n +first\n']
  never: ['worker-pool: false', no-workers]
- name: an Agent pool without a selector is not taken over
  steps: |
    edit metal '{agent: {selector: null}}'; save
    cp generated/manifests/metal.yaml ../metal.yaml; rm clusters/metal.yaml
  judge: hcpfleet import ../metal.yaml
  exit: 0
  never: [import-takeover]
- name: keepEmpty writes the empty fields, which changes nothing on the hub
  steps: |
    edit cloud '{secrets: {sshKey: false}}'; save
    edit cloud '{keepEmpty: [configuration, sshKey]}'; hcpfleet generate
  judge: cat generated/manifests/cloud.yaml; hcpfleet plan
  exit: 0
  says: ['sshKey: \{\}', 'configuration: \{\}', 'no changes']
- name: keepEmpty gives way to keys that have a value
  steps: |
    edit cloud '{keepEmpty: [configuration, sshKey], auditProfile: WriteRequestBodies}'; hcpfleet generate
  judge: cat generated/manifests/cloud.yaml
  says: ['sshkey-cluster-cloud', 'WriteRequestBodies']
  never: ['sshKey: \{\}', 'configuration: \{\}']
