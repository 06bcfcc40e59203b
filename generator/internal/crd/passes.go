package crd

import (
	"context"
	"slices"

	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/listtype"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/kube-openapi/pkg/validation/strfmt"
	"k8s.io/kube-openapi/pkg/validation/validate"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// passes reports whether an object could be created. The answer is kept, since plan asks again about each object that changes.
func (v *version) passes(shape *structural.Structural, stored map[string]any) bool {
	root := v.Schema.OpenAPIV3Schema
	sum := hashOf(stored)
	if _, passed := v.passed.Load(sum); passed {
		return true
	}
	passed := root.passes(stored) && len(listtype.ValidateListSetsAndMaps(nil, shape, stored)) == 0
	if passed {
		v.passed.Store(sum, nil)
	}
	return passed
}

// passes reports whether a new value meets every check from this level down. Nearly all values do, and taking one level at a time
// lets their validators and verdicts be used again. Only a value that fails needs the API server's own walk, which says why.
func (n *node) passes(value any) bool {
	validator := n.own().validator.get(func() *validate.SchemaValidator {
		return validate.NewSchemaValidator(new(n.openAPI()), nil, "", strfmt.Default)
	})
	// Rules rely on the types of what lies below.
	return validator.Validate(value).IsValid() && n.everyChild(value, (*node).passes) && n.passesRules(forCreation, value, nil)
}

// passesTransitions reports whether the step from old to a value that passes is sure to meet the rules that compare the two.
func (n *node) passesTransitions(value, old any) bool {
	if n == nil || !n.hasTransitions || value == nil {
		return true
	}
	switch value := value.(type) {
	case []any:
		// Which old item goes with which new one is for the API server to say, unless the list is the same.
		olds, _ := old.([]any)
		fails := func(item any) bool { return !n.Items.passesTransitions(item, item) }
		if n.Items != nil && n.Items.hasTransitions && (!object.Equal(value, olds) || slices.ContainsFunc(value, fails)) {
			return false
		}
	case map[string]any:
		olds, _ := old.(map[string]any)
		for name, field := range value {
			if !n.child(name).passesTransitions(field, olds[name]) {
				return false
			}
		}
	}
	// Without an old value, the rules that run are those of a creation.
	return old == nil || n.passesRules(transitions, value, old)
}

func (n *node) passesRules(set ruleSet, value, old any) bool {
	if len(n.XValidations) == 0 && len(n.AllOf) == 0 {
		return true
	}
	read := n.readByRules(set)
	given := pair{read.ofValue(value), read.ofValue(old)}
	if n.passed[set].holds(given) {
		return true
	}
	broken, _ := n.rules(set).Validate(context.Background(), nil, nil, value, old, celconfig.RuntimeCELCostBudget)
	if len(broken) == 0 {
		n.passed[set].add(given)
	}
	return len(broken) == 0
}
