package diag

import (
	"fmt"
	"strings"
	"testing"
)

func bothForms(t *testing.T, plan *Plan) (text, markdown string) {
	t.Helper()
	var a, b strings.Builder
	if err := plan.WriteText(&a, false); err != nil {
		t.Fatal(err)
	}
	if err := plan.WriteMarkdown(&b); err != nil {
		t.Fatal(err)
	}
	return a.String(), b.String()
}

func TestPlanGroupsClustersThatShareAChange(t *testing.T) {
	plan := &Plan{Base: "abc"}
	for i := range 1000 {
		name := fmt.Sprint("c", i)
		plan.Changes = append(plan.Changes, Change{
			Cluster: name, Object: "NodePool/" + name, Effect: RollsNodes, Reason: "why", Nodes: Nodes{Replaced: 3},
			Edits: []Edit{{Field: "spec.a", To: "key-" + name + ",abc1"}},
		})
	}
	want := `rolls-nodes: 1000 clusters: c0, c1, c2, c3, c4, c5, c6, c7 and 992 more (3000 nodes replaced)
  1000 NodePool
  why
    spec.a: (not set) -> key-${cluster},abc1

Plan against abc: 1000 rolls-nodes; 3000 nodes replaced.
`
	if text, _ := bothForms(t, plan); text != want {
		t.Errorf("got:\n%s", text)
	}
}

func TestPlanListsTheValuesThatDifferWithinAGroup(t *testing.T) {
	plan := &Plan{}
	for i, from := range []string{"1", "1", "2", "3", "4", "5", "6", "7"} {
		name := fmt.Sprint("c", i)
		plan.Changes = append(plan.Changes,
			Change{Cluster: name, Object: "A/" + name, Effect: InPlace, Edits: []Edit{{Field: "f", From: from, To: "9"}}})
	}
	text, _ := bothForms(t, plan)
	if !strings.Contains(text, "    f:\n      c0 and c1: 1 -> 9\n      c2: 2 -> 9\n") || !strings.Contains(text, "and 2 other values") {
		t.Errorf("got:\n%s", text)
	}
}

func TestPlanNamesTheKindsIfAGroupHasSeveral(t *testing.T) {
	text, _ := bothForms(t, &Plan{Changes: []Change{
		{Cluster: "c", Object: "A/c", Effect: InPlace, Edits: []Edit{{Field: "f", From: "0", To: "1"}}},
		{Cluster: "c", Object: "B/c", Effect: InPlace, Edits: []Edit{{Field: "f", From: "0", To: "2"}}},
	}})
	if !strings.Contains(text, "    f:\n      A/c: 0 -> 1\n      B/c: 0 -> 2\n") {
		t.Errorf("got:\n%s", text)
	}
}

func TestPlanShowsWhereLongValuesDiffer(t *testing.T) {
	same := strings.Repeat("é", 500)
	text, _ := bothForms(t,
		&Plan{Changes: []Change{{Effect: InPlace, Edits: []Edit{{Field: "f", From: same + "old" + same, To: same + "new"}}}}})
	if !strings.Contains(text, "éoldé") || !strings.Contains(text, "énew\n") || len(text) > 700 {
		t.Errorf("got:\n%s", text)
	}
}

func TestMarkdownFitsAComment(t *testing.T) {
	plan := &Plan{}
	long := strings.Repeat("`x", 2000)
	for i := range 2000 {
		name := fmt.Sprint("c", i)
		plan.Changes = append(plan.Changes, Change{
			Cluster: name, Object: "A/" + name, Effect: Orphans, Reason: name, Cleanup: "oc delete a/" + name,
			Edits: []Edit{{Field: long, From: long}},
		})
		plan.Findings = append(plan.Findings, Errorf("rule", StartOf(name), "hint", "error"), Warningf("rule", StartOf(name), long, "warning"))
		plan.Notes = append(plan.Notes, name)
	}
	_, markdown := bothForms(t, plan)
	if len(markdown) > 65536 || strings.Count(markdown, "do not fit here") != 5 || !strings.Contains(markdown, "**orphans** in `c0`") {
		t.Errorf("got %d bytes:\n%s", len(markdown), markdown)
	}
}

func TestUsersTextStaysTextInAPlan(t *testing.T) {
	const written = "```\n# @team <b>\x1b[2J"
	text, markdown := bothForms(t, &Plan{
		Base: "a*b*<i>",
		Changes: []Change{
			{Cluster: written, Object: written, Effect: InPlace, Reason: written, Cleanup: written, Edits: []Edit{{Field: written, To: written}}},
		},
		Findings: Findings{Errorf("rule", StartOf(written), written, "%s", written)},
		Notes:    []string{written},
	})
	if strings.Contains(text+markdown, "\x1b") || strings.Contains(text+markdown, "\n# ") || !strings.Contains(markdown, `a\*b\*\<i\>`) {
		t.Errorf("got:\n%s\n%s", text, markdown)
	}
	inBlock := false
	for line := range strings.Lines(markdown) {
		if strings.HasPrefix(strings.TrimSpace(line), "````") {
			inBlock = !inBlock
		} else if before, after,
			found := strings.Cut(line, "@team"); found && !inBlock && (!strings.Contains(before, "```` ") || !strings.Contains(after, " ````")) {
			t.Errorf("outside code: %s", line)
		}
	}
}
