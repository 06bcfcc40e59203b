package rules

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/dns"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/metallb"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	fixedAddress = rule.Error("fixed-address", "The API server's fixed address is not one that the hub can give it.")
	publicName   = rule.Error("public-name",
		"`api.publicName` cannot work, because the API server is published as a Route or the certificate's Secret has another use.")
	ignoredName = rule.Warning("ignored-public-name",
		"The hosted cluster or the hub's HyperShift operator is older than 4.19, and ignores `api.publicName`.")
	recordClash = rule.Error("record-clash", "A DNS record is published twice, or is a CNAME at the top of a domain.")
	noTarget    = rule.Warning("no-record-target",
		"`dns.externalDns` cannot publish the public name, because the API server's address is not known.").OnAbsence()
)

func (c *clusterCheck) apiAddresses() []ipRange {
	return writtenRanges("the API server's address", c.cluster.API.LoadBalancerIP, "api.loadBalancerIP", c.cluster.At)
}

func (c *clusterCheck) checkFixedAddress(api hypershift.Service) {
	addresses, hub := c.apiAddresses(), hubClusterRanges(c.fleet)
	for i, address := range addresses {
		sameFamily := func(other ipRange) bool { return other.is6() == address.is6() }
		network, isInternal := firstOverlap(address, hub)
		switch {
		case api.Type != input.LoadBalancer:
			c.report(fixedAddress, address.At(), "remove api.loadBalancerIP, or the override",
				"the API server is published as %q (%s), so it gets no address from MetalLB", api.Type, origin(api.TypeField.At()))
		case !address.From().IsGlobalUnicast():
			c.report(fixedAddress, address.At(), "choose a free address in the subnet of the hub's nodes",
				"%s is not a unicast address that other machines can reach", address)
		case slices.ContainsFunc(hubMachineRanges(c.fleet), address.isEdgeOf):
			c.report(fixedAddress, address.At(), "choose a free address in the subnet of the hub's nodes",
				"%s is the first or the last address of the hub's machine network, which no host can use", address)
		case slices.ContainsFunc(addresses[:i], sameFamily):
			c.report(fixedAddress, address.At(), "keep one address, or one IPv4 and one IPv6 address",
				"a Service takes one address of each IP family, and %s is the second of its family", address)
		case len(hub) > 0 && !slices.ContainsFunc(hub, sameFamily):
			c.report(fixedAddress, address.At(), "choose an address of the hub's IP family",
				"%s is of another IP family than %s (%s), so the Service cannot have it", address, hub[0], origin(hub[0].At()))
		case isInternal:
			c.report(fixedAddress, address.At(), "choose a free address in the subnet of the hub's nodes",
				"%s is in %s (%s), which cannot be reached from outside the hub", address, network, origin(network.At()))
		default:
			pool := object.Ref{Group: metallb.Group, Kind: metallb.PoolKind, Namespace: fleet.MetalLBNamespace, Name: c.cluster.API.AddressPool}
			c.claims.fixedAddresses = append(c.claims.fixedAddresses, heldRange{address, c.cluster, pool})
		}
	}
}

func (c *clusterCheck) checkPublicName(api hypershift.Service) {
	name := c.hosted.Get(hypershift.PublicAPIName)
	if c.cluster.API.PublicName == "" || name.Text() == "" {
		return
	}
	// Of one name for both, the certificate's clash is the cause.
	if asciiLower(api.Host()) != name.Text() {
		c.claim(claimHostname, name.Text(), name)
	}
	if c.cluster.Secrets.APICertificate != "" {
		c.checkCertificateSecret()
	}
	operator, key := operatorOf(c.fleet.Hub)
	switch guest := c.fleet.Identify(c.hosted.Release()).Minor(); {
	case api.Type == input.Route:
		c.report(publicName, c.placeToFix(name.At(), api.TypeField.At()),
			"remove api.publicName and use api.hostname alone; or, for a new cluster, publish the API server as LoadBalancer",
			"the API server is published as a Route (%s), and HyperShift creates no Route for the public name %q", origin(api.TypeField.At()),
			name.Text())
	case guest != hypershift.NoMinor && guest < hypershift.FirstWithPublicName:
		c.report(ignoredName, name.At(), "upgrade the cluster first", "OpenShift %s ignores api.publicName, which needs %s or later",
			guest, hypershift.FirstWithPublicName)
	case operator != hypershift.NoMinor && operator < hypershift.FirstWithPublicName:
		c.report(ignoredName, name.At(), "upgrade the hub first", "HyperShift %s (%s) ignores api.publicName, which needs %s or later",
			operator, c.fleet.At(key), hypershift.FirstWithPublicName)
	}
}

// checkCertificateSecret keeps cert-manager and the store from writing a certificate into a Secret that has another use.
func (c *clusterCheck) checkCertificateSecret() {
	name, purpose := c.cluster.Secrets.APICertificate, ""
	for _, reference := range c.references() {
		if reference.Kind == object.Secret && reference.Name == name && !slices.Equal(reference.Keys, hypershift.APICertificate.Keys) {
			purpose = reference.Purpose
		}
	}
	if c.hosted.EtcdKeyInUse() == name {
		purpose = "etcd encryption key"
	}
	if purpose != "" {
		c.report(publicName, c.cluster.At("secrets.apiCertificate"), "set secrets.apiCertificate to the name of a Secret that has no other use",
			"the Secret %q holds the cluster's %s, so it cannot also hold the API certificate", name, purpose)
	}
}

func (c *clusterCheck) checkRecords() {
	if !c.cluster.DNS.ExternalDNS {
		return
	}
	records := c.fleet.Records(c.cluster, c.hosted)
	published := func(name string) bool {
		return slices.ContainsFunc(records, func(record dns.Record) bool { return record.Name == asciiLower(name) })
	}
	public := c.hosted.Get(hypershift.PublicAPIName)
	if api, _ := c.hosted.API(); public.Text() != "" && !published(public.Text()) && api.Type == input.LoadBalancer {
		c.report(noTarget, public.At(),
			"for a new cluster, set api.loadBalancerIP or api.hostname; for a running one, create the DNS record by hand and accept this rule",
			"%q gets no DNS record, since the API server's address is not known before the cluster runs", public.Text())
	}
	for _, record := range records {
		if record.IsAlias() && slices.Contains([]string{c.hosted.BaseDomain(""), c.fleet.Hub.Domain}, record.Name) {
			c.report(recordClash, diag.FirstWritten(public.At(), c.cluster.At("dns.externalDns")),
				"choose a name inside that domain, such as one that starts with api",
				"the DNS record for %q would be an alias (CNAME), which is not allowed at the top of a domain", record.Name)
		}
	}
	for _, manifest := range c.extras {
		for _, record := range dns.PublishedBy(manifest.Map()) {
			if published(record.Name) {
				c.report(recordClash, manifest.At(), "remove the extra manifest, and delete its object from the hub after the merge",
					"the %s %q publishes %q, and so does dns.externalDns (%s)", manifest.Ref().Kind, manifest.Ref().Name, record.Name,
					c.cluster.At("dns.externalDns"))
			}
		}
	}
}

// checkFixedAddresses returns those that lie outside the hub's shared pools. MetalLB refuses a pool that overlaps another.
func (c *fleetCheck) checkFixedAddresses(claims *Claims, hub []ipRange) (outside []heldRange) {
	for _, address := range claims.fixedAddresses {
		if pool, found := firstOverlap(address.ipRange, hub); found {
			c.reportPools(addressOverlap, address, heldRange{ipRange: pool},
				advice{own: "choose an address outside the hub's shared pool; the address of a running cluster cannot change"})
		} else {
			outside = append(outside, address)
		}
	}
	return outside
}
