package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/mitchellh/go-wordwrap"
	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
)

func (a *app) rulesCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "rules [NAME]",
		Short: "List the rules, or explain one",
		Long: `Rules lists every rule with its severity and what it finds. With a name, it says why that rule exists and what
would happen on the hub without it, and shows a failing example, a fixed example and upstream's source.

To silence a rule that does not apply to you, write accept: [NAME] in a cluster's file or in fleet.yaml.`,
		Args: cobra.MaximumNArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
			for _, rule := range generator.Rules() {
				names = append(names, rule.Name)
			}
			return names, cobra.ShellCompDirectiveNoFileComp
		},
	}
	format := choiceFlag(command, "format", formatText, formatJSON)
	command.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) > 0:
			return a.explainRule(args[0], *format)
		case *format == formatJSON:
			return writeRulesJSON(a.stdout, generator.Rules())
		}
		writeRules(a.stdout, generator.Rules())
		return nil
	}
	return command
}

func (a *app) explainRule(name, format string) error {
	explanation, err := generator.Explain(name)
	if err != nil {
		return err
	}
	rules := generator.Rules()
	rule := rules[slices.IndexFunc(rules, func(rule generator.Rule) bool { return rule.Name == name })]
	if format == formatJSON {
		type explained struct {
			generator.Rule
			Explanation *diag.Explanation `json:"explanation"`
		}
		return writeRulesJSON(a.stdout, []explained{{rule, explanation}})
	}
	width := min(widthOf(a.stdout), diag.PipeWidth)
	fmt.Fprintf(a.stdout, "%s (%s)\n\n%s\n\n", rule.Name, rule.Topic, wordwrap.WrapString(rule.Summary+" "+standing(rule), uint(width)))
	return explanation.WriteText(a.stdout, width)
}

// standing says how grave a rule is, and whether it can be silenced.
func standing(rule generator.Rule) string {
	severity := "This is an error"
	if rule.Severity == diag.Warning {
		severity = "This is a warning"
	}
	if !rule.Acceptable {
		return severity + ", which `accept` cannot silence."
	}
	return fmt.Sprintf("%s, which `accept: [%s]` silences.", severity, rule.Name)
}

func writeRulesJSON(out io.Writer, rules any) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(map[string]any{"rules": rules})
}

// writeRules wraps each summary in its column.
func writeRules(out io.Writer, rules []generator.Rule) {
	const narrowestSummary = 30
	width := 0
	for _, rule := range rules {
		width = max(width, len(rule.Name))
	}
	for i, rule := range rules {
		if i == 0 || rule.Topic != rules[i-1].Topic {
			if i > 0 {
				fmt.Fprintln(out)
			}
			fmt.Fprintln(out, rule.Topic)
		}
		start, summary := fmt.Sprintf("  %-*s  %-7s  ", width, rule.Name, rule.Severity), rule.Summary
		if !rule.Acceptable {
			summary += " Cannot be accepted."
		}
		summary = wordwrap.WrapString(summary, uint(max(widthOf(out)-len(start), narrowestSummary)))
		fmt.Fprintln(out, start+strings.ReplaceAll(summary, "\n", "\n"+strings.Repeat(" ", len(start))))
	}
	fmt.Fprintln(out, "\n`hcpfleet rules NAME` explains one rule, with a failing and a fixed example.")
}
