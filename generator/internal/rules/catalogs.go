package rules

import (
	"maps"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/mirror"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	reservedCatalog = rule.Error("reserved-catalog", "`guest.catalog` has a name that HyperShift owns, so HyperShift deletes or rewrites it.")
	missingCatalog  = rule.Error("missing-catalog",
		"An operator comes from a catalog that is switched off, or is on the internet.").OnAbsence()
	catalogVersion  = rule.Warning("catalog-version", "`guest.catalog` is Red Hat's index for a different minor version than the cluster's.")
	defaultCatalogs = rule.Error("default-catalogs", "On a disconnected hub, a cluster runs Red Hat's own catalogs.").OnAbsence()
)

func (c *clusterCheck) checkCatalogs() {
	if catalog := c.cluster.Guest.Catalog; catalog != nil && mirror.DefaultCatalogs[catalog.Name] != "" {
		c.report(reservedCatalog, c.cluster.At("guest.catalog.name"), "choose another name, or leave it out",
			"HyperShift deletes or rewrites a catalog that is named %q", catalog.Name)
		return
	}
	c.checkOwnCatalog()
	why, places := "is on the internet", []any{}
	switch isOffline := c.fleet.Hub.Disconnected; {
	case isOffline && c.hosted.HasDefaultCatalogs() && !c.hosted.RedirectsCatalogs():
		c.report(defaultCatalogs, c.orDisconnected(c.hosted.Get(hypershift.DisableDefaultCatalogs)),
			"under defaults or in the cluster's file, set guest.defaultCatalogs to `false`, and guest.catalog.image to the index in your mirror",
			"the hub is disconnected, but the cluster runs Red Hat's own operator catalogs, which come from %s", mirror.OperatorRegistry)
	case c.hosted.HasDefaultCatalogs() || (!isOffline && c.cluster.Guest.DefaultCatalogs == nil):
		return
	default:
		why, places = "is switched off (%s)", []any{c.cluster.At("guest.defaultCatalogs")}
	}
	hint := "set guest.catalog.image to the index in your mirror"
	if c.cluster.Guest.Catalog != nil {
		hint = "use the source " + c.cluster.CatalogName() + ", which is the default for an entry of guest.operators"
	}
	for _, item := range c.guestItems() {
		if source := item.Field.Get("spec.source"); kinds.IsOLM(item.Ref(), kinds.Subscription) && mirror.DefaultCatalogs[source.Text()] != "" {
			c.report(missingCatalog, source.At(), hint, "the operator %s comes from the catalog %q, which "+why,
				append([]any{item.Text("spec.name"), source.Text()}, places...)...)
		}
	}
}

func (c *clusterCheck) checkOwnCatalog() {
	catalog := c.cluster.Guest.Catalog
	if catalog == nil {
		return
	}
	release := c.fleet.Identify(c.hosted.Release())
	if index, own := mirror.MinorOf(catalog.Image), release.Minor(); index != hypershift.NoMinor && own != hypershift.NoMinor && index != own {
		c.report(catalogVersion, c.placeToFix(c.cluster.At("guest.catalog.image"), release.Image.At()),
			"mirror the index for "+own.String()+", and set guest.catalog.image to it", "the cluster runs %s (%s), but its catalog is for %s (%s)",
			own, origin(release.Image.At()), index, c.cluster.At("guest.catalog.image"))
	}
	if c.hosted.HasDefaultCatalogs() {
		return
	}
	delivered := map[string]bool{}
	for _, item := range c.guestItems() {
		delivered[item.Ref().Name] = delivered[item.Ref().Name] || kinds.IsOLM(item.Ref(), kinds.CatalogSource)
	}
	for _, name := range slices.Sorted(maps.Keys(c.cluster.Guest.Operators)) {
		if source := c.cluster.Guest.Operators[name].Source; !delivered[source] && mirror.DefaultCatalogs[source] == "" {
			c.report(fleet.RuleNoEffect, c.cluster.At(keypath.Key("guest.operators", name)+".source"),
				"remove source to use the catalog "+catalog.Name+"; if you create the other catalog by hand, accept this rule",
				"the operator's source is %q, but the fleet gives the cluster no catalog of that name", source)
		}
	}
}

// guestItems returns the objects that the cluster's works put into it.
func (c *clusterCheck) guestItems() (items []manifestwork.Item) {
	for _, work := range c.works {
		if work.Ref().Namespace == c.cluster.Name {
			items = append(items, manifestwork.Items(work)...)
		}
	}
	return items
}
