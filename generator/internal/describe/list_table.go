package describe

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
)

// Table is a listing as people asked to see it. JSON always has every field.
type Table struct {
	*Listing
	Wide bool
	// Width is the terminal's, or 0 for a pipe. Sentences are wrapped to it, and rows are not.
	Width int
}

// WriteText writes the clusters, and the fleet's demand beside the hub's capacity.
func (t Table) WriteText(w io.Writer) error {
	out := page{width: t.Width}
	if t.Count == 0 {
		out.prose(0, "The fleet has no clusters. Each file in clusters/ is one.")
		return out.writeTo(w)
	}
	out.clusters(t.Clusters, t.Wide)
	out.selection(t.Load)
	if t.Selection != nil || t.Wide {
		out.prose(0, "The whole fleet has "+t.size()+".")
	}
	out.prose(0, "Demand on the hub: "+t.demand()+".")
	if t.Capacity == (Capacity{}) {
		out.prose(0, "Set hub.capacity in fleet.yaml to compare it with what the hub has.")
	}
	return out.writeTo(w)
}

type column struct {
	title string
	cell  func(Entry) string
}

var (
	fleetColumn  = column{"FLEET", func(e Entry) string { return e.Fleet }}
	usualColumns = []column{
		{"NAME", func(e Entry) string { return e.Name }},
		{"PLATFORM", func(e Entry) string { return e.Platform }},
		{"VERSION", func(e Entry) string { return e.Version }},
		{"POOLS", func(e Entry) string { return strconv.Itoa(e.Pools) }},
		{"WORKERS", func(e Entry) string { return e.Workers.String() }},
		{"NETWORK", func(e Entry) string { return e.Network }},
		{"DELETION", func(e Entry) string { return e.DeletionPolicy }},
	}
	wideColumns = []column{
		{"API", func(e Entry) string { return e.API.cell() }},
		{"INGRESS", func(e Entry) string { return e.Ingress.cell() }},
		{"VLANS", func(e Entry) string { return commaList(e.VLANs) }},
		{"CORES", func(e Entry) string { return amount(e.Demand.Cores) }},
		{"MEMORY", func(e Entry) string { return amount(e.Demand.MemoryGiB) + "Gi" }},
	}
	// notesColumn is the only one with spaces, so it comes last, where it moves no other for a script.
	notesColumn = column{"NOTES", Entry.notes}
)

func commaList(numbers []int) string {
	texts := make([]string, len(numbers))
	for i, number := range numbers {
		texts[i] = strconv.Itoa(number)
	}
	return strings.Join(texts, ",")
}

// clusters writes the table and an empty line, unless there is no cluster.
func (p *page) clusters(entries []Entry, wide bool) {
	if len(entries) == 0 {
		return
	}
	var columns []column
	if entries[0].Fleet != "" {
		columns = append(columns, fleetColumn)
	}
	if columns = append(columns, usualColumns...); wide {
		columns = append(columns, wideColumns...)
	}
	if slices.ContainsFunc(entries, func(e Entry) bool { return e.notes() != "" }) {
		columns = append(columns, notesColumn)
	}
	rows := make([][]string, 1+len(entries))
	for _, column := range columns {
		rows[0] = append(rows[0], column.title)
		for i, entry := range entries {
			rows[1+i] = append(rows[1+i], cmp.Or(column.cell(entry), "-"))
		}
	}
	p.table(rows)
	p.line("")
}

func (p *page) selection(load Load) {
	switch picked := load.Selection; {
	case picked == nil:
	case picked.Count == 0:
		p.prose(0, fmt.Sprintf("No cluster has labels that match %q. %s", picked.Selector, picked.values))
	default:
		demand := Load{Totals: picked.Totals, Capacity: load.Capacity}.demand()
		p.prose(0, fmt.Sprintf("The selection has %s, and takes %s.", picked.size(), demand))
	}
}

// size reads like "2 clusters with 4-7 workers".
func (t Totals) size() string {
	return diag.Count(t.Count, "cluster") + " with " + t.Workers.counted()
}

func (l Load) demand() string {
	return share(l.Demand.Cores, l.Capacity.Cores, "vCPU") + " and " + share(l.Demand.MemoryGiB, l.Capacity.MemoryGiB, "GiB")
}
