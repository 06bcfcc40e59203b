package main

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"al.essio.dev/pkg/shellescape"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
)

const exampleFleetStart = "apiVersion: hcpfleet/v1\nrepo: {url: https://git.example.com/fleet.git}\n"

var ruleOfFinding = regexp.MustCompile(`(?m)\b(?:error|warning): .* \[([a-z0-9-]+)\]$`)

// TestRuleExamples runs the examples of `hcpfleet rules NAME`. generator/internal/explain/README.md describes them.
func TestRuleExamples(t *testing.T) {
	t.Parallel()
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
			raised, code, output := playVariant(t, example, example.Fixed, rule.Name)
			if want := slices.Sorted(slices.Values(example.Fixed.Also)); code != 0 || !slices.Equal(raised, want) || slices.Contains(want, rule.Name) {
				t.Errorf("the fixed example exits %d and raises %v, want 0 and %v:\n%s", code, raised, want, output)
			}
		})
	}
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
