package fleet

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// origin ties a field of a rendered object to the keys that can set it. A list has a field before those that enclose it.
type origin struct {
	field string
	keys  []string
	// derived is set when the field follows from its key without holding its value.
	derived bool
	compare hypershift.Comparison
}

func from(field string, keys ...string) origin {
	return origin{field: field, keys: keys}
}

// originsIn returns the ties that a table of fields holds.
func originsIn(table *hypershift.Table) (origins []origin) {
	for _, row := range table.Rows {
		if keys := row.Keys(); keys != nil {
			origins = append(origins, origin{row.Field(), keys, row.Derived, row.Compare})
		}
	}
	return origins
}

var (
	clusterSetField = keypath.Key("metadata.labels", ClusterSetLabel)
	guardsOrigin    = origin{
		field: keypath.Key("metadata.annotations", object.SyncOptionsAnnotation), keys: []string{"deletionPolicy"}, derived: true,
	}
	pruneOrigin = origin{
		field: keypath.Key("metadata.annotations", object.CompareOptionsAnnotation), keys: []string{"prune"}, derived: true,
	}
	metadataOrigins = []origin{
		from(clusterSetField, "clusterSet", keypath.Key("labels", ClusterSetLabel)),
		from("metadata.labels", "labels"),
		guardsOrigin,
		pruneOrigin,
	}
	namespaceOrigin = from("metadata.namespace", "namespace")

	annotationsOrigin = from("metadata.annotations", "annotations")

	fieldOrigins = slices.Concat([]origin{namespaceOrigin}, originsIn(hypershift.ClusterFields), metadataOrigins, []origin{annotationsOrigin})
	usualOrigins = slices.Concat(fieldOrigins, serviceOrigins(defaultServices))
	poolOrigins  = append(originsIn(hypershift.PoolFields), guardsOrigin, annotationsOrigin, from("metadata.labels", "labels"))
	// poolOriginsInCluster are a NodePool's fields whose keys a pool cannot have.
	poolOriginsInCluster = []origin{namespaceOrigin, pruneOrigin, from(hypershift.PlatformType, "platform")}
	addressPoolOrigins   = []origin{from("metadata.name", "api.addressPool")}
	certificateOrigins   = []origin{
		namespaceOrigin,
		from("spec.dnsNames[1]", "certificates.oauth", "services.oauth.hostname"), from("spec.dnsNames", "api.publicName"),
		from("spec.issuerRef.kind", "certificates.issuerKind"),
		from("spec.secretName", "secrets.apiCertificate"), from("metadata.name", "secrets.apiCertificate"),
	}
)

// hostedClusterOrigins depends on the cluster, since other keys say which key gives which entry of two lists.
func (c *Cluster) hostedClusterOrigins() []origin {
	if len(c.Services.Order)+len(c.API.NamedCertificates) == 0 {
		return usualOrigins
	}
	var certificates, names []origin
	for index := range c.API.NamedCertificates {
		// That of the public name comes first.
		entry := keypath.Index(hypershift.NamedCertificates, index+min(1, len(c.Secrets.APICertificate)))
		certificates = append(certificates, from(entry, keypath.Index("api.namedCertificates", index)))
	}
	for index := range c.Services.Order {
		names = append(names, origin{field: keypath.Index(hypershift.Services, index) + ".service", keys: []string{"services.order"},
			derived: true})
	}
	return slices.Concat(certificates, fieldOrigins, names, serviceOrigins(c.ListedServices()))
}

func serviceOrigins(listed []Service) (origins []origin) {
	for index, service := range listed {
		entry, key := keypath.Index(hypershift.Services, index)+".", service.Key+"."
		origins = append(origins,
			from(entry+hypershift.ServiceType, key+"type", "dns.externalDnsDomain"),
			from(entry+hypershift.ServiceLoadBalancerHostname, key+"hostname", "dns.externalDnsDomain", key+"type"),
			from(entry+hypershift.ServiceRouteHostname, key+"hostname", "dns.externalDnsDomain", key+"type"),
			from(entry+hypershift.ServiceAddress, key+"address", key+"type"),
			from(entry+hypershift.ServicePort, key+"port"),
		)
	}
	return origins
}
