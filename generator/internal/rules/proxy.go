package rules

import (
	"cmp"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
)

var (
	invalidProxy   = rule.Error("invalid-proxy", "A proxy's address is not an http or https URL.")
	invalidNoProxy = rule.Error("invalid-no-proxy", "An entry of noProxy is not a domain, an address or a CIDR.")
	degradingProxy = rule.Warning("degrading-proxy",
		"The hosted cluster's network operator rejects a proxy setting, such as a port in noProxy, and becomes Degraded.")
	noProxyTypo   = rule.Warning("no-proxy-typo", "A private range in noProxy matches no known network, and looks like a typo of one.")
	proxiedAPI    = rule.Warning("proxied-api", "noProxy does not exempt the API server in a way that HyperShift recognizes.").OnAbsence()
	proxiedRoutes = rule.Warning("proxied-routes", "noProxy does not exempt the hub's routes, which nodes need in order to join.").OnAbsence()
	emptyProxy    = rule.Warning("empty-proxy",
		"A proxy block without a proxy URL makes HyperShift overwrite the hosted cluster's own proxy settings.")
)

const degradesOperator = "so the hosted cluster's network operator rejects the proxy settings and becomes Degraded"

func (c *clusterCheck) proxyURLs() []object.Field {
	return []object.Field{c.hosted.Get(hypershift.HTTPProxy), c.hosted.Get(hypershift.HTTPSProxy)}
}

// proxyRanges returns the proxies that are named by address.
func (c *clusterCheck) proxyRanges() (ranges []ipRange) {
	for _, given := range c.proxyURLs() {
		if given.Text() == "" {
			continue
		}
		if parsed, err := url.Parse(given.Text()); err == nil && isPlainAddress(parsed.Hostname()) {
			ranges = append(ranges, parseRange("the proxy's address", parsed.Hostname(), given.At))
		}
	}
	return ranges
}

func (c *clusterCheck) checkProxy() {
	proxy := c.hosted.Get(hypershift.Proxy)
	if !proxy.IsSet() {
		return
	}
	if c.hosted.Get(hypershift.HTTPProxy).Text() == "" && c.hosted.Get(hypershift.HTTPSProxy).Text() == "" {
		// A trusted CA alone is the usual way to give the whole guest a certificate authority.
		if c.hosted.Get(hypershift.ProxyCA).Text() == "" {
			c.report(emptyProxy, proxy.At(), "remove the proxy block",
				"the proxy block has no proxy URL, but HyperShift still overwrites the hosted cluster's Proxy object with it")
		} else if noProxy := c.hosted.Get(hypershift.NoProxy); noProxy.Text() != "" {
			c.report(degradingProxy, noProxy.At(), "remove noProxy", "noProxy is set without a proxy URL, "+degradesOperator)
		}
		return
	}
	for _, given := range c.proxyURLs() {
		c.checkProxyURL(given)
	}
	noProxy := c.hosted.Get(hypershift.NoProxy)
	if noProxy.Text() == "*" {
		return
	}
	entries := strings.Split(noProxy.Text(), ",")
	if noProxy.Text() != "" && slices.Contains(entries, "") {
		c.report(degradingProxy, noProxy.At(), "remove the extra comma", "noProxy %q has an empty entry, "+degradesOperator, noProxy.Text())
	}
	entries = slices.DeleteFunc(entries, func(entry string) bool { return entry == "" })
	stated, installed := hubPoolRanges(c.fleet)
	known := slices.Concat(c.networks.all(), hubClusterRanges(c.fleet), hubMachineRanges(c.fleet), c.udnRanges(), stated, installed,
		c.neededAddresses())
	for _, entry := range entries {
		c.checkNoProxyEntry(entry, noProxy, known)
	}
	// Nodes reach the control plane by HTTPS alone.
	if c.hosted.Get(hypershift.HTTPSProxy).Text() != "" {
		c.checkExemptions(noProxy, entries)
	}
}

func (c *clusterCheck) checkProxyURL(given object.Field) {
	text := given.Text()
	if secret.InProxyURL(text) {
		c.add(secret.PasswordInURL.At(given.At()))
		return
	}
	if text == "" {
		return
	}
	parsed, err := url.Parse(text)
	if err == nil && (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Hostname() != "" {
		if port, err := strconv.ParseUint(cmp.Or(parsed.Port(), "80"), 10, 16); err == nil && port > 0 {
			if parsed.Scheme != "http" && given.Path == hypershift.HTTPProxy {
				c.report(degradingProxy, given.At(), "use the proxy's http:// URL here; only proxy.https can have an https:// URL",
					"the proxy for HTTP traffic, %q, is not an http URL, "+degradesOperator, text)
			}
			return
		}
	}
	c.report(invalidProxy, given.At(), "write it like http://proxy.example.com:3128", "the proxy %q is not an http or https URL", text)
}

var (
	noProxyDomain = regexp.MustCompile(`^\.?\w[\w-]*(\.\w[\w-]*)*\.?(:\d+)?$`)
	onlyDigits    = regexp.MustCompile(`^[\d.-]+$`)
)

func (c *clusterCheck) checkNoProxyEntry(entry string, noProxy object.Field, known []ipRange) {
	at := func() diag.Position {
		for _, written := range c.cluster.Source.At("proxy.noProxy").List() {
			if slices.Contains(strings.Split(strings.ReplaceAll(written.Text(), ", ", ","), ","), entry) {
				return written.Position
			}
		}
		return noProxy.At()
	}
	network := parseRange("", entry, at)
	_, notEndpoint := netip.ParseAddrPort(entry)
	switch {
	case network.prefix.IsValid():
		if _, matches := firstOverlap(network, known); matches || !network.From().IsPrivate() {
			return
		}
		if index := slices.IndexFunc(known, func(other ipRange) bool { return oneTypoApart(entry, other.text) }); index >= 0 {
			c.report(noProxyTypo, at(), "did you mean "+known[index].text+"?",
				"%q in noProxy matches no known network, and looks like a typo of %s", entry, known[index])
		}
	case isPlainAddress(entry):
	case notEndpoint == nil, noProxyDomain.MatchString(entry) && !onlyDigits.MatchString(entry):
		c.checkNoProxyHost(entry, at)
	case strings.Contains(entry, "*"):
		c.report(invalidNoProxy, at(), "to match a domain and its subdomains, write it like .example.com",
			"%q in noProxy has an asterisk, which is valid only as the whole list", entry)
	default:
		c.report(invalidNoProxy, at(), "separate the entries with commas, and write them like .example.com, 192.0.2.10 or 10.0.0.0/8",
			"%q in noProxy is not a domain, an address or a CIDR", entry)
	}
}

// checkNoProxyHost applies the network operator's ValidateProxyConfig, which is stricter than most programs that read noProxy.
func (c *clusterCheck) checkNoProxyHost(entry string, at func() diag.Position) {
	const later = "; on a running cluster, that replaces or restarts every node"
	if _, _, err := net.SplitHostPort(entry); err == nil {
		c.report(degradingProxy, at(), "remove the port, which exempts every port of that host"+later,
			"%q in noProxy has a port, "+degradesOperator, entry)
	} else if len(validation.IsDNS1123Subdomain(strings.TrimSuffix(strings.TrimPrefix(entry, "."), "."))) > 0 {
		c.report(degradingProxy, at(), "use only lowercase letters, digits, and hyphens between them, or list a parent domain"+later,
			"%q in noProxy is not a lowercase DNS name, "+degradesOperator, entry)
	}
}

// oneTypoApart allows one character wrong, dropped or added, or two neighbors swapped.
func oneTypoApart(written, meant string) bool {
	for i := 1; i < len(written); i++ {
		if written[:i-1]+written[i:i+1]+written[i-1:i]+written[i+1:] == meant {
			return true
		}
	}
	return levenshtein.ComputeDistance(written, meant) == 1
}

func (c *clusterCheck) checkExemptions(noProxy object.Field, entries []string) {
	routeHost := ""
	for _, service := range c.services {
		if service.Type == input.Route && service.Host() == "" && c.fleet.Hub.Domain != "" {
			routeHost = "route." + hypershift.HubAppsDomain(c.fleet.Hub.Domain)
		}
	}
	if !c.networks.incomplete && c.hosted.ProxiesAPI(hypershift.ParseMinor(c.fleet.Hub.HyperShift)) {
		c.report(proxiedAPI, noProxy.At(),
			"add "+c.hosted.APIExemption()+" to proxy.noProxy exactly as written, since it is the cluster's service network; "+
				"on a running cluster, that replaces or restarts every node",
			"with noProxy %q, nodes reach the API server through the proxy: HyperShift does not recognize a domain suffix or a wider CIDR",
			noProxy.Text())
	}
	if routeHost != "" && !exempts(entries, routeHost) {
		c.report(proxiedRoutes, noProxy.At(),
			"add .apps."+c.fleet.Hub.Domain+" to proxy.noProxy, which replaces or restarts every node; if the proxy can reach the hub, "+
				"accept this rule",
			"noProxy %q does not exempt the hub's routes, so nodes can join only through the proxy", noProxy.Text())
	}
}

// exempts matches a host as most programs do: by domain suffix, or by CIDR.
func exempts(entries []string, host string) bool {
	address, _ := netip.ParseAddr(host)
	return slices.ContainsFunc(entries, func(entry string) bool {
		network, err := netip.ParsePrefix(entry)
		return (err == nil && network.Contains(address)) || inDomain(host, strings.ToLower(strings.TrimPrefix(entry, ".")))
	})
}
