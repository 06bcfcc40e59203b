// Package describe presents a fleet to people: all clusters as a table, or one with its values, its objects,
// and what it needs that Git does not hold.
package describe

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
)

// Description is all about one cluster.
type Description struct {
	Summary
	NodePools    []NodePool    `json:"nodePools"`
	Addresses    Addresses     `json:"addresses"`
	Values       []Value       `json:"values"`
	PoolValues   []PoolValues  `json:"poolValues"`
	Objects      []Object      `json:"objects"`
	GuestObjects []GuestObject `json:"guestObjects,omitempty"`
	Checklist    []Item        `json:"checklist"`
	// Install is the commands that watch the install and fetch the kubeconfig, in order.
	Install []string `json:"install"`
	// Watches are those of Install that only show progress.
	Watches []string `json:"-"`
	// Facts say in words what the cluster is, and where it is reached.
	Facts []Fact `json:"-"`
}

// Object is one object of the cluster's Application.
type Object struct {
	Wave      int    `json:"wave"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// subject is a cluster and what it renders to. Overrides can change any field, so the objects have the last word.
type subject struct {
	fleet   *fleet.Fleet
	cluster *fleet.Cluster
	objects []object.Object
	hosted  hypershift.Cluster
	pools   []hypershift.Pool
}

func newSubject(f *fleet.Fleet, c *fleet.Cluster, objects []object.Object) *subject {
	return &subject{
		fleet: f, cluster: c, objects: objects,
		hosted: hypershift.ReadCluster(hypershift.FindCluster(objects)), pools: hypershift.FindPools(objects),
	}
}

func (s *subject) name() string      { return cmp.Or(s.hosted.Ref().Name, s.cluster.Name) }
func (s *subject) namespace() string { return cmp.Or(s.hosted.Ref().Namespace, s.cluster.Namespace) }

func (s *subject) controlPlaneNamespace() string {
	return hypershift.ControlPlaneNamespace(s.namespace(), s.name())
}

// Cluster describes one cluster of a fleet.
func Cluster(f *fleet.Fleet, c *fleet.Cluster) (*Description, error) {
	chart, err := render.LoadChart()
	if err != nil {
		return nil, err
	}
	unpatched := withoutOverrides(c)
	rendered, err := chart.Render(f, []*fleet.Cluster{c, unpatched})
	if err != nil {
		return nil, err
	}
	s := newSubject(f, c, rendered[0].Objects)
	description := &Description{Summary: s.summary(), NodePools: s.nodePools(), GuestObjects: s.guestObjects(), Checklist: s.checklist()}
	description.Install, description.Watches = s.install()
	description.Addresses = s.addresses(description.Checklist)
	description.Facts = s.facts(description)
	if description.Values, description.PoolValues, err = s.values(); err != nil {
		return nil, err
	}
	description.markOverridden(unpatched, rendered[1].Objects, s.objects)
	for _, given := range s.objects {
		ref := given.Ref()
		if slices.ContainsFunc(c.ExtrasOf(ref), func(extra fleet.Extra) bool { return extra.MayBeClusterWide }) {
			ref.Namespace = ""
		}
		description.Objects = append(description.Objects, Object{given.Wave(), ref.Kind, ref.Namespace, ref.Name})
	}
	slices.SortStableFunc(description.Objects, func(a, b Object) int { return cmp.Compare(a.Wave, b.Wave) })
	return description, nil
}

func (s *subject) facts(d *Description) []Fact {
	facts := []Fact{{"Hub", fmt.Sprintf("HostedCluster %s, in the namespace %s. Demand on the hub: %s.",
		s.name(), s.namespace(), Load{Totals: Totals{Demand: d.Demand}}.demand())}}
	for _, pool := range d.NodePools {
		facts = append(facts, pool.fact(d.Version))
	}
	return slices.Concat(facts, s.operatorsFact(), s.addressFacts(d.Addresses))
}

// appendNew keeps a list free of repeats and of empty text.
func appendNew(list []string, added string) []string {
	if added == "" || slices.Contains(list, added) {
		return list
	}
	return append(list, added)
}

// inPools collects what read finds in any pool, once each.
func (s *subject) inPools(read func(pool hypershift.Pool) []string) (found []string) {
	for _, pool := range s.pools {
		for _, text := range read(pool) {
			found = appendNew(found, text)
		}
	}
	return found
}
