package diag

import (
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/mitchellh/go-wordwrap"
)

// Explanation is the manual of one rule. The command line, the manual's pages and SARIF's help all show it.
type Explanation struct {
	// Summary says in one sentence what the rule finds.
	Summary string `json:"summary"`
	// Why says why the rule exists, and Consequence what happens on the hub to a fleet that breaks it.
	Why         string  `json:"why"`
	Consequence string  `json:"consequence"`
	Example     Example `json:"example"`
	// Sources is empty for a rule that is about hcpfleet's own files.
	Sources []Source `json:"sources"`
}

// Source is a place in a repository on GitHub that a rule rests on.
type Source struct {
	Repo string `json:"repo"`
	Path string `json:"path"`
	// At is a function, a field or a heading that occurs in the file.
	At string `json:"at"`
}

// Example is a small fleet that breaks a rule, and the same fleet fixed. Each map holds the text of files by their paths, and nil
// removes a file. A fleet.yaml without an apiVersion stands for one that starts with apiVersion and repo.
type Example struct {
	// Merged is generated and committed first, so it is what the hub runs.
	Merged map[string]*string `json:"merged,omitempty"`
	// Given is written next, and is the same in both variants.
	Given map[string]*string `json:"given,omitempty"`
	Fails Variant            `json:"fails"`
	Fixed Variant            `json:"fixed"`
}

// Variant is the failing or the fixed side of an example.
type Variant struct {
	// Note says what the files and the command do not show.
	Note  string             `json:"note,omitempty"`
	Files map[string]*string `json:"files,omitempty"`
	// Hub says how the file hub.yaml differs from the state of a healthy hub.
	Hub []HubDifference `json:"hub,omitempty"`
	// Run is a shell command on each line.
	Run string `json:"run"`
	// Prints is the rule's first finding with its hint, in the failing variant.
	Prints string `json:"prints,omitempty"`
	// Also names the other rules that the variant breaks.
	Also []string `json:"also,omitempty"`
}

// HubDifference is YAML that is merged into the objects of a Kind or a Kind/name. The text null removes them, and the object + adds one.
type HubDifference struct {
	Object string `json:"object"`
	Has    string `json:"has"`
}

// block is a paragraph, or lines that must stay as they are.
type block struct {
	text, language string
}

func fileBlocks(files map[string]*string) (blocks []block) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		text, language := "# "+name+" is removed", "yaml"
		if content := files[name]; content != nil {
			text = "# " + name + "\n" + *content
		}
		if extension := path.Ext(name); extension != ".yaml" && extension != ".yml" {
			language = "text"
		}
		blocks = append(blocks, block{text, language})
	}
	return blocks
}

func (v Variant) blocks(title string) []block {
	blocks := append([]block{{text: strings.TrimSpace(title + " " + v.Note)}}, fileBlocks(v.Files)...)
	for _, difference := range v.Hub {
		text := "# In hub.yaml, " + difference.Object + " has:\n" + difference.Has
		if difference.Object == "+" {
			text = "# hub.yaml also has:\n" + difference.Has
		} else if strings.TrimSpace(difference.Has) == "null" {
			text = "# hub.yaml has no " + difference.Object
		}
		blocks = append(blocks, block{text, "yaml"})
	}
	blocks = append(blocks, block{v.Run, "sh"})
	if v.Prints == "" {
		return append(blocks, block{text: "That passes."})
	}
	return append(blocks, block{text: "That reports:"}, block{v.Prints, "text"})
}

func (e Explanation) blocks(label func(string) string) []block {
	blocks := []block{{text: label("Why.") + " " + e.Why}, {text: label("Without this rule.") + " " + e.Consequence}}
	if len(e.Example.Merged) > 0 {
		blocks = append(append(blocks, block{text: label("Already merged:")}), fileBlocks(e.Example.Merged)...)
	}
	if len(e.Example.Given) > 0 {
		blocks = append(append(blocks, block{text: label("In both examples:")}), fileBlocks(e.Example.Given)...)
	}
	return slices.Concat(blocks, e.Example.Fails.blocks(label("Failing example.")), e.Example.Fixed.blocks(label("Fixed example.")))
}

// WriteText writes all but the summary, with paragraphs no wider than width.
func (e Explanation) WriteText(w io.Writer, width int) error {
	var parts []string
	for _, block := range e.blocks(func(label string) string { return label }) {
		text, indent := strings.TrimSpace(block.text), "    "
		switch block.language {
		case "":
			parts = append(parts, wordwrap.WrapString(text, uint(max(width, 1))))
			continue
		case "sh":
			indent += "$ "
		}
		parts = append(parts, indent+strings.Join(printableLines(text), "\n"+indent))
	}
	if len(e.Sources) > 0 {
		lines := []string{"Upstream's source:"}
		for _, source := range e.Sources {
			lines = append(lines, "    "+source.At+" in", "    "+source.url())
		}
		parts = append(parts, strings.Join(lines, "\n"))
	}
	_, err := fmt.Fprintln(w, strings.Join(parts, "\n\n"))
	return err
}

// Markdown returns all but the summary.
func (e Explanation) Markdown() string {
	var parts []string
	for _, block := range e.blocks(func(label string) string { return "**" + label + "**" }) {
		if text := strings.TrimSpace(block.text); block.language == "" {
			parts = append(parts, text+"\n")
		} else {
			parts = append(parts, codeBlock("", block.language, strings.Split(text, "\n")))
		}
	}
	if len(e.Sources) > 0 {
		var links []string
		for _, source := range e.Sources {
			links = append(links, fmt.Sprintf("%s in [%s, %s](%s)", codeSpan(source.At), source.Repo, path.Base(source.Path), source.url()))
		}
		parts = append(parts, "**Upstream's source:** "+strings.Join(links, "; ")+".\n")
	}
	return strings.Join(parts, "\n")
}

func (s Source) url() string {
	return "https://github.com/" + s.Repo + "/blob/HEAD/" + s.Path
}
