package render

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
)

func valuesOf(f *fleet.Fleet, c *fleet.Cluster) *Values {
	values := &Values{
		ClusterName: c.Name, Namespace: c.Namespace, ControlPlaneNamespace: c.ControlPlaneNamespace(),
		Platform: hypershift.PlatformNamed(c.Platform), DeletionPolicy: c.DeletionPolicy, Prune: c.Prune, ManualSync: !*c.AutoSync,
		ExternalSecrets: externalSecrets(f, slices.DeleteFunc(slices.Clone(c.References), func(r fleet.Reference) bool { return r.Shared })),
		HostedCluster:   hostedCluster(f, c),
		ManagedCluster:  managedCluster(f, c),
		ACMAddons:       f.Hub.Manager == input.ACM,
		ExtraManifests:  c.ExtraManifests,
	}
	for _, name := range c.Namespaces {
		values.Namespaces = append(values.Namespaces, namespaceValues{name, c.Network.UDN != nil && name == c.ControlPlaneNamespace()})
	}
	if c.Network.UDN != nil {
		values.UDNSubnets = c.Network.UDN.Subnet
	}
	for _, pool := range c.Pools {
		values.NodePools = append(values.NodePools, nodePool(c, pool))
		vlan := vlanValues{fleet.VLANAttachmentName(pool.VLANID), f.Hub.VLANBridge, pool.VLANID}
		if pool.VLANID != 0 && !slices.Contains(values.VLANs, vlan) {
			values.VLANs = append(values.VLANs, vlan)
		}
	}
	if len(c.API.LoadBalancerIP) > 0 {
		values.AddressPool = &addressPoolValues{c.API.AddressPool, fleet.AddressPool(c.API.LoadBalancerIP)}
	}
	if c.Certificates.Issuer != "" {
		values.Issuer = &issuerValues{c.Certificates.IssuerKind, c.Certificates.Issuer}
	}
	for _, work := range c.Works {
		values.GuestWorks = append(values.GuestWorks, guestWork(work))
	}
	if len(c.Ingress.Addresses) > 0 {
		values.GuestIngress = &guestIngressValues{Pool: fleet.AddressPool(c.Ingress.Addresses), Address: c.IngressAddress()}
		if c.Guest.Catalog != nil {
			values.GuestIngress.Catalog = c.Guest.Catalog.Name
		}
	}
	return values
}

func guestWork(work fleet.Work) workValues {
	values := workValues{Name: work.Name}
	for _, given := range work.Objects {
		values.Manifests = append(values.Manifests, given.Object)
		if ref := given.Ref(); given.IsAppliedByServer() {
			values.Patches = append(values.Patches, patchValues{ref.Group, kinds.Plural(ref.Kind), ref.Namespace, ref.Name})
		}
	}
	return values
}

func hostedCluster(f *fleet.Fleet, c *fleet.Cluster) hostedClusterValues {
	values := hostedClusterValues{
		Labels: withLabels(c, map[string]string{}), PausedUntil: c.Paused, Ingress: c.Ingress.PlainIngressKeys,
		ReleaseImage: c.ReleaseImage, PlainClusterKeys: c.PlainClusterKeys, InfraID: c.InfraID, FIPS: c.FIPS, BaseDomain: c.DNS.BaseDomain,
		ControlPlaneAvailability: c.Availability.ControlPlane, InfrastructureAvailability: c.Availability.Infrastructure,
		Networks: networkValues{c.Network.ClusterCIDR, c.Network.ServiceCIDR, c.Network.MachineCIDR},
		EtcdSize: c.Etcd.Size, EtcdStorageClass: c.Etcd.StorageClass,
		PullSecret: c.Secrets.PullSecret, SSHKey: c.Secrets.SSHKey, EtcdKey: c.Secrets.EtcdKey, EtcdBackupKey: c.Secrets.EtcdBackupKey,
		NamedCertificates: c.API.NamedCertificates, TrustBundle: c.TrustBundle, Mirrors: c.Mirrors, IdentityProviders: c.IdentityProviders,
		WithoutDefaultCatalogs: c.Guest.DefaultCatalogs != nil, Overrides: mergePatch(c.Overrides.HostedCluster),
		EmptyConfiguration: slices.Contains(c.KeepEmpty, input.EmptyConfiguration), EmptySSHKey: slices.Contains(c.KeepEmpty, input.EmptySSHKey),
	}
	values.Networking, values.Autoscaling = c.Network.PlainNetworkKeys, !c.LeavesToHub(input.HubsAutoscaling)
	for _, bits := range c.Network.HostPrefix {
		prefix, _ := strconv.Atoi(bits) // Its format admits only digits.
		values.HostPrefixes = append(values.HostPrefixes, prefix)
	}
	if prefix := c.DNS.BaseDomainPrefix; prefix == input.NoPrefix {
		values.BaseDomainPrefix = new("")
	} else if prefix != "" {
		values.BaseDomainPrefix = &prefix
	}
	for _, service := range c.ListedServices() {
		values.Services = append(values.Services, serviceValues{service.Name, input.UnusedService(*service.In(&c.Cluster))})
	}
	if values.PublicName = c.API.PublicName; c.Secrets.APICertificate != "" {
		values.Certificate = &certificateValues{c.Secrets.APICertificate, f.CertificateNames(c)}
	}
	if c.HasProxy() {
		values.Proxy = &proxyValues{c.Proxy.HTTP, c.Proxy.HTTPS, strings.Join(c.Proxy.NoProxy, ","), c.Proxy.TrustedCA}
	}
	switch c.Platform {
	case input.KubeVirt:
		values.KubeVirt = &kubeVirtClusterValues{KubeVirtCluster: c.KubeVirt, InfraKubeconfig: c.Secrets.InfraKubeconfig}
		// The hub chooses passthrough for a cluster without a base domain.
		if passthrough := c.Ingress.Type == input.Passthrough; !c.LeavesToHub(input.HubsPassthrough) || passthrough != (c.DNS.BaseDomain == "") {
			values.KubeVirt.Passthrough = &passthrough
		}
	case input.Agent:
		values.Agent = &agentClusterValues{c.Agent.Inventory}
	case input.OpenStack:
		values.OpenStack = &openStackClusterValues{
			Credentials: c.Secrets.CloudCredentials, Cloud: c.OpenStack.Cloud, ExternalNetworkID: c.OpenStack.ExternalNetworkID,
			IngressFloatingIP: c.OpenStack.IngressFloatingIP, DNSNameservers: c.OpenStack.DNSNameservers, Tags: c.OpenStack.Tags,
		}
	}
	return values
}

func nodePool(c *fleet.Cluster, pool *fleet.Pool) nodePoolValues {
	values := nodePoolValues{
		Name: pool.Name, DeletionPolicy: pool.DeletionPolicy, ReleaseImage: pool.ReleaseImage, Arch: pool.Arch,
		Replicas: pool.Replicas, Autoscaling: pool.Autoscaling, PausedUntil: pool.Paused,
		UpgradeType: pool.UpgradeType, AutoRepair: *pool.AutoRepair, PlainNodeKeys: pool.PlainNodeKeys,
		NodeLabels: pool.NodeLabels, Taints: pool.Taints, Config: pool.Config, TuningConfig: pool.TuningConfig,
		AgentSelector: pool.Agent.Selector, AgentExpressions: pool.Agent.MatchExpressions, EmptyAgentSelector: pool.Agent.EmptySelector,
		InPlaceUnavailable: nodesOrPercentage(pool.InPlace.MaxUnavailable),
		Labels:             pool.Labels, Annotations: pool.Annotations, Overrides: mergePatch(pool.Overrides),
	}
	if replace := pool.Replace; replace.Strategy != "" {
		values.Replace = &replaceValues{replace.Strategy, nodesOrPercentage(replace.MaxSurge), nodesOrPercentage(replace.MaxUnavailable)}
	}
	switch c.Platform {
	case input.KubeVirt:
		values.KubeVirt = &kubeVirtNodeValues{pool.Compute, pool.Attachments(), pool.AttachDefaultNetwork}
	case input.OpenStack:
		values.OpenStack = new(openStackNodeValues(pool.OpenStack))
	}
	return values
}

func nodesOrPercentage(text string) any {
	if nodes, err := strconv.ParseInt(text, 10, 64); err == nil {
		return nodes
	} else if text == "" {
		return nil
	}
	return text
}

func managedCluster(f *fleet.Fleet, c *fleet.Cluster) managedClusterValues {
	cloud := "BareMetal"
	if c.Platform == input.OpenStack {
		cloud = "OpenStack"
	}
	return managedClusterValues{
		// Placements select on these two. The hub rewrites them only where they say auto-detect.
		Labels:         withLabels(c, map[string]string{"cloud": cloud, "vendor": "OpenShift"}),
		HostingCluster: f.Hub.LocalClusterName,
		Overrides:      mergePatch(c.Overrides.ManagedCluster),
	}
}

func withLabels(c *fleet.Cluster, labels map[string]string) map[string]string {
	labels[fleet.ClusterSetLabel] = c.ClusterSet
	maps.Copy(labels, c.Labels)
	return labels
}

func externalSecrets(f *fleet.Fleet, references []fleet.Reference) (secrets []externalSecretValues) {
	for _, reference := range references {
		if f.IsFromStore(reference) {
			remote := f.RemoteOf(reference)
			secrets = append(secrets, externalSecretValues{
				Name: reference.Name, Namespace: reference.Namespace, Keys: reference.Keys,
				StoreKind: f.SecretStore.Kind, StoreName: f.SecretStore.Name, RemoteKey: remote.Key, Properties: remote.Properties,
				// A new key under the same name would make etcd's data unreadable.
				Frozen: slices.Contains(reference.Keys, hypershift.EtcdKeyKey),
			})
		}
	}
	return secrets
}

func mergePatch(patch input.Foreign) string {
	if len(patch) == 0 {
		return ""
	}
	return toJSON(patch)
}

// toJSON writes what is also YAML on one line. It is given only strings, finite numbers, and lists and maps of those.
func toJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
