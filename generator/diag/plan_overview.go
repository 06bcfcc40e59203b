package diag

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/fatih/color"
)

// Overview is what a reviewer decides on, before the details.
type Overview struct {
	// Fleet is the fleet's name, and Folder its folder in the repository, if that is known.
	Fleet, Folder string
	Created       []ClusterSize
	// Destroyed and Orphaned are the clusters that leave the fleet.
	Destroyed, Orphaned []ClusterSize
	// Administrators has a sentence for each grant of cluster-admin inside a cluster, and for each revocation.
	Administrators []string
	// Exceptions are those that the change adds.
	Exceptions []Exception
}

// ClusterSize is a cluster's nodes, and what it takes from the hub: its control plane, and on KubeVirt its workers.
type ClusterSize struct {
	Name             string
	Nodes            int
	Cores, MemoryGiB float64
	// AtMost is set when an autoscaled pool was counted at its largest.
	AtMost bool
}

// String reads like "shop: 3 nodes, with 30 cores and 115 GiB on the hub".
func (s ClusterSize) String() string {
	bound := ""
	if s.AtMost {
		bound = "up to "
	}
	return fmt.Sprintf("%s: %s%s, with %.0f cores and %.0f GiB on the hub",
		s.Name, bound, Count(s.Nodes, "node"), math.Ceil(s.Cores), math.Ceil(s.MemoryGiB))
}

// ExceptionKind is the key, or the value, with which the input switches off a check or a guard.
type ExceptionKind string

// The kinds of Exception.
const (
	Accept ExceptionKind = "accept"
	Waive  ExceptionKind = "waive"
	Delete ExceptionKind = "Delete"
)

// Exception is an entry of accept or of waive, or a deletionPolicy of Delete.
type Exception struct {
	Kind ExceptionKind
	// For names the clusters that it covers, and What is the rule, the waiver or the object.
	For, What string
	Position  Position
}

func (o Overview) title() string {
	if o.Folder == "" || o.Folder == "." {
		return o.Fleet
	}
	return o.Fleet + " in " + o.Folder
}

type overviewPart struct {
	title string
	lines []string
}

// overviewParts returns the parts that have anything to say.
func (p *Plan) overviewParts() []overviewPart {
	o := p.Overview
	parts := []overviewPart{
		{"Clusters destroyed", sizeLines(o.Destroyed)},
		{"Clusters that are removed from Git and keep running", sizeLines(o.Orphaned)},
		{"Clusters created", sizeLines(o.Created)},
		{"Nodes disturbed", p.nodeLines()},
		{"Deleted inside hosted clusters", p.guestLines()},
		{"Administrators", o.Administrators},
		{"Deletion protection removed by deletionPolicy: Delete", o.exceptionLines(Delete)},
		{"Refusals waived", o.exceptionLines(Waive)},
		{"Rules accepted", o.exceptionLines(Accept)},
	}
	return slices.DeleteFunc(parts, func(part overviewPart) bool { return len(part.lines) == 0 })
}

const mostClusterLines = 10

// sizeLines adds up what does not fit, so that the total is always seen.
func sizeLines(sizes []ClusterSize) (lines []string) {
	var rest ClusterSize
	for i, size := range sizes {
		if i < mostClusterLines || len(sizes) == mostClusterLines+1 {
			lines = append(lines, size.String())
			continue
		}
		rest = ClusterSize{
			fmt.Sprintf("%d more", len(sizes)-mostClusterLines), rest.Nodes + size.Nodes,
			rest.Cores + size.Cores, rest.MemoryGiB + size.MemoryGiB, rest.AtMost || size.AtMost,
		}
	}
	if rest.Name != "" {
		lines = append(lines, rest.String())
	}
	return lines
}

func (p *Plan) nodeLines() []string {
	var total Nodes
	clusters := map[string]bool{}
	for _, change := range p.Changes {
		if change.Nodes.String() != "" {
			total.add(change.Nodes)
			clusters[change.Cluster] = true
		}
	}
	if len(clusters) == 0 {
		return nil
	}
	return []string{total.String() + " in " + Enumerate(slices.Sorted(maps.Keys(clusters)), mostNames)}
}

func (p *Plan) guestLines() []string {
	var objects []string
	for _, change := range p.Changes {
		if change.Work != "" && change.Effect == Destroys {
			objects = append(objects, strings.TrimSuffix(change.Object+" in "+change.Cluster, " in "))
		}
	}
	if len(objects) == 0 {
		return nil
	}
	return []string{Enumerate(objects, mostNames)}
}

func (o Overview) exceptionLines(kind ExceptionKind) (lines []string) {
	for _, exception := range o.Exceptions {
		if exception.Kind == kind {
			lines = append(lines, fmt.Sprintf("%s: %s (%s:%d)", exception.For, exception.What, exception.Position.File, exception.Position.Line))
		}
	}
	return lines
}

// WriteOverview writes what a reviewer decides on, as text. It writes nothing for a plan without changes or exceptions.
func (p *Plan) WriteOverview(w io.Writer, colored bool) error {
	parts := p.overviewParts()
	if len(parts)+len(p.Changes) == 0 {
		return nil
	}
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, painter(colored).paint("Fleet "+Printable(p.Overview.title()), color.Bold))
	if len(parts) == 0 {
		fmt.Fprintln(out, "  No cluster comes or goes, and no node is known to be disturbed.")
	}
	for _, part := range parts {
		fmt.Fprintf(out, "  %s:\n", part.title)
		for _, line := range part.lines {
			fmt.Fprintf(out, "    %s\n", Printable(line))
		}
	}
	fmt.Fprintln(out)
	return out.Flush()
}
