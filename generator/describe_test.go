package generator

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"testing"

	"pgregory.net/rapid"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleettest"
	"github.com/hcpfleet/hcpfleet/internal/goldentest"
)

func TestGoldenDescriptions(t *testing.T) {
	for _, example := range []string{"agent-arm", "mixed", "openstack", "udn", "vlan"} {
		t.Run(example, func(t *testing.T) {
			folder := os.DirFS(filepath.Join("..", "examples", example))
			result := mustBuild(t, folder)
			var text bytes.Buffer
			write := func(view View, err error) {
				if err != nil {
					t.Fatal(err)
				}
				if err := view.WriteText(&text); err != nil {
					t.Fatal(err)
				}
			}
			write(result.List())
			names, err := ClusterNames(folder)
			if err != nil {
				t.Fatal(err)
			}
			for _, name := range names {
				text.WriteString("\n")
				write(result.Describe(name))
			}
			goldentest.File(t, filepath.Join("testdata", "describe", example+".txt"), text.Bytes())
		})
	}
}

func TestEveryClusterCanBeDescribed(t *testing.T) {
	fleettest.Check(t, 15, func(t *rapid.T) {
		folder := fleettest.Fleet().Draw(t, "fleet").FS()
		result := mustBuild(t, folder)
		for _, cluster := range result.fleet.Clusters {
			view, err := result.Describe(cluster.Name)
			if err != nil {
				t.Fatal(err)
			}
			var text bytes.Buffer
			var got struct{ Objects []struct{ Kind string } }
			for _, err := range []error{view.WriteText(io.Discard), view.WriteJSON(&text), json.Unmarshal(text.Bytes(), &got)} {
				if err != nil {
					t.Fatal(err)
				}
			}
			if want := objectsOf(t, result, cluster.Name); len(got.Objects) != len(want) {
				t.Fatalf("%s is described with %d objects, and has %d", cluster.Name, len(got.Objects), len(want))
			}
		}
	})
}
