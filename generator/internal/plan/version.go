package plan

import (
	"fmt"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

func (u *update) freshRelease() hypershift.Release {
	_, to := u.releases()
	return to
}

// minorStep returns by how many minor versions an object's release moves, or 0 if that is not known.
func (u *update) minorStep() int {
	if !u.changes(hypershift.ReleaseImage) {
		return 0
	}
	from, to := u.releases()
	if from.Version == nil || to.Version == nil {
		return 0
	}
	return int(to.Minor() - from.Minor())
}

func (o *outcome) judgeVersionStep(u *update) {
	if found := u.within(hypershift.ReleaseImage); len(found) > 0 {
		from, to := u.releases()
		o.judgeStep(u, found[0], from, to)
		o.judgeDigest(u, from, to)
		o.judgeHeldStep(u)
	}
	// HyperShift validates the release that the control plane really runs.
	if found := u.within(hypershift.ControlPlaneImage); len(found) > 0 && !u.isRefused() {
		from, to := hypershift.ReadCluster(u.old).ControlPlaneRelease(), hypershift.ReadCluster(u.fresh).ControlPlaneRelease()
		o.judgeStep(u, found[0], o.identifyOld(from), o.fleet.Identify(to))
	}
}

// judgeDigest covers a release that keeps its version and gets another name. Nodes follow the version inside the image.
func (o *outcome) judgeDigest(u *update, from, to hypershift.Release) {
	restarts := ""
	if hypershift.IsCluster(u.ref) {
		restarts = "; the control plane's pods restart, which interrupts the API if they have one replica"
	}
	switch {
	case from.HasOtherDigest(to):
		u.addUnknown(to.String() + " gets another digest, and nodes roll if that digest belongs to another version")
		o.warnf(RuleEffectUnknown, diag.FirstWritten(o.fleet.ReleaseAt(to.Digest), o.trace(u.ref, hypershift.ReleaseImage)),
			"check the version of each digest with `oc adm release info`; to upgrade, change ocpVersion, and add the new version under releases",
			"the digest of %s changes, so either the old or the new digest is not that release, and the effect is unknown", to)
	case from.HasOtherVersion(to):
		u.addUnknown("the version changes and the digest does not, so the cluster may stay on " + from.String())
		o.warnf(RuleEffectUnknown, diag.FirstWritten(o.fleet.ReleaseAt(to.Digest), o.trace(u.ref, hypershift.ReleaseImage)),
			"under releases, set the new version's own digest, which `oc adm release info` prints",
			"%s has the same digest that %s had, and the digest decides what runs, so the cluster may not upgrade", to, from)
	case !from.SameContent(to):
	case from.Digest == "" && to.Digest != "":
		u.addEffect(diag.InPlace, to.String()+" is now referenced by digest, "+
			"which rolls no node as long as the digest belongs to that release"+restarts)
	default:
		u.addEffect(diag.InPlace, "the same release is referenced by another image name, which rolls no node"+restarts)
	}
}

// identifyOld is Identify with the base commit's releases too, since the entry of the old version may go in the same merge.
func (p *planner) identifyOld(release hypershift.Release) hypershift.Release {
	if release.Tag == "" && release.Digest != "" {
		releases := p.oldReleases()
		for _, version := range releases.Keys() {
			if releases.Child(version).Text() == release.Digest {
				return release.WithTag(hypershift.ReleaseTag(version))
			}
		}
	}
	return p.fleet.Identify(release)
}

// movesRelease reports whether an object goes to another release, and not only to another name or digest of its own.
func (u *update) movesRelease() bool {
	return u.changes(hypershift.ReleaseImage) && !hypershift.Release.SameContent(u.releases()) &&
		!hypershift.Release.HasOtherDigest(u.releases())
}

func (o *outcome) judgeStep(u *update, found object.Difference, from, to hypershift.Release) {
	if from.Version == nil || to.Version == nil {
		if !from.SameContent(to) && hypershift.IsCluster(u.ref) {
			o.addNote("the name of a release image has no version in it, so plan cannot tell whether the change skips a minor version or goes back")
		}
		return
	}
	r := refusal{rule: RuleVersionStep, Difference: found, at: o.trace(u.ref, found.Field)}
	switch step := to.Minor() - from.Minor(); {
	case step < 0 && o.judgeRevert(u, r.at, to):
	case step < 0:
		r.why = "HyperShift does not go back to an earlier minor version"
		r.instead = fmt.Sprintf("stay on %s or later", from)
		o.refuse(u, r)
	// A pool may skip minors, as long as it stays within reach of its control plane.
	case step > 1 && hypershift.IsCluster(u.ref):
		r.why = "a control plane cannot skip a minor version"
		r.instead = fmt.Sprintf("go to %s first, and let that upgrade finish", from.Minor()+1)
		if o.model.OCPVersion != "" {
			r.instead += ": " + undoFirst + "run " + upgradeCommand((from.Minor()+1).String()+".PATCH", "")
		}
		o.refuse(u, r)
	case step == 0 && to.Version.LessThan(from.Version):
		o.warnf(RulePatchDowngrade, r.at, "upgrade to a later patch instead, unless Red Hat's support has told you to go back",
			"the release goes back from %s to %s, which HyperShift accepts but OpenShift does not support", from, to)
	}
}
