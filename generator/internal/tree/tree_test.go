package tree

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
)

const notice = "# " + layout.Notice + "\n"

var rendered = layout.Files{
	"chart/Chart.yaml": []byte(notice + "name: chart\n"),
	"values/a.yaml":    []byte(notice + "a: 1\nb: 2\n"),
}

// disk is a folder's content by path. A value that starts with "-> " is a link, and a path that ends in "/" a folder.
type disk map[string]string

var upToDate = disk{"generated/chart/Chart.yaml": notice + "name: chart\n", "generated/values/a.yaml": notice + "a: 1\nb: 2\n"}

func (d disk) with(more disk) disk {
	all := disk{}
	for _, part := range []disk{d, more} {
		for name, content := range part {
			all[name] = content
		}
	}
	return all
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func (d disk) create(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range d {
		full := dir + "/" + name
		must(t, os.MkdirAll(filepath.Dir(full), 0o777))
		if target, isLink := strings.CutPrefix(content, "-> "); isLink {
			must(t, os.Symlink(target, full))
		} else if !strings.HasSuffix(name, "/") {
			must(t, os.WriteFile(full, []byte(content), 0o666))
		}
	}
	return dir
}

func wantOnDisk(t *testing.T, dir string, want disk) {
	t.Helper()
	got, fsys := disk{}, os.DirFS(dir)
	must(t, fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		must(t, err)
		if target, err := fs.ReadLink(fsys, name); err == nil {
			got[name] = "-> " + target
		} else if !entry.IsDir() {
			content, err := fs.ReadFile(fsys, name)
			must(t, err)
			got[name] = string(content)
		} else if children, _ := fs.ReadDir(fsys, name); len(children) == 0 {
			got[name+"/"] = ""
		}
		return nil
	}))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("on disk (-want +got):\n%s", diff)
	}
}

func TestWriteMendsWhateverItFinds(t *testing.T) {
	outside := disk{"elsewhere/a.yaml": "mine"}
	chart := disk{"generated/chart/Chart.yaml": notice + "name: chart\n"}
	for name, test := range map[string]struct {
		before disk
		want   Summary
	}{
		"no folder":     {nil, Summary{Created: 2}},
		"empty folders": {disk{"generated/old/older/": ""}, Summary{Created: 2}},
		"a placeholder": {disk{"generated/.gitkeep": ""}, Summary{Created: 2, Removed: 1, Strays: []string{"generated/.gitkeep"}}},
		"up to date":    {upToDate, Summary{}},
		"a hand edit":   {upToDate.with(disk{"generated/values/a.yaml": "no notice"}), Summary{Changed: 1}},
		"text appended": {
			upToDate.with(disk{"generated/values/a.yaml": notice + "a: 1\nb: 2\n" + strings.Repeat("#", 9999)}), Summary{Changed: 1},
		},
		"a stale file": {upToDate.with(disk{"generated/manifests/old.yaml": notice}), Summary{Removed: 1}},
		"a stray file": {upToDate.with(disk{"generated/x/notes": "mine"}), Summary{Removed: 1, Strays: []string{"generated/x/notes"}}},
		"killed in the first write": {
			disk{"generated/chart/Chart.yaml.7" + temporarySuffix: "# Gen"}, Summary{Created: 2},
		},
		"killed later": {
			chart.with(disk{"generated/values/a.yaml.7" + temporarySuffix: notice}), Summary{Created: 1},
		},
		"a link for a file": {
			chart.with(disk{"generated/values/a.yaml": "-> ../../elsewhere/a.yaml"}),
			Summary{Created: 1, Removed: 1, Strays: []string{"generated/values/a.yaml"}},
		},
		"a link for a folder": {
			chart.with(disk{"generated/values": "-> ../elsewhere"}),
			Summary{Created: 1, Removed: 1, Strays: []string{"generated/values"}},
		},
		"a folder for a file": {
			chart.with(disk{"generated/values/a.yaml/x": "mine"}),
			Summary{Created: 1, Removed: 1, Strays: []string{"generated/values/a.yaml/x"}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := outside.with(test.before).create(t)
			drift, _, err := Drift(os.DirFS(dir), rendered)
			must(t, err)
			if (len(drift) == 0) != (name == "up to date") {
				t.Errorf("drift before writing: %v", drift)
			}
			summary, refusal, err := Write(dir, rendered)
			must(t, err)
			if diff := cmp.Diff(test.want, summary); diff != "" || refusal != nil {
				t.Errorf("refusal %v, summary (-want +got):\n%s", refusal, diff)
			}
			wantOnDisk(t, dir, outside.with(upToDate))
		})
	}
}

func TestSomebodyElsesFolderIsRefused(t *testing.T) {
	for name, before := range map[string]disk{
		"other files":          {"generated/api.pb.go": "package api"},
		"files of equal names": {"generated/values/a.yaml": "mine"},
		"notice further down":  {"generated/values/b.yaml": "mine\n" + notice},
		"another fleet inside": {"generated/hub-a/generated/values/a.yaml": notice},
		"a repository inside":  upToDate.with(disk{"generated/.git/HEAD": "ref"}),
		"a file":               {"generated": "mine"},
		"a link":               {"generated": "-> elsewhere", "elsewhere/values/a.yaml": notice},
		"a dangling link":      {"generated": "-> nowhere"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := before.create(t)
			_, refusal, err := Write(dir, rendered)
			must(t, err)
			drift, _, err := Drift(os.DirFS(dir), rendered)
			must(t, err)
			if len(refusal) != 1 || refusal[0].Rule != RuleForeignOutput.Name || !cmp.Equal(refusal, drift) {
				t.Errorf("Write found %+v and Drift %+v", refusal, drift)
			}
			wantOnDisk(t, dir, before)
		})
	}
}

func TestCurrentFilesAreLeftAloneEvenWithCRLF(t *testing.T) {
	before := upToDate.with(disk{"generated/values/a.yaml": strings.ReplaceAll(notice+"a: 1\nb: 2\n", "\n", "\r\n")})
	dir := before.create(t)
	chart := filepath.Join(dir, "generated/chart/Chart.yaml")
	old, err := os.Stat(chart)
	must(t, err)
	if drift, diff, err := Drift(os.DirFS(dir), rendered); drift != nil || diff != "" || err != nil {
		t.Errorf("Drift gave %v, %q, %v", drift, diff, err)
	}
	_, _, err = Write(dir, rendered)
	must(t, err)
	wantOnDisk(t, dir, before)
	if now, err := os.Stat(chart); err != nil || !os.SameFile(old, now) {
		t.Errorf("an unchanged file was replaced (%v)", err)
	}
}

func TestWriteStaysInside(t *testing.T) {
	dir := t.TempDir()
	if _, _, err := Write(dir, layout.Files{"../fleet.yaml": []byte(notice)}); err == nil {
		t.Error("a path out of the folder was accepted")
	}
	wantOnDisk(t, dir, disk{"generated/": ""})
}

func TestDriftNamesEachFileAndGivesTheDiff(t *testing.T) {
	findings, diff, err := Drift(fstest.MapFS{
		"generated/values/a.yaml":   {Data: []byte(notice + "a: 1\r\nb: 3\r\n")},
		"generated/values/old.yaml": {Data: []byte(notice)},
		"generated/token":           {Data: []byte("hunter2")},
	}, rendered)
	must(t, err)
	var got strings.Builder
	for _, finding := range findings {
		fmt.Fprintln(&got, finding.Position, finding.Rule, finding.Message)
	}
	want := `generated/chart/Chart.yaml:1:1 drift this file is missing
generated/token:1:1 drift hcpfleet did not write this file
generated/values/a.yaml:3:1 drift this file differs from what the fleet's files generate
generated/values/old.yaml:1:1 drift the fleet's files no longer generate this file
--- /dev/null
+++ b/generated/chart/Chart.yaml
@@ -0,0 +1,2 @@
+` + notice + `+name: chart
Only in a/generated: token
--- a/generated/values/a.yaml
+++ b/generated/values/a.yaml
@@ -1,3 +1,3 @@
 ` + notice + ` a: 1
-b: 3
+b: 2
--- a/generated/values/old.yaml
+++ /dev/null
@@ -1 +0,0 @@
-` + notice
	if diff := cmp.Diff(want, got.String()+diff); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func manyFiles(count int) layout.Files {
	files := layout.Files{}
	for i := range count {
		files[layout.ValuesFile(fmt.Sprint("c", i))] = []byte(notice + strings.Repeat("key: value\n", 400))
	}
	return files
}

func TestWideDriftIsCounted(t *testing.T) {
	findings, diff, err := Drift(fstest.MapFS{"generated": {Mode: fs.ModeDir}}, manyFiles(100))
	must(t, err)
	if len(findings) != maxFilesShown+1 || strings.Count(diff, "+++ ") != maxFilesShown {
		t.Fatalf("%d findings and %d diffs", len(findings), strings.Count(diff, "+++ "))
	}
	if got, want := findings[maxFilesShown].Message, "this file and 59 more are out of date too"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkTwentyThousandFiles(b *testing.B) {
	files := manyFiles(20_000)
	var dir string
	b.Run("write", func(sub *testing.B) {
		for sub.Loop() {
			dir = b.TempDir()
			_, _, err := Write(dir, files)
			must(sub, err)
		}
	})
	b.Run("compare", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			_, _, err := Drift(os.DirFS(dir), files)
			must(b, err)
		}
	})
}
