package plan

import (
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// judgeUpgrades holds a new version against those that really run.
func (o *outcome) judgeUpgrades(updates []*update, fresh []object.Object) {
	cluster := hypershift.FindCluster(fresh)
	running := o.hub.Object(cluster.Ref())
	index := slices.IndexFunc(updates, func(u *update) bool { return u.ref == cluster.Ref() })
	if running == nil || index < 0 || updates[index].isRefused() {
		return
	}
	u, progress := updates[index], hypershift.ProgressOf(running)
	if u.minorStep() > 0 {
		o.judgeMinorUpgrade(u, progress)
	}
	if isUnsynced := o.isStepUnsynced(u); progress.Running != "" && (u.minorStep() <= 0 || isUnsynced) {
		o.judgeWorkersAhead(hypershift.FindPools(fresh), progress, isUnsynced)
	}
	if u.changes(hypershift.ReleaseImage) || u.changes(hypershift.ControlPlaneImage) {
		o.judgeBlock(u, running)
	}
	if u.changes(hypershift.ReleaseImage) && !u.changes(hypershift.Channel) {
		o.judgeOffer(u, hypershift.OffersOf(running), progress)
	}
}

// isStepUnsynced reports whether a control plane's minor upgrade is in the base commit already, and has not reached the hub.
func (o *outcome) isStepUnsynced(cluster *update) bool {
	committed := o.committed[cluster.ref]
	return committed != nil && cluster.minorStep() > 0 &&
		o.identifyOld(hypershift.ReadCluster(committed).Release()).Minor() == cluster.freshRelease().Minor()
}

const awaitControlPlane = "the commit that upgrades the control plane has not synced yet; wait for that sync, and for the upgrade to finish"

func (o *outcome) judgeMinorUpgrade(u *update, progress hypershift.Progress) {
	from, to := u.releases()
	// Going back up to what runs only takes back a downgrade that HyperShift refused.
	if !progress.Unfinished || to.Minor() <= hypershift.ParseMinor(progress.Running) {
		return
	}
	doing := "upgrade from " + progress.Running + " to " + from.String()
	if progress.Running == "" {
		doing = "install of " + from.String()
	}
	o.report(RuleUpgradeRunning.At(o.trace(u.ref, hypershift.ReleaseImage),
		"wait until `hcpfleet status FILE` shows the cluster as ready, then upgrade again; until then, "+
			"you can still change the patch version or go back",
		"the %s has not finished, so the cluster cannot upgrade to %s yet", doing, to))
}

func (o *outcome) judgeBlock(u *update, running object.Object) {
	forced := hypershift.ForcedUpgrade(u.fresh)
	// One that was set by hand is on neither side, and stays.
	if forced == nil && hypershift.ForcedUpgrade(u.old) == nil {
		forced = hypershift.ForcedUpgrade(running)
	}
	block, blocked := hypershift.UpgradeBlock(running, u.fresh, forced)
	if !blocked {
		return
	}
	to, also := hypershift.ReadCluster(u.fresh).ControlPlaneRelease(), ""
	if forced != nil {
		also = "force-upgrade-to names another release, and "
	}
	o.report(RuleNotUpgradeable.At(o.trace(u.ref, hypershift.ReleaseImage),
		"fix the cause in the hosted cluster, then make the hub state file again\nto upgrade anyway, add this to the cluster's file, "+
			"and remove it after the upgrade:\n"+
			"  annotations: {"+hypershift.ForceUpgradeAnnotation+": "+object.JSON(to.Image.Text())+"}",
		"HyperShift blocks the upgrade to %s, since %s%s", to, also, block))
}

// judgeWorkersAhead is for a merge that leaves the control plane's minor version alone. One that moves both has a warning.
func (o *outcome) judgeWorkersAhead(pools []hypershift.Pool, progress hypershift.Progress, isUnsynced bool) {
	for _, pool := range pools {
		// A pool that is ahead in Git already, or on the hub, is not this change's doing.
		to := o.fleet.Identify(pool.Release())
		committed := o.identifyOld(hypershift.ReadPool(o.committed[pool.Ref()]).Release())
		from := max(hypershift.RunningRelease(o.hub.Object(pool.Ref())).Minor(), committed.Minor())
		isKnown := o.hub.HasRead(hypershift.Group, hypershift.PoolKind)
		if isKnown && to.Minor() > from && to.Minor() > hypershift.ParseMinor(progress.Running) {
			until := " until `hcpfleet status FILE` shows the control plane at " + to.Minor().String()
			hint := "keep the release of the pool " + pool.Ref().Name + " at " + progress.Running + until
			if o.followsWorkerVersion(pool) {
				hint = "keep workerVersion: " + progress.Running + until + ", then run " + upgradeCommand(to.String(), " --only workers")
			}
			if isUnsynced {
				hint = awaitControlPlane + "\n" + hint
				o.findings = slices.DeleteFunc(o.findings, RuleUpgradeOrder.Matches)
			}
			o.report(RuleWorkersAhead.At(o.trace(pool.Ref(), hypershift.ReleaseImage), hint,
				"a pool goes to %s, but the control plane still runs %s", to, progress.Running))
		}
	}
}

func (o *outcome) judgeOffer(u *update, offers hypershift.Offers, progress hypershift.Progress) {
	to := u.freshRelease()
	version := to.String()
	if !offers.Known || to.Version == nil || slices.Contains(append(offers.Recommended, progress.Running, progress.Target), version) {
		return
	}
	at, hint := o.trace(u.ref, hypershift.ReleaseImage),
		"the cluster's channel offers no update; for a new minor version, first change the key channel"
	if len(offers.Recommended) > 0 {
		hint = "choose a version that the hub offers: " + diag.Enumerate(offers.Recommended, 5)
	}
	if risks, isConditional := offers.Risks[version]; isConditional {
		o.warnf(RuleNotOffered, at, hint, "the hub offers %s only with known risks: %s", version, strings.Join(risks, " "))
	} else {
		o.warnf(RuleNotOffered, at, hint, "the hub does not offer %s as an update of this cluster", version)
	}
}

// judgeRevert reports whether a step down only takes back an upgrade that has not finished, and so may be the mend.
func (o *outcome) judgeRevert(u *update, at diag.Position, to hypershift.Release) bool {
	if o.hub == nil {
		return false
	}
	cluster := u.ref
	if hypershift.IsPool(u.ref) {
		cluster = hypershift.ClusterRef(u.ref.Namespace, u.fresh.Text(hypershift.ClusterName))
	}
	progress := hypershift.ProgressOf(o.hub.Object(cluster))
	runs, begun := hypershift.ParseMinor(progress.Running) == to.Minor(), progress.Target
	if hypershift.IsPool(u.ref) {
		begun = hypershift.PoolProgressOf(o.hub.Object(u.ref)).Version
		runs = (runs && progress.Unfinished) || hypershift.ParseMinor(begun) == to.Minor()
	}
	if runs && hypershift.ParseMinor(begun) > to.Minor() {
		u.addUnknown("HyperShift rejects going back once the upgrade to " + begun + " has begun")
		o.warnf(RuleLateRevert, at, "upgrade to a later patch of the new minor version instead, unless Red Hat's support has told you to go back",
			"the upgrade to %s has begun, so HyperShift will reject %s, and will apply no other change until you put the version back", begun, to)
	}
	return runs
}
