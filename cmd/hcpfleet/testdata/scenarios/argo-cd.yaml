# What Argo CD makes of these is tested in golden/conformance. Here is what the commands say.

# Adoption
- name: import prints the commands that release a cluster from another Application
  steps: |
    sed 's/^  annotations:$/&\n    argocd.argoproj.io\/tracking-id: legacy:a\/b:c\/d/' generated/manifests/vm.yaml > ../hub.yaml; rm clusters/vm.yaml
  judge: hcpfleet import ../hub.yaml
  exit: 0
  says:
    - 'cluster "vm" is tracked as part of the Application "legacy"'
    - '(?s)1\. .*oc get -f generated/manifests/vm.yaml --ignore-not-found -o yaml \| oc annotate -f - --overwrite \S+=Prune=false,Delete=false.*2\. .*3\. '
    - 'oc label -f - app.kubernetes.io/instance-'
    - 'oc annotate namespace/clusters argocd.argoproj.io/tracking-id-'
    - '"finalizers":null}}. && oc delete application.argoproj.io/legacy'
  never: ['(?m)^ *oc delete']
- name: the namespace is guarded even if it stays with its Application
  steps: |
    show vm HostedCluster | sed 's/"labels": {/&"app.kubernetes.io\/instance":"old",/' > ../hub.json; rm clusters/vm.yaml
    edit fleet '{setup: {managedElsewhere: [Namespace/clusters]}}'
  judge: hcpfleet import ../hub.json
  says: ['oc annotate namespace/clusters --overwrite']
  never: ['oc label namespace']
- name: sync options of the old source would undo the guards, and each owner is named
  steps: |
    show vm HostedCluster | sed 's/"labels": {/&"app.kubernetes.io\/instance":"old",/; s/Prune=false,Delete=false"/Validate=true", "argocd.argoproj.io\/tracking-id": "team_newer:a"/' > ../hub.json
    rm clusters/vm.yaml
  judge: hcpfleet import ../hub.json
  says: ['the Applications "team_newer" and "old"', 'to their sync-options annotation in the old', 'oc delete application.argoproj.io/newer -n team', 'oc delete application.argoproj.io/old']
- name: the label alone is a mark too, and a name in it stays text
  steps: |
    show vm HostedCluster | sed 's/"labels": {/&"app.kubernetes.io\/instance":"a; b",/' > ../hub.json; rm clusters/vm.yaml
  judge: hcpfleet import ../hub.json
  says: ['part of the Application "a; b"']
  never: ['oc \w+ application.*a; b']
- name: an Application with the cluster's name is deleted without its objects
  steps: |
    show vm HostedCluster | sed 's/"labels": {/"uid":"1",&"app.kubernetes.io\/instance":"vm",/' > ../hub.json; rm clusters/vm.yaml
  judge: hcpfleet import ../hub.json
  says: ['(?s)oc patch application.argoproj.io/vm -n openshift-gitops .*"finalizers":null.*oc delete application.argoproj.io/vm']
- name: a Helm release with the cluster's name is no Application
  steps: |
    show vm HostedCluster | sed 's/"labels": {/"uid":"1",&"app.kubernetes.io\/instance":"vm",/; s/"annotations": {/&"meta.helm.sh\/release-name":"vm",/' > ../hub.json
    rm clusters/vm.yaml
  judge: hcpfleet import ../hub.json
  exit: 0
  never: [tracked as part]
- name: import names a hub object that another Application has
  steps: |
    edit fleet '{setup: {wildcardRoutes: true}}'; save
    { show vm HostedCluster; show hub IngressController | sed 's/"annotations": {/&"argocd.argoproj.io\/tracking-id":"platform:a",/'; } > ../hub.json; rm clusters/vm.yaml
  judge: hcpfleet import ../hub.json
  says: ['IngressController/default in openshift-ingress-operator is tracked as part of the Application "platform"', add IngressController/default to setup.managedElsewhere]
- name: a hub object that is managed elsewhere leaves Git, and is not offered for deletion
  steps: |
    branch; edit fleet '{setup: {managedElsewhere: [infraenv, Namespace/clusters]}}'; save
  judge: plan --strict
  exit: 0
  effects: {"": orphans, vm: none}
  says: [InfraEnv/rack-a, Namespace/clusters, for another Application to manage]
  never: [oc delete]
- name: an object that is no longer managed elsewhere may stop the sync
  steps: |
    edit fleet '{setup: {wildcardRoutes: true, managedElsewhere: IngressController}}'; save; branch; edit fleet '{setup: {managedElsewhere: null}}'
  judge: plan
  says: [if another Application manages that]
- name: what is managed elsewhere is on the checklist
  steps: |
    edit fleet '{setup: {wildcardRoutes: true, managedElsewhere: IngressController}}'; save
  judge: hcpfleet describe vm
  says: ['From other Applications: IngressController']
- name: a misspelt entry of managedElsewhere
  steps: |
    edit fleet '{setup: {wildcardRoutes: true, managedElsewhere: [IngresController]}}'
  judge: hcpfleet validate --strict
  exit: 1
  says: ['fleet.yaml:\d+:\d+: warning: .*unknown-hub-object', 'did you mean IngressController\?']

# Deletion
- name: every ManifestWork is in the ManagedCluster's wave
  steps: |
    edit metal '{ingress: {addresses: [192.168.7.10]}, extraManifests: [{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: own, namespace: metal}, spec: {}}]}'; save
  judge: show metal ManifestWork
  says: ['(?s)sync-wave": "3".*sync-wave": "3"']
  never: ['sync-wave": "[^3]']

# The secret store
- name: a store keeps an etcd key's content, and overwrites the others
  steps: |
    branch; edit fleet '{secretStore: {name: vault}}'; save
  judge: plan
  says: ['lock \d Secrets? in use: [^"]*metal-etcd-key', 'only from 0.19.1', 'overwrite \d+ Secrets in use']
  never: ['overwrite [^"]*etcd-key']
- name: a new Secret of a running cluster must be in the store first
  steps: |
    edit fleet '{secretStore: {name: vault}}'; save; branch; edit vm '{secrets: {pullSecret: other}}'
  judge: plan
  says: [put its value in the secret store first]
- name: so does import say
  steps: |
    show metal HostedCluster > ../hub.json; rm clusters/metal.yaml; edit fleet '{secretStore: {name: vault}}'
  judge: hcpfleet import ../hub.json
  says: ['will lock Secrets of cluster "metal": clusters/metal-etcd-key ']
  never: ['overwrite .*etcd-key']

# Rights
- name: an extra manifest in Argo CD's API group gets rights, and the bootstrap gets no more
  steps: |
    edit vm '{extraManifests: [{apiVersion: argoproj.io/v1alpha1, kind: CronWorkflow, metadata: {name: backup, namespace: clusters}}]}'; save
    git diff --quiet HEAD~ -- generated/bootstrap
  judge: show hub ClusterRole
  says: ['"apiGroups": \["argoproj.io"\]']
