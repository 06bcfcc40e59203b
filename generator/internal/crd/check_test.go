package crd

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
)

func widgetCRD(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile("testdata/widgets.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func folder(files map[string]string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, content := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return fsys
}

func widgets(t *testing.T) *Set {
	t.Helper()
	set, findings := Load(folder(map[string]string{"crds/widgets.yaml": widgetCRD(t)}))
	if len(findings) > 0 {
		t.Fatal(findings)
	}
	return set
}

func parse(tb testing.TB, text string) object.Object {
	tb.Helper()
	objects, err := object.Parse([]byte(text))
	if err != nil || len(objects) != 1 {
		tb.Fatalf("got %d objects and %v from %s", len(objects), err, text)
	}
	return objects[0]
}

func widget(t *testing.T, metadata, spec string) object.Object {
	t.Helper()
	return parse(t, "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w, "+metadata+"}\nstatus: {}\nspec: {"+spec+"}")
}

func messages(violations []Violation) string {
	var lines []string
	for _, violation := range violations {
		lines = append(lines, violation.Message)
	}
	return strings.Join(lines, "\n")
}

func TestValidate(t *testing.T) {
	const partial = "annotations: {argocd.argoproj.io/sync-options: 'ServerSideApply=true,Validate=false'}"
	// One set serves all cases twice, so that a wrongly remembered verdict shows.
	set := widgets(t)
	for range 2 {
		for _, test := range []struct{ name, metadata, spec, want string }{
			{"a default meets required", "", "shape: Square", ""},
			{"null is dropped", "", "shape: Square, radius: null, size: null", ""},
			{"free fields", "", "shape: Square, free: {any: [thing]}", ""},
			{"partial", partial, "radius: 2", ""},
			{"partial has no whole-object rule", partial, "shape: Round", ""},
			{"partial has its values judged", partial, "radius: 0", "spec.radius is 0: should be greater than or equal to 1"},
			{"required", "", "radius: 2", "spec.shape is required"},
			{"enumeration", "", "shape: Flat", `spec.shape is "Flat": supported values: "Round", "Square"`},
			{"type", "", "shape: Square, radius: big", `spec.radius is "big": must be of type integer`},
			{"wrong type is said once", "", "shape: 3", `spec.shape is 3: must be of type string`},
			{"int or string", "", "shape: Square, port: true", `spec.port is true: must be of type integer,string`},
			{"pattern", "", "shape: Square, size: XL", `spec.size is "XL": should match '^[a-z]+$'`},
			{"rule of an object holds", "", "shape: Round, radius: 1", ""},
			{"rule of an object", "", "shape: Round", "spec: a round widget needs a radius"},
			{"rule of a map's value", "", "shape: Square, notes: {a.b: secret}", `spec.notes[a.b] is "secret": must not be secret`},
			{"rule of a later item", "", "shape: Square, parts: [{name: a}, {name: b, weight: 100}]", "spec.parts[1].weight is 100: is too heavy"},
			{"list type", "", "shape: Square, parts: [{name: a}, {name: a}]", `spec.parts[1] repeats {"name":"a"}`},
			{"scale", "", "shape: Square, replicas: -1", "spec.replicas is -1: should be a non-negative integer"},
			{"misspelt is not also missing", "", "shap: Square", "spec.shap is not a field of its CRD"},
			{"unknown in an item", "", "shape: Square, parts: [{name: a, x: 1}]", "spec.parts[0].x is not a field of its CRD"},
			{"unknown in metadata", "lables: {}", "shape: Square", "metadata.lables is not a field of its CRD"},
			{"label that is not text", "labels: {a: 1}", "shape: Square", "metadata: is malformed; labels and annotations must be text"},
			{"namespace", "namespace: a.b", "shape: Square", `metadata.namespace is "a.b": must not contain dots`},
		} {
			given := widget(t, test.metadata, test.spec)
			before := object.Object(runtime.DeepCopyJSON(given))
			if got := messages(set.Validate(given)); got != test.want {
				t.Errorf("%s: got %q, want %q", test.name, got, test.want)
			}
			if diff := cmp.Diff(before, given); diff != "" {
				t.Errorf("%s: the object was changed:\n%s", test.name, diff)
			}
		}
	}
}

func TestValidateUpdate(t *testing.T) {
	set := widgets(t)
	for range 2 {
		for _, test := range []struct{ name, old, updated, want string }{
			{"mutable", "shape: Square", "shape: Square, radius: 1", ""},
			{"immutable", "shape: Round, radius: 1", "shape: Square, radius: 1", `spec.shape is "Square": shape is immutable`},
			{"ratcheted schema", "shape: Square, size: XL", "shape: Square, size: XL, radius: 1", ""},
			{"not ratcheted", "shape: Square, size: L", "shape: Square, size: XL", `spec.size is "XL": should match '^[a-z]+$'`},
			{"ratcheted rule", "shape: Square, notes: {a: secret}", "shape: Square, notes: {a: secret, b: c}", ""},
			{
				"items are matched by key", "shape: Square, parts: [{name: a, weight: 1}, {name: b, weight: 5}]",
				"shape: Square, parts: [{name: b, weight: 4}, {name: a, weight: 1}]", "spec.parts[0].weight is 4: parts only grow",
			},
		} {
			if got := messages(set.ValidateUpdate(widget(t, "", test.old), widget(t, "", test.updated))); got != test.want {
				t.Errorf("%s: got %q, want %q", test.name, got, test.want)
			}
		}
	}
	if len(set.Validate(widget(t, "", "shape: Square, size: XL"))) == 0 {
		t.Error("a value that passed an update by ratcheting now passes a creation")
	}
}

func TestVerdictsDoNotDependOnOtherObjects(t *testing.T) {
	specs := []string{
		"shape: Round", "shape: Round, radius: 1", "shape: Square, notes: {a: secret}", "shape: Square, notes: {a: b}",
		"shape: Square, parts: [{name: a}]", "shape: Square, parts: [{name: a, weight: 100}]", "shape: Square, size: XL",
	}
	var objects []object.Object
	var want []string
	for _, spec := range specs {
		objects = append(objects, widget(t, "", spec))
		want = append(want, messages(widgets(t).Validate(widget(t, "", spec))))
	}
	shared := widgets(t)
	got := parallel.Map(slices.Repeat(objects, 100), func(given object.Object) string { return messages(shared.Validate(given)) })
	if diff := cmp.Diff(slices.Repeat(want, 100), got); diff != "" {
		t.Error(diff)
	}
}

func TestCheck(t *testing.T) {
	unserved := widget(t, "", "shape: Square")
	unserved["apiVersion"] = "example.com/v1alpha1"
	other := parse(t, "{apiVersion: example.com/v1, kind: Gadget}")
	set := widgets(t)
	got := set.Check([]object.Object{widget(t, "", "shape: Square, raduis: 1"), unserved, other},
		func(_ object.Ref, field string) diag.Position { return diag.StartOf(field) })
	want := diag.Findings{
		RuleViolation.At(diag.StartOf("spec.raduis"), `did you mean "radius"?`,
			"the hub rejects the Widget: spec.raduis is not a field of its CRD"),
		RuleViolation.At(diag.StartOf("apiVersion"), "use a version that the hub serves, or upgrade its operator"+pinAgain,
			"the hub rejects the Widget: it does not serve example.com/v1alpha1, only example.com/v1"),
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if len(set.byKind) == 0 || !set.Covers(unserved.Ref()) || set.Covers(other.Ref()) {
		t.Error("the set must cover Widget and nothing else")
	}
}

func TestWithDefaults(t *testing.T) {
	if got := widgets(t).WithDefaults(widget(t, "", "shape: Square")).Text("spec.size"); got != "small" {
		t.Errorf("got the size %q", got)
	}
}

// Each item stays within the limit on one rule, so only the object's budget can end this.
func TestAnObjectsRulesShareOneBudget(t *testing.T) {
	set, findings := Load(folder(map[string]string{"crds/notes.yaml": `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: notes.example.com}
spec:
  group: example.com
  names: {kind: Note, plural: notes}
  scope: Cluster
  versions:
  - name: v1
    served: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          lines:
            type: array
            items: {type: string, x-kubernetes-validations: [{rule: '!self.contains(self + "x")'}]}
`}))
	if len(findings) > 0 {
		t.Fatal(findings)
	}
	for count, fits := range map[int]bool{5: true, 20: false} {
		note := object.New("example.com/v1", "Note", "", "long")
		note["lines"] = slices.Repeat([]any{strings.Repeat("a", 9000)}, count)
		if got := messages(set.Validate(note)); (got == "") != fits || strings.Contains(got, "cost budget") == fits {
			t.Errorf("%d lines: got %q", count, got)
		}
	}
}
