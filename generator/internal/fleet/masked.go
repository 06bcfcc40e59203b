package fleet

import (
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// MaskedKey is a key that has no effect, because an override gives its field another value.
type MaskedKey struct {
	Key, Field string
	At, By     diag.Position
}

// MaskedKeys finds the keys that lose to an override of their own layer or a lower one. A higher layer's is meant to win,
// and so is a pool's over a key of its whole cluster.
func (c *Cluster) MaskedKeys() []MaskedKey {
	masked := maskedKeys(c.Source, c.Source.At("overrides.hostedCluster"), c.hostedClusterOrigins())
	for _, pool := range c.Pools {
		keys := pool.Source
		if len(c.Pools) > 1 {
			keys = c.Source.Child("nodePools").Child(pool.Key)
		}
		masked = append(masked, maskedKeys(keys, pool.Source.Child("overrides"), poolOrigins)...)
	}
	return masked
}

func maskedKeys(source, patch *load.Value, origins []origin) (masked []MaskedKey) {
	if patch == nil {
		return nil
	}
	for _, origin := range origins {
		written, override := source.At(origin.keys[0]), replacing(patch, origin.field)
		if !written.IsSet() || override == nil || origin.derived || override.Layer > written.Layer {
			continue
		}
		given := scalars(override)
		if slices.ContainsFunc(scalars(written), func(value string) bool {
			return !slices.ContainsFunc(given, func(other string) bool { return origin.carries(other, value) })
		}) {
			masked = append(masked, MaskedKey{Key: origin.keys[0], Field: origin.field, At: written.Position, By: override.Position})
		}
	}
	return masked
}

// carries allows for another spelling, for a version that is an image's tag, and for an attachment's name after its namespace.
func (o origin) carries(field, key string) bool {
	return o.compare.Same(field, key) || strings.HasSuffix(field, "/"+key) || hypershift.ParseRelease(field).Tag == hypershift.ReleaseTag(key)
}

func scalars(value *load.Value) (texts []string) {
	object.Leaves("", value.Plain(), func(_ string, leaf any) {
		if leaf != nil {
			texts = append(texts, object.Show(leaf))
		}
	})
	return texts
}

// replacing returns the part of a merge patch that replaces or removes a field whole, or nil.
func replacing(patch *load.Value, field string) *load.Value {
	for _, step := range keypath.Split(field) {
		if patch = patch.Child(step); patch == nil || patch.Kind != load.Map {
			return patch
		}
	}
	return nil
}
