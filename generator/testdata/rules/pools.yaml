required-field:
  fails:
    - {at: 'cloud openstack', clusters: {cloud: {openstack: {flavor: null}}}}
    - {at: 'metal agent', clusters: {metal: {agent: {inventory: null}}}}
    - {at: 'new management', files: {clusters/new.yaml: 'nodePools: {a: {overrides: {spec: {management: null}}}}'}}
    - {at: 'new persistent', files: {clusters/new.yaml: 'nodePools: {a: {overrides: {spec: {platform: {kubevirt: {rootVolume: {persistent: null}}}}}}}'}}
  passes:
    - {files: {clusters/new.yaml: 'overrides: {hostedCluster: {spec: {sshKey: null, etcd: null, networking: null}}}'}}

field-limit:
  fails:
    - {at: 'vm config', clusters: {vm: {nodePools: {batch: {config: [c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10]}}}}, says: '11 entries'}
    - {at: 'vm replicas', clusters: {vm: {nodePools: {batch: {overrides: {spec: {replicas: -1}}}}}}}
    - {at: 'cloud - a', clusters: {cloud: {openstack: {tags: [a, a]}}}, says: 'twice'}
  passes:
    - {clusters: {vm: {nodePools: {batch: {config: [c0, c1, c2, c3, c4, c5, c6, c7, c8, c9]}}}}}

storage-class:
  fails:
    - {at: 'vm ceph-rdb', clusters: {vm: {compute: {storageClass: ceph-rdb}}}, hint: 'ceph-rbd?'}
    - {at: 'fleet storageClasses', fleet: {hub: {storageClasses: {ceph-rbd: {default: false}}}}, clusters: {vm: null}, says: '2 clusters', follow: {default: {under: hub.storageClasses.ceph-rbd}}}
  passes:
    - {fleet: {hub: {storageClasses: null}, setup: {lvm: {devices: [/dev/vdb]}}}}

etcd-unencrypted:
  fails:
    - {at: 'cloud', clusters: {cloud: {secrets: null}}}
  passes:
    - {clusters: {vm: {secrets: {etcdKey: false}}}}

capabilities:
  fails:
    - {at: 'vm Ingress', clusters: {vm: {overrides: {hostedCluster: {spec: {capabilities: {disabled: [Ingress]}}}}}}}
    - {at: 'vm Insights', clusters: {vm: {overrides: {hostedCluster: {spec: {capabilities: {enabled: [Insights], disabled: [Insights]}}}}}}}
  passes:
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {capabilities: {disabled: [Ingress, Console]}}}}}}}

pool-arch:
  fails:
    - {at: 'cloud arch', clusters: {cloud: {arch: arm64}}}
    - {at: 'vm arch', fleet: {hub: {hypershift: "4.20"}}, clusters: {vm: {arch: s390x}}}
  passes:
    - {fleet: {setup: {inventories: {rack-a: {arch: ppc64le}}}}, clusters: {metal: {arch: ppc64le}}}

pool-size:
  fails:
    - {at: 'vm min', clusters: {vm: {workerReplicas: null, autoscaling: {min: 0, max: 2}}}}
    - {at: 'vm autoScaling', clusters: {vm: {nodePools: {batch: {overrides: {spec: {autoScaling: {min: 1, max: 2}}}}}}}}
  passes:
    - {clusters: {vm: {workerReplicas: null, autoscaling: {min: 1, max: 1}}}}

pool-rollout:
  fails:
    - {at: 'vm replace', clusters: {vm: {nodePools: {batch: {overrides: {spec: {management: {replace: {}}}}}}}}, follow: {'strategy: OnDelete': {under: nodePools.batch.overrides.spec.management.replace}, 'strategy: RollingUpdate': {under: nodePools.batch.overrides.spec.management.replace, first: {clusters: {vm: {nodePools: {batch: {overrides: {spec: {management: {replace: {rollingUpdate: {maxSurge: 1}}}}}}}}}}}}}
    - {at: 'vm replace', clusters: {vm: {nodePools: {batch: {overrides: {spec: {management: {replace: {strategy: RollingUpdate}}}}}}}}}
    - {at: 'vm inPlace', clusters: {vm: {nodePools: {batch: {overrides: {spec: {management: {inPlace: {maxUnavailable: 1}}}}}}}}}
    - {at: 'vm rollingUpdate', clusters: {vm: {nodePools: {batch: {overrides: {spec: {management: {replace: {strategy: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 0%}}}}}}}}}}
    - {at: 'vm maxSurge', clusters: {vm: {nodePools: {batch: {overrides: {spec: {management: {replace: {strategy: RollingUpdate, rollingUpdate: {maxSurge: '20'}}}}}}}}}, says: '"20"'}
    - {at: 'vm maxUnavailable', clusters: {vm: {nodePools: {batch: {upgradeType: InPlace, overrides: {spec: {management: {inPlace: {maxUnavailable: -1}}}}}}}}}
  passes:
    - {clusters: {vm: {nodePools: {batch: {overrides: {spec: {management: {replace: {strategy: RollingUpdate, rollingUpdate: {maxSurge: 25%}}}}}}}}}}
    - {clusters: {vm: {nodePools: {batch: {upgradeType: InPlace, overrides: {spec: {management: {inPlace: {maxUnavailable: 20%}}}}}}}}}

pool-mismatch:
  fails:
    - {at: 'vm clusterName', clusters: {vm: {nodePools: {batch: {overrides: {spec: {clusterName: metal}}}}}}}
    - {at: 'vm Agent', clusters: {vm: {nodePools: {batch: {overrides: {spec: {platform: {type: Agent}}}}}}}}
  passes:
    - {clusters: {vm: {nodePools: {batch: {overrides: {spec: {clusterName: vm}}}}}}}

no-workers:
  fails:
    - {at: 'metal workerReplicas', clusters: {metal: {workerReplicas: 0}}}
    - {at: 'metal NoExecute', clusters: {metal: {taints: [{key: a, effect: NoExecute}]}}}
  passes:
    - {clusters: {metal: {taints: [{key: a, effect: PreferNoSchedule}]}}}
    - {clusters: {vm: {workerReplicas: 0}}}

too-few-workers:
  fails:
    - {at: 'metal workerReplicas', clusters: {metal: {workerReplicas: 1}}}
  passes:
    - {clusters: {metal: {workerReplicas: 1, availability: {infrastructure: SingleReplica}}}}

etcd-too-small:
  fails:
    - {at: 'vm size', clusters: {vm: {etcd: {size: 8Mi}}}, says: '"8Mi"'}
  passes:
    - {clusters: {vm: {etcd: {size: 4Gi}}}}
