package fleet

import (
	"net/netip"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/dns"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// dependentKeys have no effect without another key.
var dependentKeys = []struct{ key, needs string }{
	{"api.addressPool", "api.loadBalancerIP"}, {"secrets.apiCertificate", "api.publicName"},
	{"certificates.issuerKind", "certificates.issuer"}, {"certificates.oauth", "api.publicName"},
}

// checkDependentKeys looks at the cluster's own file alone, since an inherited key may be there for other clusters.
func (c *Cluster) checkDependentKeys(check *checker) {
	if ranges := c.Source.Child("ranges"); ranges.IsSet() && ranges.Layer == load.ClusterFile {
		check.report(RuleNoEffect, ranges.Position, "move ranges to defaults or a profile in fleet.yaml",
			"ranges has no effect in a cluster's own file, since it is read only when a cluster file is created")
	}
	if issuer := c.Source.At("certificates.issuer"); issuer.Text() != "" && issuer.Layer == load.ClusterFile &&
		isOff(c.Source.At("secrets.apiCertificate")) {
		check.report(RuleNoEffect, issuer.Position, "remove one of the two",
			"certificates.issuer has no effect, since secrets.apiCertificate is false (%s)", c.Source.At("secrets.apiCertificate").Position)
	}
	for _, dependent := range dependentKeys {
		written, needed := c.Source.At(dependent.key), c.Source.At(dependent.needs)
		if written.IsSet() && written.Layer == load.ClusterFile && (needed == nil || needed.Kind == load.Off) {
			check.report(RuleNoEffect, written.Position, "add "+dependent.needs+", or remove this key",
				"%s has no effect without %s", dependent.key, dependent.needs)
		}
	}
}

func isOff(value *load.Value) bool {
	return value != nil && value.Kind == load.Off
}

// completeAPI leaves only those keys set that have an effect.
func (c *Cluster) completeAPI() {
	for i, text := range c.API.LoadBalancerIP {
		if address, err := netip.ParseAddr(text); err == nil {
			c.API.LoadBalancerIP[i] = address.Unmap().String()
		}
	}
	if fill(&c.API.AddressPool, c.Name+"-api"); len(c.API.LoadBalancerIP) == 0 {
		c.API.AddressPool = ""
	}
	if c.API.PublicName == "" || isOff(c.Source.At("secrets.apiCertificate")) {
		c.Secrets.APICertificate, c.Certificates = "", input.Certificates{}
		return
	}
	fill(&c.Secrets.APICertificate, c.Name+"-api-certificate")
	if fill(&c.Certificates.IssuerKind, "ClusterIssuer"); c.Certificates.Issuer == "" {
		c.Certificates.IssuerKind = ""
	}
	// A certificate from elsewhere may lack the name, and an issuer may have no say over the hub's domain.
	fill(&c.Certificates.OAuth, new(c.Certificates.Issuer != "" && c.Services.OAuth.Hostname != ""))
}

// CertificateNames returns the names that the API server's certificate serves, the public name first.
func (f *Fleet) CertificateNames(c *Cluster) []string {
	if c.Secrets.APICertificate == "" {
		return nil
	}
	if host := f.OAuthHost(c); *c.Certificates.OAuth && host != "" {
		return []string{c.API.PublicName, host}
	}
	return []string{c.API.PublicName}
}

// OAuthHost returns the host name of the cluster's OAuth Route, or "" if it has none or the name is not known.
func (f *Fleet) OAuthHost(c *Cluster) string {
	if c.Services.OAuth.Type != input.Route || c.Services.OAuth.Hostname != "" || f.Hub.Domain == "" {
		return c.Services.OAuth.Hostname
	}
	return hypershift.DefaultOAuthHost(c.ControlPlaneNamespace(), f.Hub.Domain)
}

// IssuedSecret returns the Secret that cert-manager writes for the cluster. Without an issuer, it has no name.
func (c *Cluster) IssuedSecret() object.Ref {
	if c.Certificates.Issuer == "" {
		return object.Ref{}
	}
	return object.Ref{Kind: object.Secret, Namespace: c.Namespace, Name: c.Secrets.APICertificate}
}

// Records returns the cluster's DNS records whose targets are known. It reads the rendered HostedCluster, so that overrides count.
func (f *Fleet) Records(c *Cluster, hosted hypershift.Cluster) []dns.Record {
	return dns.Records(hosted, dns.Facts{HubDomain: f.Hub.Domain, IngressAddress: c.IngressAddress(), APIAddresses: c.API.LoadBalancerIP})
}

// AsksForAPIObjects reports whether any layer has a fixed address, an issuer or DNS records. A layer that no cluster uses counts,
// and one key brings the kinds of all three, so that Argo CD may still delete them when the last cluster that had them goes.
func (f *Fleet) AsksForAPIObjects() bool {
	layers := f.inheritedLayers()
	for _, cluster := range f.Clusters {
		layers = append(layers, cluster.Source)
	}
	return slices.ContainsFunc(layers, func(layer *load.Value) bool {
		records := layer.At("dns.externalDns")
		return len(layer.At("api.loadBalancerIP").List()) > 0 || layer.At("certificates.issuer").Text() != "" ||
			(records != nil && records.Scalar == true)
	})
}
