package describe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/dns"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
)

// apiItems are what a fixed address and an issuer need of the hub.
func (s *subject) apiItems() (list []Item) {
	c := s.cluster
	if addresses := c.API.LoadBalancerIP; len(addresses) > 0 {
		list = append(list, item(topicNetwork, "A free address for the API server: "+strings.Join(addresses, ", "),
			"Use the subnet of the hub's nodes, outside its DHCP range and every other MetalLB pool.").
			explained("MetalLB on the hub announces this address.").
			checkedBy(shell("oc get ipaddresspools.metallb.io -n %s", fleet.MetalLBNamespace)))
		if s.fleet.Setup.MetalLB == nil {
			list = append(list, item(topicHub, "MetalLB, in the namespace "+fleet.MetalLBNamespace, "If the hub lacks it, set setup.metallb.").
				explained("The key api.loadBalancerIP works with MetalLB only."))
		}
	}
	if issuer := c.Certificates.Issuer; issuer != "" {
		check := shell("oc get clusterissuer %s", issuer)
		if c.Certificates.IssuerKind == "Issuer" {
			check = shell("oc get issuer %s -n %s", issuer, c.Namespace)
		}
		names := s.fleet.CertificateNames(c)
		list = append(list, item(topicHub, fmt.Sprintf("cert-manager, with the %s %s", c.Certificates.IssuerKind, issuer),
			"It must be able to issue for "+allOf(names)+". An ACME issuer needs a DNS-01 solver.").
			explained("The cluster's install waits for the certificate.").checkedBy(check))
	}
	return list
}

// publicRecord is for a public name whose target is not known ahead.
func (s *subject) publicRecord() []Item {
	name := s.hosted.Get(hypershift.PublicAPIName).Text()
	if name == "" {
		return nil
	}
	return []Item{record(name, "the load balancer of "+hypershift.APIService,
		targetComesLater, "oc "+addressOf(hypershift.APIService, s.controlPlaneNamespace())).explained("People connect by this name.")}
}

// withKnownTargets drops the records that external-dns publishes, and gives the API server's others their targets.
func (s *subject) withKnownTargets(list []Item) (result []Item) {
	known := s.fleet.Records(s.cluster, s.hosted)
	for _, entry := range list {
		index := slices.IndexFunc(known, func(r dns.Record) bool { return entry.Record != nil && strings.EqualFold(r.Name, entry.Record.Name) })
		switch {
		case index >= 0 && s.cluster.DNS.ExternalDNS:
		case index >= 0 && known[index].IsOfAPI():
			result = append(result, record(entry.Record.Name, strings.Join(known[index].Targets, ", "), ""))
		default:
			result = append(result, entry)
		}
	}
	if s.cluster.DNS.ExternalDNS && len(known) > 0 {
		result = append(result, item(topicHub, "external-dns, reading Services of the type ExternalName",
			"With Red Hat's operator, set the source's hostnameAnnotation to Allow, and add ExternalName to its serviceType.").
			checkedBy("oc get externaldns -o yaml"))
	}
	return result
}
