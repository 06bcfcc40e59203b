package plan

import (
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

// sameClusters stands in a hint for the names of all clusters that have the finding, which onePerCause fills in.
// No text of the user's has it, since a hint quotes that.
const sameClusters = "\x00"

// upgradeCommand names its clusters, since without a name it would upgrade the whole fleet.
func upgradeCommand(version, flags string) string {
	return "`hcpfleet upgrade --to " + version + flags + " " + sameClusters + "`"
}

const undoFirst = "undo the edit and "

// HintBeforeEdit returns the hint of RuleVersionStep for an edit that was not written, which leaves nothing to undo or to waive.
func HintBeforeEdit(hint string) string {
	instead, _, _ := strings.Cut(hint, "\n")
	return strings.Replace(instead, undoFirst, "", 1)
}

// howToAccept names a file whose accept list applies to the finding.
func (o *outcome) howToAccept(broken rule.Rule) string {
	file := layout.FleetFile
	if o.model != nil {
		file = "the cluster's file"
	}
	return "add accept: [" + broken.Name + "] to " + file
}

// followsWorkerVersion reports whether workerVersion and `hcpfleet upgrade` decide a pool's release.
func (o *outcome) followsWorkerVersion(rendered hypershift.Pool) bool {
	return o.model.OCPVersion != "" && slices.ContainsFunc(o.model.Pools, func(pool *fleet.Pool) bool {
		own := o.model.Source.Child("nodePools").Child(pool.Key)
		return pool.Name == rendered.Ref().Name && !own.Child("ocpVersion").IsSet() && !own.Child("releaseImage").IsSet()
	})
}
