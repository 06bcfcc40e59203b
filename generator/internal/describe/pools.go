package describe

import (
	"fmt"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
)

// NodePool is a pool as it is rendered.
type NodePool struct {
	Name    string  `json:"name"`
	Version string  `json:"version"`
	Arch    string  `json:"arch"`
	Workers Workers `json:"workers"`
	// Cores and Memory are those of one KubeVirt worker, and Flavor is that of one on OpenStack.
	Cores  int    `json:"cores,omitempty"`
	Memory string `json:"memory,omitempty"`
	Flavor string `json:"flavor,omitempty"`
}

func (s *subject) nodePools() []NodePool {
	pools := []NodePool{}
	for _, pool := range s.pools {
		size := pool.Size()
		pools = append(pools, NodePool{
			Name: pool.Ref().Name, Version: s.fleet.Identify(pool.Release()).Short(), Arch: pool.Arch(), Workers: Workers{size.Min, size.Max},
			Cores: pool.Get(hypershift.Cores).Number(), Memory: pool.Get(hypershift.Memory).Text(), Flavor: pool.Get(hypershift.Flavor).Text(),
		})
	}
	return pools
}

// fact names the pool's version only where it is not the control plane's.
func (p NodePool) fact(controlPlane string) Fact {
	text := fmt.Sprintf("%s: %s (%s)", p.Name, p.Workers.counted(), p.Arch)
	if p.Version != controlPlane {
		text += " at " + p.Version
	}
	switch {
	case p.Cores > 0 && p.Memory != "":
		text += fmt.Sprintf(", each with %d vCPU and %s of memory", p.Cores, p.Memory)
	case p.Flavor != "":
		text += ", each of the flavor " + p.Flavor
	}
	return Fact{"Pool", text}
}
