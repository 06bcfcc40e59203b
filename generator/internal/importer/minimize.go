package importer

import (
	"cmp"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// minimizer drops a key when the model is the same without it. Asking the model keeps the rules of the layers in one place.
type minimizer struct {
	fleet *fleet.Fleet
	keys  keys
	// file holds the keys as they are loaded.
	file    load.File
	meaning model
}

// dropRedundant removes every key that a lower layer, or the cluster's level for a pool, already gives.
func (d *draft) dropRedundant(into *target, valid trial, inherited *fleet.Cluster) trial {
	given, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(&inherited.Cluster) // It is only a guide.
	t := &minimizer{fleet: valid.fleet, keys: d.keys, file: valid.file, meaning: meaningOf(valid.cluster)}
	// Pools go first, so that what can be said for the whole cluster is.
	others := slices.DeleteFunc(sortedKeys(d.keys), func(key string) bool { return key == "nodePools" })
	for _, names := range [][]string{{"nodePools"}, others} {
		likely, _ := likelyRedundant(d.keys, given, nil, names)
		t.dropMany(likely)
		t.trim(d.keys, nil, slices.DeleteFunc(names, func(key string) bool { return d.keys[key] == nil }))
	}
	return into.resolve(t.file)
}

// likelyRedundant returns the keys that hold only blanks and what the cluster would inherit, and whether that is true of all.
// Most of those can go, so they are tried together.
func likelyRedundant(fields, inherited keys, steps, names []string) (found [][]string, all bool) {
	all = true
	for _, key := range names {
		path := append(slices.Clip(steps), key)
		isLikely := object.IsZero(fields[key]) || object.Show(fields[key]) == object.Show(inherited[key])
		var below [][]string
		if inner, isMap := fields[key].(keys); isMap {
			inheritedInner, _ := inherited[key].(keys)
			below, isLikely = likelyRedundant(inner, inheritedInner, path, sortedKeys(inner))
		}
		if all = all && isLikely; isLikely {
			below = [][]string{path}
		}
		found = append(found, below...)
	}
	return found, all
}

// dropMany finds the few keys that are needed by halving.
func (t *minimizer) dropMany(paths [][]string) {
	if len(paths) > 0 && !t.drop(paths...) && len(paths) > 1 {
		t.dropMany(paths[:len(paths)/2])
		t.dropMany(paths[len(paths)/2:])
	}
}

func (t *minimizer) trim(fields keys, steps, names []string) {
	for _, key := range names {
		path := append(slices.Clip(steps), key)
		// The built-in modes of a root volume apply only where both keys are left out.
		if key == "accessModes" && t.drop(path, append(slices.Clip(steps), "volumeMode")) {
			continue
		}
		if inner, isMap := fields[key].(keys); !t.drop(path) && isMap {
			t.trim(inner, path, sortedKeys(inner))
		}
	}
}

func (t *minimizer) drop(paths ...[]string) bool {
	file := t.file
	for _, steps := range paths {
		file.Root = file.Root.With(steps, nil)
	}
	cluster, findings := t.fleet.ResolveCluster(file)
	if findings.HasErrors() || cluster == nil || !meaningOf(cluster).equals(t.meaning) {
		return false
	}
	t.file = file
	for _, steps := range paths {
		object.Object(t.keys).Unset(steps...)
	}
	return true
}

// meaningOf is a cluster's model less the keys that only spell another: two files with one meaning render alike.
func meaningOf(c *fleet.Cluster) model {
	cluster := c.Cluster
	cluster.OCPVersion, cluster.WorkerVersion, cluster.ReleaseRepository, cluster.Proxy.CompleteNoProxy = "", "", "", nil
	cluster.DNS.ExternalDNSDomain, cluster.Services.Order = "", nil
	for _, service := range c.ListedServices() {
		cluster.Services.Order = append(cluster.Services.Order, service.Name)
		service.In(&cluster).Port = cmp.Or(service.In(&cluster).Port, new(0))
	}
	withoutUnstated(&cluster, hypershift.ClusterFields, input.ClusterKeys)
	pools := make([]input.Pool, len(c.Pools))
	for i, pool := range c.Pools {
		pools[i] = pool.Pool
		pools[i].OCPVersion, pools[i].VLAN, pools[i].AttachDefaultNetwork = "", pool.Network, cmp.Or(pool.AttachDefaultNetwork, new(true))
		withoutUnstated(&pools[i], hypershift.PoolFields, input.PoolKeys)
	}
	return model{cluster, pools}
}

type model struct {
	Cluster input.Cluster
	Pools   []input.Pool
}

// equals takes an empty list or map for none.
func (m model) equals(other model) bool {
	return equality.Semantic.DeepEqual(m, other)
}

// withoutUnstated clears the keys whose value the API server would fill in.
func withoutUnstated(decoded any, table *hypershift.Table, known input.Keys) {
	for _, row := range table.Rows {
		if row.Default != nil && known[row.Key].Kind == reflect.String {
			for _, text := range known[row.Key].Texts(decoded) {
				if *text == object.Show(table.Unstated(row.Path)) {
					*text = ""
				}
			}
		}
	}
}
