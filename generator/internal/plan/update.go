package plan

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/dns"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// update is an object that is on both sides.
type update struct {
	ref         object.Ref
	old, fresh  object.Object
	differences []object.Difference
	// rows is empty for other kinds than HyperShift's.
	rows []changedRow
	// withoutRow are the differences that the table does not know.
	withoutRow []object.Difference
	// releases is read once, since a pool asks for its cluster's too.
	releases func() (from, to hypershift.Release)
	// effects holds every effect that the update has. The gravest is reported.
	effects []effect
	nodes   diag.Nodes
	// unknown says what could not be judged.
	unknown []string
	// shrinks says how a pool loses nodes. A graver effect must not hide that.
	shrinks string
	// causes are the fields of other objects that reach this one.
	causes []string
	// judged are the fields that have had their verdict, so that a CRD's rule does not repeat it.
	judged []string
	// waivers are the reasons for which refusals were lifted.
	waivers []string
	// onHub says how the hub's object differs from the baseline's, if the plan is made against the hub.
	onHub string
}

type effect struct {
	kind   diag.Effect
	reason string
}

func (p *planner) newUpdate(old, fresh object.Object) *update {
	u := &update{ref: fresh.Ref(), old: old, fresh: fresh}
	u.releases = sync.OnceValues(func() (from, to hypershift.Release) {
		return p.identifyOld(hypershift.ReleaseOf(old.Root(nil))), p.fleet.Identify(hypershift.ReleaseOf(fresh.Root(nil)))
	})
	if object.Equal(old, fresh) {
		return u
	}
	u.differences = hypershift.Diff(old, fresh, p.fleet.Hub.Domain)
	if isArgoCD(u.ref) {
		u.differences = slices.DeleteFunc(u.differences, isRespeltSource)
	}
	// A CRD's default can only matter to a field that one side lacks.
	isOneSided := func(found object.Difference) bool { return found.From == nil || found.To == nil }
	if p.crds.Covers(u.ref) && slices.ContainsFunc(u.differences, isOneSided) {
		before, after := p.crds.WithDefaults(old), p.crds.WithDefaults(fresh)
		u.differences = slices.DeleteFunc(u.differences, func(found object.Difference) bool {
			return after.Get(found.Field) != nil && reflect.DeepEqual(before.Get(found.Field), after.Get(found.Field))
		})
	}
	if table := hypershift.TableOf(u.ref); table != nil {
		u.groupByRow(table)
	}
	return u
}

// changedRow is a row of HyperShift's table, with the differences that it gives the effect of.
type changedRow struct {
	*hypershift.Row
	differences []object.Difference
}

func (u *update) groupByRow(table *hypershift.Table) {
	byRow := map[*hypershift.Row][]object.Difference{}
	for _, found := range u.differences {
		row := table.EffectOf(found.Field)
		byRow[row] = append(byRow[row], found)
	}
	u.withoutRow = byRow[nil]
	for _, row := range table.Rows {
		// A set in another order is a change of the object, and of nothing else.
		if byRow[row] != nil && (row.Compare != hypershift.Set || !row.Compare.Same(u.old.Get(row.Path), u.fresh.Get(row.Path))) {
			u.rows = append(u.rows, changedRow{row, byRow[row]})
		}
	}
}

// rowsWith returns the changed rows that have one of the effects, in the table's order.
func (u *update) rowsWith(effects ...hypershift.Effect) []changedRow {
	return slices.DeleteFunc(slices.Clone(u.rows), func(row changedRow) bool { return !slices.Contains(effects, row.Effect) })
}

func (u *update) addUnknown(what string) {
	if !slices.Contains(u.unknown, what) {
		u.unknown = append(u.unknown, what)
	}
}

func (u *update) addCause(field string) {
	if !slices.Contains(u.causes, field) {
		u.causes = append(u.causes, field)
	}
}

// within returns the differences at or below a field.
func (u *update) within(field string) []object.Difference {
	var found []object.Difference
	for _, candidate := range u.differences {
		if keypath.Within(candidate.Field, field) {
			found = append(found, candidate)
		}
	}
	return found
}

func (u *update) changes(field string) bool {
	return u != nil &&
		slices.ContainsFunc(u.differences, func(candidate object.Difference) bool { return keypath.Within(candidate.Field, field) })
}

func (u *update) addEffect(kind diag.Effect, reason string) {
	if given := (effect{kind, reason}); !slices.Contains(u.effects, given) {
		u.effects = append(u.effects, given)
	}
}

func (u *update) hasEffect(kind diag.Effect) bool {
	return slices.ContainsFunc(u.effects, func(given effect) bool { return given.kind == kind })
}

func (u *update) isRefused() bool {
	return u.hasEffect(diag.Refused)
}

// judgeUpdates takes the objects of one application together, since a HostedCluster or a ConfigMap can roll a pool.
func (o *outcome) judgeUpdates(updates []*update) {
	clusters := map[object.Ref]*update{}
	for _, u := range updates {
		o.judgeImmutableFields(u)
		switch {
		case hypershift.IsCluster(u.ref):
			clusters[u.ref] = u
			o.judgeHostedCluster(u)
		case hypershift.IsPool(u.ref):
			o.judgeVersionStep(u)
			o.judgeRolloutStrategy(u)
		default:
			judgeOtherKind(u)
			o.judgeAPIPool(u)
			o.judgeHubObject(u)
			o.judgeBareMetal(u)
			o.noteSource(u)
		}
		o.judgeTransitionRules(u)
		o.judgeNewValues(u)
		judgeGuards(u)
		o.judgePause(u)
		o.judgeUnknown(u)
		for _, row := range u.rows {
			if row.Caution != "" {
				u.addEffect(diag.InPlace, row.Caution)
			}
		}
	}
	for _, u := range updates {
		if hypershift.IsPool(u.ref) {
			o.judgePool(u, clusters[hypershift.ClusterRef(u.ref.Namespace, u.fresh.Text(hypershift.ClusterName))])
		}
	}
	o.warnOfInstalledHosts(updates)
	// Argo CD recreates objects only when it syncs, and any difference makes it sync.
	syncs := len(o.added)+len(o.removed) > 0 || slices.ContainsFunc(updates, func(u *update) bool { return len(u.differences) > 0 })
	for _, u := range updates {
		o.judgeRecreation(u, syncs)
		if len(u.differences)+len(u.effects)+len(u.unknown) > 0 {
			o.changes = append(o.changes, o.changeOf(u))
		}
	}
}

func judgeOtherKind(u *update) {
	switch {
	case u.ref.Kind == kinds.AttachmentKind && u.changes(kinds.AttachmentConfig):
		u.addEffect(diag.NewNodesOnly, "a running VM keeps the network that it started with")
	case u.ref.Group == kinds.OLMGroup:
		judgeOperator(u)
	case u.ref.Kind == "NodeNetworkConfigurationPolicy" && u.changes("spec"):
		u.addEffect(diag.InPlace, "the network of the hub's nodes is reconfigured")
	case u.ref.Kind == "ExternalSecret" && u.changes("spec") && u.fresh.Text("spec.refreshPolicy") != "CreatedOnce":
		u.addEffect(diag.InPlace, "the Secret is read again from the store; if it holds an SSH key and that key differs, every pool rolls")
	case manifestwork.Is(u.ref) && u.changes(manifestwork.Manifests):
		u.addEffect(diag.InPlace, "the work agent applies the change in the hosted cluster; Argo CD does not show whether that worked")
	case u.ref.Kind == object.ConfigMap && u.changes(keypath.Key("data", hypershift.CABundleKey)):
		u.addEffect(diag.InPlace, bundleChange(u))
	case u.ref.Kind == "Certificate" && u.changes("spec"):
		u.addEffect(diag.InPlace, "cert-manager issues the certificate again, and the later sync waves wait for it")
	case len(u.differences) > 0 && !reflect.DeepEqual(dns.PublishedBy(u.old), dns.PublishedBy(u.fresh)):
		u.addEffect(diag.InPlace, "external-dns publishes "+listed(dns.PublishedBy(u.fresh))+" in place of "+listed(dns.PublishedBy(u.old)))
	case u.ref.Kind == "ApplicationSet" && u.changes("spec"):
		u.addEffect(diag.InPlace, "every cluster's Application is updated to match")
	}
}

func judgeOperator(u *update) {
	switch {
	case u.ref.Kind == kinds.Subscription && u.changes("spec.channel"):
		u.addEffect(diag.InPlace, "the operator follows another channel, and may upgrade at once")
	case u.ref.Kind == kinds.Subscription && u.changes("spec.source"):
		u.addEffect(diag.InPlace, "the operator follows another catalog, and may upgrade at once")
	case u.ref.Kind == kinds.CatalogSource && u.changes("spec.image"):
		u.addEffect(diag.InPlace, "the operators that come from this catalog may upgrade at once")
	}
}

// listed names a few things, for a sentence.
func listed[T fmt.Stringer](things []T) string {
	const most = 10
	names := make([]string, len(things))
	for i, thing := range things {
		names[i] = thing.String()
	}
	return cmp.Or(diag.Enumerate(names, most), "nothing")
}

func judgeGuards(u *update) {
	if u.old.Guarded() && !u.fresh.Guarded() {
		u.addEffect(diag.InPlace, "deletion protection is removed, so Argo CD may delete the object once it is removed from Git")
	} else if !u.old.Guarded() && u.fresh.Guarded() {
		u.addEffect(diag.InPlace, "deletion protection is added, so Argo CD leaves the object running if it is removed from Git")
	}
}

func (o *outcome) changeOf(u *update) diag.Change {
	change := o.change(u.ref, diag.InPlace, "the object is updated in place")
	if len(u.effects) > 0 {
		change.Effect = slices.MaxFunc(u.effects, func(a, b effect) int { return a.kind.Compare(b.kind) }).kind
		var reasons []string
		for _, given := range u.effects {
			if given.kind == change.Effect || given.reason == u.shrinks {
				reasons = append(reasons, given.reason)
			}
		}
		change.Reason = strings.Join(reasons, "; ")
	}
	if len(u.unknown) > 0 && change.Effect != diag.Refused {
		if change.Certain = new(false); len(u.effects) == 0 {
			change.Reason = ""
		}
		change.Reason = strings.TrimPrefix(change.Reason+"; effect unknown: "+strings.Join(u.unknown, "; "), "; ")
	}
	if u.onHub != "" {
		change.Reason += "; " + u.onHub
	}
	for _, reason := range u.waivers {
		change.Reason += " (refusal waived: " + reason + ")"
	}
	if change.Effect != diag.Refused {
		change.Nodes = u.nodes
	}
	for _, found := range u.differences {
		change.Fields = append(change.Fields, found.Field)
		// Each object inside a work has a change of its own.
		if !manifestwork.Is(u.ref) || !keypath.Within(found.Field, manifestwork.Manifests) {
			change.Edits = append(change.Edits, diag.Edit{Field: found.Field, From: shown(found.From), To: shown(found.To)})
		}
	}
	change.Fields = append(change.Fields, u.causes...)
	return change
}

// shown tells an empty text from a field that is not set.
func shown(value any) string {
	if value == "" {
		return `""`
	}
	return object.Show(value)
}

// traceAll returns the first place at which one of the differences was written.
func (o *outcome) traceAll(ref object.Ref, differences []object.Difference) diag.Position {
	places := make([]diag.Position, len(differences))
	for i, found := range differences {
		places[i] = o.trace(ref, found.Field)
	}
	return diag.FirstWritten(places[0], places[1:]...)
}
