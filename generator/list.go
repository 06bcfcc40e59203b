package generator

import (
	"io"

	"github.com/hcpfleet/hcpfleet/generator/internal/describe"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
)

// ListOptions says what a list shows.
type ListOptions struct {
	// Selector is a Kubernetes label selector over the clusters' labels. An empty one picks all.
	Selector string
	// Wide adds addresses, VLANs, cores and memory to the text. JSON always has them.
	Wide bool
	// Hosts lists hosts in the place of clusters: with a selector, those that its clusters can take.
	Hosts bool
	// Width is how many columns a sentence may take, or 0 for diag.PipeWidth. A row of the table is never wrapped.
	Width int
}

// Check returns an error for a selector that cannot be read.
func (o ListOptions) Check() error {
	_, err := new(fleet.Fleet).Select(o.Selector)
	return secret.RedactError(err)
}

// ListWith is List or Hosts for some of the clusters, or with more columns.
func (r *Result) ListWith(options ListOptions) (View, error) {
	if options.Hosts {
		return viewOf(r, func(f *fleet.Fleet, files layout.Files) (describe.HostSelection, error) {
			return describe.SelectHosts(f, files, options.Selector)
		})
	}
	return viewOf(r, func(f *fleet.Fleet, files layout.Files) (describe.Table, error) {
		listing, err := describe.Fleet(f, files, r.claims, options.Selector)
		return describe.Table{Listing: listing, Wide: options.Wide, Width: options.Width}, err
	})
}

// RepositoryList is one list of several fleets. It keeps their lines, and nothing of their results.
type RepositoryList struct {
	options  ListOptions
	clusters describe.Repository
	hosts    describe.RepositoryHosts
}

// NewRepositoryList returns a list without fleets.
func NewRepositoryList(options ListOptions) *RepositoryList {
	return &RepositoryList{options: options, clusters: describe.Repository{Wide: options.Wide, Width: options.Width}}
}

// Add lists the fleet in a folder of the repository. Its errors are those of ListWith.
func (l *RepositoryList) Add(folder string, result *Result) error {
	view, err := result.ListWith(l.options)
	switch view := view.(type) {
	case describe.Table:
		l.clusters.Add(folder, view.Listing)
	case describe.HostSelection:
		l.hosts.Fleets = append(l.hosts.Fleets, describe.FleetHosts{Folder: folder, HostSelection: view})
	}
	return err
}

// AddUnlisted makes the list say that it lacks the fleet in a folder.
func (l *RepositoryList) AddUnlisted(folder string) {
	l.clusters.Unlisted = append(l.clusters.Unlisted, folder)
	l.hosts.Gaps = l.clusters.Gaps
}

func (l *RepositoryList) view() View {
	if l.options.Hosts {
		return l.hosts
	}
	return l.clusters
}

// WriteText writes the list for people.
func (l *RepositoryList) WriteText(w io.Writer) error {
	return l.view().WriteText(w)
}

// WriteJSON writes the list as one object, which names the fleet of each cluster or host.
func (l *RepositoryList) WriteJSON(w io.Writer) error {
	return l.view().WriteJSON(w)
}
