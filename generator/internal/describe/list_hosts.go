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
	return HostSelection{listing, selector}, err
}

// WriteText writes a table, or says why there is none.
func (s HostSelection) WriteText(w io.Writer) error {
	if len(s.Hosts) > 0 || s.Selector == "" {
		return s.HostListing.WriteText(w)
	}
	var out page
	out.line(fmt.Sprintf("No cluster whose labels match %q can take a listed host.", s.Selector))
	return out.writeTo(w)
}
