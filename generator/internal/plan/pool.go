package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
)

// judgePool says what happens to a pool's nodes. Cluster is nil if the HostedCluster is not on both sides.
func (o *outcome) judgePool(u, cluster *update) {
	if u.isRefused() {
		return
	}
	judgeSize(u)
	rollout := hypershift.ReadPool(u.fresh).Rollout()
	inPlace, onDelete := rollout == hypershift.InPlace, rollout == hypershift.OnDelete
	configuration := slices.Concat(o.ownConfiguration(u), inheritedConfiguration(u, cluster), o.apiProxy(u, cluster))
	template := machineTemplate(u, cluster)

	replaced := false
	switch changed := slices.Concat(configuration, template); {
	case len(changed) == 0:
	case onDelete:
		u.addEffect(diag.NewNodesOnly, because(changed)+", and the OnDelete strategy replaces no node by itself")
	case !inPlace:
		replaced = true
		u.nodes.Replaced, u.nodes.AtMost = nodesOnBothSides(u)
		u.addEffect(diag.RollsNodes, "nodes are replaced: "+because(changed))
	case len(configuration) > 0:
		u.nodes.Restarted, u.nodes.AtMost = nodesOnBothSides(u)
		u.addEffect(diag.RollsNodes, "nodes are drained and updated in place: "+because(configuration))
	}
	if inPlace && len(template) > 0 {
		u.addEffect(diag.NewNodesOnly, because(template)+", and an InPlace pool keeps its machines")
		o.warnOfExistingNodes(u, hypershift.Platform,
			"to update those nodes, scale the pool down and up again, or move the workloads to a new pool")
	}
	for _, row := range u.rowsWith(hypershift.NewNodes) {
		if !replaced {
			u.addEffect(diag.NewNodesOnly, "HyperShift sets a node's labels and taints only when the node joins")
			o.warnOfExistingNodes(u, row.Path,
				"after the merge, make the same change in the hosted cluster with `oc label nodes` or `oc adm taint nodes`")
		}
	}
	if !replaced {
		o.attachments = append(o.attachments, attachmentsOf(u.old)...)
	}
	if cluster != nil && !cluster.isRefused() {
		o.judgeTrustedContent(u, cluster)
		o.judgeUpgradeOrder(u, cluster)
	}
}

func because(changed []string) string {
	if len(changed) == 1 {
		return changed[0] + " changes"
	}
	return diag.Enumerate(changed, len(changed)) + " change"
}

func (u *update) sizes() (before, after hypershift.Size) {
	return hypershift.ReadPool(u.old).Size(), hypershift.ReadPool(u.fresh).Size()
}

func nodesOnBothSides(u *update) (nodes int, atMost bool) {
	before, after := u.sizes()
	return min(before.Max, after.Max), before.Autoscaled || (after.Autoscaled && after.Max < before.Max)
}

func judgeSize(u *update) {
	before, after := u.sizes()
	if after.Max < before.Max {
		u.nodes.Deleted, u.nodes.AtMost = before.Max-after.Max, before.Autoscaled
	}
	switch {
	case u.changes(hypershift.Autoscaling) && after.Autoscaled:
		u.addEffect(diag.InPlace, fmt.Sprintf("the autoscaler keeps the pool between %d and %d nodes", after.Min, after.Max))
	case before.Autoscaled && !after.Autoscaled && after.Max < before.Max:
		u.shrinks = "the pool is fixed at " + diag.Count(after.Max, "node") + ", which removes up to " + diag.Count(before.Max-after.Max, "node")
		u.addEffect(diag.InPlace, u.shrinks)
	case before.Autoscaled && !after.Autoscaled:
		u.addEffect(diag.InPlace, "the pool is fixed at "+diag.Count(after.Max, "node"))
	case after.Max > before.Max:
		u.addEffect(diag.InPlace, "the pool grows by "+diag.Count(after.Max-before.Max, "node"))
	case after.Max < before.Max:
		u.shrinks = "the pool shrinks by " + diag.Count(before.Max-after.Max, "node") + ", drained first"
		u.addEffect(diag.InPlace, u.shrinks)
	}
}

func (o *outcome) warnOfExistingNodes(u *update, field, hint string) {
	found := u.within(field)
	if nodes, _ := nodesOnBothSides(u); nodes > 0 && len(found) > 0 {
		o.warnf(RuleExistingNodes, o.traceAll(u.ref, found), hint,
			"the change to %s does not reach existing nodes", strings.TrimPrefix(field, "spec."))
	}
}

func (o *outcome) judgeUpgradeOrder(u, cluster *update) {
	if cluster.minorStep() > 0 && u.minorStep() > 0 && u.freshRelease().Minor() == cluster.freshRelease().Minor() {
		from, to := cluster.releases()
		hint := "merge the control plane's release first, with each pool's releaseImage set to the old image"
		if o.isStepUnsynced(cluster) {
			hint = awaitControlPlane + "; until then, keep the pools on " + from.String()
		} else if o.model.OCPVersion != "" {
			hint = "undo the edit and run " + upgradeCommand(to.String(), "") + ", which keeps the workers on " + from.String()
		}
		o.warnf(RuleUpgradeOrder, o.trace(cluster.ref, hypershift.ReleaseImage), hint,
			"the pools upgrade to %s as soon as the control plane has, which leaves you no time to check the control plane first", to)
	}
}

// judgeRolloutStrategy covers the two edits of a pool's strategy whose effect is not in the fields that they change.
func (o *outcome) judgeRolloutStrategy(u *update) {
	found := u.within(hypershift.ReplaceStrategy)
	if len(found) == 0 || u.isRefused() {
		return
	}
	at := o.trace(u.ref, hypershift.ReplaceStrategy)
	switch before, after := hypershift.ReadPool(u.old), hypershift.ReadPool(u.fresh); {
	case after.Rollout() == hypershift.OnDelete && !before.Get(hypershift.ReplaceSettings).IsSet():
		o.refuse(u, refusal{
			RuleImmutableField, found[0], at, "the hub added rollingUpdate as a default, a sync does not remove it, and OnDelete does not allow it",
			"first merge replace: {strategy: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}, wait for Synced, " +
				"and then switch to OnDelete",
		})
	case before.Rollout() == hypershift.OnDelete && after.Rollout() == hypershift.RollingUpdate:
		u.addUnknown("every node that missed a change under OnDelete is now replaced")
		o.warnf(RulePendingChanges, at,
			"to see whether a change is pending, look for UpdatingConfig and UpdatingVersion in `oc get nodepool`"+acceptOnce,
			"the pool stops using OnDelete, so any change that its nodes have missed now replaces them; Git does not show whether there is one")
	}
}
