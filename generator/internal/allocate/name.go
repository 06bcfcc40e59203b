package allocate

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/rules"
	"github.com/hcpfleet/hcpfleet/generator/internal/suggest"
)

// CheckName refuses a name that no cluster can have, and one that anything in clusters/ has, whatever its ending or case.
func CheckName(fsys fs.FS, name string) error {
	if len(validation.IsDNS1123Label(name)) > 0 {
		return fmt.Errorf("%q cannot be a cluster's name; use at most 63 lowercase letters, digits and hyphens, with no hyphen at either end",
			name)
	}
	entries, _ := fs.ReadDir(fsys, layout.ClustersDir) // The loader reports a folder that cannot be read.
	for _, entry := range entries {
		if stem, ending, _ := strings.Cut(entry.Name(), "."); strings.EqualFold(stem, name) && ending != "md" {
			return fmt.Errorf("%s exists already, and new overwrites nothing; choose another name", path.Join(layout.ClustersDir, entry.Name()))
		}
	}
	return nil
}

// nameRules are those that a cluster breaks by its name.
var nameRules = []string{rules.RuleReservedName.Name, rules.RuleNameTooLong.Name}

// CheckNameFits takes the findings about a new cluster, and refuses a name that the hub cannot give it.
func CheckNameFits(name string, findings diag.Findings) error {
	for _, finding := range findings {
		if finding.Cluster == name && finding.File == fileOf(name) && slices.Contains(nameRules, finding.Rule) {
			return fmt.Errorf("%q cannot be a cluster's name: %s", name, finding.Message)
		}
	}
	return nil
}

func fileOf(name string) string {
	return path.Join(layout.ClustersDir, name+".yaml")
}

func checkProfiles(f *fleet.Fleet, profiles []string) error {
	known := f.Source.Child("profiles").Keys()
	for i, name := range profiles {
		nearest, isNear := suggest.Nearest(name, known)
		switch {
		case slices.Contains(profiles[:i], name):
			return fmt.Errorf("the profile %q is given twice", name)
		case f.Profile(name).IsSet():
		case strings.Contains(name, ","):
			return fmt.Errorf("fleet.yaml has no profile %q; to use several profiles, repeat --profile for each", name)
		case isNear:
			return fmt.Errorf("fleet.yaml has no profile %q; did you mean %s?", name, nearest)
		case len(known) == 0:
			return fmt.Errorf("fleet.yaml has no profile %q; it defines no profiles", name)
		default:
			return fmt.Errorf("fleet.yaml has no profile %q; it has %s", name, diag.Enumerate(known, 10))
		}
	}
	return nil
}
