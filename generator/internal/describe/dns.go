package describe

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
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
		const later = "Workers and clients connect by this name. The address is known once its Service exists:"
		switch namespace := s.controlPlaneNamespace(); {
		case service.Type == hypershift.LoadBalancer:
			balancer := service.LoadBalancerName()
			list = append(list, record(name, "the load balancer of "+balancer, later, "oc "+addressOf(balancer, namespace)))
		case service.Type == hypershift.Route && s.hasOwnRouter():
			list = append(list, record(name, "the control plane's own router", later, "oc "+addressOf(hypershift.OwnRouter, namespace)))
		case service.Type == hypershift.Route:
			list = append(list, record(name, hubRouter, s.hubRouterAdvice()))
		default:
			list = append(list, record(name, "the hub's nodes",
				"Make it before the cluster. Clients connect to a node port, not to 6443.", "oc get nodes -o wide"))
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
	return "That is the target of *." + s.hubAppsDomain() + "."
}

func (s *subject) appsDomain() string {
	return s.hosted.AppsDomain(cmp.Or(s.hosted.BaseDomain(s.hubDomain()), "<base domain>"))
}

// forwardsAppsDomain is false where an override moves the guest's routes out of passthrough's reach.
func (s *subject) forwardsAppsDomain() bool {
	known := s.hosted.BaseDomain(s.fleet.Hub.Domain)
	return s.appsDomain() == s.hosted.ForwardedDomain(known) ||
		(known == "" && strings.HasPrefix(s.appsDomain(), s.hosted.ForwardedDomain("")))
}

// ingressItems say how *.apps reaches the guest's router. Until it does, the cluster stays Partial.
func (s *subject) ingressItems() []Item {
	wildcard, addresses := "*."+s.appsDomain(), s.cluster.Ingress.Addresses
	floatingIP := s.hosted.Get(hypershift.IngressFloatingIP).Text()
	switch {
	case s.hosted.HasPassthrough() && s.forwardsAppsDomain():
		return []Item{s.passthroughRecord(wildcard)}
	case len(addresses) > 0:
		return []Item{
			item(topicNetwork, "Free addresses for ingress: "+strings.Join(addresses, ", "),
				"MetalLB in the guest announces them, so they must lie in the workers' subnet and outside its DHCP range. "+
					"It is installed from the guest's "+s.cluster.CatalogName()+
					" catalog. Argo CD does not show whether that worked; the ManifestWork's status does.",
				shell("oc describe manifestwork %s -n %s", fleet.IngressWork, s.cluster.Name)),
			record(wildcard, s.cluster.IngressAddress(), ""),
		}
	case floatingIP != "":
		return []Item{record(wildcard, floatingIP, "")}
	case s.cluster.Platform == input.OpenStack:
		return []Item{record(wildcard, "the floating IP of the guest's router",
			"To make this record ahead, set openstack.ingressFloatingIp before the first sync.",
			s.inGuest(addressOf("router-default", "openshift-ingress")))}
	}
	balancer := item(topicNetwork, "A load balancer for ingress",
		"It forwards ports 80 and 443 to the same ports of the workers that run the router. With ingress.addresses, "+
			"MetalLB in the guest does this for you.")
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
		detail += " On AWS, look in every Route 53 zone, public and private: " +
			"a record of this name that points at the control plane's private router leaves the cluster Partial."
	}
	return record(wildcard, hubRouter, detail+" Passthrough carries HTTPS only.")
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
				targets = appendNew(targets, "the addresses of the hub's load balancer")
			}
		}
		list = append(list,
			item(topicNetwork, "Routes from the workers to the control plane", "Workers must reach "+diag.Enumerate(targets, len(targets))+"."))
	}
	var mirrors []string
	for _, source := range s.hosted.Mirrors() {
		for _, name := range source.Mirrors.Texts() {
			mirrors = appendNew(mirrors, name)
		}
	}
	if len(mirrors) > 0 && !s.fleet.Hub.Disconnected {
		list = append(list, item(topicNetwork, "The release's images in "+diag.Enumerate(mirrors, 3),
			"The hub and the workers both pull from there, with the cluster's pull secret."))
	}
	return list
}
