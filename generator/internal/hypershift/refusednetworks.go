package hypershift

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"
)

const firstWithPortCheck Minor = 21

// checkNodePortRange follows HyperShift, which holds the API server's port on the hub against the range of the guest.
func (r *refuser) checkNodePortRange() {
	given := r.root.Get("spec.configuration.network.serviceNodePortRange")
	ports := cmp.Or(given.Text(), "30000-32767")
	from, to, _ := strings.Cut(ports, "-")
	first, badFirst := strconv.ParseUint(from, 10, 16)
	last, badLast := strconv.ParseUint(to, 10, 16)
	if badFirst != nil || badLast != nil || first > last {
		r.refuse(PortOutOfRange, given, "write it like 30000-32767, with the lower port first", "%q is not a range of ports", ports)
		return
	}
	for _, service := range (Cluster{r.root}).Services() {
		port := service.Port.Number()
		if service.Name == APIServer && service.Type == NodePort && port > 0 && (port < int(first) || port > int(last)) &&
			mayBeAtLeast(r.operator, firstWithPortCheck) {
			r.refuse(PortOutOfRange, service.Port, "use a port in that range, or remove the port so that the hub picks one",
				"the API server's node port %d is outside the hosted cluster's own node port range, %s, so HyperShift rejects it", port, ports)
		}
	}
}

// checkAllowedBlocks is needed because the CRD only looks at the shape of the text. The blocks go into the API server's Service.
func (r *refuser) checkAllowedBlocks() {
	for _, block := range r.each(AllowedBlocks + "[]") {
		if _, err := netip.ParsePrefix(block.Text()); err != nil {
			r.refuse(BadCIDR, block, "write it like 192.0.2.0/24", "the allowed block %q is not a CIDR", block.Text())
		}
	}
}

// checkOVNSubnets holds each subnet that is given to OVN against the cluster's networks, and against OVN's other subnets.
func (r *refuser) checkOVNSubnets() {
	cluster := Cluster{r.root}
	if !cluster.Get(OVNConfig).IsSet() || cluster.OrDefault(NetworkType).Text() != OVNKubernetes {
		return
	}
	type subnet struct {
		netip.Prefix
		what string
	}
	var taken []subnet
	take := func(cidr, what string) {
		if prefix, err := netip.ParsePrefix(cidr); err == nil {
			taken = append(taken, subnet{prefix, what})
		}
	}
	for _, network := range r.each(PodNetworks+"[].cidr", ServiceNetworks+"[].cidr", MachineNetworks+"[].cidr") {
		take(network.Text(), network.Path)
	}
	const joinSubnet6 = OVNConfig + ".ipv6.internalJoinSubnet"
	// Older operators do not check this, but their guests have the IPv4 subnet all the same.
	for _, builtIn := range [][2]string{{OVNJoinSubnet, "100.66.0.0/16"}, {joinSubnet6, "fd99::/64"}} {
		if cluster.Platform() == KubeVirt && cluster.Get(builtIn[0]).Text() == "" {
			take(builtIn[1], "the default join subnet of hosted clusters on KubeVirt")
		}
	}
	for _, given := range r.each(OVNJoinSubnet, OVNTransitSubnet, OVNConfig+".v4InternalSubnet", OVNConfig+".v6InternalSubnet",
		joinSubnet6, OVNConfig+".ipv6.internalTransitSwitchSubnet") {
		prefix, err := netip.ParsePrefix(given.Text())
		if err != nil {
			r.refuse(BadCIDR, given, "write it like 100.99.0.0/16", "OVN's subnet %q is not a CIDR", given.Text())
		} else if other := slices.IndexFunc(taken, func(s subnet) bool { return s.Overlaps(prefix) }); other >= 0 {
			r.refuse(ReservedSubnet, given, "choose a range that overlaps none of the cluster's networks and no other OVN subnet",
				"OVN's subnet %q overlaps %s (%s)", given.Text(), taken[other].what, taken[other].Prefix)
		}
		take(given.Text(), given.Path)
	}
}

// checkCertificateNames keeps named certificates off the names in the API server's own ones, whose clients trust no other.
func (r *refuser) checkCertificateNames() {
	names := r.each(CertificateNames)
	if len(names) == 0 || r.annotation("skip-kas-conflict-san-validation").IsSet() || r.annotation("disable-pki-reconciliation").IsSet() {
		return
	}
	own := Cluster{r.root}.apiServerNames()
	for _, name := range names {
		if index := slices.IndexFunc(own, func(host string) bool { return covers(name.Text(), host) }); index >= 0 {
			r.refuse(ReservedCertificateName, name,
				"set api.publicName, or the certificate's names, to a name that differs from the one that the nodes use",
				"the certificate's name %q covers %q, which the API server's own certificate already serves, so HyperShift rejects it",
				name.Text(), own[index])
		}
	}
}

func (c Cluster) apiServerNames() []string {
	ref := c.Ref()
	private := fmt.Sprintf("kube-apiserver.%s.svc", ControlPlaneNamespace(ref.Namespace, ref.Name))
	names := []string{"localhost", "api." + ref.Name + ".hypershift.local", "kube-apiserver", private, private + ".cluster.local"}
	for _, service := range []string{"kubernetes", "openshift"} {
		names = append(names, service, service+".default", service+".default.svc", service+".default.svc.cluster.local")
	}
	for _, service := range c.Services() {
		if _, err := netip.ParseAddr(service.Host()); service.Name == APIServer && err != nil {
			names = append(names, service.Host())
		}
	}
	return names
}

// covers reports whether a certificate's name, which may start with a wildcard, matches a host.
func covers(name, host string) bool {
	_, domain, hasDomain := strings.Cut(host, ".")
	return name == host || (hasDomain && name == "*."+domain)
}
