package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/internal/goldentest"
)

var notInSlug = regexp.MustCompile(`[^a-z]+`)

// topicSlug leaves out the part of a title that names a command, unless the topic needs it to differ from another.
func topicSlug(title string) string {
	slug, command, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(title, "'", "")), ", from ")
	if strings.HasSuffix(command, "--live") {
		slug += " live"
	}
	return notInSlug.ReplaceAllString(strings.TrimPrefix(slug, "the "), "-")
}

func TestRulePages(t *testing.T) {
	const note = "<!-- `make golden` writes %s from the rules and generator/internal/explain. -->\n"
	var list strings.Builder
	pages := fstest.MapFS{}
	for _, rule := range generator.Rules() {
		explanation, err := generator.Explain(rule.Name)
		if err != nil {
			t.Fatal(err)
		}
		name := topicSlug(rule.Topic) + ".md"
		if pages[name] == nil {
			pages[name] = &fstest.MapFile{Data: fmt.Appendf(nil, "# Rules: %s\n\n"+note+"\n[Rules](../rules.md) says how to read this page.\n",
				rule.Topic, "this page")}
			fmt.Fprintf(&list, "\n### %s\n\n| Rule | Severity | Finds |\n|---|---|---|\n", rule.Topic)
		}
		pages[name].Data = fmt.Appendf(pages[name].Data, "\n## %s\n\n%s %s\n\n%s",
			rule.Name, rule.Summary, standing(rule), explanation.Markdown())
		severity := string(rule.Severity)
		if !rule.Acceptable {
			severity += ", cannot be accepted"
		}
		fmt.Fprintf(&list, "| [`%s`](rules/%s#%[1]s) | %[3]s | %s |\n", rule.Name, name, severity, rule.Summary)
	}
	goldentest.Tree(t, "../../docs/rules", pages)

	// The prose above this heading is written by hand.
	const file, heading = "../../docs/rules.md", "\n## Every rule\n"
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	prose, _, _ := strings.Cut(string(text), heading)
	goldentest.File(t, file, fmt.Appendf(nil, "%s%s\n"+note+"%s", prose, heading, "the rest of this page", list.String()))
}
