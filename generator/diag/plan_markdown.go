package diag

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// WriteMarkdown writes the plan and its findings for a pull-request comment. What does not fit is counted, the mildest first.
func (p *Plan) WriteMarkdown(w io.Writer) error {
	_, err := io.WriteString(w, p.markdown("plan", p.Summary(), commentBudget))
	return err
}

// WriteCheckMarkdown writes the outcome of check for a CI job's summary. The plan may hold findings alone.
func (p *Plan) WriteCheckMarkdown(w io.Writer, summary string) error {
	// A section is held to its share only if the whole does not fit.
	text := p.markdown("check", summary, 4*jobSummaryBudget)
	if len(text) > jobSummaryBudget {
		text = p.markdown("check", summary, jobSummaryBudget)
	}
	_, err := io.WriteString(w, text)
	return err
}

func (p *Plan) markdown(command, summary string, budget int) string {
	page := &page{command: command}
	fmt.Fprintf(page, "### hcpfleet %s%s\n\n**%s**\n", command, p.Overview.markdownTitle(), escapeMarkdown(summary))
	p.writeMarkdownSections(page, budget)
	return page.String()
}

// writeMarkdownSections puts whatever a user wrote in code, where it cannot become a link, a mention or markup.
func (p *Plan) writeMarkdownSections(page *page, budget int) {
	var changes, notes, commands []string
	for _, g := range p.groups() {
		changes = append(changes, groupBlock(g))
	}
	for _, note := range p.Notes {
		notes = append(notes, "- "+codeSpan(note)+"\n")
	}
	const commandsInBlock = 50
	for chunk := range slices.Chunk(p.cleanup(), commandsInBlock) {
		commands = append(commands, codeBlock("", "sh", chunk))
	}
	// Each part leaves room for those after it, so that a thousand errors cannot hide what is destroyed.
	p.writeMarkdownOverview(page, budget/4)
	page.section("Errors", p.Findings.blocks(Error), budget*2/5)
	page.section("Changes", changes, budget*3/4)
	page.section("Warnings", p.Findings.blocks(Warning), budget*7/8)
	page.section("Notes", notes, budget*15/16)
	page.section(strings.TrimSuffix(cleanupLead, ":"), commands, budget)
}

func (o Overview) markdownTitle() string {
	if o.Fleet == "" {
		return ""
	}
	return " for " + codeSpan(o.title())
}

func (p *Plan) writeMarkdownOverview(page *page, budget int) {
	parts := p.overviewParts()
	for i, part := range parts {
		blocks := make([]string, len(part.lines))
		for j, line := range part.lines {
			blocks[j] = "- " + codeSpan(line) + "\n"
		}
		page.section(part.title, blocks, budget*(i+1)/len(parts))
	}
}

func groupBlock(g *group) string {
	heading := fmt.Sprintf("- **%s** in %s", g.label, codeSpan(g.where()))
	if nodes := g.nodes.String(); nodes != "" {
		heading += ": **" + nodes + "**"
	}
	lines := []string{g.what(), g.reason}
	for _, line := range g.editLines() {
		lines = append(lines, "  "+line)
	}
	return heading + "\n" + codeBlock("  ", "text", lines)
}
