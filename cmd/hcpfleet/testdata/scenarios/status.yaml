# The states
- name: what the hub fills in is no drift
  steps: |
    hub
  judge: hcpfleet status ../hub.yaml --format json --strict
  exit: 0
  states: {vm: ready, metal: ready, cloud: ready}
  says: ['"drift": \[\]']
- name: the table has versions and nodes
  steps: |
    hub
  judge: hcpfleet status ../hub.yaml
  exit: 0
  says: ['(?m)^vm +ready +4.20.22 +4.20.22 +\d+/\d+ ', '3 clusters: 3 ready', 'not checked: ConfigMap, Application']
- name: JSON on standard input, one object after another
  steps: |
    show vm HostedCluster > ../a.json; show vm NodePool >> ../a.json
  judge: hcpfleet status - --format json < ../a.json
  states: {vm: installing, metal: missing}
- name: an install is no failure
  steps: |
    hub HostedCluster/vm '{status: {version: {history: [{state: Partial, version: 4.20.22}]}, conditions: {Available: {status: "False", message: ""}}}}' NodePool/vm-batch '{status: {conditions: {Ready: {status: "False", message: ""}}}}'
  judge: hcpfleet status ../hub.yaml --format json --strict
  exit: 0
  states: {vm: installing}
- name: an upgrade shows the version that still runs
  steps: |
    edit vm '{ocpVersion: 4.20.23}'; save; hub HostedCluster/vm '{status: {version: {history: [{state: Partial, version: 4.20.23}, {state: Completed, version: 4.20.22}]}}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 0
  states: {vm: upgrading}
  says: ['"version": "4.20.22",\s+"wantedVersion": "4.20.23"']
- name: pools that follow are still an upgrade
  steps: |
    hub NodePool/vm-batch '{status: {version: 4.20.21, conditions: {Ready: {status: "False"}}}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 0
  states: {vm: upgrading}
- name: one cluster is only in Git, and one only on the hub
  steps: |
    edit old '{}'; save; hub; rm clusters/old.yaml; edit shop '{}'; save
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  states: {shop: missing, old: unmanaged, vm: ready}
  says: ['old in clusters still runs, but was removed from Git', 'lacks the Secret clusters/pullsecret-cluster-shop']
- name: somebody else's cluster fails nothing
  steps: |
    hub HostedCluster/vm '{metadata: {annotations: null}}'; rm clusters/vm.yaml
  judge: hcpfleet status ../hub.yaml --format json
  exit: 0
  states: {vm: unmanaged}
  says: ['hcpfleet import FILE']
- name: a pause, and a deletion
  steps: |
    hub HostedCluster/vm '{spec: {pausedUntil: "true"}}' HostedCluster/cloud '{metadata: {deletionTimestamp: "2026-01-05T10:00:00Z"}}'
  judge: hcpfleet status ../hub.yaml --format json
  states: {vm: paused, cloud: deleting}
  says: ['pausedUntil..:null']
- name: a pause whose time has passed is none
  steps: |
    edit vm '{overrides: {hostedCluster: {spec: {pausedUntil: "2020-01-01T00:00:00Z"}}}}'; save; hub
  judge: hcpfleet status ../hub.yaml --format json
  exit: 0
  states: {vm: ready}

# Causes
- name: an invalid configuration
  steps: |
    hub HostedCluster/metal '{status: {conditions: {ValidConfiguration: {status: "False", message: "CIDR overlaps"}}}}' HostedCluster/metal '{status: {conditions: {Available: {status: "False", message: "follows"}}}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  states: {metal: degraded, vm: ready}
  says: ['rejects its configuration .ValidConfiguration is False: CIDR overlaps']
  never: ['follows']
- name: a Secret that only a condition tells of
  steps: |
    hub Secret null HostedCluster/metal '{status: {conditions: {ReconciliationSucceeded: {status: "False", message: "secret metal-sso not found"}}}}'
  judge: hcpfleet status ../hub.yaml --format json
  states: {metal: degraded}
  says: ['Secret or a ConfigMap that it needs is missing.*metal-sso', 'hcpfleet describe metal']
- name: an invalid release stops an install
  steps: |
    hub HostedCluster/vm '{status: {version: {history: [{state: Partial, version: 4.20.22}]}, conditions: {ValidReleaseImage: {status: "False", message: "manifest unknown"}}}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  states: {vm: degraded}
  says: ['cannot use its release']
- name: a verdict on an earlier spec is only a warning
  steps: |
    hub HostedCluster/vm '{status: {conditions: {ValidConfiguration: {status: "False", message: ""}}}}' HostedCluster/vm '{metadata: {generation: 2}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 0
  says: ['before its last change']
- name: a control plane that is down, whatever its generation
  steps: |
    hub HostedCluster/vm '{status: {conditions: {Available: {status: "False", message: ""}}}}' HostedCluster/vm '{metadata: {generation: 2}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  states: {vm: degraded}
  says: ['oc get pods -n clusters-vm']
- name: no hosts
  steps: |
    hub NodePool/metal-worker-pool '{status: {conditions: {AllMachinesReady: {status: "False", message: "Machine a: NoSuitableAgents"}}}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  states: {metal: degraded}
  says: ['no free host matches it']
- name: no address
  steps: |
    hub HostedCluster/vm '{status: {version: {history: [{state: Partial, version: 4.20.22}]}, conditions: {InfrastructureReady: {status: "False", message: "kube-apiserver load balancer is not provisioned"}}}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 0
  says: ['has not assigned an address']
- name: nodes that are down
  steps: |
    hub NodePool/vm-batch '{status: {conditions: {AllNodesHealthy: {status: "False", message: ""}}}}'
  judge: hcpfleet status ../hub.yaml --format json
  states: {vm: degraded}
  says: ['the pool vm-batch: some of its nodes']
- name: a Secret's key is named, and no value is printed
  steps: |
    hub Secret/sshkey-cluster-vm '{data: {id_rsa.pub: null, other: b3BlbnNlc2FtZQ==}}'
  judge: for format in text json markdown; do hcpfleet status ../hub.yaml --format $format || true; done
  says: ['lacks the key id_rsa.pub']
  never: ['b3BlbnNlc2FtZQ', 'opensesame']
- name: a store that does not answer
  steps: |
    edit fleet '{secretStore: {name: vault}}'; save; hub Secret/sshkey-cluster-vm null ExternalSecret/sshkey-cluster-vm '{status: {conditions: {Ready: {status: "False", message: "permission denied"}}}}'
  judge: hcpfleet status ../hub.yaml --format json
  states: {vm: degraded}
  says: ['cannot be read from the store.*permission denied']
- name: a sync that fails, without the patch that its message quotes
  steps: |
    hub + '{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: vm, namespace: openshift-gitops}, status: {sync: {status: OutOfSync}, operationState: {phase: Running, retryCount: 3, message: "applying {\"data\":{\"a\":\"opensesame\"}}: NodePool is invalid"}}}'
  judge: hcpfleet status ../hub.yaml --format json
  says: ['"sync": "Failed"', 'the hub rejects an object', 'Terminating']
  never: ['opensesame']
- name: a failure that has passed is not shown
  steps: |
    hub + '{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: vm, namespace: openshift-gitops}, status: {sync: {status: Synced}, operationState: {phase: Failed, message: old}}}'
  judge: hcpfleet status ../hub.yaml --format json
  says: ['"sync": "Synced"']
  never: ['Application vm fails']
- name: a pool that waits for its control plane's upgrade is no trouble
  steps: |
    edit vm '{ocpVersion: 4.21.5}'; save
    hub HostedCluster/vm '{status: {version: {history: [{state: Partial, version: 4.21.5}, {state: Completed, version: 4.20.22}]}}}' \
      NodePool/vm-batch '{status: {version: 4.20.22, conditions: {ValidReleaseImage: {status: "False"}, SupportedVersionSkew: {status: "False"}}}}'
  judge: hcpfleet status ../hub.yaml --format json --strict
  exit: 0
  states: {vm: upgrading}
- name: at any other time its version is
  steps: |
    hub NodePool/vm-batch '{status: {conditions: {SupportedVersionSkew: {status: "False"}}}}'
  judge: hcpfleet status ../hub.yaml --format json
  states: {vm: degraded}
- name: an upgrade that HyperShift holds back
  steps: |
    edit vm '{ocpVersion: 4.21.5}'; save
    hub HostedCluster/vm '{status: {version: {history: [{state: Completed, version: 4.20.22}]}, conditions: {ClusterVersionUpgradeable: {status: "False", message: removed APIs}}}}'
  judge: hcpfleet status ../hub.yaml --format json
  states: {vm: degraded}
  says: ['blocks its upgrade.*removed APIs']
- name: a roll that has left no node
  steps: |
    hub NodePool/vm-batch '{status: {replicas: 0, conditions: {UpdatingConfig: {status: "True"}, Ready: {status: "False"}}}}'
  judge: hcpfleet status ../hub.yaml --format json
  states: {vm: degraded}
- name: one pool's upgrade does not hide another's outage
  steps: |
    hub NodePool/vm-batch '{status: {version: 4.20.21}}' NodePool/vm-worker-pool '{status: {conditions: {Ready: {status: "False"}}}}'
  judge: hcpfleet status ../hub.yaml --format json
  states: {vm: degraded}
- name: a control plane of which nothing is known, a pool in deletion, and one without nodes
  steps: |
    hub HostedCluster/metal '{status: {conditions: {Available: {status: Unknown}}}}' NodePool/vm-worker-pool '{status: null}' \
      NodePool/vm-batch '{metadata: {deletionTimestamp: "2026-01-05T10:00:00Z"}}'
  judge: hcpfleet status ../hub.yaml --format json
  states: {metal: degraded, vm: ready}
  says: [vm-batch is being deleted, 'vm-worker-pool: its first nodes']

# Drift
- name: a pool that was switched to autoscaling by hand cannot be synced
  steps: |
    hub NodePool/vm-batch '{spec: {replicas: null, autoScaling: {min: 1, max: 5}}}'
  judge: hcpfleet status ../hub.yaml
  exit: 1
  says: [both replicas and autoscaling]
- name: a pool that was scaled by hand
  steps: |
    hub NodePool/vm-batch '{spec: {replicas: 6}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  states: {vm: ready}
  says: ['"drift": \[\s+"spec.replicas"\s+\]', '6 on the hub', '"file": "clusters/vm.yaml"']
- name: a field that was added by hand, which no sync removes
  steps: |
    hub NodePool/vm-batch '{spec: {nodeDrainTimeout: 5m}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  says: ['a sync does not remove', 'spec.nodeDrainTimeout']
- name: a field that Git has dropped, which the next sync removes
  steps: |
    hub NodePool/vm-batch '{spec: {nodeDrainTimeout: 5m}, metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: "{\"spec\":{\"nodeDrainTimeout\":\"5m\"}}"}}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  says: ['the next sync']
  never: ['no sync removes']
- name: drift in a field that cannot change promises no sync
  steps: |
    hub HostedCluster/vm '{spec: {fips: true}}' NodePool/vm-batch '{spec: {management: {upgradeType: InPlace}}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  says: ['spec.fips cannot be changed once it is in use', 'spec.management.upgradeType cannot be changed']
  never: ['the next sync', 'remove it on the hub']
- name: drift that the hub would accept, and the cluster could not follow, takes neither side
  steps: |
    hub HostedCluster/vm '{spec: {networking: {networkType: Other}}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  says: ['the value that the cluster was installed with']
  never: ['the next sync', "set the hub's value"]
- name: drift in a version or a feature set warns that going back may not work
  steps: |
    hub HostedCluster/vm '{spec: {release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.5-multi"}}}' \
      HostedCluster/metal '{spec: {configuration: {featureGate: {featureSet: TechPreviewNoUpgrade}}}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  says: ['some changes of spec.release.image are refused', 'some changes of spec.configuration.featureGate.featureSet are refused']
  never: ['the next sync', 'remove it on the hub']
- name: drift behind a failing sync says that it waits for that
  steps: |
    hub NodePool/vm-batch '{spec: {replicas: 6}}' + '{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: vm, namespace: openshift-gitops}, status: {sync: {status: OutOfSync}, operationState: {phase: Failed, message: "is forbidden"}}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  says: ['the Application is failing; the next sync that succeeds']
- name: other spellings, unknown defaults and labels of others are no drift
  steps: |
    hub NodePool/vm-batch '{metadata: {labels: {a: b}}, spec: {newerField: x, platform: {kubevirt: {compute: {qosClass: Burstable}}}}}' HostedCluster/vm '{spec: {etcd: {managed: {storage: {persistentVolume: {size: 8192Mi}}}}, configuration: {apiServer: {audit: {profile: Default}}}}}'
  judge: hcpfleet status ../hub.yaml --format json --strict
  exit: 0
- name: guards that were taken off
  steps: |
    hub HostedCluster/vm '{metadata: {annotations: {argocd.argoproj.io/sync-options: null}}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  says: ['sync-options']
- name: a pool that the hub lacks, and one that Git has dropped
  steps: |
    edit metal '{nodePools: {old: {replicas: 1}}}'; save; hub NodePool/vm-batch null; edit metal '{nodePools: null}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  says: ['"NodePool/vm-batch"', 'metal: the hub has NodePool/metal-old, which Git does not']
  never: ['oc delete']
- name: a network that Git has dropped
  steps: |
    edit vm '{network: {vlanId: 20}}'; save; hub; edit vm '{network: {vlanId: 21}}'
  judge: hcpfleet status ../hub.yaml --format json
  says: ['the hub has NetworkAttachmentDefinition/vlan-20']
- name: what only Argo CD can compare
  steps: |
    edit vm '{extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}]}'; save
    hub ConfigMap/a '{partial: true}' + '{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: vm, namespace: openshift-gitops}, status: {resources: [{kind: ConfigMap, namespace: clusters, name: a, status: OutOfSync}, {kind: Service, name: gone, requiresPruning: true}]}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  says: ['Argo CD finds ConfigMap/a out of sync', 'Service/gone']
- name: a hub object's drift fails no cluster
  steps: |
    hub InfraEnv '{spec: {cpuArchitecture: arm64}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 0
  says: ['hub-drifted']
- name: a proxy's password that was set by hand is not printed
  steps: |
    edit vm '{proxy: {https: "http://proxy.example.com:3128"}}'; save; hub HostedCluster/vm '{spec: {configuration: {proxy: {httpsProxy: "svc:opensesame@proxy"}}}}'
  judge: hcpfleet status ../hub.yaml || plan --live ../hub.yaml
  says: ['httpsProxy']
  never: ['opensesame']
- name: nor is a Secret inside a ManifestWork
  steps: |
    edit metal '{ingress: {addresses: [192.168.7.10]}}'; save; hub ManifestWork '{spec: {workload: {manifests: [{kind: Secret, data: {a: opensesame}}]}}}'
  judge: hcpfleet status ../hub.yaml || plan --live ../hub.yaml
  says: ['spec.workload.manifests']
  never: ['opensesame']
- name: names from the hub stay text in Markdown
  steps: |
    hub HostedCluster/vm '{metadata: {name: "a|[b](c)"}}'
  judge: hcpfleet status ../hub.yaml --format markdown
  says: ['(?m)^\| `a\\\|\[b\]\(c\)` \|']

# Facts
- name: facts that the hub contradicts
  steps: |
    hub + '{apiVersion: config.openshift.io/v1, kind: DNS, metadata: {name: cluster}, spec: {baseDomain: other.example.com}}' + '{apiVersion: v1, kind: ConfigMap, metadata: {name: supported-versions, namespace: hypershift}, data: {supported-versions: "{\"versions\":[\"4.9\",\"4.21\"]}"}}' \
      + '{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: ceph-rbd}}'
  judge: hcpfleet status ../hub.yaml
  exit: 0
  says: ['fleet.yaml:\d+:\d+: warning: hub.domain is hub.example.com in fleet.yaml, but the hub reports other', 'hub.hypershift is 4.22 in fleet.yaml, but the hub reports 4.21', 'local-nvme is listed', 'not checked: ConfigMap']
- name: the same addresses in another spelling agree
  steps: |
    hub + '{apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: a}, spec: {addresses: [192.168.0.170/31, 192.168.0.172 - 192.168.0.179]}}' \
      + '{apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: b}, spec: {autoAssign: false, addresses: [10.0.0.1/32]}}'
  judge: hcpfleet status ../hub.yaml --strict
  exit: 0

# Files that cannot be used
- name: an empty file
  steps: |
    touch ../hub.yaml
  judge: hcpfleet status ../hub.yaml || [ $? = 2 ]; plan --live ../hub.yaml
  exit: 2
  says: ['is empty']
  never: ['opensesame']
- name: an empty list
  steps: |
    echo '{apiVersion: v1, kind: List, items: []}' > ../hub.yaml
  judge: hcpfleet status ../hub.yaml || [ $? = 2 ]; plan --live ../hub.yaml
  exit: 2
  says: ['is empty']
  never: ['opensesame']
- name: a list that is cut short
  steps: |
    hub; head -n 300 ../hub.yaml > ../a; mv ../a ../hub.yaml
  judge: hcpfleet status ../hub.yaml || [ $? = 2 ]; plan --live ../hub.yaml
  exit: 2
  says: ['cut short']
  never: ['opensesame']
- name: JSON that is cut short
  steps: |
    show vm HostedCluster | head -c 500 > ../hub.yaml
  judge: hcpfleet status ../hub.yaml || [ $? = 2 ]; plan --live ../hub.yaml
  exit: 2
  says: ['cut short']
  never: ['opensesame']
- name: the script's output without its end
  steps: |
    hub; printf 'apiVersion: hcpfleet/v1\nkind: ReadingStarted\n---\n' | cat - ../hub.yaml > ../a; mv ../a ../hub.yaml
  judge: hcpfleet status ../hub.yaml || [ $? = 2 ]; plan --live ../hub.yaml
  exit: 2
  says: ['did not reach its end']
  never: ['opensesame']
- name: an error message in the place of objects
  steps: |
    echo 'error: You must be logged in (opensesame)' > ../hub.yaml
  judge: hcpfleet status ../hub.yaml || [ $? = 2 ]; plan --live ../hub.yaml
  exit: 2
  says: ['not the output of `oc get -o yaml`']
  never: ['opensesame']
- name: a file over the limit
  steps: |
    truncate -s 129M ../hub.yaml
  judge: hcpfleet status ../hub.yaml || [ $? = 2 ]; plan --live ../hub.yaml
  exit: 2
  says: ['limit of 128 MiB']
  never: ['opensesame']
- name: a file that is not there
  judge: hcpfleet status ../hub.yaml || [ $? = 2 ]; plan --live ../hub.yaml
  exit: 2
  says: ['no such file']
  never: ['opensesame']
- name: a hub with other clusters
  steps: |
    hub; sed -i -E 's/name: (vm|metal|cloud)$/name: other-\1/' ../hub.yaml
  judge: hcpfleet status ../hub.yaml || [ $? = 2 ]; plan --live ../hub.yaml
  exit: 2
  says: ['from another hub']
  never: ['opensesame']
- name: a hub with the same names, another domain and another repository
  steps: |
    hub + '{apiVersion: config.openshift.io/v1, kind: DNS, metadata: {name: cluster}, spec: {baseDomain: west.example.com}}' + '{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: hcp-fleet-root, namespace: openshift-gitops}, spec: {source: {repoURL: "https://git.example.com/west.git", path: generated/argocd}}}'
  judge: hcpfleet status ../hub.yaml || [ $? = 2 ]; plan --live ../hub.yaml
  exit: 2
  says: ['from another hub']
  never: ['opensesame']
- name: two hubs in one file
  steps: |
    hub; sed 's/uid-of/other/' ../hub.yaml > ../b; echo --- | cat ../hub.yaml - ../b > ../a; mv ../a ../hub.yaml
  judge: hcpfleet status ../hub.yaml || [ $? = 2 ]; plan --live ../hub.yaml
  exit: 2
  says: ['mixes two hubs']
  never: ['opensesame']
- name: a file without HostedClusters does not make them missing
  steps: |
    hub HostedCluster null
  judge: hcpfleet status ../hub.yaml
  exit: 2
  says: ['holds no HostedCluster']
- name: a hub that is known by its domain may lack every cluster
  steps: |
    hub + '{apiVersion: config.openshift.io/v1, kind: DNS, metadata: {name: cluster}, spec: {baseDomain: hub.example.com}}'; sed -i -E 's/name: (vm|metal|cloud)$/name: other-\1/' ../hub.yaml
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  states: {vm: missing}

# The script, with a stand-in for oc. golden/conformance runs it with kubectl.
- name: it only gets, as often for any fleet
  steps: |
    mkdir ../bin; printf '%s\n' '#!/bin/sh' 'echo "$1 $2" >> ../calls' ':' > ../bin/oc; chmod +x ../bin/oc; PATH=$PWD/../bin:$PATH
    hcpfleet status --script | sh > ../hub.yaml; mv ../calls ../few; edit a '{}'; edit b '{namespace: b}'; hcpfleet status --script | sh > ../hub.yaml
  judge: cmp ../few ../calls; cut -d" " -f1 ../calls | sort -u
  exit: 0
  says: ['^\sget\s$']
- name: a hub that is known to have no cluster lacks them all
  steps: |
    mkdir ../bin; printf '%s\n' '#!/bin/sh' 'echo "$1 $2" >> ../calls' ':' > ../bin/oc; chmod +x ../bin/oc; PATH=$PWD/../bin:$PATH
    hcpfleet status --script | sh > ../hub.yaml
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  states: {vm: missing}
  says: ['nothing syncs the fleet']
- name: what is forbidden is recorded
  steps: |
    mkdir ../bin; printf '%s\n' '#!/bin/sh' 'echo "$1 $2" >> ../calls' '[ $2 != secrets ] || { echo "Error from server (Forbidden): no" >&2; exit 1; }' > ../bin/oc; chmod +x ../bin/oc; PATH=$PWD/../bin:$PATH
    hcpfleet status --script | sh > ../hub.yaml
  judge: hcpfleet status ../hub.yaml
  says: ['not checked: Secret\.']
  never: ['lacks the Secret']
- name: any other failure leaves a file that is refused
  steps: |
    mkdir ../bin; printf '%s\n' '#!/bin/sh' 'echo "$1 $2" >> ../calls' '[ $2 != secrets ] || { echo "connection refused" >&2; exit 1; }' > ../bin/oc; chmod +x ../bin/oc; PATH=$PWD/../bin:$PATH
  judge: hcpfleet status --script | sh > ../hub.yaml || hcpfleet status ../hub.yaml
  exit: 2
  says: ['Cannot read the hub: connection refused', 'cut short']
- name: a server without namespaces is no hub
  steps: |
    mkdir ../bin; printf '%s\n' '#!/bin/sh' 'echo "the server could not find the requested resource" >&2; exit 1' > ../bin/oc; chmod +x ../bin/oc
  judge: hcpfleet status --script | PATH=$PWD/../bin:$PATH sh > ../hub.yaml
  exit: 1
  says: [no Kubernetes API]
- name: clusters whose kind was not served are not missing
  steps: |
    printf -- '---\n%s\n' '{apiVersion: hcpfleet/v1, kind: ReadingStarted}' \
      '{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: hostedclusters.hypershift.openshift.io}}' \
      '{apiVersion: hcpfleet/v1, kind: ReadingEnded, absent: [HostedCluster.hypershift.openshift.io], complete: true}' > ../hub.yaml
  judge: hcpfleet status ../hub.yaml
  exit: 2
  says: [could not list HostedClusters]
- name: the script needs no fleet
  steps: |
    mkdir ../empty; cd ../empty
  judge: hcpfleet status --script | sh -n
  exit: 0

# Empty values
- name: a zero that Git adds is a change against the hub
  steps: |
    hub; branch; edit vm '{overrides: {hostedCluster: {spec: {autoscaling: {maxNodesTotal: 0}}}}}'
  judge: plan --live ../hub.yaml
  says: ['spec.autoscaling.maxNodesTotal']
- name: an empty domain prefix that the hub lacks is drift
  steps: |
    edit cloud '{dns: {baseDomainPrefix: none}}'; save; hub HostedCluster/cloud '{spec: {dns: {baseDomainPrefix: null}}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  says: ['spec.dns.baseDomainPrefix']
- name: a false that the operator has dropped is no drift
  steps: |
    edit vm '{overrides: {hostedCluster: {spec: {configuration: {scheduler: {mastersSchedulable: false}}}}}}'; save
    hub HostedCluster/vm '{spec: {configuration: {scheduler: {mastersSchedulable: null}}}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 0
  never: ['mastersSchedulable']
- name: an empty entry of a selector that the hub has lost rolls the pool
  steps: |
    edit vm '{compute: {nodeSelector: {node-role.kubernetes.io/infra: "", zone: a}}}'; save; branch
    hub NodePool/vm-batch '{spec: {platform: {kubevirt: {nodeSelector: {node-role.kubernetes.io/infra: null}}}}}'
  judge: plan --live ../hub.yaml
  effects: {vm: rolls-nodes}
- name: a zero that the operator would have kept is drift when it is gone
  steps: |
    edit vm '{overrides: {hostedCluster: {spec: {autoscaling: {maxNodesTotal: 0}}}}}'; save
    hub HostedCluster/vm '{spec: {autoscaling: {maxNodesTotal: null}}}'
  judge: hcpfleet status ../hub.yaml --format json
  exit: 1
  says: ['spec.autoscaling.maxNodesTotal']
