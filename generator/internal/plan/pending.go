package plan

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/argocd"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

const lookBack = "see what waited with `hcpfleet plan --base COMMIT`, from the commit that began the pause; then accept this rule"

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
		u.addEffect(diag.InPlace, "it is paused: HyperShift applies no change to it, and neither scales nor repairs its nodes")
		return
	case hypershift.IsPaused(u.fresh):
		when = "take effect at " + until
	}
	u.addUnknown("the changes that were merged during the pause " + when)
	// The pools' pauses mostly end with their cluster's.
	if !slices.ContainsFunc(o.findings, func(earlier diag.Finding) bool { return earlier.Hint == lookBack }) {
		o.warnf(RulePendingChanges, o.trace(u.ref, field), lookBack,
			"the pause of %s ends, so the changes that waited %s, and may roll nodes", u.ref, when)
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
	if o.model == nil || (!o.before.manual && !o.after.manual) {
		return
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
		if hasChanges {
			o.warnf(RuleEarlySync, o.model.At("autoSync"), "merge autoSync: false by itself first, and wait until the Application shows it",
				"Argo CD may sync this merge's other changes before it sees that autoSync is off")
		}
	default:
		change := o.change(ref, diag.InPlace,
			"Argo CD syncs this cluster by itself again; effect unknown: what was merged and not synced now takes effect")
		change.Certain = new(false)
		o.changes = append(o.changes, change)
		o.warnf(RulePendingChanges, o.model.At("autoSync"), "see what waited with `hcpfleet plan --live FILE`; then accept this rule",
			"autoSync is on again, so the changes that nobody synced now take effect, and may roll nodes")
	}
}
