package plan

import (
	"net/netip"
	"slices"
	"strings"

	"go4.org/netipx"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/dns"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/metallb"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/oc"
	"github.com/hcpfleet/hcpfleet/generator/internal/yamledit"
)

func (o *outcome) noteHostNames(fresh []object.Object) {
	if o.model == nil || o.isNew {
		return
	}
	hosted := hypershift.ReadCluster(hypershift.FindCluster(fresh))
	o.hostNames = []string{hosted.Get(hypershift.PublicAPIName).Text(), "*." + hosted.AppsDomain(hosted.BaseDomain(o.fleet.Hub.Domain))}
	for _, service := range hosted.Services() {
		o.hostNames = append(o.hostNames, strings.ToLower(service.Host()))
	}
}

// orphanRecords words the change for a Service that leaves Git and keeps publishing.
func (o *outcome) orphanRecords(old object.Object, change *diag.Change) {
	records := dns.PublishedBy(old)
	change.Reason = "stays on the hub, so " + listed(records) + " is published until you delete it"
	if slices.ContainsFunc(records, func(record dns.Record) bool { return slices.Contains(o.hostNames, record.Name) }) {
		change.Reason += "; the cluster still uses that name, so first create its DNS record in another way"
	} else {
		change.Cleanup = oc.Named(old.Ref()).Command("delete")
	}
}

// publication is a record, with the object that asks for it.
type publication struct {
	dns.Record
	source object.Ref
}

// judgeLeftovers finds a cluster that is given an address or a name which an object outside Git still holds.
func (p *planner) judgeLeftovers(outcomes []*outcome) {
	var pools, leftovers []object.Object
	publishers := map[string]publication{}
	for _, o := range outcomes {
		for _, old := range o.removed {
			if o.deletionOf(old) != "" {
				continue
			}
			if leftovers = append(leftovers, old); metallb.IsPool(old.Ref()) {
				pools = append(pools, old)
			}
			for _, record := range dns.PublishedBy(old) {
				publishers[record.Name] = publication{record, old.Ref()}
			}
		}
	}
	p.judgeLeftoverHosts(outcomes, leftovers)
	judgeLeftoverNetworks(outcomes)
	if p.hub != nil {
		pools = append(pools, p.hub.All(metallb.Group, metallb.PoolKind)...)
	}
	var held []heldRange
	for _, pool := range pools {
		for _, addresses := range metallb.Ranges(pool) {
			held = append(held, heldRange{addresses, pool.Ref()})
		}
	}
	for _, o := range outcomes {
		for _, added := range o.added {
			o.judgeTakenAddress(added.ref, held)
		}
		for _, record := range o.newRecords {
			if rival := publishers[record.Name]; rival.source.Name != "" && !slices.Equal(rival.Targets, record.Targets) {
				o.report(RuleLeftoverClash.At(o.trace(record.source, ""),
					"first merge the removal by itself, then run:"+oc.Lines(oc.Named(rival.source).Command("delete")),
					"%s stays on the hub and publishes %s, so external-dns would have two targets for that name", rival.source, rival.Record))
			}
		}
	}
}

// heldRange is some addresses of an IPAddressPool.
type heldRange struct {
	netipx.IPRange
	pool object.Ref
}

func (o *outcome) judgeTakenAddress(added object.Ref, ranges []heldRange) {
	// A running cluster's new pool has its refusal already.
	if o.model == nil || !metallb.IsPool(added) || added.Name != o.model.API.AddressPool || o.isOwnPool(added) {
		return
	}
	for _, text := range o.model.API.LoadBalancerIP {
		address, _ := netip.ParseAddr(text) // The input was checked.
		for _, held := range ranges {
			if held.Contains(address) && held.pool != added {
				o.report(RuleLeftoverClash.At(o.model.At("api.loadBalancerIP"),
					"use another address; if that pool belongs to this cluster, keep it by setting api.addressPool: "+yamledit.Scalar(held.pool.Name),
					"%s stays on the hub and already has %s, so MetalLB rejects the cluster's pool", held.pool, text))
			}
		}
	}
}

// noteNewRecords takes an object's old version, which is nil for a new one.
func (o *outcome) noteNewRecords(old, fresh object.Object) {
	for _, record := range dns.PublishedBy(fresh) {
		if !slices.ContainsFunc(dns.PublishedBy(old), func(known dns.Record) bool { return known.Name == record.Name }) {
			o.newRecords = append(o.newRecords, publication{record, fresh.Ref()})
		}
	}
}
