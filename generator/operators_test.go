package generator

import (
	"testing"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleettest"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// These are what an operator's source asks for and its CRD does not, in cases that no example has.
func TestHubObjectsSuitTheirOperators(t *testing.T) {
	result := mustBuild(t, fleettest.FromText(map[string]string{
		"fleet.yaml": fleettest.Minimal + `hub: {localClusterName: east}
setup: {mce: {}}
secretStore: {name: vault}
defaults: {ocpVersion: 4.20.22, secrets: {etcdKey: a-key, pullSecret: b-pull}}
`,
		"clusters/a.yaml": "",
	}))
	for _, test := range []struct {
		file  string
		index int
		field string
		want  any
	}{
		{"hub/management.yaml", 0, "spec.localClusterName", "east"},
		{"hub/secrets.yaml", 0, "spec.target.immutable", true},
		{"hub/secrets.yaml", 1, "spec.target.immutable", nil},
	} {
		objects, err := object.Parse(result.files[test.file])
		if err != nil || len(objects) <= test.index {
			t.Fatalf("%s has %d objects: %v", test.file, len(objects), err)
		}
		if got := objects[test.index].Get(test.field); got != test.want {
			t.Errorf("%s of %s is %v, want %v", test.field, objects[test.index].Ref(), got, test.want)
		}
	}
}
