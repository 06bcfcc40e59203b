package rules

import (
	"fmt"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	fieldLimit = rule.Error("field-limit",
		"A list, a string or a number is outside the limits of HyperShift's API, or a list has the same entry twice.")
	requiredField = rule.Error("required-field", "A field that HyperShift needs is missing or empty.").OnAbsence()
	fieldTooNew   = rule.Error("field-too-new", "The hub's HyperShift operator is older than a field or a value, and would drop or reject it.")
)

var (
	clusterLimits = hypershift.ClusterFields.Where(hasLimits)
	poolLimits    = hypershift.PoolFields.Where(hasLimits)
	// The API server keeps an annotation that it does not know.
	newFields = hypershift.ClusterFields.Where(func(row *hypershift.Row) bool {
		return row.Since != 0 &&
			keypath.Within(row.Path, hypershift.Spec)
	})
)

func hasLimits(row *hypershift.Row) bool {
	return row.Limits != hypershift.Limits{}
}

func (c *clusterCheck) checkLimits() {
	c.checkLimitsOf(c.hosted.Field, clusterLimits)
	for _, pool := range c.pools {
		c.checkLimitsOf(pool.Field, poolLimits)
	}
}

func (c *clusterCheck) checkNewFields() {
	operator := c.operator()
	if operator == hypershift.NoMinor {
		return
	}
	reported := ""
	for _, row := range newFields {
		if given := c.hosted.Get(row.Path); row.Since > operator && given.IsSet() && !strings.HasPrefix(row.Path, reported+".") {
			reported = row.Path
			c.reportTooNew(given, given.Path, row.Since)
		}
	}
}

func (c *clusterCheck) reportTooNew(given object.Field, what string, since hypershift.Minor) {
	c.report(fieldTooNew, given.At(), "remove it; or upgrade the hub's multicluster engine first, and then update hub.hypershift",
		"%s needs HyperShift %s, and the hub has %s (%s)", what, since, c.operator(), c.fleet.At("hub.hypershift"))
}

func (c *clusterCheck) checkLimitsOf(root object.Field, rows []*hypershift.Row) {
	for _, row := range rows {
		if row.Limits.Required {
			c.require(root.Get(row.Path), "remove the part of the override that deletes this field")
		}
		for _, given := range root.Each(row.Path) {
			if row.Limits.Max > 0 {
				c.checkBounds(given, row.Limits)
			}
			if row.Limits.Unique {
				c.checkUnique(given)
			}
		}
	}
}

func (c *clusterCheck) checkBounds(given object.Field, limits hypershift.Limits) {
	switch size, verb, unit := measure(given); {
	case size > limits.Max:
		c.report(fieldLimit, given.At(), fmt.Sprintf("use at most %d%s", limits.Max, unit),
			"the %s's %s %s %d%s, and the limit is %d", given.Ref().Kind, given.Path, verb, size, unit, limits.Max)
	case size < limits.Min:
		c.report(fieldLimit, given.At(), fmt.Sprintf("use at least %d%s", limits.Min, unit),
			"the %s's %s %s %d%s, and the minimum is %d", given.Ref().Kind, given.Path, verb, size, unit, limits.Min)
	}
}

func (c *clusterCheck) checkUnique(list object.Field) {
	seen := map[string]object.Field{}
	for _, item := range list.Items() {
		if first, repeated := seen[item.Text()]; repeated {
			c.report(fieldLimit, item.At(), "keep one of the two", "%q is in the list twice; the other is at %s", item.Text(), first.At())
		}
		seen[item.Text()] = item
	}
}

func measure(given object.Field) (size int, verb, unit string) {
	switch value := given.Value.(type) {
	case string:
		return len([]rune(value)), "has", " characters"
	case []any:
		return len(value), "has", " entries"
	case map[string]any:
		return len(value), "has", " entries"
	}
	return given.Number(), "is", ""
}

// require reports a field that is missing or empty.
func (c *clusterCheck) require(needed object.Field, hint string) (present bool) {
	if list, isList := needed.Value.([]any); needed.IsSet() && needed.Value != "" && (!isList || len(list) > 0) {
		return true
	}
	c.report(requiredField, needed.At(), hint, "the %s needs %s, which is missing or empty", needed.Ref().Kind, needed.Path)
	return false
}
