package fleet

import (
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

// checker collects the findings about one file's merged values.
type checker struct {
	file     string
	cluster  string
	findings diag.Findings
	// doubts are warnings, which do not make the input flawed.
	doubts diag.Findings
}

func (c *checker) report(broken rule.Rule, at diag.Position, hint, format string, args ...any) {
	load.Cite(at, args)
	finding := broken.At(at, hint, format, args...)
	if finding.Cluster = c.cluster; finding.Severity == diag.Error {
		c.findings = append(c.findings, finding)
	} else {
		c.doubts = append(c.doubts, finding)
	}
}

// maxRepairs bounds the work spent on input that is wrong throughout, since each repair copies part of the tree.
const maxRepairs = 100

// decode returns the typed form of source. A value that breaks a struct rule is reported and left out,
// of the result and of the source that is returned, so that later stages can go on to find other mistakes.
func decode[T any](c *checker, source *load.Value) (T, *load.Value) {
	decoded := convert[T](c, source)
	problems := input.Check(&decoded)
	valid := source
	for i, problem := range problems {
		nearest, exact := source.Nearest(problem.Path)
		switch {
		case !problem.Missing:
			c.report(load.RuleInvalidValue, nearest.Position, problem.Hint, "%s", problem.Message)
			if i < maxRepairs {
				valid = valid.Invalidated(keypath.Split(problem.Path))
			}
		case !exact || nearest.Kind != load.Invalid:
			c.report(load.RuleMissingKey, nearest.Position, problem.Hint, "%s", problem.Message)
		}
	}
	if valid != source {
		decoded = convert[T](c, valid)
	}
	return decoded, valid
}

func convert[T any](c *checker, source *load.Value) (decoded T) {
	fields, _ := source.Plain().(map[string]any)
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(fields, &decoded); err != nil {
		// The schema has vouched for every type, so this takes a fault of the tool's own.
		c.report(load.RuleInvalidValue, diag.StartOf(c.file), "please report this, with the file", "the file cannot be decoded: %v", err)
	}
	return decoded
}
