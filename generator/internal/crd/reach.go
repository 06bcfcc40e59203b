package crd

import (
	"slices"

	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// reached is the part of a node's schema that any object has reached so far. It only grows.
type reached struct {
	shape *structural.Structural
	// forRules is shape without the properties that the node's own rules do not read.
	forRules [ruleSets]*structural.Structural
}

// shapeFor returns enough of the schema to prune and default the objects, and to run rules on them.
func (v *version) shapeFor(objects ...object.Object) *structural.Structural {
	root := v.Schema.OpenAPIV3Schema
	v.growing.RLock()
	covered := !slices.ContainsFunc(objects, func(given object.Object) bool { return !root.covers(map[string]any(given)) })
	v.growing.RUnlock()
	if !covered {
		v.growing.Lock()
		defer v.growing.Unlock()
		for _, given := range objects {
			root.grow(map[string]any(given))
		}
	}
	return root.reached.Load().shape
}

// covers reports whether earlier objects have reached every node that a value reaches.
func (n *node) covers(value any) bool {
	return n.reached.Load() != nil && n.everyChild(value, (*node).covers)
}

// everyChild reports whether visit holds for each value directly within a value, with its schema.
func (n *node) everyChild(value any, visit func(*node, any) bool) bool {
	switch value := value.(type) {
	case map[string]any:
		for name, field := range value {
			if child := n.child(name); child != nil && !visit(child, field) {
				return false
			}
		}
	case []any:
		return n.Items == nil || !slices.ContainsFunc(value, func(item any) bool { return !visit(n.Items, item) })
	}
	return true
}

// grow reaches what a value reaches, and what defaulting may add to it.
func (n *node) grow(value any) {
	if n.covers(value) {
		return
	}
	reach := func(child *node, value any) bool {
		child.grow(value)
		return true
	}
	n.everyChild(value, reach)
	shape := *n.own().shape
	if n.Default != nil {
		n.everyChild(shape.Default.Object, reach)
	}
	if len(n.Properties) > 0 {
		shape.Properties = map[string]structural.Structural{}
	}
	for name, property := range n.Properties {
		// The keys of a list's items are looked up even where they are not set.
		if property.Default != nil || slices.Contains(n.Required, name) {
			property.grow(nil)
		}
		if below := property.reached.Load(); below != nil {
			shape.Properties[name] = *below.shape
		}
	}
	if n.Items != nil {
		n.Items.grow(nil)
		shape.Items = n.Items.reached.Load().shape
	}
	if values := n.values(); values != nil {
		values.grow(nil)
		shape.AdditionalProperties = &structural.StructuralOrBool{Structural: values.reached.Load().shape, Bool: true}
	}
	grown := &reached{shape: &shape}
	for set := range ruleSets {
		grown.forRules[set] = new(n.readByRules(set).ofShape(shape))
	}
	n.reached.Store(grown)
}
