package generator

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/hcpfleet/hcpfleet/internal/goldentest"
)

func TestExamplesRenderTheirGoldenTrees(t *testing.T) {
	fleetFiles, err := filepath.Glob("../examples/*/fleet.yaml")
	if err != nil || len(fleetFiles) == 0 {
		t.Fatalf("found no examples: %v", err)
	}
	for _, fleetFile := range fleetFiles {
		example := filepath.Dir(fleetFile)
		t.Run(filepath.Base(example), func(t *testing.T) {
			result, err := Build(os.DirFS(example), Options{})
			if err != nil {
				t.Fatal(err)
			}
			if result.Findings.HasErrors() {
				t.Fatalf("the example has errors: %v", result.Findings)
			}
			tree := fstest.MapFS{}
			for name, content := range result.files {
				tree[name] = &fstest.MapFile{Data: content}
			}
			goldentest.Tree(t, filepath.Join("../golden", filepath.Base(example)), tree)
		})
	}
}
