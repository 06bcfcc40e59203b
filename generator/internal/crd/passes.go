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

// passes reports whether the API server is sure to admit an object, or with before its update. Nearly all objects pass, and taking
// one level at a time lets validators and verdicts be used again. Only an object that fails needs the server's own walk, which says why.
func (v *version) passes(shape *structural.Structural, stored, before map[string]any) bool {
	root, sum := v.Schema.OpenAPIV3Schema, hashOf(stored)
	var walk quickWalk
	// plan asks again about each object that changes.
	if cost, passed := v.passed.Load(sum); passed {
		walk.cost = cost.(int64)
	} else if walk.passes(root, stored) && len(listtype.ValidateListSetsAndMaps(nil, shape, stored)) == 0 {
		v.passed.Store(sum, walk.cost)
	} else {
		return false
	}
	return before == nil || walk.passesTransitions(root, stored, before)
}

// quickWalk adds up the cost of an object's rules, since they share one budget.
type quickWalk struct {
	cost int64
}

// passes reports whether a new value meets every check from this level down.
func (w *quickWalk) passes(n *node, value any) bool {
	validator := n.own().validator.get(func() *validate.SchemaValidator {
		return validate.NewSchemaValidator(new(n.openAPI()), nil, "", strfmt.Default)
	})
	// Rules rely on the types of what lies below.
	return validator.Validate(value).IsValid() && n.everyChild(value, w.passes) && w.passesRules(n, forCreation, value, nil)
}

// passesTransitions reports whether the step from old to a value that passes is sure to meet the rules that compare the two.
func (w *quickWalk) passesTransitions(n *node, value, old any) bool {
	if n == nil || !n.hasTransitions || value == nil {
		return true
	}
	switch value := value.(type) {
	case []any:
		// Which old item goes with which new one is for the API server to say, unless the list is the same.
		olds, _ := old.([]any)
		fails := func(item any) bool { return !w.passesTransitions(n.Items, item, item) }
		if n.Items != nil && n.Items.hasTransitions && (!object.Equal(value, olds) || slices.ContainsFunc(value, fails)) {
			return false
		}
	case map[string]any:
		olds, _ := old.(map[string]any)
		for name, field := range value {
			if !w.passesTransitions(n.child(name), field, olds[name]) {
				return false
			}
		}
	}
	// Without an old value, the rules that run are those of a creation.
	return old == nil || w.passesRules(n, transitions, value, old)
}

func (w *quickWalk) passesRules(n *node, set ruleSet, value, old any) bool {
	if len(n.XValidations) == 0 && len(n.AllOf) == 0 {
		return true
	}
	read := n.readByRules(set)
	given := pair{value: read.ofValue(value), old: read.ofValue(old)}
	cost, passed := n.passed[set].find(given)
	if !passed {
		broken, left := n.rules(set).Validate(context.Background(), nil, nil, value, old, celconfig.RuntimeCELCostBudget)
		if cost, passed = celconfig.RuntimeCELCostBudget-left, len(broken) == 0; passed {
			given.cost = cost
			n.passed[set].add(given)
		}
	}
	w.cost += cost
	return passed && w.cost <= celconfig.RuntimeCELCostBudget
}
