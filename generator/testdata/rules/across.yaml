two-owners:
  fails:
    - {at: 'vm2 pullSecret', fleet: {secretStore: {name: vault}}, clusters: {vm: {secrets: {pullSecret: shared}}, vm2: {secrets: {pullSecret: shared}}}, says: 'clusters/vm.yaml:', hint: 'defaults'}
    - {at: 'vm name', says: 'the pools worker-pool and batch', clusters: {vm: {nodePools: {batch: {name: vm-worker-pool}}}}}
    - {at: 'vm apiVersion', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: Namespace, metadata: {name: clusters}}]}}, says: 'the hub'}
    - {at: 'fleet apiVersion', fleet: {defaults: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: clusters}, data: {}}]}}, says: 'clusters'}
    - {at: 'vm apiVersion', says: 'ExternalSecret "key" that is generated for another setting of the same cluster (clusters/vm.yaml:18:', hint: 'remove the extra manifest', fleet: {secretStore: {name: vault}}, clusters: {vm: {secrets: {sshKey: key}, extraManifests: [{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: key}, spec: {data: [{secretKey: id_rsa.pub}]}}]}}}
    - {at: 'vm apiVersion', says: 'twice; the other is at clusters/vm.yaml:12:', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: shop}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: shop}}]}}}
    - {at: 'vm apiVersion', says: 'twice', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: shop}}, {apiVersion: v1, kind: List, metadata: {name: all}, items: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: shop}}]}]}}}
    - {at: 'fleet apiVersion', says: 'affects 3 clusters: cloud, metal and vm', hint: 'setup.extraManifests', fleet: {defaults: {profile: all}, profiles: {all: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}]}}}}
    - {at: 'vm apiVersion', says: 'the cluster metal (clusters/metal.yaml:', hint: 'setup.extraManifests', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}]}, metal: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}]}}}
    - {at: 'fleet name', says: 'the cluster cloud, which inherits', hint: '${cluster}', fleet: {defaults: {nodePools: {worker-pool: {name: workers}}}}}
  passes:
    - {fleet: {secretStore: {name: vault}, defaults: {secrets: {pullSecret: shared}}}}
    - {clusters: {vm: {secrets: {pullSecret: shared}}, vm2: {secrets: {pullSecret: shared}}}}

namespace-clash:
  fails:
    - {at: 'c namespace', clusters: {b-c: {namespace: a, network: {vlanId: 7}}, c: {namespace: a-b, network: {vlanId: 8}}}, says: 'clusters/b-c.yaml:'}
    - {at: 'clusters-vm', clusters: {clusters-vm: {}}}
    - {at: 'metal namespace', clusters: {metal: {namespace: clusters-vm}}}
    - {at: 'a namespace', clusters: {a: {namespace: rack}}}
  passes:
    - {clusters: {b-c: {namespace: a}, d: {namespace: a-b}}}

duplicate-id:
  fails:
    - {at: 'cloud infraID', clusters: {cloud: {infraID: vm}}, says: 'clusters/vm.yaml'}
    - {at: 'vm2 clusterID', clusters: {vm: {overrides: {hostedCluster: {spec: {clusterID: 3d6f1f0e-5b0a-4c43-9d5e-7a1c2b8e4f10}}}}, vm2: {overrides: {hostedCluster: {spec: {clusterID: 3d6f1f0e-5b0a-4c43-9d5e-7a1c2b8e4f10}}}}}}
  passes:
    - {clusters: {vm: {accept: [duplicate-id]}, vm2: {infraID: vm}}}
    - {fleet: {defaults: {infraID: "${cluster}-east"}}}

duplicate-endpoint:
  fails:
    - {at: 'fleet hostname', fleet: {defaults: {api: {hostname: api.example.com}}}, hint: '${cluster}'}
    - {at: 'vm hostname', clusters: {vm: {api: {hostname: a.example.com}, services: {oauth: {hostname: a.example.com}}}}}
    - {at: 'vm hostname', clusters: {vm: {api: {hostname: api.hub.example.com}}}, says: 'the hub'}
    - {at: 'vm2 port', clusters: {vm: {api: {type: NodePort, address: nodes.example.com, port: 30443}}, vm2: {api: {type: NodePort, address: nodes.example.com, port: 30443}}}}
    - {at: 'hub baseDomain', clusters: {hub: {dns: {baseDomain: example.com}, ingress: {addresses: [192.168.30.10]}, network: {vlanId: 7}}}, says: 'apps domain'}
    - {at: 'cloud2 ingressFloatingIp', clusters: {cloud: {secrets: {cloudCredentials: c}}, cloud2: {platform: openstack, dns: {baseDomain: example.com}, secrets: {etcdKey: k, cloudCredentials: c}, openstack: {flavor: f, ingressFloatingIp: 203.0.113.40}}}}
    - {at: 'cloud2 ingressFloatingIp', clusters: {cloud: {overrides: {hostedCluster: {spec: {platform: {openstack: {externalNetwork: {id: 3d6f1f0e-5b0a-4c43-9d5e-7a1c2b8e4f10}}}}}}}, cloud2: {overrides: {hostedCluster: {spec: {platform: {openstack: {externalNetwork: {id: 3d6f1f0e-5b0a-4c43-9d5e-7a1c2b8e4f10}}}}}}, platform: openstack, dns: {baseDomain: example.com}, secrets: {etcdKey: k}, openstack: {flavor: f, ingressFloatingIp: 203.0.113.40}}}}
    - {at: 'vm2 appsDomain', clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {ingress: {appsDomain: shop.example.com}}}}}}, vm2: {overrides: {hostedCluster: {spec: {configuration: {ingress: {appsDomain: Shop.example.com}}}}}}}}
    - {at: 'metal baseDomain', clusters: {cloud: {overrides: {hostedCluster: {spec: {configuration: {ingress: {appsDomain: Apps.Metal.example.com}}}}}}}, says: 'cluster cloud'}
    - {at: 'cloud appsDomain', clusters: {cloud: {overrides: {hostedCluster: {spec: {configuration: {ingress: {appsDomain: Apps.Hub.example.com}}}}}}}, says: 'the hub'}
    - {at: 'vm hostname', clusters: {vm: {api: {hostname: API.hub.example.com}}}, says: 'the hub'}
    - {at: 'vm hostname', says: 'another setting of the same cluster (this line)', files: {clusters/vm.yaml: "api:\n  hostname: &name a.example.com\nservices:\n  oauth:\n    hostname: *name\n"}}
  passes:
    - {clusters: {vm: {api: {type: NodePort, address: nodes.example.com, port: 0}}, vm2: {api: {type: NodePort, address: nodes.example.com, port: 0}}}}

shared-vlan:
  fails:
    - {at: 'vm2 vlanId', clusters: {vm: {network: {vlanId: 7}}, vm2: {network: {vlanId: 7}}}}
    - {at: 'vm2 vlan', clusters: {vm: {network: {vlan: lab}, accept: [shared-attachment]}, vm2: {network: {vlan: lab}, accept: [shared-attachment]}}}
    - {at: 'fleet vlanId', says: 'affects 2 clusters: vm and vm2', hint: 'from fleet.yaml to the clusters', fleet: {defaults: {network: {vlanId: 7}}}, clusters: {vm2: {}}}
  passes:
    - {clusters: {vm: {network: {vlanId: 7}}, vm2: {network: {vlanId: 8}}}}

overlapping-selector:
  fails:
    - {at: 'metal2 inventory', clusters: {metal2: {platform: agent, dns: {baseDomain: example.com}, secrets: {etcdKey: k}, ingress: {addresses: [192.168.21.1]}, agent: {inventory: rack-a}}}}
    - {at: 'metal2 selector', clusters: {metal2: {platform: agent, dns: {baseDomain: example.com}, secrets: {etcdKey: k}, ingress: {addresses: [192.168.21.1]}, agent: {inventory: rack-a, selector: {tenant: metal}}}}}
    - {at: 'metal selector', clusters: {metal2: {platform: agent, dns: {baseDomain: example.com}, secrets: {etcdKey: k}, ingress: {addresses: [192.168.21.1]}, agent: {inventory: rack-a, selector: {tenant: metal, size: large}}}}}
  passes:
    - {clusters: {metal2: {platform: agent, dns: {baseDomain: example.com}, secrets: {etcdKey: k}, ingress: {addresses: [192.168.21.1]}, agent: {inventory: rack-a, selector: {tenant: other}}}}}
    - {clusters: {metal: {agent: {selector: null}}}}

address-overlap:
  fails:
    - {at: 'metal 192.168.0.179', clusters: {metal: {ingress: {addresses: [192.168.0.179]}}}}
    - {at: 'fleet 192.168.0.175', fleet: {setup: {metallb: {addresses: [192.168.0.170-192.168.0.179, 192.168.0.175]}}}}
    - {at: 'vm 192.168.0.175', says: 'the hub', fleet: {setup: {metallb: {addresses: [192.168.0.170-192.168.0.177]}}}, clusters: {vm: {extraManifests: [{apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: api, namespace: metallb-system}, spec: {addresses: [192.168.0.175/32]}}]}}}
    - {at: 'vm 192.168.0.185', says: 'cluster metal', clusters: {metal: {extraManifests: [{apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: a, namespace: metallb-system}, spec: {addresses: [192.168.0.180 - 192.168.0.189]}}]}, vm: {extraManifests: [{apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: b, namespace: metallb-system}, spec: {addresses: [192.168.0.185/32]}}]}}}
    - {at: 'vm 192.168.20.11', says: 'cluster metal', clusters: {vm: {extraManifests: [{apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: api, namespace: metallb-system}, spec: {addresses: [192.168.20.11/32]}}]}}}
    - {at: 'vm2 192.168.30.10', clusters: {vm: {dns: {baseDomain: example.com}, network: {vlanId: 7}, ingress: {addresses: [192.168.30.10-192.168.30.12]}, accept: [shared-vlan, shared-attachment]}, vm2: {dns: {baseDomain: example.com}, network: {vlanId: 7}, ingress: {addresses: [192.168.30.10]}, accept: [shared-vlan, shared-attachment]}}}
    - {at: 'vm2 192.168.30.10', clusters: {vm: {dns: {baseDomain: example.com}, network: {vlan: lab}, ingress: {addresses: [192.168.30.10]}, accept: [shared-vlan, shared-attachment]}, vm2: {dns: {baseDomain: example.com}, network: {vlan: lab}, ingress: {addresses: [192.168.30.10]}, accept: [shared-vlan, shared-attachment]}}}
    - {at: 'metal 192.168.20.11', clusters: {metal: {ingress: {addresses: [192.168.20.10-192.168.20.12, 192.168.20.11]}}}}
    - {at: 'vm 192.168.0.190', hint: 'api.addressPool', clusters: {vm: {api: {loadBalancerIP: 192.168.0.190}, extraManifests: [{apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: vip, namespace: metallb-system}, spec: {addresses: [192.168.0.190/32]}}]}}, follow: {api.addressPool: {first: {clusters: {vm: {extraManifests: null}}}}}}
  passes:
    - {fleet: {setup: {metallb: {addresses: [192.168.0.170-192.168.0.175]}}}}
    - {fleet: {setup: {metallb: {addresses: [192.168.0.170-192.168.0.177]}}}, clusters: {vm: {extraManifests: [{apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: api, namespace: metallb-system}, spec: {addresses: [192.168.0.179/32]}}]}}}

address-shortage:
  fails:
    - {at: 'fleet loadBalancerAddresses', fleet: {hub: {loadBalancerAddresses: 192.168.0.170/31}}, says: 'need 3'}
  passes:
    - {fleet: {hub: {loadBalancerAddresses: 192.168.0.170/31}}, clusters: {metal: {api: {type: NodePort, address: nodes.example.com, port: 0}}}}
    - {fleet: {hub: {loadBalancerAddresses: null}, setup: {metallb: {addresses: [192.168.0.170]}}}}

capacity-shortage:
  fails:
    - {at: 'fleet cores', fleet: {hub: {capacity: {cores: 56}}}, says: '57 cores'}
    - {at: 'fleet memory', fleet: {hub: {capacity: {memory: 216Gi}}}}
  passes:
    - {fleet: {hub: {capacity: {cores: 57, memory: 217Gi}}}}

shared-endpoint:
  fails:
    - {at: 'cloud2 ingressFloatingIp', clusters: {cloud2: {platform: openstack, dns: {baseDomain: example.com}, secrets: {etcdKey: k}, openstack: {flavor: f, ingressFloatingIp: 203.0.113.40}}}}
    - {at: 'metal baseDomain', clusters: {cloud: {openstack: {ingressFloatingIp: null}, overrides: {hostedCluster: {spec: {configuration: {ingress: {appsDomain: apps.metal.example.com}}}}}}}}
  passes:
    - {clusters: {cloud2: {platform: openstack, dns: {baseDomain: example.com}, secrets: {etcdKey: k}, openstack: {flavor: f, ingressFloatingIp: 203.0.113.41}}}}

shared-addresses:
  fails:
    - {at: 'metal2 192.168.20.12', clusters: {metal2: {platform: agent, dns: {baseDomain: example.com}, secrets: {etcdKey: k}, ingress: {addresses: [192.168.20.12-192.168.20.20]}, agent: {inventory: rack-a, selector: {tenant: other}}}}}
    - {at: 'vm2 192.168.30.10', clusters: {vm: {dns: {baseDomain: example.com}, network: {vlanId: 7}, ingress: {addresses: [192.168.30.10]}, accept: [shared-vlan, shared-attachment]}, vm2: {dns: {baseDomain: example.com}, network: {vlanId: 8}, ingress: {addresses: [192.168.30.10]}, accept: [shared-vlan, shared-attachment]}}}
    - {at: 'vm2 192.168.30.11', clusters: {vm: {dns: {baseDomain: example.com}, network: {vlanId: 7}, ingress: {addresses: [192.168.30.10-192.168.30.12]}, accept: [shared-vlan, shared-attachment]}, vm2: {dns: {baseDomain: example.com}, network: {vlanId: 7}, ingress: {addresses: [192.168.30.11]}, accept: [shared-vlan, shared-attachment]}}}
  passes:
    - {clusters: {vm: {dns: {baseDomain: example.com}, network: {vlanId: 7}, ingress: {addresses: [192.168.30.10]}, accept: [shared-vlan, shared-attachment]}, vm2: {dns: {baseDomain: example.com}, network: {vlanId: 7}, ingress: {addresses: [192.168.30.11]}, accept: [shared-vlan, shared-attachment]}}}
