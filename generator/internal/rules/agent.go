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
		"A cluster names an inventory that is not in `setup.inventories`, so the Role that it needs may be missing.")
	inventoryArch = rule.Warning("inventory-arch",
		"A pool's architecture differs from its inventory's. The pool would still take those hosts.")
	invalidSelector = rule.Error("invalid-selector",
		"An expression in a pool's host selector has values that its operator does not allow, or lacks values that it needs.")
	agentVolume = rule.Error("agent-volume-too-small", "A volume of the assisted installer is smaller than its operator accepts.")
)

func (c *clusterCheck) checkAgent() {
	given := c.hosted.Get(hypershift.AgentNamespace)
	if c.platform != hypershift.Agent || !c.require(given, "set agent.inventory to the namespace that holds the hosts") {
		return
	}
	name, inventories := given.Text(), c.fleet.Setup.Inventories
	inventory, known := inventories[name]
	if _, hasRole := c.extra("Role", name, "capi-provider-role"); !known && !hasRole && len(inventories) > 0 {
		c.report(unknownInventory, given.At(),
			didYouMean(name, slices.Sorted(maps.Keys(inventories)),
				"add it to setup.inventories; if the inventory and that Role already exist on the hub, accept this rule"),
			"the inventory %q is not in setup.inventories, so the fleet creates neither the inventory "+
				"nor the Role capi-provider-role, which the cluster needs to claim hosts", name)
	}
	for _, pool := range c.pools {
		if known && pool.Arch() != inventory.Arch && slices.Contains(hypershift.Arches[hypershift.Agent], pool.Arch()) {
			archAt, inventoryAt := pool.Get(hypershift.Arch).At(), c.fleet.InventoryAt(name, "arch")
			c.report(inventoryArch, c.placeToFix(archAt, inventoryAt),
				"set the same arch on the pool and on the inventory; the arch of an existing pool cannot change",
				"a pool with the arch %q (%s) takes hosts from the inventory %s, whose arch is %s (%s)", pool.Arch(), origin(archAt), name,
				inventory.Arch,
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
			c.report(invalidSelector, expression.At(), "list values for the operators In and NotIn, and none for Exists and DoesNotExist",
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
				"%s is %q, which is so small that the assisted installer's operator installs nothing", volume.key, volume.size)
		}
	}
}
