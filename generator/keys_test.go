package generator

import (
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleettest"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
	"github.com/hcpfleet/hcpfleet/schemas"
)

// These tests hold every key of the schemas to what makes a key whole, so that a new one cannot be half done.

// keyUse is one place where a random fleet has a key.
type keyUse struct {
	files fleettest.Files
	file  string
	steps []string
	value any
	// choices are the values that the key can take, if it takes one of a few.
	choices []any
}

// keySamples are fleets from fixed seeds, and their uses of each key. A key reads like "cluster nodePools.*.taints[].value".
type keySamples struct {
	keys []string
	uses map[string][]keyUse
}

var sampledKeys = sync.OnceValue(func() keySamples {
	const fleets = 1000
	samples := keySamples{uses: map[string][]keyUse{}}
	roots := map[string]object.Object{}
	for kind, text := range map[string][]byte{"fleet": schemas.Fleet, "cluster": schemas.Cluster} {
		parsed, _ := object.Parse(text) // A schema that does not parse has no keys, which fails the tests.
		roots[kind] = parsed[0]
		samples.addKeys(kind+" ", parsed[0])
	}
	slices.Sort(samples.keys)
	for seed := range fleets {
		files := fleettest.Fleet().Example(seed)
		for _, file := range slices.Sorted(maps.Keys(files)) {
			kind := "cluster"
			if file == layout.FleetFile {
				kind = "fleet"
			}
			samples.addUses(kind+" ", roots[kind], keyUse{files: files, file: file, value: files[file]})
		}
	}
	return samples
})

// below returns the schemas within one, by what each adds to a key.
func below(schema object.Object) map[string]object.Object {
	children := map[string]object.Object{}
	for name := range schema.Map("properties") {
		children["."+name] = schema.Map("properties")[name].(map[string]any)
	}
	for step, keyword := range map[string]string{".*": "additionalProperties", "[]": "items"} {
		if child := object.Object(schema.Map(keyword)); child["properties"] != nil {
			children[step] = child
		}
	}
	return children
}

func joinKey(key, step string) string {
	return strings.Replace(key+step, " .", " ", 1)
}

func (s *keySamples) addKeys(key string, schema object.Object) {
	if len(below(schema)) == 0 {
		s.keys = append(s.keys, key)
	}
	for step, child := range below(schema) {
		s.addKeys(joinKey(key, step), child)
	}
}

func (s *keySamples) addUses(key string, schema object.Object, use keyUse) {
	children := below(schema)
	if len(children) == 0 {
		use.choices = schema.List("enum")
		s.uses[key] = append(s.uses[key], use)
	}
	descend := func(step, name string, value any) {
		if child := children[step]; child != nil {
			s.addUses(joinKey(key, step), child, keyUse{files: use.files, file: use.file, steps: append(slices.Clip(use.steps), name), value: value})
		}
	}
	switch value := use.value.(type) {
	case fleettest.Document:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			descend("."+name, name, value[name])
			descend(".*", name, value[name])
		}
	case []any:
		for i, item := range value {
			descend("[]", strconv.Itoa(i), item)
		}
	}
}

// with returns the fleet with another value for the key, or with nil without the key.
func (u keyUse) with(other any) fleettest.Files {
	var replace func(value any, steps []string) any
	replace = func(value any, steps []string) any {
		if len(steps) == 0 {
			return other
		}
		if items, isList := value.([]any); isList {
			index, _ := strconv.Atoi(steps[0])
			return slices.Replace(slices.Clone(items), index, index+1, replace(items[index], steps[1:]))
		}
		document := maps.Clone(value.(fleettest.Document))
		document[steps[0]] = replace(document[steps[0]], steps[1:])
		return document
	}
	files := maps.Clone(u.files)
	files[u.file] = replace(files[u.file], u.steps).(fleettest.Document)
	return files
}

// keyEdit is a fleet before and after one key got its value.
type keyEdit struct {
	keyUse
	before, after *Result
	plan          *diag.Plan
}

// editOf finds a use of a key that plan has something to say about.
func editOf(t *testing.T, key string) keyEdit {
	t.Helper()
	const mostTries = 100
	// In a small file, the fewest other keys depend on this one.
	uses := slices.SortedStableFunc(slices.Values(sampledKeys().uses[key]),
		func(a, b keyUse) int { return len(a.files[a.file]) - len(b.files[b.file]) })
	for _, use := range uses[:min(len(uses), mostTries)] {
		after := mustBuild(t, use.files.FS())
		others := append([]any{nil}, use.choices...)
		if index := slices.IndexFunc(uses, func(other keyUse) bool { return !reflect.DeepEqual(other.value, use.value) }); index >= 0 {
			others = append(others, uses[index].value)
		}
		for _, other := range others {
			before, err := Build(use.with(other).FS(), Options{})
			if err != nil {
				t.Fatal(err)
			}
			if before.files == nil {
				continue
			}
			if plan := mustPlan(t, after, committed(before)); len(plan.Changes) > 0 {
				return keyEdit{use, before, after, plan}
			}
		}
	}
	t.Fatal("no value of this key in the random fleets has an effect in plan; does a template use it?")
	return keyEdit{}
}

func TestEveryKeyOccursInTheRandomFleets(t *testing.T) {
	samples := sampledKeys()
	if len(samples.keys) < 200 {
		t.Fatalf("found only %d keys", len(samples.keys))
	}
	for _, key := range samples.keys {
		if len(samples.uses[key]) == 0 {
			t.Errorf("%s never occurs; add it to internal/fleettest", key)
		}
	}
}

// A key that starts like one of these is exempt from a test, for the reason above it.
var (
	// These render nothing by themselves: they are checks, facts for the rules, or other layers.
	rendersNothing = []string{
		"cluster accept", "cluster waive", "cluster clusterName", "fleet accept", "fleet apiVersion", "fleet requires",
		"fleet defaults", "fleet profiles", "fleet hub.arch", "fleet hub.capacity", "fleet hub.featureSet", "fleet hub.hypershift",
		"fleet hub.loadBalancerAddresses", "fleet hub.managerVersion", "fleet hub.ocpVersion", "fleet hub.wildcardRoutes",
		"fleet hub.disconnected", "cluster ranges",
		// This changes the Application, which Argo CD makes. The scenarios in pausing.yaml cover it.
		"cluster autoSync",
		// This writes fields that mean nothing, so plan must show no change. The scenarios in flags.yaml cover it.
		"cluster keepEmpty",
		// These choose what a patch applies to, which the tests of setup.patches cover.
		"fleet setup.patches[].target", "fleet setup.patches[].options",
	}
	// What these change is traced to the keys that they choose or complete.
	tracedElsewhere = []string{"cluster profile", "cluster releaseRepository", "cluster proxy.completeNoProxy"}
)

func isAmong(key string, starts []string) bool {
	return slices.ContainsFunc(starts, func(start string) bool { return keypath.Within(key, start) })
}

func TestEveryKeyIsWhole(t *testing.T) {
	for _, key := range sampledKeys().keys {
		if isAmong(key, rendersNothing) {
			continue
		}
		t.Run(key, func(t *testing.T) {
			t.Parallel()
			edit := editOf(t, key)
			edit.checkPlan(t)
			edit.checkPlanOnHub(t)
			// Import leaves fleet.yaml alone.
			if edit.file == layout.FleetFile {
				edit.checkHubOrigin(t)
				return
			}
			if !isAmong(key, tracedElsewhere) {
				edit.checkOrigin(t)
			}
			edit.checkImport(t)
		})
	}
}

func (e keyEdit) cluster() string {
	return strings.TrimSuffix(path.Base(e.file), ".yaml")
}

func (e keyEdit) checkPlan(t *testing.T) {
	t.Helper()
	for _, finding := range e.plan.Findings {
		if finding.Rule == "effect-unknown" {
			t.Errorf("a key may not leave plan in doubt: %s", finding)
		}
	}
	for _, change := range e.plan.Changes {
		kind, _, _ := strings.Cut(change.Object, "/")
		table := hypershift.TableOf(object.Ref{Group: hypershift.Group, Kind: kind})
		for _, edit := range change.Edits {
			if table != nil && table.EffectOf(edit.Field) == nil {
				t.Errorf("%s of %s has no effect in the table", edit.Field, change.Object)
			}
		}
	}
}

// checkOrigin wants a field that the key changed to be traced to the key, or to the list that holds it.
func (e keyEdit) checkOrigin(t *testing.T) {
	t.Helper()
	cluster := e.after.fleet.Cluster(e.cluster())
	written := cluster.Source
	for _, step := range e.steps {
		if written = written.Child(step); written.Kind == load.List {
			break
		}
	}
	places := map[diag.Position]bool{}
	written.Walk("", func(_ string, value *load.Value) { places[value.Position] = true })
	before, traced := objectsOf(t, e.before, cluster.Name), []string{}
	after, _ := render.Objects(e.after.files[layout.ManifestsFile(cluster.Name)], cluster.Namespace, e.after.fleet.Scopes)
	for _, made := range after {
		old, fields := before[made.Ref().String()], []string{""}
		if old != nil {
			fields = object.Fields(object.Diff(old, made, object.Exact{}))
		}
		// A new object, or a list of another length, differs as a whole.
		object.Leaves("", map[string]any(made), func(field string, value any) {
			if !reflect.DeepEqual(old.Get(field), value) {
				fields = append(fields, field)
			}
		})
		for _, field := range fields {
			at := cluster.Trace(made.Ref(), field)
			if traced = append(traced, fmt.Sprint(made.Ref(), " ", field, " at ", at)); places[at] {
				return
			}
		}
	}
	t.Errorf("the key at %s has no origin; give its field's row a Key. Traced: %q", written.Position, traced)
}

// checkHubOrigin wants a field that the key changed in the hub's or Argo CD's objects to be traced to the key's part of fleet.yaml.
// A hub fact has no objects of its own: what it changes is traced to the cluster's key that uses it.
// A patch can change any field, so the rules find it by its target.
func (e keyEdit) checkHubOrigin(t *testing.T) {
	t.Helper()
	if e.steps[0] == "hub" || slices.Contains(e.steps, "patches") {
		return
	}
	part := e.after.fleet.Source.Child(e.steps[0])
	if e.steps[0] == "setup" {
		part = part.Child(e.steps[1])
	}
	places := map[diag.Position]bool{}
	part.Walk("", func(_ string, value *load.Value) { places[value.Position] = true })
	var traced []string
	for _, folder := range []string{layout.HubDir, layout.ArgoCDDir, layout.BootstrapDir} {
		before := folderOf(t, e.before, folder)
		for ref, made := range folderOf(t, e.after, folder) {
			for _, field := range object.Fields(object.Diff(before[ref], made, object.Exact{})) {
				at := e.after.fleet.Trace(ref, field)
				if traced = append(traced, fmt.Sprint(ref, " ", field, " at ", at)); places[at] {
					return
				}
			}
		}
	}
	if len(traced) > 0 {
		t.Errorf("the key at %s has no origin; add it to fleet/huborigins.go. Traced: %q", part.Position, traced)
	}
}

func folderOf(t *testing.T, result *Result, folder string) map[object.Ref]object.Object {
	t.Helper()
	byRef := map[object.Ref]object.Object{}
	if len(result.files.In(folder)) == 0 {
		return byRef
	}
	objects, err := render.Kustomize(result.files.In(folder), folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, made := range objects {
		byRef[made.Ref()] = made
	}
	return byRef
}

// checkImport wants the cluster's own manifests to come back as keys.
func (e keyEdit) checkImport(t *testing.T) {
	t.Helper()
	settings := fleettest.Files{layout.FleetFile: e.files[layout.FleetFile]}
	imported, again := mustImport(t, settings.FS(), string(e.after.files[layout.ManifestsFile(e.cluster())]))
	if len(imported.Clusters) != 1 {
		t.Fatalf("the cluster was not imported: %v", imported.Findings)
	}
	checkRoundTrip(t, e.files, imported.Clusters[0], e.after, again)
}

// checkRoundTrip fails if an imported cluster has other specs than the original, or overrides that the original did not need.
func checkRoundTrip(t failer, files fleettest.Files, cluster ImportedCluster, first, second *Result) {
	t.Helper()
	if diff := cmp.Diff(specsOf(objectsOf(t, first, cluster.Name)), specsOf(objectsOf(t, second, cluster.Name))); diff != "" {
		t.Fatalf("the specs differ:\n%s\n%s", diff, cluster.Content)
	}
	if diff := cmp.Diff(overriddenIn(files[cluster.File]), overriddenIn(keysOf(t, cluster.Content))); diff != "" {
		t.Fatalf("import has no way back to a key, and used overrides:\n%s\n%s", diff, cluster.Content)
	}
}

func overriddenIn(document fleettest.Document) (fields []string) {
	object.Leaves("", document, func(path string, _ any) {
		if _, field, found := strings.Cut(path, "overrides."); found {
			fields = append(fields, field)
		}
	})
	return fields
}
