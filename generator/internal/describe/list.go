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
	"github.com/hcpfleet/hcpfleet/generator/internal/usage"
)

// Listing is the whole fleet.
type Listing struct {
	Clusters []Summary       `json:"clusters"`
	Demand   usage.Resources `json:"demand"`
	Capacity Capacity        `json:"capacity"`
}

// Capacity is hub.capacity. What is not given is zero, and left out of JSON.
type Capacity struct {
	Cores     float64 `json:"cores,omitempty"`
	MemoryGiB float64 `json:"memoryGiB,omitempty"`
}

// Summary is a cluster's line in the list.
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

// Fleet lists a fleet whose output is files.
func Fleet(f *fleet.Fleet, files layout.Files) (*Listing, error) {
	summaries, err := eachCluster(f, files, (*subject).summary)
	listing := &Listing{Clusters: append([]Summary{}, summaries...), Capacity: Capacity{Cores: float64(f.Hub.Capacity.Cores)}}
	listing.Capacity.MemoryGiB, _ = usage.GiB(f.Hub.Capacity.Memory)
	for _, summary := range summaries {
		listing.Demand.Add(summary.Demand)
	}
	return listing, err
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
		summary.Workers.Min += size.Min
		summary.Workers.Max += size.Max
	}
	return summary
}

func (s *subject) network() string {
	var networks []string
	if s.cluster.Platform != input.KubeVirt {
		for _, network := range s.hosted.Networks(hypershift.MachineNetworks) {
			networks = appendNew(networks, network.CIDR.Text())
		}
		return cmp.Or(strings.Join(networks, ","), "host")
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
