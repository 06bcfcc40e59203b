package rules

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
)

var secondOperatorGroup = rule.Warning("second-operator-group",
	"An operator is installed in a namespace that seems to have an OperatorGroup already. A second one stops every operator there.")

var hubDomainPrefix = rule.Warning("hub-domain-prefix",
	"`hub.domain` starts with `apps.` or `api.`, so it seems to be a name below the hub's domain.")

func (c *fleetCheck) checkHubDomain() {
	label, rest, _ := strings.Cut(c.fleet.Hub.Domain, ".")
	// What remains must still have room for the hub's name and a base domain.
	if slices.Contains([]string{"apps", "api", "api-int"}, label) && strings.Contains(rest, ".") {
		c.report(hubDomainPrefix, c.fleet.At("hub.domain"),
			"set hub.domain to `"+rest+"`; if the hub itself is named "+label+", accept this rule",
			"hub.domain starts with %q, so the hub's routes would be in %s", label+".", hypershift.HubAppsDomain(c.fleet.Hub.Domain))
	}
}

func (c *fleetCheck) checkHub() {
	setup := c.fleet.Setup
	networks := slices.Concat(hubMachineRanges(c.fleet), hubClusterRanges(c.fleet))
	if setup.Virtualization != nil && setup.Virtualization.LiveMigration != nil {
		const key = "setup.virtualization.liveMigration.subnet"
		networks = append(networks,
			parseRange("the live migration network", setup.Virtualization.LiveMigration.Subnet, func() diag.Position { return c.fleet.At(key) }))
	}
	networks = slices.DeleteFunc(networks, func(network ipRange) bool { return !c.checkHostBits(network) })
	c.checkDisjoint(networkOverlap, networks,
		"correct one of the two; `oc get network.config cluster -o yaml` shows the hub's pod and service networks")

	if service := setup.AgentService; service != nil {
		const key = "setup.agentService.storageClass"
		c.checkStorageClass(c.fleet, service.StorageClass, key, func() diag.Position { return c.fleet.At(key) })
		c.checkAgentVolumes(service)
	}
	if lvm := setup.LVM; lvm != nil && lvm.Installs() && lvm.Namespace == fleet.LVMNamespace {
		classes := slices.Sorted(maps.Keys(c.fleet.Hub.StorageClasses))
		if index := slices.IndexFunc(classes, func(name string) bool { return strings.HasPrefix(name, "ocs-") }); index >= 0 {
			c.report(secondOperatorGroup, c.fleet.At("setup.lvm"),
				"set setup.lvm.namespace to `openshift-lvm-storage`; if the hub already has LVM Storage, set setup.lvm.install to `false`",
				"the storage class %q suggests that Data Foundation runs in %s, and a second OperatorGroup there stops both operators", classes[index],
				lvm.Namespace)
		}
	}
}

// checkPatches compares the hub's objects with what they would be without setup.patches.
func (c *fleetCheck) checkPatches(hub *render.Hub) {
	patches := c.fleet.Setup.Patches
	if len(patches) == 0 {
		return
	}
	originals := object.ByRef(hub.Unpatched)
	mayRename := slices.ContainsFunc(patches, func(patch input.Patch) bool { return patch.Options != nil && patch.Options.AllowNameChange })
	for _, rendered := range hub.Objects {
		ref := rendered.Ref()
		original, known := originals[ref]
		if !known && !mayRename {
			c.report(renamedObject, c.patchOf(ref), "if the object on the hub has this name, add `options: {allowNameChange: true}` to the patch",
				"a patch renames an object to the %s %q, so objects that refer to the old name will not find it", ref.Kind, ref.Name)
		}
		if _, how := exposure(rendered, !known || original.Guarded()); how != "" {
			c.report(guardsRemoved, c.patchOf(ref), "change the patch so that it leaves Argo CD's annotations on the object as they are",
				"after a patch, the %s %q %s", ref.Kind, ref.Name, how)
		}
		for _, key := range []string{"labels", "annotations"} {
			entries, isMap := rendered.Get("metadata." + key).(map[string]any)
			if given := rendered.Get("metadata." + key); given != nil && !isMap {
				c.report(fieldType, c.patchOf(ref), "write them as a map of names and values",
					"after a patch, the %s's %s are %v, which is not a map", ref.Kind, key, given)
			}
			for _, name := range slices.Sorted(maps.Keys(entries)) {
				if _, isText := entries[name].(string); !isText {
					c.report(fieldType, c.patchOf(ref), "put the value in quotes",
						"after a patch, the value of %q in the %s's %s is %v, which is not text", name, ref.Kind, key, entries[name])
				}
			}
		}
		// A JSON patch can put a Secret together from parts that are harmless by themselves.
		if found := secret.InObject(rendered); found != nil {
			c.add(found.At(c.patchOf(ref)))
		}
	}
}

// patchOf returns the last patch that names an object's kind, or else the list.
func (c *fleetCheck) patchOf(ref object.Ref) diag.Position {
	for i, patch := range slices.Backward(c.fleet.Setup.Patches) {
		if (patch.Target != nil && patch.Target.Kind == ref.Kind) ||
			(patch.Target == nil && strings.Contains(fmt.Sprint(patch.Patch), ref.Kind)) {
			return c.fleet.At(keypath.Index("setup.patches", i))
		}
	}
	return c.fleet.At("setup.patches")
}
