package fleet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/suggest"
)

// ClusterSetLabel puts a cluster in a ManagedClusterSet.
const ClusterSetLabel = "cluster.open-cluster-management.io/clusterset"

// Cluster is one hosted cluster, with its layers merged and every default filled in.
// The keys that describe nodes are in Pools alone, and ReleaseImage is always set.
type Cluster struct {
	input.Cluster
	Name string
	File string
	// Source is the merged layers as written, without the built-in values.
	Source *load.Value
	// Entries holds what the layers gave for each of input.ClusterEntries.
	Entries map[string][]Entry
	// Pools has the default pool first, then the others by key.
	Pools []*Pool
	// References are the Secrets and ConfigMaps that the cluster needs on the hub.
	References []Reference
	// Extras has an entry for each of ExtraManifests.
	Extras     []Extra
	ExtraIndex ExtraIndex
	// Works put the objects of the key guest into the cluster.
	Works []Work
	// Namespaces are those that the cluster's own Application creates.
	Namespaces []string
	// Flawed is set when the cluster's input had an error, so that built-in values may stand in for what the user meant.
	Flawed bool
}

// ControlPlaneNamespace is where HyperShift runs the control plane, and KubeVirt's workers.
func (c *Cluster) ControlPlaneNamespace() string {
	return hypershift.ControlPlaneNamespace(c.Namespace, c.Name)
}

// HasProxy reports whether the guest goes through a proxy.
func (c *Cluster) HasProxy() bool {
	return c.Proxy.HTTP != "" || c.Proxy.HTTPS != ""
}

// ResolveCluster returns no cluster when too little of the file was understood to judge the rest.
func (f *Fleet) ResolveCluster(file load.File) (*Cluster, diag.Findings) {
	if file.Root == nil {
		return nil, nil
	}
	c := &checker{file: file.Path, cluster: file.Name}
	layers, known := f.layersOf(c, file)
	var source *load.Value
	for _, layer := range layers {
		source = withoutInheritedAdmins(merge(source, layer), layer)
	}
	if platform := source.Child("platform"); !known || (platform != nil && !platform.IsSet()) {
		return nil, c.findings
	}

	cluster := &Cluster{Name: file.Name, File: file.Path}
	source, cluster.Entries = c.joinEntries(source, input.ClusterEntries, layers...)
	cluster.Cluster, cluster.Source = decode[input.Cluster](c, c.keepApplicable(source))
	cluster.Accept, cluster.Waive = acceptedIn(layers...), waiversIn(layers...)
	cluster.applyDefaults(f)
	cluster.resolvePools(c, f)
	cluster.collectReferences()
	cluster.completeManifests(c, f.Scopes)
	cluster.completeGuest(c)
	// A key that seems to be missing from a flawed file may be there, misspelt or misplaced.
	if !file.Flawed && !f.Flawed {
		cluster.checkRequired(c, f)
	}
	if name := cluster.Source.Child("clusterName"); name.IsSet() && name.Text() != file.Name {
		c.report(RuleNameMismatch, name.Position,
			"if the cluster is running, restore the file's old name, since another name creates another cluster; otherwise remove clusterName",
			"clusterName is %q, but a cluster is named after its file, which makes it %q", name.Text(), file.Name)
	}
	cluster.Flawed = file.Flawed || f.Flawed || len(c.findings) > 0
	c.checkUnexpanded(file.Root)
	if !cluster.Flawed {
		cluster.checkDependentKeys(c)
		cluster.checkUnlistedServices(c)
		cluster.checkRolloutKeys(c)
		cluster.checkAdminNames(c)
		c.checkDroppedOperators(layers)
	}
	return cluster, append(c.findings, c.doubts...)
}

// layersOf returns a cluster's layers, lowest first, and whether all of them are known.
func (f *Fleet) layersOf(c *checker, file load.File) (layers []*load.Value, known bool) {
	defaults := expand(f.Source.Child("defaults"), file.Name)
	chosen := cmp.Or(file.Root.Child("profile"), defaults.Child("profile"))
	layers, known = []*load.Value{defaults}, true
	for i, name := range chosen.List() {
		profile := f.Profile(name.Text())
		if profile == nil && name.Text() != "" {
			f.reportUnknownProfile(c, name)
			known = false
		}
		layers = append(layers, expand(profile, file.Name).InLayer(load.Profile+load.Layer(i)))
	}
	isInvalid := func(value *load.Value) bool { return value != nil && !value.IsSet() }
	return append(layers, file.Root), known && !slices.ContainsFunc(slices.Concat(layers, chosen.List(), []*load.Value{chosen}), isInvalid)
}

func (f *Fleet) reportUnknownProfile(c *checker, name *load.Value) {
	if f.Flawed {
		return
	}
	known := f.Source.Child("profiles").Keys()
	hint := "add the profile under profiles in fleet.yaml"
	if strings.Contains(name.Text(), ",") {
		hint = asList(name.Text())
	} else if nearest, found := suggest.Nearest(name.Text(), known); found {
		hint = "did you mean " + nearest + "?"
	} else if len(known) > 0 {
		hint = "the profiles are " + strings.Join(known, ", ")
	}
	c.report(RuleUnknownProfile, name.Position, hint, "fleet.yaml has no profile %q", name.Text())
}

// checkRequired reports the keys without which nothing can be rendered.
func (c *Cluster) checkRequired(check *checker, f *Fleet) {
	missing := func(path string) bool { return c.Source.At(path) == nil || c.Source.At(path).IsSet() }
	if c.ReleaseImage == "" && missing("ocpVersion") && missing("releaseImage") {
		check.report(load.RuleMissingKey, c.At("ocpVersion"), "add a version such as `ocpVersion: 4.20.22`, here or under defaults in fleet.yaml",
			"the cluster %q has no version: neither ocpVersion nor releaseImage is set", c.Name)
	}
	if c.Ingress.Type == input.LoadBalancer && c.Platform != input.OpenStack && len(c.Ingress.Addresses) == 0 &&
		c.Source.At("ingress.addresses").List() == nil {
		check.report(load.RuleMissingKey, c.At("ingress.type"),
			"add ingress.addresses; if you bring your own load balancer, set ingress.type to `None`",
			"the ingress type %q needs addresses for MetalLB in the hosted cluster", c.Ingress.Type)
	}
	if c.Secrets.APICertificate != "" && *c.Certificates.OAuth && f.OAuthHost(c) == "" {
		check.report(load.RuleMissingKey, c.At("certificates.oauth"), "publish OAuth as a Route, and set services.oauth.hostname or hub.domain",
			"certificates.oauth adds the login page to the certificate, but the login page's host name is not known")
	}
	if prefixes, networks := c.Network.HostPrefix, c.Network.ClusterCIDR; len(prefixes) > len(networks) {
		check.report(load.RuleMissingKey, c.At("network.hostPrefix"), "list one host prefix for each entry of network.clusterCidr",
			"network.hostPrefix lists %d host prefixes, but there is only one pod network", len(prefixes))
	}
	if c.DNS.BaseDomainPrefix != "" && c.DNS.BaseDomain == "" && missing("dns.baseDomain") {
		check.report(load.RuleMissingKey, c.At("dns.baseDomainPrefix"), "add dns.baseDomain",
			"dns.baseDomainPrefix is set, but there is no base domain to put the prefix in front of")
	}
	if len(check.findings) == 0 {
		c.checkInfra(check)
	}
	for _, pool := range c.Pools {
		if pool.VLANID != 0 && f.Hub.VLANBridge == "" {
			check.report(load.RuleMissingKey, pool.At("vlanId"), "set hub.vlanBridge, or setup.nmstate.bridge, in fleet.yaml",
				"VLAN %d needs a bridge on the hub, and fleet.yaml does not name one", pool.VLANID)
		}
	}
}
