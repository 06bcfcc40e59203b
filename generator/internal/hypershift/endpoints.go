package hypershift

import (
	"cmp"
	"slices"
)

// ClientPort returns the port on which clients reach the API server that the service publishes, or 0 if the hub chooses it.
// It follows ReconcileServiceStatus in the control plane operator's kas/service.go, for a hub that does not run on Azure.
func (s Service) ClientPort() int {
	switch s.Type {
	case LoadBalancer:
		return 6443
	case Route:
		return 443
	}
	return s.Port.Number()
}

// ConsoleHost returns the name of the web console, given the domain of the cluster's routes. It is empty if there is no console,
// or if its name is not known. The console's operator takes the ingress domain even where other routes use appsDomain.
func (c Cluster) ConsoleHost(routesDomain string) string {
	if slices.Contains(c.Get(DisabledCapabilities).Texts(), "Console") {
		return ""
	}
	for _, route := range c.Get(ingressConfig + ".componentRoutes").Items() {
		if host := route.Get("hostname").Text(); host != "" &&
			route.Get("namespace").Text() == "openshift-console" && route.Get("name").Text() == "console" {
			return host
		}
	}
	if domain := cmp.Or(c.Get(IngressDomain).Text(), routesDomain); domain != "" {
		return "console-openshift-console." + domain
	}
	return ""
}
