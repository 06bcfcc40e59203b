package live

import (
	"fmt"
	"path"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/giturl"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

// RuleHubFact is raised by status for any fact, and by plan for the domain.
var RuleHubFact = rule.Warning("hub-fact", "A value under `hub` in fleet.yaml differs from what the hub reports.")

// OtherFact returns the finding for a key that the file contradicts.
func OtherFact(f *fleet.Fleet, key, written, found string) diag.Finding {
	return RuleHubFact.At(f.At(key),
		"check that the hub state file is from this fleet's hub; if it is, correct fleet.yaml and run `hcpfleet plan`, "+
			"since some keys under hub affect running clusters",
		"%s is %s in fleet.yaml, but the hub reports %s", key, written, found)
}

// CheckHub returns an error if the file is from another hub than the fleet's. Expected names the clusters that should run there.
// It takes two signs, since a fact can be mistyped and a fleet can move. Another domain alone is a warning.
func (s *State) CheckHub(f *fleet.Fleet, expected []string) error {
	names := map[string]bool{}
	for _, found := range s.Clusters() {
		names[found.Ref().Name] = true
	}
	sharesCluster := slices.ContainsFunc(expected, func(name string) bool { return names[name] })

	hasDomains := f.Hub.Domain != "" && s.Domain() != ""
	otherDomain := hasDomains && f.Hub.Domain != s.Domain()
	url, folder := s.Application(f, f.RootApplication()).Source()
	otherRoot := url != "" && (!giturl.SameRepository(url, f.Repo.URL) || path.Clean(folder) != f.PathInRepo(layout.ArgoCDDir))
	isConfirmed := (hasDomains && !otherDomain) || (url != "" && !otherRoot)

	var reason string
	switch {
	case otherDomain && (otherRoot || !sharesCluster):
		reason = fmt.Sprintf("its domain is %s, but hub.domain is %s", object.JSON(s.Domain()), object.JSON(f.Hub.Domain))
	case sharesCluster || isConfirmed:
		return nil
	case otherRoot:
		reason = fmt.Sprintf("its Application %s syncs %s from %s", f.RootApplication(), object.JSON(folder), object.JSON(url))
	case len(expected) > 0 && len(names) > 0:
		reason = "none of its hosted clusters is in this fleet (if the fleet has not synced yet, " +
			"set hub.domain so that hcpfleet can recognize the hub)"
	default:
		return nil
	}
	return fmt.Errorf("%s seems to be from another hub: %s. Log in to the fleet's hub, and run:\n  %s", s.Input.Start.File, reason, MakeFile)
}
