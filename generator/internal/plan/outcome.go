package plan

import (
	"fmt"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/metallb"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

// outcome is what happens to one application.
type outcome struct {
	*planner
	application
	// model is nil for the hub, and for a cluster that has left the fleet.
	model         *fleet.Cluster
	before, after settings
	// isNew is set when the baseline lacks the application.
	isNew bool
	// committed has the baseline's objects while the hub's are compared in their place.
	committed map[object.Ref]object.Object

	// removed and added wait until all applications are compared, since an object may pass from one to another.
	removed []object.Object
	added   []addition

	sourceChanges []sourceChange
	// oldSize and freshSize are set where a HostedCluster may come or go.
	oldSize, freshSize diag.ClusterSize
	// attachments are the networks that running machines keep, whatever their pools now say.
	attachments []object.Ref
	// apiCertificates are the removed Certificates whose only known reader was the HostedCluster.
	apiCertificates []object.Ref
	// secretSources has, for each Secret that an operator writes after the change, the object that asks for it.
	secretSources map[object.Ref]object.Ref
	// hostNames are those that the cluster is reached by after the change.
	hostNames  []string
	newRecords []publication
	// oldAddresses are those that a host gives up in Git, and keeps if it is installed.
	oldAddresses []hostClaim
	newClaims    []hostClaim
	// usedSecrets are those that the old objects name. It is filled when it is first needed.
	usedSecrets map[object.Ref]bool
	// apiPools is nil unless the cluster runs, stays, and has a load balancer for its API server.
	apiPools map[object.Ref]metallb.Reservation

	// paused holds those of the cluster and its pools that are paused after the change.
	paused      map[string]bool
	startsPause bool

	changes  []diag.Change
	findings diag.Findings
	// reported holds the rule and the place of each finding.
	reported map[diag.Finding]bool
	notes    []string
	// adminNotes are those of the notes that the overview repeats.
	adminNotes []string
	err        error
}

// addition keeps little of a new object, since a first plan has every object of the fleet to add.
type addition struct {
	ref object.Ref
	// takesOver names the live Secret that an ExternalSecret or a Certificate takes over, and takeover says how.
	takesOver string
	takeover  kinds.Takeover
	// joinsRunningCluster is set when the application's HostedCluster is already there.
	joinsRunningCluster bool
	// isPatch is set when Git gives only some fields of somebody else's object.
	isPatch bool
}

// compare judges the objects that an application has on both sides, and sets the others aside.
func (p *planner) compare(app application) *outcome {
	o := &outcome{planner: p, application: app, model: p.fleet.Cluster(app.cluster), reported: map[diag.Finding]bool{}}
	fresh, err := p.freshObjects(app)
	if err != nil {
		o.err = err
		return o
	}
	if o.model != nil {
		o.after = settingsOfModel(o.model)
	}
	old, before := slices.Clone(fresh), o.after
	if !p.baseline.clusters[app.cluster].isCurrent {
		old, before, err = p.oldObjects(app)
	}
	if o.before = before; err != nil {
		o.warnOfUnreadable(err, len(old) > 0)
		if len(old) == 0 {
			o.judgeUnseen(fresh)
			return o
		}
	}
	if p.hub != nil {
		o.committed = object.ByRef(old)
		defer func() { o.committed = nil }()
	}
	o.isNew = len(old) == 0
	committedCluster := hypershift.FindCluster(old)
	if old, fresh = p.onHub(app, old, fresh); o.cluster != "" {
		o.noteSize(old, fresh)
	}

	o.noteAPIPools(old, fresh)
	o.noteSecretSources(fresh)
	o.noteHostNames(fresh)
	o.notePauses(fresh)
	o.judgeGuest(old, fresh)

	oldByRef := object.ByRef(old)
	running := oldByRef[hypershift.FindCluster(fresh).Ref()] != nil
	var updates []*update
	for _, given := range fresh {
		ref := given.Ref()
		o.noteNewRecords(oldByRef[ref], given)
		o.noteNewClaims(oldByRef[ref], given)
		if former := oldByRef[ref]; former != nil {
			updates = append(updates, o.newUpdate(former, given))
			o.judgeSecretSource(updates[len(updates)-1], old)
			delete(oldByRef, ref)
		} else {
			o.added = append(o.added, addition{
				ref: ref, takesOver: o.secretTakenOver(given, old), takeover: kinds.TakeoverBy(given), joinsRunningCluster: running,
				isPatch: given.IsPatch(),
			})
			o.judgeNewHook(given)
		}
	}
	o.removed = slices.DeleteFunc(old, func(given object.Object) bool { return oldByRef[given.Ref()] == nil })
	o.noteAPICertificates(committedCluster)
	o.explainByHub(updates, fresh)
	o.judgeUpdates(updates)
	o.judgeOnHub(updates, fresh)
	o.noteRenamedSource(o.removed, fresh)
	o.noteSettings()
	return o
}

// warnOfUnreadable only warns: an error would also stop the commit that mends the baseline.
func (o *outcome) warnOfUnreadable(err error, hasGuess bool) {
	consequence := "so plan cannot see a refused or disruptive change"
	if hasGuess {
		consequence = "so plan assumes that the hub runs what " + layout.GeneratedDir + "/" + layout.ManifestsDir + " has"
	}
	o.warnf(RuleBaselineUnreadable, o.fileStart(),
		"review this part of the change by hand; the warning ends once a freshly generated tree is merged",
		"generated/ in the base commit cannot be rendered, %s (%v)", consequence, err)
}

// judgeUnseen is for an application of which the baseline tells nothing.
func (o *outcome) judgeUnseen(fresh []object.Object) {
	for _, given := range fresh {
		change := o.change(given.Ref(), diag.InPlace, "the base commit cannot be read, so the effect may be more serious")
		change.Certain = new(false)
		o.changes = append(o.changes, change)
	}
	if o.leaves() {
		o.removed = []object.Object{{
			"apiVersion": hypershift.APIVersion, "kind": hypershift.ClusterKind,
			"metadata": map[string]any{"name": o.cluster, "namespace": o.before.namespace},
		}}
	}
}

// noteSettings tells of the changes to a cluster's Application that its objects do not show.
func (o *outcome) noteSettings() {
	if o.model == nil || o.isNew {
		return
	}
	if o.before.policy != o.after.policy {
		o.notes = append(o.notes,
			fmt.Sprintf("deletionPolicy goes from %s to %s; wait for Synced before you rely on it", o.before.policy, o.after.policy))
	}
	if o.after.prune && !o.before.prune {
		o.notes = append(o.notes,
			"pruning is turned on, so Argo CD also deletes any unprotected object that was removed from Git earlier; plan cannot list those objects")
	}
}

func (o *outcome) addNote(note string) {
	if !slices.Contains(o.notes, note) {
		o.notes = append(o.notes, note)
	}
}

// leaves reports whether this is a cluster that has left the fleet.
func (o *outcome) leaves() bool {
	return o.cluster != "" && o.model == nil
}

// fileStart is the start of the file that the application comes from, or came from.
func (o *outcome) fileStart() diag.Position {
	switch {
	case o.model != nil:
		return diag.StartOf(o.model.File)
	case o.leaves():
		return diag.StartOf(layout.ClustersDir + "/" + o.cluster + ".yaml")
	default:
		return diag.StartOf(layout.FleetFile)
	}
}

func (o *outcome) trace(ref object.Ref, field string) diag.Position {
	if at, found := o.fleet.RemoteAt(ref, field); found && !o.isExtra(ref) {
		return at
	}
	if o.model != nil {
		return o.model.Trace(ref, field)
	}
	return o.fleet.Trace(ref, field)
}

func (o *outcome) change(ref object.Ref, effect diag.Effect, reason string) diag.Change {
	return diag.Change{Cluster: o.cluster, Object: ref.String(), Effect: effect, Reason: reason, Certain: new(true)}
}

func (o *outcome) warnf(broken rule.Rule, at diag.Position, hint, format string, args ...any) {
	o.report(broken.At(at, hint, format, args...))
}

// report keeps one finding of a rule for a written value, which often reaches the cluster and all its pools.
func (o *outcome) report(finding diag.Finding) {
	finding.Cluster = o.cluster
	written := !finding.Implied && finding.Position != o.fileStart()
	if cause := (diag.Finding{Rule: finding.Rule, Position: finding.Position}); !written || !o.reported[cause] {
		o.reported[cause], o.findings = true, append(o.findings, finding)
	}
}
