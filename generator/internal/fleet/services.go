package fleet

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
)

// Service is an entry of a HostedCluster's services.
type Service struct {
	Name string
	// Key is the cluster's key for it.
	Key         string
	defaultType string
	// hostPrefix starts its name under dns.externalDnsDomain. It is empty for an entry that nothing reads.
	hostPrefix string
	of         func(*input.Cluster) *input.Service
}

// Services is in the order of the rendered list, which is immutable. The last is left out unless services.order names it.
var Services = []Service{
	{hypershift.OAuthServer, "services.oauth", input.Route, "oauth", func(c *input.Cluster) *input.Service { return &c.Services.OAuth }},
	{hypershift.OIDC, "services.oidc", input.Route, "", func(c *input.Cluster) *input.Service { return (*input.Service)(&c.Services.OIDC) }},
	{
		hypershift.Konnectivity, "services.konnectivity", input.Route, "konnectivity",
		func(c *input.Cluster) *input.Service { return &c.Services.Konnectivity },
	},
	{
		hypershift.Ignition, "services.ignition", input.Route, "ignition",
		func(c *input.Cluster) *input.Service { return &c.Services.Ignition },
	},
	{hypershift.APIServer, "api", input.LoadBalancer, "api", func(c *input.Cluster) *input.Service { return &c.API.Service }},
	{
		hypershift.OVNSbDb, "services.ovnSbDb", input.Route, "",
		func(c *input.Cluster) *input.Service { return (*input.Service)(&c.Services.OVNSbDb) },
	},
}

var defaultServices = Services[:len(Services)-1]

// In returns how a cluster publishes the service.
func (s Service) In(cluster *input.Cluster) *input.Service {
	return s.of(cluster)
}

// IsUnused reports whether HyperShift ignores the entry.
func (s Service) IsUnused() bool {
	return hypershift.PublishingTypes[s.Name] == nil
}

// ListedServices returns the entries of the cluster's list, in order.
func (c *Cluster) ListedServices() (listed []Service) {
	if len(c.Services.Order) == 0 {
		return defaultServices
	}
	for _, name := range c.Services.Order {
		if index := slices.IndexFunc(Services, func(service Service) bool { return service.Name == name }); index >= 0 {
			listed = append(listed, Services[index])
		}
	}
	return listed
}

// completeServices names the services as hcp does under an external DNS domain.
func (c *Cluster) completeServices() {
	domain := c.DNS.ExternalDNSDomain
	if domain != "" && len(c.API.LoadBalancerIP) == 0 {
		fill(&c.API.Type, input.Route)
	}
	for _, service := range c.ListedServices() {
		published := service.In(&c.Cluster)
		if fill(&published.Type, service.defaultType); domain != "" && !service.IsUnused() && published.Type != input.NodePort {
			fill(&published.Hostname, service.hostPrefix+"-"+c.Name+"."+domain)
		}
	}
}

// checkUnlistedServices looks at the cluster's own file alone, since an inherited key may be there for other clusters.
func (c *Cluster) checkUnlistedServices(check *checker) {
	listed := c.ListedServices()
	for _, service := range Services {
		written := c.Source.At(service.Key)
		if written.IsSet() && written.Layer == load.ClusterFile &&
			!slices.ContainsFunc(listed, func(s Service) bool { return s.Key == service.Key }) {
			check.report(RuleNoEffect, written.Position, "add "+service.Name+" to services.order, or remove this key",
				"%s has no effect, since the list of services in services.order does not include %s", service.Key, service.Name)
		}
	}
}
