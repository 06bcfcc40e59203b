package fleet

import (
	"cmp"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
)

// Pool is one NodePool, with what it takes from its cluster and every default filled in. ReleaseImage is always set.
type Pool struct {
	input.Pool
	Key string
	// Source is the pool's own keys over those that it takes from the cluster, as written, under the pool's key names.
	Source *load.Value
	// Network is the attachment that vlan or vlanId gives, as namespace/name, or "".
	Network string
	cluster *Cluster
}

func (c *Cluster) resolvePools(check *checker, f *Fleet) {
	written := c.Source.Child("nodePools")
	others := slices.DeleteFunc(written.Keys(), func(key string) bool { return key == input.DefaultPool })
	for _, key := range append([]string{input.DefaultPool}, others...) {
		own := written.Child(key)
		if own != nil && !own.IsSet() {
			continue
		}
		pool := &Pool{Key: key, Source: c.poolSource(key, own), cluster: c}
		pool.Pool = convert[input.Pool](check, pool.Source)
		pool.applyDefaults(f, c)
		if c.Platform == input.KubeVirt {
			pool.attachMachines()
			pool.completeRootVolume(f)
		}
		c.Pools = append(c.Pools, pool)
	}
	// These now live in the pools, and are not kept twice.
	c.NodePools, c.WorkerReplicas, c.Autoscaling, c.NodeLabels, c.Taints = nil, nil, nil, nil, nil
	c.Nodes, c.Network.Attachment = input.Nodes{}, input.Attachment{}
	c.Agent.AgentNodes, c.OpenStack.OpenStackNodes = input.AgentNodes{}, input.OpenStackNodes{}
}

// poolSource lays a pool's own keys over the cluster's. The default pool's size, labels and taints have two spellings,
// so between those the higher layer wins, as it would for one.
func (c *Cluster) poolSource(key string, own *load.Value) *load.Value {
	below, above := c.pick(input.EveryPoolKeys), c.pick(nil)
	if version := c.Source.Child("workerVersion"); version.Text() != "" {
		below.Fields["ocpVersion"] = version
		delete(below.Fields, "releaseImage")
	}
	if key == input.DefaultPool {
		for name, value := range c.pick(input.DefaultPoolKeys).Fields {
			if value.Layer > highestLayer(own, name) {
				above.Fields[name] = value
			} else {
				below.Fields[name] = value
			}
		}
	}
	source := overrule(overrule(below, own), above)
	if own != nil {
		source.Position, source.Layer = own.Position, own.Layer
	}
	return source
}

func (c *Cluster) pick(keys []input.InheritedKey) *load.Value {
	picked := &load.Value{Kind: load.Map, Fields: map[string]*load.Value{}}
	for _, key := range keys {
		if value := c.Source.At(key.Cluster); value != nil {
			picked.Fields[key.Pool] = value
		}
	}
	return picked
}

// exclusiveWith returns a pool's key and those that it excludes.
func exclusiveWith(key string) []string {
	for _, group := range exclusivePoolKeys {
		if slices.Contains(group, key) {
			return group
		}
	}
	return []string{key}
}

func highestLayer(pool *load.Value, key string) (highest load.Layer) {
	for _, excluded := range exclusiveWith(key) {
		if value := pool.Child(excluded); value != nil {
			highest = max(highest, value.Layer)
		}
	}
	return highest
}

// overrule merges two sets of a pool's keys, and drops what the higher one excludes. The result is a new map.
func overrule(lower, higher *load.Value) *load.Value {
	merged := merge(lower, cmp.Or(higher, &load.Value{Kind: load.Map}))
	for _, key := range higher.Keys() {
		for _, excluded := range exclusiveWith(key) {
			if higher.Child(key).Kind != load.Off && higher.Child(excluded) == nil {
				delete(merged.Fields, excluded)
			}
		}
	}
	return merged
}

// checkRolloutKeys warns of a key in the cluster's own file that none of the pools which have it can use.
func (c *Cluster) checkRolloutKeys(check *checker) {
	for _, key := range []struct {
		path, needs string
		isUsedBy    func(*Pool) bool
	}{
		{"inPlace.maxUnavailable", "upgradeType: InPlace", func(p *Pool) bool { return p.UpgradeType == hypershift.InPlace }},
		{"replace", "upgradeType: Replace", func(p *Pool) bool { return p.UpgradeType == hypershift.Replace }},
		{"replace.maxSurge", "strategy: RollingUpdate", func(p *Pool) bool { return p.Replace.MaxSurge != "" }},
		{"replace.maxUnavailable", "strategy: RollingUpdate", func(p *Pool) bool { return p.Replace.MaxUnavailable != "" }},
	} {
		done := map[diag.Position]bool{}
		for _, pool := range c.Pools {
			done[pool.At(key.path)] = done[pool.At(key.path)] || key.isUsedBy(pool)
		}
		for _, pool := range c.Pools {
			if written := pool.Source.At(key.path); written.IsSet() && written.Layer == load.ClusterFile && !done[written.Position] {
				done[written.Position] = true
				check.report(RuleNoEffect, written.Position, "remove this key", "%s has no effect without %s", key.path, key.needs)
			}
		}
	}
}
