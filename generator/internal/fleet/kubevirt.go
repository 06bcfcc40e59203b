package fleet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
)

// VLANAttachmentName is the name of the attachment that is created for a vlanId.
func VLANAttachmentName(id int) string {
	return fmt.Sprintf("vlan-%d", id)
}

func (p *Pool) attachMachines() {
	switch {
	case p.VLANID != 0:
		p.Network = p.cluster.ControlPlaneNamespace() + "/" + VLANAttachmentName(p.VLANID)
	case strings.Contains(p.VLAN, "/"):
		p.Network = p.VLAN
	case p.VLAN != "":
		p.Network = VirtualizationNamespace + "/" + p.VLAN
	}
	if p.Network != "" {
		fill(&p.AttachDefaultNetwork, new(false))
	}
}

// Attachments returns all networks of the virtual machines besides the hub's pod network, in order.
func (p *Pool) Attachments() []string {
	if p.Network == "" {
		return p.AdditionalNetworks
	}
	return append([]string{p.Network}, p.AdditionalNetworks...)
}

// completeRootVolume chooses the modes unless a key speaks of them. The hub's classes say nothing of another cluster's.
func (p *Pool) completeRootVolume(f *Fleet) {
	if modes := p.Source.At("compute.accessModes"); len(p.Compute.AccessModes) > 0 || p.Compute.VolumeMode != "" ||
		(modes != nil && modes.Kind == load.Off) {
		return
	}
	class, listed := f.Hub.StorageClasses[cmp.Or(p.Compute.StorageClass, f.DefaultStorageClass())]
	if listed && !class.RWX && p.cluster.Secrets.InfraKubeconfig == "" {
		p.Compute.AccessModes = input.TextList{"ReadWriteOnce"}
	} else {
		p.Compute.AccessModes, p.Compute.VolumeMode = input.TextList{"ReadWriteMany"}, "Block"
	}
}

func (c *Cluster) completeStorage() {
	if len(c.KubeVirt.StorageClassMapping)+len(c.KubeVirt.VolumeSnapshotClassMapping) > 0 {
		fill(&c.KubeVirt.StorageDriver, hypershift.ManualStorage)
	}
}

// checkInfra reports half of the keys for another cluster's infrastructure, and the networks that would be created on the wrong side.
func (c *Cluster) checkInfra(check *checker) {
	const secret, namespace = "secrets.infraKubeconfig", "kubevirt.infraNamespace"
	switch hasSecret, hasNamespace := c.Secrets.InfraKubeconfig != "", c.KubeVirt.InfraNamespace != ""; {
	case !hasSecret && !hasNamespace:
	case !hasSecret:
		check.report(load.RuleMissingKey, c.At(namespace), "add "+secret+", the name of a Secret with that cluster's kubeconfig",
			"%s is for virtual machines on another cluster, but no kubeconfig of such a cluster is set", namespace)
	case !hasNamespace:
		check.report(load.RuleMissingKey, c.At(secret), "add "+namespace,
			"the virtual machines run on another cluster, but no namespace on that cluster is set")
	case c.Network.UDN != nil:
		check.report(RuleConflictingKeys, c.At("network.udn"), "remove one of the two",
			"network.udn is created on the hub, and %s (%s) puts the virtual machines on another cluster", secret, c.At(secret))
	default:
		if index := slices.IndexFunc(c.Pools, func(pool *Pool) bool { return pool.VLANID != 0 }); index >= 0 {
			check.report(RuleConflictingKeys, c.Pools[index].At("vlanId"),
				"create the NetworkAttachmentDefinition on that cluster, and name it in vlan instead",
				"vlanId creates a network attachment on the hub, but %s (%s) puts the virtual machines on another cluster", secret, c.At(secret))
		}
	}
}

// traceAttachment finds an item of additionalNetworks, whose index in the NodePool is one higher after that of vlan or vlanId.
func (p *Pool) traceAttachment(field string) (at diag.Position, found bool) {
	first := len(p.Attachments()) - len(p.AdditionalNetworks)
	for i := range p.AdditionalNetworks {
		if keypath.Within(field, keypath.Index(hypershift.Attachments, first+i)) {
			return p.At(keypath.Index("additionalNetworks", i)), true
		}
	}
	return diag.Position{}, false
}
