package generator

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"sigs.k8s.io/yaml"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/explain"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
	"github.com/hcpfleet/hcpfleet/generator/internal/rules"
)

// ruleCase is an edit of the base fleet. testdata/rules/README.md describes its keys.
type ruleCase struct {
	edit
	Files          map[string]string
	Version        string
	Checkout       *Checkout
	At, Says, Hint string
	Also           []string
	Follow         map[string]following
}

type ruleCases struct {
	Fails, Passes []ruleCase
}

func readRuleCases(t *testing.T) map[string]ruleCases {
	t.Helper()
	byRule := map[string]ruleCases{}
	paths, _ := filepath.Glob("testdata/rules/*.yaml")
	for _, file := range paths {
		if err := yaml.UnmarshalStrict(mustRead(t, file), &byRule); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
	}
	if len(byRule) == 0 {
		t.Fatal("found no cases in testdata/rules")
	}
	return byRule
}

// run returns the findings of the rule under test, having checked that any other is among those expected.
func (c ruleCase) run(t *testing.T, rule string) (own diag.Findings, fsys fstest.MapFS) {
	t.Helper()
	fsys = c.folder(t)
	var others []string
	findings := findingsOf(t, fsys, c.options())
	for _, finding := range findings {
		if catalog[finding.Rule].Severity != finding.Severity || strings.Contains(finding.Message+finding.Hint, "opensesame") {
			t.Errorf("a finding is not as the table lists it, or shows a secret: %#v", finding)
		}
		if finding.Rule == rule {
			own = append(own, finding)
		} else if finding.Rule != "unchecked" {
			others = append(others, finding.Rule)
		}
	}
	if !slices.Equal(others, c.Also) {
		t.Errorf("the other findings are %v, want %v: %s", others, c.Also, summarize(findings))
	}
	return own, fsys
}

func summarize(findings diag.Findings) (text string) {
	for _, finding := range findings {
		text += fmt.Sprintf("\n%s: %s [%s]", finding.Position, finding.Message, finding.Rule)
	}
	return text
}

func (c ruleCase) mustFail(t *testing.T, rule string) {
	t.Helper()
	own, fsys := c.run(t, rule)
	if len(own) != 1 {
		t.Fatalf("got %d findings, want 1: %s", len(own), summarize(own))
	}
	finding := own[0]
	file, words, _ := strings.Cut(c.At, " ")
	line := strings.Split(string(fsys[finding.File].Data), "\n")[finding.Line-1]
	if path.Base(finding.File) != file+".yaml" || !strings.Contains(line, words) || (words == "" && finding.Line != 1) {
		t.Errorf("the finding is at %s, %q; want %q", finding.Position, line, c.At)
	}
	if !strings.Contains(finding.Message, c.Says) || !strings.Contains(finding.Hint, c.Hint) {
		t.Errorf("got %q with the hint %q, want %q with %q", finding.Message, finding.Hint, c.Says, c.Hint)
	}
}

func TestRules(t *testing.T) {
	for rule, cases := range readRuleCases(t) {
		for i, c := range cases.Fails {
			t.Run(fmt.Sprintf("%s/fails/%d", rule, i+1), func(t *testing.T) {
				t.Parallel()
				c.mustFail(t, rule)
			})
		}
		for i, c := range cases.Passes {
			t.Run(fmt.Sprintf("%s/passes/%d", rule, i+1), func(t *testing.T) {
				t.Parallel()
				if own, _ := c.run(t, rule); len(own) > 0 {
					t.Errorf("a false alarm: %s", summarize(own))
				}
			})
		}
	}
}

// declaredRules returns how often the source declares each rule's name.
func declaredRules(t *testing.T) map[string]int {
	t.Helper()
	declared := map[string]int{}
	constants := map[string]string{"diag.RuleSecretContent": diag.RuleSecretContent, "DriftName": RuleDrift}
	for _, file := range sourceFiles(t) {
		for node := range ast.Preorder(file) {
			if call, isCall := node.(*ast.CallExpr); isCall && slices.Contains([]string{"rule.Error", "rule.Warning"}, types.ExprString(call.Fun)) {
				name := types.ExprString(call.Args[0])
				declared[cmp.Or(constants[name], strings.Trim(name, `"`))]++
			}
		}
	}
	return declared
}

func TestEveryRuleIsListedOnceAndTested(t *testing.T) {
	cases, declared, needCases := readRuleCases(t), declaredRules(t), rule.NewCatalog(rules.Topics)
	words := regexp.MustCompile(`^[a-z][a-z0-9]*(-[a-z0-9]+)*$`)
	listed := map[string]bool{}
	for _, rule := range Rules() {
		if listed[rule.Name] || !words.MatchString(rule.Name) || !strings.HasSuffix(rule.Summary, ".") {
			t.Errorf("the rule is listed twice, or lacks a name in words or a summary: %+v", rule)
		}
		listed[rule.Name] = true
		if rule.Topic == rules.AcrossFleets {
			continue // TestRulesAcrossFleets has their cases.
		}
		if tests := cases[rule.Name]; needCases[rule.Name].Name != "" && (len(tests.Fails) == 0 || len(tests.Passes) == 0) {
			t.Errorf("%s needs a failing and a passing case in testdata/rules", rule.Name)
		}
	}
	for name, count := range declared {
		if !listed[name] || count > 1 {
			t.Errorf("%s is declared twice, or is missing from its package's list of rules", name)
		}
	}
	if len(declared) != len(listed) {
		t.Errorf("%d rules are declared, and %d listed", len(declared), len(listed))
	}
}

func TestOneCauseGivesOneFinding(t *testing.T) {
	fsys := edit{Fleet: []byte(`{"hub": {"loadBalancerAddresses": null}, "defaults": {"compute": {"diskSize": "8Gi"}}}`)}.applyTo(t,
		baseFleet(t))
	for i := range 40 {
		fsys["clusters/c"+strconv.Itoa(i)+".yaml"] = &fstest.MapFile{Data: []byte("nodePools: {batch: {replicas: 1}}\n")}
	}
	fsys["clusters/weighed.yaml"] = &fstest.MapFile{Data: []byte("accept: [disk-too-small]\n")}
	findings := findingsOf(t, fsys, Options{})
	if len(findings) != 1 || findings[0].File != "fleet.yaml" || !strings.Contains(findings[0].Message, "41 clusters") {
		t.Errorf("want one finding in fleet.yaml for 41 clusters: %s", summarize(findings))
	}
}

func TestAPinnedCRDRepeatsNoRuleAndCannotBeAccepted(t *testing.T) {
	for accept, want := range map[string]string{"[]": "pool-size", `["pool-size"]`: "crd-violation"} {
		fsys := baseFleet(t)
		fsys["clusters/new.yaml"] = &fstest.MapFile{Data: []byte("autoscaling: {min: 5, max: 2}\naccept: " + accept + "\n")}
		pinHyperShift(t, fsys)
		if findings := findingsOf(t, fsys, Options{}); len(findings) != 1 || findings[0].Rule != want {
			t.Errorf("with accept %s, want only %s: %s", accept, want, summarize(findings))
		}
	}
}

func TestEveryExplanationIsARules(t *testing.T) {
	all, err := explain.All()
	if err != nil {
		t.Fatal(err)
	}
	if explained := slices.Sorted(maps.Keys(all)); !slices.Equal(explained, catalog.Names()) {
		t.Errorf("internal/explain/rules has %d explanations for %d rules, or one for a rule that does not exist", len(all), len(catalog))
	}
}

// An override can put any value at any field that the rules read.
func TestNoOverrideCrashesARule(t *testing.T) {
	result := mustBuild(t, baseFleet(t))
	for _, cluster := range result.fleet.Clusters {
		objects, err := object.Parse(result.files[layout.ManifestsFile(cluster.Name)])
		if err != nil {
			t.Fatal(err)
		}
		for _, rendered := range objects {
			spoilEachField(rendered["spec"], func() {
				findings, claims := rules.CheckCluster(result.fleet, cluster, objects, result.crds.Covers)
				for _, finding := range append(findings,
					rules.CheckFleet(result.fleet, &render.Hub{}, []*rules.Claims{claims}, result.crds.Covers, Options{}.environment())...) {
					if finding.Line < 1 || finding.Hint == "" || strings.Contains(finding.Message, "%!") {
						t.Errorf("a malformed finding: %#v", finding)
					}
				}
			})
		}
	}
}

func spoilEachField(value any, try func()) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			spoilEachField(item, try)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			sound := value[key]
			for _, value[key] = range []any{nil, "", "x", int64(-1), 1e30, true, []any{}, []any{nil, "x"}, map[string]any{}} {
				try()
			}
			value[key] = sound
			spoilEachField(sound, try)
		}
	}
}

func BenchmarkCheckCluster(b *testing.B) {
	result := mustBuild(b, os.DirFS("testdata/cases/base"))
	objects, err := object.Parse(result.files[layout.ManifestsFile("vm")])
	if err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for b.Loop() {
		rules.CheckCluster(result.fleet, result.fleet.Cluster("vm"), objects, result.crds.Covers)
	}
}
