// Package live holds the state of a hub as a file has it, and compares its objects with those in Git.
// The user makes that file with read-only commands, so that the tool itself never contacts a hub.
package live

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/hcpfleet/hcpfleet/generator/internal/argocd"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifests"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// State is what a file says of a hub. It is only read, and so is safe for concurrent use.
type State struct {
	// Input is the file's objects in their order, without any Secret's content.
	Input *manifests.Input
	// Forbidden are the kinds that the script was not allowed to read.
	Forbidden []schema.GroupKind

	byRef  map[object.Ref]object.Object
	byKind map[schema.GroupKind][]object.Object
	// whole has the kinds of which the file holds every object, be it none.
	whole map[schema.GroupKind]bool
	// tracksByAnnotation is set when Argo CD was seen to use its annotation, so that it ignores the label.
	tracksByAnnotation bool
}

func kindOf(ref object.Ref) schema.GroupKind {
	return schema.GroupKind{Group: ref.Group, Kind: ref.Kind}
}

// Object returns the hub's version of an object, which may be partial, or nil.
func (s *State) Object(ref object.Ref) object.Object {
	return s.byRef[ref]
}

// All returns the objects of a kind.
func (s *State) All(group, kind string) []object.Object {
	return s.byKind[schema.GroupKind{Group: group, Kind: kind}]
}

// Clusters returns the HostedClusters.
func (s *State) Clusters() []object.Object {
	return s.All(hypershift.Group, hypershift.ClusterKind)
}

// RequireClusters returns an error unless the file tells which HostedClusters the hub has.
func (s *State) RequireClusters() error {
	switch kind := kindOf(hypershift.ClusterRef("", "")); {
	case s.whole[kind]:
		return nil
	case slices.Contains(s.Forbidden, kind):
		return fmt.Errorf("%s was made by a user who may not list HostedClusters in all namespaces; log in as one who may, "+
			"and make the file again", s.Input.Start.File)
	}
	return fmt.Errorf("%s holds no HostedCluster, and does not record that the hub has none. To make a complete file, run:\n  %s",
		s.Input.Start.File, MakeFile)
}

// PoolsByCluster returns the NodePools of each HostedCluster.
func (s *State) PoolsByCluster() map[object.Ref][]object.Object {
	pools := map[object.Ref][]object.Object{}
	for _, pool := range s.All(hypershift.Group, hypershift.PoolKind) {
		parent := hypershift.ClusterRef(pool.Ref().Namespace, pool.Text(hypershift.ClusterName))
		pools[parent] = append(pools[parent], pool)
	}
	return pools
}

// HasRead reports whether the file holds every object of a kind.
func (s *State) HasRead(group, kind string) bool {
	return s.whole[schema.GroupKind{Group: group, Kind: kind}]
}

// Lacks reports whether the hub is known not to have an object.
func (s *State) Lacks(ref object.Ref) bool {
	// A kind whose scope is not known has been given a namespace that it may not have.
	return s.whole[kindOf(ref)] && s.byRef[ref] == nil && s.byRef[object.Ref{Group: ref.Group, Kind: ref.Kind, Name: ref.Name}] == nil
}

// LackOf says in a sentence what the hub is known to lack of a Secret or a ConfigMap, or returns "".
func (s *State) LackOf(need fleet.Reference) string {
	found, name := s.byRef[need.Ref()], fmt.Sprintf("%s %s/%s", need.Kind, need.Namespace, need.Name)
	if s.Lacks(need.Ref()) {
		return fmt.Sprintf("the hub lacks the %s (%s)", name, need.Purpose)
	}
	keys := slices.DeleteFunc(slices.Clone(need.Keys), func(key string) bool {
		_, isText := found.Map("data")[key]
		_, isBinary := found.Map("binaryData")[key]
		return found == nil || isText || isBinary
	})
	if len(keys) > 0 {
		return fmt.Sprintf("the %s (%s) lacks the key %s", name, need.Purpose, strings.Join(keys, " and "))
	}
	return ""
}

// HowToMake is the hint for what LackOf finds.
func HowToMake(c *fleet.Cluster) string {
	return "`hcpfleet describe " + c.Name + "` prints the command that creates it"
}

// Application returns one in the fleet's instance of Argo CD. Its object is nil if the file lacks it.
func (s *State) Application(f *fleet.Fleet, name string) argocd.Application {
	return argocd.Application{Object: s.byRef[argocd.ApplicationRef(f.ArgoCD.Namespace, name)]}
}

// Owner returns the Application that Argo CD takes an object to be part of, or "".
func (s *State) Owner(found object.Object) string {
	marks := argocd.MarksOf(found)
	if len(marks) == 0 || (marks[0].MayBeHelms && s.tracksByAnnotation) {
		return ""
	}
	return marks[0].Application
}

// HasSynced reports whether an object was written by a fleet. Each of its objects has a sync wave.
func HasSynced(found object.Object) bool {
	return found.Annotation(object.SyncWaveAnnotation) != ""
}
