package fleet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/metallb"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// At returns where a key of fleet.yaml was written. For one that was not, it returns the nearest place, marked as implied.
func (f *Fleet) At(path string) diag.Position {
	return locate(f.Source, path, layout.FleetFile)
}

// At returns where a cluster's key was written, in whichever layer. For one that was not, it returns the nearest place
// in the cluster's own file, marked as implied.
func (c *Cluster) At(path string) diag.Position {
	return locate(c.Source, path, c.File)
}

// At returns where a pool's key was written, for the pool or for its whole cluster.
func (p *Pool) At(path string) diag.Position {
	return locate(p.Source, path, p.cluster.File)
}

// NameAt returns the place that stands for the cluster's name.
func (c *Cluster) NameAt() diag.Position {
	if name := c.Source.Child("clusterName"); name != nil && name.Layer == load.ClusterFile {
		return name.Position
	}
	return diag.StartOf(c.File)
}

// NameAt returns the place that gives the pool its name.
func (p *Pool) NameAt() diag.Position {
	if p.Source.Child("name") == nil && p.Source.Position.File == "" {
		return p.cluster.NameAt()
	}
	return diag.FirstWritten(p.At("name"), p.Source.Position)
}

func locate(source *load.Value, path, ownFile string) diag.Position {
	nearest, exact := source.Nearest(path)
	at := nearest.Position
	if !exact && (nearest == source || at.File != ownFile) {
		at = source.Position
	}
	if at.File == "" || (!exact && at.File != ownFile) {
		at = diag.StartOf(ownFile)
	}
	at.Implied = !exact || wasRefused(nearest) || slices.ContainsFunc(nearest.Items, wasRefused)
	return at
}

// wasRefused reports whether a value was left out for an error. So is a whole list that has such an item.
func wasRefused(value *load.Value) bool {
	return value.Kind == load.Invalid
}

// Trace returns where the user wrote what became a field of one of the cluster's objects, such as
// spec.networking.clusterNetwork[0].cidr. An empty field stands for the object as a whole.
func (c *Cluster) Trace(ref object.Ref, field string) diag.Position {
	if extras := c.ExtrasOf(ref); extras != nil {
		nearest, _ := extras[0].source.Nearest(field)
		return nearest.Position
	}
	return c.TraceGenerated(ref, field)
}

// TraceGenerated is Trace for the object that the keys give, even if an extra manifest has the same identity.
func (c *Cluster) TraceGenerated(ref object.Ref, field string) diag.Position {
	switch ref.Kind {
	case hypershift.ClusterKind:
		return c.traceField(c.Source.At("overrides.hostedCluster"), field, c.Source, c.hostedClusterOrigins(), c.NameAt())
	case "ManagedCluster":
		return c.traceField(c.Source.At("overrides.managedCluster"), field, c.Source, metadataOrigins, c.NameAt())
	case hypershift.PoolKind:
		return c.tracePool(ref.Name, field)
	}
	if at, found := follow(c.Source, c.File, field, []origin{guardsOrigin, pruneOrigin}); found && !at.Implied {
		return at
	}
	return c.traceRelated(ref, field)
}

// LastExtraAt returns where the last extra manifest with an identity was written. Trace stops at the first.
func (c *Cluster) LastExtraAt(ref object.Ref) (at diag.Position) {
	if extras := c.ExtrasOf(ref); extras != nil {
		at = extras[len(extras)-1].source.Position
	}
	return at
}

// traceRelated returns the key that brings in one of the objects around the cluster.
func (c *Cluster) traceRelated(ref object.Ref, field string) diag.Position {
	switch ref.Kind {
	case manifestwork.Kind:
		return c.traceWork(ref.Name, field)
	case metallb.PoolKind, metallb.AdvertisementKind:
		return c.traceOr(field, addressPoolOrigins, "api.loadBalancerIP")
	case "Certificate":
		return c.traceOr(field, certificateOrigins, "certificates.issuer")
	case "Service":
		return c.At("dns.externalDns")
	case "UserDefinedNetwork":
		return c.At("network.udn.subnet")
	case kinds.AttachmentKind:
		for _, pool := range c.Pools {
			if VLANAttachmentName(pool.VLANID) == ref.Name {
				return pool.At("vlanId")
			}
		}
	case "ExternalSecret":
		if ref.Name == c.Secrets.CloudCredentials && c.OpenStack.CACert && keypath.Within(field, "spec.data") {
			return c.At("openstack.caCert")
		}
		for _, reference := range c.References {
			if reference.Kind == object.Secret && reference.Name == ref.Name {
				return reference.Position
			}
		}
	case "Namespace":
		if ref.Name != c.Name {
			return diag.FirstWritten(c.At("network.udn"), c.At("network.vlanId"), c.NameAt())
		}
	}
	return c.NameAt()
}

// traceOr returns the key that gives a field, or else the one that brings in its object. The object as a whole goes by its name.
func (c *Cluster) traceOr(field string, origins []origin, key string) diag.Position {
	if at, found := follow(c.Source, c.File, cmp.Or(field, "metadata.name"), origins); found && !at.Implied {
		return at
	}
	return c.At(key)
}

func (c *Cluster) tracePool(name, field string) diag.Position {
	// Of two pools with one name, the later is the one to mend.
	for i := len(c.Pools) - 1; i >= 0; i-- {
		pool := c.Pools[i]
		overrides := pool.Source.Child("overrides")
		if pool.Name != name && overrides.At("metadata.name").Text() != name {
			continue
		}
		if _, overridden := overriddenAt(overrides, field); !overridden {
			if at, found := pool.traceAttachment(field); found {
				return at
			}
			if at, found := follow(c.Source, c.File, field, poolOriginsInCluster); found {
				return at
			}
		}
		return c.traceField(overrides, field, pool.Source, poolOrigins, pool.NameAt())
	}
	return c.NameAt()
}

func (c *Cluster) traceField(overrides *load.Value, field string, source *load.Value, origins []origin, whole diag.Position) diag.Position {
	if field == "" {
		return whole
	}
	if at, overridden := overriddenAt(overrides, field); overridden {
		return at
	}
	at, found := follow(source, c.File, field, origins)
	if found && !at.Implied {
		return at
	}
	// No key was written for it, so an override of something around it is the likeliest cause.
	if nearest, _ := overrides.Nearest(field); nearest != nil && nearest != overrides && nearest != overrides.Child(hypershift.Spec) &&
		nearest != overrides.Child("metadata") {
		return nearest.Position
	}
	if !found {
		at = whole
		at.Implied = field != "metadata.name"
	}
	return at
}

// overriddenAt finds the part of a merge patch that sets, removes or encloses a field.
func overriddenAt(patch *load.Value, field string) (diag.Position, bool) {
	if patch == nil || field == "" {
		return diag.Position{}, false
	}
	replaced := false
	for _, step := range keypath.Split(field) {
		replaced = replaced || patch.Kind != load.Map
		child := patch.Child(step)
		if child == nil {
			return patch.Position, replaced
		}
		patch = child
	}
	return patch.Position, true
}

// follow looks a field up in a table of origins. A field that encloses several takes the first that was written.
func follow(source *load.Value, ownFile, field string, origins []origin) (at diag.Position, found bool) {
	for _, origin := range origins {
		enclosed := keypath.Within(field, origin.field)
		if !enclosed && (field == "" || !keypath.Within(origin.field, field)) {
			continue
		}
		for _, key := range origin.keys {
			switch candidate := locate(source, key, ownFile); {
			case !candidate.Implied && enclosed:
				return deepest(source.At(key), strings.TrimPrefix(field, origin.field)), true
			case !candidate.Implied:
				return candidate, true
			case !found:
				at, found = candidate, true
			}
		}
		if enclosed {
			break
		}
	}
	return at, found
}

// deepest follows the rest of a field into a written value, whose keys and indexes mostly carry over.
func deepest(written *load.Value, rest string) diag.Position {
	nearest, _ := written.Nearest(strings.TrimPrefix(rest, "."))
	return nearest.Position
}
