package rules

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var overlappingSelector = rule.Warning("overlapping-selector",
	"The host selectors of two clusters can match the same hosts of one inventory.").OnAbsence()

// checkSelectors finds a selector that takes every host of another cluster's: one whose labels are a subset of that one's.
func (c *fleetCheck) checkSelectors() {
	type holder struct {
		cluster *fleet.Cluster
		wanted  hostClaim
	}
	const maxLabels = 8 // which bounds the number of subsets
	identity := func(inventory string, labels []string) string { return inventory + " " + strings.Join(labels, ",") }
	claimantOf := func(h holder) claimant {
		return claimant{h.cluster, h.cluster.Trace(h.wanted.ref, h.wanted.field)}
	}
	var all []holder
	firsts := map[string]holder{}
	for _, claims := range c.claims {
		for _, wanted := range claims.hosts {
			all = append(all, holder{claims.cluster, wanted})
			if key := identity(wanted.inventory, wanted.labels); firsts[key].cluster == nil {
				firsts[key] = holder{claims.cluster, wanted}
			}
		}
	}
	reported := map[*fleet.Cluster]bool{}
	for _, this := range all {
		for _, subset := range subsets(this.wanted.labels, maxLabels) {
			wider := firsts[identity(this.wanted.inventory, subset)]
			if wider.cluster == nil || wider.cluster == this.cluster {
				continue
			}
			taker, other := wider, this
			if len(subset) == len(this.wanted.labels) {
				taker, other = this, wider
			}
			if !reported[taker.cluster] {
				reported[taker.cluster] = true
				at := claimantOf(taker)
				at.at = diag.FirstWritten(at.at, taker.cluster.At("agent.inventory"))
				c.conflict(overlappingSelector, at, claimantOf(other),
					advice{own: labelHosts, inherited: labelHosts},
					"in the inventory %s, %s also matches the hosts meant for %s", this.wanted.inventory, selectorName(subset))
			}
		}
	}
}

const labelHosts = "label each cluster's hosts, and set agent.selector in each cluster's own file; if any host will do, " + acceptThisRule

func selectorName(labels []string) string {
	if len(labels) == 0 {
		return "a pool without a selector"
	}
	return "the selector " + strconv.Quote(strings.Join(labels, ","))
}

// subsets returns, of more items than the limit, only the empty set and the whole.
func subsets(items []string, limit int) [][]string {
	if len(items) > limit {
		return [][]string{nil, items}
	}
	all := [][]string{nil}
	for _, item := range items {
		for _, subset := range all {
			all = append(all, append(slices.Clone(subset), item))
		}
	}
	return all
}
