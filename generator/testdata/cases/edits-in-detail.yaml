# Cases like those of edits.yaml, that also say what the plan holds.
# findings: every finding of the plan, as "rule file key", where key is the first word of the line that it points at.
# says, never: text that the plan must or must not print. baseline: files of generated/ that are replaced, or removed if null.

# Meaning
- {name: size in another unit, effect: none, clusters: {vm: {etcd: {size: 8192Mi}, compute: {memory: 32768Mi}}}}
- {name: size in another unit by override, effect: none, clusters: {vm: {nodePools: {batch: {overrides: {spec: {platform: {kubevirt: {compute: {memory: 32768Mi}}}}}}}}}}
- {name: timeout in another unit, effect: none, before: {clusters: {vm: {nodeDrainTimeout: 1h}}}, clusters: {vm: {nodePools: {batch: {overrides: {spec: {nodeDrainTimeout: 60m}}}}}}}
- {name: label that looks like a size, effect: new-nodes-only, before: {clusters: {metal: {nodeLabels: {size: 1Gi}}}}, clusters: {metal: {nodeLabels: {size: 1024Mi}}}, findings: [existing-nodes clusters/metal.yaml size]}
- {name: fips off written out, effect: none, clusters: {vm: {fips: false}}}
- name: CRD defaults written out
  effect: none
  clusters:
    vm:
      overrides: {hostedCluster: {spec: {issuerURL: "https://kubernetes.default.svc", olmCatalogPlacement: management, networking: {apiServer: {port: 6443}}, capabilities: {}}}}
      nodePools: {batch: {overrides: {spec: {management: {replace: {strategy: RollingUpdate, rollingUpdate: {maxSurge: 1}}}, platform: {kubevirt: {attachDefaultNetwork: true}}}}}}
- {name: the hub's apps domain written out, effect: none, clusters: {vm: {dns: {baseDomain: apps.hub.example.com}}}}
- {name: another base domain, effect: refused, exit: 1, clusters: {vm: {dns: {baseDomain: example.org}}}, findings: [immutable-field clusters/vm.yaml baseDomain]}
- {name: base domain on an unknown hub, effect: in-place, before: {fleet: {hub: {domain: null}}}, clusters: {vm: {dns: {baseDomain: apps.hub.example.com}}}, findings: [live-value clusters/vm.yaml baseDomain]}
- {name: generated ID written out, effect: in-place, clusters: {vm: {overrides: {hostedCluster: {spec: {platform: {kubevirt: {generateID: abcdefghij}}}}}}}, findings: [live-value clusters/vm.yaml generateID]}
- {name: policy alone, effect: none, clusters: {vm: {deletionPolicy: Orphan}}, says: ["vm: deletionPolicy goes from Protect to Orphan"]}

# Fixed fields
- {name: fips turned on, effect: refused, exit: 1, clusters: {vm: {fips: true}}, findings: [immutable-field clusters/vm.yaml fips]}
- {name: machine network added, effect: refused, exit: 1, clusters: {metal: {network: {machineCidr: 192.168.20.0/24}}}, findings: [unsafe-change clusters/metal.yaml machineCidr]}
- {name: external network changed, effect: refused, exit: 1, clusters: {cloud: {openstack: {externalNetworkId: 5b0c1a52-1111-4222-8333-444455556666}}}, findings: [unsafe-change clusters/cloud.yaml externalNetworkId]}
- {name: platform changed, effect: refused, exit: 1, clusters: {cloud: {platform: kubevirt, openstack: null, dns: null}}, findings: [immutable-field clusters/cloud.yaml platform]}
- {name: inherited etcd size, effect: refused, exit: 1, fleet: {defaults: {etcd: {size: 16Gi}}}, findings: [immutable-field fleet.yaml size], says: ['cloud, metal and vm: the HostedCluster''s spec.etcd.managed.storage.persistentVolume.size goes from "8Gi" to "16Gi"']}
- {name: accept lifts no error, effect: refused, exit: 1, clusters: {vm: {etcd: {size: 16Gi}, accept: [immutable-field]}}, findings: [immutable-field clusters/vm.yaml size]}
- {name: refused update rolls nothing, effect: refused, exit: 1, clusters: {vm: {etcd: {size: 16Gi}, secrets: {pullSecret: other}}}, findings: [immutable-field clusters/vm.yaml size], never: [replaced]}
- {name: waiver for the whole list, effect: refused, exit: 1, clusters: {vm: {network: {clusterCidr: 10.136.0.0/14}, waive: [{field: spec.networking.clusterNetwork, from: 10.132.0.0/14, reason: rebuilt}]}}, findings: [immutable-field clusters/vm.yaml clusterCidr], says: [must name the field exactly]}
- {name: waiver for another field, effect: refused, exit: 1, clusters: {vm: {etcd: {size: 16Gi}, waive: [{field: spec.fips, from: 8Gi, reason: rebuilt}]}}, findings: [immutable-field clusters/vm.yaml size]}
- {name: primary network added, effect: refused, exit: 1, clusters: {vm: {network: {udn: {subnet: 10.200.0.0/24}}}}, findings: [unsafe-change clusters/vm.yaml subnet]}
- {name: primary network changed, effect: refused, exit: 1, before: {clusters: {vm: {network: {udn: {subnet: 10.200.0.0/24}}}}}, clusters: {vm: {network: {udn: {subnet: 10.201.0.0/24}}}}, findings: [immutable-field clusters/vm.yaml subnet]}
- {name: floating IP changed, effect: in-place, clusters: {cloud: {openstack: {ingressFloatingIp: 203.0.113.41}}}, findings: [ingress-not-updated clusters/cloud.yaml ingressFloatingIp]}
- name: rule of a pinned CRD
  effect: refused
  exit: 1
  crds: true
  before: {clusters: {vm: {extraManifests: [{apiVersion: example.com/v1, kind: Widget, metadata: {name: w, namespace: clusters}, spec: {shape: Round, radius: 1}}]}}}
  clusters: {vm: {extraManifests: [{apiVersion: example.com/v1, kind: Widget, metadata: {name: w, namespace: clusters}, spec: {shape: Square, radius: 1}}]}}
  findings: [immutable-field clusters/vm.yaml shape]
  says: [the pinned CRD rejects the change (shape is immutable)]
- name: update that a pinned CRD finds invalid
  effect: refused
  exit: 1
  crds: true
  before: {clusters: {vm: {extraManifests: [{apiVersion: example.com/v1, kind: Widget, metadata: {name: w, namespace: clusters}, spec: {shape: Square}}]}}}
  clusters: {vm: {extraManifests: [{apiVersion: example.com/v1, kind: Widget, metadata: {name: w, namespace: clusters}, spec: {shape: Square, radius: 0}}]}}
- name: default of a pinned CRD
  effect: none
  crds: true
  before: {clusters: {vm: {extraManifests: [{apiVersion: example.com/v1, kind: Widget, metadata: {name: w, namespace: clusters}, spec: {shape: Square}}]}}}
  clusters: {vm: {extraManifests: [{apiVersion: example.com/v1, kind: Widget, metadata: {name: w, namespace: clusters}, spec: {shape: Square, size: small}}]}}

# Versions
- {name: minor with the pools, effect: rolls-nodes, clusters: {vm: {ocpVersion: 4.21.3}}, findings: [upgrade-order clusters/vm.yaml ocpVersion], says: [5 nodes replaced]}
- {name: warning accepted, effect: rolls-nodes, clusters: {vm: {ocpVersion: 4.21.3, accept: [upgrade-order]}}}
- {name: patch downgrade, effect: rolls-nodes, clusters: {vm: {ocpVersion: 4.20.9}}, findings: [patch-downgrade clusters/vm.yaml ocpVersion]}
- {name: one error for cluster and pools, effect: refused, exit: 1, clusters: {vm: {ocpVersion: 4.19.20}}, findings: [version-step clusters/vm.yaml ocpVersion]}
- {name: pool catches up two minors, effect: rolls-nodes, before: {clusters: {vm: {ocpVersion: 4.22.1, nodePools: {batch: {ocpVersion: 4.20.22}}}}}, clusters: {vm: {nodePools: {batch: {ocpVersion: null}}}}, says: [2 nodes replaced]}
- {name: pool goes back a minor, effect: refused, exit: 1, clusters: {vm: {nodePools: {batch: {ocpVersion: 4.19.20}}}}, findings: [version-step clusters/vm.yaml ocpVersion]}
- {name: same release from a mirror, effect: in-place, clusters: {vm: {releaseRepository: "mirror.example.com:5000/ocp/release"}}}

# Nodes
- {name: proxy reaches every pool, effect: rolls-nodes, fleet: {defaults: {proxy: {https: "http://proxy.example.com:3128"}}}, says: ["8 nodes replaced, 3 nodes updated in place"]}
- {name: hub fact reaches noProxy, effect: rolls-nodes, before: {clusters: {vm: {proxy: {https: "http://proxy.example.com:3128"}}}}, fleet: {hub: {network: {machineCidr: 192.168.0.0/23}}}, says: [5 nodes replaced]}
- {name: autoscaled pool, effect: rolls-nodes, before: {clusters: {cloud: {workerReplicas: null, autoscaling: {min: 2, max: 9}}}}, clusters: {cloud: {openstack: {flavor: m2}}}, says: [up to 9 nodes replaced]}
- {name: label with a replacement, effect: rolls-nodes, clusters: {vm: {nodeLabels: {tier: gold}, compute: {cores: 16}}}}
- {name: label with an update in place, effect: rolls-nodes, clusters: {metal: {nodeLabels: {tier: gold}, ocpVersion: 4.20.23}}, findings: [existing-nodes clusters/metal.yaml tier]}
- {name: OnDelete, effect: new-nodes-only, before: {clusters: {cloud: {nodePools: {worker-pool: {overrides: {spec: {management: {replace: {strategy: OnDelete}}}}}}}}}, clusters: {cloud: {openstack: {flavor: m2}}}}
- {name: scale in, effect: in-place, clusters: {vm: {workerReplicas: 2}}, says: [shrinks by 1 node]}
- name: content of a pool's ConfigMap
  effect: rolls-nodes
  before: {clusters: {vm: {nodePools: {batch: {config: [kubelet]}}, extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: kubelet}, data: {config: "apiVersion: machineconfiguration.openshift.io/v1\nkind: KubeletConfig\nmetadata: {name: a}\nspec: {kubeletConfig: {maxPods: 300}}"}}]}}}
  clusters: {vm: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: kubelet}, data: {config: "apiVersion: machineconfiguration.openshift.io/v1\nkind: KubeletConfig\nmetadata: {name: a}\nspec: {kubeletConfig: {maxPods: 400}}"}}]}}
  says: [2 nodes replaced, ConfigMap/kubelet changes]

# The etcd key
- {name: encryption turned off, effect: refused, exit: 1, clusters: {metal: {secrets: {etcdKey: false}}}, findings: [etcd-key-replaced clusters/metal.yaml etcdKey]}
- {name: encryption turned on, effect: in-place, before: {clusters: {metal: {secrets: null}}}, clusters: {metal: {secrets: {etcdKey: k}}}}
- {name: HyperShift's own key replaced, effect: refused, exit: 1, clusters: {vm: {secrets: {etcdKey: mine}}}, findings: [etcd-key-replaced clusters/vm.yaml etcdKey], says: ["secrets.etcdBackupKey: vm-etcd-encryption-key"]}
- {name: HyperShift's own key rotated, effect: in-place, clusters: {vm: {secrets: {etcdKey: mine, etcdBackupKey: vm-etcd-encryption-key}}}}
- {name: backup key dropped, effect: in-place, before: {clusters: {metal: {secrets: {etcdBackupKey: old}}}}, clusters: {metal: {secrets: {etcdBackupKey: null}}}, findings: [etcd-backup-key-dropped clusters/metal.yaml secrets]}

# Leaving Git
- name: what a removed file leaves
  effect: orphans
  exit: 1
  clusters: {vm: null}
  findings: [orphaned clusters/vm.yaml]
  says: [oc delete hostedcluster.hypershift.openshift.io/vm -n clusters, oc delete managedcluster.cluster.open-cluster-management.io/vm, "deletionPolicy: Delete"]
- {name: protected pool of an orphaned cluster, effect: orphans, exit: 1, before: {clusters: {vm: {deletionPolicy: Orphan, nodePools: {batch: {deletionPolicy: Protect}}}}}, clusters: {vm: null}, findings: [orphaned clusters/vm.yaml]}
- {name: protected pool of a deleted cluster, effect: destroys, before: {clusters: {vm: {deletionPolicy: Delete, nodePools: {batch: {deletionPolicy: Protect}}}}}, clusters: {vm: null}, says: [5 nodes deleted], never: [oc delete]}
- {name: Secrets of a deleted cluster, effect: destroys, before: {fleet: {secretStore: {name: vault}}, clusters: {vm: {deletionPolicy: Delete}}}, clusters: {vm: null}, says: [oc delete secret/sshkey-cluster-vm -n clusters]}
- {name: Secrets of a cluster that stays, effect: orphans, before: {fleet: {secretStore: {name: vault}}}, fleet: {secretStore: null}, never: [oc delete secret/]}
- {name: Delete pool of a protected cluster, effect: orphans, exit: 1, before: {clusters: {vm: {prune: true, nodePools: {batch: {deletionPolicy: Delete}}}}}, clusters: {vm: null}, findings: [orphaned clusters/vm.yaml]}
- {name: pool removed as pruning is turned on, effect: destroys, before: {clusters: {vm: {nodePools: {batch: {deletionPolicy: Delete}}}}}, clusters: {vm: {prune: true, nodePools: null}}}
- {name: pool removed as pruning is turned off, effect: destroys, before: {clusters: {vm: {prune: true, nodePools: {batch: {deletionPolicy: Delete}}}}}, clusters: {vm: {prune: null, nodePools: null}}, says: [probably pruned]}
- {name: pool renamed, effect: orphans, exit: 1, clusters: {vm: {nodePools: {batch: {name: jobs}}}}, findings: [orphaned clusters/vm.yaml name]}
- {name: Delete pool renamed, effect: destroys, before: {clusters: {vm: {prune: true, nodePools: {batch: {deletionPolicy: Delete}}}}}, clusters: {vm: {nodePools: {batch: {name: jobs}}}}, says: [2 nodes deleted]}
- {name: removal waived, effect: orphans, clusters: {vm: {nodePools: null, waive: [{field: metadata.name, from: vm-batch, reason: never synced}]}}}
- {name: namespace changed, effect: orphans, exit: 1, clusters: {vm: {namespace: tenants}}, findings: [orphaned clusters/vm.yaml namespace]}
- {name: namespace changed under Delete, effect: destroys, before: {clusters: {vm: {deletionPolicy: Delete, prune: true}}}, clusters: {vm: {namespace: tenants}}}
- {name: namespace of a running cluster, effect: orphans, before: {clusters: {vm: {network: {vlanId: 20}}}}, clusters: {vm: {network: null}}, says: [do not delete it], never: [oc delete namespace]}
- {name: somebody else's object, effect: orphans, before: {fleet: {setup: {wildcardRoutes: true}}}, fleet: {setup: {wildcardRoutes: null}}, never: [oc delete]}

# The hub
- name: secret store for running clusters
  effect: creates
  before: {clusters: {cloud: null, metal: null, vm: {secrets: {pullSecret: pull, sshKey: false}}}, fleet: {setup: null}}
  fleet: {secretStore: {name: vault}}
  clusters: {new: {workerReplicas: 2}}
  findings: [secret-takeover fleet.yaml secretStore]
  says: ["overwrite 1 Secret in use: clusters/pull"]
- name: secret store for a shared Secret
  effect: creates
  before: {clusters: {cloud: null, metal: null}, fleet: {setup: null, defaults: {secrets: {pullSecret: pull, sshKey: false}}}}
  fleet: {secretStore: {name: vault}}
  findings: [secret-takeover fleet.yaml secretStore]
  says: ["overwrite 1 Secret in use: clusters/pull"]
- name: ExternalSecret passes to the hub
  effect: in-place
  before: {clusters: {vm: {secrets: {sshKey: key}}, cloud: {secrets: {sshKey: false}}, metal: {secrets: {sshKey: false}}}, fleet: {secretStore: {name: vault}}}
  fleet: {defaults: {secrets: {sshKey: key}}}
  clusters: {vm: {secrets: null}}
  findings: [object-moved fleet.yaml sshKey]
  says: [oc label externalsecret.external-secrets.io/key -n clusters app.kubernetes.io/instance-]
- {name: another revision, effect: in-place, exit: 1, fleet: {repo: {revision: main}}, findings: [bootstrap-changed fleet.yaml apiVersion, source-changed fleet.yaml revision]}
- {name: fleet renamed, effect: orphans, fleet: {name: east}, findings: [bootstrap-changed fleet.yaml apiVersion, fleet-renamed fleet.yaml name], says: [hcp-fleet-manager -n openshift-gitops --cascade=orphan]}

# A baseline that was edited by hand
- {name: broken manifests are not what Argo CD reads, effect: none, baseline: {manifests/vm.yaml: "<<<<<<< HEAD\na: ["}}
- {name: missing manifests of a removed file, effect: orphans, exit: 1, baseline: {manifests/vm.yaml: null}, clusters: {vm: null}, findings: [orphaned clusters/vm.yaml]}
- {name: broken values count as Protect, effect: orphans, exit: 1, before: {clusters: {vm: {deletionPolicy: Orphan}}}, baseline: {values/vm.yaml: "a: ["}, clusters: {vm: null}, findings: [baseline-unreadable clusters/vm.yaml, orphaned clusters/vm.yaml]}
- {name: broken hub, effect: in-place, baseline: {hub/kustomization.yaml: "resources: [gone.yaml]"}, findings: [baseline-unreadable fleet.yaml apiVersion]}

# The hub's set-up under running clusters
- {name: operator handed over, effect: orphans, before: {fleet: {setup: {virtualization: {}}}}, fleet: {setup: {virtualization: {install: false}}}, never: [oc delete]}
- {name: storage left, effect: orphans, before: {fleet: {setup: {lvm: {devices: [/dev/sdb]}}}}, fleet: {setup: {lvm: null}}, never: [oc delete]}
- {name: inventory in use left, effect: orphans, fleet: {setup: null}, never: [oc delete]}
- {name: unused inventory left, effect: orphans, before: {fleet: {setup: {inventories: {rack-b: {}}}}}, fleet: {setup: {inventories: {rack-b: null}}}, says: [oc delete infraenv], never: [oc delete namespace]}
- {name: disks wiped, effect: refused, exit: 1, before: {fleet: {setup: {lvm: {devices: [/dev/sdb]}}}}, fleet: {setup: {lvm: {wipeDevices: true}}}, findings: [immutable-field fleet.yaml wipeDevices]}
- {name: disk added, effect: in-place, before: {fleet: {setup: {lvm: {devices: [/dev/sdb]}}}}, fleet: {setup: {lvm: {devices: [/dev/sdb, /dev/sdc]}}}}
- {name: disk replaced, effect: in-place, before: {fleet: {setup: {lvm: {devices: [/dev/sdb]}}}}, fleet: {setup: {lvm: {devices: [/dev/sdc]}}}, findings: [still-in-use fleet.yaml dev]}
- {name: inventory of another architecture, effect: refused, exit: 1, fleet: {setup: {inventories: {rack-a: {arch: arm64}}}}, findings: [immutable-field fleet.yaml arch]}
- {name: discovery volume resized, effect: in-place, before: {fleet: {setup: {agentService: {}}}}, fleet: {setup: {agentService: {imageSize: 20Gi}}}, findings: [still-in-use fleet.yaml agentService]}
- {name: address pool widened, effect: in-place, before: {fleet: {setup: {metallb: {addresses: 192.168.0.200-192.168.0.209}}}}, fleet: {setup: {metallb: {addresses: 192.168.0.200-192.168.0.219}}}}
- {name: address pool moved, effect: in-place, before: {fleet: {setup: {metallb: {addresses: 192.168.0.200-192.168.0.209}}}}, fleet: {setup: {metallb: {addresses: 192.168.0.205-192.168.0.219}}}, findings: [still-in-use fleet.yaml addresses]}
- {name: shared namespace left, effect: destroys, before: {clusters: {vm: {namespace: tenants, deletionPolicy: Delete}}}, clusters: {vm: null}, says: [Namespace/tenants], never: [oc delete namespace]}

# What other objects still need
- {name: primary network removed, effect: refused, exit: 1, before: {clusters: {vm: {network: {udn: {subnet: 10.200.0.0/24}}}}}, clusters: {vm: {network: null}}, findings: [unsafe-change clusters/vm.yaml compute], never: [oc delete]}
- {name: backup key switched off, effect: in-place, before: {clusters: {metal: {secrets: {etcdBackupKey: old}}}}, clusters: {metal: {secrets: {etcdBackupKey: false}}}, findings: [etcd-backup-key-dropped clusters/metal.yaml etcdBackupKey], never: ["-> false"]}
- {name: shrunk while it rolls, effect: rolls-nodes, before: {clusters: {vm: {workerReplicas: null, autoscaling: {min: 2, max: 9}}}}, clusters: {vm: {workerReplicas: 2, autoscaling: null, compute: {cores: 4}}}, says: [removes up to 7 nodes]}
- name: a ConfigMap that another cluster reads is changed
  effect: rolls-nodes
  before: &borrowed
    clusters:
      vm: {nodePools: {batch: {config: [m]}}}
      cloud: {deletionPolicy: Delete, extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: m}, data: {config: a}}]}
  clusters: {cloud: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: m}, data: {config: b}}]}}
  says: [NodePool/vm-batch, 2 nodes replaced]
- {name: or is deleted, effect: destroys, before: *borrowed, clusters: {cloud: null}, findings: [still-in-use clusters/vm.yaml compute]}
- {name: or leaves Git, effect: orphans, before: *borrowed, clusters: {cloud: {extraManifests: null}}, never: [oc delete]}
