field-type:
  fails:
    - {at: 'fleet patch', fleet: {setup: {patches: [{target: {kind: Role}, patch: [{op: add, path: /metadata/labels, value: {a: 1}}]}]}}}
    - {at: 'vm networking', clusters: {vm: {overrides: {hostedCluster: {spec: {networking: 7}}}}}}
    - {at: 'vm services', clusters: {vm: {overrides: {hostedCluster: {spec: {services: {a: b}}}}}}}
    - {at: 'vm replicas', clusters: {vm: {nodePools: {batch: {overrides: {spec: {replicas: "3"}}}}}}}
    - {at: 'vm memory', clusters: {vm: {nodePools: {batch: {overrides: {spec: {platform: {kubevirt: {compute: {memory: lots}}}}}}}}}}
    - {at: 'vm count', clusters: {vm: {overrides: {hostedCluster: {metadata: {annotations: {count: [1]}}}}}}}
    - {at: 'vm labels', hint: 'oc explain', files: {clusters/vm.yaml: "extraManifests:\n  - apiVersion: example.com/v1\n    kind: \"it's\"\n    metadata:\n      name: a\n      labels: ['a: 1']\n"}}
  passes:
    - {clusters: {vm: {nodePools: {batch: {overrides: {spec: {replicas: 2}}}}}}}

renamed-object:
  fails:
    - {at: 'vm name', clusters: {vm: {overrides: {hostedCluster: {metadata: {name: other}}}}}}
    - {at: 'vm namespace', clusters: {vm: {nodePools: {batch: {overrides: {metadata: {namespace: other}}}}}}}
    - {at: 'fleet patch', fleet: {setup: {patches: [{target: {kind: InfraEnv}, patch: '- {op: replace, path: /metadata/name, value: other}'}]}}, follow: {options: {under: 'setup.patches[0]'}}}
  passes:
    - {clusters: {vm: {overrides: {managedCluster: {metadata: {name: vm}}}}}}
    - {fleet: {setup: {patches: [{target: {kind: InfraEnv}, patch: '- {op: replace, path: /metadata/name, value: other}', options: {allowNameChange: true}}]}}}

guards-removed:
  fails:
    - {at: 'vm PostSync', clusters: {vm: {trustBundle: ca, extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: ca, annotations: {argocd.argoproj.io/hook: PostSync}}, data: {ca-bundle.crt: x}}]}}}
    - {at: 'vm helm.sh/hook', clusters: {vm: {overrides: {hostedCluster: {metadata: {annotations: {helm.sh/hook: pre-install}}}}}}}
    - {at: 'vm sync-options', clusters: {vm: {overrides: {hostedCluster: {metadata: {annotations: {argocd.argoproj.io/sync-options: "ServerSideApply=true"}}}}}}}
    - {at: 'vm sync-options', clusters: {vm: {overrides: {hostedCluster: {metadata: {annotations: {argocd.argoproj.io/sync-options: "Prune=false,Delete=false,Replace=true"}}}}}}}
    - {at: 'new annotations', files: {clusters/new.yaml: 'nodePools: {a: {overrides: {metadata: {annotations: null}}}}'}}
    - {at: 'fleet patch', fleet: {setup: {patches: [{target: {kind: InfraEnv}, patch: '- {op: remove, path: /metadata/annotations}'}]}}}
    - {at: 'vm PreSync', says: 'Namespace "shop"', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: Namespace, metadata: {name: shop, annotations: {argocd.argoproj.io/hook: PreSync}}}]}}}
    - {at: 'vm helm.sh/hook', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, annotations: {helm.sh/hook: pre-install}}}]}}}
    - {at: 'vm Force=true', says: 'Force=true', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, annotations: {argocd.argoproj.io/sync-options: Force=true}}}]}}}
    - {at: 'vm Replace=true', says: 'Replace=true', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, annotations: {argocd.argoproj.io/sync-options: Replace=true}}}]}}}
    - {at: 'vm PreSync', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: List, metadata: {name: all}, items: [{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, annotations: {argocd.argoproj.io/hook: PreSync}}}]}]}}}
    - {at: 'vm PersistentVolumeClaim', says: 'inside a list', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: List, metadata: {name: all}, items: [{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}}]}]}}}
  passes:
    - {clusters: {vm: {overrides: {hostedCluster: {metadata: {annotations: {argocd.argoproj.io/sync-options: "Prune=false,Delete=false,ServerSideApply=true"}}}}}}}
    - {fleet: {setup: {patches: [{target: {kind: InfraEnv}, patch: '- {op: add, path: /spec/a, value: b}'}]}}}
    - {clusters: {vm: {extraManifests: [{apiVersion: batch/v1, kind: Job, metadata: {name: notify, annotations: {argocd.argoproj.io/hook: PostSync, argocd.argoproj.io/sync-options: "Force=true,Replace=true"}}}]}}}
    - {clusters: {vm: {extraManifests: [{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, annotations: {argocd.argoproj.io/hook: Skip}}}]}}}
    - {clusters: {vm: {extraManifests: [{apiVersion: v1, kind: List, metadata: {name: all}, items: [{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, annotations: {argocd.argoproj.io/sync-options: "Prune=false,Delete=false"}}}]}]}}}

hosted-import:
  fails:
    - {at: 'vm deploy-mode', clusters: {vm: {overrides: {managedCluster: {metadata: {annotations: {import.open-cluster-management.io/klusterlet-deploy-mode: Default}}}}}}}
  passes:
    - {clusters: {vm: {overrides: {managedCluster: {metadata: {annotations: {import.open-cluster-management.io/hosting-cluster-name: other-hub}}}}}}}

extra-manifest:
  fails:
    - {at: 'vm My_Map', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: My_Map, namespace: clusters}, data: {}}]}}}
    - {at: 'vm data', clusters: {vm: {trustBundle: ca, extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: ca, namespace: clusters}, data: {ca.crt: a}}]}}, says: 'ca-bundle.crt'}
    - {at: 'vm - b', clusters: {vm: {nodePools: {batch: {config: [a, b]}}, extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: clusters}, data: {config: "{apiVersion: machineconfiguration.openshift.io/v1, kind: KubeletConfig}"}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: b, namespace: clusters}, data: {config: "{apiVersion: machineconfiguration.openshift.io/v1, kind: KubeletConfig}"}}]}}}
    - {at: 'vm data', clusters: {vm: {extraManifests: [{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: sshkey-cluster-vm, namespace: clusters}, spec: {data: [{secretKey: id_rsa.pub}], target: {template: {data: {key: a}}}}}]}}, says: 'id_rsa.pub'}
  passes:
    - {clusters: {vm: {trustBundle: ca, extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: ca, namespace: clusters}, data: {ca-bundle.crt: a}}]}}}
    - {clusters: {vm: {extraManifests: [{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: sshkey-cluster-vm, namespace: clusters}, spec: {data: [{secretKey: id_rsa.pub}]}}]}}}
    - {clusters: {vm: {extraManifests: [{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: sshkey-cluster-vm, namespace: clusters}, spec: {dataFrom: [{extract: {key: a}}]}}]}}}
    - {clusters: {vm: {extraManifests: [{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: sshkey-cluster-vm, namespace: clusters}, spec: {data: [{secretKey: a}], target: {creationPolicy: Merge}}}]}}}

unchecked:
  fails:
    - {at: 'vm hostedCluster', clusters: {vm: {overrides: {hostedCluster: {spec: {fips: true}}}}}}
    - {at: 'vm identityProviders', clusters: {vm: {identityProviders: [{name: a}]}}}
    - {at: 'vm ConfigMap', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: clusters}, data: {}}]}}}
    - {at: 'vm Widget', clusters: {vm: {extraManifests: [{apiVersion: example.com/v1, kind: Widget, metadata: {name: a}}]}}, files: {crds/hosted.yaml: '{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: hostedclusters.hypershift.openshift.io}, spec: {group: hypershift.openshift.io, scope: Namespaced, names: {kind: HostedCluster, plural: hostedclusters}, versions: [{name: v1beta1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}'}}
  passes:
    - {clusters: {vm: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: clusters}, data: {}}], overrides: {hostedCluster: {spec: {fips: true}}}}}, files: {crds/hosted.yaml: '{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: hostedclusters.hypershift.openshift.io}, spec: {group: hypershift.openshift.io, scope: Namespaced, names: {kind: HostedCluster, plural: hostedclusters}, versions: [{name: v1beta1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}'}}

masked-key:
  fails:
    - {at: 'vm channel: stable', clusters: {vm: {channel: stable-4.20, overrides: {hostedCluster: {spec: {channel: fast-4.20}}}}}}
    - {at: 'vm clusterCidr', clusters: {vm: {network: {clusterCidr: 10.136.0.0/14}, overrides: {hostedCluster: {spec: {networking: {clusterNetwork: [{cidr: 10.132.0.0/14, hostPrefix: 23}]}}}}}}}
    - {at: 'metal workerReplicas', clusters: {metal: {nodePools: {worker-pool: {overrides: {spec: {replicas: 4}}}}}}}
  passes:
    - {clusters: {vm: {network: {clusterCidr: 10.136.0.0/14}, overrides: {hostedCluster: {spec: {networking: {clusterNetwork: [{cidr: 10.136.0.0/14, hostPrefix: 23}]}}}}}}}
    - {clusters: {vm: {nodePools: {batch: {overrides: {spec: {platform: {kubevirt: {compute: {memory: 64Gi}}}}}}}}}}
    - {fleet: {defaults: {channel: stable-4.20}}, clusters: {vm: {overrides: {hostedCluster: {spec: {channel: fast-4.20}}}}}}

foreign-namespace:
  fails:
    - {at: 'vm clusters-metal', clusters: {vm: {extraManifests: [{apiVersion: project.openshift.io/v1, kind: Project, metadata: {name: clusters-metal}}]}}}
    - {at: 'vm clusters-metal', says: 'control plane of the cluster metal', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: clusters-metal}}]}}}
    - {at: 'vm namespace: metal', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: metal}}]}}}
    - {at: 'vm klusterlet-metal', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: klusterlet-metal}}]}}}
    - {at: 'vm clusters-metal', says: 'takes over', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: Namespace, metadata: {name: clusters-metal}}]}}}
    - {at: 'vm clusters-metal', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: List, metadata: {name: all}, items: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: clusters-metal}}]}]}}}
    - {at: 'vm clusterName', says: 'clusters/metal', clusters: {vm: {extraManifests: [{apiVersion: hypershift.openshift.io/v1beta1, kind: NodePool, metadata: {name: more}, spec: {clusterName: metal}}]}}}
    - {at: 'vm clusters-metal', clusters: {metal: {accept: [foreign-namespace]}, vm: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: clusters-metal}}]}}}
  passes:
    - {clusters: {vm: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: clusters-vm}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: vm}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: klusterlet-vm}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: clusters}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: shop}}]}}}
    - {clusters: {vm: {extraManifests: [{apiVersion: hypershift.openshift.io/v1beta1, kind: NodePool, metadata: {name: more}, spec: {clusterName: vm}}]}}}

hub-rights:
  fails:
    - {at: 'vm RoleBinding', clusters: {vm: {extraManifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: a, namespace: clusters}, rules: [{apiGroups: [hypershift.openshift.io], resources: [hostedclusters], verbs: ["*"]}]}, {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: a, namespace: clusters}, roleRef: {kind: Role, name: a}}]}}}
    - {at: 'vm RoleBinding', clusters: {vm: {extraManifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: a, namespace: clusters}, rules: [{apiGroups: [""], resources: [secrets], resourceNames: [metal-admin-kubeconfig], verbs: [get]}]}, {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: a, namespace: clusters}, roleRef: {kind: Role, name: a}}]}}}
    - {at: 'vm RoleBinding', clusters: {vm: {extraManifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: a, namespace: clusters-vm}, rules: [{apiGroups: [security.openshift.io], resources: [securitycontextconstraints], resourceNames: [privileged], verbs: [use]}]}, {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: a, namespace: clusters-vm}, roleRef: {kind: Role, name: a}}]}}}
    - {at: 'vm RoleBinding', clusters: {vm: {extraManifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: a, namespace: clusters}, rules: [{apiGroups: [batch], resources: [jobs], verbs: [create]}]}, {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: a, namespace: clusters}, roleRef: {kind: Role, name: a}}]}}}
    - {at: 'vm ClusterRoleBinding', says: 'hub', clusters: {vm: {extraManifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: admins}, roleRef: {kind: ClusterRole, name: cluster-admin}}]}}}
    - {at: 'vm ClusterRoleBinding', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: List, metadata: {name: all}, items: [{apiVersion: v1, kind: List, metadata: {name: all}, items: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: admins}, roleRef: {kind: ClusterRole, name: cluster-admin}}]}]}]}}}
    - {at: 'vm ClusterRole', says: 'hub', clusters: {vm: {extraManifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: a}}]}}}
    - {at: 'vm ClusterRoleBinding', says: 'hub', clusters: {vm: {extraManifests: [{apiVersion: authorization.openshift.io/v1, kind: ClusterRoleBinding, metadata: {name: a}}]}}}
    - {at: 'vm MutatingWebhookConfiguration', says: 'hub', clusters: {vm: {extraManifests: [{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, metadata: {name: a}}]}}}
    - {at: 'vm CustomResourceDefinition', says: 'hub', clusters: {vm: {extraManifests: [{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: a}}]}}}
    - {at: 'vm SecurityContextConstraints', says: 'hub', clusters: {vm: {extraManifests: [{apiVersion: security.openshift.io/v1, kind: SecurityContextConstraints, metadata: {name: a}}]}}}
    - {at: 'vm Application', says: 'hub', clusters: {vm: {extraManifests: [{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a}}]}}}
    - {at: 'vm ManifestWork', clusters: {vm: {extraManifests: [{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: a, namespace: local-cluster}}]}}}
    - {at: 'vm RoleBinding', says: 'namespace "clusters"', clusters: {vm: {extraManifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: team, namespace: clusters}, roleRef: {kind: ClusterRole, name: "admin"}}]}}}
    - {at: 'vm RoleBinding', clusters: {vm: {extraManifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: reader}, rules: [{apiGroups: [""], resources: [secrets], verbs: [get]}]}, {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: team, namespace: clusters}, roleRef: {kind: Role, name: "reader"}}]}}}
    - {at: 'vm RoleBinding', says: 'nodes', clusters: {vm: {extraManifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: team, namespace: clusters-vm}, roleRef: {kind: ClusterRole, name: "system:openshift:scc:privileged"}}]}}}
  passes:
    - {clusters: {vm: {extraManifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: a, namespace: clusters}, rules: [{apiGroups: [""], resources: [pods, pods/log], verbs: [get, list]}]}, {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: a, namespace: clusters}, roleRef: {kind: Role, name: a}}]}}}
    - {clusters: {vm: {extraManifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: team, namespace: clusters-vm}, roleRef: {kind: ClusterRole, name: "admin"}}, {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: team, namespace: clusters}, roleRef: {kind: ClusterRole, name: "view"}}]}}}
    - {clusters: {vm: {namespace: shop, extraManifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: team, namespace: shop}, roleRef: {kind: ClusterRole, name: "admin"}}]}}}
    - {clusters: {vm: {extraManifests: [{apiVersion: v1, kind: Namespace, metadata: {name: shop}}, {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: team, namespace: shop}, roleRef: {kind: ClusterRole, name: "edit"}}]}}}
    - {clusters: {vm: {extraManifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: reader}, rules: [{apiGroups: [""], resources: [secrets], verbs: [get], resourceNames: [vm-admin-kubeconfig]}]}, {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: team, namespace: clusters}, roleRef: {kind: Role, name: "reader"}}]}}}
    - {clusters: {vm: {extraManifests: [{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: a, namespace: vm}, spec: {workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: admins}, roleRef: {kind: ClusterRole, name: cluster-admin}}]}}}]}}}

deletion-hangs:
  fails:
    - {at: 'vm "4"', says: 'in sync wave 4, the ManifestWork "w"', clusters: {vm: {extraManifests: [{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: w, namespace: vm, annotations: {argocd.argoproj.io/sync-wave: "4"}}, spec: {}}]}}, follow: {argocd: {under: 'extraManifests[0].metadata.annotations'}}}
    - {at: 'vm "9"', clusters: {vm: {extraManifests: [{apiVersion: addon.open-cluster-management.io/v1alpha1, kind: ManagedClusterAddOn, metadata: {name: a, namespace: vm, annotations: {argocd.argoproj.io/sync-wave: "9"}}, spec: {}}]}}, follow: {argocd: {under: 'extraManifests[0].metadata.annotations'}}}
  passes:
    - {clusters: {vm: {extraManifests: [{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: w, namespace: vm}, spec: {}}]}}}
    - {clusters: {vm: {extraManifests: [{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: w, namespace: vm, annotations: {argocd.argoproj.io/sync-wave: "3"}}, spec: {}}]}}}
    - {clusters: {vm: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: w, annotations: {argocd.argoproj.io/sync-wave: "4"}}}]}}}
