package importer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// machineWritten are the beginnings of the labels and annotations that tools and controllers keep up to date.
// In Git they would go stale, and self-heal would put the stale value back.
var machineWritten = []string{
	"kubectl.kubernetes.io/", "argocd.argoproj.io/", "meta.helm.sh/", "helm.sh/", "kustomize.toolkit.fluxcd.io/", "helm.toolkit.fluxcd.io/",
	"app.kubernetes.io/instance", "app.kubernetes.io/managed-by", "config.kubernetes.io/", "internal.config.kubernetes.io/",
	"apps.open-cluster-management.io/", "feature.open-cluster-management.io/", "installer.multicluster.openshift.io/",
	"velero.io/backup-name", "velero.io/restore-name", "create-external-hub-kubeconfig",
}

// reportedLabels are those that the hub copies to a ManagedCluster from what the cluster reports.
var reportedLabels = []string{"name", "clusterID", "openshiftVersion", "openshiftVersion-major", "openshiftVersion-major-minor"}

// clean returns what belongs in Git of a HostedCluster, NodePool or ManagedCluster, in the form that the hub gives it.
func clean(given object.Object) object.Object {
	ref := given.Ref()
	metadata := map[string]any{
		"name": ref.Name, "namespace": ref.Namespace,
		"labels": setByPeople(given.Map("metadata.labels")), "annotations": setByPeople(given.Map("metadata.annotations")),
	}
	cleaned := object.Object{
		"apiVersion": given["apiVersion"], "kind": ref.Kind, "metadata": metadata, "spec": object.WithoutNulls(given.Map("spec")),
	}
	if given.Annotation(hypershift.ManagedNameAnnotation) == ref.Name {
		delete(cleaned.Map("metadata.annotations"), hypershift.ManagedNameAnnotation)
	}
	if isManagedCluster(ref) {
		cleanManagedCluster(cleaned)
	}
	return hypershift.Normalized(cleaned)
}

func setByPeople(entries map[string]any) map[string]any {
	kept := map[string]any{}
	for key, value := range entries {
		if value != nil && !isMachineWritten(key) {
			kept[key] = fmt.Sprint(value)
		}
	}
	return kept
}

func isMachineWritten(key string) bool {
	return hypershift.IsWrittenByHub(key) ||
		slices.ContainsFunc(machineWritten, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
}

func cleanManagedCluster(cluster object.Object) {
	const defaultLeaseSeconds = 60
	delete(cluster.Map("metadata"), "namespace")
	labels := cluster.Map("metadata.labels")
	for key, value := range labels {
		if slices.Contains(reportedLabels, key) || value == "auto-detect" {
			delete(labels, key)
		}
	}
	// The hub writes into both lists, and a list cannot have two owners.
	spec := cluster.Map("spec")
	delete(spec, "managedClusterClientConfigs")
	delete(spec, "taints")
	if lease := spec["leaseDurationSeconds"]; lease == int64(0) || lease == int64(defaultLeaseSeconds) {
		delete(spec, "leaseDurationSeconds")
	}
}
