package rules

import (
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

// clusterCheck is the state of judging one cluster.
type clusterCheck struct {
	reporter
	fleet   *fleet.Fleet
	cluster *fleet.Cluster
	claims  *Claims

	// hosted, managed and pools are the objects as overrides left them.
	hosted     hypershift.Cluster
	managed    object.Field
	pools      []pool
	extras     []object.Field
	extraIndex fleet.ExtraIndex
	// works are the ManifestWorks, whichever key gives them.
	works    []object.Field
	platform string
	networks guestNetworks
	services []hypershift.Service
}

// pool is a rendered NodePool, with the keys that it came from.
type pool struct {
	hypershift.Pool
	model *fleet.Pool
	// nodes is the most that the pool can have.
	nodes int
}

var fieldType = rule.Error("field-type", "An override or an extra manifest gives a field a value of the wrong type.")

// CheckCluster judges one cluster's rendered objects. It keeps none of them, and is safe for concurrent use.
func CheckCluster(f *fleet.Fleet, cluster *fleet.Cluster, objects []object.Object, hasCRD func(object.Ref) bool) (diag.Findings, *Claims) {
	c := &clusterCheck{reporter: reporter{clusterName: cluster.Name}, fleet: f, cluster: cluster, claims: &Claims{cluster: cluster}}
	c.extraIndex = fleet.ExtraIndex{}
	c.checkName()
	c.checkDeletion()
	c.checkUnchecked(hasCRD)
	// An object that an override has renamed is no longer the one that the other rules are about.
	if !c.checkIdentities() || !c.read(objects) {
		return c.findings, c.claims
	}
	for _, check := range []func(){
		c.checkGuards, c.checkExtras, c.checkLimits, c.checkIdentifiers, c.checkLabels, c.checkNetworks, c.checkServices, c.checkIngress,
		c.checkProxy, c.checkReleases, c.checkPools, c.checkControlPlane, c.checkKubeVirt, c.checkAgent, c.checkOpenStack,
		c.checkRecords, c.checkGuest, c.checkCatalogs, c.checkDisconnected, c.checkPauses, c.checkNewFields, c.checkRefusals,
	} {
		check()
	}
	// Beside an error, these would mostly describe the same wrong value again.
	if !c.findings.HasErrors() {
		c.checkMaskedKeys()
		c.checkIngressAddress()
	}
	c.claimObjects(objects)
	return c.findings, c.claims
}

// read finds the cluster's own objects, which the chart emits before the extra manifests.
func (c *clusterCheck) read(objects []object.Object) (complete bool) {
	observer := &object.Observer{Locate: c.cluster.Trace, WrongType: c.reportWrongType}
	own := max(0, len(objects)-len(c.cluster.ExtraManifests))
	for _, rendered := range objects[:own] {
		switch root := rendered.Root(observer); {
		case hypershift.IsCluster(root.Ref()):
			c.hosted = hypershift.Cluster{Field: root}
		case root.Ref().Kind == "ManagedCluster":
			c.managed = root
		case hypershift.IsPool(root.Ref()) && len(c.pools) < len(c.cluster.Pools):
			read := hypershift.Pool{Field: root}
			c.pools = append(c.pools, pool{read, c.cluster.Pools[len(c.pools)], read.Size().Max})
		}
	}
	for _, rendered := range objects[own:] {
		c.extraIndex.Add(len(c.extras), rendered.Ref(), kinds.Provides(rendered))
		c.extras = append(c.extras, rendered.Root(observer))
	}
	for _, rendered := range objects {
		if manifestwork.Is(rendered.Ref()) {
			c.works = append(c.works, rendered.Root(observer))
		}
	}
	if !c.hosted.IsSet() || !c.managed.IsSet() {
		return false
	}
	if spec := c.hosted.Get(hypershift.Spec); len(spec.Map()) == 0 {
		c.report(requiredField, spec.At(), "override single fields of spec, instead of removing it", "the HostedCluster has no spec")
		return false
	}
	c.platform, c.services = c.hosted.Platform(), c.hosted.Services()
	c.readNetworks()
	return true
}

func (r *reporter) reportWrongType(given object.Field, expected string) {
	kind := given.Ref().Kind
	r.report(fieldType, given.At(), "`oc explain "+shellescape.Quote(strings.ToLower(kind))+"` shows the type of each field",
		"the %s's %s must be %s", kind, given.Path, expected)
}

// placeToFix picks, of the places whose values clash, the one to mend: the cluster's own file first, then whatever was written.
func (c *clusterCheck) placeToFix(places ...diag.Position) diag.Position {
	at := diag.FirstWritten(places[0], places[1:]...)
	if own := slices.IndexFunc(places, func(p diag.Position) bool { return !p.Implied && p.File == c.cluster.File }); own >= 0 {
		at = places[own]
	}
	// In flawed input, a built-in value may only stand in for what the user meant.
	at.Implied = at.Implied || (c.cluster.Flawed && slices.ContainsFunc(places, func(p diag.Position) bool { return p.Implied }))
	return at
}

// extra returns the cluster's extra manifest of that kind, namespace and name, or else the hub's, if there is one.
func (c *clusterCheck) extra(kind, namespace, name string) (manifest object.Field, found bool) {
	for _, manifest := range c.declared(object.Ref{Kind: kind, Namespace: namespace, Name: name}) {
		if ref := manifest.Ref(); ref.Kind == kind && ref.Name == name {
			return manifest, true
		}
	}
	return object.Field{}, false
}

// declared returns the extra manifests that are or provide an object: the cluster's, and the hub's in one of the cluster's namespaces.
func (c *clusterCheck) declared(ref object.Ref) (manifests []object.Field) {
	for _, i := range c.extraIndex.Named(ref) {
		manifests = append(manifests, c.extras[i])
	}
	if ref.Namespace == c.cluster.Namespace || ref.Namespace == c.cluster.ControlPlaneNamespace() {
		for _, i := range c.fleet.ExtraIndex.Named(ref) {
			observer := &object.Observer{Locate: c.fleet.Trace, WrongType: c.reportWrongType}
			manifests = append(manifests, object.Object(c.fleet.Setup.ExtraManifests[i]).Root(observer))
		}
	}
	return manifests
}
