package rules

import (
	"maps"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	storageClass = rule.Error("storage-class",
		"A volume's storage class is not in `hub.storageClasses`, or the volume names no class and the hub has no default.")
	etcdUnencrypted = rule.Warning("etcd-unencrypted",
		"On platforms other than KubeVirt, a cluster without an etcd key stores its Secrets unencrypted.").OnAbsence()
	etcdTooSmall = rule.Warning("etcd-too-small", "etcd's volume is smaller than 1Gi, as when the unit is wrong.")
	capabilities = rule.Error("capabilities", "The enabled and disabled capabilities contradict each other.")
)

func (c *clusterCheck) checkControlPlane() {
	if size := c.hosted.Get(hypershift.EtcdSize); c.hosted.Get(hypershift.EtcdVolume).IsSet() {
		c.checkClass(c.hosted.Get(hypershift.EtcdStorageClass), "etcd.storageClass")
		if bytes, given := size.Bytes(); given && bytes < gibibyte {
			c.report(etcdTooSmall, size.At(), "use 8Gi or more; the size cannot change once the cluster exists",
				"an etcd volume of %q has little or no room for data beside etcd's write-ahead log", object.Show(size.Value))
		}
	}
	// On KubeVirt, HyperShift makes a key itself.
	if encryption := c.hosted.Get(hypershift.Encryption); !encryption.IsSet() &&
		(c.platform == hypershift.Agent || c.platform == hypershift.OpenStack) {
		c.report(etcdUnencrypted, encryption.At(), "set secrets.etcdKey to the name of a Secret that holds an encryption key",
			"on the %s platform, a cluster without an etcd key stores its Secrets unencrypted", c.platform)
	}
	enabled, disabled := c.hosted.Get(hypershift.EnabledCapabilities), c.hosted.Get(hypershift.DisabledCapabilities)
	for _, capability := range disabled.Items() {
		if name := capability.Text(); slices.Contains(enabled.Texts(), name) {
			c.report(capabilities, capability.At(), "keep one of the two",
				"the capability %q is both enabled (%s) and disabled", name, origin(enabled.At()))
		} else if name == "Ingress" && !slices.Contains(disabled.Texts(), "Console") {
			c.report(capabilities, capability.At(), "disable Console too", "the capability %q is disabled, and the console needs it", name)
		} else if operator := c.operator(); name != hypershift.Capabilities[0] && operator != hypershift.NoMinor &&
			operator < hypershift.FirstWithAllCapabilities {
			c.reportTooNew(capability, "the capability "+name, hypershift.FirstWithAllCapabilities)
		}
	}
}

func (c *clusterCheck) checkClass(class object.Field, key string) {
	c.checkStorageClass(c.fleet, class.Text(), key, class.At)
}

func (r *reporter) checkStorageClass(f *fleet.Fleet, name, key string, at func() diag.Position) {
	switch _, listed := f.Hub.StorageClasses[name]; {
	case !f.AllStorageClassesKnown || listed || f.Flawed:
	case name != "":
		classes := slices.Sorted(maps.Keys(f.Hub.StorageClasses))
		r.report(storageClass, at(), didYouMean(name, classes, "use "+strings.Join(classes, " or ")+", or add it to hub.storageClasses"),
			"the hub has no storage class %q (%s)", name, f.At("hub.storageClasses"))
	// LVM Storage makes its class the default where the hub has none.
	case f.DefaultStorageClass() == "" && f.Setup.LVM == nil:
		r.report(storageClass, f.At("hub.storageClasses"), "add `default: true` to the hub's default class, or set "+key,
			"%s is not set, and none of the hub's classes is the default", key)
	}
}
