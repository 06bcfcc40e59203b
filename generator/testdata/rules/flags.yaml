paused-deletion:
  fails:
    - {at: 'vm paused', clusters: {vm: {paused: true, deletionPolicy: Delete}}, says: 'the cluster is paused', also: [marked-for-deletion]}
    - {at: 'vm deletionPolicy', fleet: {defaults: {paused: "2027-01-09T06:00:00Z"}}, clusters: {vm: {deletionPolicy: Delete}}, also: [marked-for-deletion]}
    - {at: 'vm paused', clusters: {vm: {deletionPolicy: Delete, nodePools: {batch: {paused: true, deletionPolicy: Protect}}}}, says: 'the pool vm-batch', also: [marked-for-deletion]}
    - {at: 'vm paused', clusters: {vm: {paused: true, nodePools: {batch: {paused: false, deletionPolicy: Delete}}}}, also: [marked-for-deletion]}
    - {at: 'vm pausedUntil', clusters: {vm: {deletionPolicy: Delete, overrides: {hostedCluster: {spec: {pausedUntil: "true"}}}}}, also: [marked-for-deletion]}
  passes:
    - {clusters: {vm: {paused: true, deletionPolicy: Orphan}}}
    - {fleet: {defaults: {paused: true}}, clusters: {vm: {paused: false, deletionPolicy: Delete}}, also: [marked-for-deletion]}

field-too-new:
  fails:
    - {at: 'vm ovnKubernetesMTU', clusters: {vm: {network: {ovnKubernetesMTU: 1400}}}, fleet: {hub: {hypershift: "4.21"}}, says: 'needs HyperShift 4.22'}
    - {at: 'vm Insights', fleet: {hub: {hypershift: "4.19"}, defaults: {ocpVersion: 4.19.3}}, clusters: {vm: {capabilities: {disabled: [ImageRegistry, Insights]}}}}
  passes:
    - {clusters: {vm: {network: {ovnKubernetesMTU: 1400}}}, fleet: {hub: {hypershift: "4.22"}}}
    - {clusters: {vm: {network: {ovnKubernetesMTU: 1400}}}, fleet: {hub: {hypershift: null}}}

storage-mapping:
  fails:
    - {at: 'vm storageDriver', clusters: {vm: {kubevirt: {storageDriver: None, storageClassMapping: [{infraStorageClassName: ceph-rbd, guestStorageClassName: b}]}}}}
    - {at: 'vm guestStorageClassName', says: 'mapped twice', fleet: {hub: {storageClasses: null}}, clusters: {vm: {kubevirt: {storageClassMapping: [{infraStorageClassName: a, guestStorageClassName: b}, {infraStorageClassName: c, guestStorageClassName: b}]}}}}
  passes:
    - {clusters: {vm: {kubevirt: {storageDriver: None}}}}
    - {fleet: {hub: {storageClasses: null}}, clusters: {vm: {kubevirt: {storageClassMapping: [{infraStorageClassName: a, guestStorageClassName: b}, {infraStorageClassName: a, guestStorageClassName: c}]}}}}

no-guest-storage:
  fails:
    - {at: 'vm storageDriver', clusters: {vm: {kubevirt: {storageDriver: Manual}}}}
    - {at: 'vm group', says: '"other"', fleet: {hub: {storageClasses: null}}, clusters: {vm: {kubevirt: {storageClassMapping: [{infraStorageClassName: a, guestStorageClassName: b}], volumeSnapshotClassMapping: [{infraVolumeSnapshotClassName: s, guestVolumeSnapshotClassName: t, group: other}]}}}}
  passes:
    - {fleet: {hub: {storageClasses: null}}, clusters: {vm: {kubevirt: {storageClassMapping: [{infraStorageClassName: a, guestStorageClassName: b}], volumeSnapshotClassMapping: [{infraVolumeSnapshotClassName: s, guestVolumeSnapshotClassName: t}]}}}}

invalid-selector:
  fails:
    - {at: 'metal zone', clusters: {metal: {agent: {matchExpressions: [{key: zone, operator: In}]}}}}
    - {at: 'metal zone', clusters: {metal: {agent: {matchExpressions: [{key: zone, operator: Exists, values: [a]}]}}}}
  passes:
    - {clusters: {metal: {agent: {matchExpressions: [{key: zone, operator: NotIn, values: a}, {key: gpu, operator: DoesNotExist}]}}}}

range-value-taken:
  fails:
    - {at: 'vm2 vlanId', says: 'clusters/vm1.yaml:', fleet: {defaults: {ranges: {vlanId: 210-219}}}, clusters: {vm1: {network: {vlanId: 215}}, vm2: {network: {vlanId: 215}}}, follow: {hcpfleet: {with: {NAME: vm2}, first: {clusters: {vm2: null}}}}}
    - {at: 'vm2 192.168.21.10', fleet: {defaults: {ranges: {ingressAddress: 192.168.21.0/28}}}, clusters: {vm1: {dns: {baseDomain: example.com}, network: {vlanId: 215}, ingress: {addresses: 192.168.21.10}}, vm2: {dns: {baseDomain: example.com}, network: {vlanId: 216}, ingress: {addresses: 192.168.21.10}}}, follow: {hcpfleet: {with: {NAME: vm2}, first: {clusters: {vm2: null}}}}}
    - {at: 'fleet vlanId: 215', hint: 'from fleet.yaml to the clusters', fleet: {defaults: {network: {vlanId: 215}, ranges: {vlanId: 210-219}}}, clusters: {vm2: {}}}
  passes:
    - {fleet: {defaults: {ranges: {vlanId: 210-219}}}, clusters: {vm1: {network: {vlanId: 300}}, vm2: {network: {vlanId: 300}}}, also: [shared-vlan]}
    - {fleet: {defaults: {ranges: {vlanId: 210-219}}}, clusters: {vm1: {network: {vlanId: 215}, accept: [shared-vlan]}, vm2: {network: {vlanId: 215}}}}
