package fleet

import (
	"reflect"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Reference is a Secret or ConfigMap that must exist on the hub, and whose content is not in Git.
type Reference struct {
	hypershift.Target
	Namespace, Name string
	Position        diag.Position
	// Shared is set when fleet.yaml names it for several clusters, so that its ExternalSecret is the hub's.
	Shared bool
}

// SecretType is the type that a Secret with these keys has.
func (r Reference) SecretType() string {
	if slices.Contains(r.Keys, hypershift.PullSecretKey) {
		return "kubernetes.io/dockerconfigjson"
	}
	return "Opaque"
}

// Ref returns the identity of the object that is named.
func (r Reference) Ref() object.Ref {
	return object.Ref{Kind: r.Kind, Namespace: r.Namespace, Name: r.Name}
}

var (
	namingInCluster = hypershift.ClusterFields.Where(isNamedByKey)
	namingInPool    = hypershift.PoolFields.Where(isNamedByKey)
)

func isNamedByKey(row *hypershift.Row) bool {
	return row.Key != "" && row.Names != nil
}

// collectReferences finds what the keys name. It runs before the chart, which makes their ExternalSecrets, so it cannot see overrides.
func (c *Cluster) collectReferences() {
	for _, row := range namingInCluster {
		target := *row.Names
		if row.Path == hypershift.CloudCredentials && c.OpenStack.CACert {
			target.Keys = append(slices.Clip(target.Keys), hypershift.CloudCAKey)
		}
		for _, name := range input.ClusterKeys[row.Key].Texts(&c.Cluster) {
			c.refer(target, *name, c.Source, row.Key)
		}
	}
	c.refer(*hypershift.APICertificate, c.Secrets.APICertificate, c.Source, c.apiCertificateKey())
	for i, certificate := range c.API.NamedCertificates {
		c.refer(*hypershift.APICertificate, certificate.Secret, c.Source, keypath.Index("api.namedCertificates", i)+".secret")
	}
	if providers := c.Source.Child("identityProviders"); len(c.IdentityProviders) > 0 {
		partial := object.Object{"apiVersion": hypershift.APIVersion, "kind": hypershift.ClusterKind}
		partial.Set(hypershift.IdentityProviders, providers.Plain())
		for _, found := range hypershift.References(partial.Root(nil)) {
			c.refer(found.Target, found.Name, c.Source, "identityProviders"+strings.TrimPrefix(found.Field.Path, hypershift.IdentityProviders))
		}
	}
	for _, pool := range c.Pools {
		for _, row := range namingInPool {
			for i, name := range input.PoolKeys[row.Key].Texts(&pool.Pool) {
				key := row.Key
				if input.PoolKeys[key].Kind == reflect.Slice {
					key = keypath.Index(key, i)
				}
				c.refer(*row.Names, *name, pool.Source, key)
			}
		}
	}
}

// apiCertificateKey returns the key that brings in the certificate's Secret.
func (c *Cluster) apiCertificateKey() string {
	if c.Source.At("secrets.apiCertificate").Text() == "" {
		return "api.publicName"
	}
	return "secrets.apiCertificate"
}

func (c *Cluster) refer(target hypershift.Target, name string, source *load.Value, key string) {
	if name == "" {
		return
	}
	written := source.At(key)
	c.References = AddReference(c.References, Reference{
		Target: target, Namespace: c.Namespace, Name: name, Position: locate(source, key, c.File),
		Shared: written != nil && written.Layer != load.ClusterFile && !written.Expanded && key != "api.publicName",
	})
}

// AddReference joins two uses of one object, which then needs the keys of both.
func AddReference(references []Reference, added Reference) []Reference {
	index := slices.IndexFunc(references, func(r Reference) bool { return r.identity() == added.identity() })
	if index < 0 {
		return append(references, added)
	}
	joined := &references[index]
	joined.Keys = slices.Compact(slices.Sorted(slices.Values(slices.Concat(joined.Keys, added.Keys))))
	joined.Shared = joined.Shared || added.Shared
	return references
}

func (r Reference) identity() string {
	return r.Kind + "/" + r.Namespace + "/" + r.Name
}
