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
			warn("spec.addresses", "keep every address that a Service uses (see `oc get service -A`), and add the new addresses beside them",
				"an API server whose address is removed from the pool gets another, while its nodes and kubeconfigs still use the old one")
		}
	case "LVMCluster":
		const paths = "spec.storage.deviceClasses[0].deviceSelector.paths"
		kept := u.fresh.Root(nil).Get(paths).Texts()
		if slices.ContainsFunc(u.old.Root(nil).Get(paths).Texts(), func(device string) bool { return !slices.Contains(kept, device) }) {
			warn(paths, "keep the disk, unless it holds no volume and your release of LVM Storage can remove disks",
				"older releases of LVM Storage reject the removal of a disk")
		}
	case "AgentServiceConfig":
		o.judgeOSImages(u)
		for _, volume := range []string{"spec.databaseStorage", "spec.filesystemStorage", "spec.imageStorage"} {
			warn(volume, "after the merge, check the PersistentVolumeClaims in the namespace multicluster-engine",
				"an existing volume can neither shrink nor change its storage class")
		}
	}
}
