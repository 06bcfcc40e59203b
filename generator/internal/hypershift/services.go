package hypershift

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// The services of a control plane.
const (
	APIServer    = "APIServer"
	OAuthServer  = "OAuthServer"
	Konnectivity = "Konnectivity"
	Ignition     = "Ignition"
	// OIDC and OVNSbDb are read by nothing, but running clusters have them.
	OIDC    = "OIDC"
	OVNSbDb = "OVNSbDb"
)

// The ways to publish a service.
const (
	LoadBalancer = "LoadBalancer"
	NodePort     = "NodePort"
	Route        = "Route"
)

// PublishingTypes holds, for each service that a cluster needs, the ways that HyperShift implements.
var PublishingTypes = map[string][]string{
	APIServer:    {LoadBalancer, NodePort, Route},
	Konnectivity: {LoadBalancer, NodePort, Route},
	OAuthServer:  {Route, NodePort},
	Ignition:     {Route, NodePort},
}

// Service is an entry of Services.
type Service struct {
	Name, Type string
	Entry      object.Field
	// Hostname is that of the block that goes with the type.
	TypeField, Hostname, Address, Port object.Field
}

const strategy = "servicePublishingStrategy"

// The fields of an entry of Services.
const (
	ServiceType                 = strategy + ".type"
	ServiceLoadBalancerHostname = strategy + ".loadBalancer.hostname"
	ServiceRouteHostname        = strategy + ".route.hostname"
	ServiceAddress              = strategy + ".nodePort.address"
	ServicePort                 = strategy + ".nodePort.port"
)

// IsPublishingStrategy reports whether a path is that of a service's whole strategy.
func IsPublishingStrategy(path string) bool {
	return strings.HasSuffix(path, "."+strategy)
}

// Services returns the published services. It leaves out OIDC and OVNSbDb, which nothing reads.
func (c Cluster) Services() []Service {
	return slices.DeleteFunc(c.ServiceEntries(), func(service Service) bool { return PublishingTypes[service.Name] == nil })
}

// ServiceEntries returns every entry of the list.
func (c Cluster) ServiceEntries() (services []Service) {
	entries := c.Get(Services).Items()
	services = slices.Grow(services, len(entries))
	for _, entry := range entries {
		service := Service{
			Name: entry.Get("service").Text(), Entry: entry, TypeField: entry.Get(ServiceType),
			Hostname: entry.Get(ServiceRouteHostname), Address: entry.Get(ServiceAddress), Port: entry.Get(ServicePort),
		}
		if service.Type = service.TypeField.Text(); service.Type == LoadBalancer {
			service.Hostname = entry.Get(ServiceLoadBalancerHostname)
		}
		services = append(services, service)
	}
	return services
}

// MissingServices returns those that a cluster needs and the list lacks, sorted.
func MissingServices(services []Service) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(PublishingTypes)), func(name string) bool {
		return slices.ContainsFunc(services, func(service Service) bool { return service.Name == name })
	})
}

// Host returns the name or the address that the service is reached by, or "" if the hub chooses it.
func (s Service) Host() string {
	return cmp.Or(s.Hostname.Text(), s.Address.Text())
}

// StrayBlock returns the key and the field of a block that belongs to another type than the service's, if it has one.
func (s Service) StrayBlock() (key string, block object.Field, found bool) {
	for _, pair := range [][2]string{{LoadBalancer, "loadBalancer"}, {NodePort, "nodePort"}, {Route, "route"}} {
		if block := s.Entry.Get(strategy).Get(pair[1]); block.IsSet() && s.Type != pair[0] {
			return pair[1], block, true
		}
	}
	return "", object.Field{}, false
}

// OwnRouter is the Service of a router in the control plane.
const OwnRouter = "router"

// HasOwnRouter reports whether the service gives the control plane a router, which then carries all of its Routes.
func (s Service) HasOwnRouter() bool {
	return s.Name == APIServer && s.Type == Route && s.Hostname.Text() != ""
}

// LoadBalancerName returns the Service in the control plane's namespace that takes an address from the hub, or "".
func (s Service) LoadBalancerName() string {
	switch {
	case s.HasOwnRouter():
		return OwnRouter
	case s.Type != LoadBalancer:
		return ""
	case s.Name == Konnectivity:
		return "konnectivity-server"
	}
	return APIService
}

// APIService is the API server's Service in the control plane's namespace, and the value of its label app.
const APIService = "kube-apiserver"

// FirstWithPublicName is the oldest guest, and the oldest operator, that reads PublicAPIName.
const FirstWithPublicName Minor = 19

// DefaultOAuthHost returns the host of the OAuth server's Route where it has none of its own. It follows support/util/route.go.
func DefaultOAuthHost(controlPlaneNamespace, hubDomain string) string {
	label := "oauth-" + controlPlaneNamespace
	if len(label) >= validation.DNS1123LabelMaxLength {
		hash := fnv.New32a()
		hash.Write([]byte(label))
		label = fmt.Sprintf("%.53s-%08x", label, hash.Sum32())
	}
	return label + "." + HubAppsDomain(hubDomain)
}

// API returns how the API server is published.
func (c Cluster) API() (api Service, found bool) {
	for _, service := range c.Services() {
		if service.Name == APIServer {
			return service, true
		}
	}
	return Service{}, false
}

// ServicesFilledIn reports whether the defaulting webhook, on a hub that runs it, adds the services that a new cluster lacks.
// It does not run on an update, so the list in Git must still be as long as the CRD asks.
func (c Cluster) ServicesFilledIn() bool {
	return c.Platform() == KubeVirt && len(c.Get(Services).Items()) >= len(PublishingTypes)
}
