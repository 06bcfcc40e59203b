package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	invalidAttachment = rule.Error("invalid-attachment",
		"A pool has no network, or has a network attachment that its virtual machines cannot use.")
	sharedAttachment = rule.Warning("shared-attachment",
		"A network attachment is in a namespace whose attachments every workload on the hub can use.")
	bareAttachment = rule.Warning("bare-attachment",
		"A network attachment is named without a namespace, so it must exist in the namespace of the virtual machines.")
	vlanNumber   = rule.Warning("vlan-number", "`vlan` holds a number, where `vlanId` was probably meant.")
	untaggedVLAN = rule.Warning("untagged-vlan", "VLAN 1 is not on the trunk of the bridge that `setup.nmstate` creates.")
)

// HyperShift names a machine's interface after the attachment, and puts up to eight characters before it, as in iface20_.
const maxAttachmentName = 55

// Multus lets a pod use the attachments of its own namespace, and of these.
var sharedAttachmentNamespaces = []string{"default", "openshift-multus", "openshift-sriov-network-operator", fleet.VirtualizationNamespace}

func (c *clusterCheck) checkAttachments(p pool) {
	if attach := p.Get(hypershift.AttachDefaultNetwork); attach.IsSet() && !attach.Flag() && !p.hasOwnNetwork() {
		c.report(invalidAttachment, attach.At(), "give the pool a vlanId or a vlan",
			"%s is false, and the pool has no other network", attach.Path)
	}
	seen := map[string]object.Field{}
	for _, name := range p.Attachments() {
		if first, repeated := seen[name.Text()]; repeated {
			c.report(invalidAttachment, name.At(), "keep one of the two",
				"the attachment %q is listed twice; the other is at %s", name.Text(), first.At())
		}
		seen[name.Text()] = name
		c.checkAttachment(p, name)
	}
}

func (c *clusterCheck) checkAttachment(p pool, given object.Field) {
	attachment := given.Text()
	home := cmp.Or(c.hosted.Get(hypershift.InfraNamespace).Text(), c.cluster.ControlPlaneNamespace())
	namespace, name, qualified := strings.Cut(attachment, "/")
	if !qualified {
		namespace, name = home, attachment
	}
	_, declared := c.extra(kinds.AttachmentKind, namespace, name)
	fromKey := attachment == p.model.Network
	_, notNumber := strconv.Atoi(p.model.VLAN)
	switch {
	case fromKey && len(namespace) > maxLabel && namespace == home: // The cluster's name is the cause.
	case len(validation.IsDNS1123Label(namespace)) > 0 || len(validation.IsDNS1123Subdomain(name)) > 0:
		c.report(invalidAttachment, given.At(), "write it as namespace/name in lowercase, like my-namespace/vlan-123",
			"%q is not a valid namespace and name of a NetworkAttachmentDefinition", attachment)
	case strings.Contains(name, "."):
		c.report(invalidAttachment, given.At(), "create the attachment under a name without a dot, and use that name here",
			"HyperShift names an interface after the attachment %q, and KubeVirt rejects an interface with a dot in its name", attachment)
	case len(attachment) > maxAttachmentName:
		c.report(invalidAttachment, given.At(),
			"shorten the attachment's name or namespace; with vlanId, the namespace is the cluster's namespace and name, joined by a hyphen",
			"the attachment %q has %d characters, and virtual machines allow at most %d", attachment, len(attachment), maxAttachmentName)
	case fromKey && notNumber == nil:
		c.report(vlanNumber, given.At(), "to use that VLAN, replace this key with `vlanId: "+name+"`",
			"vlan takes the name of an existing attachment, not a VLAN ID, so this value means the attachment %q", attachment)
	case namespace == home && fromKey && p.model.VLANID != 0:
		c.checkVLAN(p.model.VLANID, given)
	case !qualified && !declared:
		c.report(bareAttachment, given.At(),
			"if the attachment exists in that namespace, accept this rule; adding the namespace to the name replaces the nodes",
			"the attachment %q has no namespace, so it must exist in %s", attachment, home)
	case namespace == home:
		c.checkDeclaredAttachment(namespace, name)
	case slices.Contains(sharedAttachmentNamespaces, namespace):
		c.report(sharedAttachment, given.At(),
			"for a new cluster, use vlanId, which creates an attachment for that cluster alone; on a running cluster, the change replaces the nodes",
			"any workload on the hub can join the attachment %q, since every namespace may use the attachments in its namespace", attachment)
		c.claim(claimAttachment, attachment, given)
		c.checkDeclaredAttachment(namespace, name)
	default:
		c.report(invalidAttachment, given.At(),
			"use vlanId, or move the attachment to the control plane's namespace, to default or to openshift-cnv",
			"the virtual machines cannot use the attachment %q, since it is in neither their own namespace nor a shared one", attachment)
	}
}

func (c *clusterCheck) checkVLAN(id int, given object.Field) {
	c.claim(claimVLAN, strconv.Itoa(id), given)
	if nmstate := c.fleet.Setup.NMState; id == 1 && nmstate != nil && nmstate.Bridge == c.fleet.Hub.VLANBridge {
		c.report(untaggedVLAN, given.At(), "use a VLAN ID from 2 to 4094",
			"the trunk of the bridge %q carries the VLANs 2 to 4094, so traffic on VLAN 1 leaves the hub untagged or not at all", nmstate.Bridge)
	}
}

// checkDeclaredAttachment judges an attachment that is among the extra manifests.
func (c *clusterCheck) checkDeclaredAttachment(namespace, name string) {
	manifest, declared := c.extra(kinds.AttachmentKind, namespace, name)
	if !declared {
		return
	}
	given := manifest.Get(kinds.AttachmentConfig)
	switch config, err := kinds.ReadAttachment(given.Text()); {
	case err != nil:
		c.report(invalidAttachment, given.At(), "write spec.config as valid JSON, with the VLAN as a number",
			"the configuration of the attachment %q cannot be read", name)
	case config.Type != "bridge" && config.Type != "cnv-bridge":
	case len(config.IPAM) > 0:
		c.report(invalidAttachment, given.At(), "remove ipam, and run DHCP on the VLAN",
			"the bridge attachment %q has IPAM, which virtual machines do not support", name)
	case config.VLAN < 0 || config.VLAN > 4094:
		c.report(invalidAttachment, given.At(), "use a VLAN ID from 1 to 4094",
			"the attachment %q has the VLAN %d, which is not a valid VLAN ID", name, config.VLAN)
	case len(config.Bridge) > 15:
		c.report(invalidAttachment, given.At(), "use at most 15 characters", "the bridge %q has a longer name than Linux allows", config.Bridge)
	case config.VLAN != 0:
		c.claim(claimVLAN, strconv.Itoa(config.VLAN), given)
	}
}
