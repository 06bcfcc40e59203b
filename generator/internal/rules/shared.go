package rules

import (
	"maps"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/metallb"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/suggest"
)

// checkHubExtras judges setup.extraManifests as they are after the patches.
func (c *fleetCheck) checkHubExtras(hub []object.Object, hasCRD func(object.Ref) bool) {
	observer := &object.Observer{Locate: c.fleet.Trace, WrongType: c.reportWrongType}
	isExtra := map[object.Ref]bool{}
	for _, extra := range c.fleet.Extras {
		isExtra[extra.Ref] = true
	}
	var works []object.Field
	for _, given := range hub {
		ref, manifest := given.Ref(), given.Root(observer)
		if !isExtra[ref] {
			continue
		}
		c.checkLabelSet(manifest.Get("metadata.labels"))
		c.checkHasSchema(given, manifest.Get("kind").At(), hasCRD)
		if problem, field, hint := nameProblem(ref); problem != "" {
			c.report(extraManifest, manifest.Get(field).At(), hint, "%s", problem)
		}
		if !kinds.IsDisposable(ref) {
			c.checkRecreation(manifest, ref)
		}
		if manifestwork.Is(ref) {
			works = append(works, manifest)
		} else {
			c.checkAppliedSize(manifest, given.Size(), applyByServer)
		}
	}
	guestCheck{&c.reporter, c.fleet.Scopes}.checkWorks(works)
}

// hubPools returns the addresses that setup.extraManifests gives to MetalLB.
func (c *fleetCheck) hubPools() (ranges []ipRange) {
	for _, manifest := range c.fleet.Setup.ExtraManifests {
		if pool := object.Object(manifest); metallb.IsPool(pool.Ref()) {
			ranges = append(ranges, poolRanges("the hub's extra address pool", pool.Root(nil), func(field string) diag.Position {
				return c.fleet.Trace(pool.Ref(), field)
			})...)
		}
	}
	return ranges
}

// checkSharedNames finds the entries of secretStore.keys and trustBundles that a slip in a name has left without effect.
func (c *fleetCheck) checkSharedNames() {
	if len(c.fleet.Clusters) < len(c.fleet.Files)-1 || c.fleet.Flawed {
		return
	}
	keysOf, bundles := map[string][]string{}, map[string]bool{}
	if service := c.fleet.Setup.AgentService; service != nil {
		bundles[service.TrustBundle] = true
	}
	references := slices.Clone(c.fleet.Shared.Secrets)
	for _, cluster := range c.fleet.Clusters {
		references = append(references, cluster.References...)
		bundles[cluster.TrustBundle], bundles[cluster.Proxy.TrustedCA] = true, true
	}
	for _, reference := range references {
		if reference.Kind == object.Secret {
			keysOf[reference.Name] = slices.Compact(slices.Sorted(slices.Values(slices.Concat(keysOf[reference.Name], reference.Keys))))
		}
	}
	c.checkStoreKeys(keysOf)
	// A bundle may well come before its first user, so only a near miss is reported.
	named := slices.DeleteFunc(slices.Sorted(maps.Keys(bundles)), func(name string) bool { return c.fleet.TrustBundles[name] != "" })
	for _, name := range slices.Sorted(maps.Keys(c.fleet.TrustBundles)) {
		if nearest, found := suggest.Nearest(name, named); found && nearest != "" && !bundles[name] {
			c.report(fleet.RuleNoEffect, c.fleet.At(keypath.Key("trustBundles", name)), "use the same name in both places",
				"no cluster uses the trust bundle %q, but a cluster names %q, which is not in trustBundles", name, nearest)
		}
	}
}

func (c *fleetCheck) checkStoreKeys(keysOf map[string][]string) {
	const mostFindings = 100
	entries, names := c.fleet.Source.At("secretStore.keys"), slices.Sorted(maps.Keys(keysOf))
	for _, name := range entries.Keys() {
		entry := entries.Child(name)
		if keysOf[name] == nil && len(c.findings) < mostFindings {
			c.report(fleet.RuleNoEffect, entry.Position, didYouMean(name, names, "remove the entry"),
				"this entry has no effect, since nothing in the fleet names the Secret %q", name)
		}
		for _, key := range entry.Child("properties").Keys() {
			if keysOf[name] != nil && !slices.Contains(keysOf[name], key) {
				c.report(fleet.RuleNoEffect, entry.Child("properties").Child(key).Position,
					"in properties, write the Secret's key on the left and the store's property on the right",
					"the Secret %q has no key %q, only %s", name, key, strings.Join(keysOf[name], " and "))
			}
		}
	}
}
