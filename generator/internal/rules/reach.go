package rules

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/metallb"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var foreignNamespace = rule.Error("foreign-namespace",
	"An extra manifest is in a namespace that belongs to another cluster, or adds a NodePool to another cluster.")

// extraClaim is an object that an extra manifest puts on the hub: the manifest itself, or an item of a list.
type extraClaim struct {
	ref     object.Ref
	cluster *fleet.Cluster
	// manifest and path lead to where it was written. Only an item has a path.
	manifest object.Ref
	path     string
}

func (e extraClaim) at(field string) diag.Position {
	if field == "" {
		return e.cluster.Trace(e.manifest, e.path)
	}
	return e.cluster.Trace(e.manifest, keypath.Join(e.path, field))
}

// applied is such an object with its content.
type applied struct {
	extraClaim
	content object.Field
}

// unwrap opens lists. Argo CD takes whatever has a list of items for one, regardless of its kind.
func (c *clusterCheck) unwrap(given object.Field) (objects []applied) {
	content, _ := given.Value.(map[string]any)
	if _, isList := content["items"].([]any); isList {
		for _, item := range given.Get("items").Items() {
			objects = append(objects, c.unwrap(item)...)
		}
		return objects
	}
	ref := given.Ref()
	if given.Path != "" {
		ref = kinds.Scopes{}.Identity(given.Map(), c.cluster.Namespace)
	}
	if ref.Kind == "" {
		return nil
	}
	return []applied{{extraClaim{ref, c.cluster, given.Ref(), given.Path}, given}}
}

// checkReach judges what the extra manifests can do besides adding to their own cluster.
func (c *clusterCheck) checkReach() {
	var objects []applied
	for _, manifest := range c.extras {
		objects = append(objects, c.unwrap(manifest)...)
	}
	for _, extra := range objects {
		c.claims.extras = append(c.claims.extras, extra.extraClaim)
		c.checkExtraGuards(extra)
		c.checkRights(extra, objects)
		c.checkDeletionWave(extra)
		switch {
		case hypershift.IsPool(extra.ref):
			c.checkExtraPool(extra, objects)
		case metallb.IsPool(extra.ref):
			c.claimAddressPool(extra)
		}
	}
}

func (c *clusterCheck) checkExtraGuards(extra applied) {
	if kinds.IsDisposable(extra.ref) && !c.isNamedByCluster(extra.ref) {
		return
	}
	// The guards go on each extra manifest, and so on a list and not on its items.
	needsGuards := extra.path != "" && (c.cluster.DeletionPolicy != input.Delete || extra.ref.Kind == "Namespace")
	if !c.checkRecreation(extra.content, extra.ref) && needsGuards && !object.Object(extra.content.Map()).Guarded() {
		c.report(guardsRemoved, extra.at("kind"), "make each item an extra manifest of its own",
			"inside a list, the %s %q does not get the sync options %q that protect it from deletion, so a mistake in Git can destroy it",
			extra.ref.Kind, extra.ref.Name, object.Guards)
	}
}

// checkRecreation reports a manifest whose annotations let Argo CD delete or overwrite its object.
func (r *reporter) checkRecreation(manifest object.Field, ref object.Ref) (found bool) {
	recreation, found := kinds.RecreationOf(manifest.Map())
	if found {
		r.report(guardsRemoved, manifest.Get("metadata.annotations").Entry(recreation.Annotation).At(),
			"remove the annotation or sync option; if recreating the object loses nothing, accept this rule",
			"the %s %q %s", ref.Kind, ref.Name, recreation.How)
	}
	return found
}

func (c *clusterCheck) isNamedByCluster(ref object.Ref) bool {
	return slices.ContainsFunc(c.references(), func(named hypershift.Reference) bool { return named.Ref() == ref })
}

func (c *clusterCheck) checkExtraPool(extra applied, objects []applied) {
	given := extra.content.Get(hypershift.ClusterName)
	parent := hypershift.ClusterRef(extra.ref.Namespace, given.Text())
	if parent.Name != "" && parent != c.hostedRef() && !slices.ContainsFunc(objects, func(other applied) bool { return other.ref == parent }) {
		c.report(foreignNamespace, given.At(), "put the pool under nodePools in the file of its cluster",
			"the NodePool %q adds nodes to another cluster, %s/%s", extra.ref.Name, parent.Namespace, parent.Name)
	}
}

func (c *clusterCheck) claimAddressPool(extra applied) {
	for _, addresses := range poolRanges("the extra address pool", extra.content, extra.at) {
		c.claims.hubPools = append(c.claims.hubPools, heldRange{addresses, c.cluster, extra.ref})
	}
}

// privateNamespace is a namespace that the hub makes for one cluster, and deletes with it.
type privateNamespace struct {
	name, holds string
	owner       *fleet.Cluster
}

func privateNamespaces(cluster *fleet.Cluster) []privateNamespace {
	return []privateNamespace{
		{cluster.ControlPlaneNamespace(), "the control plane", cluster},
		{cluster.Name, "the credentials and add-ons", cluster},
		{klusterletPrefix + cluster.Name, "the klusterlet", cluster},
	}
}

func (c *fleetCheck) checkNeighbors() {
	private := make(map[string]privateNamespace, 3*len(c.fleet.Clusters))
	for _, cluster := range c.fleet.Clusters {
		for _, namespace := range privateNamespaces(cluster) {
			private[namespace.name] = namespace
		}
	}
	for _, claims := range c.claims {
		for _, extra := range claims.extras {
			name, field, verb := extra.ref.Namespace, "metadata.namespace", "is in"
			if (extra.ref.Group == "" && extra.ref.Kind == "Namespace") ||
				(extra.ref.Group == "project.openshift.io" && extra.ref.Kind == "Project") {
				name, field, verb = extra.ref.Name, "metadata.name", "takes over"
			}
			// Where the cluster itself lives in such a namespace, another rule names the cause.
			found, isPrivate := private[name]
			if !isPrivate || found.owner == claims.cluster || name == claims.cluster.Namespace || c.clashing[name] {
				continue
			}
			finding := newFinding(foreignNamespace, extra.at(field),
				"move it to the extraManifests of "+found.owner.Name+", or to another namespace",
				"the %s %q %s the namespace %q, which holds %s of the cluster %s", extra.ref.Kind, extra.ref.Name, verb, name, found.holds,
				found.owner.Name)
			c.reportFor(claims.cluster, finding)
		}
	}
}
