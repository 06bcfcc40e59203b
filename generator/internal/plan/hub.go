package plan

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/metallb"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// judgeHubObject warns of the changes to the hub's set-up that take from running clusters what they stand on.
func (o *outcome) judgeHubObject(u *update) {
	warn := func(field, hint, consequence string) {
		if found := u.within(field); len(found) > 0 && o.folder == layout.HubDir {
			o.warnf(RuleStillInUse, o.traceAll(u.ref, found), hint,
				"the %s's %s; %s", u.ref.Kind, object.Enclosing(found, u.old, u.fresh), consequence)
		}
	}
	switch u.ref.Kind {
	case "IPAddressPool":
		if metallb.Loses(u.old, u.fresh) {
			warn("spec.addresses", "keep each address that a Service has (oc get service -A), and add the new ones beside them",
				"an API server whose address leaves the pool gets another, and its nodes and kubeconfigs still name the old one")
		}
	case "LVMCluster":
		const paths = "spec.storage.deviceClasses[0].deviceSelector.paths"
		kept := u.fresh.Root(nil).Get(paths).Texts()
		if slices.ContainsFunc(u.old.Root(nil).Get(paths).Texts(), func(device string) bool { return !slices.Contains(kept, device) }) {
			warn(paths, "keep the disk, unless it holds no volume and the operator can remove one",
				"older releases of LVM Storage refuse to lose a disk")
		}
	case "AgentServiceConfig":
		o.judgeOSImages(u)
		for _, volume := range []string{"spec.databaseStorage", "spec.filesystemStorage", "spec.imageStorage"} {
			warn(volume, "check the volume claims in multicluster-engine after the merge",
				"a volume that exists can neither shrink nor change its class")
		}
	}
}
