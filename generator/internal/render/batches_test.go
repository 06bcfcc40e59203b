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
	for i := range fewObjects + 10 {
		host := object.New("metal3.io/v1alpha1", "BareMetalHost", "rack", fmt.Sprint("node-", i))
		host["spec"] = map[string]any{"online": true, "mac": "52:54:00:10:10:10", "on": "yes", "list": []any{int64(i), 1.5}}
		objects = append(objects, host)
	}
	others, err := object.ParseManifests([]byte(`
{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: rack}, data: {a: "1"}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: empty, namespace: rack, annotations: {}}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: numbered, namespace: rack, annotations: {count: 3}}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: local, namespace: rack, annotations: {config.kubernetes.io/local-config: "true"}}}
---
{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: ConfigMap, metadata: {name: listed, namespace: rack}}]}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: "on", namespace: rack}}
---
{apiVersion: v1, kind: Pod, metadata: {name: reader, namespace: rack}, spec: {volumes: [{name: a, configMap: {name: settings}}]}}
`))
	if err != nil {
		t.Fatal(err)
	}
	objects = append(objects, others...)
	rename := inlinePatch{Patch: "- {op: replace, path: /metadata/name, value: renamed}", Target: &input.PatchTarget{Name: "settings"}}
	const (
		label = "- {op: add, path: /metadata/labels, value: {a: b}}"
		named = "{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, metadata: {name: node-55, namespace: rack}, "
	)
	for name, patches := range map[string][]inlinePatch{
		"none":          nil,
		"by kind":       {{Patch: label, Target: &input.PatchTarget{Kind: "Bare.*"}}},
		"by name":       {{Patch: label, Target: &input.PatchTarget{Name: "node-5.*|rack"}}},
		"another kind":  {{Patch: label, Target: &input.PatchTarget{Kind: "Namespace"}}},
		"one deleted":   {{Patch: named + "$patch: delete}"}},
		"in turn":       {{Patch: named + "spec: {online: false}}"}, {Patch: label, Target: &input.PatchTarget{}}},
		"a list":        {{Patch: "{apiVersion: v1, kind: List, items: [" + named + "spec: {online: false}}]}"}},
		"named on":      {{Patch: "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: on, namespace: rack}\ndata: {b: c}"}},
		"renaming":      {rename},
		"by a new name": {rename, {Patch: "{apiVersion: v1, kind: ConfigMap, metadata: {name: renamed, namespace: rack}, data: {b: c}}"}},
		"failing":       {{Patch: "- {op: remove, path: /spec/absent}", Target: &input.PatchTarget{Name: "node-59"}}},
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
