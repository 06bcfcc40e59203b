package describe

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Record is a DNS record. Target is an address or a name where one is known ahead, and otherwise says what it is in words.
type Record struct {
	Name   string `json:"name"`
	Target string `json:"target"`
}

const hubRouter = "the hub's router"

func record(name, target, detail string, commands ...string) Item {
	return Item{Topic: topicDNS, Title: name + " -> " + target, Detail: detail, Commands: commands, Record: &Record{name, target}}
}

// addressOf is the arguments with which oc prints a load balancer's address, or on some clouds its name.
func addressOf(service, namespace string) string {
	return shell("get service %s -n %s -o jsonpath='{.status.loadBalancer.ingress[0]}'", service, namespace)
}

// hasOwnRouter follows HyperShift: with the API server on a named Route, all Routes go through a router in the control plane.
func (s *subject) hasOwnRouter() bool {
	return slices.ContainsFunc(items(s.hosted, "spec.services"), func(service object.Object) bool {
		return service.Text("service") == "APIServer" && service.Text("servicePublishingStrategy.route.hostname") != ""
	})
}

var loadBalancerServices = map[string]string{"APIServer": "kube-apiserver", "Konnectivity": "konnectivity-server"}

// serviceRecords has one for each name that a service is published under. One without a name is reached by its address.
func (s *subject) serviceRecords() (list []Item) {
	var seen []string
	for _, service := range items(s.hosted, "spec.services") {
		balanced, routed := service.Text("servicePublishingStrategy.loadBalancer.hostname"), service.Text("servicePublishingStrategy.route.hostname")
		name := cmp.Or(balanced, routed, service.Text("servicePublishingStrategy.nodePort.address"))
		if _, err := netip.ParseAddr(name); name == "" || err == nil || slices.Contains(seen, name) {
			continue
		}
		seen = append(seen, name)
		const later = "Workers and clients connect by this name. The address is known once its Service exists:"
		switch {
		case balanced != "":
			hubService := cmp.Or(loadBalancerServices[service.Text("service")], "kube-apiserver")
			list = append(list, record(name, "the load balancer of "+hubService, later, "oc "+addressOf(hubService, s.controlPlaneNamespace())))
		case routed != "" && s.hasOwnRouter():
			list = append(list, record(name, "the control plane's own router", later, "oc "+addressOf("router", s.controlPlaneNamespace())))
		case routed != "":
			list = append(list, record(name, hubRouter, s.hubRouterAdvice()))
		default:
			list = append(list, record(name, "the hub's nodes", "Make it before the cluster. Clients connect to a node port, not to 6443.", "oc get nodes -o wide"))
		}
	}
	return list
}

func (s *subject) hubAppsDomain() string {
	return "apps." + cmp.Or(s.fleet.Hub.Domain, "<hub domain>")
}

func (s *subject) hubRouterAdvice() string {
	return "That is the target of *." + s.hubAppsDomain() + "."
}

func (s *subject) passthrough() bool {
	return s.hosted.Get("spec.platform.kubevirt.baseDomainPassthrough") == true
}

// appsDomain follows HyperShift's own order of choices.
func (s *subject) appsDomain() string {
	if custom := cmp.Or(s.hosted.Text("spec.configuration.ingress.appsDomain"), s.hosted.Text("spec.configuration.ingress.domain")); custom != "" {
		return custom
	}
	prefix, given := s.hosted.Get("spec.dns.baseDomainPrefix").(string)
	if !given {
		prefix = s.name()
	}
	base := s.hosted.Text("spec.dns.baseDomain")
	switch {
	case base == "" && s.passthrough():
		base = s.hubAppsDomain()
	case base == "":
		base = "<base domain>"
	}
	return "apps." + strings.TrimPrefix(prefix+"."+base, ".")
}

// ingressItems say how *.apps reaches the guest's router. Until it does, the cluster stays Partial.
func (s *subject) ingressItems() []Item {
	wildcard, addresses := "*."+s.appsDomain(), s.cluster.Ingress.Addresses
	floatingIP := s.hosted.Text("spec.platform.openstack.ingressFloatingIP")
	switch {
	case s.passthrough():
		return []Item{s.passthroughRecord(wildcard)}
	case len(addresses) > 0:
		return []Item{
			item(topicNetwork, "Free addresses for ingress: "+strings.Join(addresses, ", "),
				"MetalLB in the guest announces them, so they must lie in the workers' subnet and outside its DHCP range. It is installed from the guest's "+
					"redhat-operators catalog. Argo CD does not show whether that worked; the ManifestWork's status does.",
				shell("oc describe manifestwork metallb-ingress -n %s", s.cluster.Name)),
			record(wildcard, s.cluster.IngressAddress(), ""),
		}
	case floatingIP != "":
		return []Item{record(wildcard, floatingIP, "")}
	case s.cluster.Platform == input.OpenStack:
		return []Item{record(wildcard, "the floating IP of the guest's router", "To make this record ahead, set openstack.ingressFloatingIp before the first sync.",
			s.inGuest(addressOf("router-default", "openshift-ingress")))}
	}
	balancer := item(topicNetwork, "A load balancer for ingress",
		"It forwards ports 80 and 443 to the same ports of the workers that run the router. With ingress.addresses, MetalLB in the guest does this for you.")
	if s.cluster.Platform == input.KubeVirt {
		balancer.Detail = "It forwards ports 80 and 443 to the router's node ports on the workers, which are known once the cluster runs:"
		balancer.Commands = []string{s.inGuest("get service router-nodeport-default -n openshift-ingress")}
	}
	return []Item{balancer, record(wildcard, "your load balancer for ingress", "")}
}

func (s *subject) passthroughRecord(wildcard string) Item {
	detail := s.hubRouterAdvice()
	if strings.HasSuffix(wildcard, "."+s.hubAppsDomain()) {
		detail = "The hub's own record, *." + s.hubAppsDomain() + ", covers this unless a closer one exists."
	}
	if len(s.attachments()) == 0 {
		detail += " On AWS, look in every Route 53 zone, public and private: a record of this name that points at the control plane's private router leaves the cluster Partial."
	}
	return record(wildcard, hubRouter, detail+" Passthrough carries HTTPS only.")
}

// reachItems are the paths that every worker needs.
func (s *subject) reachItems() (list []Item) {
	if s.cluster.Platform != input.KubeVirt || len(s.attachments()) > 0 {
		var targets []string
		for _, service := range items(s.hosted, "spec.services") {
			switch kind := service.Text("servicePublishingStrategy.type"); {
			case service.Text("service") == "OIDC":
			case kind == input.NodePort:
				targets = appendNew(targets, "the node ports of the hub's nodes")
			case kind == input.Route && !s.hasOwnRouter():
				targets = appendNew(targets, hubRouter+" on port 443")
			default:
				targets = appendNew(targets, "the addresses of the hub's load balancer")
			}
		}
		list = append(list, item(topicNetwork, "Routes from the workers to the control plane", "Workers must reach "+diag.Enumerate(targets, len(targets))+"."))
	}
	var mirrors []string
	for _, source := range items(s.hosted, "spec.imageContentSources") {
		leaves("", source["mirrors"], func(_ string, mirror any) {
			name, _ := mirror.(string)
			mirrors = appendNew(mirrors, name)
		})
	}
	if len(mirrors) > 0 {
		list = append(list, item(topicNetwork, "The release's images in "+diag.Enumerate(mirrors, 3), "The hub and the workers both pull from there, with the cluster's pull secret."))
	}
	return list
}
