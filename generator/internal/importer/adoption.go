package importer

import (
	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/argocd"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// warnOfMarks gives the commands that free a cluster from the Applications which have it now.
func (d *draft) warnOfMarks(f *fleet.Fleet, rendered []object.Object) {
	handOver := f.HandOverOf(f.Cluster(d.name))
	for _, made := range rendered {
		given := d.input.byRef[made.Ref()]
		if given == nil {
			continue
		}
		for _, mark := range argocd.MarksOf(given.uncleaned) {
			// A Helm release is often named after its cluster, and the new Application takes that label for its own.
			isRelease := mark.MayBeHelms && (given.uncleaned.Annotation("meta.helm.sh/release-name") != "" || !given.live)
			if mark.Application != d.name || !isRelease {
				handOver.Add(mark.Application, given.uncleaned)
			}
		}
	}
	if len(handOver.From) > 0 {
		d.warn(RuleTakeover, "after `hcpfleet generate` and before the merge, do this in the fleet folder:\n"+handOver.Steps(),
			"cluster %q is tracked as part of %s, and its own Application cannot sync until it is handed over", d.name, handOver.Owners())
	}
}

// hubMarkFindings does the same for the objects of the hub Application, any one of which would stop all of it.
func hubMarkFindings(f *fleet.Fleet, rendered []object.Object, input *manifestIndex) (findings diag.Findings) {
	for _, made := range rendered {
		ref := made.Ref()
		given, handOver := input.byRef[ref], f.HubHandOver(ref)
		if given == nil {
			continue
		}
		for _, mark := range argocd.MarksOf(given.uncleaned) {
			if mark.Application != f.HubApplication() && mark.Application != f.RootApplication() {
				handOver.Add(mark.Application, given.uncleaned)
			}
		}
		if len(handOver.From) > 0 {
			findings = append(findings, RuleTakeover.At(given.Position, fleet.LeaveElsewhere(ref)+handOver.Steps(),
				"%s is tracked as part of %s, so the whole hub Application cannot sync until it is handed over", qualified(ref), handOver.Owners()))
		}
	}
	return findings
}
