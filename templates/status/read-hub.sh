#!/bin/sh
# Prints the state of an OpenShift hub, for `hcpfleet status FILE`. It only reads, and prints no value of any Secret.
# It uses oc, or else kubectl, with their current context. Set CLI to choose one.
set -eu

main() {
  cli=${CLI:-$(command -v oc || command -v kubectl)} || fail 'found neither oc nor kubectl'
  read='' absent='' forbidden=''
  printf 'apiVersion: << .APIVersion >>\nkind: << .StartKind >>\npartial: true\n'

  # These kinds cannot hold a Secret.
<<- range .Whole >>
  get_all << .Kind >> << .Resource >> -o yaml
<<- end >>
  case ", $absent" in *', Namespace, '*) fail 'the server has no namespaces, so it is no Kubernetes API' ;; esac
  get_all StorageClass.storage.k8s.io storageclasses.storage.k8s.io -o yaml
  get_all StorageProfile.cdi.kubevirt.io storageprofiles.cdi.kubevirt.io -o yaml
  get_all DNS.config.openshift.io dnses.config.openshift.io -o yaml
  get_all Network.config.openshift.io networks.config.openshift.io -o yaml
  get_all ClusterVersion.config.openshift.io clusterversions.config.openshift.io -o yaml

  # Of these, only what a fleet has written is printed. Other objects give their names.
<<- range .Own >>
  get_all << .Kind >> << .Resource >> -o go-template="$helpers$own"
<<- end >>
  get_all ConfigMap configmaps -o go-template="$helpers$own"

  get_all Secret secrets -o go-template="$helpers$names" \
    --field-selector type!=kubernetes.io/service-account-token,type!=kubernetes.io/dockercfg,type!=helm.sh/release.v1
  get_all Application.argoproj.io applications.argoproj.io -o go-template="$helpers$applications"
  get_all Node nodes -o go-template="$helpers$nodes"

  get configmaps supported-versions -n hypershift --ignore-not-found -o yaml
  # The installer's configuration can hold passwords, so only the machine network is taken from it.
  config=$(get configmaps cluster-config-v1 -n kube-system --ignore-not-found -o 'jsonpath={.data.install-config}')
  printf '\n---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: cluster-config-v1, namespace: kube-system}\npartial: true\n'
  printf 'data:\n  install-config: |\n    networking:\n      machineNetwork:\n'
  printf '%s\n' "$config" | sed -n '/^  machineNetwork:/,/^ \{0,2\}[a-zA-Z]/s/^ *- cidr: \([0-9a-fA-F.:/]*\)$/      - cidr: \1/p'
  get customresourcedefinitions --ignore-not-found -o json<< range .CRDs >> \
    << . >><< end >>

  printf '\n---\napiVersion: << .APIVersion >>\nkind: << .EndKind >>\npartial: true\n'
  printf 'read: [%s]\nabsent: [%s]\nforbidden: [%s]\ncomplete: true\n' "${read%, }" "${absent%, }" "${forbidden%, }"
  [ -z "$forbidden" ] || echo "Passed over, since you may not read them: ${forbidden%, }" >&2
}

fail() {
  echo "Cannot read the hub: $*" >&2
  exit 1
}

# Runs one get, and sets result. Any failure but the two that are expected ends the script, and leaves the output without its end.
get() {
  printf '\n---\n'
  result=read
  { error=$("$cli" get "$@" 2>&1 >&3 </dev/null); } 3>&1 && return
  case $error in
    *"doesn't have a resource type"* | *'could not find the requested resource'*) result=absent ;;
    *'(Forbidden)'*) result=forbidden ;;
    *) fail "$(printf '%s\n' "$error" | head -n 1 | cut -c 1-300)" ;;
  esac
}

get_all() {
  kind=$1
  shift
  get "$@" --all-namespaces
  case $result in
    read) read="$read$kind, " ;;
    absent) absent="$absent$kind, " ;;
    *) forbidden="$forbidden$kind, " ;;
  esac
}

# "value" writes anything on one line. It leaves out the annotation that repeats an object, and all of a Secret but its name.
# "name" starts the document of an object that is not printed whole.
helpers='
{{- define "value" }}{{ $type := printf "%T" . }}
  {{- if eq $type "string" }}{{ printf "%q" . }}
  {{- else if eq $type "[]interface {}" }}[{{ range . }}{{ template "value" . }}, {{ end }}]
  {{- else if ne $type "map[string]interface {}" }}{{ if eq $type "<nil>" }}null{{ else }}{{ . }}{{ end }}
  {{- else if and (eq (print .kind) "Secret") .metadata }}{apiVersion: v1, kind: Secret, metadata: {{ template "identity" .metadata }}}
  {{- else }}{{ "{" }}
    {{- range $key, $value := . }}
      {{- if and (ne $key "managedFields") (ne $key "kubectl.kubernetes.io/last-applied-configuration") }}
        {{- printf "%q" $key }}: {{ template "value" $value }}, {{ end }}
    {{- end }}}
  {{- end }}
{{- end }}
{{- define "identity" }}{name: {{ template "value" .name }}, namespace: {{ template "value" .namespace }}}{{ end }}
{{- define "keys" }}{{ "{" }}{{ range $key, $_ := . }}{{ printf "%q" $key }}: "", {{ end }}}{{ end }}
{{- define "name" }}
---
apiVersion: {{ .apiVersion }}
kind: {{ .kind }}
partial: true
metadata:
  name: {{ template "value" .metadata.name }}
  namespace: {{ template "value" .metadata.namespace }}
{{- end }}'

# Each control plane owns some hundred objects, which no fleet names.
wanted='
{{- range .items }}{{ $isWanted := true }}
{{- range .metadata.ownerReferences }}{{ if eq .kind "HostedControlPlane" }}{{ $isWanted = false }}{{ end }}{{ end }}
{{- if $isWanted }}'

names=$wanted'{{ template "name" . }}
type: {{ template "value" .type }}
data: {{ template "keys" .data }}
{{- end }}{{ end }}'

# What a fleet has written has a sync wave and the guards.
own=$wanted'{{ $options := "" }}{{ $mark := "" }}
{{- with .metadata.annotations }}
  {{- if index . "argocd.argoproj.io/sync-wave" }}{{ $options = print (index . "argocd.argoproj.io/sync-options") }}{{ end }}
  {{- $mark = index . "argocd.argoproj.io/tracking-id" }}
{{- end }}
{{- if eq (printf "%.<< len .Guards >>s" $options) "<< .Guards >>" }}
---
{{- range $key, $value := . }}{{ if ne $key "status" }}
{{ printf "%q" $key }}: {{ template "value" $value }}
{{- end }}{{ end }}
status:
  conditions: {{ template "value" .status.conditions }}
{{- if eq .kind "BareMetalHost" }}
  operationalStatus: {{ template "value" .status.operationalStatus }}
  provisioning: {state: {{ template "value" .status.provisioning.state }}}
  errorType: {{ template "value" .status.errorType }}
  errorMessage: {{ template "value" .status.errorMessage }}
{{- end }}
{{- else }}{{ template "name" . }}
{{- with $mark }}
  annotations: {argocd.argoproj.io/tracking-id: {{ template "value" . }}}
{{- end }}
{{- with .metadata.labels }}{{ with index . "app.kubernetes.io/instance" }}
  labels: {app.kubernetes.io/instance: {{ template "value" . }}}
{{- end }}{{ end }}
{{- with .data }}
data: {{ template "keys" . }}
{{- end }}
{{- with .binaryData }}
binaryData: {{ template "keys" . }}
{{- end }}
{{- end }}
{{- end }}{{ end }}'

# A message of Argo CD can quote an object, so only those of this fleet are printed.
applications='
{{- range .items }}{{ template "name" . }}
  finalizers: {{ template "value" .metadata.finalizers }}
spec:
  project: {{ template "value" .spec.project }}
{{- if eq (print .spec.project) "<< .TenantProject >>" "<< .HubApplication >>" "<< .RootApplication >>" }}
  source: {repoURL: {{ template "value" .spec.source.repoURL }}, path: {{ template "value" .spec.source.path }}}
status:
  sync: {status: {{ template "value" .status.sync.status }}}
  conditions: {{ template "value" .status.conditions }}
  {{- with .status.operationState }}
  operationState:
    phase: {{ template "value" .phase }}
    message: {{ template "value" .message }}
    retryCount: {{ template "value" .retryCount }}
  {{- end }}
  resources: [{{ range .status.resources }}{{ if or .requiresPruning (ne (print .status) "Synced") }}{{ template "value" . }}, {{ end }}{{ end }}]
{{- end }}
{{- end }}'

nodes='
{{- range .items }}{{ template "name" . }}
spec: {unschedulable: {{ template "value" .spec.unschedulable }}, taints: {{ template "value" .spec.taints }}}
status:
  allocatable: {{ template "value" .status.allocatable }}
  nodeInfo: {architecture: {{ template "value" .status.nodeInfo.architecture }}}
{{- end }}'

# The last line starts it all, so a script that arrives in part does nothing.
main
