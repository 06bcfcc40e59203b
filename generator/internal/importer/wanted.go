package importer

import (
	"maps"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// wantedObject is what the fleet should render for an object: the original, and the labels and annotations that the fleet needs.
func wantedObject(given, rendered object.Object) object.Object {
	metadata := maps.Clone(given.Map("metadata"))
	for _, field := range []string{"labels", "annotations"} {
		entries := maps.Clone(given.Map("metadata." + field))
		for key, value := range rendered.Map("metadata." + field) {
			if _, present := entries[key]; !present && isFleetsOwn(given.Ref(), key) {
				entries[key] = value
			}
		}
		if metadata[field] = entries; len(entries) == 0 {
			delete(metadata, field)
		}
	}
	wanted := maps.Clone(given)
	wanted["metadata"] = metadata
	if isManagedCluster(given.Ref()) {
		wanted["apiVersion"] = rendered["apiVersion"]
		wanted["spec"] = object.JoinPatches(rendered.Map("spec"), given.Map("spec"))
	}
	return wanted
}

// isFleetsOwn leaves out the hosted-mode annotations: on a cluster that was attached without them, they would move its klusterlet.
func isFleetsOwn(ref object.Ref, key string) bool {
	if key == fleet.ClusterSetLabel || key == hypershift.ManagedNameAnnotation || isMachineWritten(key) {
		return true
	}
	return isManagedCluster(ref) && (key == "cloud" || key == "vendor" || key == "open-cluster-management/created-via")
}
