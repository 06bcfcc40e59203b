package plan

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// release is what can be told from the name of a release image.
type release struct {
	// content is the digest, or else the tag. It is the same in every mirror.
	content string
	// version is nil unless the tag gives it.
	version *semver.Version
}

var versionInTag = regexp.MustCompile(`^v?\d+\.\d+\.\d+(-(ec|rc|okd-scos)(\.ec)?\.\d+)?`)

func releaseOf(given object.Object) release {
	image := given.Text(releaseImage)
	name, digest, hasDigest := strings.Cut(image[strings.LastIndex(image, "/")+1:], "@")
	_, tag, hasTag := strings.Cut(name, ":")
	found := release{content: image}
	if hasDigest {
		found.content = digest
	} else if hasTag {
		found.content = tag
	}
	found.version, _ = semver.NewVersion(versionInTag.FindString(tag))
	return found
}

func (r release) String() string {
	if r.version == nil {
		return "a release whose name gives no version"
	}
	return r.version.String()
}

// minor counts on from 4 into 5, as HyperShift does: 5.0 is 4.23.
func (r release) minor() int {
	const minorsOfFour = 23
	if r.version.Major() > 4 {
		return int(r.version.Minor()) + minorsOfFour
	}
	return int(r.version.Minor())
}

// minorStep returns by how many minor versions an object's release moves, or 0 if that is not known.
func (u *update) minorStep() int {
	from, to := releaseOf(u.old), releaseOf(u.fresh)
	if from.version == nil || to.version == nil {
		return 0
	}
	return to.minor() - from.minor()
}

func (o *outcome) judgeVersionStep(u *update) {
	found := u.within(releaseImage)
	if len(found) == 0 {
		return
	}
	from, to := releaseOf(u.old), releaseOf(u.fresh)
	r := refusal{rule: RuleVersionStep, difference: found[0], at: o.trace(u.ref, releaseImage)}
	switch step := u.minorStep(); {
	case from.version == nil || to.version == nil:
	case step < 0:
		r.why = "HyperShift does not go back to an earlier minor version"
		r.instead = fmt.Sprintf("stay on %s or later", from)
		o.refuse(u, r)
	// A pool may skip minors, as long as it stays within reach of its control plane.
	case step > 1 && u.ref.IsHostedCluster():
		r.why = "a control plane cannot skip a minor version"
		r.instead = fmt.Sprintf("go to %d.%d first, and let that upgrade finish", from.version.Major(), from.version.Minor()+1)
		o.refuse(u, r)
	case step == 0 && to.version.LessThan(from.version):
		o.warnf(RulePatchDowngrade, r.at, "go forward to a later patch, unless Red Hat's support has told you to go back",
			"the release goes back from %s to %s, which HyperShift admits and OpenShift does not support", from, to)
	}
}
