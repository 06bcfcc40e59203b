package describe

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
)

// Record is a DNS record. Target is an address or a name where one is known ahead, and otherwise says what it is in words.
type Record struct {
	Name   string `json:"name"`
	Target string `json:"target"`
}

const (
	hubRouter        = "the hub's router"
	targetComesLater = "Create the record during the install, once this command prints the address."
)

func record(name, target, brief string, actions ...string) Item {
	entry := item(topicDNS, name+" -> "+target, brief, actions...)
	entry.Record = &Record{name, target}
	return entry
}

// addressOf is the arguments with which oc prints a load balancer's address, or on some clouds its name.
func addressOf(service, namespace string) string {
	return shell("get service %s -n %s -o jsonpath='{.status.loadBalancer.ingress[0]}'", service, namespace)
}

func (s *subject) hasOwnRouter() bool {
	return slices.ContainsFunc(s.hosted.Services(), hypershift.Service.HasOwnRouter)
}

// serviceRecords has one for each name that a service is published under. One without a name is reached by its address.
func (s *subject) serviceRecords() (list []Item) {
	var seen []string
	for _, service := range s.hosted.Services() {
		name := service.Host()
		if _, err := netip.ParseAddr(name); name == "" || err == nil || slices.Contains(seen, name) {
			continue
		}
		seen = append(seen, name)
		later := func(target, balancer string) Item {
			return record(name, target, targetComesLater, "oc "+addressOf(balancer, s.controlPlaneNamespace())).
				explained("Workers and clients connect by this name.")
		}
		switch {
		case service.Type == hypershift.LoadBalancer:
			list = append(list, later("the load balancer of "+service.LoadBalancerName(), service.LoadBalancerName()))
		case service.Type == hypershift.Route && s.hasOwnRouter():
			list = append(list, later("the control plane's own router", hypershift.OwnRouter))
		case service.Type == hypershift.Route:
			list = append(list, record(name, hubRouter, s.hubRouterAdvice()))
		default:
			list = append(list, record(name, "the hub's nodes",
				"Create it before the cluster.", "oc get nodes -o wide").explained("Clients connect to a node port, not to 6443."))
		}
	}
	return list
}

func (s *subject) hubDomain() string {
	return cmp.Or(s.fleet.Hub.Domain, "<hub domain>")
}

func (s *subject) hubAppsDomain() string {
	return hypershift.HubAppsDomain(s.hubDomain())
}

func (s *subject) hubRouterAdvice() string {
	return "Use the same target as *." + s.hubAppsDomain() + "."
}

func (s *subject) appsDomain() string {
	return s.hosted.AppsDomain(cmp.Or(s.hosted.BaseDomain(s.hubDomain()), "<base domain>"))
}

// forwardsAppsDomain is false where an override moves the hosted cluster's routes out of passthrough's reach.
func (s *subject) forwardsAppsDomain() bool {
	known := s.hosted.BaseDomain(s.fleet.Hub.Domain)
	return s.appsDomain() == s.hosted.ForwardedDomain(known) ||
		(known == "" && strings.HasPrefix(s.appsDomain(), s.hosted.ForwardedDomain("")))
}

// ingressItems say how *.apps reaches the hosted cluster's router. Until it does, the cluster stays Partial.
func (s *subject) ingressItems() []Item {
	wildcard, addresses := "*."+s.appsDomain(), s.cluster.Ingress.Addresses
	floatingIP := s.hosted.Get(hypershift.IngressFloatingIP).Text()
	switch {
	case s.hosted.HasPassthrough() && s.forwardsAppsDomain():
		return []Item{s.passthroughRecord(wildcard)}
	case len(addresses) > 0:
		return []Item{
			item(topicNetwork, "Free addresses for ingress: "+strings.Join(addresses, ", "), "Use the workers' subnet, outside its DHCP range.").
				explained("MetalLB in the hosted cluster announces these addresses. It is installed from that cluster's " +
					s.cluster.CatalogName() + " catalog. Argo CD does not show whether the install worked, but the ManifestWork's status does.").
				checkedBy(shell("oc describe manifestwork %s -n %s", fleet.IngressWork, s.cluster.Name)),
			record(wildcard, s.cluster.IngressAddress(), ""),
		}
	case floatingIP != "":
		return []Item{record(wildcard, floatingIP, "")}
	case s.cluster.Platform == input.OpenStack:
		return []Item{record(wildcard, "the floating IP of the hosted cluster's router", targetComesLater,
			s.inGuest(addressOf("router-default", "openshift-ingress"))).
			explained("To create the record ahead of the install, set openstack.ingressFloatingIp before the first sync.")}
	}
	const title = "A load balancer for ingress"
	balancer := item(topicNetwork, title, "Forward ports 80 and 443 to the workers, or set ingress.addresses instead.").
		explained("The router listens on those same ports of the workers that run it. " +
			"With ingress.addresses, MetalLB in the hosted cluster takes the place of your load balancer.")
	if s.cluster.Platform == input.KubeVirt {
		balancer = item(topicNetwork, title,
			"Forward ports 80 and 443 to the workers, on the node ports that this command prints once the cluster runs.",
			s.inGuest("get service router-nodeport-default -n openshift-ingress"))
	}
	return []Item{balancer, record(wildcard, "your load balancer for ingress", "")}
}

func (s *subject) passthroughRecord(wildcard string) Item {
	brief := s.hubRouterAdvice()
	if strings.HasSuffix(wildcard, "."+s.hubAppsDomain()) {
		brief = "The hub's own record, *." + s.hubAppsDomain() + ", covers this unless a more specific record exists."
	}
	entry := record(wildcard, hubRouter, brief)
	if len(s.attachments()) == 0 {
		entry = entry.explained("On AWS, look in every Route 53 zone, public and private. " +
			"If a record of this name points at the control plane's private router, the cluster's progress stays Partial.")
	}
	return entry.explained("The hub's router passes HTTPS through to the hosted cluster, and does not forward plain HTTP.")
}

// reachItems are the paths that every worker needs.
func (s *subject) reachItems() (list []Item) {
	if s.cluster.Platform != input.KubeVirt || len(s.attachments()) > 0 {
		var targets []string
		for _, service := range s.hosted.Services() {
			switch kind := service.Type; {
			case kind == input.NodePort:
				targets = appendNew(targets, "the node ports of the hub's nodes")
			case kind == input.Route && !s.hasOwnRouter():
				targets = appendNew(targets, hubRouter+" on port 443")
			default:
				targets = appendNew(targets, "the hub's load balancer")
			}
		}
		list = append(list,
			item(topicNetwork, "Routes from the workers to the control plane", "Allow "+allOf(targets)+"."))
	}
	var mirrors []string
	for _, source := range s.hosted.Mirrors() {
		for _, name := range source.Mirrors.Texts() {
			mirrors = appendNew(mirrors, name)
		}
	}
	if len(mirrors) > 0 && !s.fleet.Hub.Disconnected {
		list = append(list, item(topicNetwork, "The release's images in "+allOf(mirrors),
			"The hub and the workers both pull from there, with the cluster's pull secret."))
	}
	return list
}
