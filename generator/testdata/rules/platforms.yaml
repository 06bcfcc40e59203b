disk-too-small:
  fails:
    - {at: 'vm diskSize', clusters: {vm: {compute: {diskSize: 16G}}}}
    - {at: 'vm size', clusters: {vm: {nodePools: {batch: {overrides: {spec: {platform: {kubevirt: {rootVolume: {persistent: {size: 120}}}}}}}}}}}
  passes:
    - {clusters: {vm: {compute: {diskSize: 16Gi}}}}

memory-too-small:
  fails:
    - {at: 'vm memory', clusters: {vm: {compute: {memory: 32Mi}}}}
  passes:
    - {clusters: {vm: {compute: {memory: 8192Mi}}}}

low-memory:
  fails:
    - {at: 'vm memory', clusters: {vm: {compute: {memory: 6Gi}}}}
  passes:
    - {clusters: {vm: {compute: {memory: 8Gi}}}}

no-live-migration:
  fails:
    - {at: 'vm local-nvme', clusters: {vm: {compute: {storageClass: local-nvme}}}}
    - {at: 'fleet ceph-rbd', fleet: {hub: {storageClasses: {ceph-rbd: {rwx: false}}}}}
    - {at: 'vm nvidia', clusters: {vm: {compute: {hostDevices: [{name: nvidia.com/A10}]}}}}
    - {at: 'vm accessModes', clusters: {vm: {nodePools: {batch: {overrides: {spec: {platform: {kubevirt: {rootVolume: {persistent: {accessModes: [ReadWriteOnce]}}}}}}}}}}}
  passes:
    - {clusters: {vm: {compute: {storageClass: ceph-rbd}}}}

invalid-attachment:
  fails:
    - {at: 'vm vlan', clusters: {vm: {network: {vlan: clusters/lab}}}}
    - {at: 'vm vlan', clusters: {vm: {network: {vlan: VLAN_7}}}}
    - {at: 'vm vlan', clusters: {vm: {network: {vlan: clusters-vm/bond0.210}}}, says: a dot}
    - {at: 'nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn vlanId', clusters: {nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn: {network: {vlanId: 210}}}, says: 'at most 55'}
    - {at: 'vm attachDefault', clusters: {vm: {nodePools: {batch: {overrides: {spec: {platform: {kubevirt: {attachDefaultNetwork: false}}}}}}}}}
    - {at: 'vm config', clusters: {vm: {network: {vlan: clusters-vm/lab}, extraManifests: [{apiVersion: k8s.cni.cncf.io/v1, kind: NetworkAttachmentDefinition, metadata: {name: lab, namespace: clusters-vm}, spec: {config: '{"type": "bridge", "ipam": {"type": "dhcp"}}'}}]}}}
    - {at: 'vm config', clusters: {vm: {network: {vlan: clusters-vm/lab}, extraManifests: [{apiVersion: k8s.cni.cncf.io/v1, kind: NetworkAttachmentDefinition, metadata: {name: lab, namespace: clusters-vm}, spec: {config: '{"type": "bridge", "vlan": 5000}'}}]}}}
  passes:
    - {clusters: {vm: {network: {vlan: clusters-vm/lab}, extraManifests: [{apiVersion: k8s.cni.cncf.io/v1, kind: NetworkAttachmentDefinition, metadata: {name: lab, namespace: clusters-vm}, spec: {config: '{"type": "bridge", "vlan": 7, "ipam": {}}'}}]}}}
    - {clusters: {vm: {network: {vlan: clusters-vm/bond0-210}}}}

shared-attachment:
  fails:
    - {at: 'vm vlan', clusters: {vm: {network: {vlan: vlan-7}}}}
  passes:
    - {clusters: {vm: {network: {vlan: clusters-vm/vlan-7}}}}

vlan-number:
  fails:
    - {at: 'vm vlan', clusters: {vm: {network: {vlan: 210}}}, hint: 'vlanId: 210', follow: {vlanId: {under: network, first: {clusters: {vm: {network: {vlan: null}}}}}}}
  passes:
    - {clusters: {vm: {network: {vlanId: 210}}}}

untagged-vlan:
  fails:
    - {at: 'vm vlanId', fleet: {setup: {nmstate: {bridge: br-vlans, port: bond1}}}, clusters: {vm: {network: {vlanId: 1}}}}
  passes:
    - {fleet: {setup: {nmstate: {bridge: br-vlans, port: bond1}}}, clusters: {vm: {network: {vlanId: 2}}}}
    - {clusters: {vm: {network: {vlanId: 1}}}}

kubevirt-ipv6:
  fails:
    - {at: 'vm fd01', clusters: {vm: {network: {clusterCidr: [10.132.0.0/14, "fd01::/48"], serviceCidr: [172.31.0.0/16, "fd02::/112"], vlanId: 7}}}}
    - {at: 'vm fd01', fleet: {hub: {network: {clusterCidr: [10.128.0.0/14, "fd11::/48"]}}}, clusters: {vm: {network: {clusterCidr: [10.132.0.0/14, "fd01::/48"], serviceCidr: [172.31.0.0/16, "fd02::/112"]}}}}
  passes:
    - {clusters: {vm: {network: {clusterCidr: [10.132.0.0/14, "fd01::/48"], serviceCidr: [172.31.0.0/16, "fd02::/112"]}}}}

external-infra-secret:
  fails:
    - {at: 'vm infraKubeConfigSecret', clusters: {vm: {overrides: {hostedCluster: {spec: {platform: {kubevirt: {credentials: {infraNamespace: vms, infraKubeConfigSecret: {name: infra, key: config}}}}}}}}}, follow: {key: {under: overrides.hostedCluster.spec.platform.kubevirt.credentials.infraKubeConfigSecret}}}
  passes:
    - {clusters: {vm: {compute: {storageClass: theirs}, network: {vlan: vms/lab}, overrides: {hostedCluster: {spec: {platform: {kubevirt: {credentials: {infraNamespace: vms, infraKubeConfigSecret: {name: infra, key: kubeconfig}}}}}}}}}}

udn-unsupported:
  fails:
    - {at: 'vm udn', clusters: {vm: {network: {udn: {subnet: 10.200.0.0/16}}}}}
  passes:
    - {fleet: {defaults: {network: {udn: {subnet: 10.200.0.0/16}}}}, clusters: {vm: {network: {udn: false}}}}

udn-subnet:
  fails:
    - {at: 'vm subnet', clusters: {vm: {network: {udn: {subnet: 10.129.0.0/16}}}}, says: '10.129.0.0/16', also: [udn-unsupported]}
    - {at: 'vm subnet', clusters: {vm: {network: {udn: {subnet: 100.65.0.0/24}}}}, says: '100.65.0.0/24', also: [udn-unsupported]}
    - {at: 'vm 10.201', clusters: {vm: {network: {udn: {subnet: [10.200.0.0/16, 10.201.0.0/16]}}}}, also: [udn-unsupported]}
  passes:
    - {clusters: {vm: {network: {udn: {subnet: [10.200.0.0/16, "fd20::/64"]}}}}, also: [udn-unsupported]}

unknown-inventory:
  fails:
    - {at: 'metal inventory', clusters: {metal: {agent: {inventory: rack-b}}}, hint: 'rack-a?'}
  passes:
    - {fleet: {setup: null}}

inventory-arch:
  fails:
    - {at: 'metal arch', clusters: {metal: {arch: arm64}}}
    - {at: 'fleet arm64', fleet: {setup: {inventories: {rack-a: {arch: arm64}}}}}
  passes:
    - {fleet: {setup: {inventories: {rack-a: {arch: arm64}}}}, clusters: {metal: {arch: arm64}}}

feature-set:
  fails:
    - {at: 'cloud platform', fleet: {hub: {featureSet: Default}}, says: 'fleet.yaml:'}
  passes:
    - {fleet: {hub: {featureSet: null}}}

openstack-value:
  fails:
    - {at: 'cloud availabilityZone', clusters: {cloud: {openstack: {availabilityZone: "nova:host"}}}}
    - {at: 'cloud public', clusters: {cloud: {overrides: {hostedCluster: {spec: {platform: {openstack: {router: {id: public}}}}}}}}}
    - {at: 'cloud filter', clusters: {cloud: {overrides: {hostedCluster: {spec: {platform: {openstack: {network: {id: 3d6f1f0e-5b0a-4c43-9d5e-7a1c2b8e4f10, filter: {name: a}}}}}}}}}}
  passes:
    - {clusters: {cloud: {openstack: {availabilityZone: az1}, overrides: {hostedCluster: {spec: {platform: {openstack: {network: {filter: {name: a}}}}}}}}}}

openstack-network:
  fails:
    - {at: 'cloud fd03', clusters: {cloud: {network: {clusterCidr: [10.132.0.0/14, "fd01::/48"], serviceCidr: [172.31.0.0/16, "fd02::/112"], machineCidr: [10.0.0.0/16, "fd03::/64"]}}}}
    - {at: 'cloud dnsNameservers', clusters: {cloud: {openstack: {dnsNameservers: [192.0.2.53]}, overrides: {hostedCluster: {spec: {platform: {openstack: {subnets: [{id: 3d6f1f0e-5b0a-4c43-9d5e-7a1c2b8e4f10}]}}}}}}}}
    - {at: 'cloud additionalPorts', clusters: {cloud: {openstack: {additionalPorts: [{networkId: 3d6f1f0e-5b0a-4c43-9d5e-7a1c2b8e4f10}]}, overrides: {hostedCluster: {spec: {platform: {openstack: {subnets: [{id: 3d6f1f0e-5b0a-4c43-9d5e-7a1c2b8e4f10}]}}}}}}}}
    - {at: 'cloud end', clusters: {cloud: {overrides: {hostedCluster: {spec: {platform: {openstack: {managedSubnets: [{allocationPools: [{start: 10.0.0.9, end: 10.1.0.9}]}]}}}}}}}}
  passes:
    - {clusters: {cloud: {overrides: {hostedCluster: {spec: {platform: {openstack: {managedSubnets: [{allocationPools: [{start: 10.0.0.9, end: 10.0.1.9}]}]}}}}}}}}

address-pairs:
  fails:
    - {at: 'cloud addressPairs', clusters: {cloud: {openstack: {additionalPorts: [{networkId: 3d6f1f0e-5b0a-4c43-9d5e-7a1c2b8e4f10, addressPairs: [192.0.2.1, 192.0.2.2]}]}}}}
  passes:
    - {clusters: {cloud: {openstack: {additionalPorts: [{networkId: 3d6f1f0e-5b0a-4c43-9d5e-7a1c2b8e4f10, addressPairs: [192.0.2.0/30]}]}}}}

bare-attachment:
  fails:
    - {at: 'vm storage', clusters: {vm: {nodePools: {batch: {overrides: {spec: {platform: {kubevirt: {additionalNetworks: [{name: storage}]}}}}}}}}, says: 'clusters-vm'}
  passes:
    - {clusters: {vm: {nodePools: {batch: {overrides: {spec: {platform: {kubevirt: {additionalNetworks: [{name: clusters-vm/storage}]}}}}}}}}}
    - {clusters: {vm: {extraManifests: [{apiVersion: k8s.cni.cncf.io/v1, kind: NetworkAttachmentDefinition, metadata: {name: storage, namespace: clusters-vm}}], nodePools: {batch: {overrides: {spec: {platform: {kubevirt: {additionalNetworks: [{name: storage}]}}}}}}}}}

agent-volume-too-small:
  fails:
    - {at: 'fleet databaseSize', fleet: {setup: {agentService: {databaseSize: 1G}}}, says: '"1G"'}
    - {at: 'fleet filesystemSize', fleet: {setup: {agentService: {filesystemSize: 100Mi}}}}
  passes:
    - {fleet: {setup: {agentService: {databaseSize: 1Gi, filesystemSize: 1Gi, imageSize: 10Gi}}}}

unused-floating-ip:
  fails:
    - {at: 'cloud ingressFloatingIp', clusters: {cloud: {overrides: {hostedCluster: {spec: {platform: {openstack: {disableExternalNetwork: true}}}}}}}}
  passes:
    - {clusters: {cloud: {openstack: {ingressFloatingIp: null}, overrides: {hostedCluster: {spec: {platform: {openstack: {disableExternalNetwork: true}}}}}}}}
