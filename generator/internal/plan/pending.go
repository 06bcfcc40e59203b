package plan

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/argocd"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

const (
	// An accept list that stayed would hide the end of every later pause.
	acceptOnce = "; to silence this warning, add accept: [pending-changes] to the cluster's file for this merge only"
	lookBack   = "to see those changes, run `hcpfleet plan --base COMMIT` with the last commit before the pause" + acceptOnce
)

// notePauses keeps which objects HyperShift leaves alone. A paused cluster also stops the machines of pools that are not paused.
func (o *outcome) notePauses(fresh []object.Object) {
	isClusterPaused := hypershift.IsPaused(hypershift.FindCluster(fresh))
	for _, given := range fresh {
		if ref := given.Ref(); hypershift.TableOf(ref) != nil && (isClusterPaused || hypershift.IsPaused(given)) {
			if o.paused == nil {
				o.paused = map[string]bool{}
			}
			o.paused[ref.String()] = true
		}
	}
}

// judgePause covers the start and the end of a pause. What was merged meanwhile is in the baseline, and not yet on the nodes.
func (o *outcome) judgePause(u *update) {
	if hypershift.TableOf(u.ref) == nil || u.isRefused() {
		return
	}
	field, when := hypershift.PausedUntil, "now take effect"
	switch until := u.fresh.Text(field); {
	case kinds.IsSkipped(u.old) && !kinds.IsSkipped(u.fresh):
		field = keypath.Key("metadata.annotations", kinds.HookAnnotation)
	case !u.changes(field) || (!hypershift.IsPaused(u.old) && !hypershift.IsPaused(u.fresh)):
		return
	case !hypershift.IsPaused(u.old) || until == hypershift.PausedForever:
		o.startsPause = o.startsPause || !hypershift.IsPaused(u.old)
		u.addEffect(diag.InPlace, "it is paused: HyperShift applies no change to it, and neither scales nor repairs its nodes")
		return
	case hypershift.IsPaused(u.fresh):
		when = "take effect at " + until
	case o.paused[u.ref.String()]:
		when = "take effect once its cluster's pause ends too"
	}
	u.addUnknown("the changes that were merged during the pause " + when)
	// The pools' pauses mostly end with their cluster's.
	if !slices.ContainsFunc(o.findings, func(earlier diag.Finding) bool { return earlier.Hint == lookBack }) {
		o.warnf(RulePendingChanges, o.trace(u.ref, field), lookBack,
			"the pause of %s ends, so the changes that were merged during it %s, and may roll nodes", u.ref, when)
	}
}

// judgeHeldStep covers a minor step of a control plane that was held, since the hub may not have taken the step before it.
func (o *outcome) judgeHeldStep(u *update) {
	// The hub's own state tells which version runs.
	if !hypershift.IsCluster(u.ref) || u.minorStep() <= 0 || u.isRefused() || o.in.Hub != nil {
		return
	}
	if from, _ := u.releases(); hypershift.IsPaused(u.old) || o.before.manual {
		o.warnf(RuleUpgradeOrder, o.trace(u.ref, hypershift.ReleaseImage),
			"run `hcpfleet plan --live FILE` to check against the version that really runs; "+
				"if an earlier upgrade is still pending, let it finish before you start this one",
			"the cluster was paused or had autoSync off, so it may not run %s yet; if it does not, this upgrade skips a minor version", from)
	}
}

// judgeWaiting keeps each change's real effect, since plan has no clock to tell when a pause ends.
func (o *outcome) judgeWaiting() {
	for i, change := range o.changes {
		switch isOnlyPause := slices.Equal(change.Fields, []string{hypershift.PausedUntil}); {
		case !o.paused[change.Object] || change.Work != "" || change.Effect == diag.Refused || isOnlyPause:
		case change.Effect == diag.Creates:
			o.changes[i].Reason += "; it is paused, so it does not start until the pause ends"
		default:
			o.changes[i].Reason += "; it is paused, so this may wait until the pause ends"
		}
	}
}

// judgeSyncPolicy covers autoSync, which changes the cluster's Application and none of its objects.
func (o *outcome) judgeSyncPolicy() {
	if o.leaves() && o.before.manual && o.before.policy == input.Delete {
		o.addNote("autoSync was off; unless somebody synced deletionPolicy: Delete by hand, " +
			"the cluster's objects are still protected and stay on the hub")
	}
	if o.model == nil || (!o.before.manual && !o.after.manual) {
		return
	}
	if o.startsPause && o.after.manual {
		o.warnf(RuleEarlySync, o.model.At("autoSync"),
			"merge the pause with autoSync on, and turn autoSync off once that has synced; or sync the Application by hand after this merge",
			"autoSync is off, so the pause may not reach the hub until somebody syncs the Application")
	}
	ref, hasChanges := argocd.ApplicationRef(o.fleet.ArgoCD.Namespace, o.cluster), len(o.changes) > 0
	switch {
	case o.isNew || (o.before.manual && o.after.manual):
		if hasChanges {
			o.addNote("autoSync is off, so the changes wait until somebody syncs the Application")
		}
	case o.after.manual:
		o.changes = append(o.changes, o.change(ref, diag.InPlace,
			"Argo CD stops syncing this cluster by itself, and stops undoing edits on the hub"))
		if hasChanges && !o.startsPause {
			o.warnf(RuleEarlySync, o.model.At("autoSync"), "merge autoSync: false by itself first, and wait until the Application shows it",
				"Argo CD may sync this merge's other changes before it sees that autoSync is off")
		}
	default:
		change := o.change(ref, diag.InPlace,
			"Argo CD syncs this cluster by itself again; effect unknown: what was merged and not synced now takes effect")
		change.Certain = new(false)
		o.changes = append(o.changes, change)
		o.warnf(RulePendingChanges, o.model.At("autoSync"), "to see those changes, run `hcpfleet plan --live FILE`"+acceptOnce,
			"autoSync is on again, so the changes that nobody synced now take effect, and may roll nodes")
	}
}
