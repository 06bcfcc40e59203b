package plan

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

const unknownHint = "look the field up in HyperShift's source, or try the change on a spare cluster; then "

// judgeUnknown says what plan cannot judge about a HostedCluster or a NodePool, in place of calling it harmless.
func (o *outcome) judgeUnknown(u *update) {
	if hypershift.TableOf(u.ref) == nil || slices.Contains(u.judged, hypershift.Spec) {
		return
	}
	if len(u.withoutRow) > 0 {
		fields := diag.Enumerate(object.Fields(u.withoutRow), 3)
		u.addUnknown("hcpfleet does not know the effect of changing " + fields)
		o.warnf(RuleEffectUnknown, o.traceAll(u.ref, u.withoutRow), unknownHint+o.howToAccept(RuleEffectUnknown),
			"the effect of a change to the %s's %s is unknown: it may roll nodes, or the hub may reject it", u.ref.Kind, fields)
	}
	for field, ref := range o.configMaps.namedByUnknownFields(u.fresh) {
		u.addUnknown(ref.String() + " changes, and " + field + " names it")
		u.addCause(field)
		o.warnf(RuleEffectUnknown, o.trace(u.ref, field), unknownHint+o.howToAccept(RuleEffectUnknown),
			"the effect of new content in %s is unknown, since hcpfleet does not know how the %s uses %s", ref, u.ref.Kind, field)
	}
	if len(o.configMaps.changed) == 0 {
		return
	}
	for _, reference := range hypershift.References(u.fresh.Root(nil)) {
		if o.configMaps.entersGit(reference.Ref()) && reachesNodes(u, reference) && names(u.old, reference.Ref()) {
			u.addUnknown(reference.Ref().String() + " is new in Git, and replaces content that plan cannot see")
			o.warnf(RuleUnseenContent, o.trace(u.ref, reference.Field.Path),
				"compare it with the ConfigMap on the hub; then "+o.howToAccept(RuleUnseenContent),
				"%s is already in use and is added to Git, so any difference from its content on the hub reaches the nodes", reference.Ref())
		}
	}
}

func reachesNodes(u *update, reference hypershift.Reference) bool {
	return hypershift.TableOf(u.ref).EffectOf(reference.Field.Path).Effect == hypershift.NodeConfiguration
}

func names(given object.Object, ref object.Ref) bool {
	return slices.ContainsFunc(hypershift.References(given.Root(nil)), func(named hypershift.Reference) bool { return named.Ref() == ref })
}
