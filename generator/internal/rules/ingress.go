package rules

import (
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	wildcardRoutes = rule.Error("wildcard-routes",
		"Passthrough ingress needs wildcard routes, and the hub's router does not admit them.").OnAbsence()
	passthroughDomain = rule.Warning("passthrough-domain",
		"With passthrough ingress, the base domain is not the hub's apps domain.").OnAbsence()
	passthroughMismatch = rule.Error("passthrough-mismatch",
		"With passthrough ingress, the hosted cluster's routes are not in the domain that the hub forwards.")
	noIngress      = rule.Warning("no-ingress", "No load balancer serves the cluster's `*.apps` domain.").OnAbsence()
	ingressAddress = rule.Warning("ingress-address",
		"The hosted cluster's router gets an address outside the workers' network, or of an IP family that the cluster lacks.")
	ingressOnPodNetwork = rule.Error("ingress-on-pod-network",
		"MetalLB in the hosted cluster cannot announce addresses from the hub's pod network.").OnAbsence()
)

func (c *clusterCheck) ingressRanges() []ipRange {
	return writtenRanges("the ingress pool", c.cluster.Ingress.Addresses, "ingress.addresses", c.cluster.At)
}

// hasOwnWork reports whether the user's own manifests install something in the guest, which may be what seems to be missing.
func (c *clusterCheck) hasOwnWork() bool {
	return slices.ContainsFunc(c.extras, func(manifest object.Field) bool { return manifestwork.Is(manifest.Ref()) }) ||
		slices.ContainsFunc(c.cluster.Guest.Manifests, func(manifest input.Foreign) bool { return manifest["kind"] == "Service" })
}

func (c *clusterCheck) checkIngress() {
	c.claims.ingress = c.ingressRanges()
	c.checkDisjoint(addressOverlap, c.claims.ingress, "list each address once")
	switch {
	case c.hosted.HasPassthrough():
		c.checkPassthrough()
	case len(c.claims.ingress) > 0:
		if c.platform == hypershift.KubeVirt && len(c.pools) > 0 && !slices.ContainsFunc(c.pools, pool.hasOwnNetwork) {
			c.report(ingressOnPodNetwork, c.cluster.At("ingress.addresses"),
				"put the workers on a VLAN with network.vlanId, or use passthrough ingress",
				"no worker can announce %s, since all workers are on the hub's pod network", c.claims.ingress[0])
		}
	case c.platform != hypershift.OpenStack && !c.hasOwnWork() && !c.hosted.Get(hypershift.IngressPublishing).IsSet():
		c.report(noIngress, diag.FirstWritten(c.cluster.At("ingress.type"), c.hosted.Get(hypershift.Passthrough).At()),
			"add ingress.addresses; if you bring your own load balancer, accept this rule",
			"no load balancer serves the cluster's *.apps domain, so its console cannot be reached and its installation never completes")
	}
}

// checkIngressAddress looks at the part of the pool that the router's address comes from.
func (c *clusterCheck) checkIngressAddress() {
	if len(c.claims.ingress) == 0 {
		return
	}
	pool := c.claims.ingress[0]
	sameFamily := func(network ipRange) bool { return network.is6() == pool.is6() }
	machine := slices.IndexFunc(c.networks.machine, sameFamily)
	switch {
	case !pool.IsValid() || c.networks.incomplete:
	case len(c.networks.service) > 0 && !slices.ContainsFunc(c.networks.service, sameFamily):
		c.report(ingressAddress, pool.At(), "put an address of the cluster's IP family first",
			"%s is of another IP family than %s (%s), so the router's Service cannot have it", pool, c.networks.service[0],
			origin(c.networks.service[0].At()))
	case machine >= 0 && !pool.Overlaps(c.networks.machine[machine].IPRange):
		c.report(ingressAddress, pool.At(), "choose free addresses in the workers' subnet; if the workers have a second subnet, accept this rule",
			"%s lies outside %s (%s), which is the network where MetalLB announces it", pool, c.networks.machine[machine],
			origin(c.networks.machine[machine].At()))
	}
}

func (c *clusterCheck) checkPassthrough() {
	// With external infrastructure, the route is made on another cluster than the hub.
	hub := c.fleet.Hub
	if c.hosted.HasExternalInfra() {
		hub = input.Hub{}
	}
	if hub.WildcardRoutes != nil && !*hub.WildcardRoutes {
		c.report(wildcardRoutes, c.placeToFix(c.cluster.At("ingress.type"), c.fleet.At("hub.wildcardRoutes")),
			"set setup.wildcardRoutes to `true` in fleet.yaml, or choose another ingress.type",
			"passthrough ingress needs wildcard routes, and hub.wildcardRoutes is false (%s)", c.fleet.At("hub.wildcardRoutes"))
	}
	base := c.hosted.Get(hypershift.BaseDomain)
	if domain := base.Text(); hub.Domain != "" && input.IsDomain(domain) && !inDomain(domain, hypershift.HubAppsDomain(hub.Domain)) {
		c.report(passthroughDomain, base.At(),
			"passthrough is the default for KubeVirt workers without a VLAN, so remove dns.baseDomain, or put the workers on a VLAN; "+
				"if your DNS points the cluster's *.apps domain at the hub's router, accept this rule",
			"the cluster's applications are reached through the hub's router (passthrough ingress), "+
				"but the base domain %q is outside that router's domain, apps.%s", domain, hub.Domain)
	}
	// HyperShift makes the hub's route for apps.<name>.<baseDomain>, whatever the guest uses.
	const hint = "remove this value, or choose another ingress.type"
	if prefix := c.hosted.Get(hypershift.BaseDomainPrefix); prefix.IsSet() && prefix.Text() != c.cluster.Name {
		c.report(passthroughMismatch, prefix.At(), hint,
			"the hosted cluster's routes get the prefix %q, but passthrough ingress forwards only routes whose prefix is the cluster's name",
			prefix.Text())
	}
	custom, domain := c.hosted.Get(hypershift.IngressDomain), c.hosted.BaseDomain(hub.Domain)
	// Of a base domain that is not known, only what comes before it can be compared.
	forwarded := c.hosted.ForwardedDomain(domain)
	if custom.Text() != "" && custom.Text() != forwarded && (domain != "" || !strings.HasPrefix(custom.Text(), forwarded)) {
		c.report(passthroughMismatch, custom.At(), hint,
			"the hosted cluster's routes are in %q, but passthrough ingress forwards only apps.<cluster>.<baseDomain>", custom.Text())
	}
}

func inDomain(name, domain string) bool {
	return name == domain || strings.HasSuffix(name, "."+domain)
}
