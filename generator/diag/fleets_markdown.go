package diag

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
)

// leastShare is the least room in which a fleet's part still says something. partOverhead is what a part may take beyond its budget:
// the titles of its sections, and the lines that count what was left out.
const (
	leastShare   = 6000
	partOverhead = 2500
)

// WriteMarkdown writes every fleet's plan as one pull-request comment, within the size of one fleet's.
func (f Fleets) WriteMarkdown(w io.Writer) error {
	_, err := io.WriteString(w, f.markdown("plan --all", commentBudget))
	return err
}

// WriteCheckMarkdown writes the outcome of check on every fleet as one summary of a CI job.
func (f Fleets) WriteCheckMarkdown(w io.Writer) error {
	_, err := io.WriteString(w, f.markdown("check --all", jobSummaryBudget))
	return err
}

// markdown gives each fleet a line, and then the details of those that have any. Both start with the gravest.
func (f Fleets) markdown(command string, budget int) string {
	whole := &page{command: command}
	fmt.Fprintf(whole, "### hcpfleet %s\n\n**%s**\n", command, escapeMarkdown(f.Summary()))
	fleets := gravestFirst(f.Fleets)
	lines := make([]string, len(fleets))
	for i, fleet := range fleets {
		lines[i] = "- " + codeSpan(fleet.Title()) + ": " + escapeMarkdown(f.summaryOf(fleet)) + "\n"
	}
	whole.section("Fleets", lines, budget/4)

	fleets = slices.DeleteFunc(fleets, func(fleet Fleet) bool {
		return len(fleet.Plan.Findings)+len(fleet.Plan.Changes)+len(fleet.Plan.Notes)+len(fleet.Plan.Overview.Exceptions) == 0
	})
	parts, shown := make([]string, len(fleets)), 0
	for room := budget - whole.Len(); shown < len(fleets); shown++ {
		parts[shown] = fleets[shown].markdown(command, 4*budget)
		if room -= min(len(parts[shown]), leastShare); room < 0 {
			break
		}
	}
	share := fairShare(parts[:shown], budget-whole.Len())
	for i, part := range parts[:shown] {
		if len(part) > share {
			part = fleets[i].markdown(command, share-partOverhead)
		}
		whole.WriteString(part)
	}
	if shown < len(fleets) {
		fmt.Fprintf(whole, "\n_The details of %d of %d fleets do not fit here. Run `hcpfleet %s` to see them all._\n",
			len(fleets)-shown, len(fleets), command)
	}
	return whole.String()
}

func (f Fleet) markdown(command string, budget int) string {
	part := &page{command: command}
	fmt.Fprintf(part, "\n### Fleet in %s\n", codeSpan(f.Title()))
	f.Plan.writeMarkdownSections(part, budget)
	return part.String()
}

// fairShare returns the most that one part may take of the room, where what a small part leaves goes to the larger ones.
func fairShare(parts []string, room int) int {
	bySize := slices.SortedFunc(slices.Values(parts), func(a, b string) int { return len(a) - len(b) })
	for i, part := range bySize {
		if share := room / (len(bySize) - i); len(part) > share {
			return share
		}
		room -= len(part)
	}
	return math.MaxInt
}

// gravestFirst sorts by the gravest effect that loses or refuses something, then by errors, and then by the milder effects.
func gravestFirst(fleets []Fleet) []Fleet {
	weights := map[string]int{}
	for _, fleet := range fleets {
		weight := 0
		for _, change := range fleet.Plan.Changes {
			weight = max(weight, 2*(1+slices.Index(effects, change.Effect)))
		}
		if fleet.Plan.Findings.HasErrors() {
			weight = max(weight, 2*slices.Index(effects, Orphans)+1)
		}
		weights[fleet.Folder] = weight
	}
	return slices.SortedStableFunc(slices.Values(fleets), func(a, b Fleet) int { return cmp.Compare(weights[b.Folder], weights[a.Folder]) })
}
