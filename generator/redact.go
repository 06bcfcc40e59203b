package generator

import (
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret/scan"
)

// Redact returns text with "[redacted]" in the place of all that may be a secret.
// The findings, plans, diffs and errors of this package have been through it.
func Redact(text string) string {
	return secret.Redact(text)
}

// redacted is for the two results of a function that reads input.
func redacted[T any](value T, err error) (T, error) {
	return secret.RedactAll(value), secret.RedactError(err)
}

// redactedPlan keeps the baseline's secrets out of a plan. The baseline does not pass through the loader.
func redactedPlan(plan *diag.Plan, err error) (*diag.Plan, error) {
	if plan == nil {
		return nil, secret.RedactError(err)
	}
	// Some values are known for secrets by their field alone, and messages and hints quote them without it.
	var quotations []string
	seen, redactedValue := map[string]bool{}, valueRedactor()
	for _, change := range plan.Changes {
		heldSecret := slices.ContainsFunc(change.Edits, func(edit diag.Edit) bool { return edit.From == object.Secret })
		for i, edit := range change.Edits {
			from, to := redactedValue(change, edit.Field, edit.From), redactedValue(change, edit.Field, edit.To)
			// A Secret within another object, such as a ManifestWork, can only lose its data or become another kind.
			if from != "" && (to == "" || heldSecret) && strings.Contains(edit.Field, "].data") {
				from = scan.Mark
			}
			for _, pair := range [][2]string{{edit.From, from}, {edit.To, to}} {
				if pair[0] != pair[1] && !seen[pair[0]] {
					seen[pair[0]] = true
					quotations = append(quotations, quotationsOf(pair[0], pair[1])...)
				}
			}
			change.Edits[i].From, change.Edits[i].To = from, to
		}
	}
	known := strings.NewReplacer(quotations...)
	return secret.MapTexts(plan, func(text string) string { return secret.Redact(known.Replace(text)) }), secret.RedactError(err)
}

// quotationsOf returns pairs for a strings.Replacer. A value that could be a word or a name counts only in quotes.
func quotationsOf(value, shown string) []string {
	const shortest = 8
	// A waiver's hint quotes JSON once more.
	twice := func(text string) string {
		quoted := object.JSON(object.JSON(text))
		return quoted[1 : len(quoted)-1]
	}
	pairs := []string{object.JSON(value), object.JSON(shown), twice(value), twice(shown)}
	if len(value) >= shortest && len(validation.IsDNS1123Subdomain(value)) > 0 {
		pairs = append(pairs, value, shown)
	}
	return pairs
}

var scheme = regexp.MustCompile(`^\w+://`)

// valueRedactor scans each value once, since an edit of defaults gives every cluster the same one.
func valueRedactor() func(change diag.Change, field, value string) string {
	shown := map[[3]string]string{}
	return func(change diag.Change, field, value string) string {
		kind, _, _ := strings.Cut(change.Object, "/")
		key := [3]string{kind, field, value}
		if _, known := shown[key]; !known {
			shown[key] = redactValue(kind, field, value)
		}
		return shown[key]
	}
}

func redactValue(kind, field, value string) string {
	if value == "" || value == "true" || value == "false" {
		return value
	}
	steps := keypath.Split(field)
	isData := len(steps) > 0 && secret.IsDataKey(kind, steps[0])
	switch {
	case isData, slices.Contains(steps, "stringData"), scan.IsSecretKey(field) && value[0] != '{':
		return scan.Mark
	case strings.HasSuffix(field, "Proxy") && secret.InProxyURL(value):
		return scheme.FindString(value) + scan.Mark + value[strings.LastIndex(value, "@"):]
	}
	return scan.RedactFile(value)
}
