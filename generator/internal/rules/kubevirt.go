package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	diskTooSmall   = rule.Error("disk-too-small", "A root volume is smaller than 16Gi.")
	memoryTooSmall = rule.Error("memory-too-small",
		"A virtual machine has too little memory to boot, as when the unit is missing or wrong.")
	lowMemory       = rule.Warning("low-memory", "A virtual machine has less than 8Gi of memory.")
	noLiveMigration = rule.Warning("no-live-migration",
		"A virtual machine cannot be live-migrated, because of its root volume or a host device.")
	kubeVirtIPv6 = rule.Warning("kubevirt-ipv6",
		"IPv6 on KubeVirt has a known problem when the workers are only on a VLAN, or when the hub uses IPv6 too.")
	externalInfraSecret = rule.Error("external-infra-secret",
		"The credentials for external infrastructure do not name a Secret with the key `kubeconfig`.")
)

const gibibyte = 1 << 30

func (p pool) hasOwnNetwork() bool {
	return len(p.Attachments()) > 0
}

func (c *clusterCheck) checkKubeVirt() {
	if c.platform != hypershift.KubeVirt {
		return
	}
	name, key := c.hosted.Get(hypershift.InfraKubeconfigName).Text(), c.hosted.Get(hypershift.InfraKubeconfigKey).Text()
	if c.hosted.HasExternalInfra() && (name == "" || key != hypershift.KubeconfigKey) {
		fault := fmt.Sprintf("name the key %q of the Secret %q, but HyperShift always reads the key %q", key, name, hypershift.KubeconfigKey)
		if name == "" {
			fault = "name no Secret, so HyperShift has no kubeconfig for it"
		}
		c.report(externalInfraSecret, c.hosted.Get(hypershift.InfraKubeconfig).At(),
			"set name to the Secret's name, and keep the kubeconfig under `key: "+hypershift.KubeconfigKey+"`",
			"the credentials for external infrastructure %s", fault)
	}
	for _, pool := range c.pools {
		if c.require(pool.Get(hypershift.Machine), "remove the part of the override that deletes this field") {
			c.checkMachine(pool)
			c.checkRootVolume(pool)
			c.checkAttachments(pool)
		}
	}
	c.checkStorageDriver()
	c.checkIPv6()
	c.checkUDN()
}

func (c *clusterCheck) checkMachine(p pool) {
	memory := p.Get(hypershift.Memory)
	bytes, given := memory.Bytes()
	if given && bytes < gibibyte {
		c.report(memoryTooSmall, memory.At(), "use 8Gi or more", "a node cannot boot with %q of memory", object.Show(memory.Value))
	} else if given && bytes < 8*gibibyte {
		c.report(lowMemory, memory.At(), "use 8Gi or more",
			"%q of memory leaves little room on a node beside OpenShift's own pods", object.Show(memory.Value))
	}
	if devices := p.HostDevices(); len(devices) > 0 {
		c.report(noLiveMigration, devices[0].Entry.At(), "if you have planned for that downtime, accept this rule",
			"a virtual machine with the host device %q cannot migrate, so it stops whenever its hub node is drained", devices[0].Name.Text())
	}
}

func (c *clusterCheck) checkRootVolume(p pool) {
	if !p.Get(hypershift.RootVolume).IsSet() || !c.require(p.Get(hypershift.PersistentRoot),
		"remove the part of the override that deletes this field") {
		return
	}
	size, class := p.Get(hypershift.RootSize), p.Get(hypershift.RootStorageClass)
	if bytes, given := size.Bytes(); given && bytes < 16*gibibyte {
		c.report(diskTooSmall, size.At(), "use 16Gi or more", "a root volume of %q cannot hold the node's image", object.Show(size.Value))
	}
	if c.hosted.HasExternalInfra() {
		return
	}
	c.checkClass(class, "compute.storageClass")
	name := cmp.Or(class.Text(), c.fleet.DefaultStorageClass())
	const consequence = "so its virtual machine cannot migrate, and stops whenever its hub node is drained"
	modes := p.Get(hypershift.RootAccessModes)
	if facts, listed := c.fleet.Hub.StorageClasses[name]; listed && !facts.RWX {
		c.report(noLiveMigration, c.placeToFix(class.At(), c.fleet.At(keypath.Key("hub.storageClasses", name))),
			"set compute.storageClass to a class that supports ReadWriteMany (rwx), or accept this rule",
			"a root volume of the class %q is not ReadWriteMany, %s", name, consequence)
	} else if modes.IsSet() && !slices.Contains(modes.Texts(), "ReadWriteMany") {
		c.report(noLiveMigration, modes.At(), "add ReadWriteMany to compute.accessModes, or accept this rule",
			"a root volume has only the access mode %q, %s", strings.Join(modes.Texts(), ", "), consequence)
	}
	for _, mode := range modes.Items() {
		if !slices.Contains(hypershift.AccessModes, mode.Text()) {
			mode.Reject("one of " + strings.Join(hypershift.AccessModes, ", "))
		}
	}
}

// Later operators move a guest's IPv6 join subnet off the hub's.
const lastWithSharedJoinSubnet hypershift.Minor = 22

func (c *clusterCheck) checkIPv6() {
	index := slices.IndexFunc(c.networks.pod, ipRange.is6)
	if index < 0 {
		return
	}
	network, operator := c.networks.pod[index], hypershift.ParseMinor(c.fleet.Hub.HyperShift)
	if slices.ContainsFunc(c.pools, func(p pool) bool { return !p.OnPodNetwork() }) {
		c.report(kubeVirtIPv6, network.At(), "run DHCPv6 on the VLAN, and accept this rule",
			"%s is IPv6, and nodes that are only on a VLAN get no address by SLAAC", network)
	} else if operator != hypershift.NoMinor && operator <= lastWithSharedJoinSubnet &&
		slices.ContainsFunc(hubClusterRanges(c.fleet), ipRange.is6) {
		c.report(kubeVirtIPv6, network.At(), "move the hub's IPv6 join subnet off fd98::/64, and accept this rule",
			"%s is IPv6, and with HyperShift %s the hosted cluster may share OVN's IPv6 join subnet with the hub", network, operator)
	}
}
