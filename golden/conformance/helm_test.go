package conformance

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/manifest"
	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/repo"
)

func TestHelmRendersTheManifests(t *testing.T) {
	t.Parallel()
	awkward := repo.New(t)
	awkward.Copy("testdata/awkward")
	awkward.Generate()
	trees := map[string]string{"awkward text": awkward.Path("generated")}
	for _, example := range examples(t) {
		trees[example] = filepath.Join(goldenDir, example)
	}

	for _, major := range []string{"3", "4"} {
		if version := helm(t, major, "version", "--short"); !strings.HasPrefix(version, "v"+major+".") {
			t.Fatalf("helm%s is version %s", major, version)
		}
		for name, dir := range trees {
			t.Run("Helm "+major+"/"+name, func(t *testing.T) {
				values, err := filepath.Glob(filepath.Join(dir, "values", "*.yaml"))
				if err != nil || len(values) == 0 {
					t.Fatalf("found no values in %s: %v", dir, err)
				}
				chart := filepath.Join(dir, "chart")
				for _, file := range values {
					helm(t, major, "lint", "--strict", chart, "--values", file)
					got := manifest.Parse(t, helm(t, major, "template", chart, "--values", file))
					want := manifest.Read(t, filepath.Join(dir, "manifests", filepath.Base(file)))
					if diff := cmp.Diff(byID(t, want), byID(t, got)); diff != "" {
						t.Errorf("%s (-manifests +helm):\n%s", filepath.Base(file), diff)
					}
				}
			})
		}
	}
}

// Helm and the manifests could agree and both be wrong, so this follows the text from the cluster's file to the hub.
func TestAwkwardTextReachesTheHub(t *testing.T) {
	t.Parallel()
	f := &fleet{Repo: repo.New(t), t: t, hub: sharedHub(t), name: "awkward"}
	f.Copy("testdata/awkward")
	f.Merge("fleet.yaml", "repo: {url: "+f.URL+"}")
	f.launch("awkward-007")
	f.requireAsGenerated(f.Cluster("awkward-007"))
	f.requireAsGenerated(manifest.Read(t, "testdata/awkward-as-typed.yaml"))

	hostedCluster := f.hub.Live(t, manifest.One(t, f.Cluster("awkward-007"), "HostedCluster"))
	if key := manifest.Text(hostedCluster, "spec", "sshKey", "name"); key != "" {
		t.Errorf("a null in overrides has left the SSH key %q", key)
	}
}

func helm(t *testing.T, major string, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "helm"+major, args...)
	cmd.Env, cmd.Stderr = []string{"HOME=" + t.TempDir()}, &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("helm %s: %v\n%s%s", strings.Join(args, " "), err, stdout, &stderr)
	}
	return string(stdout)
}

func byID(t *testing.T, objects []*manifest.Object) map[string]any {
	t.Helper()
	index := map[string]any{}
	for _, object := range objects {
		index[manifest.ID(object)] = object.Object
	}
	if len(index) == 0 || len(index) != len(objects) {
		t.Fatalf("%d objects have %d different names", len(objects), len(index))
	}
	return index
}
