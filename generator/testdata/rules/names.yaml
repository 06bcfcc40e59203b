name-too-long:
  fails:
    - {at: 'nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn', clusters: {nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn: {}}, says: 'klusterlet-'}
    - {at: 'nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn', clusters: {nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn: {namespace: nnnnnnnnnnnnnnnnnnnnnnn}}, says: '64 characters'}
    - {at: 'vm name', clusters: {vm: {nodePools: {batch: {name: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn}}}}}
    - {at: 'nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn', clusters: {nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn: {}}, says: '-worker-pool', hint: 'a shorter name'}
  passes:
    - {clusters: {nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn: {}}}

reserved-name:
  fails:
    - {at: 'clusters', clusters: {clusters: {}}, says: 'clusters'}
    - {at: 'hypershift', clusters: {hypershift: {}}, says: 'hypershift'}
    - {at: 'openshift-lab', clusters: {openshift-lab: {}}, says: 'openshift-lab'}
    - {at: 'rack-a', clusters: {rack-a: {}}, says: 'rack-a'}
    - {at: 'hcp-fleet-root', clusters: {hcp-fleet-root: {}}, says: 'hcp-fleet-root'}
    - {at: 'vm', fleet: {hub: {localClusterName: vm}}}
    - {at: 'system namespace', clusters: {system: {namespace: metallb}}}
  passes:
    - {clusters: {openshifty: {}}}

forbidden-namespace:
  fails:
    - {at: 'vm namespace', clusters: {vm: {namespace: kube-tenants}}}
    - {at: 'vm openshift-config', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: openshift-config}, data: {}}]}}}
  passes:
    - {clusters: {vm: {namespace: tenants}}}

managed-cluster-namespace:
  fails:
    - {at: 'vm namespace', clusters: {vm: {namespace: vm}}}
    - {at: 'vm namespace', clusters: {vm: {namespace: metal}}}
  passes:
    - {clusters: {vm: {namespace: vm-home}}}

invalid-infra-id:
  fails:
    - {at: 'vm infraID', clusters: {vm: {infraID: VM_1}}}
    - {at: 'vm infraID', clusters: {vm: {infraID: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn}}}
  passes:
    - {clusters: {vm: {infraID: vm-x7k2p}}}

invalid-domain:
  fails:
    - {at: 'metal baseDomain', clusters: {metal: {dns: {baseDomain: "lab.k8s"}}}, says: 'lab.k8s'}
    - {at: 'metal baseDomain', clusters: {metal: {dns: {baseDomain: "example.com."}}}, says: 'example.com.'}
    - {at: 'metal baseDomain', clusters: {metal: {dns: {baseDomain: "Example.com"}}}, says: 'Example.com'}
    - {at: 'metal baseDomain', clusters: {metal: {dns: {baseDomain: "-a.example.com"}}}, says: '-a.example.com'}
    - {at: 'metal baseDomain', clusters: {metal: {dns: {baseDomain: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn.nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn.nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn.nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn.com}}}, says: 'console'}
    - {at: 'vm baseDomain', clusters: {vm: {overrides: {hostedCluster: {spec: {dns: {baseDomain: ""}}}}}}}
  passes:
    - {clusters: {metal: {dns: {baseDomain: lab}}}}

missing-domain:
  fails:
    - {at: 'cloud', clusters: {cloud: {dns: null}}}
    - {at: 'vm type', clusters: {vm: {ingress: {type: None}}}, also: [no-ingress]}
  passes:
    - {clusters: {cloud: {dns: null, dnss: {baseDomain: example.com}}}, also: [unknown-key]}

invalid-label:
  fails:
    - {at: 'vm team', clusters: {vm: {labels: {team: two words}}}}
    - {at: 'vm a/b/c', clusters: {vm: {nodeLabels: {a/b/c: d}}}}
    - {at: 'vm nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn', clusters: {vm: {nodeLabels: {nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn: a}}}, hint: '31'}
    - {at: 'vm bad key', clusters: {vm: {overrides: {hostedCluster: {spec: {labels: {bad key: a}}}}}}}
  passes:
    - {clusters: {vm: {nodeLabels: {nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn: a, example.com/nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn: ""}}}}

rewritten-label:
  fails:
    - {at: 'vm vendor', clusters: {vm: {labels: {vendor: auto-detect}}}}
    - {at: 'vm name', clusters: {vm: {labels: {name: other}}}}
  passes:
    - {clusters: {vm: {labels: {cloud: VMware, name: vm}}}}

invalid-taint:
  fails:
    - {at: 'vm a b', clusters: {vm: {nodePools: {batch: {taints: [{key: a b, effect: NoSchedule}]}}}}}
    - {at: 'vm value', clusters: {vm: {nodePools: {batch: {taints: [{key: a, value: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn, effect: NoSchedule}]}}}}}
    - {at: 'vm key', clusters: {vm: {nodePools: {batch: {taints: [{key: a, effect: NoSchedule}, {key: a, effect: NoSchedule}]}}}}}
    - {at: 'vm Never', clusters: {vm: {nodePools: {batch: {overrides: {spec: {taints: [{key: a, effect: Never}]}}}}}}}
  passes:
    - {clusters: {vm: {nodePools: {batch: {taints: [{key: a, effect: NoSchedule}, {key: a, effect: NoExecute}]}}}}}
