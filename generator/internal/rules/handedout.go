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
var rangeValueTaken = rule.Error("range-value-taken", "Two clusters have one value of `ranges`, as when two branches each added a cluster.")

const takeAnother = "for the cluster that does not run yet, remove its file and run `hcpfleet new` again; " +
	"if they share it on purpose, accept "

// escalate returns rangeValueTaken in place of a warning, if either cluster's ranges hold the value and neither accepts the warning.
func (c *fleetCheck) escalate(warning rule.Rule, hint string,
	holds func(input.Ranges) bool, clusters ...*fleet.Cluster) (rule.Rule,
	string) {
	if !slices.ContainsFunc(clusters, func(cluster *fleet.Cluster) bool { return holds(cluster.Ranges) }) ||
		slices.ContainsFunc(clusters, func(cluster *fleet.Cluster) bool { return c.fleet.Accepts(warning, cluster.Name) }) {
		return warning, hint
	}
	return rangeValueTaken, takeAnother + warning.Name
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
