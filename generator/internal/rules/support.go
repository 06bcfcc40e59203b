package rules

import (
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	hubVersions    = rule.Warning("hub-versions", "`hub.hypershift` is not the HyperShift version that comes with `hub.managerVersion`.")
	hubUnsupported = rule.Warning("hub-unsupported",
		"The hub's multicluster engine does not support hosted control planes on the hub's OpenShift version.")
)

func managerSupport(hub input.Hub) (support hypershift.Support, known bool) {
	if hub.Manager == input.MCE {
		return hypershift.SupportOfMCE(hub.ManagerVersion)
	}
	return hypershift.SupportOfACM(hub.ManagerVersion)
}

// operatorOf falls back on the manager's version, and returns the key that the answer rests on.
func operatorOf(hub input.Hub) (operator hypershift.Minor, key string) {
	if hub.HyperShift != "" {
		return hypershift.ParseMinor(hub.HyperShift), "hub.hypershift"
	}
	support, _ := managerSupport(hub)
	return support.Operator, "hub.managerVersion"
}

func (c *fleetCheck) checkHubVersions() {
	hub := c.fleet.Hub
	operator, key := operatorOf(hub)
	if shipped, known := managerSupport(hub); known && operator != hypershift.NoMinor && shipped.Operator != operator {
		c.report(hubVersions, c.fleet.At(key),
			"correct hub.hypershift, hub.managerVersion or hub.manager; if you installed another operator version yourself, accept this rule",
			"hub.hypershift is %q, but %s %s (%s) comes with the operator %s", hub.HyperShift, strings.ToUpper(hub.Manager), hub.ManagerVersion,
			c.fleet.At("hub.managerVersion"), shipped.Operator)
		// Either may be the wrong one, so neither says what the hub should run.
		return
	}
	const hint = "upgrade whichever is behind, the hub's OpenShift or its multicluster engine, one minor version at a time"
	support, _ := hypershift.SupportOfOperator(operator)
	switch own := hypershift.ParseMinor(hub.OCPVersion); {
	case own == hypershift.NoMinor:
	case own < support.OldestHub:
		c.report(hubUnsupported, c.fleet.At("hub.ocpVersion"), hint,
			"the hub runs OpenShift %q, but multicluster engine %s (%s) needs %s or later",
			hub.OCPVersion, support.MCE, c.fleet.At(key), support.OldestHub)
	case support.NewestHub != hypershift.NoMinor && own > support.NewestHub:
		c.report(hubUnsupported, c.fleet.At("hub.ocpVersion"), hint,
			"the hub runs OpenShift %q, but multicluster engine %s (%s) supports only up to %s",
			hub.OCPVersion, support.MCE, c.fleet.At(key), support.NewestHub)
	}
}
