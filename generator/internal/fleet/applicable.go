package fleet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
)

// platformKey is a key that only some platforms have.
type platformKey struct {
	path      string
	platforms []string
}

var (
	onKubeVirt  = []string{input.KubeVirt}
	onAgent     = []string{input.Agent}
	onOpenStack = []string{input.OpenStack}

	clusterPlatformKeys = []platformKey{
		{"compute", onKubeVirt}, {"network.vlan", onKubeVirt}, {"network.vlanId", onKubeVirt}, {"network.udn", onKubeVirt},
		{"network.additionalNetworks", onKubeVirt}, {"network.attachDefaultNetwork", onKubeVirt},
		{"kubevirt", onKubeVirt}, {"secrets.infraKubeconfig", onKubeVirt},
		{"agent", onAgent}, {"openstack", onOpenStack}, {"secrets.cloudCredentials", onOpenStack},
		{"ingress.addresses", []string{input.KubeVirt, input.Agent}}, {"dns.externalDnsDomain", []string{input.KubeVirt, input.Agent}},
	}
	poolPlatformKeys = []platformKey{
		{"compute", onKubeVirt}, {"vlan", onKubeVirt}, {"vlanId", onKubeVirt}, {"additionalNetworks", onKubeVirt},
		{"attachDefaultNetwork", onKubeVirt}, {"agent", onAgent}, {"openstack", onOpenStack},
	}
	ingressPlatforms = map[string][]string{
		input.Passthrough:  onKubeVirt,
		input.None:         {input.KubeVirt, input.Agent},
		input.LoadBalancer: {input.KubeVirt, input.Agent, input.OpenStack},
	}
)

// keepApplicable drops the keys that have no meaning for this cluster, and picks one of those that exclude each other.
func (c *checker) keepApplicable(source *load.Value) *load.Value {
	platform := cmp.Or(source.Child("platform").Text(), input.KubeVirt)
	source = c.keepPlatformKeys(source, "", clusterPlatformKeys, platform)
	if ingress := source.At("ingress.type"); ingress.IsSet() {
		source = c.keepPlatformKeys(source, "", []platformKey{{"ingress.type", ingressPlatforms[ingress.Text()]}}, platform)
	}
	source = c.resolveExclusive(source, "", exclusiveClusterKeys)
	for _, key := range source.Child("nodePools").Keys() {
		pool := keypath.Key("nodePools", key) + "."
		source = c.resolveExclusive(c.keepPlatformKeys(source, pool, poolPlatformKeys, platform), pool, exclusivePoolKeys)
	}
	for _, service := range Services {
		source = c.keepServiceKeys(source, service)
	}
	return c.resolveIngress(source)
}

// keepPlatformKeys ignores inherited keys of another platform, and reports those in the cluster's own file.
func (c *checker) keepPlatformKeys(source *load.Value, parent string, keys []platformKey, platform string) *load.Value {
	for _, key := range keys {
		value := source.At(parent + key.path)
		if value == nil || slices.Contains(key.platforms, platform) {
			continue
		}
		if value.IsSet() && value.Layer == load.ClusterFile {
			subject := parent + key.path
			if key.path == "ingress.type" {
				subject += " " + value.Text()
			}
			c.report(RuleInapplicableKey, value.Position, "remove this key, or set platform to `"+key.platforms[0]+"`",
				"%s applies only to the platform %s, and this cluster's platform is %q", subject, strings.Join(key.platforms, " or "), platform)
		}
		source = without(source, parent+key.path)
	}
	return source
}

// serviceKeys are the keys that only some types of a service have.
var serviceKeys = []struct {
	name  string
	types []string
	hint  string
}{
	{"address", []string{input.NodePort}, "add `type: NodePort`, or use hostname instead"},
	{"port", []string{input.NodePort}, "add `type: NodePort`, or use hostname instead"},
	{"hostname", []string{input.LoadBalancer, input.Route}, "for a NodePort, put the name in address instead"},
	{"loadBalancerIP", []string{input.LoadBalancer},
		"only a LoadBalancer gets an address from MetalLB, so remove loadBalancerIP or change the type"},
}

// keepServiceKeys drops what does not go with a service's type. That is a mistake unless a higher layer changed the type.
func (c *checker) keepServiceKeys(source *load.Value, service Service) *load.Value {
	written := source.At(service.Key + ".type")
	if source.At(service.Key) == nil || (written != nil && !written.IsSet()) {
		return source
	}
	serviceType := cmp.Or(written.Text(), service.defaultType)
	for _, key := range serviceKeys {
		// Running clusters have an address beside any type in the entries that nothing reads.
		if slices.Contains(key.types, serviceType) || (service.IsUnused() && key.name != "hostname") {
			continue
		}
		path, hint := service.Key+"."+key.name, key.hint
		if value := source.At(path); value.IsSet() && (written == nil || value.Layer >= written.Layer) {
			c.report(RuleInapplicableKey, value.Position, hint, "%s does not apply to a service of the type %q", path, serviceType)
		}
		source = without(source, path)
	}
	return source
}

// resolveIngress treats addresses, which imply LoadBalancer, as a key that excludes the other types.
func (c *checker) resolveIngress(source *load.Value) *load.Value {
	if written := source.At("ingress.type"); !written.IsSet() || written.Text() == input.LoadBalancer ||
		len(source.At("ingress.addresses").List()) == 0 {
		return source
	}
	return c.resolveExclusive(source, "ingress.", [][]string{{"type", "addresses"}})
}
