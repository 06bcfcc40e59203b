package generator

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hcpfleet/hcpfleet/generator/diag"
)

// whyUnreadable returns the messages of a plan's baseline-unreadable findings.
func whyUnreadable(plan *diag.Plan) (why string) {
	for _, finding := range plan.Findings {
		if finding.Rule == "baseline-unreadable" {
			why += finding.Message + "\n"
		}
	}
	return why
}

func TestABaselineBeyondALimitIsUnreadable(t *testing.T) {
	result := smallFleet(t)
	huge := strings.Repeat("#", 16<<20+1)
	bomb := addedObject + "a0: &a0 [x, x]\n"
	for i := range 40 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	const template = "chart/templates/added.yaml"
	for _, c := range []struct{ file, text, says string }{
		{"values/a.yaml", huge, "16 MiB"},
		{template, huge, "16 MiB"},
		{"hub/namespaces.yaml", huge, "16 MiB"},
		{"values/a.yaml", bomb, "aliases add more"},
		{"chart/values.yaml", bomb, "aliases add more"},
		{template, bomb, "aliases add more"},
		{"hub/namespaces.yaml", bomb, "aliases add more"},
		{"hub/namespaces.yaml", addedObject + "a: &a [*a]", "its own alias"},
		{"hub/kustomization.yaml", `{resources: [namespaces.yaml], patches: [{patch: "a: &a [*a]"}]}`, "its own alias"},
		{"hub/kustomization.yaml", "kind: Kustomization", "no list of resources"},
		{"hub/.argocd-source.yaml", "kustomize: {namePrefix: a}", "changes how Argo CD builds"},
		{"values/a.yaml", "a: .inf", "unsupported value"},
		{template, `{{ define "a" }}{{ include "a" . }}{{ end }}{{ include "a" . }}`, "nested reference"},
		{template, `{{ define "a" }}{{ template "a" }}{{ end }}{{ template "a" }}`, "maximum template depth"},
		{template, `{{ $a := "{{ tpl . . }}" }}{{ tpl $a $a }}`, "uses tpl"},
		{template, `{{ define "a" }}{{ if 0 }}{{ else }}{{ len (until 99999999999) }}{{ end }}{{ end }}`, "uses until"},
		{template, `{{ with 1 }}{{ range 99999999999 }}a{{ end }}{{ end }}`, "range over a number"},
	} {
		t.Run(c.file+" "+c.says, func(t *testing.T) {
			why := whyUnreadable(mustPlan(t, result, baselineWith(result, map[string]string{c.file: c.text})))
			if !strings.Contains(why, c.says) {
				t.Errorf("got %.300q", why)
			}
		})
	}
}

func TestALinkToNoTemplateIsNotAnEmptyTemplate(t *testing.T) {
	result := smallFleet(t)
	baseline := committed(result)
	baseline["generated/chart/templates/added.yaml"] = &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte("absent")}
	if why := whyUnreadable(mustPlan(t, result, baseline)); !strings.Contains(why, "a file that does not exist") {
		t.Errorf("got %q", why)
	}
}

func TestAResourceNamedLikeARepositoryIsNotCloned(t *testing.T) {
	// The only git on the path does nothing but leave a mark.
	bin := t.TempDir()
	if err := os.WriteFile(filepath.Join(bin, "git"), []byte("#!/bin/sh\n: > \"$0.ran\"\nexit 1\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin)
	result := smallFleet(t)
	why := whyUnreadable(mustPlan(t, result, baselineWith(result, map[string]string{
		"hub/kustomization.yaml": "resources: [github.com/example/fleet]", "hub/github.com/example/fleet": "no object",
	})))
	if _, err := os.Stat(filepath.Join(bin, "git.ran")); err == nil || why == "" {
		t.Errorf("git ran: %t; the baseline is unreadable because of %q", err == nil, why)
	}
}
