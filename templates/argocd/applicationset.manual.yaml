# Laid over applicationset.yaml in a fleet that uses autoSync, so that no other fleet's ApplicationSet changes.
# Only a cluster with autoSync: false has manualSync in its values. Removing automated works before Argo CD 3.1 too, unlike enabled: false.
spec:
  templatePatch: |
    {{- if eq .deletionPolicy "Delete" }}
    metadata:
      finalizers:
        - resources-finalizer.argocd.argoproj.io
    {{- end }}
    {{- if hasKey . "manualSync" }}
    spec:
      syncPolicy:
        automated: null
    {{- else if .prune }}
    spec:
      syncPolicy:
        automated:
          prune: true
    {{- end }}
