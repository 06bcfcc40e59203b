fixed-address:
  fails:
    - {at: 'vm loadBalancerIP', clusters: {vm: {api: {loadBalancerIP: 'fd00::10'}}}, says: 'another IP family'}
    - {at: 'vm loadBalancerIP', clusters: {vm: {api: {loadBalancerIP: 127.0.0.1}}}, says: 'not a unicast address'}
    - {at: 'vm loadBalancerIP', clusters: {vm: {api: {loadBalancerIP: 172.30.0.9}}}, says: 'service network'}
    - {at: 'vm loadBalancerIP', clusters: {vm: {api: {loadBalancerIP: 192.168.0.255}}}, says: 'first or the last'}
    - {at: 'vm 192.168.0.191', clusters: {vm: {api: {loadBalancerIP: [192.168.0.190, 192.168.0.191]}}}, says: 'the second'}
  passes:
    - {clusters: {vm: {api: {loadBalancerIP: 192.168.0.190}}}}
    - {clusters: {vm: {api: {loadBalancerIP: [192.168.0.190, 'fd00::10']}}}, fleet: {hub: {network: null}}}
    - {clusters: {vm: {api: {loadBalancerIP: 192.168.0.190, type: NodePort, address: nodes.example.com}}}, also: [inapplicable-key]}
    - {clusters: {vm: {api: {loadBalancerIP: 192.168.20.11}}}, also: [address-overlap]}
    - {clusters: {vm: {api: {loadBalancerIP: 172.31.0.9}}}, also: [shadowed-address]}
    - {clusters: {vm: {api: {loadBalancerIP: 192.168.0.190}}}, fleet: {hub: {loadBalancerAddresses: [192.168.0.170-192.168.0.171]}}}

public-name:
  fails:
    - {at: 'vm publicName', clusters: {vm: {api: {type: Route, hostname: int.vm.example.com, publicName: api.vm.example.com}}}}
    - {at: 'vm apiCertificate', clusters: {vm: {api: {publicName: api.vm.example.com}, secrets: {apiCertificate: vm-etcd-encryption-key}}}, says: etcd}
    - {at: 'vm apiCertificate', clusters: {vm: {api: {publicName: api.vm.example.com}, secrets: {apiCertificate: pullsecret-cluster-vm}}}, says: pull secret}
  passes:
    - {clusters: {vm: {api: {hostname: int.vm.example.com, publicName: api.vm.example.com}}}}
    - {clusters: {vm: {api: {hostname: API.vm.example.com, publicName: api.vm.example.com}}}, also: [certificate-clash]}
    - {clusters: {vm: {api: {publicName: api.vm.hypershift.local}}}, also: [certificate-clash]}
    - {clusters: {vm: {api: {publicName: api.example.com}}, metal: {api: {publicName: api.example.com}}}, also: [duplicate-endpoint]}
    - {clusters: {vm: {api: {publicName: 'https://api.vm.example.com'}}}, also: [invalid-value]}

ignored-public-name:
  fails:
    - {at: 'vm publicName', clusters: {vm: {ocpVersion: 4.18.9, api: {publicName: api.vm.example.com}}}, fleet: {hub: {hypershift: '4.20'}}}
  passes:
    - {clusters: {vm: {ocpVersion: 4.19.9, api: {publicName: api.vm.example.com}}}, fleet: {hub: {hypershift: '4.20'}}}

record-clash:
  fails:
    - {at: 'metal publicName', clusters: {metal: {dns: {externalDns: true}, api: {hostname: int.example.com, publicName: example.com}}}, says: 'alias'}
    - {at: 'metal apiVersion', clusters: {metal: {dns: {externalDns: true}, extraManifests: [{apiVersion: externaldns.k8s.io/v1alpha1, kind: DNSEndpoint, metadata: {name: apps}, spec: {endpoints: [{dnsName: '*.apps.metal.example.com', recordType: A}]}}]}}}
  passes:
    - {clusters: {metal: {dns: {externalDns: true}, extraManifests: [{apiVersion: externaldns.k8s.io/v1alpha1, kind: DNSEndpoint, metadata: {name: apps}, spec: {endpoints: [{dnsName: 'www.metal.example.com', recordType: A}]}}]}}}

no-record-target:
  fails:
    - {at: 'vm publicName', clusters: {vm: {dns: {externalDns: true}, api: {publicName: api.vm.example.com}}}}
  passes:
    - {clusters: {vm: {dns: {externalDns: true}}}}
    - {clusters: {vm: {api: {publicName: api.vm.example.com}}}}

too-large:
  passes:
    - {clusters: {vm: {guest: {manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: a}, data: {a: b}}]}}}}
  fails:
    - at: 'vm manifests'
      says: 'Argo CD can apply at most'
      files:
        clusters/vm.yaml: |
          guest:
            manifests:
              - apiVersion: example.com/v1
                kind: Large
                metadata: {name: large}
                a: &a xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
                b: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a]
                c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b]
                d: [*c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c]

guest-manifest:
  fails:
    - {at: 'vm metadata', clusters: {vm: {guest: {manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: c}}]}}}, says: 'no namespace'}
    - {at: 'vm Config Map', clusters: {vm: {guest: {manifests: [{apiVersion: v1, kind: Config Map, metadata: {name: c, namespace: a}}]}}}, says: not a valid kind}
    - {at: 'vm Shop', clusters: {vm: {guest: {manifests: [{apiVersion: v1, kind: Namespace, metadata: {name: Shop}}]}}}}
    - {at: 'vm List', clusters: {vm: {guest: {manifests: [{apiVersion: v1, kind: List, metadata: {name: l}, items: []}]}}}}
  passes:
    - {clusters: {vm: {guest: {manifests: [{apiVersion: user.openshift.io/v1, kind: Group, metadata: {name: 'Site Admins'}}]}}}}

guest-conflict:
  fails:
    - {at: 'vm apiVersion', clusters: {vm: {guest: {manifests: [{apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {name: g, namespace: openshift-operators}}]}}}, says: 'global-operators'}
    - {at: 'metal apiVersion', clusters: {metal: {guest: {manifests: [{apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {name: g, namespace: metallb-system}}]}}}, says: 'second OperatorGroup'}
    - {at: 'metal metallb-operator', clusters: {metal: {guest: {operators: {metallb-operator: {namespace: metallb-system}}}}}, says: 'also defined'}
    - {at: 'metal metallb-operator', clusters: {metal: {guest: {operators: {metallb-operator: {}}}}}, says: 'twice'}
    - {at: 'vm apiVersion', clusters: {vm: {guest: {operators: {one: {}}, manifests: [{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {name: s, namespace: openshift-operators}, spec: {name: one}}]}}}, says: 'twice'}
  passes:
    - {clusters: {metal: {guest: {manifests: [{apiVersion: v1, kind: Namespace, metadata: {name: metallb-system, labels: {a: b}}}]}}}}

guest-overwrite:
  fails:
    - {at: 'vm IngressController', clusters: {vm: {guest: {manifests: [{apiVersion: operator.openshift.io/v1, kind: IngressController, metadata: {name: default, namespace: openshift-ingress-operator}}]}}}, hint: ServerSideApply, follow: {argocd: {under: 'guest.manifests[0].metadata.annotations'}}}
    - {at: 'vm OAuth', clusters: {vm: {guest: {manifests: [{apiVersion: config.openshift.io/v1, kind: OAuth, metadata: {name: cluster}}]}}}, says: 'HyperShift writes'}
    - {at: 'vm ClusterRoleBinding', clusters: {vm: {guest: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: cluster-admins}}]}}}, follow: {argocd: {under: 'guest.manifests[0].metadata.annotations'}}}
    - {at: 'vm Secret', clusters: {vm: {guest: {manifests: [{apiVersion: v1, kind: Secret, metadata: {name: db, namespace: a}}]}}}, says: emptying, follow: {argocd: {under: 'guest.manifests[0].metadata.annotations'}}}
  passes:
    - {clusters: {vm: {guest: {manifests: [{apiVersion: operator.openshift.io/v1, kind: IngressController, metadata: {name: default, namespace: openshift-ingress-operator, annotations: {argocd.argoproj.io/sync-options: ServerSideApply=true}}}]}}}}

everyone-admin:
  fails:
    - {at: 'vm system:authenticated', clusters: {vm: {guest: {admins: {groups: [ops, 'system:authenticated']}}}}}
  passes:
    - {clusters: {vm: {guest: {admins: {groups: [ops]}}}}}
