package plan

import (
	"maps"
	"net/netip"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/oc"
)

// orphanHost words the change for a BareMetalHost or an NMStateConfig that leaves Git.
func (o *outcome) orphanHost(old object.Object, change *diag.Change) {
	ref := old.Ref()
	switch host := o.fleet.Host(baremetal.HostRef(ref.Namespace, ref.Name)); {
	case baremetal.IsHost(ref):
		change.Reason = "stays on the hub with its Agent and its node, and a pool can still take it; " +
			"plan prints no command to delete it, since deleting it powers off a server that is not installed"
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
	before, after := baremetal.ClaimsOf(old), baremetal.ClaimsOf(fresh)
	for _, claim := range after {
		if !slices.Contains(before, claim) {
			o.newClaims = append(o.newClaims, hostClaim{claim, fresh.Ref()})
		}
	}
	for _, claim := range before {
		if claim.What == baremetal.OfAddress && !slices.Contains(after, claim) {
			o.oldAddresses = append(o.oldAddresses, hostClaim{claim, fresh.Ref()})
		}
	}
}

// judgeLeftoverHosts finds a host that is given what an object outside Git still has, as when it is renamed or moved.
func (p *planner) judgeLeftoverHosts(outcomes []*outcome, leftovers []object.Object) {
	if p.hub != nil {
		onHub := slices.Concat(p.hub.All(baremetal.HostGroup, baremetal.HostKind), p.hub.All(baremetal.AssistedGroup, baremetal.ConfigKind))
		leftovers = slices.Concat(leftovers, slices.DeleteFunc(onHub, func(found object.Object) bool { return p.fleet.Host(found.Ref()) != nil }))
	}
	holders, kept := map[hostClaim]object.Ref{}, map[string]object.Ref{}
	for _, old := range leftovers {
		for _, claim := range baremetal.ClaimsOf(old) {
			if claim.What == baremetal.OfAddress {
				kept[claim.Value] = old.Ref()
			}
			for _, key := range claim.Covers() {
				holders[hostClaim{claim, old.Ref()}.scoped(key)] = old.Ref()
			}
		}
	}
	for _, o := range outcomes {
		for _, claim := range o.oldAddresses {
			kept[claim.Value] = claim.holder
		}
	}
	inOrder := baremetal.ParseAddresses(slices.Sorted(maps.Keys(kept)))
	for _, o := range outcomes {
		o.judgeKeptAddresses(kept, inOrder, holders)
		for _, claim := range o.newClaims {
			for _, key := range claim.Rivals() {
				if rival, taken := holders[claim.scoped(key)]; taken && rival != claim.holder {
					o.reportLeftoverHost(claim, rival)
				}
			}
		}
	}
}

// judgeKeptAddresses takes the addresses that Git no longer gives to their hosts, and the claims that are an error to take.
func (o *outcome) judgeKeptAddresses(kept map[string]object.Ref, inOrder []netip.Addr, refused map[hostClaim]object.Ref) {
	warn := func(at diag.Position, address string) {
		o.warnf(RuleStillInUse, at, "use another address, unless that host was never installed or has since been reinstalled",
			"the host %s keeps the address %s if it is an installed node, although Git no longer assigns that address to it",
			kept[address].Name, address)
	}
	for _, claim := range o.newClaims {
		if holder, isKept := kept[claim.Value]; isKept && holder != claim.holder && refused[claim.scoped(claim.Claim)].Name == "" {
			warn(o.trace(claim.holder, baremetal.Document), claim.Value)
		}
	}
	if o.model == nil || len(o.changes) == 0 {
		return
	}
	for key, texts := range map[string][]string{"ingress.addresses": o.model.Ingress.Addresses,
		"api.loadBalancerIP": o.model.API.LoadBalancerIP} {
		for _, text := range texts {
			pool, _ := input.ParseAddressRange(text) // The input was checked.
			for _, address := range inOrder {
				if pool.Contains(address) {
					warn(o.model.At(key), address.String())
				}
			}
		}
	}
}

func (o *outcome) reportLeftoverHost(claim hostClaim, rival object.Ref) {
	o.report(RuleLeftoverClash.At(o.trace(claim.holder, ""),
		"a host cannot be renamed or moved in one step: put it back, or first merge only its removal and delete its objects on the hub, "+
			"which powers off a server that is not installed",
		"%s in %s stays on the hub and still has %s, which this change assigns to %s in %s", rival, rival.Namespace, claim.Claim, claim.holder,
		claim.holder.Namespace))
}
