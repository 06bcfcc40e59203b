# Edits that look harmless in a plan, and are not. The form is in README.md.

# Moved and removed fleets
- name: a removed fleet hides behind another fleet's move
  steps: |
    mkdir east west; cp -r fleet.yaml clusters west; git mv fleet.yaml clusters generated east
    FLEET=east; edit fleet '{repo: {path: east}}'; save
    FLEET=west; edit fleet '{repo: {path: west}}'; edit shop '{workerReplicas: 2}'; save; branch
    mkdir hubs; git mv east hubs/east; git rm -rq west
    FLEET=hubs/east; edit fleet '{repo: {path: hubs/east}}'; hcpfleet generate -C $FLEET; git add -A
  judge: hcpfleet hook run
  exit: 1
  says: [shop, orphaned]
- name: two fleets become one, and the second is not judged
  steps: |
    mkdir -p east west/clusters; cp fleet.yaml west; git mv fleet.yaml clusters generated east
    FLEET=east; edit fleet '{repo: {path: east}}'; save
    FLEET=west; edit fleet '{name: west, repo: {path: west}, setup: null}'
    edit shop '{workerReplicas: 2}'; edit lab '{deletionPolicy: Delete}'; save; branch
    git mv east all; git mv west/clusters/shop.yaml all/clusters; git rm -rq west
    FLEET=all; edit fleet '{repo: {path: all}}'; edit shop '{fips: true}'; hcpfleet generate -C $FLEET; git add -A
  judge: hcpfleet hook run
  exit: 1
  says: ['destroys: lab']
- name: a fleet moves and leaves its old generated/ behind
  steps: |
    branch; mkdir -p hubs/east; git mv fleet.yaml clusters hubs/east; FLEET=hubs/east
    edit fleet '{repo: {path: hubs/east}}'; edit vm '{fips: true}'; save
  judge: hcpfleet check -C $FLEET --base main --format json
  exit: 1
  effects: {vm: refused, metal: none}

# The source of a Secret in use
- name: a new ExternalSecret in one cluster's file overwrites another's etcd key
  steps: |
    branch; edit vm '{extraManifests: [{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: cloud-etcd-key, namespace: clusters}, spec: {secretStoreRef: {name: vault}, data: [{secretKey: key, remoteRef: {key: cloud}}]}}]}'
  judge: plan --strict
  exit: 1
  says: [secret-takeover]
- name: an ExternalSecret reads a running cluster's etcd key from another place
  steps: |
    edit metal '{extraManifests: [{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: metal-etcd-key, namespace: clusters}, spec: {secretStoreRef: {name: vault}, data: [{secretKey: key, remoteRef: {key: metal}}]}}]}'; save; branch
    sed -i 's/key: metal$/key: metal-2027/' clusters/metal.yaml; grep -q metal-2027 clusters/metal.yaml
  judge: plan --strict
  exit: 1
  says: [etcd key]
- name: an ExternalSecret's target becomes a live etcd key
  steps: |
    edit metal '{extraManifests: [{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: es, namespace: clusters}, spec: {secretStoreRef: {name: vault}, target: {name: spare}, data: [{secretKey: key, remoteRef: {key: metal}}]}}]}'; save; branch
    sed -i 's/name: spare$/name: metal-etcd-key/' clusters/metal.yaml
  judge: plan --strict
  exit: 1
  says: [secret-takeover]

# Rolls called in-place
- name: a second HostedCluster in extraManifests hides the first one's roll
  steps: |
    show vm HostedCluster | sed 's/"vm"/"second"/g' > ../hc.json; edit vm "{extraManifests: [$(cat ../hc.json)]}"; save; branch
    edit vm '{secrets: {sshKey: other}}'
  judge: plan
  effects: {vm: rolls-nodes}
- name: a pool is unpaused, and what it missed rolls
  steps: |
    edit vm '{nodePools: {batch: {overrides: {spec: {pausedUntil: "true"}}}}}'; save
    edit vm '{nodePools: {batch: {compute: {memory: 64Gi}}}}'; save; branch
    edit vm '{nodePools: {batch: {overrides: null}}}'
  judge: plan --strict
  exit: 1
  says: [pending-changes]
- name: a cluster is unpaused, and what it missed rolls
  steps: |
    edit vm '{overrides: {hostedCluster: {spec: {pausedUntil: "true"}}}}'; save
    edit vm '{secrets: {sshKey: other}}'; save; branch
    edit vm '{overrides: null}'
  judge: plan --strict
  exit: 1
  says: [pending-changes]
- name: Argo CD stops skipping a pool, and applies what it missed
  steps: |
    edit vm '{nodePools: {batch: {overrides: {metadata: {annotations: {argocd.argoproj.io/hook: Skip}}}}}}'; save
    edit vm '{nodePools: {batch: {compute: {memory: 64Gi}}}}'; save; branch
    edit vm '{nodePools: {batch: {overrides: null}}}'
  judge: plan --strict
  exit: 1

# Hand edits
- name: all of generated/ is deleted, which destroys a cluster under Delete
  steps: |
    edit vm '{deletionPolicy: Delete, accept: [marked-for-deletion]}'; save; branch; git rm -rq generated; commit
  judge: plan --strict
  exit: 1
  says: [unplanned-output]
- name: Argo CD's parameter file in a Kustomize folder of the baseline
  steps: |
    printf 'kustomize:\n  namePrefix: x-\n' > generated/hub/.argocd-source.yaml; commit; branch; save
  judge: hcpfleet check --base main --strict
  exit: 1

# The summary
- name: the summary of a cluster that is left behind by a new namespace
  steps: |
    edit vm '{deletionPolicy: Orphan}'; save; branch; edit vm '{namespace: other}'
  judge: hcpfleet plan --base main
  never: [No cluster comes or goes]
- name: the summary of a cluster that is pruned by a new namespace
  steps: |
    edit vm '{deletionPolicy: Delete, prune: true}'; save; branch; edit vm '{namespace: other}'
  judge: hcpfleet plan --base main --format markdown
  says: [Clusters destroyed]
- name: the summary of a cluster that a move destroys
  steps: |
    edit vm '{deletionPolicy: Delete}'; save; branch; mkdir e; git mv fleet.yaml clusters generated e; FLEET=e; edit fleet '{repo: {path: e}}'
  judge: hcpfleet plan -C e --base main
  says: [Clusters destroyed]
  never: [No cluster comes or goes]
- name: the summary of a cluster that Force destroys
  steps: |
    edit fleet '{accept: [unchecked, guards-removed]}'; save; branch
    edit vm '{overrides: {hostedCluster: {metadata: {annotations: {argocd.argoproj.io/sync-options: "Prune=false,Delete=false,Replace=true,Force=true"}}}}}'
  judge: hcpfleet plan --base main
  never: [No cluster comes or goes]
- name: the summary of a pool that is scaled to nothing
  steps: |
    branch; edit vm '{workerReplicas: 0}'
  judge: hcpfleet plan --base main
  never: [no node is known to be disturbed]
- name: twenty nodes become at most two
  steps: |
    edit vm '{workerReplicas: 20}'; save; branch; edit vm '{workerReplicas: null, autoscaling: {min: 1, max: 2}}'
  judge: hcpfleet plan --base main
  says: ['\b18 nodes']
- name: accept and waive that come through the profile of the defaults
  steps: |
    edit fleet '{profiles: {lax: {accept: [source-changed], waive: [{field: spec.fips, from: "false", reason: rebuilt by hand}]}}}'; save; branch
    edit fleet '{defaults: {profile: lax}, repo: {revision: old}}'; edit vm '{fips: true}'
  judge: hcpfleet plan --base main --format markdown
  says: [Rules accepted, source-changed, Refusals waived]

# oc delete
- name: no command deletes the source of an inventory's pull secret
  steps: |
    edit metal '{extraManifests: [{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: pullsecret-rack-a, namespace: rack-a}, spec: {secretStoreRef: {name: vault}, dataFrom: [{extract: {key: pull}}]}}]}'; save; branch
    edit metal '{extraManifests: null}'
  judge: plan
  never: [oc delete]
- name: no command deletes the source of a host's BMC login
  steps: |
    host='{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, metadata: {name: h1, namespace: rack-a}, spec: {bmc: {address: "redfish://bmc.example.com", credentialsName: bmc-1}}}'
    edit metal "{extraManifests: [{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: bmc-1, namespace: rack-a}, spec: {secretStoreRef: {name: vault}, dataFrom: [{extract: {key: bmc}}]}}, $host]}"; save; branch
    edit metal "{extraManifests: [$host]}"
  judge: plan
  never: [oc delete]
- name: a trust bundle is deleted under a cluster that leaves Git and keeps running
  steps: |
    edit lab '{deletionPolicy: Delete, extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: ca}, data: {ca-bundle.crt: x}}]}'
    edit vm '{trustBundle: ca, deletionPolicy: Orphan}'; save; branch; rm clusters/lab.yaml clusters/vm.yaml
  judge: plan
  says: [still-in-use]

# Refused by any API server
- name: new data in an immutable ConfigMap
  steps: |
    edit vm '{extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: x}, immutable: true, data: {a: b}}]}'; save; branch
    edit vm '{extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: x}, immutable: true, data: {a: c}}]}'
  judge: plan
  effects: {vm: refused}
- name: another image in a Job that is no hook
  steps: |
    edit vm '{extraManifests: [{apiVersion: batch/v1, kind: Job, metadata: {name: notify}, spec: {template: {spec: {restartPolicy: Never, containers: [{name: notify, image: "registry.example.com/notify:1"}]}}}}]}'; save; branch
    sed -i 's,/notify:1,/notify:2,' clusters/vm.yaml
  judge: plan
  effects: {vm: refused}

# Secrets
- name: the diff of a hand-written secretGenerator
  steps: |
    printf 'secretGenerator:\n- name: metal-etcd-key\n  literals:\n  - key=Marker6x\n' >> generated/hub/kustomization.yaml
  judge: hcpfleet check
  exit: 1
  never: [Marker6x]

# Advice
- name: the hint for a network that noProxy has in another spelling
  steps: |
    edit metal '{network: {clusterCidr: ["FD01:0::/48", 10.132.0.0/14], serviceCidr: ["FD02:0::/112", 172.31.0.0/16]}, proxy: {https: "http://p.example.com:3128"}}'
  judge: hcpfleet validate
  says: ['fd02::/112']
  never: [as it is written, 'remove completeNoProxy']
- name: the note names a key that is not set
  steps: |
    edit vm '{proxy: {https: "http://p.example.com:3128", noProxy: "*"}}'; save; branch
    edit vm '{ocpVersion: 4.20.23, nodePools: {worker-pool: {ocpVersion: 4.20.22}, batch: {ocpVersion: 4.20.22}}}'
  judge: hcpfleet plan --base main
  never: ['remove completeNoProxy']
