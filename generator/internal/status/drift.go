package status

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/live"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
)

// checkDrift compares each object of the Application. Unless all should be there by now, one that is absent is no drift.
func (c *check) checkDrift(broken rule.Rule, isComplete bool) {
	outOfSync := map[object.Ref]bool{}
	for _, resource := range c.hub.Application(c.fleet, c.application()).OutOfSync() {
		outOfSync[resource.Ref] = true
	}
	for _, wanted := range c.wanted {
		ref := wanted.Ref()
		switch sync, compared := c.hub.SyncOf(wanted, wanted); {
		case compared:
			c.reportDifferences(broken, wanted, sync)
		case !isComplete:
		case c.hub.Lacks(ref):
			c.addDrift(ref.String())
			c.report(broken, c.trace(ref, ""), c.askArgoCD(c.application()), "the hub lacks %s", ref)
		case outOfSync[ref]:
			c.addDrift(ref.String())
			c.report(broken, c.trace(ref, ""), c.askArgoCD(c.application()), "Argo CD finds %s out of sync", ref)
		}
	}
}

func (c *check) addDrift(what string) {
	if !slices.Contains(c.row.Drift, what) {
		c.row.Drift = append(c.row.Drift, what)
	}
}

func (c *check) reportDifferences(broken rule.Rule, wanted object.Object, sync live.Sync) {
	ref := wanted.Ref()
	var undone, kept []object.Difference
	for _, found := range hypershift.Diff(sync.Before, wanted, "") {
		switch {
		// The first sync adds the fleet's labels and annotations.
		case keypath.Within(found.Field, "metadata") && !live.HasSynced(c.hub.Object(ref)):
			continue
		case wanted.Get(found.Field) == nil && sync.After.Get(found.Field) != nil:
			kept = append(kept, found)
		default:
			undone = append(undone, found)
		}
		c.addDrift(found.Field)
	}
	if hypershift.IsPool(ref) && hypershift.ReadPool(sync.After).HasTwoSizes() {
		c.report(broken, c.trace(ref, hypershift.Replicas), live.TwoSizesHint, "%s differs from Git, and %s", ref, live.TwoSizes)
		return
	}
	if len(undone) > 0 {
		c.report(broken, c.trace(ref, undone[0].Field), cmp.Or(riskyFieldHint(ref, undone), c.nextSyncHint()),
			"%s differs from Git: %s", ref, describe(ref, undone))
	}
	if len(kept) > 0 {
		c.report(broken, c.trace(ref, kept[0].Field),
			cmp.Or(riskyFieldHint(ref, kept), "a sync does not remove a field that was added on the hub: set it in Git, or remove it on the hub"),
			"%s has fields that are not in Git: %s", ref, describe(ref, kept))
	}
}

// riskyFieldHint is empty unless one of the fields cannot simply be set to the other side's value.
func riskyFieldHint(ref object.Ref, differences []object.Difference) string {
	table := hypershift.TableOf(ref)
	if table == nil {
		return ""
	}
	for _, found := range differences {
		switch row := table.EffectOf(found.Field); {
		case row == nil, row.Path == hypershift.Replicas, row.Path == hypershift.Autoscaling:
		case row.Effect == hypershift.Immutable:
			return found.Field + " cannot be changed once it is in use: set the hub's value in Git; `hcpfleet plan --live FILE` checks the fix"
		case row.Effect == hypershift.Unsafe:
			return "the hub accepts a change of " + found.Field + ", but a running cluster cannot follow it: " +
				"give both Git and the hub the value that the cluster was installed with"
		case row.Effect == hypershift.ByValue:
			return "some changes of " + found.Field + " are refused or do harm, so check Git's value with `hcpfleet plan --live FILE` " +
				"before it syncs; to keep the hub's value, set it in Git"
		}
	}
	return ""
}

func (c *check) nextSyncHint() string {
	when := "the next sync gives"
	if _, failed, _ := c.hub.Application(c.fleet, c.application()).Failure(); failed {
		when = "the Application is failing; the next sync that succeeds gives"
	}
	return when + " the hub Git's value, and `hcpfleet plan --live FILE` shows the effect; to keep the hub's value, set it in Git"
}

// describe shows only single values of HyperShift's specs. Any other may hold a secret that is not known by its form.
func describe(ref object.Ref, differences []object.Difference) string {
	const mostFields = 5
	texts := object.Fields(differences)
	for i, found := range differences {
		if hypershift.TableOf(ref) != nil && keypath.Within(found.Field, hypershift.Spec) && isShown(found.From) && isShown(found.To) {
			texts[i] += fmt.Sprintf(" (%s on the hub, %s in Git)", shown(found.From), shown(found.To))
		}
	}
	return diag.Enumerate(texts, mostFields)
}

func isShown(value any) bool {
	switch value.(type) {
	case map[string]any, []any:
		return false
	}
	return !secret.InProxyURL(object.Show(value)) || hypershift.ParseRelease(object.Show(value)).Digest != ""
}

func shown(value any) string {
	return cmp.Or(object.Show(value), "not set")
}
