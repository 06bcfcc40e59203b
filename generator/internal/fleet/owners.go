package fleet

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Shared is what several clusters use, and so the hub Application owns.
type Shared struct {
	// Namespaces are those of the inventories, and each cluster's namespace that is not named for a cluster.
	Namespaces []string
	// Secrets are those of the inventories and their hosts, and those that fleet.yaml names for several clusters. They are sorted.
	Secrets []Reference
	// Bundles are the ConfigMaps that trustBundles gives, sorted.
	Bundles []object.Ref
}

// assignOwners gives each namespace and each Secret one owner, since two Applications would fight over an object.
func (f *Fleet) assignOwners() {
	namespaces := map[string]bool{}
	secrets, bundles := map[string][]Reference{}, map[string]object.Ref{}
	for name := range f.Setup.Inventories {
		namespaces[name] = true
		secret := f.InventoryPullSecret(name)
		secrets[secret.identity()] = []Reference{secret}
	}
	for _, host := range f.Hosts {
		secret := host.Secret()
		secrets[secret.identity()] = AddReference(secrets[secret.identity()], secret)
	}
	if service := f.Setup.AgentService; service != nil && len(service.OSImages) > 0 && f.TrustBundles[service.TrustBundle] != "" {
		bundles[MCENamespace+"/"+service.TrustBundle] = object.Ref{Kind: object.ConfigMap, Namespace: MCENamespace, Name: service.TrustBundle}
	}
	f.residents = map[string][]*Cluster{}
	for _, cluster := range f.Clusters {
		f.residents[cluster.Namespace] = append(f.residents[cluster.Namespace], cluster)
		if f.Cluster(cluster.Namespace) == nil {
			namespaces[cluster.Namespace] = true
		}
		for _, reference := range cluster.References {
			if reference.Shared && reference.Kind == object.Secret {
				secrets[reference.identity()] = AddReference(secrets[reference.identity()], reference)
			}
		}
		for _, name := range []string{cluster.TrustBundle, cluster.Proxy.TrustedCA} {
			if _, isBundle := f.TrustBundles[name]; isBundle {
				bundles[cluster.Namespace+"/"+name] = object.Ref{Kind: object.ConfigMap, Namespace: cluster.Namespace, Name: name}
			}
		}
	}
	for _, cluster := range f.Clusters {
		for i, reference := range cluster.References {
			if shared := secrets[reference.identity()]; shared != nil {
				cluster.References[i].Shared = true
				AddReference(shared, reference)
			}
		}
		cluster.Namespaces = slices.DeleteFunc(cluster.neededNamespaces(), func(name string) bool { return namespaces[name] })
	}
	f.Shared.Namespaces = slices.Sorted(maps.Keys(namespaces))
	for _, identity := range slices.Sorted(maps.Keys(secrets)) {
		f.Shared.Secrets = append(f.Shared.Secrets, secrets[identity]...)
	}
	for _, identity := range slices.Sorted(maps.Keys(bundles)) {
		f.Shared.Bundles = append(f.Shared.Bundles, bundles[identity])
	}
}

// ClustersIn returns the clusters whose HostedCluster is in a namespace, sorted by name.
func (f *Fleet) ClustersIn(namespace string) []*Cluster {
	return f.residents[namespace]
}

// HasBundle reports whether an object is among Bundles.
func (s Shared) HasBundle(ref object.Ref) bool {
	index, found := slices.BinarySearchFunc(s.Bundles, ref, func(a, b object.Ref) int {
		return cmp.Compare(a.Namespace+"/"+a.Name, b.Namespace+"/"+b.Name)
	})
	return found && s.Bundles[index] == ref
}

// secret returns the one of Secrets that has a name.
func (s Shared) secret(namespace, name string) (secret Reference, found bool) {
	secret = Reference{Target: hypershift.Target{Kind: object.Secret}, Namespace: namespace, Name: name}
	index, found := slices.BinarySearchFunc(s.Secrets, secret, func(a, b Reference) int { return cmp.Compare(a.identity(), b.identity()) })
	if found {
		secret = s.Secrets[index]
	}
	return secret, found
}

// InventoryPullSecret returns the Secret that an entry of setup.inventories names.
func (f *Fleet) InventoryPullSecret(inventory string) Reference {
	return Reference{
		Target:    hypershift.Target{Kind: object.Secret, Purpose: "pull secret for host discovery", Keys: []string{hypershift.PullSecretKey}},
		Namespace: inventory, Name: f.Setup.Inventories[inventory].PullSecret, Shared: true,
		Position: f.InventoryAt(inventory, "pullSecret"),
	}
}

// neededNamespaces are those that ACM and HyperShift would create too late: the managed cluster's, for the objects
// of wave 4, and the control plane's, when a network must be in it before the first pod.
func (c *Cluster) neededNamespaces() []string {
	if c.Network.UDN != nil || slices.ContainsFunc(c.Pools, func(pool *Pool) bool { return pool.VLANID != 0 }) {
		return []string{c.Name, c.ControlPlaneNamespace()}
	}
	return []string{c.Name}
}
