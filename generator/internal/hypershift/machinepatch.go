package hypershift

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	jsonpatch "github.com/evanphx/json-patch/v5"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

const (
	machinePatch     = "kubevirt-vm-jsonpatch"
	machinePatchHint = `write JSON like [{"op": "add", "path": "/spec/template/spec/domain/cpu/sockets", "value": 2}]`
)

// checkMachinePatch quotes no value of the patch, since one may be a node's user data.
func (r *refuser) checkMachinePatch() {
	given := r.annotation(machinePatch)
	if !given.IsSet() || r.root.Get(PlatformType).Text() != KubeVirt {
		return
	}
	var operations []json.RawMessage
	if json.Unmarshal([]byte(given.Text()), &operations) != nil {
		r.refuse(BadMachinePatch, given, machinePatchHint, "the JSON patch for the virtual machines is not a list in JSON")
		return
	}
	for i, operation := range operations {
		patch, err := jsonpatch.DecodePatch([]byte("[" + string(operation) + "]"))
		if err != nil {
			r.refuse(BadMachinePatch, given, machinePatchHint,
				"operation %d in the JSON patch for the virtual machines needs a known op, a path, and the value or from that its op requires", i+1)
			return
		}
		if path, _ := patch[0].Path(); path != "" && !strings.Contains(path, "/") {
			r.refuse(BadMachinePatch, given, machinePatchHint, "the path %q in the JSON patch for the virtual machines does not start with /", path)
			return
		}
	}
}

// machineKeys holds every key that HyperShift may write at these places of a virtual machine's template.
var machineKeys = map[string][]string{
	"":                                   {"metadata", "spec"},
	"/spec":                              {"runStrategy", "template", "dataVolumeTemplates"},
	"/spec/template":                     {"metadata", "spec"},
	"/spec/template/spec/domain":         {"cpu", "devices", "memory", "resources"},
	"/spec/template/spec/domain/cpu":     {"cores"},
	"/spec/template/spec/domain/memory":  {"guest"},
	"/spec/template/spec/domain/devices": {"disks", "hostDevices", "interfaces", "networkInterfaceMultiqueue"},
	"/spec/template/spec": {
		"affinity", "domain", "evictionStrategy", "networks", "nodeSelector", "topologySpreadConstraints", "volumes",
	},
}

// MachinePatchFault finds an operation that needs a field which the pool's virtual machines lack. It is apart from Refusals,
// because it takes both objects: the cluster's patch is applied first, and may add the field.
func MachinePatchFault(cluster Cluster, pool Pool) (fault Refusal, found bool) {
	var written []string
	for _, given := range []object.Field{annotationOf(cluster.Field, machinePatch), annotationOf(pool.Field, machinePatch)} {
		if !given.IsSet() {
			continue
		}
		patch, err := jsonpatch.DecodePatch([]byte(given.Text()))
		if err != nil {
			break
		}
		for _, operation := range patch {
			path, _ := operation.Path()
			needed, _ := operation.From()
			if operation.Kind() == "replace" || operation.Kind() == "remove" {
				needed = path
			}
			if operation.Kind() != "add" && machineLacks(needed, written) {
				return Refusal{
					Field: given, Reason: BadMachinePatch, Hint: "check the path, or use \"op\": \"add\", which creates what is missing",
					Message: fmt.Sprintf("the JSON patch cannot %s %q, since the virtual machines have no such field", operation.Kind(), needed),
				}, true
			}
			written = append(written, path)
		}
	}
	return Refusal{}, false
}

func machineLacks(path string, written []string) bool {
	parent := ""
	for _, key := range strings.Split(path, "/")[1:] {
		here := parent + "/" + key
		if keys, known := machineKeys[parent]; known && !slices.Contains(keys, key) {
			return !slices.ContainsFunc(written, func(earlier string) bool {
				return strings.HasPrefix(earlier+"/", here+"/") || strings.HasPrefix(here, earlier+"/")
			})
		}
		parent = here
	}
	return false
}
