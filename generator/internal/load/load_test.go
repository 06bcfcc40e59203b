package load_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleettest"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
)

func loadCluster(t *testing.T, text string) (*load.Value, diag.Findings) {
	t.Helper()
	source, findings, err := load.Folder(fleettest.FromText(map[string]string{"clusters/a.yaml": text}))
	if err != nil {
		t.Fatal(err)
	}
	return source.Clusters[0].Root, findings.Sorted()
}

type keys = map[string]any

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "workerReplicas: 2\nlabels:\n  site: köln\n"
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for name, text := range map[string]string{
		"clean":                clean,
		"CRLF":                 strings.ReplaceAll(clean, "\n", "\r\n"),
		"byte-order mark":      "\uFEFF" + clean,
		"UTF-16 little endian": utf16(unicode.LittleEndian),
		"UTF-16 big endian":    utf16(unicode.BigEndian),
		"leading ---":          "# a\n---\n" + clean,
		"trailing ---":         clean + "---\n# the end\n",
		"trailing ...":         clean + "...\n",
		"no final newline":     strings.TrimSpace(clean),
		"keys with nothing":    clean + "proxy:\ntaints:\nfips: null\n",
		"JSON":                 `{"workerReplicas": 2, "labels": {"site": "köln"}}`,
		"a quoted number":      strings.Replace(clean, "2", `"2"`, 1),
	} {
		t.Run(name, func(t *testing.T) {
			root, findings := loadCluster(t, text)
			if len(findings) > 0 {
				t.Fatal(findings)
			}
			if diff := cmp.Diff(keys{"workerReplicas": int64(2), "labels": keys{"site": "köln"}}, root.Plain()); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestValuesAreReadAsTheSchemaExpects(t *testing.T) {
	for _, c := range []struct {
		text string
		want keys
	}{
		{"# all defaults\n", keys{}},
		{"labels: {a: true, b: no, c: 007, d: 4.20, e: 20260000417, f: '', 1: 2026-01-31}",
			keys{"labels": keys{"a": "true", "b": "no", "c": "007", "d": "4.20", "e": "20260000417", "f": "", "1": "2026-01-31"}}},
		{"platform: KubeVirt\nupgradeType: INPLACE", keys{"platform": "kubevirt", "upgradeType": "InPlace"}},
		{"fips: yes\nprune: Off\nworkerReplicas: 0", keys{"fips": true, "prune": false, "workerReplicas": int64(0)}},
		{"network: {clusterCidr: 10.0.0.0/14}", keys{"network": keys{"clusterCidr": []any{"10.0.0.0/14"}}}},
		{"proxy: false\ntrustBundle: false\nnetwork: {vlanId: false}", keys{"network": keys{}}},
		{"trustBundle: 'false'\nnetwork: {vlan: no}", keys{"trustBundle": "false", "network": keys{"vlan": "no"}}},
		{"api: &a {type: Route, hostname: a}\nservices: {oauth: {hostname: b, <<: *a}}",
			keys{"api": keys{"type": "Route", "hostname": "a"}, "services": keys{"oauth": keys{"type": "Route", "hostname": "b"}}}},
		{"labels: {<<: [{a: first}, {a: second, b: second}]}", keys{"labels": keys{"a": "first", "b": "second"}}},
		{"overrides:\n  hostedCluster:\n    gone: null\n    unset:\n    n: 3\n    on: false\n    day: 2026-01-31\n    metadata: {labels: " +
			"{n: 007}}",
			keys{
				"overrides": keys{
					"hostedCluster": keys{"gone": nil, "n": int64(3), "on": false, "day": "2026-01-31", "metadata": keys{"labels": keys{"n": "007"}}},
				},
			}},
		{
			"extraManifests: [{metadata: {name: 12}, data: {a: 1.10}}]",
			keys{"extraManifests": []any{keys{"metadata": keys{"name": "12"}, "data": keys{"a": "1.10"}}}},
		},
	} {
		root, findings := loadCluster(t, c.text)
		if len(findings) > 0 {
			t.Errorf("%q: %v", c.text, findings)
		} else if diff := cmp.Diff(c.want, root.Plain()); diff != "" {
			t.Errorf("%q: %s", c.text, diff)
		}
	}
}

func TestValuesRememberTheirPlace(t *testing.T) {
	root, _ := loadCluster(t, "api: &a\n  type: Route\nservices:\n  oauth: *a\nnetwork:\n  clusterCidr: [10.0.0.0/14,  'fd01::/48']\n")
	for path, want := range map[string]string{
		"api":                    "clusters/a.yaml:1:1",
		"services.oauth":         "clusters/a.yaml:4:3",
		"services.oauth.type":    "clusters/a.yaml:2:9",
		"network.clusterCidr[1]": "clusters/a.yaml:6:31",
	} {
		if got := root.At(path).Position.String(); got != want {
			t.Errorf("%s is at %s, want %s", path, got, want)
		}
	}
}

func aliasBomb() string {
	text := "overrides:\n  hostedCluster:\n    l0: &l0 [x, x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		text += fmt.Sprintf("    l%d: &l%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*l%d, ", i-1), 10))
	}
	return text
}

func TestEachMistakeGetsOneFindingThatNamesItsCause(t *testing.T) {
	for _, c := range []struct {
		name, text, rule string
		line             int
		says             string
	}{
		{"tab", "compute:\n  cores: 4\n\tmemory: 8Gi\n", load.RuleSyntax.Name, 3, "tab"},
		{
			"conflict", "fips: true\n<<<<<<< HEAD\nworkerReplicas: 2\n=======\nworkerReplicas: 3\n>>>>>>> main\n", load.RuleSyntax.Name, 2,
			"merge-conflict",
		},
		{"second document", "fips: true\n---\nfips: false\n", load.RuleSyntax.Name, 2, "second YAML document"},
		{"indentation", "fips: true\ncompute:\n    cores: 4\n    diskSize: 20Gi\n  memory: 8Gi\n", load.RuleSyntax.Name, 5, "indentation"},
		{"unknown anchor", "fips: true\napi: *nope\n", load.RuleSyntax.Name, 2, "*nope"},
		{"non-breaking space", "fips: true\nworkerReplicas:\u00a02\nprune: true\n", load.RuleSyntax.Name, 2, "non-breaking"},
		{"code fence", "```yaml\nfips: true\n```\n", load.RuleSyntax.Name, 1, "Markdown"},
		{"open quote", "fips: true\nchannel: \"abc\nprune: true\ninfraID: a\n", load.RuleSyntax.Name, 2, "never closed"},
		{"manifest", "apiVersion: v1\nkind: HostedCluster\nmetadata: {name: a}\n", load.RuleUnknownKey.Name, 2, "hcpfleet import"},
		{"empty", "\r\n", load.RuleEmptyFile.Name, 1, "write `{}`"},
		{"Latin-1", "fips: true\n# K\xf6ln\n", load.RuleUnreadable.Name, 2, "UTF-8"},
		{"control character", "fips: true\nchannel: a\x1b\n", load.RuleUnreadable.Name, 2, "U+001B"},
		{"escaped control character", "channel: \"a\\x7f\"\n", load.RuleInvalidValue.Name, 1, "control character"},
		{"repeated key", "fips: true\nprune: true\nfips: false\n", load.RuleRepeatedKey.Name, 3, "clusters/a.yaml:1:1"},
		{"misspelt key", "workerReplica: 2\n", load.RuleUnknownKey.Name, 1, "did you mean workerReplicas?"},
		{"another word for a key", "compute: {cpu: 4}\n", load.RuleUnknownKey.Name, 1, "did you mean cores?"},
		{"a key of one's own", "ring: canary\n", load.RuleUnknownKey.Name, 1, "valid keys; put a key of your own under labels"},
		{"list for a map", "guest: {operators: [cert-manager]}\n", load.RuleInvalidValue.Name, 1, "`NAME: {}`"},
		{"list for labels", "labels: [a]\n", load.RuleInvalidValue.Name, 1, "`NAME: VALUE`"},
		{"placeholder in braces", "fips: true\napi: {publicName: api.${cluster}.example.com}\n", load.RuleSyntax.Name, 2, "without quotes"},
		{"placeholder in brackets", "accept: [\n  ${cluster}-a]\n", load.RuleSyntax.Name, 1, "without quotes"},
		{"misplaced key", "compute:\nmemory: 8Gi\n", load.RuleUnknownKey.Name, 2, "belongs at compute.memory"},
		{"misspelt required key", "taints:\n- key: a\n  efect: NoSchedule\n", load.RuleUnknownKey.Name, 3, "did you mean effect?"},
		{"missing key", "taints:\n- key: a\n", load.RuleMissingKey.Name, 2, "taints[0].effect"},
		{"enumeration", "taints:\n- key: a\n  effect: NoSchedul\n", load.RuleInvalidValue.Name, 3, "did you mean NoSchedule?"},
		{"bound", "network:\n  vlanId: 4095\n", load.RuleInvalidValue.Name, 2, "4094 or less"},
		{"octal", "network: {vlanId: 010}\n", load.RuleInvalidValue.Name, 1, "leading zero"},
		{"true for a switch", "autoscaling: true\n", load.RuleInvalidValue.Name, 1, "only boolean allowed here is false"},
		{"list for text", "channel: [a]\n", load.RuleInvalidValue.Name, 1, "must be text"},
		{"template", "channel: {{ channel }}\n", load.RuleInvalidValue.Name, 1, "in quotes"},
		{"tag", "channel: !vault a\n", load.RuleInvalidValue.Name, 1, "!vault"},
		{"not keys", "- a\n", load.RuleInvalidValue.Name, 1, "the file is a list"},
		{"inexact number", "overrides: {hostedCluster: {n: 12345678901234567890}}\n", load.RuleInvalidValue.Name, 1, "without changing it"},
		{"too large", strings.Repeat("# padding\n", load.MaxFileSize/10+1), load.RuleLimit.Name, 1, "1 MiB"},
		{"too deep", "labels: " + strings.Repeat("[", 100) + strings.Repeat("]", 100), load.RuleLimit.Name, 1, "64 levels"},
		{"far too deep", "labels: " + strings.Repeat("[", 100_000), load.RuleLimit.Name, 1, "64 levels"},
		{"alias of itself", "labels: &a {b: *a}\n", load.RuleLimit.Name, 1, "own alias"},
		{"alias bomb", aliasBomb(), load.RuleLimit.Name, 3, "aliases"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, findings := loadCluster(t, c.text)
			if len(findings) != 1 {
				t.Fatalf("want one finding, got %#v", findings)
			}
			if got := findings[0]; got.Rule != c.rule || got.Line != c.line || got.Hint == "" ||
				!strings.Contains(got.Message+" "+got.Hint, c.says) {
				t.Errorf("want %s at line %d saying %q, got %#v", c.rule, c.line, c.says, got)
			}
		})
	}
}

func TestOneRunReportsEveryMistakeOfAFile(t *testing.T) {
	root, findings := loadCluster(t, "workerReplicas: -1\nfips: maybe\ncolour: red\nplatform: aws\nchannel: fast-4.20\n")
	if len(findings) != 4 {
		t.Errorf("want four findings, got %#v", findings)
	}
	if diff := cmp.Diff(keys{"channel": "fast-4.20"}, root.Plain()); diff != "" {
		t.Errorf("only the sound value should be left: %s", diff)
	}
}

func TestNothingInClustersIsPassedOverInSilence(t *testing.T) {
	source, findings, err := load.Folder(fleettest.FromText(map[string]string{
		"clusters/a.yaml": "{}", "clusters/b.yml": "{}", "clusters/README.md": "", "clusters/.a.yaml.swp": "", "clusters/.DS_Store": "",
		"clusters/a.yaml.bak": "", "clusters/a.yml": "", "clusters/c.YAML": "", "clusters/east/d.yaml": "", "clusters/e": "",
		"clusters/team.f.yaml": "{}", "clusters/.g.yaml": "{}",
	}))
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for _, finding := range findings {
		got[strings.TrimPrefix(finding.File, "clusters/")] = finding.Rule
	}
	for _, cluster := range source.Clusters {
		got[strings.TrimPrefix(cluster.Path, "clusters/")] = "read"
	}
	stray, name := load.RuleStrayFile.Name, load.RuleClusterFileName.Name
	if diff := cmp.Diff(map[string]string{
		"a.yaml": "read", "b.yml": "read", "a.yaml.bak": stray, "a.yml": stray, "c.YAML": stray, "east": stray, "e": stray, "team.f.yaml": name,
		".g.yaml": name,
	}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAFolderThatIsNotAFleet(t *testing.T) {
	if _, _, err := load.Folder(fstest.MapFS{}); !errors.Is(err, load.ErrNoFleet) {
		t.Errorf("without fleet.yaml, got %v", err)
	}
	_, findings, err := load.Folder(fstest.MapFS{"fleet.yaml": {Data: []byte(fleettest.Minimal)}})
	if err != nil || len(findings) != 1 || findings[0].Rule != load.RuleClustersFolder.Name {
		t.Errorf("without clusters/, got %v, %v", findings, err)
	}
}
