package rules

import (
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	serviceList       = rule.Error("service-list", "One of the control plane's four required services is missing, or is listed twice.")
	serviceType       = rule.Error("service-type", "A service is published in a way that HyperShift does not implement for it.")
	serviceIncomplete = rule.Error("service-incomplete", "An API Route has no host name, or a NodePort has no address.").OnAbsence()
	invalidHostname   = rule.Error("invalid-hostname", "A service's host name or address is not valid.")
	nodePortRange     = rule.Error("node-port-range", "A fixed node port is outside the hub's range, 30000 to 32767, or the cluster's own.")
	singleNodeAddress = rule.Warning("single-node-address", "The API server is published at what looks like the address of one hub node.")
	certificateClash  = rule.Error("certificate-clash", "A named certificate covers a name that nodes or pods use to reach the API server.")
	hubRouterHostname = rule.Warning("hub-router-hostname",
		"A Route that the control plane's own router serves has a name under the hub's apps domain.")
	defaultedService = rule.Warning("defaulted-service",
		"A KubeVirt cluster omits a service, and relies on a defaulting webhook that not every hub runs.")
)

func (c *clusterCheck) checkServices() {
	seen := map[string]object.Field{}
	for _, service := range c.services {
		if first, repeated := seen[service.Name]; repeated {
			c.report(serviceList, service.Entry.At(), "keep one of the two",
				"the service %q is listed twice; the other is at %s", service.Name, first.At())
		}
		seen[service.Name] = service.Entry
		if c.checkStrategy(service) {
			c.checkEndpoint(service)
			c.checkRouter(service)
		}
		if name := service.LoadBalancerName(); name != "" && (name != hypershift.APIService || len(c.cluster.API.LoadBalancerIP) == 0) {
			c.claims.loadBalancers++
		}
		if service.Name == hypershift.APIServer {
			c.checkAPIEndpoint(service)
			c.checkFixedAddress(service)
			c.checkPublicName(service)
		}
	}
	for _, entry := range c.hosted.ServiceEntries() {
		// Nothing reads these entries, but the CRD still checks their form.
		if hypershift.PublishingTypes[entry.Name] == nil && c.checkStrategy(entry) {
			c.checkHostname(entry, asciiLower(entry.Hostname.Text()))
			if entry.Address.Text() != "localhost" {
				c.checkAddress(entry)
			}
		}
	}
	if missing := hypershift.MissingServices(c.services); len(missing) > 0 && c.hosted.ServicesFilledIn() {
		c.report(defaultedService, c.hosted.Get(hypershift.Services).At(),
			"list APIServer, OAuthServer, Konnectivity and Ignition; for a running cluster, copy the list from the hub",
			"the list of services lacks %s, which HyperShift adds only on hubs that run its defaulting webhook", strings.Join(missing, " and "))
	} else if len(missing) > 0 {
		c.report(serviceList, c.hosted.Get(hypershift.Services).At(),
			"an override replaces the whole list; use the keys api and services instead",
			"the list of services lacks %s", strings.Join(missing, " and "))
	}
}

func (c *clusterCheck) checkStrategy(s hypershift.Service) (sound bool) {
	if allowed := hypershift.PublishingTypes[s.Name]; allowed != nil && !slices.Contains(allowed, s.Type) {
		c.report(serviceType, s.TypeField.At(), "use "+strings.Join(allowed, " or "), "HyperShift cannot publish %s as %q", s.Name, s.Type)
		return false
	}
	if key, block, found := s.StrayBlock(); found {
		c.report(serviceType, block.At(), "remove it, or change the type", "%s cannot be used with the type %q", key, s.Type)
		return false
	}
	switch {
	case s.Type == input.NodePort && s.Address.Text() == "":
		c.report(serviceIncomplete, s.Address.At(), "set address to a DNS name or an IP address that leads to the hub's nodes",
			"%s is published as %q, and has no address", s.Name, s.Type)
	case s.Type == input.Route && s.Name == hypershift.APIServer && s.Hostname.Text() == "":
		c.report(serviceIncomplete, s.Hostname.At(), "add api.hostname", "%s is published as %q, and has no hostname", s.Name, s.Type)
	default:
		return true
	}
	return false
}

func (c *clusterCheck) checkEndpoint(s hypershift.Service) {
	// A Route's host must be in lowercase. Elsewhere, DNS ignores the case.
	hostname := s.Hostname.Text()
	if s.Type != input.Route {
		hostname = asciiLower(hostname)
	}
	if c.checkHostname(s, hostname) {
		c.claim(claimHostname, asciiLower(hostname), s.Hostname)
	}
	c.checkAddress(s)
	if port := s.Port.Number(); port != 0 && (port < 30000 || port > 32767) {
		c.report(nodePortRange, s.Port.At(), "use a port from 30000 to 32767, or remove it so that the hub picks one",
			"the node port %d is outside the hub's range", port)
	} else if port != 0 {
		c.claim(claimNodePort, strconv.Itoa(port), s.Port)
	}
}

func (c *clusterCheck) checkHostname(s hypershift.Service, hostname string) (valid bool) {
	if s.Hostname.IsSet() && !input.IsHostName(hostname) {
		c.report(invalidHostname, s.Hostname.At(), "write a full DNS name in lowercase, like api.demo.example.com, with no scheme or port",
			"%q is not a valid host name", s.Hostname.Text())
		return false
	}
	return true
}

func (c *clusterCheck) checkAddress(s hypershift.Service) {
	if address := s.Address.Text(); s.Address.IsSet() && !input.IsHostName(asciiLower(address)) && !isPlainAddress(address) {
		c.report(invalidHostname, s.Address.At(), "write a full DNS name or an IP address, with no scheme or port",
			"%q is not a valid address", address)
	}
}

// checkRouter finds a name that the hub's wildcard record sends to the wrong router.
func (c *clusterCheck) checkRouter(s hypershift.Service) {
	if s.Type != input.Route || c.fleet.Hub.Domain == "" || !slices.ContainsFunc(c.services, hypershift.Service.HasOwnRouter) {
		return
	}
	if apps := hypershift.HubAppsDomain(c.fleet.Hub.Domain); strings.HasSuffix(s.Hostname.Text(), "."+apps) {
		c.report(hubRouterHostname, s.Hostname.At(),
			"for a new cluster, use another domain; or create a DNS record for this name, and accept this rule",
			"%q is served by the control plane's own router, but the DNS record *.%s points to the hub's router", s.Hostname.Text(), apps)
	}
}

// asciiLower leaves other letters alone, since some of them turn into valid ones in lowercase.
func asciiLower(text string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r + 'a' - 'A'
		}
		return r
	}, text)
}

func isPlainAddress(text string) bool {
	address, err := netip.ParseAddr(text)
	return err == nil && address.Zone() == "" && (address.Is4() || !strings.Contains(text, "."))
}

func (c *clusterCheck) checkAPIEndpoint(api hypershift.Service) {
	for _, address := range addressRanges("the API server's address", api.Address) {
		if network, found := firstOverlap(address, hubMachineRanges(c.fleet)); found {
			c.report(singleNodeAddress, address.At(),
				"use a DNS name that points to several nodes; if the address is a virtual IP, accept this rule",
				"%s is in %s (%s); if it belongs to one hub node, the cluster fails when that node does, and the address cannot change later", address,
				network, origin(network.At()))
		}
	}
	endpoint := api.Address
	if api.Type == input.LoadBalancer {
		endpoint = api.Hostname
	}
	for _, name := range c.hosted.Each(hypershift.CertificateNames) {
		if endpoint.IsSet() && name.Text() == asciiLower(endpoint.Text()) {
			c.report(certificateClash, name.At(), "remove this name from the certificate, and give users a different one with api.publicName",
				"the certificate covers %q, the name that nodes use to reach the API server (%s), and nodes do not trust this certificate", name.Text(),
				origin(endpoint.At()))
		}
	}
}
