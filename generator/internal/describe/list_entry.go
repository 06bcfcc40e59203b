package describe

import (
	"cmp"
	"maps"
	"net"
	"slices"
	"strconv"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
)

// Entry is a cluster's line in the list.
type Entry struct {
	// Fleet is the fleet's folder, in the list of a whole repository. File then starts at the repository's root.
	Fleet string `json:"fleet,omitempty"`
	Summary
	Labels map[string]string `json:"labels"`
	// WorkerVersions has each version that a pool has, once.
	WorkerVersions []string `json:"workerVersions"`
	// PausedUntil is the HostedCluster's: "true", a time, or empty. PausedPools counts the pools that have one.
	PausedUntil string     `json:"pausedUntil,omitempty"`
	PausedPools int        `json:"pausedPools,omitempty"`
	AutoSync    bool       `json:"autoSync"`
	API         APIAccess  `json:"api"`
	Ingress     AppsAccess `json:"ingress"`
	VLANs       []int      `json:"vlans"`
}

// APIAccess is where the API server is reached. What the hub chooses is left out.
type APIAccess struct {
	Type       string   `json:"type"`
	Host       string   `json:"host,omitempty"`
	Port       int      `json:"port,omitempty"`
	PublicName string   `json:"publicName,omitempty"`
	Addresses  []string `json:"addresses,omitempty"`
}

// AppsAccess is where the guest's routes are reached.
type AppsAccess struct {
	Domain  string `json:"domain,omitempty"`
	Address string `json:"address,omitempty"`
	// Passthrough is set where the hub's router forwards them.
	Passthrough bool `json:"passthrough"`
}

func (s *subject) entry() Entry {
	entry := Entry{
		Summary: s.summary(), Labels: map[string]string{}, WorkerVersions: []string{}, AutoSync: *s.cluster.AutoSync,
		API: s.apiAccess(), Ingress: s.appsAccess(), VLANs: s.hostVLANs(),
	}
	maps.Copy(entry.Labels, s.cluster.Labels)
	if hypershift.IsPaused(s.hosted.Map()) {
		entry.PausedUntil = s.hosted.Get(hypershift.PausedUntil).Text()
	}
	for _, pool := range s.pools {
		entry.WorkerVersions = appendNew(entry.WorkerVersions, s.fleet.Identify(pool.Release()).Short())
		if hypershift.IsPaused(pool.Map()) {
			entry.PausedPools++
		}
	}
	return entry
}

func (s *subject) apiAccess() APIAccess {
	api, _ := s.hosted.API()
	return APIAccess{
		Type: api.Type, Host: api.Host(), Port: api.Port.Number(), PublicName: s.hosted.Get(hypershift.PublicAPIName).Text(),
		Addresses: s.cluster.API.LoadBalancerIP,
	}
}

func (s *subject) appsAccess() AppsAccess {
	return AppsAccess{
		Domain:      s.hosted.AppsDomain(s.hosted.BaseDomain(s.fleet.Hub.Domain)),
		Address:     cmp.Or(s.cluster.IngressAddress(), s.hosted.Get(hypershift.IngressFloatingIP).Text()),
		Passthrough: s.hosted.HasPassthrough(),
	}
}

// hostVLANs has the VLAN of the inventory that bare-metal workers come from, if it has one.
func (s *subject) hostVLANs() []int {
	if id := s.fleet.Setup.Inventories[s.inventory()].Network.VLANID; id != 0 {
		return []int{id}
	}
	return []int{}
}

// notes says what is out of the ordinary: a staged upgrade, a pause, or a sync by hand.
func (e Entry) notes() string {
	var notes []string
	others := slices.DeleteFunc(slices.Clone(e.WorkerVersions), func(version string) bool { return version == e.Version })
	if len(others) > 0 {
		who := "workers"
		if len(others) < len(e.WorkerVersions) {
			who = "some workers"
		}
		notes = append(notes, who+" at "+diag.Enumerate(others, len(others)))
	}
	switch {
	case e.PausedUntil == "true":
		notes = append(notes, "paused")
	case e.PausedUntil != "":
		notes = append(notes, "paused until "+e.PausedUntil)
	case e.PausedPools > 0:
		notes = append(notes, diag.Count(e.PausedPools, "pool")+" paused")
	}
	if !e.AutoSync {
		notes = append(notes, "no auto-sync")
	}
	return strings.Join(notes, ", ")
}

// cell gives the names and addresses that are known ahead, or else how the API server is published.
func (a APIAccess) cell() string {
	host := a.Host
	if a.Port != 0 {
		host = net.JoinHostPort(host, strconv.Itoa(a.Port))
	}
	return cmp.Or(strings.Join(appendNew(appendNew(slices.Clone(a.Addresses), host), a.PublicName), ","), a.Type)
}

func (a AppsAccess) cell() string {
	if a.Passthrough {
		return "passthrough"
	}
	return a.Address
}
