package generator

import (
	"io/fs"
	"path"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
	"github.com/hcpfleet/hcpfleet/generator/internal/rules"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
)

// Claims is what a fleet takes that no other may have, such as public names. It is far smaller than the Result, and keeps none of it.
type Claims struct {
	claims *rules.FleetClaims
}

// Claims returns those of the fleet, given its folder in the repository. A fleet with errors claims what could be understood of it.
func (r *Result) Claims(folder string) Claims {
	if r.fleet == nil {
		return Claims{}
	}
	return Claims{rules.ClaimsOfFleet(r.fleet, r.claims, folder)}
}

// ReadClaims returns the claims of the fleet folder at the root of fsys, for a caller that wants nothing else of that fleet.
func ReadClaims(fsys fs.FS, folder string) (Claims, error) {
	result, err := Build(fsys, Options{withoutCRDs: true})
	if err != nil {
		return Claims{}, err
	}
	return result.Claims(folder), nil
}

// Conflicts returns a finding for each value that two fleets both claim. It stands at the later of the two, and names the other.
// Paths start at the repository's root.
func Conflicts(fleets []Claims) diag.Findings {
	var known []*rules.FleetClaims
	for _, fleet := range fleets {
		if fleet.claims != nil {
			known = append(known, fleet.claims)
		}
	}
	return secret.RedactAll(rules.CheckFleets(known))
}

// OtherInputs returns the files that the fleet reads besides fleet.yaml and clusters/, by path in the fleet folder.
func (r *Result) OtherInputs() []string {
	if r.fleet == nil {
		return nil
	}
	return render.InputFiles(r.fleet)
}

// NotChecked returns the error that kept a command from running on the fleet in a folder, as a finding for a report on several fleets.
func NotChecked(folder string, cause error) diag.Finding {
	finding := rules.RuleNotChecked.At(diag.StartOf(path.Join(folder, layout.FleetFile)),
		"fix that and run the command again; until then, the report for this fleet is incomplete", "%v", cause)
	finding.Fleet = folder
	return secret.RedactAll(finding)
}
