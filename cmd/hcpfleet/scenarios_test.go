package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/hcpfleet/hcpfleet/internal/upstreamtest"
)

const (
	scenarioFunctions = `
edit() { scenario-edit "$FLEET" "$@"; }
commit() { git add -A && git commit -q --no-verify --allow-empty -m change; }
save() { hcpfleet generate -C "$FLEET" && commit; }
branch() { git checkout -q -b "${1:-work}"; }
plan() { hcpfleet plan -C "$FLEET" --base main --format json "$@"; }
show() { scenario-show "$FLEET" "$@"; }
guest() { scenario-guest "$FLEET" "$@"; }
hub() { scenario-hub "$FLEET" "$@" > ../hub.yaml; }
hint() {
  RULE=$1; shift; AGAIN=("$@")
  HINT=$("$@" 2>&1 | awk -v end=" [$RULE]" '
    index($0, end) { found = 1 } shown && !/^        / { found = shown = 0; done = 1 } found && !done && /^  hint: / { shown = 1 } shown')
  echo "$HINT"; test -n "$HINT"
}
quoted() { [[ $HINT =~ $1 ]] && echo "${BASH_REMATCH[1]}"; }
follow() {
  local yaml; yaml=$(quoted "$2")
  [[ $yaml =~ ^([a-zA-Z]+)\.([a-zA-Z]+:.*) ]] && yaml="${BASH_REMATCH[1]}: {${BASH_REMATCH[2]}}"
  local around=${3:-@}; edit "$1" "{${around%%@*}$yaml${around#*@}}"
}
obey() { local command; command=$(quoted "$1"); eval "$command"; }
fixed() {
  local output; output=$("${AGAIN[@]}" 2>&1) && [[ $output != *" [$RULE]"* ]] || { echo "$output"; return 1; }
}
FLEET=.
set -e
`
	scenarioStart = "git init -q -b main; edit fleet '{accept: [unchecked]}'; save\n"
	judgeMark     = "--- judge ---"
)

var (
	// The order is stated here again, so that the code under test has no say in the verdict.
	effectsMildestFirst = []string{"none", "in-place", "creates", "new-nodes-only", "rolls-nodes", "orphans", "destroys", "refused"}

	unknownWord = regexp.MustCompile(`unknown-key|unknown (command|flag|shorthand)`)
	usesShared  = regexp.MustCompile(`\$\{?SHARED\b`)
)

// scenario is a story in a Git repository. testdata/scenarios/README.md describes its keys.
type scenario struct {
	Name, Steps, Judge string
	Exit               *int
	Effects, States    map[string]string
	Says, Never        []string
}

func TestScenarios(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob("testdata/scenarios/*.yaml")
	if err != nil || len(files) == 0 {
		t.Fatalf("found no scenarios: %v", err)
	}
	for _, file := range files {
		for _, s := range readList[scenario](t, file) {
			t.Run(strings.TrimSuffix(filepath.Base(file), ".yaml")+"/"+s.Name, func(t *testing.T) {
				t.Parallel()
				if misses, output := s.play(t); len(misses) > 0 {
					t.Errorf("%s\n%s", strings.Join(misses, "; "), output)
				}
			})
		}
	}
}

func readList[T any](t *testing.T, file string) (list []T) {
	t.Helper()
	text, err := os.ReadFile(file)
	if err == nil {
		err = yaml.UnmarshalStrict(text, &list)
	}
	if err != nil || len(list) == 0 {
		t.Fatalf("found no list in %s: %v", file, err)
	}
	return list
}

// play returns how the scenario missed, and all that it printed.
func (s scenario) play(t *testing.T) (misses []string, output string) {
	t.Helper()
	if s.Judge == "" || s.Exit == nil && len(s.Effects)+len(s.States)+len(s.Says)+len(s.Never) == 0 {
		return []string{"a scenario needs a judge, and something to hold it against"}, ""
	}
	// One shell runs both, since the judge may use the steps' variables and functions.
	output, code := bash(t, baseFleet(t), scenarioStart+s.Steps+"\necho '"+judgeMark+"'\n"+s.Judge)
	_, judged, reached := strings.Cut(output, judgeMark)
	if !reached {
		return []string{"a step failed"}, output
	}
	return s.misses(code, judged), output
}

func (s scenario) misses(code int, output string) (misses []string) {
	if s.Exit != nil && *s.Exit != code {
		misses = append(misses, fmt.Sprintf("exit %d, expected %d", code, *s.Exit))
	}
	// Such a mistake also exits 1 or 2, and would pass for the one that the scenario is about.
	if unknownWord.MatchString(output) {
		return append(misses, "a key, command or flag is unknown")
	}
	for _, cluster := range slices.Sorted(maps.Keys(s.Effects)) {
		if got, err := gravestEffect(output, cluster); err != nil {
			misses = append(misses, fmt.Sprintf("did not print a plan as JSON: %v", err))
		} else if got != s.Effects[cluster] {
			misses = append(misses, fmt.Sprintf("%q: %s, expected %s", cluster, got, s.Effects[cluster]))
		}
	}
	for _, cluster := range slices.Sorted(maps.Keys(s.States)) {
		if got := stateOf(output, cluster); got != s.States[cluster] {
			misses = append(misses, fmt.Sprintf("%q is %q, expected %s", cluster, got, s.States[cluster]))
		}
	}
	for _, pattern := range s.Says {
		if !regexp.MustCompile(pattern).MatchString(output) {
			misses = append(misses, fmt.Sprintf("does not say %q", pattern))
		}
	}
	for _, pattern := range s.Never {
		if regexp.MustCompile(pattern).MatchString(output) {
			misses = append(misses, fmt.Sprintf("says %q", pattern))
		}
	}
	return misses
}

// firstJSON reads the first JSON object in the output, which also holds standard error.
func firstJSON(output string, into any) error {
	return json.NewDecoder(strings.NewReader(output[max(strings.Index(output, "{"), 0):])).Decode(into)
}

func stateOf(output, cluster string) string {
	var status struct {
		Clusters []struct{ Name, State string }
	}
	_ = firstJSON(output, &status) // Without JSON there is no state, which misses.
	for _, row := range status.Clusters {
		if row.Name == cluster {
			return row.State
		}
	}
	return ""
}

func gravestEffect(output, cluster string) (string, error) {
	var plan struct {
		Changes []struct{ Cluster, Effect string }
	}
	if err := firstJSON(output, &plan); err != nil {
		return "", err
	}
	if plan.Changes == nil {
		return "", errors.New("there is no list of changes")
	}
	gravest := 0
	for _, change := range plan.Changes {
		rank := slices.Index(effectsMildestFirst, change.Effect)
		if rank < 0 {
			return "", fmt.Errorf("there is no effect %q", change.Effect)
		}
		if change.Cluster == cluster {
			gravest = max(gravest, rank)
		}
	}
	return effectsMildestFirst[gravest], nil
}

// baseFleet returns a copy of the base fleet. The folder above it is the test's too.
func baseFleet(t *testing.T) string {
	t.Helper()
	// Without the test's name in the path, no pattern can match that name.
	scratch, err := os.MkdirTemp("", "fleet")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := os.RemoveAll(scratch); err != nil {
			t.Error(err)
		}
	})
	dir := filepath.Join(scratch, "repo")
	if err := os.CopyFS(dir, os.DirFS("../../generator/testdata/cases/base")); err != nil {
		t.Fatal(err)
	}
	return dir
}

// bash runs a script that may use scenarioFunctions, and returns both its streams as one.
func bash(t *testing.T, dir, script string) (output string, code int) {
	t.Helper()
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("needs bash; put it on PATH to run this test")
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, "bash", "-c", scenarioFunctions+script)
	command.Dir, command.WaitDelay = dir, 5*time.Second
	// Under a Git hook, these variables would lead git to the project's own repository.
	command.Env = slices.DeleteFunc(command.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "GIT_") })
	command.Env = append(command.Env, "NO_COLOR=1", "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1",
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com")
	if usesShared.MatchString(script) {
		command.Env = append(command.Env, "SHARED="+upstreamtest.Dir(t))
	}
	printed, err := command.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); ctx.Err() != nil || err != nil && !exited {
		t.Fatalf("the script did not end by itself: %v\n%s", errors.Join(ctx.Err(), err), printed)
	}
	return string(printed), command.ProcessState.ExitCode()
}

func TestAScenarioCanMiss(t *testing.T) {
	t.Parallel()
	const changes = `echo '{"changes": [{"cluster": "a", "effect": "orphans"}, {"cluster": "a", "effect": "creates"}]} and prose'`
	for _, c := range []struct {
		scenario
		want string
	}{
		{scenario{Judge: changes, Exit: new(0), Effects: map[string]string{"a": "orphans", "": "none"}, Says: []string{"pro.e"}}, ""},
		{scenario{Judge: changes, Effects: map[string]string{"a": "creates"}}, `"a": orphans, expected creates`},
		{scenario{Judge: "echo {}", Effects: map[string]string{"a": "none"}}, "did not print a plan as JSON: there is no list of changes"},
		{scenario{Judge: `echo '{"clusters": [{"name": "a", "state": "ready"}]}'`, States: map[string]string{"a": "paused"}},
			`"a" is "ready", expected paused`},
		{scenario{Judge: "exit 3", Exit: new(0)}, "exit 3, expected 0"},
		{scenario{Steps: "echo early", Judge: "echo late >&2", Says: []string{"early"}, Never: []string{"late"}},
			`does not say "early"; says "late"`},
		{scenario{Steps: "false\ntrue", Judge: "true", Exit: new(0)}, "a step failed"},
		{scenario{Judge: "plan --no-such-flag", Exit: new(2)}, "a key, command or flag is unknown"},
		{scenario{Judge: "true"}, "a scenario needs a judge, and something to hold it against"},
	} {
		t.Run(c.want, func(t *testing.T) {
			t.Parallel()
			if misses, output := c.play(t); strings.Join(misses, "; ") != c.want {
				t.Errorf("got %q, want %q\n%s", misses, c.want, output)
			}
		})
	}
}
