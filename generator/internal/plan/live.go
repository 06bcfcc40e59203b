package plan

import (
	"maps"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/live"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// againstHub compares every application again, with what the hub has in the place of the baseline.
// Where the change leaves an application alone, that gives changes and no finding: one tenant's trouble must not fail another's merge.
func (p *planner) againstHub(inGit []*outcome) ([]*outcome, error) {
	if err := p.in.Hub.CheckHub(p.fleet, slices.Collect(maps.Keys(p.baseline.clusters))); err != nil {
		return nil, err
	}
	second := *p
	second.hub, second.touched = p.in.Hub, map[application]bool{}
	apps, byApp := []application{{folder: layout.HubDir}}, map[application]*outcome{}
	for _, o := range inGit {
		apps, byApp[o.application], second.touched[o.application] = append(apps, o.application), o, len(o.changes) > 0
	}
	for _, cluster := range p.fleet.Clusters {
		apps = append(apps, application{cluster: cluster.Name})
	}
	outcomes, err := second.compareAll(apps)
	for _, o := range outcomes {
		switch first := byApp[o.application]; {
		case first == nil:
			o.findings, o.added = nil, nil
		case !second.touched[o.application]:
			o.findings, o.added = first.findings, nil
		default:
			o.markHubRefusals(first)
			if len(o.changes) == 0 {
				o.addNote("the hub has this change already")
			}
		}
	}
	return outcomes, err
}

// markHubRefusals gives its own rule to an error that only the hub's state brings, since no edit in Git can be waived for it.
func (o *outcome) markHubRefusals(inGit *outcome) {
	for i, finding := range o.findings {
		isKnown := slices.ContainsFunc(inGit.findings, func(other diag.Finding) bool {
			return other.Rule == finding.Rule && other.Position == finding.Position
		})
		if finding.Severity == diag.Error && !ownRules[finding.Rule].Acceptable && !isKnown && finding.Hint != awaitPolicy {
			o.findings[i].Rule, o.findings[i].Message = RuleHubRefuses.Name, "compared with the hub, "+finding.Message
			o.findings[i].Hint = "the old value shown is the one on the hub: set that value in Git, " +
				"or make the hub state file again if it is out of date"
		}
	}
}

// onHub returns an application's objects as the hub has them, and as the sync will leave them. For the rest, Git's stand.
func (p *planner) onHub(app application, old, fresh []object.Object) (before, after []object.Object) {
	if p.hub == nil || (app.cluster == "" && app.folder != layout.HubDir) {
		return old, fresh
	}
	before, after = slices.Clone(old), slices.Clone(fresh)
	places := map[object.Ref]int{}
	for i, committed := range old {
		places[committed.Ref()] = i
	}
	for i, wanted := range fresh {
		place, isCommitted := places[wanted.Ref()]
		if !isCommitted {
			place, before = len(before), append(before, nil)
		}
		if sync, found := p.hub.SyncOf(wanted, before[place]); found {
			before[place], after[i] = sync.Before, sync.After
		}
	}
	return slices.DeleteFunc(before, func(given object.Object) bool { return given == nil }), after
}

// explainByHub tells the changes that come from the hub from those that come from the edit.
func (o *outcome) explainByHub(updates []*update, fresh []object.Object) {
	if o.hub == nil {
		return
	}
	for _, u := range updates {
		if hypershift.TableOf(u.ref) != nil {
			o.judgeRunning(u, fresh)
		}
		if o.committed[u.ref] == nil {
			u.addEffect(diag.InPlace, "new in Git; it already exists on the hub, and the sync adopts it")
		} else if undone := o.undoneFields(u); len(undone) > 0 {
			u.onHub = "the hub differs from the base commit in " + diag.Enumerate(undone, 3) +
				", because of an edit on the hub or a sync that has not happened yet"
		}
	}
}

func (o *outcome) undoneFields(u *update) []string {
	if len(u.differences) == 0 {
		return nil
	}
	drift := object.Fields(hypershift.Diff(u.old, o.committed[u.ref], o.fleet.Hub.Domain))
	return slices.DeleteFunc(object.Fields(u.differences), func(field string) bool {
		return !slices.ContainsFunc(drift, func(other string) bool { return keypath.Overlap(field, other) })
	})
}

// judgeRunning adds what the two specs of a HostedCluster or a NodePool do not show.
func (o *outcome) judgeRunning(u *update, fresh []object.Object) {
	running := o.hub.Object(u.ref)
	if o.hub.Lacks(u.ref) {
		u.addEffect(diag.Creates, "in Git but not on the hub, so the sync creates it; if it existed before, its data is not restored")
		o.freshSize = sizeOf(fresh)
	}
	if running == nil {
		return
	}
	from, to := o.identifyOld(hypershift.RunningRelease(running)), u.freshRelease()
	u.releases = func() (_, _ hypershift.Release) { return from, to }
	if hypershift.IsPool(u.ref) && hypershift.ReadPool(u.fresh).HasTwoSizes() {
		u.addEffect(diag.Refused, live.TwoSizes)
		u.judged = append(u.judged, hypershift.Spec)
		o.report(RuleHubRefuses.At(o.trace(u.ref, hypershift.Replicas), live.TwoSizesHint,
			"%s was changed on the hub, and %s", u.ref, live.TwoSizes))
	}
}
