package plan

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/oc"
)

// orphanHost words the change for a BareMetalHost or an NMStateConfig that leaves Git.
func (o *outcome) orphanHost(old object.Object, change *diag.Change) {
	ref := old.Ref()
	switch host := o.fleet.Host(baremetal.HostRef(ref.Namespace, ref.Name)); {
	case baremetal.IsHost(ref):
		change.Reason = "stays on the hub with its Agent and its node, and a pool can still take it; " +
			"it is not offered for deletion, which powers off a server that is not installed"
	case host == nil:
		change.Reason = "stays on the hub and in the discovery image, so its addresses are still taken"
	default:
		change.Reason, change.Cleanup = "stays on the hub until you delete it; then "+rebuildsImage, oc.Named(ref).Command("delete")
		o.warnf(RuleChangeIgnored, host.At(""), "after the merge, run:"+oc.Lines(change.Cleanup),
			"%s stays on the hub, so %s keeps its static settings and does not use DHCP", ref, host.Name)
	}
}

// hostClaim is something that only one server can have, with the object that says so.
type hostClaim struct {
	baremetal.Claim
	holder object.Ref
}

// scoped returns one of a claim's keys. Two NMStateConfigs clash over a MAC only where one discovery image has both.
func (c hostClaim) scoped(key baremetal.Claim) hostClaim {
	scope := object.Ref{Kind: c.holder.Kind}
	if baremetal.IsConfig(c.holder) && c.What == baremetal.OfMAC {
		scope.Namespace = c.holder.Namespace
	}
	return hostClaim{key, scope}
}

// noteNewClaims takes an object's old version, which is nil for a new one.
func (o *outcome) noteNewClaims(old, fresh object.Object) {
	known := baremetal.ClaimsOf(old)
	for _, claim := range baremetal.ClaimsOf(fresh) {
		if !slices.Contains(known, claim) {
			o.newClaims = append(o.newClaims, hostClaim{claim, fresh.Ref()})
		}
	}
}

// judgeLeftoverHosts finds a host that is given what an object outside Git still has, as when it is renamed or moved.
func (p *planner) judgeLeftoverHosts(outcomes []*outcome, leftovers []object.Object) {
	if p.hub != nil {
		onHub := slices.Concat(p.hub.All(baremetal.HostGroup, baremetal.HostKind), p.hub.All(baremetal.AssistedGroup, baremetal.ConfigKind))
		leftovers = slices.Concat(leftovers, slices.DeleteFunc(onHub, func(found object.Object) bool { return p.fleet.Host(found.Ref()) != nil }))
	}
	holders := map[hostClaim]object.Ref{}
	for _, old := range leftovers {
		for _, claim := range baremetal.ClaimsOf(old) {
			for _, key := range claim.Covers() {
				holders[hostClaim{claim, old.Ref()}.scoped(key)] = old.Ref()
			}
		}
	}
	for _, o := range outcomes {
		for _, claim := range o.newClaims {
			for _, key := range claim.Rivals() {
				if rival, taken := holders[claim.scoped(key)]; taken && rival != claim.holder {
					o.reportLeftoverHost(claim, rival)
				}
			}
		}
	}
}

func (o *outcome) reportLeftoverHost(claim hostClaim, rival object.Ref) {
	o.report(RuleLeftoverClash.At(o.trace(claim.holder, ""),
		"a host cannot be renamed or moved: put it back, or first merge its removal by itself and delete its objects on the hub, "+
			"which powers off a server that is not installed",
		"%s stays on the hub in %s, and still has %s, which %s is given", rival, rival.Namespace, claim.Claim, claim.holder))
}
