# What the hub has takes the place of the baseline
- name: a healthy hub adds nothing
  steps: |
    hub; branch
  judge: plan --live ../hub.yaml --strict
  exit: 0
  effects: {vm: none, metal: none, cloud: none, "": none}
- name: a hand change that the sync undoes rolls, and fails nobody
  steps: |
    hub NodePool/vm-batch '{spec: {platform: {kubevirt: {compute: {memory: 64Gi}}}}}'; branch; edit metal '{workerReplicas: 5}'
  judge: plan --live ../hub.yaml --strict
  exit: 0
  effects: {vm: rolls-nodes, metal: in-place, cloud: none}
  says: ['because of an edit on the hub']
- name: check does the same, against HEAD
  steps: |
    hub NodePool/vm-batch '{spec: {replicas: 9}}'
  judge: hcpfleet check --live ../hub.yaml
  exit: 0
  says: ['the pool shrinks']
- name: a field that was added by hand stays
  steps: |
    hub NodePool/vm-batch '{spec: {nodeDrainTimeout: 5m}}'; branch
  judge: plan --live ../hub.yaml
  effects: {vm: none}
- name: writing a hand change down rolls nothing
  steps: |
    hub NodePool/vm-batch '{spec: {platform: {kubevirt: {compute: {memory: 64Gi}}}}}'; branch; edit vm '{nodePools: {batch: {compute: {memory: 64Gi}}}}'
  judge: hcpfleet plan --live ../hub.yaml
  exit: 0
  says: ['the hub has this change already']
  never: ['rolls-nodes']
- name: a hand edit of a pool's ConfigMap in Git
  steps: |
    edit vm '{nodePools: {batch: {config: [extra]}}, extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: extra}, data: {config: "{apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfig, metadata: {name: a}}"}}]}'; save
    hub ConfigMap/extra '{data: {config: other}}'; branch
  judge: plan --live ../hub.yaml
  effects: {vm: rolls-nodes}
- name: one tenant's trouble does not fail another's change
  steps: |
    hub HostedCluster/vm '{spec: {fips: true}}' Secret/sshkey-cluster-vm null NodePool/vm-batch '{metadata: {labels: {app.kubernetes.io/instance: old}}}'; edit vm '{fips: false}'; save; branch; edit metal '{workerReplicas: 5}'
  judge: plan --live ../hub.yaml --strict
  exit: 0
  effects: {vm: refused}
- name: it does fail that tenant's own
  steps: |
    hub HostedCluster/vm '{spec: {fips: true}}' Secret/sshkey-cluster-vm null NodePool/vm-batch '{metadata: {labels: {app.kubernetes.io/instance: old}}}'; edit vm '{fips: false}'; save; branch; edit vm '{workerReplicas: 5}'
  judge: plan --live ../hub.yaml
  exit: 1
  says: ['hub-refuses', 'not-on-hub', 'tracked-elsewhere']
  never: ['immutable-field']
- name: and accept silences each error
  steps: |
    hub HostedCluster/vm '{spec: {fips: true}}' Secret/sshkey-cluster-vm null NodePool/vm-batch '{metadata: {labels: {app.kubernetes.io/instance: old}}}'; edit vm '{fips: false}'; save; branch; edit vm '{workerReplicas: 5, accept: [hub-refuses, not-on-hub, tracked-elsewhere]}'
  judge: plan --live ../hub.yaml --strict
  exit: 0
- name: an error of Git's own stays what it is
  steps: |
    hub; branch; edit vm '{fips: true, accept: [hub-refuses]}'
  judge: plan --live ../hub.yaml
  exit: 1
  says: ['immutable-field']
- name: a cluster that the file lacks is still judged against Git
  steps: |
    hub HostedCluster/vm null; branch; edit vm '{fips: true}'
  judge: hcpfleet plan --live ../hub.yaml
  exit: 1
  says: ['checked against Git only']
- name: an unset variable does not switch it off
  judge: plan --live ''
  exit: 2
- name: a cluster that was deleted by hand is made anew
  steps: hub HostedCluster/vm null; branch
  judge: plan --live ../hub.yaml --strict
  exit: 0
  effects: {vm: creates}
- name: a pool that was switched to autoscaling by hand
  steps: |
    hub NodePool/vm-batch '{spec: {replicas: null, autoScaling: {min: 1, max: 5}}}'; branch; edit vm '{workerReplicas: 5}'
  judge: plan --live ../hub.yaml
  exit: 1
  effects: {vm: refused}
  says: [both replicas and autoscaling]
- name: a twin hub's domain is named
  steps: |
    hub + '{apiVersion: config.openshift.io/v1, kind: DNS, metadata: {name: cluster}, spec: {baseDomain: west.example.com}}'
  judge: plan --live ../hub.yaml --strict
  exit: 1
  says: [hub-fact]
- name: a pool without a release stops nobody else
  steps: |
    hub NodePool/vm-batch '{spec: {release: {image: ""}}}'; branch; edit metal '{workerReplicas: 5}'
  judge: plan --live ../hub.yaml
  exit: 0

# Upgrades
- name: a patch of an upgrade that is held back is held back too
  steps: |
    edit vm '{ocpVersion: 4.21.5}'; save
    hub HostedCluster/vm '{status: {version: {history: [{state: Completed, version: 4.20.22}]}, conditions: {ClusterVersionUpgradeable: {status: "False"}}}}'
    branch; edit vm '{ocpVersion: 4.21.6}'
  judge: plan --live ../hub.yaml
  exit: 1
  says: [not-upgradeable]
- name: an annotation that was set by hand forces its release, and holds back any other
  steps: |
    hub HostedCluster/vm '{metadata: {annotations: {hypershift.openshift.io/force-upgrade-to: "quay.io/openshift-release-dev/ocp-release:4.21.5-multi"}}, status: {conditions: {ClusterVersionUpgradeable: {status: "False"}}}}'
    branch; edit vm '{ocpVersion: 4.21.5}'; plan --live ../hub.yaml; edit vm '{ocpVersion: 4.20.23}'
  judge: plan --live ../hub.yaml
  exit: 1
  says: [names another release]
- name: the status gives the version of a digest
  steps: |
    hub HostedCluster/vm "{spec: {release: {image: 'quay.io/a/b@sha256:$(printf %064d 1)'}}, status: {version: {history: [{state: Completed, version: 4.22.1}]}}}"
    mv clusters/vm.yaml ..; save; branch; mv ../vm.yaml clusters
  judge: plan --live ../hub.yaml
  exit: 1
  says: [earlier minor version]
- name: pools that are ahead in Git already do not fail a patch
  steps: |
    edit vm '{ocpVersion: 4.21.5}'; save
    hub HostedCluster/vm '{status: {version: {history: [{state: Partial, version: 4.21.5}, {state: Completed, version: 4.20.22}]}}}' \
      NodePool/vm-batch '{spec: {release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}}}'
    branch; edit vm '{ocpVersion: 4.21.6}'
  judge: plan --live ../hub.yaml
  exit: 0
- name: a second minor step while the first runs
  steps: |
    edit vm '{ocpVersion: 4.21.5}'; save; hub HostedCluster/vm '{status: {version: {history: [{state: Partial, version: 4.21.5}, {state: Completed, version: 4.20.22}]}}}'; branch; edit vm '{ocpVersion: 4.22.1}'; plan
  judge: plan --live ../hub.yaml
  exit: 1
  says: ['upgrade-running', 'from 4.20.22 to 4.21.5 has not finished']
- name: a patch may be the mend
  steps: |
    edit vm '{ocpVersion: 4.21.5}'; save; hub HostedCluster/vm '{status: {version: {history: [{state: Partial, version: 4.21.5}, {state: Completed, version: 4.20.22}]}}}'; branch; edit vm '{ocpVersion: 4.21.6}'
  judge: plan --live ../hub.yaml --strict
  exit: 0
- name: going back passes, with a warning that it is too late
  steps: |
    edit vm '{ocpVersion: 4.21.5}'; save; hub HostedCluster/vm '{status: {version: {history: [{state: Partial, version: 4.21.5}, {state: Completed, version: 4.20.22}]}}}'; branch; edit vm '{ocpVersion: 4.20.22}'
  judge: plan --live ../hub.yaml
  exit: 0
  says: ['late-revert', '"certain": false']
- name: going back from an upgrade that was held back is fine
  steps: |
    edit vm '{ocpVersion: 4.21.5}'; save; hub HostedCluster/vm '{status: {version: {history: [{state: Completed, version: 4.20.22}]}}}' NodePool/vm-batch '{status: {version: 4.20.22}}' NodePool/vm-worker-pool '{status: {version: 4.20.22}}'
    branch; edit vm '{ocpVersion: 4.20.22}'
  judge: plan --live ../hub.yaml --strict
  exit: 0
- name: going back from a finished upgrade is not
  steps: |
    edit vm '{ocpVersion: 4.21.5}'; save; hub; branch; edit vm '{ocpVersion: 4.20.22}'
  judge: plan --live ../hub.yaml
  exit: 1
  says: ['version-step']
- name: workers ahead of the control plane that runs
  steps: |
    edit vm '{ocpVersion: 4.21.5, nodePools: {worker-pool: {ocpVersion: 4.20.22}, batch: {ocpVersion: 4.20.22}}}'; save; hub HostedCluster/vm '{status: {version: {history: [{state: Partial, version: 4.21.5}, {state: Completed, version: 4.20.22}]}}}'
    branch; edit vm '{nodePools: {batch: {ocpVersion: null}}}'
  judge: plan --live ../hub.yaml
  exit: 1
  says: ['workers-ahead']
- name: so are those of a new pool
  steps: |
    edit vm '{ocpVersion: 4.21.5, nodePools: {worker-pool: {ocpVersion: 4.20.22}, batch: {ocpVersion: 4.20.22}}}'; save; hub HostedCluster/vm '{status: {version: {history: [{state: Partial, version: 4.21.5}, {state: Completed, version: 4.20.22}]}}}'
    branch; edit vm '{nodePools: {more: {replicas: 1}}}'
  judge: plan --live ../hub.yaml
  exit: 1
  says: ['workers-ahead']
- name: once it has finished, they may follow
  steps: |
    edit vm '{ocpVersion: 4.21.5, nodePools: {worker-pool: {ocpVersion: 4.20.22}, batch: {ocpVersion: 4.20.22}}}'; save; hub 
    branch; edit vm '{nodePools: {batch: {ocpVersion: null}}}'
  judge: plan --live ../hub.yaml --strict
  exit: 0
- name: a minor upgrade while Upgradeable is False
  steps: |
    hub HostedCluster/vm '{status: {conditions: {ClusterVersionUpgradeable: {status: "False", message: "acknowledge removed APIs"}}}}'; branch; edit vm '{ocpVersion: 4.21.5}'
  judge: plan --live ../hub.yaml
  exit: 1
  says: ['not-upgradeable', 'acknowledge removed APIs']
- name: a minor upgrade while Upgradeable is Unknown
  steps: |
    hub HostedCluster/vm '{status: {conditions: {ClusterVersionUpgradeable: {status: "Unknown", message: "acknowledge removed APIs"}}}}'; branch; edit vm '{ocpVersion: 4.21.5}'
  judge: plan --live ../hub.yaml
  exit: 1
  says: ['not-upgradeable', 'acknowledge removed APIs']
- name: a patch upgrade is not held back
  steps: |
    hub HostedCluster/vm '{status: {conditions: {ClusterVersionUpgradeable: {status: "False", message: ""}}}}'; branch; edit vm '{ocpVersion: 4.20.23}'
  judge: plan --live ../hub.yaml --strict
  exit: 0
- name: the hint's annotation forces it
  steps: |
    hub HostedCluster/vm '{status: {conditions: {ClusterVersionUpgradeable: {status: "False", message: ""}}}}'; branch; edit vm '{ocpVersion: 4.21.5}'
    edit vm "{$(hcpfleet plan --live ../hub.yaml | grep -o 'annotations: .*')}"
  judge: plan --live ../hub.yaml
  exit: 0
- name: but not for another release
  steps: |
    hub HostedCluster/vm '{status: {conditions: {ClusterVersionUpgradeable: {status: "False", message: ""}}}}'; branch; edit vm '{ocpVersion: 4.21.5, overrides: {hostedCluster: {metadata: {annotations: {hypershift.openshift.io/force-upgrade-to: other}}}}}'
  judge: plan --live ../hub.yaml
  exit: 1
  says: ['not-upgradeable']
- name: a version that is offered
  steps: |
    hub HostedCluster/vm '{status: {version: {availableUpdates: [{version: 4.20.23}], conditionalUpdates: [{release: {version: 4.20.24}, risks: [{message: Disks may vanish.}]}]}}}'; branch; edit vm '{ocpVersion: 4.20.23}'
  judge: plan --live ../hub.yaml --strict
  exit: 0
- name: one that is offered with a risk
  steps: |
    hub HostedCluster/vm '{status: {version: {availableUpdates: [{version: 4.20.23}], conditionalUpdates: [{release: {version: 4.20.24}, risks: [{message: Disks may vanish.}]}]}}}'; branch; edit vm '{ocpVersion: 4.20.24}'
  judge: plan --live ../hub.yaml
  exit: 0
  says: ['Disks may vanish']
- name: one that is not offered
  steps: |
    hub HostedCluster/vm '{status: {version: {availableUpdates: [{version: 4.20.23}], conditionalUpdates: [{release: {version: 4.20.24}, risks: [{message: Disks may vanish.}]}]}}}'; branch; edit vm '{ocpVersion: 4.20.25}'
  judge: plan --live ../hub.yaml
  exit: 0
  says: ['does not offer 4.20.25', 'the hub offers: 4.20.23']

# Secrets and ConfigMaps
- name: a new cluster whose Secrets are not there
  steps: |
    hub; branch; edit shop '{}'
  judge: plan --live ../hub.yaml
  exit: 1
  effects: {shop: creates}
  says: ['pullsecret-cluster-shop', 'sshkey-cluster-shop']
- name: Secrets that were not read are not missing
  steps: |
    hub Secret null; branch; edit shop '{}'
  judge: plan --live ../hub.yaml
  exit: 0
  says: ['"notes"', cannot tell whether one is missing]
- name: nor are those that the store makes
  steps: |
    edit fleet '{secretStore: {name: vault}}'; save; hub; branch; edit shop '{}'
  judge: plan --live ../hub.yaml --strict
  exit: 0
- name: a key that a ConfigMap lacks
  steps: |
    hub + '{apiVersion: v1, kind: ConfigMap, metadata: {name: ca, namespace: clusters}, data: {ca.crt: x}}'; branch; edit vm '{trustBundle: ca}'
  judge: plan --live ../hub.yaml
  exit: 1
  says: ['lacks the key ca-bundle.crt']

# Clusters that are new to Git
- name: one that matches is adopted, and not created
  steps: |
    hub; mv clusters/vm.yaml ..; save; branch; mv ../vm.yaml clusters
  judge: plan --live ../hub.yaml --strict
  exit: 0
  effects: {vm: in-place}
  says: ['the sync adopts it']
- name: one that differs in an immutable field is refused
  steps: |
    hub; mv clusters/vm.yaml ..; save; branch; mv ../vm.yaml clusters; edit vm '{fips: true}'
  judge: plan --live ../hub.yaml
  exit: 1
  effects: {vm: refused}
- name: one that leaves out what its last Application gave it rolls
  steps: |
    edit vm '{proxy: {https: "http://proxy.example.com:3128"}}'; save; hub; mv clusters/vm.yaml ..; save; branch; mv ../vm.yaml clusters; edit vm '{proxy: null}'
  judge: plan --live ../hub.yaml
  effects: {vm: rolls-nodes}
- name: one in the wrong namespace would be a second cluster
  steps: |
    hub Secret null; mv clusters/vm.yaml ..; save; branch; mv ../vm.yaml clusters; edit vm '{namespace: other}'
  judge: plan --live ../hub.yaml
  exit: 1
  says: ['set namespace: clusters']
- name: one without a pool that runs
  steps: |
    hub; mv clusters/vm.yaml ..; save; branch; mv ../vm.yaml clusters; edit vm '{nodePools: null}'
  judge: plan --live ../hub.yaml --strict
  exit: 1
  says: [pool-not-in-git, vm-batch]
- name: another Application's mark and finalizer
  steps: |
    hub HostedCluster/vm '{metadata: {annotations: {argocd.argoproj.io/tracking-id: "old:a"}}}' + '{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: old, namespace: openshift-gitops, finalizers: [resources-finalizer.argocd.argoproj.io/background]}, spec: {project: default}}'; mv clusters/vm.yaml ..; save; branch; mv ../vm.yaml clusters
  judge: plan --live ../hub.yaml
  exit: 1
  says: ['tracked-elsewhere', 'cascading-finalizer', 'tracking-id-', 'oc patch application.argoproj.io/old']
- name: another's Application with the cluster's name
  steps: |
    hub + '{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: vm, namespace: openshift-gitops}, spec: {project: default}}'; mv clusters/vm.yaml ..; save; branch; mv ../vm.yaml clusters
  judge: plan --live ../hub.yaml
  exit: 1
  says: ['the fleet needs the name']
- name: a label is no mark where Argo CD tracks by annotation
  steps: |
    hub HostedCluster/vm '{metadata: {labels: {app.kubernetes.io/instance: release}}}' HostedCluster/metal '{metadata: {annotations: {argocd.argoproj.io/tracking-id: "metal:a"}}}'; mv clusters/vm.yaml ..; save; branch; mv ../vm.yaml clusters
  judge: plan --live ../hub.yaml --strict
  exit: 0
- name: a hub object that another Application has
  steps: |
    hub + '{apiVersion: operator.openshift.io/v1, kind: IngressController, metadata: {name: default, namespace: openshift-ingress-operator, labels: {app.kubernetes.io/instance: platform}}}'
    branch; edit fleet '{setup: {wildcardRoutes: true}}'
  judge: plan --live ../hub.yaml
  exit: 1
  says: ['add IngressController/default to setup.managedElsewhere']

# init --from
- name: a running hub becomes a fleet, and nothing rolls
  steps: |
    hub; mkdir ../new; cd ../new; git init -q -b main; git remote add origin https://git.example.com/platform/new.git; commit
    hcpfleet init --from ../hub.yaml; hcpfleet generate
  judge: hcpfleet status ../hub.yaml --format json; plan --live ../hub.yaml
  exit: 0
  states: {vm: ready, metal: ready, cloud: ready}
  never: ['rolls-nodes', 'refused', 'demo']
- name: the hub's facts are written, agree with it, and roll no cluster behind a proxy
  steps: |
    edit vm '{network: {vlanId: 20}, proxy: {https: "http://proxy.example.com:3128", completeNoProxy: false}}'; save
    hub + '{apiVersion: config.openshift.io/v1, kind: DNS, metadata: {name: cluster}, spec: {baseDomain: hub.example.com}}' \
      + '{apiVersion: config.openshift.io/v1, kind: Network, metadata: {name: cluster}, status: {clusterNetwork: [{cidr: 10.128.0.0/14}], serviceNetwork: [172.30.0.0/16]}}' \
      + '{apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, status: {desired: {version: 4.20.3}}}' \
      + '{apiVersion: multicluster.openshift.io/v1, kind: MultiClusterEngine, metadata: {name: e}, status: {currentVersion: 2.10.1}}' \
      + '{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, metadata: {name: hub, labels: {local-cluster: "true"}}}' \
      + '{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: ceph-rbd, annotations: {storageclass.kubevirt.io/is-default-virt-class: "true"}}}' \
      + '{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: local-nvme, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}}' \
      + '{apiVersion: cdi.kubevirt.io/v1beta1, kind: StorageProfile, metadata: {name: ceph-rbd}, status: {claimPropertySets: [{volumeMode: Block, accessModes: [ReadWriteMany]}]}}' \
      + '{apiVersion: v1, kind: Node, metadata: {name: a}, status: {nodeInfo: {architecture: amd64}, allocatable: {cpu: 255500m, memory: 1Ti}}}' \
      + '{apiVersion: v1, kind: Node, metadata: {name: b}, spec: {taints: [{key: node-role.kubernetes.io/master}]}, status: {allocatable: {cpu: 8}}}'
    mkdir ../new; cd ../new; git init -q -b main; git remote add origin https://git.example.com/platform/new.git; commit; hcpfleet init --from - < ../hub.yaml; hcpfleet generate
  judge: cat fleet.yaml clusters/vm.yaml; hcpfleet status ../hub.yaml; plan --live ../hub.yaml
  exit: 0
  says: ['domain: hub.example.com', 'managerVersion: "2.10"', 'manager: mce', 'ocpVersion: "4.20"', 'localClusterName: hub', 'ceph-rbd:\s+default: true\s+rwx: true', 'cores: 255\s+memory: 1024Gi', '10.128.0.0/14', 'vlanId: 20']
  never: ['hub-fact', 'rolls-nodes', '(?m)^setup:']
- name: the hub's CRDs are pinned
  steps: |
    hub; for crd in "$SHARED"/crds/hypershift-4.22-techpreview/*.yaml; do echo --- | cat - "$crd" >> ../hub.yaml; done
    mkdir ../new; cd ../new; git init -q -b main; git remote add origin https://git.example.com/platform/new.git; commit
  judge: hcpfleet init --from ../hub.yaml; hcpfleet generate; ls crds; grep featureSet fleet.yaml
  exit: 0
  says: ['Pinned 2 CRDs, and imported 3 clusters', 'nodepools.hypershift.openshift.io.json', 'featureSet: TechPreviewNoUpgrade']
- name: a file that is refused leaves no fleet behind
  steps: |
    touch ../hub.yaml; mkdir ../new; cd ../new; git init -q -b main; git remote add origin https://git.example.com/platform/new.git; commit
  judge: hcpfleet init --from ../hub.yaml || ls -A
  says: ['is empty']
  never: ['fleet.yaml\s']

# The hub's deletion guards decide what a removal does
- name: a removal waits until Delete has synced
  steps: |
    hub; edit vm '{deletionPolicy: Delete}'; save; branch; rm clusters/vm.yaml
  judge: plan --live ../hub.yaml
  exit: 1
  effects: {vm: orphans}
  says: ['has not synced deletionPolicy: Delete yet', '"orphaned"', 'wait until']
  never: [hub-refuses]
- name: a removal after Delete has synced destroys
  steps: |
    edit vm '{deletionPolicy: Delete}'; save; hub; branch; rm clusters/vm.yaml
  judge: plan --live ../hub.yaml --strict
  exit: 0
  effects: {vm: destroys}
- name: the removal of a pool waits until Delete has synced
  steps: |
    hub; edit vm '{prune: true, nodePools: {batch: {deletionPolicy: Delete}}}'; save; branch; edit vm '{nodePools: {batch: null}}'
  judge: plan --live ../hub.yaml
  exit: 1
  effects: {vm: orphans}
  says: ['NodePool/vm-batch is removed from Git, but the hub has not synced']
- name: a removal under Orphan destroys while the hub has no guards
  steps: |
    edit vm '{deletionPolicy: Delete}'; save; hub; edit vm '{deletionPolicy: Orphan}'; save; branch; rm clusters/vm.yaml
  judge: plan --live ../hub.yaml
  exit: 1
  effects: {vm: destroys}
  says: ['no deletion guards on the hub', '"unsafe-change"']
- name: a removal under Orphan keeps a cluster that has its guards
  steps: |
    edit vm '{deletionPolicy: Orphan}'; save; hub; branch; rm clusters/vm.yaml
  judge: plan --live ../hub.yaml
  exit: 0
  effects: {vm: orphans}
- name: the removal of a cluster that the hub is deleting orphans no cluster
  steps: |
    hub HostedCluster/vm '{metadata: {deletionTimestamp: "2026-01-05T10:00:00Z"}}'; branch; rm clusters/vm.yaml
  judge: plan --live ../hub.yaml
  exit: 0
  effects: {vm: destroys}
  says: ['deleting it already']
  never: ['keep running']

- name: workers wait for a control plane whose commit has not synced
  steps: |
    hub; hcpfleet upgrade --to 4.21.5 vm; save; branch; hcpfleet upgrade --to 4.21.5 vm --only workers
  judge: plan --live ../hub.yaml
  exit: 1
  says: [workers-ahead, 'control plane has not synced yet']
  never: [upgrade-order, undo the edit]
