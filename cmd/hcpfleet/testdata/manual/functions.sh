# Set-up for the pages of the manual. README.md describes how they are played.

# merged generates and commits, as if that change had been merged and fetched.
merged() {
  save
  git update-ref refs/remotes/origin/main HEAD
}

# running_fleet starts from the fleet in this folder.
running_fleet() {
  cp -R "$PROJECT/cmd/hcpfleet/testdata/manual/fleet/." .
  merged
}

# record_reading ends ../hub.yaml as the script of `status` does, so that a kind without objects counts as read.
record_reading() {
  printf -- '---\n%s\n' '{apiVersion: hcpfleet/v1, kind: ReadingStarted}' \
    '{apiVersion: hcpfleet/v1, kind: ReadingEnded, read: [Application.argoproj.io, ConfigMap, Secret], complete: true}' >>../hub.yaml
}

# read_hub [TARGET PATCH]... is hub, with the fleet's Applications.
read_hub() {
  local name applications=()
  for name in hcp-fleet-root hcp-fleet-hub $(ls generated/values | sed 's/\.yaml$//'); do
    applications+=(+ "{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: $name, namespace: openshift-gitops},
      spec: {project: hcp-fleet-project, syncPolicy: {automated: {}}}, status: {sync: {status: Synced}}}")
  done
  hub "${applications[@]}" "$@"
  record_reading
}

# hub_without_fleet [TARGET PATCH]... writes ../hub.yaml for a hub on which the same clusters were made by hand.
hub_without_fleet() (
  local kind crds=()
  mkdir -p ../by-hand && cd ../by-hand
  cp -R "$PROJECT/cmd/hcpfleet/testdata/manual/fleet/." .
  rm clusters/payments.yaml
  hcpfleet generate
  # The project ships no CRDs, so these take any field.
  for kind in HostedCluster:hostedclusters NodePool:nodepools; do
    crds+=(+ "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: ${kind#*:}.hypershift.openshift.io},
      spec: {group: hypershift.openshift.io, scope: Namespaced, names: {kind: ${kind%:*}, plural: ${kind#*:}}, versions: [{name: v1beta1,
        served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}")
  done
  local bare='{metadata: {annotations: {argocd.argoproj.io/sync-options: null, argocd.argoproj.io/sync-wave: null,
    argocd.argoproj.io/compare-options: null}}}'
  hub HostedCluster "$bare" NodePool "$bare" ManagedCluster "$bare" Namespace "$bare" KlusterletAddonConfig "$bare" "${crds[@]}" \
    + '{apiVersion: config.openshift.io/v1, kind: DNS, metadata: {name: cluster}, spec: {baseDomain: hub.example.com}}' \
    + '{apiVersion: operator.open-cluster-management.io/v1, kind: MultiClusterHub, metadata: {name: multiclusterhub}}' "$@"
  record_reading
)
