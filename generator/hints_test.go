package generator

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"sigs.k8s.io/yaml"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleettest"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/internal/goldentest"
)

// following is what a reader adds to a hint's YAML or command. testdata/rules/README.md describes its keys.
type following struct {
	Under  string
	With   map[string]string
	AsText bool
	First  edit
	Shows  string
	Leaves string
}

// quotation is a piece of a hint that a reader would copy.
type quotation struct {
	// text is YAML or a command. key is set where the hint says "key to `text`".
	key, text string
	// rest is what the hint says after it, which may name the file.
	rest string
}

func (q quotation) String() string {
	return strings.TrimPrefix(q.key+" to ", " to ") + q.text
}

func (q quotation) isCommand() bool {
	return q.key == "" && command.MatchString(q.text)
}

var (
	command = regexp.MustCompile(`^(hcpfleet|oc|nmstatectl) `)
	// quotations has a line for each form: a key's value, backticks, JSON, and a key with its value in plain prose.
	quotations = regexp.MustCompile(`set (?P<key>[\w.\[\]-]+) to (?:` + "`(?P<text>[^`]+)`" + `|(?P<text>"(?:[^"\\]|\\.)*"))` +
		"|`(?P<text>[^`]+)`" +
		`|(?P<text>\[\{.*\}\])` +
		`|\b(?:set|use|add|write|as) (?P<text>[\w./-]+: \w+)`)
	// namedKey matches the key of fleet.yaml under which a hint says to write its YAML.
	namedKey = regexp.MustCompile(`^ in fleet\.yaml, under ([\w.-]+)`)
	// looseQuotation matches YAML or a command in a form that quotations lacks.
	looseQuotation = regexp.MustCompile(`(^|[^$])\{|\[.*\]|\b[a-z]+([A-Z.]\w+)+: |: (true|false)\b|\boc [a-z]|hcpfleet [a-z]+ -`)
)

func quotationsIn(hint string) (found []quotation) {
	for _, match := range quotations.FindAllStringSubmatchIndex(hint, -1) {
		parts := map[string]string{}
		for i, name := range quotations.SubexpNames() {
			if match[2*i] >= 0 {
				parts[name] = hint[match[2*i]:match[2*i+1]]
			}
		}
		found = append(found, quotation{parts["key"], parts["text"], hint[match[1]:]})
	}
	return found
}

// TestHintsFixTheirFindings follows each piece of YAML and each command in the hint of every failing rule case, one at a time.
func TestHintsFixTheirFindings(t *testing.T) {
	tools := t.TempDir()
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", tools, "../cmd/hcpfleet").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	// A hint also appears beside the rule under test. It must then be followed in a case of its own rule.
	var seen, followed sync.Map
	t.Run("cases", func(t *testing.T) {
		eachFailingCase(t, func(t *testing.T, rule string, c ruleCase) {
			t.Helper()
			fsys := c.folder(t)
			before := findingsOf(t, fsys, c.options())
			unused := maps.Clone(c.Follow)
			for _, finding := range before {
				if loose := looseQuotation.FindString(quotations.ReplaceAllString(finding.Hint, "")); loose != "" {
					t.Errorf("put the YAML or the command at %q in backticks, so that it is followed: %s", loose, finding.Hint)
				}
				for _, quoted := range quotationsIn(finding.Hint) {
					start, _, _ := strings.Cut(quoted.String(), " ")
					if seen.Store(finding.Rule+" "+start, finding.Hint); finding.Rule == rule {
						followed.Store(finding.Rule+" "+start, true)
						c.follow(t, tools, finding, before, quoted, takeFollowing(unused, quoted))
					}
				}
			}
			if len(unused) > 0 {
				t.Errorf("the hint has nothing that starts like %q: %s", slices.Sorted(maps.Keys(unused)), summarize(before))
			}
		})
	})
	for kind, hint := range seen.Range {
		if _, found := followed.Load(kind); !found {
			t.Errorf("no case of its rule follows %q in the hint %q", kind, hint)
		}
	}
}

func eachFailingCase(t *testing.T, test func(t *testing.T, rule string, c ruleCase)) {
	t.Helper()
	for rule, cases := range readRuleCases(t) {
		for i, c := range cases.Fails {
			t.Run(fmt.Sprintf("%s/%d", rule, i+1), func(t *testing.T) {
				t.Parallel()
				test(t, rule, c)
			})
		}
	}
}

func (c ruleCase) folder(t *testing.T) fstest.MapFS {
	t.Helper()
	fsys := c.applyTo(t, baseFleet(t))
	for name, text := range c.Files {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

func (c ruleCase) options() Options {
	return Options{Version: c.Version, Checkout: c.Checkout}
}

func takeFollowing(byStart map[string]following, quoted quotation) following {
	for start, how := range byStart {
		if strings.HasPrefix(quoted.String(), start) {
			delete(byStart, start)
			return how
		}
	}
	return following{}
}

func (c ruleCase) follow(t *testing.T, tools string, finding diag.Finding, before diag.Findings, quoted quotation, how following) {
	t.Helper()
	for placeholder, value := range how.With {
		if !strings.Contains(quoted.text, placeholder) {
			t.Errorf("%q has no %s", quoted, placeholder)
		}
		quoted.text = strings.ReplaceAll(quoted.text, placeholder, value)
	}
	if place := namedKey.FindStringSubmatch(quoted.rest); place != nil {
		how.Under = place[1]
	}
	fsys := c.folder(t)
	if how.First.Fleet != nil || how.First.Clusters != nil {
		fsys = how.First.applyTo(t, fsys)
	}
	if !quoted.isCommand() {
		writeQuoted(t, fsys, fileFor(finding, quoted), quoted, how)
	} else if fsys = runQuoted(t, tools, fsys, quoted.text, how.Shows); fsys == nil {
		return
	}
	after := findingsOf(t, fsys, c.options())
	if slices.ContainsFunc(after, func(left diag.Finding) bool {
		isOld := slices.ContainsFunc(before, func(old diag.Finding) bool { return old.Rule == left.Rule })
		isNextStep := how.Leaves != "" && strings.Contains(left.Message, how.Leaves) && left.Message != finding.Message
		return (left.Rule == finding.Rule && !isNextStep) || (left.Severity == diag.Error && !isOld)
	}) {
		t.Errorf("following %q of the hint %q leaves: %s", quoted, finding.Hint, summarize(after))
	}
}

// fileFor returns the file that the hint names for a piece of YAML, or else the finding's own.
func fileFor(finding diag.Finding, quoted quotation) string {
	switch {
	case strings.HasPrefix(quoted.rest, " in "+layout.FleetFile), strings.HasPrefix(quoted.rest, " to "+layout.FleetFile):
		return layout.FleetFile
	case strings.HasPrefix(quoted.rest, " in the cluster's own file"):
		return path.Join(layout.ClustersDir, finding.Cluster+".yaml")
	}
	return finding.File
}

func writeQuoted(t *testing.T, fsys fstest.MapFS, file string, quoted quotation, how following) {
	t.Helper()
	var tree, value any
	if err := yaml.Unmarshal([]byte(quoted.text), &value); err != nil {
		t.Fatalf("%q is not YAML: %v", quoted, err)
	}
	if how.AsText {
		value = quoted.text
	}
	if err := yaml.Unmarshal(fsys[file].Data, &tree); err != nil {
		t.Fatal(err)
	}
	text, err := yaml.Marshal(mergedAt(tree, slices.Concat(keypath.Split(how.Under), keypath.Split(quoted.key)), value))
	if err != nil {
		t.Fatal(err)
	}
	fsys[file] = &fstest.MapFile{Data: text}
}

// mergedAt merges a value into a tree at a path. Maps merge, and anything else replaces.
func mergedAt(tree any, steps []string, value any) any {
	if items, isList := tree.([]any); isList && len(steps) > 0 {
		index, _ := strconv.Atoi(steps[0])
		items[index] = mergedAt(items[index], steps[1:], value)
		return items
	}
	added, isMap := value.(map[string]any)
	if len(steps) > 0 {
		added = map[string]any{steps[0]: value}
		steps = steps[1:]
	} else if !isMap {
		return value
	}
	fields, _ := tree.(map[string]any)
	if fields == nil {
		fields = map[string]any{}
	}
	for key, field := range added {
		fields[key] = mergedAt(fields[key], steps, field)
	}
	return fields
}

// runQuoted runs hcpfleet in a copy of the fleet folder, and returns that. It returns nil for a command that is not meant to change it.
// Any other program needs a hub or a host, so the shell only parses its command.
func runQuoted(t *testing.T, tools string, fsys fstest.MapFS, line, shows string) fstest.MapFS {
	t.Helper()
	if output, err := exec.Command("sh", "-n", "-c", line).CombinedOutput(); err != nil {
		t.Fatalf("the shell cannot parse %q: %s", line, output)
	}
	_, arguments, isOwn := strings.Cut("| "+line, "| hcpfleet ")
	if !isOwn {
		return nil
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, fsys); err != nil {
		t.Fatal(err)
	}
	run := exec.Command("sh", "-c", `"$0" `+arguments, filepath.Join(tools, "hcpfleet"))
	run.Dir, run.Stdin = dir, bytes.NewReader(mustRead(t, "testdata/hints/hub.yaml"))
	if output, err := run.CombinedOutput(); err != nil || !bytes.Contains(output, []byte(shows)) {
		t.Fatalf("%q fails, or does not show %q: %v\n%s", line, shows, err, output)
	}
	if shows != "" {
		return nil
	}
	return fleettest.FromText(goldentest.Read(t, os.DirFS(dir)))
}

// TestNoFindingCitesItsOwnLine also writes each case that cites a place in two ways that bring both places onto one line.
func TestNoFindingCitesItsOwnLine(t *testing.T) {
	eachFailingCase(t, func(t *testing.T, _ string, c ruleCase) {
		t.Helper()
		findings := findingsOf(t, c.folder(t), c.options())
		if slices.ContainsFunc(findings, func(finding diag.Finding) bool { return strings.Contains(finding.Message, ".yaml:") }) {
			findings = slices.Concat(findings, findingsOf(t, onOneLine(c.folder(t)), c.options()),
				findingsOf(t, inherited(t, c.folder(t), c.Clusters), c.options()))
		}
		for _, finding := range findings {
			own := regexp.MustCompile(fmt.Sprintf(`(^|[ (])%s:%d\b`, regexp.QuoteMeta(finding.File), finding.Line))
			if own.MatchString(finding.Message + " " + finding.Hint) {
				t.Errorf("the finding cites its own line: %s\nhint: %s", finding, finding.Hint)
			}
		}
	})
}

// onOneLine writes each file as JSON. A file that is not YAML stays as it is.
func onOneLine(fsys fstest.MapFS) fstest.MapFS {
	for name, file := range fsys {
		if text, err := yaml.YAMLToJSON(file.Data); err == nil && path.Ext(name) == ".yaml" {
			fsys[name] = &fstest.MapFile{Data: text}
		}
	}
	return fsys
}

// inherited moves the keys of each edited cluster to a profile, which that cluster and a copy of it then use.
func inherited(t *testing.T, fsys fstest.MapFS, edited map[string]json.RawMessage) fstest.MapFS {
	t.Helper()
	for name := range edited {
		file := path.Join(layout.ClustersDir, name+".yaml")
		if fsys[file] == nil {
			continue
		}
		profile := quotation{key: keypath.Key("profiles", name), text: string(fsys[file].Data)}
		writeQuoted(t, fsys, layout.FleetFile, profile, following{})
		fsys[file] = &fstest.MapFile{Data: []byte("profile: " + name + "\n")}
		fsys[path.Join(layout.ClustersDir, name+"-copy.yaml")] = fsys[file]
	}
	return fsys
}

func TestQuotationsAreFoundInEveryForm(t *testing.T) {
	for hint, want := range map[string]string{
		"set a.b to `false`, or run `hcpfleet new NAME`": "[a.b to false hcpfleet new NAME]",
		`set repo.path to "hubs/east"`:                   `[repo.path to "hubs/east"]`,
		"add a key, or use operator: Exists":             "[operator: Exists]",
		`write JSON like [{"op": "add"}]`:                `[[{"op": "add"}]]`,
		"choose a free range now: it cannot change":      "[]",
	} {
		if got := fmt.Sprint(quotationsIn(hint)); got != want || looseQuotation.MatchString(quotations.ReplaceAllString(hint, "")) {
			t.Errorf("in %q, got %s, want %s and nothing else", hint, got, want)
		}
	}
	for _, hint := range []string{"try guest.admins: nobody", "or install: false", "like {name: a}", "run oc get nodes"} {
		if quotationsIn(hint) != nil || !looseQuotation.MatchString(hint) {
			t.Errorf("%q is not seen as YAML or a command outside backticks", hint)
		}
	}
}
