package rules

import (
	"slices"
	"strconv"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

// Two API addresses or node ports are an error in any case. A VLAN or a router's address may be shared on purpose,
// but not one that `new` hands out: two branches have then taken the same.
var rangeValueTaken = rule.Error("range-value-taken",
	"Two clusters have the same value from `ranges`, as happens when two branches each add a cluster.")

const takeAnother = "remove the file of whichever cluster is not running yet, " +
	"and create it again with `hcpfleet new NAME` and the same profile"

// escalate returns rangeValueTaken in place of a warning, if either cluster's ranges hold the value and neither accepts the warning.
func (c *fleetCheck) escalate(
	warning rule.Rule, hint advice, holds func(input.Ranges) bool, clusters ...*fleet.Cluster,
) (rule.Rule, advice) {
	if !slices.ContainsFunc(clusters, func(cluster *fleet.Cluster) bool { return holds(cluster.Ranges) }) ||
		slices.ContainsFunc(clusters, func(cluster *fleet.Cluster) bool { return c.fleet.Accepts(warning, cluster.Name) }) {
		return warning, hint
	}
	orAccept := "; if they are meant to share it, add `accept: [" + warning.Name + "]` to this file"
	return rangeValueTaken, advice{takeAnother + orAccept, moveToClusters + orAccept}
}

func holdsVLAN(id string) func(input.Ranges) bool {
	number, _ := strconv.Atoi(id)
	return func(ranges input.Ranges) bool {
		return slices.ContainsFunc(ranges.VLANID, func(text string) bool {
			numbers, _ := input.ParseNumberRange(text)
			return numbers.Contains(number)
		})
	}
}

func holdsIngress(one, other ipRange) func(input.Ranges) bool {
	return func(ranges input.Ranges) bool {
		return slices.ContainsFunc(ranges.IngressAddress, func(text string) bool {
			addresses, _ := input.ParseAddressRange(text)
			return addresses.Overlaps(one.IPRange) && addresses.Overlaps(other.IPRange)
		})
	}
}
