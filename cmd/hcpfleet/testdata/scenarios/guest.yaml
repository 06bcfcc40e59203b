# What the fleet puts inside a cluster, and what clusters share.

# Administrators
- name: the plan says who loses the role
  steps: "edit vm '{guest: {admins: {groups: [ops, contractors], users: ann}}}'; save; branch; edit vm '{guest: {admins: {groups: ops, users: []}}}'"
  judge: hcpfleet plan --base main --strict
  exit: 0
  says: ['vm: cluster-admin in the hosted cluster is taken from the group "contractors" and the user "ann"', ClusterRoleBinding/hcpfleet-cluster-admins]
  never: [granted]
- name: a new cluster's administrators are named, and its objects are not listed
  steps: "branch; edit shop '{guest: {admins: {groups: ops}}}'"
  judge: plan
  says: ['shop: cluster-admin in the hosted cluster is granted to the group ."ops']
  never: ['"work"']
- name: dropping the key takes the role from nobody
  steps: "edit vm '{guest: {admins: {groups: ops}}}'; save; branch; edit vm '{guest: {admins: false}}'"
  judge: plan
  says: [left-in-guest, keeps applying it]
  never: [taken from]
- name: an empty binding can go
  steps: "edit vm '{guest: {admins: {}}}'; save; branch; edit vm '{guest: null}'"
  judge: plan --strict
  exit: 0
- name: somebody whom another binding names keeps the role
  steps: |
    edit vm '{guest: {admins: {groups: ops}, manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: more},
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}, subjects: [{kind: Group, name: ops}]}]}}'
    save; branch; edit vm '{guest: {admins: {groups: []}}}'
  judge: plan
  effects: {vm: in-place}
  never: [taken from]
- name: a new member of an administrators' group
  steps: |
    members() { edit vm "{guest: {admins: {groups: ops}, manifests: [{apiVersion: user.openshift.io/v1, kind: Group, metadata: {name: ops}, users: [$1]}]}}"; }
    members ann; save; branch; members 'ann, bob'
  judge: hcpfleet plan --base main
  says: ['granted to the user "bob" \(in the group "ops"\)']
- name: a binding that leaves guest.manifests keeps granting
  steps: &binding |
    binding() { edit vm "{guest: {manifests: {ns: {apiVersion: v1, kind: Namespace, metadata: {name: shop}}, edit: {apiVersion: rbac.authorization.k8s.io/v1,
      kind: RoleBinding, metadata: {name: devs, namespace: shop}, roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: $1}, subjects: [{kind: Group, name: devs}]}}}}"; }
    binding edit; save; branch
  judge: "edit vm '{guest: {manifests: {edit: null}}}'; plan --strict"
  exit: 1
  effects: {vm: orphans}
  says: [revokes nothing, 'oc --kubeconfig ~/vm.kubeconfig delete rolebinding.rbac.authorization.k8s.io/devs -n shop']
- name: a binding cannot change its role
  steps: *binding
  judge: binding view; plan
  exit: 1
  says: [immutable-field]
- name: a namespace that leaves is not offered for deletion
  steps: *binding
  judge: "edit vm '{guest: {manifests: {ns: null}}}'; plan --strict"
  exit: 0
  says: [Namespace/shop]
  never: [cleanup]
- name: describe says when nobody can administer
  steps: |
    edit fleet '{defaults: {identityProviders: [{name: local, type: HTPasswd, mappingMethod: claim, htpasswd: {fileData: {name: users}}}]}}'
    edit metal '{guest: {admins: {groups: ops}}}'
  judge: hcpfleet describe vm; echo second; hcpfleet describe metal
  says: ['(?s)An administrator.*second']
  never: ['(?s)second.*An administrator']

- name: no administrators also means none that are inherited
  steps: "edit fleet '{defaults: {guest: {admins: {groups: ops}}}}'; save; branch; edit vm '{guest: {admins: {}}}'"
  judge: hcpfleet plan --base main
  says: ['Administrators:\s+vm: cluster-admin in the hosted cluster is taken from the group "ops"']
- name: a role that allows everything counts as cluster-admin, whatever namespace its binding names
  steps: |
    branch; edit vm '{guest: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: all}, rules: [{apiGroups: ["*"], resources: ["*"], verbs: ["*"]}]},
      {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: all, namespace: default}, roleRef: {name: all}, subjects: [{kind: User, name: eve}]}]}}'
  judge: hcpfleet plan --base main
  says: ['granted to the user "eve"']
  never: [namespace default]
- name: a group that leaves Git keeps its members
  steps: |
    edit vm '{guest: {admins: {groups: ops}, manifests: [{apiVersion: user.openshift.io/v1, kind: Group, metadata: {name: ops}, users: [bob]}]}}'
    save; branch; edit vm '{guest: {manifests: null}}'
  judge: plan --strict
  exit: 1
  says: ['revokes nothing.*bob']
- name: a binding that its work never updates takes the role from nobody
  steps: &adminWork |
    work() { echo "{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: own, namespace: $1}, spec: {$3 workload: {manifests: [
      {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: x}, roleRef: {name: cluster-admin}, subjects: [{kind: Group, name: $2}]}]}}}"; }
  judge: |
    once='manifestConfigs: [{resourceIdentifier: {group: rbac.authorization.k8s.io, resource: clusterrolebindings, name: "*"}, updateStrategy: {type: CreateOnly}}],'
    edit vm "{extraManifests: [$(work vm old "$once")]}"; save; branch; edit vm "{extraManifests: [$(work vm new "$once")]}"; plan
  says: [nothing changes]
  never: [taken from]
- name: the hub's works are judged guest by guest
  steps: *adminWork
  judge: |
    both() { edit fleet "{setup: {extraManifests: [$(work vm $1), $(work metal $2)]}}"; }
    both a b; save; branch; both b system:authenticated; hcpfleet plan --base main
  says: ['in the hosted cluster vm is granted to the group "b"', 'in the hosted cluster metal is taken from the group "b"', everyone-admin]
- name: no command is offered that a work would undo
  steps: *adminWork
  judge: |
    edit vm "{extraManifests: [$(work vm old)]}"; save; branch; edit vm '{extraManifests: null, guest: {admins: {groups: new}}}'; plan
  says: [first merge the binding without those subjects, keeps applying its objects]
  never: [delete clusterrolebinding, delete manifestwork]
- name: status warns of a work that the guest has not taken
  steps: |
    edit vm '{guest: {admins: {}}}'; save; hub ManifestWork/guest-admins '{status: {conditions: {Applied: {status: "False", message: forbidden}}}}'
  judge: hcpfleet status ../hub.yaml --strict
  exit: 1
  says: ['guest-admins has not taken effect \(Applied is False: forbidden']

# Operators
- name: openshift-operators has its OperatorGroup, and false drops an operator
  steps: |
    edit fleet '{defaults: {guest: {operators: {web-terminal: {}, loki-operator: {namespace: logs}}}}}'; edit vm '{guest: {operators: {loki-operator: false}}}'; save
  judge: guest vm Subscription; guest vm OperatorGroup; guest vm Namespace; guest vm ClusterRole
  says: ['"namespace": "openshift-operators"', aggregate-to-work]
  never: [loki, '"kind": "OperatorGroup"', '"kind": "Namespace"']
- name: an OperatorGroup of the user's own, or of ingress, is the only one
  steps: |
    edit metal '{guest: {operators: {one: {namespace: own}, two: {namespace: metallb-system}},
      manifests: [{apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {name: mine, namespace: own}}]}}'; save
  judge: echo "groups $(guest metal OperatorGroup | wc -l)"
  says: ['groups +2\b']
- name: an OperatorGroup under a new name meets the old one
  steps: |
    edit vm '{guest: {operators: {one: {namespace: own}}}}'; save; branch
    edit vm '{guest: {manifests: [{apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {name: mine, namespace: own}}]}}'
  judge: plan --strict
  exit: 1
  says: [left-in-guest, 'delete operatorgroup.operators.coreos.com/own -n own']
- name: an operator with nothing after it
  steps: "printf 'guest:\\n  operators:\\n    web-terminal:\\n' > clusters/shop.yaml"
  judge: hcpfleet validate
  exit: 1
  says: ['shop.yaml:3:.*nothing after it']
- name: the plan shows one operator's change by itself
  steps: |
    edit vm '{guest: {operators: {one: {channel: a}, two: {}, three: {}}}}'; save; branch; edit vm '{guest: {operators: {one: {channel: b}, two: null}}}'
  judge: hcpfleet plan --base main
  says: ['(?s)Subscription/one.*spec.channel: a -> b', '(?s)Subscription/two.*keeps running']
  never: [Subscription/three, sourceNamespace]

# Other manifests
- name: the agent gets the rights for the kinds that it applies
  steps: |
    edit vm '{guest: {manifests: [{apiVersion: v1, kind: ResourceQuota, metadata: {name: q, namespace: a}}, {apiVersion: example.com/v1, kind: Widget, metadata: {name: w}}]}}'; save
  judge: guest vm ClusterRole
  says: ['\[""\], "resources": \["resourcequotas"\]', '\["example.com"\], "resources": \["\*"\]']
- name: a ConfigMap's data is text, and gets neither a wave nor a namespace
  steps: "edit vm '{guest: {manifests: {labels: {apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: a}, immutable: true, data: {port: 8080}}}}}'; save"
  judge: guest vm ConfigMap
  says: ['"port": "8080"', '"immutable": true']
  never: [argocd]
- name: neither the guest's own objects nor data are offered for deletion
  steps: |
    edit vm '{guest: {manifests: {keep: {apiVersion: v1, kind: Namespace, metadata: {name: a}},
      router: {apiVersion: operator.openshift.io/v1, kind: IngressController, metadata: {name: default, namespace: openshift-ingress-operator}},
      admins: {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: cluster-admins}, subjects: [{kind: User, name: a}]},
      data: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: db, namespace: a}}}}}'
    save; branch; edit vm '{guest: {manifests: {router: null, admins: null, data: null}}}'
  judge: plan
  effects: {vm: orphans}
  never: ['delete (ingresscontroller|clusterrolebinding|cluster\.)']
- name: a secret under a misspelt key, or an OAuth client's
  steps: |
    edit vm '{guest: {manifests: [{apiVersion: v1, kind: secret, metadata: {name: a, namespace: a}, stringdata: {p: Marker9x}},
      {apiVersion: oauth.openshift.io/v1, kind: OAuthClient, metadata: {name: c}, secret: Marker9x}]}}'
  judge: hcpfleet validate
  exit: 1
  says: ['(?s)secret-content.*secret-content']
  never: [Marker9x]
- name: a patch is applied by the server
  steps: |
    edit vm '{guest: {manifests: [{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: g, namespace: a, annotations: {argocd.argoproj.io/sync-options: ServerSideApply=true}}}]}}'; save
  judge: show vm ManifestWork
  says: ['"resource": "gateways".*"force": true']
- name: a pinned CRD checks an object inside a work, at its line
  steps: |
    edit vm '{guest: {manifests: [{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: c, namespace: a}, spec: {issuerRef: {name: i}, secretName: s, dnsName: x}}]}}'
    hcpfleet crds add $SHARED/crds/common
  judge: hcpfleet validate
  exit: 1
  says: ['hosted cluster rejects the Certificate.*\n.*dnsName: x']
- name: a work of the user's own deletes what leaves it
  steps: &ownWork |
    work() { edit vm "{extraManifests: [{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: own, namespace: vm},
      spec: {$2 workload: {manifests: [$1]}}}]}"; }
    a='{apiVersion: v1, kind: Namespace, metadata: {name: a}}'; b='{apiVersion: v1, kind: Namespace, metadata: {name: b}}'
    work "$a, $b"; save; branch
  judge: "work \"$a\" 'deleteOption: {propagationPolicy: Orphan},'; plan"
  effects: {vm: destroys}
  says: ['Namespace/b",\s+"work": "own",\s+"effect": "destroys"', still-in-use]
- name: a work that stops orphaning
  steps: *ownWork
  judge: |
    work "$a" 'deleteOption: {propagationPolicy: Orphan},'; save; git checkout -qB main; branch next; work "$a"; plan
  says: [no longer orphans it]
- name: its objects cannot simply move to the key
  steps: *ownWork
  judge: "edit vm \"{extraManifests: null, guest: {manifests: [$a, $b]}}\"; plan --strict"
  exit: 1
  says: ['first merge deleteOption']
- name: a manifest on the hub that looks meant for the guest
  steps: |
    edit vm '{extraManifests: [{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {name: s, namespace: openshift-logging}},
      {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: b}, roleRef: {name: cluster-admin}}]}'
  judge: hcpfleet validate
  says: [use guest.operators, use guest.admins]
- name: import leaves out what the cluster would inherit and does not have
  steps: |
    edit shop '{guest: {operators: {one: {namespace: own, installMode: OwnNamespace}}}}'; hcpfleet generate; cp generated/manifests/shop.yaml ..; rm clusters/shop.yaml
    edit fleet '{defaults: {guest: {admins: {groups: ops}, operators: {two: {}}}}}'
  judge: hcpfleet import ../shop.yaml > /dev/null; cat clusters/shop.yaml
  says: ['admins: false', 'two: false', 'installMode: OwnNamespace']
  never: [source, approval]

# What clusters share
- name: the hub's manifests get guards, a place in the project and rights
  steps: "edit fleet '{setup: {extraManifests: {w: {apiVersion: example.com/v1, kind: Widget, metadata: {name: w, namespace: clusters}}}}}'; save"
  judge: show hub Widget; show hub ClusterRole; sed -n '/hcp-fleet-hub/,$p' generated/argocd/projects.yaml
  says: ['Prune=false,Delete=false,SkipDryRunOnMissingResource=true', '\["example.com"\]', 'kind: "Widget"']
- name: a shared ConfigMap is checked for its readers, and leaves their checklists
  steps: |
    edit fleet '{setup: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: kubelet, namespace: clusters}, data: {conf: x}}]}}'
    edit vm '{nodePools: {worker-pool: {config: kubelet}}}'
  judge: hcpfleet validate; hcpfleet describe vm | grep 'ConfigMap clusters/kubelet'
  says: ['fleet.yaml:\d+.*lacks the key config']
  never: [ConfigMap clusters/kubelet]
- name: a bundle goes to each namespace that names it, however its file was saved
  steps: &bundle |
    authority() { openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=$1 -keyout ../key.pem 2> /dev/null; }
    authority one > ca.pem; authority two >> ca.pem; edit fleet '{trustBundles: {corp: ca.pem}}'; edit vm '{trustBundle: corp}'
    edit shop '{namespace: other, proxy: {https: "http://proxy.example.com:3128", trustedCA: corp}}'; save; branch
  judge: |
    { printf '\357\273\277# Our roots\n'; sed 's/^/  /; s/$/\r/' ca.pem; } > ../ca.pem; mv ../ca.pem .; hcpfleet check; show hub ConfigMap
  exit: 0
  says: ['"namespace": "clusters"', '"namespace": "other"']
- name: the plan names the authorities that come and go
  steps: *bundle
  judge: authority three > ca.pem; hcpfleet plan --base main --strict
  exit: 1
  says: ['it gains "CN=three"', 'it loses "CN=one" \(\w{8}\) and "CN=two"', existing-nodes]
- name: a certificate that is cut short
  steps: *bundle
  judge: sed -i '$d' ca.pem; hcpfleet generate; git status --short generated
  says: ['ca.pem:\d+: this certificate is cut short']
  never: [M generated]
- name: the hook sees a bundle that changes without generated/
  steps: *bundle
  judge: authority three > ca.pem; git add ca.pem; hcpfleet check --staged
  exit: 1
- name: a remote key with properties of its own
  steps: |
    edit fleet '{secretStore: {name: vault, keys: {pullsecret-cluster-vm: {properties: {.dockerconfigjson: ""}}, sshkey-cluster-vm: {key: ssh, properties: {id_rsa.pub: public}}, vm-other: false}}}'; save
  judge: show vm ExternalSecret; hcpfleet describe vm
  says: ['"remoteRef": \{"key": "pullsecret-cluster-vm"\}', '\{"key": "ssh", "property": "public"\}', as the whole value, 'as ssh, with the property public']
- name: a Secret that is made by hand is on the checklist, and its old source is named
  steps: "edit fleet '{secretStore: {name: vault}}'; save; branch; edit fleet '{secretStore: {keys: {sshkey-cluster-vm: false}}}'"
  judge: hcpfleet describe vm; plan
  says: [oc create secret generic sshkey-cluster-vm, keeps writing Secret/sshkey-cluster-vm]
- name: import prints the entry that keeps a Secret's place in the store
  steps: |
    edit fleet '{secretStore: {name: vault, keys: {pullsecret-cluster-shop: old/pull}}}'; edit shop '{}'; hcpfleet generate; cp generated/manifests/shop.yaml ..
    rm clusters/shop.yaml; edit fleet '{secretStore: {keys: null}}'
  judge: hcpfleet import ../shop.yaml
  says: ['pullsecret-cluster-shop: old/pull']
- name: keys that do nothing
  steps: |
    edit fleet '{secretStore: {name: vault, keys: {pullsecret-cluster-vn: a, sshkey-cluster-vm: {properties: {public: id_rsa.pub}}}}, trustBundles: {corporate: ca.pem}}'
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout ../key.pem -out ca.pem
    edit vm '{trustBundle: corporat, api: {addressPool: p}, guest: {operators: {gone: false, redhat-oadp-operator: {namespace: openshift-adp}}}}'
  judge: hcpfleet validate
  exit: 0
  says: [did you mean pullsecret-cluster-vm, 'has no key "public"', 'a cluster names "corporat"', without api.loadBalancerIP, removes-nothing, install-mode]
- name: what the hub Application cannot take
  steps: |
    edit fleet '{setup: {extraManifests: [{apiVersion: v1, kind: Namespace, metadata: {name: clusters}}]}, trustBundles: {a: ../a.pem, b: fleet.yaml, c: missing.pem}}'
  judge: hcpfleet validate
  exit: 1
  says: [already has the Namespace "clusters", not the path of one, holds no certificate, missing.pem]
- name: a hub manifest without a namespace
  steps: "edit fleet '{setup: {extraManifests: {c: {apiVersion: v1, kind: ConfigMap, metadata: {name: c}}}}}'"
  judge: hcpfleet validate
  exit: 1
  says: [setup.extraManifests.c.metadata.namespace is missing]
- name: two install modes in one namespace
  steps: "edit vm '{guest: {operators: {one: {namespace: own}, two: {namespace: own, installMode: OwnNamespace}}}}'"
  judge: hcpfleet validate
  exit: 1
  says: [differ in installMode]
