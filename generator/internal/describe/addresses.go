package describe

import (
	"cmp"
	"net"
	"slices"
	"strconv"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
)

// Addresses is where a cluster is reached, and which networks it uses. What is known only once it runs is left out.
type Addresses struct {
	API        APIAccess  `json:"api"`
	APIURL     string     `json:"apiURL,omitempty"`
	ConsoleURL string     `json:"consoleURL,omitempty"`
	Ingress    AppsAccess `json:"ingress"`
	// IngressRanges is the pool of MetalLB inside the cluster. The router has its first address.
	IngressRanges   []string `json:"ingressRanges,omitempty"`
	PodNetworks     []string `json:"podNetworks"`
	ServiceNetworks []string `json:"serviceNetworks"`
	MachineNetworks []string `json:"machineNetworks"`
	// UDNSubnets are those of the user-defined network that takes the place of the hub's pod network.
	UDNSubnets []string `json:"udnSubnets,omitempty"`
	// Attachments are the workers' NetworkAttachmentDefinitions, each as namespace/name.
	Attachments []string `json:"attachments,omitempty"`
	// VLANs are those that a vlanId sets, for a pool or for the inventory.
	VLANs []int `json:"vlans"`
	// Records has every DNS record that the cluster needs, whoever makes it.
	Records []AddressRecord `json:"records"`
}

// AddressRecord is a DNS record, and whether external-dns publishes it.
type AddressRecord struct {
	Record
	ExternalDNS bool `json:"externalDns"`
}

// Fact is a line at the top of a description.
type Fact struct {
	Label, Text string
}

func (s *subject) addresses(checklist []Item) Addresses {
	addresses := Addresses{
		API: s.apiAccess(), Ingress: s.appsAccess(), IngressRanges: s.cluster.Ingress.Addresses, Attachments: s.attachments(),
		PodNetworks: s.cidrs(hypershift.PodNetworks), ServiceNetworks: s.cidrs(hypershift.ServiceNetworks),
		MachineNetworks: s.cidrs(hypershift.MachineNetworks), VLANs: s.hostVLANs(), Records: []AddressRecord{},
	}
	api, _ := s.hosted.API()
	if host := addresses.API.preferredHost(); host != "" && api.ClientPort() != 0 {
		addresses.APIURL = "https://" + net.JoinHostPort(host, strconv.Itoa(api.ClientPort()))
	}
	if host := s.hosted.ConsoleHost(addresses.Ingress.Domain); host != "" {
		addresses.ConsoleURL = "https://" + host
	}
	if udn := s.cluster.Network.UDN; udn != nil {
		addresses.UDNSubnets = udn.Subnet
	}
	for _, pool := range s.cluster.Pools {
		if pool.VLANID != 0 && !slices.Contains(addresses.VLANs, pool.VLANID) {
			addresses.VLANs = append(addresses.VLANs, pool.VLANID)
		}
	}
	if s.cluster.DNS.ExternalDNS {
		for _, known := range s.fleet.Records(s.cluster, s.hosted) {
			addresses.Records = append(addresses.Records, AddressRecord{Record{known.Name, strings.Join(known.Targets, ", ")}, true})
		}
	}
	for _, item := range checklist {
		if item.Record != nil {
			addresses.Records = append(addresses.Records, AddressRecord{Record: *item.Record})
		}
	}
	return addresses
}

func (s *subject) cidrs(list string) []string {
	cidrs := []string{}
	for _, network := range s.hosted.Networks(list) {
		cidrs = appendNew(cidrs, network.CIDR.Text())
	}
	return cidrs
}

// preferredHost is the name or the address that people connect to, or "" if the hub chooses it.
func (a APIAccess) preferredHost() string {
	return cmp.Or(append([]string{a.PublicName, a.Host}, a.Addresses...)...)
}

// addressFacts puts the addresses in words, which also say who chooses those that are not known.
func (s *subject) addressFacts(addresses Addresses) []Fact {
	facts := []Fact{{"API", s.apiFact(addresses)}}
	if host := s.hosted.ConsoleHost(s.appsDomain()); host != "" {
		facts = append(facts, Fact{"Console", "https://" + host})
	}
	facts = append(facts, Fact{"Apps", "*." + s.appsDomain() + ", " + s.ingressFact(addresses)})

	var networks, published []string
	for _, network := range []Fact{
		{"pods", allOf(addresses.PodNetworks)}, {"services", allOf(addresses.ServiceNetworks)}, {"machines", allOf(addresses.MachineNetworks)},
		{"workers on", allOf(s.workerNetworks(addresses))},
	} {
		if network.Text != "" {
			networks = append(networks, network.Label+" "+network.Text)
		}
	}
	facts = append(facts, Fact{"Networks", strings.Join(networks, "; ")})
	for _, record := range addresses.Records {
		if record.ExternalDNS {
			published = append(published, record.Name)
		}
	}
	if len(published) > 0 {
		facts = append(facts, Fact{"DNS", "external-dns publishes " + allOf(published)})
	}
	return facts
}

func (s *subject) apiFact(addresses Addresses) string {
	api, _ := s.hosted.API()
	access := addresses.API
	switch host := access.preferredHost(); {
	case host == "" && api.Type == hypershift.LoadBalancer:
		return "port " + strconv.Itoa(api.ClientPort()) + " of an address that the hub's load balancer chooses"
	case host == "":
		return "an address that the hub chooses"
	case addresses.APIURL == "":
		return host + ", on a node port that the hub chooses"
	}
	text := addresses.APIURL
	switch {
	case api.Type == hypershift.NodePort:
		text += ", a node port of the hub"
	case slices.Equal(access.Addresses, []string{access.preferredHost()}):
		text += ", on the hub's load balancer"
	case len(access.Addresses) > 0:
		text += ", on the hub's load balancer at " + allOf(access.Addresses)
	}
	if access.PublicName != "" && access.Host != "" {
		text += "; workers use " + access.Host
	}
	return text
}

func (s *subject) ingressFact(addresses Addresses) string {
	switch {
	case s.hosted.HasPassthrough() && s.forwardsAppsDomain():
		text := "through the hub's router (passthrough, HTTPS only)"
		if addresses.Ingress.Domain == "" {
			text += "; set hub.domain for the full name"
		}
		return text
	case len(addresses.IngressRanges) > 0:
		return "at " + addresses.Ingress.Address + ", which MetalLB in the hosted cluster announces"
	case addresses.Ingress.Address != "":
		return "at the floating IP " + addresses.Ingress.Address
	case s.cluster.Platform == input.OpenStack:
		return "at a floating IP that OpenStack chooses"
	}
	return "through a load balancer that you provide"
}

func (s *subject) workerNetworks(addresses Addresses) (networks []string) {
	if s.cluster.Platform == input.KubeVirt && slices.ContainsFunc(s.pools, hypershift.Pool.OnPodNetwork) {
		switch {
		case s.cluster.Network.UDN != nil:
			networks = append(networks, strings.TrimSpace("the user-defined network "+allOf(addresses.UDNSubnets)))
		case s.hosted.HasExternalInfra():
			networks = append(networks, "the pod network of the cluster that runs them")
		default:
			networks = append(networks, "the hub's pod network")
		}
	}
	for _, id := range addresses.VLANs {
		networks = append(networks, vlanName(id))
	}
	for _, attachment := range addresses.Attachments {
		if s.vlanOf(attachment) == 0 {
			networks = append(networks, attachment)
		}
	}
	return networks
}

func vlanName(id int) string {
	return "VLAN " + strconv.Itoa(id)
}

// allOf reads like "a, b and c", and leaves nothing out.
func allOf(names []string) string {
	return diag.Enumerate(names, len(names))
}
