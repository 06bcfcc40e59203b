package describe

import (
	"io"
	"path"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
)

// Repository is the clusters of several fleets. Its own load is the sum of theirs.
type Repository struct {
	Listing
	Fleets []FleetLoad `json:"fleets"`
	Gaps
	Wide  bool `json:"-"`
	Width int  `json:"-"`
}

// FleetLoad is one fleet's part of a Repository.
type FleetLoad struct {
	Folder string `json:"folder"`
	Load
}

// Gaps tells what the list of a repository lacks.
type Gaps struct {
	// Unlisted has the folders of the fleets that could not be listed.
	Unlisted []string `json:"unlisted,omitempty"`
}

func (g Gaps) write(out *page) {
	for _, folder := range g.Unlisted {
		out.prose(0, "The fleet in "+folder+" has errors, and is not listed.")
	}
}

// Add adds the listing of the fleet in a folder.
func (r *Repository) Add(folder string, listing *Listing) {
	for _, entry := range listing.Clusters {
		entry.Fleet, entry.File = folder, path.Join(folder, entry.File)
		r.Clusters = append(r.Clusters, entry)
	}
	// A sum that lacks one hub's capacity would not be that of the demand beside it.
	sum := func(total, own float64) float64 {
		if own == 0 || (total == 0 && len(r.Fleets) > 0) {
			return 0
		}
		return total + own
	}
	r.Capacity = Capacity{sum(r.Capacity.Cores, listing.Capacity.Cores), sum(r.Capacity.MemoryGiB, listing.Capacity.MemoryGiB)}
	if r.add(listing.Totals); listing.Selection != nil {
		if r.Selection == nil {
			r.Selection = &Selection{Selector: listing.Selection.Selector, values: fleet.LabelValues{}}
		}
		for key, values := range listing.Selection.values {
			r.Selection.values[key] = append(r.Selection.values[key], values...)
		}
		r.Selection.add(listing.Selection.Totals)
	}
	r.Fleets = append(r.Fleets, FleetLoad{folder, listing.Load})
}

// WriteJSON writes one object, whose lists are arrays even when empty.
func (r Repository) WriteJSON(w io.Writer) error {
	r.Clusters, r.Fleets = append([]Entry{}, r.Clusters...), append([]FleetLoad{}, r.Fleets...)
	return writeJSON(w, r)
}

// WriteText writes one table, and then each fleet's demand beside its own hub's capacity.
func (r Repository) WriteText(w io.Writer) error {
	out := page{width: r.Width}
	out.clusters(r.Clusters, r.Wide)
	out.selection(Load{Selection: r.Selection})
	for _, fleet := range r.Fleets {
		out.prose(0, "The whole fleet in "+fleet.Folder+" has "+fleet.size()+". Demand on its hub: "+fleet.demand()+".")
	}
	if len(r.Fleets) > 1 {
		out.prose(0, "Together, these "+diag.Count(len(r.Fleets), "fleet")+" have "+r.size()+".")
	}
	r.write(&out)
	return out.writeTo(w)
}

// RepositoryHosts is the hosts of several fleets.
type RepositoryHosts struct {
	Fleets []FleetHosts
	Gaps
}

// FleetHosts is one fleet's part of RepositoryHosts.
type FleetHosts struct {
	Folder string
	HostSelection
}

// WriteJSON writes one list of hosts, each with its fleet.
func (r RepositoryHosts) WriteJSON(w io.Writer) error {
	type fleetHost struct {
		Fleet string `json:"fleet"`
		HostSummary
	}
	hosts := []fleetHost{}
	for _, fleet := range r.Fleets {
		for _, host := range fleet.Hosts {
			host.File = path.Join(fleet.Folder, host.File)
			hosts = append(hosts, fleetHost{fleet.Folder, host})
		}
	}
	return writeJSON(w, struct {
		Hosts []fleetHost `json:"hosts"`
		Gaps
	}{hosts, r.Gaps})
}

// WriteText writes a table for each fleet, since no hub takes another's hosts.
func (r RepositoryHosts) WriteText(w io.Writer) error {
	var out page
	for i, fleet := range r.Fleets {
		if i > 0 {
			out.line("")
		}
		out.line("The fleet in " + fleet.Folder)
		if err := fleet.WriteText(&out.text); err != nil {
			return err
		}
	}
	r.write(&out)
	return out.writeTo(w)
}
