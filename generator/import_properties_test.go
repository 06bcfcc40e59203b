package generator

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/runtime"
	"pgregory.net/rapid"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleettest"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Import leaves alone what has no key, and the random fleets' extra manifests are ConfigMaps.
func isNoExtra(name ObjectName) bool {
	return name.Kind != object.ConfigMap
}

func TestImportRoundTrip(t *testing.T) {
	fleettest.Check(t, 15, func(t *rapid.T) {
		files := fleettest.Fleet().Draw(t, "fleet")
		first := mustBuild(t, files.FS())
		settings := maps.Clone(files["fleet.yaml"])
		if rapid.Bool().Draw(t, "other defaults") {
			settings["defaults"] = keysOf(t,
				[]byte("{workerReplicas: 7, trustBundle: corporate-ca, etcd: {storageClass: fast}, nodePools: {infra: {replicas: 1}}}"))
		}
		var manifests []byte
		for _, cluster := range first.fleet.Clusters {
			manifests = append(manifests, first.files[layout.ManifestsFile(cluster.Name)]...)
		}
		imported, second := mustImport(t, fleettest.Files{"fleet.yaml": settings}.FS(), string(manifests))
		if len(imported.Clusters) != len(first.fleet.Clusters) || slices.ContainsFunc(imported.LeftOut, isNoExtra) {
			t.Fatalf("imported %d of %d clusters, and left out %v", len(imported.Clusters), len(first.fleet.Clusters), imported.LeftOut)
		}
		for _, cluster := range imported.Clusters {
			checkRoundTrip(t, files, cluster, first, second)
		}
	})
}

func TestImportKeepsAnyText(t *testing.T) {
	manifests := parseByName(t, []byte(manifestsFor(t, "", nil)))
	fleettest.Check(t, 10, func(t *rapid.T) {
		texts := rapid.MapOfN(fleettest.Text(), fleettest.Text(), 1, 8).Draw(t, "texts")
		cluster := manifests["HostedCluster/shop"]
		cluster["metadata"].(map[string]any)["uid"] = "live"
		cluster["spec"].(map[string]any)["future"] = slices.Concat(slices.Sorted(maps.Keys(texts)), slices.Sorted(maps.Values(texts)))
		text, _ := json.Marshal(cluster)
		_, result := mustImport(t, fleettest.FromText(nil), string(text))
		if diff := cmp.Diff(specsOf(parseByName(t, text)), specsOf(objectsOf(t, result, "shop"))); diff != "" {
			t.Fatalf("%s", diff)
		}
	})
}

// Whatever stands in a field, import reproduces it, or refuses the cluster for a rule that is not about the file's keys.
func TestImportOfDamagedSpecs(t *testing.T) {
	junk := rapid.SampledFrom([]any{
		"", "Odd Text", int64(0), int64(-7), 1.5, true, []any{}, []any{"a"}, []any{map[string]any{"a": "b"}}, map[string]any{},
		map[string]any{"a": int64(1)},
	})
	fleettest.Check(t, 15, func(t *rapid.T) {
		files := fleettest.Fleet().Draw(t, "fleet")
		objects := objectsOf(t, mustBuild(t, files.FS()), "alpha")
		// Of the other kinds, import promises only to say what it will change.
		maps.DeleteFunc(objects, func(_ string, each object.Object) bool { return hypershift.TableOf(each.Ref()) == nil })
		var manifests []byte
		for _, name := range slices.Sorted(maps.Keys(objects)) {
			objects[name]["metadata"].(map[string]any)["uid"] = "live"
			for range 2 {
				damage(t, objects[name]["spec"].(map[string]any), junk)
			}
			text, _ := json.Marshal(objects[name])
			manifests = append(manifests, text...)
		}
		fsys := fleettest.Files{"fleet.yaml": files["fleet.yaml"]}.FS()
		imported := importText(t, fsys, string(manifests))
		for _, finding := range imported.Findings {
			if slices.Contains([]string{load.RuleInvalidValue.Name, load.RuleUnknownKey.Name, load.RuleMissingKey.Name}, finding.Rule) {
				t.Fatalf("a guess reached the user: %#v", finding)
			}
		}
		for _, cluster := range imported.Clusters {
			fsys[cluster.File] = &fstest.MapFile{Data: cluster.Content}
			for name, spec := range specsOf(objectsOf(t, mustBuild(t, fsys), cluster.Name)) {
				if diff := cmp.Diff(specsOf(objects)[name], spec); diff != "" {
					t.Fatalf("%s", diff)
				}
			}
		}
	})
}

// damage replaces or adds one field, at any depth.
func damage(t *rapid.T, fields map[string]any, junk *rapid.Generator[any]) {
	key := rapid.SampledFrom(append(slices.Sorted(maps.Keys(fields)), "unknown")).Draw(t, "key")
	child := fields[key]
	if items, _ := child.([]any); len(items) > 0 {
		child = items[0]
	}
	if inner, _ := child.(map[string]any); len(inner) > 0 && rapid.IntRange(0, 5).Draw(t, "stop") < 5 {
		damage(t, inner, junk)
	} else {
		fields[key] = runtime.DeepCopyJSONValue(junk.Draw(t, "junk"))
	}
}
