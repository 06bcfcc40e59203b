package generator

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	yamlnode "go.yaml.in/yaml/v3"
	"helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/engine"
	"helm.sh/helm/v3/pkg/releaseutil"
	"pgregory.net/rapid"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleettest"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// The edits keep the property exact. They leave alone the values that the ApplicationSet reads, which count without
// being rendered, and they never write what plan takes for the same on purpose: a default, or a quantity in other units.
func TestPlanIsSilentExactlyWhenAnEditedBaselineRendersTheSame(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "tree")
	outcomes := map[string]int{}
	fleettest.Check(t, 20, func(t *rapid.T) {
		result := mustBuild(t, fleettest.Fleet().Draw(t, "fleet").FS())
		before, err := renderOnDisk(t, result, result.files, nil, folder)
		if err != nil {
			t.Fatal(err)
		}
		// A fleet costs more than an edit, so each serves for every kind.
		for _, edit := range []func(*rapid.T, layout.Files){editValues, editValues, editChart, editChart, editHub, editHub} {
			files := maps.Clone(result.files)
			edit(t, files)
			if rapid.Bool().Draw(t, "manifests are stale") {
				editManifests(t, files)
			}
			after, err := renderOnDisk(t, result, files, before, folder)
			want := "same"
			if err != nil {
				want = "unreadable"
			} else if !reflect.DeepEqual(before, after) {
				want = "different"
			}
			if got := verdictOn(t, result, files); got != want {
				t.Fatalf("want %s (%v), got %s; the objects differ by:\n%s", want, err, got, cmp.Diff(before, after))
			}
			outcomes[want]++
		}
	})
	if t.Log(outcomes); !t.Failed() && (outcomes["same"] < 20 || outcomes["different"] < 20 || outcomes["unreadable"] < 5) {
		t.Errorf("an outcome is too rare: %v", outcomes)
	}
}

func verdictOn(t failer, result *Result, baseline layout.Files) string {
	plan := mustPlan(t, result, committed(&Result{files: baseline}))
	switch {
	case whyUnreadable(plan) != "":
		return "unreadable"
	case len(plan.Changes) > 0:
		return "different"
	case len(plan.Findings)+len(plan.Notes) > 0:
		return fmt.Sprint("no change, but ", plan.Findings, plan.Notes)
	}
	return "same"
}

// applied has the objects of each cluster, and under "" those of the hub.
type applied map[string]map[object.Ref]object.Object

// renderOnDisk lets Helm and Kustomize read a tree by themselves, and not through plan's reader.
// It takes from before, if that is given, the applications whose files are still the result's.
func renderOnDisk(t failer, result *Result, files layout.Files, before applied, folder string) (applied, error) {
	if err := errors.Join(os.RemoveAll(folder), os.CopyFS(folder, committed(&Result{files: files}))); err != nil {
		t.Fatalf("%v", err)
	}
	folder = filepath.Join(folder, layout.GeneratedDir)
	isEdited := func(dir string) bool {
		return before == nil || !maps.EqualFunc(files.In(dir), result.files.In(dir), bytes.Equal)
	}
	after, failures := applied{}, []error{}
	maps.Copy(after, before)
	keep := func(application string, stream []byte, err error) {
		parsed, parseErr := object.Parse(stream)
		after[application], failures = map[object.Ref]object.Object{}, append(failures, err, parseErr)
		for _, each := range parsed {
			after[application][each.Ref()] = each
		}
	}
	if isEdited(layout.HubDir) {
		stream, err := kustomizeOnDisk(filepath.Join(folder, layout.HubDir))
		keep("", stream, err)
	}
	for _, cluster := range result.fleet.Clusters {
		if values := layout.ValuesFile(cluster.Name); isEdited(layout.ChartDir) || !bytes.Equal(files[values], result.files[values]) {
			stream, err := helmOnDisk(folder, cluster.Name, cluster.Namespace)
			keep(cluster.Name, stream, err)
		}
	}
	return after, errors.Join(failures...)
}

func kustomizeOnDisk(folder string) ([]byte, error) {
	built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(filesys.MakeFsOnDisk(), folder)
	if err != nil {
		return nil, err
	}
	return built.AsYaml()
}

func helmOnDisk(folder, cluster, namespace string) (stream []byte, err error) {
	chart, err := loader.LoadDir(filepath.Join(folder, layout.ChartDir))
	if err != nil {
		return nil, err
	}
	values, err := chartutil.ReadValuesFile(filepath.Join(folder, layout.ValuesFile(cluster)))
	if err != nil {
		return nil, err
	}
	release := chartutil.ReleaseOptions{Name: cluster, Namespace: namespace}
	if values, err = chartutil.ToRenderValues(chart, values, release, nil); err != nil {
		return nil, err
	}
	rendered, err := engine.Render(chart, values)
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(rendered, func(name, _ string) bool { return strings.HasSuffix(name, "NOTES.txt") })
	_, manifests, err := releaseutil.SortManifests(rendered, nil, releaseutil.InstallOrder)
	for _, crd := range chart.CRDObjects() {
		stream = fmt.Appendf(stream, "---\n%s\n", crd.File.Data)
	}
	for _, manifest := range manifests {
		stream = fmt.Appendf(stream, "---\n%s\n", manifest.Content)
	}
	return stream, err
}

// drawEvenly undoes rapid's liking for the first items, which would leave the last edits untried in a short run.
func drawEvenly[T any](t *rapid.T, label string, items []T) T {
	index := 0
	for range 12 {
		if index *= 2; rapid.Bool().Draw(t, label) {
			index++
		}
	}
	return items[index%len(items)]
}

func drawEdit(t *rapid.T, edits map[string]func()) {
	name := drawEvenly(t, "edit", slices.Sorted(maps.Keys(edits)))
	t.Log(name)
	edits[name]()
}

func drawFile(t *rapid.T, files layout.Files, folder string) string {
	return drawEvenly(t, "file", slices.Sorted(maps.Keys(files.In(folder))))
}

// nodesUnder returns a node and all values below it, but for those that the ApplicationSet reads.
func nodesUnder(node *yamlnode.Node) []*yamlnode.Node {
	nodes := []*yamlnode.Node{node}
	for i, child := range node.Content {
		if node.Kind != yamlnode.MappingNode ||
			i%2 == 1 && !slices.Contains([]string{"clusterName", "namespace", "prune", "deletionPolicy"}, node.Content[i-1].Value) {
			nodes = append(nodes, nodesUnder(child)...)
		}
	}
	return nodes
}

func editValues(t *rapid.T, files layout.Files) {
	name := drawFile(t, files, layout.ValuesDir)
	var document yamlnode.Node
	if err := yamlnode.Unmarshal(files[name], &document); err != nil {
		t.Fatal(err)
	}
	root := document.Content[0]
	// This value only says whether a default is written out.
	var writesDefault *yamlnode.Node
	for _, node := range append(nodesUnder(root), root) {
		for pair := range slices.Chunk(node.Content, 2) {
			if node.Kind == yamlnode.MappingNode && pair[0].Value == "autoscaling" && pair[1].Kind == yamlnode.ScalarNode {
				writesDefault = pair[1]
			}
		}
	}
	draw := func(kind yamlnode.Kind) *yamlnode.Node {
		return drawEvenly(t, "node", slices.DeleteFunc(nodesUnder(root), func(node *yamlnode.Node) bool {
			// A list that loses its only item may fall back on a default.
			return node == writesDefault || node.Kind != kind || kind != yamlnode.ScalarNode && len(node.Content) < 2
		}))
	}
	drawEdit(t, map[string]func(){
		"change":       func() { changeScalar(draw(yamlnode.ScalarNode)) },
		"drop an item": func() { list := draw(yamlnode.SequenceNode); list.Content = list.Content[1:] },
		"drop a key": func() {
			key := drawEvenly(t, "key", []string{"acmAddons", "managedCluster", "extraManifests", "hostedCluster", "platform"})
			pairs := slices.Collect(slices.Chunk(root.Content, 2))
			root.Content = slices.Concat(slices.DeleteFunc(pairs, func(pair []*yamlnode.Node) bool { return pair[0].Value == key })...)
		},
		"add": func() {
			parent := draw(yamlnode.MappingNode)
			parent.Content = append(parent.Content,
				&yamlnode.Node{Kind: yamlnode.ScalarNode, Value: "added"}, &yamlnode.Node{Kind: yamlnode.ScalarNode, Value: "by-hand"})
		},
		"reorder keys":  func() { shuffleKeys(t, root) },
		"reorder items": func() { slices.Reverse(draw(yamlnode.SequenceNode).Content) },
		"respell": func() {
			for _, node := range nodesUnder(root) {
				respell(node)
			}
		},
		"comment": func() { root.HeadComment = "prune: true" },
	})
	text, err := yamlnode.Marshal(&document)
	if err != nil {
		t.Fatal(err)
	}
	files[name] = text
}

func changeScalar(node *yamlnode.Node) {
	switch node.Tag {
	case "!!bool":
		node.Value = strconv.FormatBool(node.Value != "true")
	case "!!int":
		node.Value = "77"
	default:
		node.Value, node.Tag = node.Value+"x", "!!str"
	}
}

func respell(node *yamlnode.Node) {
	switch node.Tag {
	case "!!bool":
		// Helm reads YAML 1.1.
		node.Value, node.Tag = map[string]string{"true": "yes", "false": "off"}[node.Value], ""
	case "!!int":
		node.Value, node.Tag = node.Value+".0", ""
	case "!!str":
		node.Style = yamlnode.DoubleQuotedStyle
	case "!!seq":
		node.Style = yamlnode.FlowStyle
	}
}

const addedObject = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: added, namespace: added}\n"

func editChart(t *rapid.T, files layout.Files) {
	template := drawFile(t, files, "chart/templates")
	add := func(name string, texts ...string) func() {
		return func() {
			files["chart/"+name] = slices.Concat(files["chart/"+name], []byte(drawEvenly(t, "text", texts)))
		}
	}
	onlyIf := func(condition string) string { return "{{ if " + condition + " }}\n" + addedObject + "{{ end }}" }
	drawEdit(t, map[string]func(){
		"comment":         add(strings.TrimPrefix(template, "chart/"), "{{/* a remark */}}", "\n# a remark\n", "\n---\n"),
		"break":           add(strings.TrimPrefix(template, "chart/"), "{{ end }}", `{{ fail "no" }}`),
		"line ends":       func() { files[template] = bytes.ReplaceAll(files[template], []byte("\n"), []byte("\r\n")) },
		"byte order mark": func() { files[template] = slices.Concat([]byte("\uFEFF"), files[template]) },
		"remove":          func() { delete(files, template) },
		"change": func() {
			files[template] = bytes.ReplaceAll(files[template], []byte("\nspec:\n"), []byte("\nspec:\n  added: 1\n"))
		},
		"metadata": add("Chart.yaml", "appVersion: \"2\"\n", "# a remark\n", "type: unknown\n"),
		"ignore":   add(".helmignore", filepath.Base(template), "*.md\n", "[0-3]-n*\n", "# templates/\n", "values.schema.json\n"),
		"add a template": add("templates/added.yaml", addedObject, "# nothing\n", onlyIf(".Values.acmAddons"),
			onlyIf("ne .Release.Name .Values.clusterName"), onlyIf("ne .Release.Namespace .Values.namespace")),
		"ask for the type of a number": add("templates/added.yaml",
			"{{ range .Values.nodePools }}---\n"+onlyIf(`kindIs "int64" .replicas`)+"{{ end }}"),
		"add a file": func() {
			names := []string{"templates/_a.yaml", "templates/NOTES.txt", "templates/.a.yaml", "templates/a/b.txt", "crds/a.yaml"}
			add(drawEvenly(t, "name", names), addedObject)()
		},
		"defaults": func() {
			files["chart/values.yaml"] = []byte(drawEvenly(t, "defaults", []string{
				"", "platform: Agent", "managedCluster: {labels: {added: by-hand}}", "hostedCluster: {labels: {added: by-hand}}", "a: [",
			}))
		},
	})
}

func editHub(t *rapid.T, files layout.Files) {
	const listName = "hub/kustomization.yaml"
	var list map[string]any
	if err := yamlnode.Unmarshal(files[listName], &list); err != nil {
		t.Fatal(err)
	}
	resources, _ := list["resources"].([]any)
	patches, _ := list["patches"].([]any)
	resource := "hub/" + drawEvenly(t, "resource", resources).(string)
	patch := func(kind, operation string) func() {
		return func() {
			added := map[string]any{"patch": "- " + operation, "target": map[string]any{"kind": kind}}
			list["patches"] = slices.Concat(patches, []any{added})
		}
	}
	drawEdit(t, map[string]func(){
		"comment": func() { files[resource] = slices.Concat(files[resource], []byte("# a remark\n---\n")) },
		"change": func() {
			files[resource] = bytes.Replace(files[resource], []byte("\nkind:"), []byte("\nadded: 1\nkind:"), 1)
		},
		"add an object": func() { files[resource] = slices.Concat(files[resource], []byte("---\n"+addedObject)) },
		"remove a file": func() { delete(files, resource) },
		"unlisted file": func() { files["hub/added.yaml"] = []byte(addedObject) },
		"listed file": func() {
			files["hub/a/added.yaml"], list["resources"] = []byte(addedObject), slices.Concat(resources, []any{"a/added.yaml"})
		},
		"unlist":          func() { list["resources"] = resources[1:] },
		"list twice":      func() { list["resources"] = slices.Concat(resources, resources[:1]) },
		"reorder":         func() { slices.Reverse(resources) },
		"respell":         func() { resources[0] = "./" + resources[0].(string) },
		"another kind":    func() { list["kind"] = drawEvenly(t, "kind", []string{"", "Other"}) },
		"second list":     func() { files["hub/kustomization.yml"] = []byte("resources: []") },
		"drop patches":    func() { delete(list, "patches") },
		"patch":           patch("Namespace", "{op: add, path: /added, value: 1}"),
		"patch no object": patch("Absent", "{op: add, path: /added, value: 1}"),
		"patch no field":  patch("Namespace", "{op: remove, path: /absent}"),
	})
	text, err := yamlnode.Marshal(list)
	if err != nil {
		t.Fatal(err)
	}
	files[listName] = text
}

func editManifests(t *rapid.T, files layout.Files) {
	name := drawFile(t, files, layout.ManifestsDir)
	drawEdit(t, map[string]func(){
		"remove manifests":  func() { delete(files, name) },
		"replace manifests": func() { files[name] = []byte(addedObject) },
		"break manifests":   func() { files[name] = []byte("a: [") },
	})
}
