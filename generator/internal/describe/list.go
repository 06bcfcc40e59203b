package describe

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
	"github.com/hcpfleet/hcpfleet/generator/internal/rules"
	"github.com/hcpfleet/hcpfleet/generator/internal/usage"
)

// Listing is a fleet's clusters, or those that a selector picks.
type Listing struct {
	Clusters []Entry `json:"clusters"`
	Load
}

// Load is what a hub carries. Its totals are always those of the whole fleet, since all clusters draw on the hub's capacity.
type Load struct {
	Totals
	Capacity  Capacity   `json:"capacity"`
	Selection *Selection `json:"selection,omitempty"`
}

// Totals adds up some clusters.
type Totals struct {
	Count   int             `json:"clusterCount"`
	Workers Workers         `json:"workers"`
	Demand  usage.Resources `json:"demand"`
}

func (t *Totals) add(other Totals) {
	t.Count += other.Count
	t.Workers.add(other.Workers)
	t.Demand.Add(other.Demand)
}

// Selection adds up the clusters that a selector picks.
type Selection struct {
	Selector string `json:"selector"`
	// values are those of the selector's labels, in all clusters.
	values fleet.LabelValues
	Totals
}

// Capacity is hub.capacity. What is not given is zero, and left out of JSON.
type Capacity struct {
	Cores     float64 `json:"cores,omitempty"`
	MemoryGiB float64 `json:"memoryGiB,omitempty"`
}

// Summary is what both the list and a description say of a cluster.
type Summary struct {
	Name     string `json:"name"`
	File     string `json:"file"`
	Platform string `json:"platform"`
	// Version is the release's tag without its architecture, or the start of its digest.
	Version string  `json:"version"`
	Pools   int     `json:"pools"`
	Workers Workers `json:"workers"`
	// Network says where the workers are attached.
	Network        string          `json:"network"`
	DeletionPolicy string          `json:"deletionPolicy"`
	Demand         usage.Resources `json:"demand"`
}

// Workers bounds a number of nodes. The two differ where a pool autoscales.
type Workers struct {
	Min int `json:"min"`
	Max int `json:"max"`
}

func (w Workers) String() string {
	if w.Min == w.Max {
		return fmt.Sprint(w.Min)
	}
	return fmt.Sprintf("%d-%d", w.Min, w.Max)
}

// counted reads like "4-7 workers".
func (w Workers) counted() string {
	if w == (Workers{1, 1}) {
		return "1 worker"
	}
	return w.String() + " workers"
}

func (w *Workers) add(other Workers) {
	w.Min += other.Min
	w.Max += other.Max
}

// Fleet lists the clusters that a selector picks, or all for an empty one. The fleet's output is files, and claims are its clusters'.
func Fleet(f *fleet.Fleet, files layout.Files, claims []*rules.Claims, selector string) (*Listing, error) {
	picked, err := selectedNames(f, selector)
	if err != nil {
		return nil, err
	}
	entries, err := eachCluster(f, files, (*subject).entry)
	listing := &Listing{Clusters: []Entry{}}
	listing.Capacity.Cores = float64(f.Hub.Capacity.Cores)
	listing.Capacity.MemoryGiB, _ = usage.GiB(f.Hub.Capacity.Memory)
	if selector != "" {
		listing.Selection = &Selection{Selector: selector, values: f.LabelValues(selector)}
	}
	for i, entry := range entries {
		entry.VLANs = append(entry.VLANs, claims[i].VLANs()...)
		own := Totals{Count: 1, Workers: entry.Workers, Demand: entry.Demand}
		if listing.add(own); picked[entry.Name] {
			listing.Clusters = append(listing.Clusters, entry)
		}
		if listing.Selection != nil && picked[entry.Name] {
			listing.Selection.add(own)
		}
	}
	return listing, err
}

func selectedNames(f *fleet.Fleet, selector string) (map[string]bool, error) {
	clusters, err := f.Select(selector)
	names := map[string]bool{}
	for _, cluster := range clusters {
		names[cluster.Name] = true
	}
	return names, err
}

// eachCluster returns what read finds in the manifests of each cluster, in the clusters' order.
func eachCluster[T any](f *fleet.Fleet, files layout.Files, read func(*subject) T) (found []T, err error) {
	type result struct {
		found T
		err   error
	}
	for i, done := range parallel.Map(f.Clusters, func(c *fleet.Cluster) result {
		objects, err := render.Objects(files[layout.ManifestsFile(c.Name)], c.Namespace, f.Scopes)
		return result{read(newSubject(f, c, objects)), err}
	}) {
		if done.err != nil {
			return nil, fmt.Errorf("reading the manifests of %s: %w", f.Clusters[i].Name, done.err)
		}
		found = append(found, done.found)
	}
	return found, nil
}

func (s *subject) summary() Summary {
	summary := Summary{
		Name: s.cluster.Name, File: s.cluster.File, Platform: s.cluster.Platform, Version: s.fleet.Identify(s.hosted.Release()).Short(),
		Pools: len(s.pools), Network: s.network(), DeletionPolicy: s.cluster.DeletionPolicy, Demand: usage.Of(s.objects),
	}
	for _, pool := range s.pools {
		size := pool.Size()
		summary.Workers.add(Workers{size.Min, size.Max})
	}
	return summary
}

func (s *subject) network() string {
	var networks []string
	if s.cluster.Platform != input.KubeVirt {
		return cmp.Or(strings.Join(s.cidrs(hypershift.MachineNetworks), ","), "host")
	}
	defaultNetwork := "pod"
	if s.cluster.Network.UDN != nil {
		defaultNetwork = "udn"
	}
	for _, pool := range s.pools {
		if pool.OnPodNetwork() {
			networks = appendNew(networks, defaultNetwork)
		}
		for _, attachment := range attachmentsOf(pool) {
			networks = appendNew(networks, attachment[strings.LastIndex(attachment, "/")+1:])
		}
	}
	return cmp.Or(strings.Join(networks, ","), defaultNetwork)
}

// attachmentsOf returns a pool's network attachments, each as namespace/name.
func attachmentsOf(pool hypershift.Pool) (attachments []string) {
	for _, network := range pool.Attachments() {
		attachments = appendNew(attachments, network.Text())
	}
	return attachments
}
