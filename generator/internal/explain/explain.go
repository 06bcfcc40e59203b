// Package explain holds the explanation of every rule, in a YAML file for each topic. README.md describes their keys.
package explain

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"sigs.k8s.io/yaml"

	"github.com/hcpfleet/hcpfleet/generator/diag"
)

//go:embed rules/*.yaml
var files embed.FS

// printed has, by rule, what its failing example prints. The tests write it.
//
//go:embed printed.yaml
var printed []byte

// All returns the explanations by rule, without the summaries, which the rules have.
var All = sync.OnceValues(func() (map[string]diag.Explanation, error) {
	byRule := map[string]diag.Explanation{}
	names, _ := fs.Glob(files, "rules/*.yaml") // The pattern is valid.
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err == nil {
			err = yaml.UnmarshalStrict(text, &byRule)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	var prints map[string]string
	if err := yaml.Unmarshal(printed, &prints); err != nil {
		return nil, fmt.Errorf("printed.yaml: %w", err)
	}
	for name, explanation := range byRule {
		example := &explanation.Example
		example.Fails.Prints = prints[name]
		example.Fails.Run = cmp.Or(example.Fails.Run, defaultCommand(*example))
		example.Fixed.Run = cmp.Or(example.Fixed.Run, example.Fails.Run)
		explanation.Sources = append([]diag.Source{}, explanation.Sources...) // JSON has a list even if it is empty.
		byRule[name] = explanation
	}
	return byRule, nil
})

func defaultCommand(example diag.Example) string {
	if len(example.Merged) > 0 {
		return "hcpfleet plan"
	}
	return "hcpfleet validate"
}
