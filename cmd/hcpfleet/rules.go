package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
)

func (a *app) rulesCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "rules [NAME]",
		Short: "List the rules, or show one",
		Long: `Rules lists every rule with its severity and what it finds.

A rule that you have weighed falls silent with accept: [NAME], in a cluster's file or in fleet.yaml.`,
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
		rules := slices.DeleteFunc(generator.Rules(), func(rule generator.Rule) bool { return len(args) > 0 && rule.Name != args[0] })
		if len(rules) == 0 {
			return fmt.Errorf("there is no rule %q; `hcpfleet rules` lists them", args[0])
		}
		if *format == formatText {
			writeRules(a.stdout, rules)
			return nil
		}
		encoder := json.NewEncoder(a.stdout)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(map[string]any{"rules": rules})
	}
	return command
}

func writeRules(out io.Writer, rules []generator.Rule) {
	width := 0
	for _, rule := range rules {
		width = max(width, len(rule.Name))
	}
	for i, rule := range rules {
		if i == 0 {
			fmt.Fprintln(out, rule.Topic)
		} else if rule.Topic != rules[i-1].Topic {
			fmt.Fprintf(out, "\n%s\n", rule.Topic)
		}
		note := ""
		if !rule.Acceptable {
			note = " Cannot be accepted."
		}
		fmt.Fprintf(out, "  %-*s  %-7s  %s%s\n", width, rule.Name, rule.Severity, rule.Summary, note)
	}
}
