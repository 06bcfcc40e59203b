package rules

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
)

// encodedKey matches the message about a Secret's name that is base64, as an etcd key or a token is.
var encodedKey = regexp.MustCompile(`^secrets\.\w+: "[A-Za-z0-9+/=]{32,}"`)

// Redact finds the secrets that the rules never saw, because an input error left their values out of the model.
// The findings about those errors would quote them.
func Redact(fsys fs.FS, findings diag.Findings) diag.Findings {
	var redacted reporter
	flawed, reported := map[string]bool{}, map[string]bool{}
	for _, finding := range findings {
		found, leaks := leakInText(strings.ReplaceAll(finding.Message, `\"`, `"`))
		if !leaks && encodedKey.MatchString(finding.Message) {
			found, leaks = leak{inlineSecret.message, privateKey.remedy}, true
		}
		ofInput := finding.Rule != load.RuleStrayFile && slices.ContainsFunc(inputTopic.Rules, func(rule Rule) bool { return rule.Name == finding.Rule })
		if leaks = leaks && ofInput; leaks {
			redacted.reportSecret(finding.Position, found)
		} else {
			redacted.findings = append(redacted.findings, finding)
		}
		flawed[finding.File] = flawed[finding.File] || ofInput
		reported[finding.File] = reported[finding.File] || leaks || finding.Rule == secretContent.Name
	}
	// One such finding keeps a whole file from being quoted.
	for file := range flawed {
		if flawed[file] && !reported[file] {
			redacted.findSecretInFile(fsys, file)
		}
	}
	return redacted.findings
}

func (r *reporter) findSecretInFile(fsys fs.FS, file string) {
	// A file that is not text is not quoted either.
	text, _ := load.Text(fsys, file)
	for i, line := range strings.Split(text, "\n") {
		if found, leaks := leakInText(line); leaks && !strings.HasPrefix(strings.TrimSpace(line), "#") {
			r.reportSecret(diag.Position{File: file, Line: i + 1, Column: 1}, found)
			return
		}
	}
}
