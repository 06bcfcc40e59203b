package generator

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"sigs.k8s.io/yaml"

	"github.com/hcpfleet/hcpfleet/generator/internal/rules"
)

// hubsCase is some fleets of one repository. testdata/hubs.yaml describes its keys.
type hubsCase struct {
	Name     string
	Fleets   []struct{ Fleet, Name, Cluster string }
	Findings []string
	Says     string
}

func TestRulesAcrossFleets(t *testing.T) {
	var cases []hubsCase
	if err := yaml.UnmarshalStrict(mustRead(t, "testdata/hubs.yaml"), &cases); err != nil {
		t.Fatal(err)
	}
	raised := map[string]bool{rules.RuleNotChecked.Name: true} // The command raises it, and its scenarios test that.
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			var claims []Claims
			for i, given := range c.Fleets {
				fsys := fstest.MapFS{
					"fleet.yaml": {Data: []byte("apiVersion: hcpfleet/v1\nrepo: {url: 'https://git.example.com/fleet.git'}\n" + given.Fleet)},
					"clusters/" + cmp.Or(given.Name, "shop") + ".yaml": {Data: []byte("ocpVersion: 4.20.22\n" + given.Cluster)},
				}
				claims = append(claims, mustBuild(t, fsys).Claims(fmt.Sprint("hub", i+1)))
			}
			var found []string
			conflicts := Conflicts(claims)
			for _, finding := range conflicts {
				found, raised[finding.Rule] = append(found, finding.Rule+" "+finding.File), true
			}
			if !slices.Equal(found, c.Findings) || !strings.Contains(summarize(conflicts), c.Says) {
				t.Errorf("want %q saying %q, got: %s", c.Findings, c.Says, summarize(conflicts))
			}
		})
	}
	for _, rule := range Rules() {
		if rule.Topic == rules.AcrossFleets && !raised[rule.Name] {
			t.Errorf("%s needs a case in testdata/hubs.yaml", rule.Name)
		}
	}
}
