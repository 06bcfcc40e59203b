package generator

import (
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleettest"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
)

func TestTheDisconnectedExampleHasNoFinding(t *testing.T) {
	if findings := mustBuild(t, os.DirFS("../examples/disconnected")).Findings; len(findings) > 0 {
		t.Error(summarize(findings))
	}
}

func TestImportedHostsRenderAsTheyWere(t *testing.T) {
	const hostsFile = layout.HubDir + "/hosts-rack.yaml"
	fleettest.Check(t, 60, func(t *rapid.T) {
		files := fleettest.Fleet().Draw(t, "fleet")
		maps.DeleteFunc(files, func(name string, _ fleettest.Document) bool { return name != layout.FleetFile })
		first := mustBuild(t, files.FS())
		if first.files[hostsFile] == nil {
			t.Skip("the fleet lists no hosts")
		}
		manifests := string(first.files[hostsFile]) + string(first.files[layout.HubDir+"/inventories.yaml"])
		imported, err := Import(fleettest.FromText(nil), []string{"-"}, strings.NewReader(manifests), Options{})
		if err != nil || len(imported.HostFiles) != 1 || len(imported.Findings) > 0 {
			t.Fatalf("got %+v, %v", imported, err)
		}
		file := imported.HostFiles[0]
		second := mustBuild(t, fleettest.FromText(map[string]string{
			layout.FleetFile: fleettest.Minimal + file.Settings, file.File: string(file.Content),
		}))
		for _, name := range []string{hostsFile, layout.HubDir + "/inventories.yaml"} {
			if diff := cmp.Diff(string(first.files[name]), string(second.files[name])); diff != "" {
				t.Fatalf("%s differs:\n%s\n%s%s", name, diff, file.Settings, file.Content)
			}
		}
		if lines := strings.Count(string(file.Content), "\n"); lines != len(first.fleet.Hosts) {
			t.Fatalf("want a line for each host:\n%s", file.Content)
		}
	})
}
