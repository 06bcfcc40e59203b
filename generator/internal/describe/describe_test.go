package describe

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleettest"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
)

// described returns the cluster a. The text for fleet.yaml starts at its line 3, and the version is the file's last line.
func described(t *testing.T, fleetText, clusterText string) *Description {
	t.Helper()
	source, findings, err := load.Folder(fleettest.FromText(map[string]string{
		"fleet.yaml": fleettest.Minimal + fleetText, "clusters/a.yaml": clusterText + "\nocpVersion: 4.20.22\n",
	}))
	if err != nil {
		t.Fatal(err)
	}
	model, more := fleet.Resolve(source, kinds.Scopes{})
	if findings = append(findings, more...); len(findings) > 0 {
		t.Fatal(findings)
	}
	description, err := Cluster(model, model.Cluster("a"))
	if err != nil {
		t.Fatal(err)
	}
	return description
}

func text(t *testing.T, description *Description) string {
	t.Helper()
	var written bytes.Buffer
	if err := (Form{Description: description}).WriteText(&written); err != nil {
		t.Fatal(err)
	}
	return written.String()
}

// lines returns each value as "key = value, from origin; note", with a pool's key before its own.
func lines(description *Description) map[string]bool {
	found := map[string]bool{}
	for _, group := range append([]PoolValues{{Values: description.Values}}, description.PoolValues...) {
		for _, value := range group.Values {
			origin := strings.TrimSuffix(fmt.Sprintf("%s %s:%d", value.Origin.Layer, value.Origin.File, value.Origin.Line), " :0")
			line := fmt.Sprintf("%s %s = %s, from %s; %s", group.Key, value.Key, show(value.Value), origin, value.Note)
			found[strings.Trim(line, "; ")] = true
		}
	}
	return found
}

func TestValuesHaveTheirOrigins(t *testing.T) {
	got := lines(described(t, `hub: {domain: hub.example.com}
accept: [one]
defaults:
  compute: {cores: 2, memory: 8Gi}
  trustBundle: ca
  accept: [two]
  proxy: {http: "http://proxy:3128", noProxy: "localhost, 172.31.0.0/16"}
profiles:
  big:
    compute: {cores: 16}
    labels: {example.com/name: "x-${cluster}"}
`, `profile: big
trustBundle: false
workerReplicas: 0
accept: [three]
nodePools:
  gpu: {compute: {memory: 64Gi}, ocpVersion: 4.19.1}`))
	for _, want := range []string{
		"namespace = clusters, from built-in",
		"prune = false, from built-in",
		"labels[example.com/name] = x-a, from profile fleet.yaml:13",
		"trustBundle = false, from cluster clusters/a.yaml:2; switched off",
		"proxy.noProxy = [localhost, 172.31.0.0/16, .hub.example.com, 10.132.0.0/14], from defaults fleet.yaml:9; " +
			"completed with .hub.example.com, 10.132.0.0/14",
		"accept = [one], from fleet fleet.yaml:4",
		"accept = [two], from defaults fleet.yaml:8",
		"accept = [three], from cluster clusters/a.yaml:4",
		"worker-pool replicas = 0, from cluster clusters/a.yaml:3",
		"worker-pool compute.cores = 16, from profile fleet.yaml:12",
		"worker-pool compute.memory = 8Gi, from defaults fleet.yaml:6",
		"gpu replicas = 3, from built-in",
		"gpu compute.memory = 64Gi, from cluster clusters/a.yaml:6",
		"gpu releaseImage = " + hypershift.RedHatReleases + ":4.19.1-multi, from cluster clusters/a.yaml:6; follows from ocpVersion",
	} {
		if !got[want] {
			t.Errorf("missing %q in %v", want, got)
		}
	}
}

func TestOverridesHaveTheLastWord(t *testing.T) {
	description := described(t, "", `overrides:
  hostedCluster:
    spec: {release: {image: "example.com:5000/okd:4.21.0-okd.1"}, sshKey: null, pullSecret: {name: other}, olmCatalogPlacement: guest}
nodePools:
  worker-pool: {overrides: {spec: {replicas: 5, platform: {kubevirt: {compute: {cores: 2}}}}}}
  second: {replicas: 1}`)
	if got := fmt.Sprint(description.Version, " ", description.Workers, " ", description.Demand); got != "4.21.0-okd.1 6 {23.5 211}" {
		t.Errorf("version, workers and demand are %s", got)
	}
	overridden := map[string]string{}
	for _, group := range append([]PoolValues{{Key: "cluster", Values: description.Values}}, description.PoolValues...) {
		for _, value := range group.Values {
			if value.Overridden {
				overridden[group.Key+" "+value.Key] = value.Note
			}
		}
	}
	const image = "an override sets spec.release.image to example.com:5000/okd:4.21.0-okd.1"
	if diff := cmp.Diff(map[string]string{
		"cluster ocpVersion":         image,
		"cluster releaseImage":       image,
		"cluster secrets.pullSecret": "an override sets spec.pullSecret.name to other",
		"cluster secrets.sshKey":     "an override removes spec.sshKey.name",
		"worker-pool replicas":       "an override sets spec.replicas to 5",
		"worker-pool compute.cores":  "an override sets spec.platform.kubevirt.compute.cores to 2",
	}, overridden); diff != "" {
		t.Error(diff)
	}
}

func TestOverridesThatWreckTheObjects(t *testing.T) {
	for _, patch := range []string{
		"{spec: null}", "{kind: null, metadata: null}",
		"{spec: {services: [1], platform: x, configuration: [], imageContentSources: [{mirrors: 3}]}}",
	} {
		for _, platform := range []string{"kubevirt", "agent", "openstack"} {
			description := described(t,
				"", fmt.Sprintf("platform: %s\noverrides: {hostedCluster: %s}\nnodePools: {worker-pool: {overrides: %[2]s}}", platform, patch))
			if !strings.Contains(text(t, description), "oc wait hostedcluster a -n clusters ") {
				t.Errorf("%s with %s is not described to the end", platform, patch)
			}
		}
	}
}

func TestTextHoldsNothingThatATerminalObeys(t *testing.T) {
	written := text(t, described(t, "", `overrides: {hostedCluster: {spec: {channel: "a\u202e\tb\nc"}}}`))
	if !strings.Contains(written, `a\u202e\tb\nc`) {
		t.Errorf("the channel is not spelt out:\n%s", written)
	}
}
