package importer

import (
	"cmp"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// minimizer drops a key when the model is the same without it. Asking the model keeps the rules of the layers in one place.
type minimizer struct {
	target *target
	keys   keys
	// current is the trial of keys.
	current trial
	meaning model
}

// dropRedundant removes every key that a lower layer, or the cluster's level for a pool, already gives.
func (d *draft) dropRedundant(into *target, valid trial) trial {
	t := &minimizer{target: into, keys: d.keys, current: valid, meaning: meaningOf(valid.cluster)}
	// Pools go first, so that what can be said for the whole cluster is.
	others := slices.DeleteFunc(sortedKeys(d.keys), func(key string) bool { return key == "nodePools" })
	for _, names := range [][]string{{"nodePools"}, others} {
		t.dropMany(blanks(d.keys, nil, names))
		t.trim(d.keys, nil, slices.DeleteFunc(names, func(key string) bool { return d.keys[key] == nil }))
	}
	return t.current
}

// blanks returns the keys that only clear an inherited value. Most of them have nothing to clear.
func blanks(fields keys, steps, names []string) (found [][]string) {
	for _, key := range names {
		path := append(slices.Clip(steps), key)
		if inner, isMap := fields[key].(keys); isMap {
			found = append(found, blanks(inner, path, sortedKeys(inner))...)
		} else if object.IsZero(fields[key]) {
			found = append(found, path)
		}
	}
	return found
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
	file := t.current.file
	for _, steps := range paths {
		file.Root = file.Root.With(steps, nil)
	}
	tried := t.target.resolve(file)
	if len(tried.errors) > 0 || tried.cluster == nil || !meaningOf(tried.cluster).equals(t.meaning) {
		return false
	}
	t.current = tried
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
