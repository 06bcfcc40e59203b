package plan

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/metallb"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/yamledit"
)

const addressMoves = "MetalLB would give the running API server another address, while nodes and kubeconfigs still use the old one"

// noteAPIPools finds the baseline's pools for the API server of a cluster that runs and stays.
func (o *outcome) noteAPIPools(old, fresh []object.Object) {
	running := hypershift.FindCluster(old)
	if o.model == nil || running == nil || running.Ref() != hypershift.FindCluster(fresh).Ref() {
		return
	}
	if api, _ := hypershift.ReadCluster(running).API(); api.Type != hypershift.LoadBalancer {
		return
	}
	o.apiPools = map[object.Ref]metallb.Reservation{}
	for _, given := range old {
		if metallb.IsPool(given.Ref()) {
			if reservation := metallb.ReservationOf(given, o.model.ControlPlaneNamespace()); reservation != metallb.NotReserved {
				o.apiPools[given.Ref()] = reservation
			}
		}
	}
}

// judgeAPIPool covers a pool that is on both sides, in whichever Application.
func (o *outcome) judgeAPIPool(u *update) {
	if !metallb.IsPool(u.ref) || len(u.differences) == 0 {
		return
	}
	for _, cluster := range o.runningIn(u.old) {
		field := metallb.Addresses
		if metallb.ReservationOf(u.fresh, cluster.ControlPlaneNamespace()) == metallb.NotReserved {
			field = "spec"
		} else if !metallb.Loses(u.old, u.fresh) {
			continue
		}
		o.refuse(u, refusal{
			RuleUnsafeChange, object.Difference{Field: field, From: u.old.Get(field), To: u.fresh.Get(field)}, o.traceAll(u.ref, u.within(field)),
			addressMoves, "put the old address back; only a new cluster can have the new one",
		})
		return
	}
	if o.isOwnPool(u.ref) && metallb.ReservationOf(u.old, o.model.ControlPlaneNamespace()) == metallb.NotReserved {
		o.refuseLatePool(u)
	}
}

// runningIn returns the clusters of the baseline whose API servers a pool is reserved for.
func (o *outcome) runningIn(pool object.Object) (clusters []*fleet.Cluster) {
	for _, namespace := range metallb.Namespaces(pool) {
		cluster := o.residentOf(namespace)
		if cluster == nil || metallb.ReservationOf(pool, cluster.ControlPlaneNamespace()) == metallb.NotReserved {
			continue
		}
		if _, isStored := o.baseline.clusters[cluster.Name]; (isStored || o.hub != nil) && cluster.API.Type == hypershift.LoadBalancer {
			clusters = append(clusters, cluster)
		}
	}
	return clusters
}

// isOwnPool reports whether an object is the pool that api.loadBalancerIP gives to a running cluster.
func (o *outcome) isOwnPool(ref object.Ref) bool {
	return o.apiPools != nil && metallb.IsPool(ref) && ref.Name == o.model.API.AddressPool && !o.isExtra(ref)
}

// refuseLatePool is for a pool that comes after its cluster, or takes the place of one with another name.
func (o *outcome) refuseLatePool(u *update) {
	r := refusal{
		RuleUnsafeChange, object.Difference{Field: metallb.Addresses, To: fleet.AddressPool(o.model.API.LoadBalancerIP)}, o.trace(u.ref, "spec"),
		"the running API server keeps its current address, so DNS records for the new one would not work, and moving it would cut the nodes off",
		"remove api.loadBalancerIP, which is for new clusters; to pin a running cluster's address, set loadBalancerIP on its Service " +
			hypershift.APIService,
	}
	for _, old := range o.removed {
		if _, wasReserved := o.apiPools[old.Ref()]; wasReserved {
			r.Difference = object.Difference{Field: "metadata.name", From: old.Ref().Name, To: u.ref.Name}
			r.why = "MetalLB rejects a second pool for the same address, and deleting the first pool changes the running API server's address"
			r.instead = "keep the address, and keep the pool's name by setting api.addressPool: " + yamledit.Scalar(old.Ref().Name)
		}
	}
	o.refuse(u, r)
}

// refuseLostPool reports whether old holds the address of a cluster that stays, and its removal is refused.
func (o *outcome) refuseLostPool(old object.Object) bool {
	reservation, wasReserved := o.apiPools[old.Ref()]
	isDeleted := o.deletionOf(old) != ""
	// A successor gets the refusal. A pool for the whole namespace may be there for other Services.
	if !wasReserved || (!isDeleted && reservation != metallb.ForAPI) ||
		slices.ContainsFunc(o.added, func(added addition) bool { return o.isOwnPool(added.ref) }) {
		return false
	}
	why := "the API server's address would then come from a pool that is no longer in Git"
	if isDeleted {
		why = addressMoves
	}
	lost := object.Difference{Field: metallb.Addresses, From: old.Get(metallb.Addresses)}
	return o.refuseRemoval(old, refusal{RuleUnsafeChange, lost, o.model.At("api.loadBalancerIP"), why,
		"put the address back, in api.loadBalancerIP or in the IPAddressPool that was removed"})
}
