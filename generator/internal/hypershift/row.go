package hypershift

import (
	"cmp"
	"math"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
)

// Row is what is known of one field. It also covers all below the field, as far as no longer row says otherwise.
type Row struct {
	// Path has [] for any item of a list, * for any key, and a final * in an annotation for any ending.
	Path string

	// Effect is what a change does to a running cluster, and Source is where upstream's code says so.
	Effect Effect
	Source string
	// What names the field in a sentence, where its change reaches the nodes.
	What string
	// Caution says what else follows from a change that leaves the nodes alone.
	Caution string
	// FromRelease is the oldest release of a pool that the effect holds for, if it does not hold for all.
	FromRelease Minor
	// UnsafeUpTo is the last operator with which a running cluster cannot take a new value, if later ones can.
	UnsafeUpTo Minor
	// InTemplate is set on an annotation of the hub's whose presence shapes the machines. A sync removes it once Git has held it.
	InTemplate bool
	// Platform is the only one that reads an annotation, if not all do. A field's platform is in its path.
	Platform string
	// FilledIn is set when the hub chooses the value if Git gives none.
	FilledIn bool

	// Default is what the hub takes the field to be when it is not set.
	Default any
	// Assumed is set when the API server does not fill that default in, or not in every release: the operator only acts as if it were there.
	Assumed bool
	Compare Comparison
	// Placeholder is set when hcp and the console write the field empty, which means the same as leaving it out.
	Placeholder bool
	// KeepsZero is set when 0 or "", here or below, means something else than leaving the field out, so the operator writes it back.
	KeepsZero bool
	// ByHub is set on an annotation that a controller keeps up to date, so that it does not belong in Git.
	ByHub bool

	// Limits are the CRD's, for a fleet that has not pinned it.
	Limits Limits
	// Names is set when the value is the name of a Secret or a ConfigMap in the object's namespace.
	Names *Target
	// Since is the first operator that has the field, where 4.19 lacks it. TechPreview is set when 4.22 has it only in that feature set.
	Since       Minor
	TechPreview bool

	// Key is the input key whose value is the field's, or for a path with [] the list of them. It is a pool's key in a NodePool's row.
	// That is all that tracing, import and the chart's spelling of the value need to know.
	Key string
	// From are the keys that give the field its value in another form, which import converts back by hand.
	From []string
	// Derived is set when the field only follows from those keys, so that an override of it contradicts none of them.
	Derived bool
}

// Effect is what a change of a field does.
type Effect uint8

// The effects. The zero value is that of the enclosing row.
const (
	// NoRollout is taken by the running cluster, and leaves its nodes alone. Pods of the control plane may restart.
	NoRollout Effect = iota + 1
	// Immutable is refused by the hub.
	Immutable
	// Unsafe is admitted, but a running cluster cannot follow it.
	Unsafe
	// NodeConfiguration rolls the pool, or for a HostedCluster every pool.
	NodeConfiguration
	// MachineTemplate replaces the machines of a Replace pool, and reaches only the new ones of an InPlace pool.
	MachineTemplate
	// NewNodes is applied to a node only when it joins.
	NewNodes
	// WrittenOnce goes into the guest's default IngressController, which HyperShift never updates.
	WrittenOnce
	// ByValue depends on the old and the new value: a release, a pool's size, the etcd keys, the feature set.
	ByValue
)

// Limits bound the entries of a list or a map, the length of a text, or a number.
type Limits struct {
	Min, Max int
	// Unique is set for a list that may not repeat an item, and Required for a field that may be neither absent nor empty.
	Unique, Required bool
}

func atMost(most int) Limits {
	return Limits{Max: most}
}

const unbounded = math.MaxInt32

// Keys returns the input keys that can set the field, the likeliest first.
func (r *Row) Keys() []string {
	if r.Key != "" {
		return []string{r.Key}
	}
	return r.From
}

// Field returns the part of the path that a key gives as a whole: for the items of a list, the list.
func (r *Row) Field() string {
	field, _, _ := strings.Cut(r.Path, "[]")
	return field
}

// AppliesTo reports whether an object on a platform can have the field.
func (r *Row) AppliesTo(platform string) bool {
	rest, _ := strings.CutPrefix(r.Path, Platform+".")
	block, _ := keypath.Cut(rest)
	return cmp.Or(r.Platform, PlatformNamed(block), platform) == platform
}
