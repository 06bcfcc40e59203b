package plan

import (
	"maps"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
)

// configMapReaders returns the clusters that a changed ConfigMap reaches. Their own files may be as they were.
func (p *planner) configMapReaders() (apps []application) {
	for ref := range p.configMaps.changed {
		for _, reader := range p.readers()[ref] {
			apps = append(apps, application{cluster: reader.Name})
		}
	}
	return apps
}

// findReaders reads the rendered objects, so that it also sees what an override names.
func (p *planner) findReaders() map[object.Ref][]*fleet.Cluster {
	named := parallel.Map(p.fleet.Clusters, func(cluster *fleet.Cluster) (refs []object.Ref) {
		objects, _ := p.freshObjects(application{cluster: cluster.Name}) // They have just been rendered and read.
		for _, given := range objects {
			for _, ref := range p.neededBy(given) {
				if !slices.Contains(refs, ref) {
					refs = append(refs, ref)
				}
			}
		}
		return refs
	})
	readers := map[object.Ref][]*fleet.Cluster{}
	for i, refs := range named {
		for _, ref := range refs {
			readers[ref] = append(readers[ref], p.fleet.Clusters[i])
		}
	}
	return readers
}

// neededBy returns the Secrets, ConfigMaps and network attachments that an object names, or that HyperShift names for it.
func (p *planner) neededBy(given object.Object) (refs []object.Ref) {
	for _, reference := range hypershift.References(given.Root(nil)) {
		refs = append(refs, reference.Ref())
	}
	for _, ref := range p.configMaps.namedByUnknownFields(given) {
		refs = append(refs, ref)
	}
	switch ref := given.Ref(); {
	case hypershift.IsCluster(ref):
		refs = append(refs, object.Ref{Kind: object.Secret, Namespace: ref.Namespace, Name: hypershift.ReadCluster(given).EtcdKeyInUse()})
	case hypershift.IsPool(ref):
		refs = append(refs, attachmentsOf(given)...)
	}
	return refs
}

func attachmentsOf(given object.Object) (refs []object.Ref) {
	pool := hypershift.ReadPool(given)
	for _, attachment := range pool.Attachments() {
		namespace, name, qualified := strings.Cut(attachment.Text(), "/")
		if !qualified {
			namespace, name = hypershift.ControlPlaneNamespace(pool.Ref().Namespace, pool.Get(hypershift.ClusterName).Text()), namespace
		}
		refs = append(refs, object.Ref{Group: kinds.AttachmentGroup, Kind: kinds.AttachmentKind, Namespace: namespace, Name: name})
	}
	return refs
}

// readerOf returns a cluster that stays in the fleet and names a Secret, a ConfigMap or a network attachment, or nil.
func (p *planner) readerOf(ref object.Ref) *fleet.Cluster {
	if !slices.Contains([]string{object.Secret, object.ConfigMap, kinds.AttachmentKind}, ref.Kind) || len(p.readers()[ref]) == 0 {
		return nil
	}
	return p.readers()[ref][0]
}

// leaverUsing returns a cluster that leaves Git, keeps running and names an object, or "".
func (p *planner) leaverUsing(ref object.Ref) string {
	return p.leavers()[ref]
}

func (p *planner) findLeavers() map[object.Ref]string {
	users := map[object.Ref]string{}
	for _, name := range slices.Sorted(maps.Keys(p.baseline.clusters)) {
		if p.fleet.Cluster(name) != nil || p.baseline.clusters[name].policy == input.Delete {
			continue
		}
		objects, _, _ := p.oldObjects(application{cluster: name}) // Its own comparison reports what cannot be read.
		for _, given := range objects {
			for _, ref := range p.neededBy(given) {
				users[ref] = name
			}
		}
	}
	return users
}
