# Stands in for the article's AppProject and ApplicationSet. The test fills in the words in capitals.
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: FLEET-project, namespace: openshift-gitops}
spec:
  sourceRepos: ["URL"]
  destinations: [{server: "https://kubernetes.default.svc", namespace: "*"}]
  clusterResourceWhitelist: [{group: cluster.open-cluster-management.io, kind: ManagedCluster}]
---
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: FLEET-manager, namespace: openshift-gitops}
spec:
  generators:
    - git: {repoURL: "URL", revision: HEAD, files: [{path: clusters/*.yaml}]}
  template:
    metadata: {name: "{{clusterName}}"}
    spec:
      project: FLEET-project
      destination: {server: "https://kubernetes.default.svc", namespace: NAMESPACE}
      source:
        repoURL: "URL"
        targetRevision: HEAD
        path: helm
        helm: {valueFiles: ["../clusters/{{clusterName}}.yaml"]}
      syncPolicy: {automated: {selfHeal: true, prune: false}}
---
# The article leaves the controller's rights to the reader.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: FLEET-handwritten}
rules:
  - apiGroups: [hypershift.openshift.io, cluster.open-cluster-management.io, agent.open-cluster-management.io]
    resources: ["*"]
    verbs: ["*"]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: FLEET-handwritten}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: FLEET-handwritten}
subjects:
  - {kind: ServiceAccount, namespace: openshift-gitops, name: openshift-gitops-argocd-application-controller}
