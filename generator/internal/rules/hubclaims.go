package rules

import (
	"cmp"
	"net"
	"net/netip"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
)

// FleetClaims is what one fleet takes that no other may have. It holds nothing of the model, so that every fleet's can be kept.
type FleetClaims struct {
	folder string
	// hub is the hub's domain, or "" if it is not known.
	hub    string
	claims []sharedClaim
}

// sharedClaim is one such value. Its owner is a cluster, a host or the fleet, as a sentence names it.
type sharedClaim struct {
	kind         *sharedKind
	value, owner string
	// at starts at the repository's root.
	at diag.Position
	// ownFile is the cluster's file, where it inherits the value from another.
	ownFile string
}

func (c *sharedClaim) holder() string {
	if c.ownFile == "" {
		return c.owner
	}
	return c.owner + " of " + c.ownFile
}

// shown leaves out the Argo CD namespace that qualifies a fleet's name.
func (c *sharedClaim) shown() string {
	if c.kind == sharedFleetName {
		return path.Base(c.value)
	}
	return c.value
}

// sharedKinds has those of a cluster's claims that reach beyond its fleet. VLANs and attachments do not.
var sharedKinds = map[*claimKind]*sharedKind{
	claimHostname: sharedHostname, claimAppsDomain: sharedAppsDomain, claimClusterID: sharedClusterID,
	claimInfraID: sharedInfraID, claimNodePort: sharedNodePort,
}

// claimCollector gathers the claims of one fleet.
type claimCollector struct {
	*FleetClaims
	fleet *fleet.Fleet
}

// ClaimsOfFleet returns the claims of a fleet, given its folder in the repository and what CheckCluster found for its clusters.
func ClaimsOfFleet(f *fleet.Fleet, clusters []*Claims, folder string) *FleetClaims {
	c := claimCollector{&FleetClaims{folder: folder}, f}
	var hubKey string
	c.hub, hubKey = hubOf(f)
	const owner = "the fleet"
	c.add(sharedFleetName, f.ArgoCD.Namespace+"/"+f.Name, owner, nil, diag.FirstWritten(f.At("name"), f.At(hubKey)))
	c.add(sharedHubName, c.hub, owner, nil, f.At(hubKey))
	for _, claims := range clusters {
		c.addCluster(claims)
	}
	for _, host := range f.Hosts {
		c.addHost(host)
	}
	return c.FleetClaims
}

// hubOf returns the domain that tells a hub from others, and the key that gives it.
func hubOf(f *fleet.Fleet) (domain, key string) {
	// The server's default, and any address, can stand for another hub in each Argo CD.
	if server, err := url.Parse(f.ArgoCD.Server); err == nil && f.Hub.Domain == "" {
		if domain, isAPI := strings.CutPrefix(asciiLower(server.Hostname()), "api."); isAPI {
			return domain, "argocd.server"
		}
	}
	return asciiLower(f.Hub.Domain), "hub.domain"
}

// add leaves out what is accepted. So one side's accept list ends a conflict, and hides none between two other fleets.
func (c claimCollector) add(kind *sharedKind, value, owner string, cluster *fleet.Cluster, at diag.Position) {
	name, flawed := "", c.fleet.Flawed
	if cluster != nil {
		name, flawed = cluster.Name, flawed || cluster.Flawed
	}
	// In flawed input, a built-in value may only stand in for what the user meant.
	if value == "" || (kind.reach == onOneHub && c.hub == "") || (flawed && at.Implied) || c.fleet.Accepts(*kind.rule, name) {
		return
	}
	claimed := sharedClaim{kind: kind, value: value, owner: owner, at: at}
	if claimed.at.File = path.Join(c.folder, at.File); cluster != nil && at.File != cluster.File {
		claimed.ownFile = path.Join(c.folder, cluster.File)
	}
	c.claims = append(c.claims, claimed)
}

func (c claimCollector) addCluster(claims *Claims) {
	cluster := claims.cluster
	owner := "the cluster " + cluster.Name
	add := func(kind *sharedKind, value string, at diag.Position) { c.add(kind, value, owner, cluster, at) }
	add(sharedClusterName, cluster.Name, diag.StartOf(cluster.File))
	addAddress := func(address netip.Addr, at func() diag.Position) {
		if isPublic(address) {
			add(sharedPublicIP, address.String(), at())
		}
	}
	for _, address := range claims.fixedAddresses {
		add(sharedAPIAddress, address.From().String(), address.At())
		addAddress(address.From(), address.At)
	}
	if router, err := netip.ParseAddr(cluster.IngressAddress()); err == nil && len(claims.ingress) > 0 {
		addAddress(router, claims.ingress[0].At)
	}
	for _, claimed := range claims.values {
		at := func() diag.Position { return cluster.Trace(claimed.ref, claimed.field) }
		if kind := sharedKinds[claimed.kind]; kind != nil {
			add(kind, asciiLower(claimed.value), at())
		} else if address, err := netip.ParseAddr(claimed.value); err == nil {
			addAddress(address, at)
		}
	}
	for _, name := range claims.otherNames {
		add(name.kind, name.value, cluster.Trace(name.ref, name.field))
	}
}

func (c claimCollector) addHost(host *fleet.Host) {
	owner := "the host " + host.Name + " in " + host.Inventory
	var bmc heldValue
	for _, value := range valuesOf(host) {
		if value.What == baremetal.OfMAC && isFromVendor(value.Value) {
			c.add(sharedMAC, value.Value, owner, nil, value.at)
		} else if value.What == baremetal.OfBMC {
			bmc = value
		}
	}
	if controller, _, _ := strings.Cut(bmc.Value, "/"); isOneEverywhere(controller) {
		c.add(sharedBMC, bmc.Value, owner, nil, bmc.at)
	} else if host.MAC != "" && bmc.Value != "" && !isFromVendor(host.MAC) {
		c.add(sharedLookAlike, host.MAC+" at "+bmc.Value, owner, nil, host.At("mac"))
	}
}

// isFromVendor is false for a locally administered MAC address, such as a virtual machine's, which two sites may both have.
func isFromVendor(mac string) bool {
	const locallyAdministered = 0b10
	parsed, err := net.ParseMAC(mac)
	return err == nil && parsed[0]&locallyAdministered == 0
}

// localSuffixes end the names that each site resolves for itself.
var localSuffixes = []string{".local", ".localdomain", ".localhost", ".svc", ".home.arpa"}

// isOneEverywhere reports whether a name or an address, with or without a port, means the same machine at every site.
func isOneEverywhere(host string) bool {
	alone, _, _ := net.SplitHostPort(host)
	host = cmp.Or(alone, host)
	if address, err := netip.ParseAddr(host); err == nil {
		return isPublic(address)
	}
	isLocal := slices.ContainsFunc(localSuffixes, func(suffix string) bool { return strings.HasSuffix(host, suffix) })
	return strings.Contains(host, ".") && !isLocal
}

// unroutedRanges are for carriers, documentation and benchmarks. Sites use them as they do the private ones.
var unroutedRanges = []netip.Prefix{
	netip.MustParsePrefix("100.64.0.0/10"), netip.MustParsePrefix("192.0.2.0/24"), netip.MustParsePrefix("198.18.0.0/15"),
	netip.MustParsePrefix("198.51.100.0/24"), netip.MustParsePrefix("203.0.113.0/24"), netip.MustParsePrefix("240.0.0.0/4"),
	netip.MustParsePrefix("2001:db8::/32"),
}

func isPublic(address netip.Addr) bool {
	return address.IsGlobalUnicast() && !address.IsPrivate() &&
		!slices.ContainsFunc(unroutedRanges, func(unrouted netip.Prefix) bool { return unrouted.Contains(address) })
}
