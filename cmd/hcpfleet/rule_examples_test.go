package main

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"al.essio.dev/pkg/shellescape"
	"sigs.k8s.io/yaml"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/internal/goldentest"
)

const exampleFleetStart = "apiVersion: hcpfleet/v1\nrepo: {url: https://git.example.com/fleet.git}\n"

var ruleOfFinding = regexp.MustCompile(`(?m)\b(?:error|warning): .* \[([a-z0-9-]+)\]$`)

// TestRuleExamples runs the examples of `hcpfleet rules NAME`. generator/internal/explain/README.md describes them.
func TestRuleExamples(t *testing.T) {
	t.Parallel()
	var collecting sync.Mutex
	printed := map[string]string{}
	// With -run, only some examples have printed anything.
	t.Cleanup(func() {
		if text, err := yaml.Marshal(printed); err != nil {
			t.Error(err)
		} else if len(printed) == len(generator.Rules()) {
			goldentest.File(t, "../../generator/internal/explain/printed.yaml", append([]byte("# `make golden` writes this file.\n"), text...))
		}
	})
	for _, rule := range generator.Rules() {
		t.Run(topicSlug(rule.Topic)+"/"+rule.Name, func(t *testing.T) {
			t.Parallel()
			explanation, err := generator.Explain(rule.Name)
			if err != nil {
				t.Fatal(err)
			}
			if !strings.HasSuffix(explanation.Why, ".") || !strings.HasSuffix(explanation.Consequence, ".") {
				t.Error("why and consequence must be whole sentences")
			}
			example := explanation.Example
			raised, _, output := playVariant(t, example, example.Fails, rule.Name)
			if want := slices.Sorted(slices.Values(append([]string{rule.Name}, example.Fails.Also...))); !slices.Equal(raised, want) {
				t.Errorf("the failing example raises %v, want %v:\n%s", raised, want, output)
			}
			collecting.Lock()
			printed[rule.Name] = firstFinding(output, rule.Name)
			collecting.Unlock()
			raised, code, output := playVariant(t, example, example.Fixed, rule.Name)
			want := slices.Sorted(slices.Values(example.Fixed.Also))
			if code != 0 || !slices.Equal(raised, want) || slices.Contains(want, rule.Name) {
				t.Errorf("the fixed example exits %d and raises %v, want 0 and %v:\n%s", code, raised, want, output)
			}
		})
	}
}

// firstFinding returns a rule's first finding with its hint, and without the line that it quotes.
func firstFinding(output, rule string) string {
	found := regexp.MustCompile(`(?m)^(.* \[` + rule + `\]\n)(?: +\d* \|.*\n)*((?:  .*\n)*)`).FindStringSubmatch(output)
	if found == nil {
		return ""
	}
	return commitName.ReplaceAllString(found[1]+found[2], "${1}1a2b3c4d5e6f")
}

// playVariant returns the rules that a variant raises, sorted.
func playVariant(t *testing.T, example diag.Example, variant diag.Variant, rule string) (raised []string, code int, output string) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "repo")
	if err := os.MkdirAll(filepath.Join(dir, "clusters"), 0o777); err != nil {
		t.Fatal(err)
	}
	writeExampleFiles(t, dir, map[string]*string{"fleet.yaml": new("")}, example.Merged)
	start := "git init -q -b main --template=\n"
	if len(example.Merged) > 0 {
		start += "for file in $(find . -name fleet.yaml); do hcpfleet generate -C $(dirname $file); done; commit\n"
	}
	if strings.Contains(variant.Run, "hub.yaml") {
		words := []string{"scenario-hub", "."}
		for _, difference := range variant.Hub {
			words = append(words, difference.Object, difference.Has)
		}
		start += shellescape.QuoteCommand(words) + " > hub.yaml\n"
	}
	if output, code := bash(t, dir, start); code != 0 {
		t.Fatalf("the example cannot be set up:\n%s", output)
	}
	writeExampleFiles(t, dir, example.Given, variant.Files)
	output, code = bash(t, dir, variant.Run)
	names := map[string]bool{}
	for _, match := range ruleOfFinding.FindAllStringSubmatch(output, -1) {
		if match[1] != "unchecked" || match[1] == rule {
			names[match[1]] = true
		}
	}
	return slices.Sorted(maps.Keys(names)), code, output
}

func writeExampleFiles(t *testing.T, dir string, layers ...map[string]*string) {
	t.Helper()
	for _, files := range layers {
		for name, content := range files {
			file := filepath.Join(dir, name)
			err := os.RemoveAll(file)
			if content != nil {
				text := *content
				if filepath.Base(name) == "fleet.yaml" && !strings.HasPrefix(text, "apiVersion:") {
					text = exampleFleetStart + text
				}
				err = errors.Join(err, os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(text), 0o666))
			}
			if err != nil {
				t.Fatal(err)
			}
		}
	}
}
