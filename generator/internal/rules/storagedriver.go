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
	storageMapping = rule.Error("storage-mapping",
		"A storage mapping is ignored by the storage driver, or two mappings have the same name in the hosted cluster.")
	noGuestStorage = rule.Warning("no-guest-storage",
		"The `Manual` storage driver maps no storage class, or none in a snapshot class's group.").OnAbsence()
)

const cannotBeAdded = "; the mappings cannot change once the cluster exists"

func (c *clusterCheck) checkStorageDriver() {
	driver, classes, snapshots := c.hosted.StorageDriver()
	if driver.Text() != hypershift.ManualStorage {
		if mappings := slices.Concat(classes, snapshots); len(mappings) > 0 {
			c.report(storageMapping, c.placeToFix(driver.At(), mappings[0].Guest.At()),
				"set kubevirt.storageDriver to `Manual`, or remove the mappings",
				"only the storage driver Manual reads mappings (%s), and this cluster's driver is %q (%s)", origin(mappings[0].Guest.At()),
				cmp.Or(driver.Text(), "Default"), origin(driver.At()))
		}
		return
	}
	c.checkGuestNames(classes, "storage class")
	c.checkGuestNames(snapshots, "snapshot class")
	if len(classes) == 0 {
		c.report(noGuestStorage, driver.At(), "add kubevirt.storageClassMapping"+cannotBeAdded,
			"the storage driver is Manual and maps no storage class, so the hosted cluster gets none")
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
			c.report(storageMapping, mapping.Guest.At(), "give each mapping a different name in the hosted cluster",
				"the hosted cluster's %s %q is mapped twice; the first mapping is at %s", what, name, origin(first.At()))
		}
		seen[name] = mapping.Guest
	}
}
