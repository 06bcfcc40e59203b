package hypershift

import (
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Table holds the rows of one kind. It is the object.Meaning of that kind.
type Table struct {
	Kind string
	Rows []*Row
	// byPath has a path's indexes left out. It lacks the rows with a * for a key, which only name objects.
	byPath map[string]*Row
	// prefixes are the rows of annotations that can have any ending.
	prefixes []*Row
	// naming are the rows with Names.
	naming []*Row
	// placeholders has a field before the one around it, which its removal may leave empty.
	placeholders []string
}

// The tables of HostedCluster and NodePool.
var (
	ClusterFields = newTable(ClusterKind, clusterRows, clusterAnnotationRows, metadataRows)
	PoolFields    = newTable(PoolKind, poolRows, poolAnnotationRows, metadataRows)
)

// TableOf returns the table of an object's kind, or nil.
func TableOf(ref object.Ref) *Table {
	switch {
	case IsCluster(ref):
		return ClusterFields
	case IsPool(ref):
		return PoolFields
	}
	return nil
}

func newTable(kind string, parts ...[]*Row) *Table {
	t := &Table{Kind: kind, Rows: slices.Concat(parts...), byPath: map[string]*Row{}}
	for _, row := range t.Rows {
		t.byPath[keypath.WithoutIndexes(row.Path)] = row
		if strings.HasSuffix(row.Path, "*]") {
			t.prefixes = append(t.prefixes, row)
		}
	}
	t.naming = t.Where(func(row *Row) bool { return row.Names != nil })
	t.placeholders = placeholdersIn(t.Rows)
	return t
}

// Where returns the rows that match, in the table's order.
func (t *Table) Where(matches func(*Row) bool) []*Row {
	return slices.DeleteFunc(slices.Clone(t.Rows), func(row *Row) bool { return !matches(row) })
}

// Row returns the row of exactly this field, or nil.
func (t *Table) Row(field string) *Row {
	if row := t.byPath[keypath.WithoutIndexes(field)]; row != nil {
		return row
	}
	for _, row := range t.prefixes {
		if strings.HasPrefix(field, strings.TrimSuffix(row.Path, "*]")) {
			return row
		}
	}
	return nil
}

// EffectOf returns the nearest row at or above a field that says what its change does, or nil if none does.
func (t *Table) EffectOf(field string) *Row {
	for _, path := range slices.Backward(keypath.Prefixes(field)) {
		if row := t.Row(path); row != nil && row.Effect != 0 {
			return row
		}
		// Another release may well read an annotation of HyperShift's that the table lacks.
		if strings.HasPrefix(path, "metadata.annotations[") && strings.Contains(path, annotationPrefix) {
			return nil
		}
	}
	return nil
}

// Knows reports whether a row covers a field, or lies below it.
func (t *Table) Knows(field string) bool {
	field = keypath.WithoutIndexes(field)
	return t.EffectOf(field) != nil || slices.ContainsFunc(t.Rows, func(row *Row) bool { return keypath.Within(row.Path, field) })
}

// Default returns what the hub takes a field to be when it is not set, or nil.
func (t *Table) Default(field string) any {
	if row := t.Row(field); row != nil {
		return row.Default
	}
	return nil
}

// Comparison returns how the values of a field compare.
func (t *Table) Comparison(field string) Comparison {
	if row := t.Row(field); row != nil {
		return row.Compare
	}
	return 0
}

// EmptyIsUnset reports whether an empty map or list is the same as none.
func (t *Table) EmptyIsUnset(field string) bool {
	return t.Comparison(field) != Selector && t.Knows(field)
}

// MayDropZero reports whether the operator may leave out a field's 0, false or empty value when it writes the object back.
func (t *Table) MayDropZero(field string, zero any) bool {
	keepsZero := func(path string) bool { return t.Row(path) != nil && t.Row(path).KeepsZero }
	if (zero == "" || zero == int64(0)) && slices.ContainsFunc(keypath.Prefixes(field), keepsZero) {
		return false
	}
	return t.Default(field) == nil && t.Comparison(field) != Selector
}

// IsTextMap reports whether a field of this name is a map of text, in HyperShift's kinds as in Kubernetes' own.
func IsTextMap(name string) bool {
	return slices.Contains([]string{"labels", "annotations", "matchLabels", "nodeLabels", "nodeSelector"}, name)
}

// Same reports whether two values of a field mean the same.
func (t *Table) Same(field string, from, to any) bool {
	return t.Comparison(field).Same(from, to)
}

// orDefault returns a field of an object, with its default if it is not set.
func (t *Table) orDefault(root object.Field, path string) object.Field {
	field := root.Get(path)
	if !field.IsSet() {
		field.Value = t.Default(path)
	}
	return field
}

// The places in openshift/hypershift that the rows rest on.
const (
	inCRD             = "api/hypershift/v1beta1"
	inClusterControl  = "hypershift-operator/controllers/hostedcluster"
	inScheduler       = "hypershift-operator/controllers/scheduler"
	inPlatform        = "hypershift-operator/controllers/hostedcluster/internal/platform"
	inPoolControl     = "hypershift-operator/controllers/nodepool"
	inConfigHash      = "hypershift-operator/controllers/nodepool/config.go"
	inMachines        = "hypershift-operator/controllers/nodepool/capi.go"
	inKubeVirtMachine = "hypershift-operator/controllers/nodepool/kubevirt"
	inControlPlane    = "control-plane-operator/controllers/hostedcontrolplane"
	inGuestResources  = "control-plane-operator/hostedclusterconfigoperator/controllers/resources"
	inGuestNodes      = "control-plane-operator/hostedclusterconfigoperator/controllers/node"
)
