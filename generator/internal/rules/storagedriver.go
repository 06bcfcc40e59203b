package rules

import (
	"cmp"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	storageMapping = rule.Error("storage-mapping", "A storage mapping is ignored by the storage driver, or two have one name in the guest.")
	noGuestStorage = rule.Warning("no-guest-storage",
		"The `Manual` storage driver maps no storage class, or none in a snapshot class's group.").OnAbsence()
)

const cannotBeAdded = "; the mappings cannot change once the cluster exists"

func (c *clusterCheck) checkStorageDriver() {
	driver, classes, snapshots := c.hosted.StorageDriver()
	if driver.Text() != hypershift.ManualStorage {
		if mappings := slices.Concat(classes, snapshots); len(mappings) > 0 {
			c.report(storageMapping, c.placeToFix(driver.At(), mappings[0].Guest.At()), "use kubevirt.storageDriver: Manual, or remove the mappings",
				"only the storage driver Manual reads mappings, and this one is %q", cmp.Or(driver.Text(), "Default"))
		}
		return
	}
	c.checkGuestNames(classes, "storage class")
	c.checkGuestNames(snapshots, "snapshot class")
	if len(classes) == 0 {
		c.report(noGuestStorage, driver.At(), "add kubevirt.storageClassMapping"+cannotBeAdded,
			"the storage driver is Manual and maps no storage class, so the guest gets none")
		return
	}
	groups := map[string]bool{}
	for _, class := range classes {
		if groups[class.Group.Text()] = true; !c.hosted.HasExternalInfra() && class.Infra.Text() != "" {
			c.checkClass(class.Infra, "kubevirt.storageClassMapping")
		}
	}
	for _, snapshot := range snapshots {
		if !groups[snapshot.Group.Text()] {
			c.report(noGuestStorage, diag.FirstWritten(snapshot.Group.At(), snapshot.Guest.At()),
				"give a storage class the same group"+cannotBeAdded,
				"no storage class is in the group %q, so the snapshot class %q has no volume to serve", snapshot.Group.Text(), snapshot.Guest.Text())
		}
	}
}

func (c *clusterCheck) checkGuestNames(mappings []hypershift.Mapping, what string) {
	seen := map[string]object.Field{}
	for _, mapping := range mappings {
		name := mapping.Guest.Text()
		if first, repeated := seen[name]; repeated {
			c.report(storageMapping, mapping.Guest.At(), "give each its own name",
				"the guest's %s %q is mapped a second time (%s)", what, name, origin(first.At()))
		}
		seen[name] = mapping.Guest
	}
}
