apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules:
  - level: Metadata
    users: ["system:serviceaccount:openshift-gitops:openshift-gitops-argocd-application-controller"]
    verbs: [create, update, patch, delete]
  - level: None
