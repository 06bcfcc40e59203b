package importer

import (
	"cmp"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/argocd"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifests"
	"github.com/hcpfleet/hcpfleet/generator/internal/metallb"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// manifest is an object of the input. Those of the three kinds that a cluster file reproduces are cleaned.
type manifest struct {
	manifests.Document
	// live is set on what was read from an API server, and deleting on what that is removing.
	live, deleting bool
	// uncleaned still has Argo CD's marks.
	uncleaned object.Object
	// placed is set when the manifest named no namespace, and was given the fleet's.
	placed bool
	// duplicate is where the input holds another version of the object, if it does.
	duplicate *diag.Position
}

// manifestIndex is the input, by identity.
type manifestIndex struct {
	all   []*manifest
	byRef map[object.Ref]*manifest
	// addressPools has MetalLB's pools, by each namespace that they are reserved for.
	addressPools map[string][]*manifest
	// syncedByHand has the clusters whose Application, made by a fleet, has no automated sync.
	syncedByHand map[string]bool
	// digestOf gives what the fleet's releases has for a tag.
	digestOf func(tag string) string
}

// original is one cluster as the input has it.
type original struct {
	name, namespace string
	hostedCluster   *manifest
	pools           []*manifest
	// managedCluster is nil if the input lacks it.
	managedCluster *manifest
	input          *manifestIndex
}

func isManagedCluster(ref object.Ref) bool {
	return ref.Group == kinds.ManagedClusterGroup && ref.Kind == "ManagedCluster"
}

func isReproduced(ref object.Ref) bool {
	return hypershift.IsCluster(ref) || hypershift.IsPool(ref) || isManagedCluster(ref)
}

// indexManifests indexes the documents, and gives the fleet's namespace to a cluster that names none.
func indexManifests(documents []manifests.Document, into *target) *manifestIndex {
	namespaces := map[string]string{}
	for _, document := range documents {
		if ref := document.Ref(); hypershift.IsCluster(ref) {
			namespaces[ref.Name] = cmp.Or(namespaces[ref.Name], ref.Namespace)
		}
	}
	h := &manifestIndex{
		byRef: map[object.Ref]*manifest{}, addressPools: map[string][]*manifest{}, syncedByHand: map[string]bool{},
		digestOf: into.before.DigestOf,
	}
	for _, document := range documents {
		if manifests.IsPartial(document.Object) {
			continue
		}
		item := &manifest{
			Document: document,
			live: document.Text("metadata.uid") != "" || document.Text("metadata.resourceVersion") != "" ||
				document.Get("metadata.generation") != nil,
			deleting:  document.IsDeleting(),
			uncleaned: document.Object,
		}
		if ref := document.Ref(); isReproduced(ref) {
			item.Object = clean(document.Object)
			if cluster := cmp.Or(document.Text(hypershift.ClusterName), ref.Name); ref.Namespace == "" && !isManagedCluster(ref) {
				item.placed = true
				item.Set("metadata.namespace", cmp.Or(namespaces[cluster], into.namespaceOf(cluster)))
			}
		}
		if first := h.byRef[item.Ref()]; first == nil {
			h.byRef[item.Ref()] = item
			h.all = append(h.all, item)
			h.noteSyncPolicy(item.Object)
			for _, namespace := range metallb.Namespaces(item.Object) {
				h.addressPools[namespace] = append(h.addressPools[namespace], item)
			}
		} else if !reflect.DeepEqual(first.Object, item.Object) {
			first.duplicate = &item.Position
		}
	}
	return h
}

func (h *manifestIndex) noteSyncPolicy(given object.Object) {
	ref, application := given.Ref(), argocd.Application{Object: given}
	if _, folder := application.Source(); ref == argocd.ApplicationRef(ref.Namespace, ref.Name) &&
		strings.HasSuffix(folder, path.Join(layout.GeneratedDir, layout.ChartDir)) {
		h.syncedByHand[ref.Name] = application.SyncsByHand()
	}
}

// originals returns the clusters in the input's order, each with its pools by name.
func (h *manifestIndex) originals() (originals []*original) {
	pools := map[[2]string][]*manifest{}
	for _, item := range h.all {
		if ref := item.Ref(); hypershift.IsPool(ref) && !item.deleting {
			cluster := [2]string{ref.Namespace, item.Text(hypershift.ClusterName)}
			pools[cluster] = append(pools[cluster], item)
		}
	}
	for _, item := range h.all {
		if ref := item.Ref(); hypershift.IsCluster(ref) {
			own := pools[[2]string{ref.Namespace, ref.Name}]
			slices.SortFunc(own, func(a, b *manifest) int { return cmp.Compare(a.Ref().Name, b.Ref().Name) })
			originals = append(originals, &original{
				name: ref.Name, namespace: ref.Namespace, hostedCluster: item, pools: own, input: h,
				managedCluster: h.byRef[object.Ref{Group: kinds.ManagedClusterGroup, Kind: "ManagedCluster", Name: ref.Name}],
			})
		}
	}
	return originals
}

// find returns an object of the input, or nil.
func (o *original) find(group, kind, namespace, name string) object.Object {
	if item := o.input.byRef[object.Ref{Group: group, Kind: kind, Namespace: namespace, Name: name}]; item != nil {
		return item.Object
	}
	return nil
}

// objects returns those that the cluster file must reproduce.
func (o *original) objects() []*manifest {
	objects := append([]*manifest{o.hostedCluster}, o.pools...)
	if o.managedCluster != nil {
		objects = append(objects, o.managedCluster)
	}
	return objects
}
