package diag

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
)

// State is what a cluster is doing on the hub.
type State string

// The states.
const (
	Ready      State = "ready"
	Installing State = "installing"
	Upgrading  State = "upgrading"
	Degraded   State = "degraded"
	Paused     State = "paused"
	Deleting   State = "deleting"
	// Missing is a cluster that only Git has, and Unmanaged one that only the hub has.
	Missing   State = "missing"
	Unmanaged State = "unmanaged"
)

var states = []State{Ready, Installing, Upgrading, Paused, Deleting, Degraded, Missing, Unmanaged}

// Status compares a fleet with the state of its hub.
type Status struct {
	// Clusters is sorted by name.
	Clusters []ClusterStatus `json:"clusters"`
	// Findings has the cause of each problem, with the next step as its hint.
	Findings Findings `json:"findings"`
	// NotRead names the kinds that status would have used, and that the file does not tell of.
	NotRead []string `json:"notRead"`
}

// ClusterStatus is one cluster's row.
type ClusterStatus struct {
	Name      string `json:"name"`
	Namespace string `json:"namespace"`
	State     State  `json:"state"`
	// Version is the one that runs, and is empty until the install is complete. WantedVersion is Git's.
	Version       string `json:"version"`
	WantedVersion string `json:"wantedVersion"`
	// ReadyNodes is nil if the pools were not read. The wanted bounds differ where a pool autoscales.
	ReadyNodes *int `json:"readyNodes,omitempty"`
	MinNodes   int  `json:"minNodes"`
	MaxNodes   int  `json:"maxNodes"`
	// Sync is Argo CD's own word, or Failed. It is empty if the file lacks the Application.
	Sync string `json:"sync"`
	// Drift has each field that differs from Git, and the Kind/name of each object that is absent or that only Argo CD could compare.
	Drift []string `json:"drift"`
}

// Summary returns the status in one line.
func (s *Status) Summary() string {
	counts, drifted := map[State]int{}, 0
	for _, cluster := range s.Clusters {
		counts[cluster.State]++
		drifted += min(1, len(cluster.Drift))
	}
	var parts []string
	for _, state := range states {
		if counts[state] > 0 {
			parts = append(parts, fmt.Sprint(counts[state], " ", state))
		}
	}
	summary := strings.TrimSuffix(Count(len(s.Clusters), "cluster")+": "+strings.Join(parts, ", "), ": ")
	if drifted > 0 {
		summary += fmt.Sprintf("; %d with drift", drifted)
	}
	if len(s.NotRead) > 0 {
		summary += ". Not in the hub state file, and so not checked: " + strings.Join(s.NotRead, ", ")
	}
	return summary + "."
}

func (s *Status) table() [][]string {
	rows := [][]string{{"NAME", "STATE", "VERSION", "WANTED", "NODES", "SYNC", "DRIFT"}}
	for _, c := range s.Clusters {
		ready, wanted := "?", fmt.Sprint(c.MinNodes)
		if c.ReadyNodes != nil {
			ready = fmt.Sprint(*c.ReadyNodes)
		}
		if c.MaxNodes != c.MinNodes {
			wanted += fmt.Sprint("-", c.MaxNodes)
		}
		row := []string{c.Name, string(c.State), c.Version, c.WantedVersion, ready + "/" + wanted, c.Sync, Enumerate(c.Drift, 1)}
		for i, cell := range row {
			row[i] = Printable(cmp.Or(cell, "-"))
		}
		rows = append(rows, row)
	}
	return rows
}

// WriteText writes the table, each problem, and the summary.
func (s *Status) WriteText(w io.Writer, colored bool) error {
	var out strings.Builder
	columns := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, row := range s.table() {
		fmt.Fprintln(columns, strings.Join(row, "\t"))
	}
	// A builder takes every write.
	_ = columns.Flush()
	if out.WriteString("\n"); len(s.Findings) > 0 {
		_ = Report{Findings: s.Findings, Color: colored}.WriteText(&out)
		out.WriteString("\n")
	}
	_, err := io.WriteString(w, out.String()+s.Summary()+"\n")
	return err
}

// WriteJSON writes one object, whose lists are arrays even when empty.
func (s *Status) WriteJSON(w io.Writer) error {
	whole := Status{append([]ClusterStatus{}, s.Clusters...), append(Findings{}, s.Findings...), append([]string{}, s.NotRead...)}
	for i := range whole.Clusters {
		whole.Clusters[i].Drift = append([]string{}, whole.Clusters[i].Drift...)
	}
	return writeIndented(w, whole)
}

// WriteMarkdown writes the status for a CI job's summary.
func (s *Status) WriteMarkdown(w io.Writer) error {
	page := &page{command: "status"}
	fmt.Fprintf(page, "### hcpfleet status\n\n**%s**\n", escapeMarkdown(s.Summary()))
	var lines []string
	for i, row := range s.table() {
		for j := range row {
			if i > 0 {
				// A table splits at a bar even inside code.
				row[j] = strings.ReplaceAll(codeSpan(row[j]), "|", `\|`)
			}
		}
		lines = append(lines, "| "+strings.Join(row, " | ")+" |\n")
	}
	page.section("Clusters", slices.Insert(lines, 1, "|---|---|---|---|--:|---|---|\n"), jobSummaryBudget/2)
	page.section("Errors", s.Findings.blocks(Error), jobSummaryBudget*3/4)
	page.section("Warnings", s.Findings.blocks(Warning), jobSummaryBudget)
	_, err := io.WriteString(w, page.String())
	return err
}
