package generator

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleettest"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
	"github.com/hcpfleet/hcpfleet/internal/goldentest"
	"github.com/hcpfleet/hcpfleet/internal/upstreamtest"
)

// edit is a JSON merge patch for each file. A cluster's null removes its file.
type edit struct {
	Fleet    json.RawMessage
	Clusters map[string]json.RawMessage
}

type editCase struct {
	edit
	Name, Effect          string
	Exit                  int
	Before                edit
	CRDs                  bool
	Baseline              map[string]*string
	Findings, Says, Never []string
}

func mustRead(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func (e edit) applyTo(t *testing.T, before fstest.MapFS) fstest.MapFS {
	t.Helper()
	after := maps.Clone(before)
	patches := map[string]json.RawMessage{layout.FleetFile: e.Fleet}
	for name, patch := range e.Clusters {
		patches["clusters/"+name+".yaml"] = patch
	}
	for path, patch := range patches {
		if string(patch) == "null" {
			delete(after, path)
			continue
		} else if patch == nil {
			patch = []byte("{}")
		}
		text := []byte("{}")
		if file := after[path]; file != nil {
			text = file.Data
		}
		text, err := yaml.YAMLToJSON(text)
		if err == nil {
			text, err = jsonpatch.MergePatch(text, patch)
		}
		if err == nil {
			text, err = yaml.JSONToYAML(text)
		}
		if err != nil {
			t.Fatal(err)
		}
		after[path] = &fstest.MapFile{Data: text}
	}
	return after
}

// committed returns the fleet folder as a commit would hold it after generate.
func committed(result *Result) fstest.MapFS {
	fsys := fstest.MapFS{}
	for path, content := range result.files {
		fsys[layout.GeneratedDir+"/"+path] = &fstest.MapFile{Data: content}
	}
	return fsys
}

func mustPlan(t failer, result *Result, baseline fstest.MapFS) *diag.Plan {
	t.Helper()
	plan, err := result.Plan(baseline)
	if err != nil || plan.Incomplete {
		t.Fatalf("no plan: %v %v", err, result.Findings)
	}
	return plan
}

// run returns the case's plan, its exit code, and the fleet folder after the edit.
func (c editCase) run(t *testing.T, crds fstest.MapFS) (*diag.Plan, int, fstest.MapFS) {
	t.Helper()
	input := fstest.MapFS{}
	maps.Copy(input, crds)
	for _, path := range []string{"fleet.yaml", "clusters/cloud.yaml", "clusters/metal.yaml", "clusters/vm.yaml"} {
		input[path] = &fstest.MapFile{Data: mustRead(t, "testdata/cases/base/"+path)}
	}
	if c.CRDs {
		input["crds/widgets.yaml"] = &fstest.MapFile{Data: mustRead(t, "internal/crd/testdata/widgets.yaml")}
	}
	input = c.Before.applyTo(t, input)
	baseline := committed(mustBuild(t, input))
	for path, content := range c.Baseline {
		if delete(baseline, "generated/"+path); content != nil {
			baseline["generated/"+path] = &fstest.MapFile{Data: []byte(*content)}
		}
	}
	input = c.applyTo(t, input)
	result, err := Build(input, Options{})
	if err != nil {
		t.Fatal(err)
	}
	plan := mustPlan(t, result, baseline)
	if plan.Findings.HasErrors() || result.Findings.HasErrors() {
		return plan, 1, input
	}
	return plan, 0, input
}

func readEditCases(t *testing.T, name string) (cases []editCase) {
	t.Helper()
	if err := yaml.UnmarshalStrict(mustRead(t, "testdata/cases/"+name), &cases); err != nil || len(cases) == 0 {
		t.Fatalf("found no cases in %s: %v", name, err)
	}
	return cases
}

func (c editCase) checkVerdict(t *testing.T, plan *diag.Plan, exit int) {
	t.Helper()
	effect := "none"
	if len(plan.Changes) > 0 {
		effect = string(plan.Changes[0].Effect)
	}
	if effect != c.Effect || exit != c.Exit {
		t.Errorf("got %s (exit %d), want %s (exit %d):\n%s", effect, exit, c.Effect, c.Exit, printed(t, plan))
	}
}

func printed(t *testing.T, plan *diag.Plan) string {
	t.Helper()
	var out strings.Builder
	if err := (diag.Report{Findings: plan.Findings}).WriteText(&out); err != nil {
		t.Fatal(err)
	}
	if err := plan.WriteText(&out, false); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestEdits(t *testing.T) {
	for _, c := range slices.Concat(readEditCases(t, "edits.yaml"), readEditCases(t, "observed-edits.yaml")) {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			plan, exit, _ := c.run(t, nil)
			c.checkVerdict(t, plan, exit)
		})
	}
}

var firstKey = regexp.MustCompile(`[\w.]+`)

func (c editCase) checkDetails(t *testing.T, plan *diag.Plan, input fstest.MapFS) {
	t.Helper()
	var findings []string
	for _, finding := range plan.Findings {
		described := finding.Rule + " " + finding.File
		if file := input[finding.File]; file != nil {
			described += " " + firstKey.FindString(strings.Split(string(file.Data), "\n")[finding.Line-1])
		}
		findings = append(findings, described)
	}
	text := printed(t, plan)
	if diff := cmp.Diff(c.Findings, findings); diff != "" {
		t.Errorf("%s\n%s", diff, text)
	}
	for _, want := range c.Says {
		if !strings.Contains(text, want) {
			t.Errorf("the plan lacks %q:\n%s", want, text)
		}
	}
	for _, unwanted := range c.Never {
		if strings.Contains(text, unwanted) {
			t.Errorf("the plan says %q:\n%s", unwanted, text)
		}
	}
}

func TestEditsInDetail(t *testing.T) {
	for _, c := range readEditCases(t, "edits-in-detail.yaml") {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			plan, exit, input := c.run(t, nil)
			c.checkVerdict(t, plan, exit)
			c.checkDetails(t, plan, input)
		})
	}
}

func TestPinnedCRDsNeitherRepeatNorContradictAVerdict(t *testing.T) {
	root := upstreamtest.Dir(t)
	dir := t.TempDir()
	if err := os.CopyFS(dir, fleettest.FromText(nil)); err != nil {
		t.Fatal(err)
	}
	pinned, err := AddCRDs(dir, []string{filepath.Join(root, "crds/hypershift-4.22-techpreview")}, nil)
	if err != nil || len(pinned.Added) != 2 {
		t.Fatalf("pinned %v: %v", pinned, err)
	}
	crds := fstest.MapFS{}
	for _, name := range pinned.Added {
		crds["crds/"+name+".json"] = &fstest.MapFile{Data: mustRead(t, filepath.Join(dir, "crds", name+".json"))}
	}
	for _, c := range slices.Concat(readEditCases(t, "edits.yaml"), readEditCases(t, "edits-in-detail.yaml")) {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			without, _, _ := c.run(t, nil)
			plan, exit, _ := c.run(t, crds)
			c.checkVerdict(t, plan, exit)
			if diff := cmp.Diff(without.Findings, plan.Findings); diff != "" {
				t.Error(diff)
			}
		})
	}
}

var waiverInHint = regexp.MustCompile(`waive: (\[.*\])`)

func TestTheWaiverInAHintLiftsItsError(t *testing.T) {
	for _, c := range slices.Concat(readEditCases(t, "edits.yaml"), readEditCases(t, "edits-in-detail.yaml")) {
		// A new platform has more refusals behind the first, and an invalid object is not plan's error.
		if c.Exit == 0 || c.Name == "update that a pinned CRD finds invalid" || len(c.Clusters) != 1 || c.Name == "platform changed" {
			continue
		}
		name := slices.Collect(maps.Keys(c.Clusters))[0]
		if string(c.Clusters[name]) == "null" {
			continue
		}
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			plan, _, _ := c.run(t, nil)
			index := slices.IndexFunc(plan.Findings, func(finding diag.Finding) bool { return finding.Severity == diag.Error })
			waiver, err := yaml.YAMLToJSON([]byte(strings.ReplaceAll(waiverInHint.FindString(plan.Findings[index].Hint), "WHY", "never synced")))
			if err == nil {
				c.Clusters[name], err = jsonpatch.MergeMergePatches(c.Clusters[name], waiver)
			}
			if err != nil {
				t.Fatal(err)
			}
			if plan, _, _ := c.run(t, nil); plan.Findings.HasErrors() {
				t.Errorf("with %s:\n%s", waiver, printed(t, plan))
			}
		})
	}
}

func TestFirstPlanCreatesEverything(t *testing.T) {
	result := mustBuild(t, fleettest.FromText(map[string]string{"clusters/a.yaml": "ocpVersion: 4.20.22"}))
	plan := mustPlan(t, result, nil)
	others := slices.DeleteFunc(slices.Clone(plan.Changes), func(change diag.Change) bool { return change.Effect == diag.Creates })
	if len(plan.Changes) != len(renderedObjects(t, result)) || len(others)+len(plan.Findings) > 0 {
		t.Error(printed(t, plan))
	}
}

func TestAFileThatCannotBeReadIsNotARemovedCluster(t *testing.T) {
	baseline := committed(mustBuild(t, fleettest.FromText(map[string]string{"clusters/a.yaml": "ocpVersion: 4.20.22"})))
	result, err := Build(fleettest.FromText(map[string]string{"clusters/a.yaml": "ocpVersion: ["}), Options{})
	if err != nil {
		t.Fatal(err)
	}
	if plan, err := result.Plan(baseline); err != nil || !plan.Incomplete || len(plan.Changes) > 0 {
		t.Errorf("got %v and %v", plan, err)
	}
}

// renderedObjects returns every object of a fleet, by its cluster and identity.
func renderedObjects(t failer, result *Result) map[string]object.Object {
	t.Helper()
	objects := map[string]object.Object{}
	add := func(cluster string, parsed []object.Object, err error) {
		if err != nil {
			t.Fatalf("%v", err)
		}
		for _, each := range parsed {
			objects[fmt.Sprintf("%s %#v", cluster, each.Ref())] = each
		}
	}
	for _, dir := range []string{layout.HubDir, layout.ArgoCDDir, layout.BootstrapDir} {
		parsed, err := render.Kustomize(result.files, dir)
		add("", parsed, err)
	}
	for _, cluster := range result.fleet.Clusters {
		parsed, err := object.Parse(result.files[layout.ManifestsFile(cluster.Name)])
		add(cluster.Name, parsed, err)
	}
	return objects
}

// autoSyncOf stands in for the clusters' Applications, which the ApplicationSet makes.
func autoSyncOf(result *Result) map[string]bool {
	byCluster := map[string]bool{}
	for _, cluster := range result.fleet.Clusters {
		byCluster[cluster.Name] = *cluster.AutoSync
	}
	return byCluster
}

func TestPlanIsEmptyExactlyWhenNoObjectDiffers(t *testing.T) {
	// What keys write out, although the hub takes it to be so anyway.
	unstated := map[string]any{
		"fips": false, "autoscaling": map[string]any{"scaling": "ScaleUpAndScaleDown"},
		"configuration": map[string]any{}, "sshKey": map[string]any{},
	}
	meaning := cmpopts.IgnoreMapEntries(func(key string, value any) bool { return value != nil && reflect.DeepEqual(value, unstated[key]) })
	var same, different int
	fleettest.Check(t, 50, func(t *rapid.T) {
		files := fleettest.Fleet().Draw(t, "fleet")
		before := mustBuild(t, files.FS())
		baseline := committed(before)
		// Other bytes, so that every file has to be compared by its objects.
		for _, file := range baseline {
			file.Data = slices.Concat([]byte("# An older release wrote this.\n"), file.Data)
		}
		path := rapid.SampledFrom(slices.Sorted(maps.Keys(files))).Draw(t, "file")
		key := rapid.SampledFrom(append(slices.Sorted(maps.Keys(files[path])), "")).Draw(t, "key to remove")
		delete(files[path], key)
		after, err := Build(files.FS(), Options{})
		if err != nil || after.files == nil {
			return
		}
		diff := cmp.Diff(renderedObjects(t, before), renderedObjects(t, after), meaning) + cmp.Diff(autoSyncOf(before), autoSyncOf(after))
		if changes := mustPlan(t, after, baseline).Changes; (diff == "") != (len(changes) == 0) {
			t.Fatalf("the changes are %v, and the objects differ by:\n%s", changes, diff)
		} else if diff == "" {
			same++
		} else {
			different++
		}
	})
	if same < 5 || different < 5 {
		t.Errorf("only %d edits changed nothing, and %d something", same, different)
	}
}

func TestPlanOutput(t *testing.T) {
	var c editCase
	if err := yaml.UnmarshalStrict(mustRead(t, "testdata/plan/edit.yaml"), &c); err != nil {
		t.Fatal(err)
	}
	plan, _, _ := c.run(t, nil)
	plan.Base = "1a2b3c4"
	var markdown strings.Builder
	if err := plan.WriteMarkdown(&markdown); err != nil {
		t.Fatal(err)
	}
	goldentest.File(t, "testdata/plan/plan.txt", []byte(printed(t, plan)))
	goldentest.File(t, "testdata/plan/plan.md", []byte(markdown.String()))
}
