package describe

import (
	"fmt"
	"io"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
)

// HostSelection is the hosts that some clusters can take.
type HostSelection struct {
	*HostListing
	Selector string
	// values are those of the selector's labels, if it matches no cluster.
	values fleet.LabelValues
}

// SelectHosts lists the hosts that a pool of a selected cluster can take, or all hosts for an empty selector.
// Each still names all of its pools, which shows who competes for it.
func SelectHosts(f *fleet.Fleet, files layout.Files, selector string) (HostSelection, error) {
	picked, err := selectedNames(f, selector)
	if err != nil {
		return HostSelection{}, err
	}
	listing, err := Hosts(f, files)
	if err == nil && selector != "" {
		listing.Hosts = slices.DeleteFunc(listing.Hosts, func(host HostSummary) bool {
			return !slices.ContainsFunc(host.Pools, func(pool PoolName) bool { return picked[pool.Cluster] })
		})
	}
	selection := HostSelection{HostListing: listing, Selector: selector}
	if len(picked) == 0 {
		selection.values = f.LabelValues(selector)
	}
	return selection, err
}

// WriteText writes a table, or says why there is none.
func (s HostSelection) WriteText(w io.Writer) error {
	if len(s.Hosts) > 0 || s.Selector == "" {
		return s.HostListing.WriteText(w)
	}
	var out page
	out.line(fmt.Sprintf("No cluster whose labels match %q can take a listed host.", s.Selector))
	if len(s.values) > 0 {
		out.line(s.values.String())
	}
	return out.writeTo(w)
}
