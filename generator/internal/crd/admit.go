package crd

import (
	"context"
	"slices"
	"strings"

	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel/model"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/listtype"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/objectmeta"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	metavalidation "k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/apiserver/pkg/cel/common"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// verdict is the API server's answer to a write with strict field validation.
type verdict struct {
	unknownFields []string
	errors        field.ErrorList
}

// admit takes the steps of the API server's handler and strategy for custom resources, in their order.
// Without old, it judges a creation.
func (v *version) admit(old, given object.Object) verdict {
	root := v.Schema.OpenAPIV3Schema
	shape := v.shapeFor(given, old)
	stored, result := v.decode(given, shape)
	result.judgeMetadata(stored, v.namespaced)
	result.errors = append(result.errors, v.judgeScale(stored)...)
	if root.embeds {
		result.errors = append(result.errors, objectmeta.Validate(context.Background(), nil, stored, shape, false)...)
	}

	var before map[string]any
	if old != nil {
		before, _ = v.decode(old, shape)
	}
	selection := selection{update: old != nil, partial: given.IsPatch()}
	switch {
	case len(result.errors) == 0 && v.passes(shape, stored, before):
	case old == nil:
		result.judgeCreation(selection.forAll(root, []any{stored}), shape, stored)
	default:
		result.judgeUpdate(selection.forAll(root, []any{stored}), shape, before, stored)
	}
	return result
}

// decode returns a copy of the object as the API server would store it.
func (v *version) decode(given object.Object, shape *structural.Structural) (map[string]any, verdict) {
	stored := runtime.DeepCopyJSON(given)
	var result verdict
	result.unknownFields = pruning.PruneWithOptions(stored, shape, true, structural.UnknownFieldPathOptions{TrackUnknownFieldPaths: true})
	defaulting.PruneNonNullableNullsWithoutDefaults(stored, shape)
	if v.Schema.OpenAPIV3Schema.embeds {
		err, unknown := objectmeta.CoerceWithOptions(nil, stored, shape, false, objectmeta.CoerceOptions{ReturnUnknownFieldPaths: true})
		if err != nil {
			result.errors = append(result.errors, err)
		}
		result.unknownFields = append(result.unknownFields, unknown...)
	}
	defaulting.Default(stored, shape)
	if v.Subresources.Status != nil {
		delete(stored, "status")
	}
	return stored, result
}

func (r *verdict) judgeMetadata(stored map[string]any, namespaced bool) {
	path := field.NewPath("metadata")
	metadata, unknown, err := readMetadata(stored)
	if err != nil {
		r.errors = append(r.errors, field.TypeInvalid(path, field.OmitValueType{}, "is malformed; labels and annotations must be text"))
		return
	}
	r.unknownFields = append(r.unknownFields, unknown...)
	if metadata == nil {
		metadata = &metav1.ObjectMeta{}
	}
	// Argo CD gives a namespace to an object that lacks one, and takes it from one that cannot have it.
	if !namespaced {
		metadata.Namespace = ""
	}
	r.errors = append(r.errors,
		metavalidation.ValidateObjectMeta(metadata, metadata.Namespace != "", metavalidation.NameIsDNSSubdomain, path)...)
}

// readMetadata spares the API server's detour through JSON where there is nothing but names, labels and annotations, all of them text.
func readMetadata(stored map[string]any) (metadata *metav1.ObjectMeta, unknown []string, err error) {
	fields, _ := stored["metadata"].(map[string]any)
	given := unstructured.Unstructured{Object: stored}
	plain := metav1.ObjectMeta{Name: given.GetName(), Namespace: given.GetNamespace()}
	plain.Labels, _, _ = unstructured.NestedStringMap(fields, "labels")
	plain.Annotations, _, _ = unstructured.NestedStringMap(fields, "annotations")
	read := slices.DeleteFunc([]int{len(plain.Name), len(plain.Namespace), len(plain.Labels), len(plain.Annotations)},
		func(size int) bool { return size == 0 })
	if len(fields) > 0 && len(read) == len(fields) {
		return &plain, nil, nil
	}
	metadata, _, unknown, err = objectmeta.GetObjectMetaWithOptions(stored, objectmeta.ObjectMetaOptions{ReturnUnknownFieldPaths: true})
	return metadata, unknown, err
}

func (v *version) judgeScale(stored object.Object) field.ErrorList {
	if v.Subresources.Scale == nil {
		return nil
	}
	path := strings.TrimPrefix(v.Subresources.Scale.SpecReplicasPath, ".")
	if replicas, _ := stored.Get(path).(int64); replicas < 0 {
		return field.ErrorList{field.Invalid(field.NewPath(path), replicas, "should be a non-negative integer")}
	}
	return nil
}

func (r *verdict) judgeCreation(selected checks, shape *structural.Structural, stored map[string]any) {
	r.errors = append(r.errors, validation.ValidateCustomResource(nil, stored, validation.NewSchemaValidatorFromOpenAPI(&selected.openAPI))...)
	r.errors = append(r.errors, listtype.ValidateListSetsAndMaps(nil, shape, stored)...)
	r.judgeRules(selected.rules, stored, nil)
}

// judgeUpdate ratchets: a value that was invalid before may stay.
func (r *verdict) judgeUpdate(selected checks, shape *structural.Structural, before, stored map[string]any) {
	correlation := common.NewCorrelatedObject(stored, before, &model.Structural{Structural: shape})
	validator := validation.NewSchemaValidatorFromOpenAPI(&selected.openAPI)
	r.errors = append(r.errors,
		validation.ValidateCustomResourceUpdate(nil, stored, before, validator, validation.WithRatcheting(correlation))...)
	if len(listtype.ValidateListSetsAndMaps(nil, shape, before)) == 0 {
		r.errors = append(r.errors, listtype.ValidateListSetsAndMaps(nil, shape, stored)...)
	}
	r.judgeRules(selected.rules, stored, before, cel.WithRatcheting(correlation))
}

// blocking errors keep the rules from running, since those rely on the schema.
var blocking = []field.ErrorType{
	field.ErrorTypeNotSupported, field.ErrorTypeRequired, field.ErrorTypeTooLong, field.ErrorTypeTooMany, field.ErrorTypeTypeInvalid,
}

func (r *verdict) judgeRules(rules *cel.Validator, stored map[string]any, before any, options ...cel.Option) {
	if rules == nil || slices.ContainsFunc(r.errors, func(err *field.Error) bool { return slices.Contains(blocking, err.Type) }) {
		return
	}
	broken, _ := rules.Validate(context.Background(), nil, nil, stored, before, celconfig.RuntimeCELCostBudget, options...)
	r.errors = append(r.errors, broken...)
}
