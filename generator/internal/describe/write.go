package describe

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/hcpfleet/hcpfleet/generator/diag"
)

// WriteJSON writes the listing as one object.
func (l *Listing) WriteJSON(w io.Writer) error {
	return writeJSON(w, l)
}

// WriteJSON writes the description as one object.
func (d *Description) WriteJSON(w io.Writer) error {
	return writeJSON(w, d)
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// share reads like "43.5 of 96 vCPU (45%)", or "43.5 vCPU" where the capacity is not known.
func share(demand, capacity float64, unit string) string {
	if capacity <= 0 {
		return amount(demand) + " " + unit
	}
	return fmt.Sprintf("%s of %s %s (%.0f%%)", amount(demand), amount(capacity), unit, 100*demand/capacity)
}

func amount(number float64) string {
	return strconv.FormatFloat(math.Round(number*10)/10, 'f', -1, 64)
}

// WriteText writes the description. Each command has a line of its own, so that it can be pasted.
func (d *Description) WriteText(w io.Writer) error {
	var out page
	workers := d.Workers.String() + " workers"
	if d.Workers == (Workers{1, 1}) {
		workers = "1 worker"
	}
	out.line(fmt.Sprintf("%s: %s on %s, %s in %s, from %s", d.Name, d.Version, d.Platform, workers, diag.Count(d.Pools, "pool"), d.File))
	out.line(fmt.Sprintf("Demand on the hub: %s vCPU and %s GiB.", amount(d.Demand.Cores), amount(d.Demand.MemoryGiB)))

	out.heading("Values")
	out.values(d.Values)
	for _, pool := range d.PoolValues {
		out.heading("Values of the pool " + pool.Key)
		out.values(pool.Values)
	}

	out.heading("Objects")
	rows := [][]string{{"WAVE", "KIND", "NAME"}}
	for _, object := range d.Objects {
		rows = append(rows, []string{strconv.Itoa(object.Wave), object.Kind, strings.TrimPrefix(object.Namespace+"/"+object.Name, "/")})
	}
	out.table("  ", rows)

	if len(d.GuestObjects) > 0 {
		out.heading("Objects inside the cluster")
		rows = [][]string{{"WORK", "KIND", "NAME"}}
		for _, object := range d.GuestObjects {
			rows = append(rows, []string{object.Work, object.Kind, strings.TrimPrefix(object.Namespace+"/"+object.Name, "/")})
		}
		out.table("  ", rows)
	}

	topic := ""
	for _, item := range d.Checklist {
		if item.Topic != topic {
			topic = item.Topic
			out.heading("Outside Git: " + topicTitles[topic])
		}
		out.line("  [ ] " + item.Title)
		out.wrapped("      ", item.Detail)
		for _, command := range item.Commands {
			out.line("        " + command)
		}
	}

	out.heading("Watch the install and fetch the kubeconfig")
	for _, command := range d.Install {
		out.line("  " + command)
	}
	return out.writeTo(w)
}

var topicTitles = map[string]string{
	topicMirror: "what must be mirrored", topicHub: "the hub", topicSecrets: "Secrets and ConfigMaps", topicNetwork: "the network",
	topicHosts: "hosts", topicOpenStack: "OpenStack", topicDNS: "DNS records", topicGuest: "inside the cluster",
}

// page collects text for a terminal, which must not obey anything that a user wrote.
type page struct {
	text bytes.Buffer
}

func (p *page) line(text string) {
	p.text.WriteString(diag.Printable(text) + "\n")
}

func (p *page) heading(title string) {
	p.line("")
	p.line(title)
}

func (p *page) wrapped(indent, text string) {
	const width = 110
	line := ""
	for word := range strings.FieldsSeq(text) {
		if line != "" && len(indent)+len(line)+len(word) >= width {
			p.line(indent + line)
			line = ""
		}
		line = strings.TrimPrefix(line+" "+word, " ")
	}
	if line != "" {
		p.line(indent + line)
	}
}

// values puts the value last, since one long one would otherwise push every origin off the screen.
func (p *page) values(values []Value) {
	rows := [][]string{{"KEY", "ORIGIN", "VALUE"}}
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
	p.table("  ", rows)
}

func (p *page) table(indent string, rows [][]string) {
	columns := tabwriter.NewWriter(&p.text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for i, cell := range row {
			row[i] = diag.Printable(cell)
		}
		fmt.Fprintln(columns, indent+strings.Join(row, "\t"))
	}
	// A buffer takes every write.
	_ = columns.Flush()
}

func (p *page) writeTo(w io.Writer) error {
	_, err := p.text.WriteTo(w)
	return err
}

// show writes a value on one line, in YAML's flow style but for the quotes.
func show(value any) string {
	var parts []string
	switch value := value.(type) {
	case nil:
		return "null"
	case string:
		return cmp.Or(value, `""`)
	case []any:
		for _, item := range value {
			parts = append(parts, show(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			parts = append(parts, key+": "+show(value[key]))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return fmt.Sprint(value)
}
