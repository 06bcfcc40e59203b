invalid-cidr:
  fails:
    - {at: 'metal clusterCidr', clusters: {metal: {network: {clusterCidr: 10.133.0.0/14}}}, hint: '10.132.0.0/14'}
    - {at: 'vm wide', clusters: {vm: {overrides: {hostedCluster: {spec: {networking: {serviceNetwork: [{cidr: wide}]}}}}}}}
    - {at: 'fleet machineCidr', fleet: {hub: {network: {machineCidr: 192.168.0.1/24}}}}
    - {at: 'vm 192.0.2.0/33', clusters: {vm: {overrides: {hostedCluster: {spec: {networking: {apiServer: {allowedCIDRBlocks: [192.0.2.0/33]}}}}}}}}
  passes:
    - {clusters: {metal: {network: {clusterCidr: 10.136.0.0/14}}}}

network-overlap:
  fails:
    - {at: 'metal serviceCidr', clusters: {metal: {network: {serviceCidr: 10.133.0.0/16}}}, says: '(built in)'}
    - {at: 'metal machineCidr', fleet: {defaults: {network: {serviceCidr: 172.29.0.0/16}}}, clusters: {metal: {network: {machineCidr: 172.29.1.0/24}}}, says: '(fleet.yaml:'}
    - {at: 'fleet subnet', fleet: {setup: {virtualization: {liveMigration: {port: eth1, subnet: 10.128.5.0/24}}}}}
    - {at: 'metal serviceCidr', clusters: {metal: {netwrk: {}, network: {clusterCidr: 10.136.0.0/14, serviceCidr: 10.137.0.0/16}}}, also: [unknown-key]}
  passes:
    - {clusters: {metal: {network: {machineCidr: 192.168.20.0/24}}}}
    - {clusters: {metal: {network: {clusterCidr: 10.136.0.0, serviceCidr: 10.133.0.0/16}}}, also: [invalid-value]}

reserved-network:
  fails:
    - {at: 'metal serviceCidr', clusters: {metal: {network: {serviceCidr: 127.0.0.0/16}}}, says: loopback}
    - {at: 'metal serviceCidr', clusters: {metal: {network: {serviceCidr: 172.20.0.0/16}}}, says: '172.20.0.1'}
    - {at: 'metal machineCidr', clusters: {metal: {network: {machineCidr: 100.88.0.0/24}}}}
    - {at: 'vm serviceCidr', clusters: {vm: {network: {serviceCidr: 100.65.0.0/16}}}}
    - {at: 'metal fd00', clusters: {metal: {network: {clusterCidr: "fd00::/48", serviceCidr: "fd02::/112"}}}}
    - {at: 'vm internalTransit', clusters: {vm: {overrides: {hostedCluster: {spec: {operatorConfiguration: {clusterNetworkOperator: {ovnKubernetesConfig: {ipv4: {internalTransitSwitchSubnet: 100.66.4.0/24}}}}}}}}}, says: 'KubeVirt'}
  passes:
    - {clusters: {metal: {network: {serviceCidr: 100.66.0.0/16}}}}
    - {clusters: {vm: {network: {serviceCidr: 172.20.0.0/16}, overrides: {hostedCluster: {spec: {networking: {apiServer: {advertiseAddress: 172.21.0.1}}}}}}}}
    - {clusters: {vm: {network: {serviceCidr: 100.64.0.0/16}, overrides: {hostedCluster: {spec: {operatorConfiguration: {clusterNetworkOperator: {ovnKubernetesConfig: {ipv4: {internalJoinSubnet: 100.99.0.0/16}}}}}}}}}}
    - {clusters: {metal: {overrides: {hostedCluster: {spec: {operatorConfiguration: {clusterNetworkOperator: {ovnKubernetesConfig: {ipv4: {internalTransitSwitchSubnet: 100.66.0.0/16}}}}}}}}}}
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {operatorConfiguration: {clusterNetworkOperator: {ovnKubernetesConfig: {ipv4: {internalTransitSwitchSubnet: 100.66.0.0/16, internalJoinSubnet: 100.99.0.0/16}}}}}}}}}}

ip-families:
  fails:
    - {at: 'metal fd02', clusters: {metal: {network: {serviceCidr: "fd02::/112"}}}}
    - {at: 'metal fd01', clusters: {metal: {network: {clusterCidr: [10.132.0.0/14, "fd01::/48"]}}}}
    - {at: 'metal fd02', clusters: {metal: {network: {serviceCidr: [172.31.0.0/16, "fd02::/112"]}}}}
    - {at: 'metal 172.29', clusters: {metal: {network: {serviceCidr: [172.31.0.0/16, 172.29.0.0/16]}}}}
  passes:
    - {clusters: {metal: {network: {clusterCidr: [10.132.0.0/14, "fd01::/48"], serviceCidr: [172.31.0.0/16, "fd02::/112"]}}}}
    - {clusters: {metal: {network: {clusterCidr: [10.132.0.0/14, 10.136.0.0/14]}}}}

network-too-small:
  fails:
    - {at: 'metal serviceCidr', clusters: {metal: {network: {serviceCidr: 172.31.0.0/29}}}, says: Services}
    - {at: 'vm hostPrefix', clusters: {vm: {overrides: {hostedCluster: {spec: {networking: {clusterNetwork: [{cidr: 10.132.0.0/14, hostPrefix: 40}]}}}}}}}
    - {at: 'vm hostPrefix', clusters: {vm: {network: {hostPrefix: 31}}}, says: 'at most 30'}
    - {clusters: {metal: {network: {clusterCidr: [10.132.0.0/14, 'fd01::/48'], serviceCidr: [172.31.0.0/16, 'fd02::/112'], hostPrefix: [23, 112]}}}, at: 'metal fd01', says: only 64}
    - {at: 'metal clusterCidr', clusters: {metal: {network: {clusterCidr: 10.132.0.0/24}}}}
    - {at: 'vm clusterCidr', clusters: {vm: {network: {clusterCidr: 10.132.0.0/21}}}, says: '4 nodes, and the pools need 5'}
    - {at: 'metal clusterCidr', clusters: {metal: {workerReplicas: null, autoscaling: {min: 5, max: 9}, network: {clusterCidr: 10.132.0.0/21}}}, says: 'need 5'}
    - {at: 'cloud machineCidr', clusters: {cloud: {network: {machineCidr: 10.0.0.0/30}}}}
    - {at: 'vm subnet', clusters: {vm: {network: {udn: {subnet: 10.200.0.0/30}}}}, also: [udn-unsupported]}
  passes:
    - {clusters: {metal: {network: {clusterCidr: 10.132.0.0/21}}}}
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {networking: {clusterNetwork: [{cidr: 10.132.0.0/22, hostPrefix: 26}]}}}}}}}
    - {clusters: {vm: {network: {hostPrefix: 30}}}}
    - {clusters: {metal: {network: {clusterCidr: [10.132.0.0/14, 'fd01::/48'], serviceCidr: [172.31.0.0/16, 'fd02::/112'], hostPrefix: [23, 64]}}}}

hub-network-clash:
  fails:
    - {at: 'vm serviceCidr', clusters: {vm: {network: {serviceCidr: 172.30.0.0/16}}}, says: 'fleet.yaml:'}
    - {at: 'fleet clusterCidr', fleet: {hub: {network: {clusterCidr: 10.132.0.0/14}}}, clusters: {metal: null, cloud: null}}
  passes:
    - {clusters: {vm: {network: {serviceCidr: 172.30.0.0/16, vlanId: 7}}}, also: [hub-network-reused]}
    - {fleet: {hub: {network: null}}, clusters: {vm: {network: {clusterCidr: 10.128.0.0/14}}}}

hub-network-reused:
  fails:
    - {at: 'cloud clusterCidr', clusters: {cloud: {network: {clusterCidr: 10.128.0.0/14}}}}
  passes:
    - {clusters: {cloud: {network: {clusterCidr: 10.124.0.0/14}}}}

shadowed-address:
  fails:
    - {at: 'vm serviceCidr', clusters: {vm: {network: {serviceCidr: 192.168.0.0/16}}}, says: 'machine network'}
    - {at: 'metal 10.133', clusters: {metal: {ingress: {addresses: [10.133.0.10]}}}}
    - {at: 'vm https', clusters: {vm: {proxy: {https: "http://10.132.0.5:3128"}}}}
    - {at: 'metal address', clusters: {metal: {api: {type: NodePort, address: 172.31.0.9}}}}
    - {at: 'cloud 172.31', clusters: {cloud: {openstack: {dnsNameservers: [172.31.0.53]}}}}
  passes:
    - {clusters: {vm: {proxy: {https: "http://10.1.0.5:3128"}}}}

network-type:
  fails:
    - {at: 'vm OpenShiftSDN', clusters: {vm: {overrides: {hostedCluster: {spec: {networking: {networkType: OpenShiftSDN}}}}}}}
    - {at: 'vm disableMulti', clusters: {vm: {overrides: {hostedCluster: {spec: {operatorConfiguration: {clusterNetworkOperator: {disableMultiNetwork: true}}}}}}}}
  passes:
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {networking: {networkType: Other, allocateNodeCIDRs: Enabled}}}}}}, also: [own-cni]}

own-cni:
  fails:
    - {at: 'vm Calico', clusters: {vm: {overrides: {hostedCluster: {spec: {networking: {networkType: Calico}}}}}}}
  passes:
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {networking: {networkType: OVNKubernetes}}}}}}}

network-tight:
  fails:
    - {at: 'metal machineCidr', clusters: {metal: {network: {machineCidr: 192.168.20.8/30}}}}
    - {at: 'vm clusterCidr', clusters: {vm: {workerReplicas: 2, network: {clusterCidr: 10.132.0.0/21}}}, says: '4 nodes, and the pools need 6'}
    - {at: 'metal clusterCidr', clusters: {metal: {workerReplicas: null, autoscaling: {min: 2, max: 9}, network: {clusterCidr: 10.132.0.0/21}}}}
    - {at: 'metal clusterCidr', clusters: {metal: {network: {clusterCidr: 10.132.0.0/24}, overrides: {hostedCluster: {spec: {networking: {networkType: Other}}}}, accept: [own-cni]}}}
    - {at: 'cloud machineCidr', clusters: {cloud: {workerReplicas: 6, network: {machineCidr: 10.0.0.0/29}}}, says: rollout}
    - {at: 'vm subnet', clusters: {vm: {network: {udn: {subnet: 10.200.0.0/29}}}}, also: [udn-unsupported]}
  passes:
    - {clusters: {vm: {network: {clusterCidr: 10.132.0.0/20}}}}
