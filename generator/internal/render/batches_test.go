package render

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

func TestBatchesGiveWhatOneBuildGives(t *testing.T) {
	objects := []object.Object{object.New("v1", "Namespace", "", "rack")}
	for i := range batchSize + 10 {
		host := object.New("metal3.io/v1alpha1", "BareMetalHost", "rack", fmt.Sprint("node-", i))
		host["spec"] = map[string]any{"online": true, "mac": "52:54:00:10:10:10", "on": "yes", "list": []any{int64(i), 1.5}}
		objects = append(objects, host)
	}
	const (
		label = "- {op: add, path: /metadata/labels, value: {a: b}}"
		named = "{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, metadata: {name: node-55, namespace: rack}, "
	)
	for name, patches := range map[string][]inlinePatch{
		"none":         nil,
		"by kind":      {{Patch: label, Target: &input.PatchTarget{Kind: "Bare.*"}}},
		"by name":      {{Patch: label, Target: &input.PatchTarget{Name: "node-5.*|rack"}}},
		"another kind": {{Patch: label, Target: &input.PatchTarget{Kind: "Namespace"}}},
		"one deleted":  {{Patch: named + "$patch: delete}"}},
		"in turn":      {{Patch: named + "spec: {online: false}}"}, {Patch: label, Target: &input.PatchTarget{}}},
		"failing":      {{Patch: "- {op: remove, path: /spec/absent}", Target: &input.PatchTarget{Name: "node-59"}}},
	} {
		want, wantErr := build(asOneFile(objects, patches...))
		got, err := buildInBatches(asOneFile(objects, patches...))
		if (err != nil) != (name == "failing") || (wantErr != nil) != (err != nil) {
			t.Errorf("%s: got the error %v, and in one build %v", name, err, wantErr)
		} else if diff := cmp.Diff(object.ByRef(want), object.ByRef(got)); err == nil && diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}
