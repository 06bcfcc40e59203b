package crd

import (
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/apiserver/pkg/cel/environment"
	"k8s.io/kube-openapi/pkg/validation/spec"
	"k8s.io/kube-openapi/pkg/validation/validate"
)

// node is one level of a schema. The API server prepares a whole schema at once, which takes seconds for these CRDs.
// Here each level is prepared when an object first reaches it, and the levels are joined anew for each object.
type node struct {
	// The three fields below hide those of JSONSchemaProps, which so describes this level alone.
	apiextensionsv1.JSONSchemaProps
	Properties           map[string]*node `json:"properties"`
	Items                *node            `json:"items"`
	AdditionalProperties *nodeOrBool      `json:"additionalProperties"`

	isRoot bool
	// defaulted names the properties that have a default.
	defaulted []string
	// embeds is set if a whole object, with metadata, can be found from here down.
	embeds bool
	// hasTransitions is set if a rule from here down may read the old object.
	hasTransitions bool

	level      lazy[*level]
	whole      lazy[*structural.Structural]
	compiled   [ruleSets]lazy[*cel.Validator]
	passed     [ruleSets]memory
	ruleInputs [ruleSets]lazy[inputs]
	reached    atomic.Pointer[reached]
}

type nodeOrBool struct {
	node    *node
	allowed bool
}

func (n *nodeOrBool) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, &n.allowed)
	}
	n.allowed = true
	return json.Unmarshal(data, &n.node)
}

// values returns the schema of a map's values, or nil.
func (n *node) values() *node {
	if n.AdditionalProperties == nil {
		return nil
	}
	return n.AdditionalProperties.node
}

// child returns the schema of a field, or nil.
func (n *node) child(name string) *node {
	if property := n.Properties[name]; property != nil {
		return property
	}
	return n.values()
}

// prepare makes sure that no later step can fail.
func (n *node) prepare() error {
	if n == nil {
		return errors.New("a schema is missing")
	}
	n.embeds, n.hasTransitions = n.XEmbeddedResource, len(n.AllOf) > 0 || slices.ContainsFunc(n.XValidations, isTransition)
	for name, property := range n.Properties {
		if err := property.prepare(); err != nil {
			return err
		}
		n.embeds, n.hasTransitions = n.embeds || property.embeds, n.hasTransitions || property.hasTransitions
		if property.Default != nil {
			n.defaulted = append(n.defaulted, name)
		}
	}
	for _, child := range []*node{n.Items, n.values()} {
		if child == nil {
			continue
		}
		if err := child.prepare(); err != nil {
			return err
		}
		n.embeds, n.hasTransitions = n.embeds || child.embeds, n.hasTransitions || child.hasTransitions
	}
	if n.Type == "array" && n.Items == nil {
		return errors.New("an array has no items")
	}
	if isPlain(n.JSONSchemaProps) {
		return nil
	}
	_, _, err := n.convert()
	return err
}

// isPlain reports whether a level has nothing but a type, as most have. Such a level is sure to convert.
func isPlain(props apiextensionsv1.JSONSchemaProps) bool {
	props.Type, props.Format, props.Description, props.Required = "", "", "", nil
	return reflect.ValueOf(&props).Elem().IsZero()
}

func (n *node) convert() (*apiextensions.JSONSchemaProps, *structural.Structural, error) {
	var props apiextensions.JSONSchemaProps
	if err := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(&n.JSONSchemaProps, &props, nil); err != nil {
		return nil, nil, err
	}
	shape, err := structural.NewStructural(&props)
	return &props, shape, err
}

// level is a node in the API server's types, without the levels below it.
type level struct {
	// shape lacks the rules.
	shape     *structural.Structural
	rules     apiextensionsv1.ValidationRules
	openAPI   lazy[*spec.Schema]
	validator lazy[*validate.SchemaValidator]
	props     *apiextensions.JSONSchemaProps
}

func (n *node) own() *level {
	return n.level.get(func() *level {
		props, shape, _ := n.convert() // prepare saw it succeed.
		own := &level{shape: shape, rules: shape.XValidations, props: props}
		shape.XValidations = nil
		if n.AdditionalProperties != nil {
			shape.AdditionalProperties = &structural.StructuralOrBool{Bool: n.AdditionalProperties.allowed}
			props.AdditionalProperties = &apiextensions.JSONSchemaPropsOrBool{Allows: n.AdditionalProperties.allowed}
		}
		return own
	})
}

func (n *node) openAPI() spec.Schema {
	own := n.own()
	return *own.openAPI.get(func() *spec.Schema {
		var converted spec.Schema
		formats := validation.StripUnsupportedFormatsPostProcessorForVersion(environment.DefaultCompatibilityVersion())
		// Only a $ref can fail to convert, and prepare refused those.
		_ = validation.ConvertJSONSchemaPropsWithPostProcess(own.props, &converted, formats)
		return &converted
	})
}

// wholeShape returns the schema from here down, without rules. A rule may name any field below it.
func (n *node) wholeShape() *structural.Structural {
	return n.whole.get(func() *structural.Structural {
		shape := *n.own().shape
		if len(n.Properties) > 0 {
			shape.Properties = make(map[string]structural.Structural, len(n.Properties))
		}
		for name, property := range n.Properties {
			shape.Properties[name] = *property.wholeShape()
		}
		if n.Items != nil {
			shape.Items = n.Items.wholeShape()
		}
		if values := n.values(); values != nil {
			shape.AdditionalProperties = &structural.StructuralOrBool{Structural: values.wholeShape(), Bool: true}
		}
		return &shape
	})
}

var mentionsOldSelf = regexp.MustCompile(`\boldSelf\b`)

func isTransition(rule apiextensionsv1.ValidationRule) bool {
	return mentionsOldSelf.MatchString(rule.Rule)
}

// ruleSet names some of a level's rules. Each set is compiled when it is first needed.
type ruleSet int

const (
	forCreation ruleSet = iota
	forUpdate
	// transitions are the rules that compare a value with the old one.
	transitions
	ruleSets
)

func (set ruleSet) holds(rule apiextensionsv1.ValidationRule) bool {
	if set == forCreation {
		return !isTransition(rule) || rule.OptionalOldSelf != nil && *rule.OptionalOldSelf
	}
	return set == forUpdate || isTransition(rule)
}

// rules returns a validator of this level alone, which the caller may change, or nil.
func (n *node) rules(set ruleSet) *cel.Validator {
	if len(n.XValidations) == 0 && len(n.AllOf) == 0 {
		return nil
	}
	compiled := n.compiled[set].get(func() *cel.Validator {
		shape := *n.wholeShape()
		shape.XValidations = slices.DeleteFunc(slices.Clone(n.own().rules),
			func(rule apiextensionsv1.ValidationRule) bool { return !set.holds(rule) })
		return cel.NewValidator(&shape, n.isRoot || n.XEmbeddedResource, celconfig.PerCallLimit)
	})
	if compiled == nil {
		return nil
	}
	own := *compiled
	own.Properties, own.Items, own.AdditionalProperties = nil, nil, nil
	// Only a rule's types need the whole schema. Running it copies a level for every field that it reads.
	if reached := n.reached.Load(); reached != nil {
		own.Schema = reached.forRules[set]
	}
	return &own
}

// lazy holds a value that is computed once. Unlike sync.OnceValue, its zero value is ready.
type lazy[T any] struct {
	once  sync.Once
	value T
}

func (l *lazy[T]) get(compute func() T) T {
	l.once.Do(func() { l.value = compute() })
	return l.value
}
