package rules

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	unknownInventory = rule.Warning("unknown-inventory",
		"The fleet sets up inventories, and a cluster names another one, which then needs its own Role.")
	inventoryArch = rule.Warning("inventory-arch",
		"A pool's architecture is not its inventory's. Hosts are taken whatever their architecture.")
	invalidSelector = rule.Error("invalid-selector",
		"An expression of a pool's selector has values that its operator does not take, or lacks them.")
	agentVolume = rule.Error("agent-volume-too-small", "A volume of the assisted installer is smaller than its operator accepts.")
)

func (c *clusterCheck) checkAgent() {
	given := c.hosted.Get(hypershift.AgentNamespace)
	if c.platform != hypershift.Agent || !c.require(given, "add agent.inventory: the namespace of the hosts") {
		return
	}
	name, inventories := given.Text(), c.fleet.Setup.Inventories
	inventory, known := inventories[name]
	if _, hasRole := c.extra("Role", name, "capi-provider-role"); !known && !hasRole && len(inventories) > 0 {
		c.report(unknownInventory, given.At(),
			didYouMean(name, slices.Sorted(maps.Keys(inventories)), "add it to setup.inventories; if it exists with that Role, accept this rule"),
			"the inventory %q is not in setup.inventories, so nothing here creates it, "+
				"nor the Role capi-provider-role without which no host is claimed", name)
	}
	for _, pool := range c.pools {
		if known && pool.Arch() != inventory.Arch && slices.Contains(hypershift.Arches[hypershift.Agent], pool.Arch()) {
			archAt, inventoryAt := pool.Get(hypershift.Arch).At(), c.fleet.InventoryAt(name, "arch")
			c.report(inventoryArch, c.placeToFix(archAt, inventoryAt), "give the pool and the inventory the same arch; a pool's is immutable",
				"a pool of %q (%s) takes hosts from the inventory %s, which is %s (%s)", pool.Arch(), origin(archAt), name, inventory.Arch,
				origin(inventoryAt))
		}
		c.checkExpressions(pool)
		c.claimListedHosts(name, pool)
		// What an expression selects cannot be compared by an index.
		if labels := pool.Get(hypershift.HostLabels); pool.nodes > 0 && !pool.Get(hypershift.HostExpressions).IsSet() {
			wanted := hostClaim{inventory: name, ref: labels.Ref(), field: labels.Path}
			for _, key := range labels.Keys() {
				wanted.labels = append(wanted.labels, key+"="+labels.Entry(key).Text())
			}
			c.claims.hosts = append(c.claims.hosts, wanted)
		}
	}
}

// checkExpressions asks Kubernetes, as the provider does before it claims a host. The CRD admits any.
func (c *clusterCheck) checkExpressions(p pool) {
	for _, expression := range p.Get(hypershift.HostExpressions).Items() {
		if baremetal.Selector(map[string]any{"matchExpressions": []any{expression.Value}}) == nil {
			c.report(invalidSelector, expression.At(), "give In and NotIn some values, and Exists and DoesNotExist none",
				"the expression on the label %q is not valid, so the pool would get no host", expression.Get("key").Text())
		}
	}
}

func (c *fleetCheck) checkAgentVolumes(service *input.AgentService) {
	for _, volume := range []struct{ key, size, least string }{
		{"databaseSize", service.DatabaseSize, "1Gi"}, {"filesystemSize", service.FilesystemSize, "1Gi"},
		{"imageSize", service.ImageSize, "10Gi"},
	} {
		if size, err := object.ParseQuantity(volume.size); err == nil && size.Cmp(resource.MustParse(volume.least)) < 0 {
			c.report(agentVolume, c.fleet.At("setup.agentService."+volume.key), "use "+volume.least+" or more, or leave it out",
				"the assisted installer's operator installs nothing while %s is %q", volume.key, volume.size)
		}
	}
}
