package plan

import (
	"slices"
	"strconv"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/metallb"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// judgeLeftoverNetworks finds a cluster that is given the VLAN or the router's address of one that leaves Git and keeps running.
// The rules across clusters would find it, but no longer see the one that leaves.
func judgeLeftoverNetworks(outcomes []*outcome) {
	holders := map[string]string{}
	for _, o := range outcomes {
		if old := hypershift.FindCluster(o.removed); old != nil && o.leaves() && o.deletionOf(old) == "" {
			for _, held := range networksOf(o.removed) {
				holders[held] = o.cluster
			}
		}
	}
	for _, o := range outcomes {
		if o.model == nil || len(holders) == 0 {
			continue
		}
		warn := func(held string, at diag.Position) {
			if holder := holders[held]; holder != "" {
				o.warnf(RuleLeftoverNetwork, at, "use another value, and keep this one out of the key ranges for as long as that cluster runs",
					"the cluster %s is removed from Git but keeps running, and still uses %s", holder, held)
			}
		}
		for _, pool := range o.model.Pools {
			if name := fleet.VLANAttachmentName(pool.VLANID); slices.ContainsFunc(o.added, func(a addition) bool { return a.ref.Name == name }) {
				warn(vlanNamed(pool.VLANID), pool.At("vlanId"))
			}
		}
		if o.isNew {
			warn(routerAt(o.model.IngressAddress()), o.model.At("ingress.addresses"))
		}
	}
}

func vlanNamed(id int) string        { return "the VLAN " + strconv.Itoa(id) }
func routerAt(address string) string { return "the router address " + address }

func networksOf(objects []object.Object) (held []string) {
	for _, given := range objects {
		if given.Ref().Kind != kinds.AttachmentKind {
			continue
		}
		if attachment, _ := kinds.ReadAttachment(given.Text(kinds.AttachmentConfig)); attachment.VLAN != 0 {
			held = append(held, vlanNamed(attachment.VLAN))
		}
	}
	for _, item := range manifestwork.ItemsIn(objects) {
		if ranges := metallb.Ranges(item.Object); metallb.IsPool(item.Ref()) && len(ranges) > 0 {
			held = append(held, routerAt(fleet.RouterAddress(ranges[0])))
		}
	}
	return held
}
