package adopt

import (
	"io/fs"

	"github.com/hcpfleet/hcpfleet/generator/diag"
)

// settle judges the fleet with the drafts in it until each either passes or has failed. What a draft breaks goes into its
// accept list. It returns the findings that the drafts cause in other files, which import does not edit.
func settle(fsys fs.FS, drafts []*draft, judge Judge) (diag.Findings, error) {
	if len(surviving(drafts)) == 0 {
		return nil, nil
	}
	known := map[diag.Finding]bool{}
	for _, finding := range judge.Before {
		known[finding] = true
	}
	for {
		drafts = surviving(drafts)
		findings, err := judge.Findings(withDrafts(fsys, drafts))
		if err != nil {
			return nil, err
		}
		if others, changed := answer(findings, known, drafts, judge); !changed {
			return others, nil
		}
	}
}

// answer hands each new finding to its draft, and reports whether that changed any.
func answer(findings diag.Findings, known map[diag.Finding]bool, drafts []*draft, judge Judge) (others diag.Findings, changed bool) {
	byName, byPath := map[string]*draft{}, map[string]*draft{}
	for _, d := range drafts {
		byName[d.name], byPath[d.path()] = d, d
	}
	// Still raised although it was accepted, a rule would be accepted for ever.
	acceptedNow := map[[2]string]bool{}
	refused := false
	for _, finding := range findings {
		d := byName[finding.Cluster]
		if d == nil && finding.Cluster == "" {
			d = byPath[finding.File]
		}
		switch {
		case known[finding]:
		case d == nil:
			others = append(others, finding)
		case acceptedNow[[2]string{d.name, finding.Rule}]:
		case judge.Acceptable(finding.Rule) && d.accept[finding.Rule] == "":
			if d.accept == nil {
				d.accept = map[string]string{}
			}
			d.accept[finding.Rule], acceptedNow[[2]string{d.name, finding.Rule}] = finding.Message, true
		case finding.Severity == diag.Error:
			d.refuseFor(finding)
			refused = true
		default:
			others = append(others, finding)
		}
	}
	// A conflict with a cluster that has dropped out is no conflict.
	if refused {
		for _, d := range drafts {
			d.accept = nil
		}
	}
	return others, refused || len(acceptedNow) > 0
}
