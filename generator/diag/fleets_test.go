package diag

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheFleetsShareOneComment(t *testing.T) {
	page := func(count, errors int) string {
		all := Fleets{Planned: true}
		for i := range count {
			fleet := Fleet{Folder: fmt.Sprint("hub", i)}
			for j := range errors {
				finding := Errorf("rule", StartOf(fmt.Sprint("c", j)), "", "%s", strings.Repeat("é", 100))
				fleet.Plan.Findings = append(fleet.Plan.Findings, finding, Warningf("doubt", finding.Position, "", "%s", finding.Message))
				fleet.Plan.Changes = append(fleet.Plan.Changes, Change{Cluster: "c", Effect: Creates, Reason: fmt.Sprint(j), Cleanup: "oc"})
			}
			all.Fleets = append(all.Fleets, fleet)
		}
		gone := Change{Cluster: "gone", Object: "HostedCluster/gone", Effect: Destroys}
		all.Fleets = append(all.Fleets, Fleet{Folder: "z`@team", Plan: Plan{Changes: []Change{gone}}})
		var out strings.Builder
		if err := all.WriteMarkdown(&out); err != nil {
			t.Fatal(err)
		}
		text := out.String()
		if len(text) > commentBudget+200 || !strings.Contains(text, "**destroys** in `gone`") || !strings.Contains(text, "`` z`@team ``") {
			t.Errorf("%d fleets with %d errors gave %d bytes, or hid the last fleet", count, errors, len(text))
		}
		return text
	}
	if text := page(3, 20); strings.Contains(text, "do not fit") {
		t.Error("something is left out, though all fits")
	}
	if got := strings.Count(page(5, 1000), "### Fleet in"); got != 6 {
		t.Errorf("got the details of %d of 6 fleets", got)
	}
	if !strings.Contains(page(500, 30), "of 501 fleets do not fit here") {
		t.Error("the fleets that are left out are not counted")
	}
}

func TestAMountMovesPlacesAndLeavesOtherText(t *testing.T) {
	mount := MountAt("hubs/$1", []string{"my hosts.yaml"})
	for text, want := range map[string]string{
		"as (clusters/a.yaml:3:1) and fleet.yaml:2:1": "as (hubs/$1/clusters/a.yaml:3:1) and hubs/$1/fleet.yaml:2:1",
		"my hosts.yaml:4: generated/ is missing":      "hubs/$1/my hosts.yaml:4: hubs/$1/generated/ is missing",
		`the label "a \" fleet.yaml:1" of clusters/a`: `the label "a \" fleet.yaml:1" of clusters/a`,
	} {
		if got := mount.Findings(Findings{{Message: text}})[0].Message; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	const diff = "--- a/%[1]s/x\n+++ b/%[1]s/x\n+x and b/generated\nOnly in a/%[1]s: y\nBinary files a/%[1]s/z and b/%[1]s/z differ\n"
	if got, want := mount.Diff(fmt.Sprintf(diff, "generated")), fmt.Sprintf(diff, "hubs/$1/generated"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
