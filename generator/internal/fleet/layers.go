package fleet

import (
	"maps"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
)

// merge lays higher over lower: maps merge, and anything else replaces.
func merge(lower, higher *load.Value) *load.Value {
	switch {
	case higher == nil:
		return lower
	case lower == nil || lower.Kind != load.Map || higher.Kind != load.Map:
		return higher
	}
	merged := *higher
	merged.Fields = maps.Clone(lower.Fields)
	for key, field := range higher.Fields {
		merged.Fields[key] = merge(lower.Fields[key], field)
	}
	return &merged
}

// expand puts the cluster's name in place of ${cluster}. It copies only what holds one.
func expand(value *load.Value, cluster string) *load.Value {
	if value == nil || !mentionsCluster(value) {
		return value
	}
	expanded := *value
	switch value.Kind {
	case load.Map:
		expanded.Fields = make(map[string]*load.Value, len(value.Fields))
		for _, key := range value.Keys() {
			expanded.Fields[strings.ReplaceAll(key, input.ClusterPlaceholder, cluster)] = expand(value.Fields[key], cluster)
		}
	case load.List:
		expanded.Items = make([]*load.Value, len(value.Items))
		for i, item := range value.Items {
			expanded.Items[i] = expand(item, cluster)
		}
	default:
		expanded.Scalar = strings.ReplaceAll(value.Text(), input.ClusterPlaceholder, cluster)
		expanded.Expanded = true
	}
	return &expanded
}

func mentionsCluster(value *load.Value) bool {
	for key, field := range value.Fields {
		if strings.Contains(key, input.ClusterPlaceholder) || mentionsCluster(field) {
			return true
		}
	}
	return strings.Contains(value.Text(), input.ClusterPlaceholder) || slices.ContainsFunc(value.Items, mentionsCluster)
}

// checkUnexpanded warns of ${cluster} in a cluster's own file. Expanding it there would change the objects of running clusters.
func (c *checker) checkUnexpanded(own *load.Value) {
	if !mentionsCluster(own) {
		return
	}
	own.Walk("", func(path string, value *load.Value) {
		// A waiver quotes what the baseline holds.
		if keypath.Within(path, "waive") {
			return
		}
		steps := keypath.Split(path)
		isInKey := len(steps) > 0 && strings.Contains(steps[len(steps)-1], input.ClusterPlaceholder)
		if isInKey || strings.Contains(value.Text(), input.ClusterPlaceholder) {
			c.report(RuleUnexpanded, value.Position, "write "+c.cluster+" instead, or move the key to defaults or a profile",
				"%s stays as written in %s, since it is replaced only in fleet.yaml", input.ClusterPlaceholder, path)
		}
	})
}

func without(source *load.Value, path string) *load.Value {
	if source.At(path) == nil {
		return source
	}
	return source.With(keypath.Split(path), nil)
}

// The keys that exclude each other.
var (
	exclusiveClusterKeys = [][]string{
		{"workerReplicas", "autoscaling"}, {"ocpVersion", "releaseImage"}, {"network.vlan", "network.vlanId", "network.udn"},
		{"clusterSet", "labels[" + ClusterSetLabel + "]"},
	}
	exclusivePoolKeys = [][]string{{"replicas", "autoscaling"}, {"ocpVersion", "releaseImage"}, {"vlan", "vlanId"}}
)

// resolveExclusive keeps, of each group of keys below parent, the one from the highest layer.
func (c *checker) resolveExclusive(source *load.Value, parent string, groups [][]string) *load.Value {
	for _, group := range groups {
		var written []string
		for _, key := range group {
			if value := source.At(parent + key); value != nil && value.Kind != load.Off {
				written = append(written, parent+key)
			}
		}
		slices.SortStableFunc(written, func(a, b string) int { return int(source.At(b).Layer) - int(source.At(a).Layer) })
		for i := 1; i < len(written); i++ {
			if winner, loser := source.At(written[0]), source.At(written[i]); winner.Layer == loser.Layer {
				c.report(RuleConflictingKeys, loser.Position, "keep one of the two",
					"%s cannot be used together with %s (%s)", written[i], written[0], winner.Position)
			}
			source = without(source, written[i])
		}
	}
	return source
}

// checkInheritedLayers judges the defaults and the profiles by themselves, since one that no cluster uses yet can be wrong too.
func (f *Fleet) checkInheritedLayers() diag.Findings {
	c := &checker{file: layout.FleetFile}
	used := map[*load.Value]bool{f.Source.Child("defaults"): len(f.Clusters) > 0}
	for _, cluster := range f.Clusters {
		for _, name := range cluster.Profiles {
			used[f.Profile(name)] = true
		}
	}
	for _, layer := range f.inheritedLayers() {
		policies := []*load.Value{layer.Child("deletionPolicy")}
		for _, key := range layer.Child("nodePools").Keys() {
			policies = append(policies, layer.Child("nodePools").Child(key).Child("deletionPolicy"))
		}
		for _, policy := range policies {
			if policy.Text() == input.Delete {
				c.report(RuleInheritedDelete, policy.Position, "remove it here, and set it in the file of the one cluster that you want to delete",
					"deletionPolicy %q in fleet.yaml would remove the deletion protection of every cluster that inherits it", input.Delete)
			}
		}
		if chosen := layer.Child("profile").List(); len(chosen) > 0 && layer.Layer == load.Profile {
			c.report(RuleInapplicableKey, chosen[0].Position,
				"remove this key, and list both profiles in the cluster's file, as in `profile: [FIRST, SECOND]`",
				"a profile cannot use the profile %q", chosen[0].Text())
		}
		if !used[layer] {
			c.checkUnusedLayer(layer)
		}
	}
	return c.findings
}

// checkUnusedLayer reports wrong values only: a key that is missing may come from another layer.
func (c *checker) checkUnusedLayer(layer *load.Value) {
	trial := &checker{file: c.file}
	layer = expand(layer, "cluster")
	layer, _ = trial.joinEntries(layer, input.ClusterEntries, layer)
	decode[input.Cluster](trial, trial.resolveExclusive(layer, "", exclusiveClusterKeys))
	for _, finding := range trial.findings {
		if !load.RuleMissingKey.Matches(finding) {
			c.findings = append(c.findings, finding)
		}
	}
}
