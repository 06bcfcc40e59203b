package describe

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
)

// Form is a description as people asked to see it. JSON always has everything.
type Form struct {
	*Description
	// Verbose adds built-in values, origins, the objects, and each item's explanation and checks.
	Verbose bool
	// Width is the terminal's, or 0 for a pipe.
	Width int
}

// The indents of the checklist.
const (
	topicIndent   = 2
	itemIndent    = 4
	detailIndent  = 8
	commandIndent = 10
)

var topicTitles = map[string]string{
	topicMirror: "In the mirror registry (what must be mirrored)", topicHub: "On the hub (mostly once, for all of its clusters)",
	topicSecrets: "Secrets and ConfigMaps", topicNetwork: "Network", topicHosts: "Bare-metal hosts", topicOpenStack: "In OpenStack",
	topicDNS: "DNS records", topicLogin: "Logging in", topicGuest: "In the hosted cluster, once it runs",
}

// WriteText writes the description. Each command has a line of its own and is never wrapped, so that it can be pasted.
func (f Form) WriteText(w io.Writer) error {
	out := page{width: f.Width}
	out.prose(0, fmt.Sprintf("%s: %s on %s, %s in %s, from %s",
		f.Name, f.Version, f.Platform, f.Workers.counted(), diag.Count(f.Pools, "pool"), f.File))
	var rows [][]string
	for _, fact := range f.Facts {
		rows = append(rows, []string{fact.Label, fact.Text})
	}
	out.fittedTable(rows)

	if f.Verbose {
		f.writeAllValues(&out)
		f.writeObjects(&out)
	} else {
		f.writeSetValues(&out)
	}
	f.writeChecklist(&out)

	out.heading("After you generate, commit and push: wait for the cluster, and fetch its credentials")
	for _, command := range f.Install {
		if f.Verbose || !slices.Contains(f.Watches, command) {
			out.line(spaces(topicIndent) + command)
		}
	}
	if !f.Verbose {
		out.heading("Add --verbose (-v) for all other values, the line that sets each one, the objects by sync wave, and reasons and checks.")
	}
	return out.writeTo(w)
}

// writeSetValues writes a line for each key that a file sets. A pool does not repeat the lines of its cluster.
func (f Form) writeSetValues(out *page) {
	rows := valueRows(slices.DeleteFunc(slices.Clone(f.Values), Value.isImplied))
	ofCluster := slices.Clone(rows)
	for _, pool := range f.PoolValues {
		own := slices.DeleteFunc(valueRows(slices.DeleteFunc(slices.Clone(pool.Values), Value.isImplied)), func(row []string) bool {
			return slices.ContainsFunc(ofCluster, func(other []string) bool { return slices.Equal(row, other) })
		})
		if len(own) > 0 {
			rows = append(rows, []string{"Values of the pool " + pool.Key})
		}
		rows = append(rows, own...)
	}
	for i, row := range rows {
		if len(row) > 1 {
			rows[i] = slices.Delete(row, 1, 2) // The origin comes on request.
		}
	}
	out.heading("Values that your files set")
	out.fittedTable(rows)
}

func (f Form) writeAllValues(out *page) {
	write := func(title string, values []Value) {
		out.heading(title)
		out.fittedTable(append([][]string{{"KEY", "ORIGIN", "VALUE"}}, valueRows(values)...))
	}
	write("Values", f.Values)
	for _, pool := range f.PoolValues {
		write("Values of the pool "+pool.Key, pool.Values)
	}
}

// valueRows puts the value last, since that is the column that wraps.
func valueRows(values []Value) (rows [][]string) {
	for _, value := range values {
		origin, text := value.Origin.Layer, show(value.Value)
		if value.Origin.File != "" {
			origin = fmt.Sprintf("%s:%d (%s)", value.Origin.File, value.Origin.Line, strings.TrimSpace(origin+" "+value.Origin.Profile))
		}
		if value.Note != "" {
			text += "  # " + value.Note
		}
		rows = append(rows, []string{value.Key, origin, text})
	}
	return rows
}

func (f Form) writeObjects(out *page) {
	out.heading("Objects on the hub, in the order of Argo CD's sync waves")
	rows := [][]string{{"WAVE", "KIND", "NAME"}}
	for _, object := range f.Objects {
		rows = append(rows, []string{strconv.Itoa(object.Wave), object.Kind, strings.TrimPrefix(object.Namespace+"/"+object.Name, "/")})
	}
	out.fittedTable(rows)
	if len(f.GuestObjects) == 0 {
		return
	}
	out.heading("Objects inside the cluster, with the ManifestWork that delivers each")
	rows = [][]string{{"WORK", "KIND", "NAME"}}
	for _, object := range f.GuestObjects {
		rows = append(rows, []string{object.Work, object.Kind, strings.TrimPrefix(object.Namespace+"/"+object.Name, "/")})
	}
	out.fittedTable(rows)
}

func (f Form) writeChecklist(out *page) {
	out.heading("To do by hand: make sure that each of these exists (hcpfleet cannot see which already do)")
	topic := ""
	for _, item := range f.Checklist {
		if item.Topic != topic {
			if topic = item.Topic; f.Verbose {
				out.line("")
			}
			out.prose(topicIndent, topicTitles[topic])
		}
		f.writeItem(out, item)
	}
}

func (f Form) writeItem(out *page, item Item) {
	const box = "[ ] "
	title, detail := item.Text.Title, item.Text.Brief
	if f.Verbose {
		detail = item.Detail
	} else if both := title + ". " + detail; detail != "" && detailIndent+cellWidth(both) <= out.limit() {
		title, detail = both, ""
	}
	out.flow(spaces(itemIndent)+box, detailIndent, diag.Printable(title))
	out.prose(detailIndent, detail)
	for _, command := range item.Text.Actions {
		out.line(spaces(commandIndent) + command)
	}
	if f.Verbose && len(item.Text.Checks) > 0 {
		out.prose(detailIndent, "To check:")
		for _, command := range item.Text.Checks {
			out.line(spaces(commandIndent) + command)
		}
	}
}
