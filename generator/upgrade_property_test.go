package generator

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleettest"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// typist writes documents in a layout that it draws.
type typist struct {
	t      *rapid.T
	indent string
}

func drawOne[T any](t *rapid.T, label string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, label)
}

func (y typist) value(value any, indent, style string) string {
	document, isMap := value.(fleettest.Document)
	if !isMap {
		quote := drawOne(y.t, "quote", "", `"`, "'")
		if _, isText := value.(string); !isText {
			quote = ""
		} else if style == "json" || strings.Contains(value.(string), ":") {
			quote = `"`
		}
		return quote + fmt.Sprint(value) + quote
	}
	var entries []string
	for _, key := range rapid.Permutation(slices.Sorted(maps.Keys(document))).Draw(y.t, "order") {
		inner, gap := style, drawOne(y.t, "gap", " ", "   ")
		if _, isMap := document[key].(fleettest.Document); isMap && style == "block" {
			if inner = drawOne(y.t, "style", "block", "block", "flow"); inner == "block" {
				gap = "\n"
			}
		}
		text := y.value(document[key], indent+y.indent, inner)
		switch {
		case style == "json":
			entries = append(entries, indent+y.indent+`"`+key+`": `+text)
		case style == "flow":
			entries = append(entries, key+": "+text)
		case gap == "\n":
			entries = append(entries, indent+key+":\n"+text)
		default:
			above, beside := drawOne(y.t, "above", "", "", "\n", indent+"# über, {ocp}\n"), drawOne(y.t, "beside", "", "  # agreed, for now")
			entries = append(entries, above+indent+key+":"+gap+text+beside)
		}
	}
	switch style {
	case "json":
		return "{\n" + strings.Join(entries, ",\n") + "\n" + indent + "}"
	case "flow":
		return "{" + strings.Join(entries, ", ") + "}"
	}
	return strings.Join(entries, "\n")
}

var savedEncodings = []encoding.Encoding{
	unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

func typeOut(t *rapid.T, document fleettest.Document, saved encoding.Encoding) []byte {
	y := typist{t, drawOne(t, "indent", "  ", "    ", " ")}
	text := drawOne(t, "head", "", "---\n", "# 日本\n\n") + y.value(document, "", drawOne(t, "style", "block", "block", "flow", "json")) +
		drawOne(t, "tail", "\n", "", "\n\n# the end\n", "\n...\n")
	content, err := saved.NewEncoder().Bytes([]byte(strings.ReplaceAll(text, "\n", drawOne(t, "line end", "\n", "\r\n"))))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

var upgradedNames = []string{"a", "b", "c"}

// drawVersionedFleet draws a sound fleet that has versions in any of its layers.
func drawVersionedFleet(t *rapid.T, saved encoding.Encoding) fstest.MapFS {
	suffix := drawOne(t, "suffix", "", "", "-x86_64")
	layer := func(ring string) fleettest.Document {
		keys := fleettest.Document{"labels": fleettest.Document{"ring": ring}}
		if version := drawOne(t, "version", "", "", "4.20.22", "4.20.23", "4.21.5"); version != "" {
			keys["ocpVersion"] = version + suffix
		}
		if workers := drawOne[any](t, "workers", nil, nil, nil, false, "4.20.22"+suffix); workers != nil {
			keys["workerVersion"] = workers
		}
		return keys
	}
	defaults := layer("none")
	defaults["ocpVersion"] = "4.20.22" + suffix
	fsys := fstest.MapFS{"fleet.yaml": {Data: typeOut(t, fleettest.Document{
		"apiVersion": "hcpfleet/v1", "repo": fleettest.Document{"url": "https://git.example.com/fleet.git"},
		"defaults": defaults, "profiles": fleettest.Document{"large": layer("none")},
	}, saved)}}
	for _, name := range upgradedNames {
		keys := layer(drawOne(t, "ring", "one", "two"))
		if rapid.Bool().Draw(t, "has a profile") {
			keys["profile"] = "large"
		}
		if rapid.Bool().Draw(t, "has a pool with a version") {
			keys["nodePools"] = fleettest.Document{"old": fleettest.Document{"ocpVersion": "4.19.9"}}
		}
		fsys["clusters/"+name+".yaml"] = &fstest.MapFile{Data: typeOut(t, keys, saved)}
	}
	return fsys
}

// versionEntries match the keys that upgrade may touch, each with the line, the comma or the space that is its own.
var versionEntries = func() (patterns []*regexp.Regexp) {
	const entry = `"?(?:ocp|worker)Version"?: +["']?[\w.-]+["']?`
	for _, pattern := range []string{
		`(?m)^ *` + entry + `,?\r?\n`, `\r?\n *` + entry + `\z`, `, ` + entry, entry + `,? *`,
	} {
		patterns = append(patterns, regexp.MustCompile(pattern))
	}
	return patterns
}()

var lastComma = regexp.MustCompile(`,(\r?\n *\})`)

// withoutVersions returns the bytes that upgrade must leave alone.
func withoutVersions(t *rapid.T, content []byte, saved encoding.Encoding) []byte {
	text, err := saved.NewDecoder().Bytes(content)
	if again, _ := saved.NewEncoder().Bytes(text); err != nil || !bytes.Equal(again, content) {
		t.Fatalf("the file has lost its encoding or its byte-order mark: %q", content)
	}
	if bytes.Contains(text, []byte("\r\n")) && bytes.Count(text, []byte("\r\n")) != bytes.Count(text, []byte("\n")) {
		t.Fatalf("the file has mixed line ends: %q", text)
	}
	// Twice, since the two keys can be the last two lines.
	for _, pattern := range slices.Concat(versionEntries[:2], versionEntries) {
		text = pattern.ReplaceAll(text, nil)
	}
	return lastComma.ReplaceAll(text, []byte("$1"))
}

// renderedTags returns the release tags of a cluster's control plane, of its default pool, and of any other pool.
func renderedTags(t *rapid.T, result *Result, name string) (tags []string) {
	objects, err := object.Parse(result.files[layout.ManifestsFile(name)])
	if err != nil {
		t.Fatal(err)
	}
	for _, release := range hypershift.Releases(hypershift.ReadCluster(hypershift.FindCluster(objects)), hypershift.FindPools(objects)) {
		tags = append(tags, release.Tag)
	}
	return tags[:len(tags)-1]
}

// expectedTags states the step once more, on rendered tags. These versions have digits of equal length, so they sort as text.
func expectedTags(tags []string, request UpgradeRequest) (want []string, isSound bool) {
	want = slices.Clone(tags)
	_, suffix, _ := strings.Cut(tags[0], "-")
	if request.Only != OnlyWorkers {
		want[0] = request.To + "-" + suffix
	}
	if request.Only == OnlyWorkers || (request.Only == "" && tags[1][:4] == request.To[:4]) {
		want[1] = request.To + "-" + suffix
	}
	skips := hypershift.ParseMinor(want[0])-hypershift.ParseMinor(tags[0]) > 1
	return want, !skips && want[0] >= tags[0] && want[1] >= tags[1] && want[1] <= want[0]
}

func TestUpgradeTouchesOnlyVersionsAndPassesPlan(t *testing.T) {
	taken := 0
	fleettest.Check(t, 20, func(t *rapid.T) {
		saved := rapid.SampledFrom(savedEncodings).Draw(t, "encoding")
		fsys := drawVersionedFleet(t, saved)
		for range 3 {
			request := UpgradeRequest{
				To: drawOne(t, "to", "4.21.5", "4.20.23", "4.21.6", "4.22.1"), Only: drawOne(t, "only", "", "", OnlyControlPlane, OnlyWorkers),
				Names: drawOne(t, "names", nil, []string{"a"}, []string{"b", "c"}),
			}
			if checkUpgrade(t, fsys, request, saved) {
				taken++
			}
		}
	})
	if taken < 10 {
		t.Errorf("only %d steps were taken, which shows too little", taken)
	}
}

// checkUpgrade writes the step into the folder, and reports whether that changed a file.
func checkUpgrade(t *rapid.T, fsys fstest.MapFS, request UpgradeRequest, saved encoding.Encoding) bool {
	before, want, allSound := mustBuild(t, fsys), map[string][]string{}, true
	for _, name := range upgradedNames {
		if want[name] = renderedTags(t, before, name); request.Names == nil || slices.Contains(request.Names, name) {
			tags, isSound := expectedTags(want[name], request)
			want[name], allSound = tags, allSound && isSound
		}
	}
	upgraded, err := Upgrade(fsys, request, Options{})
	if err != nil || allSound != (len(upgraded.Obstacles) == 0) {
		t.Fatalf("%+v is sound: %t, but got %v and %+v", request, allSound, err, upgraded)
	}
	if !allSound {
		return false
	}
	baseline := before.asGenerated(maps.Clone(fsys))
	for name, content := range upgraded.Files {
		if old := fsys[name].Data; !bytes.Equal(withoutVersions(t, old, saved), withoutVersions(t, content, saved)) {
			t.Fatalf("%s changes beyond its versions:\n%q\n%q", name, old, content)
		}
		isChosen := func(cluster string) bool { return name == "clusters/"+cluster+".yaml" }
		if name != layout.FleetFile && request.Names != nil && !slices.ContainsFunc(request.Names, isChosen) {
			t.Fatalf("%s changes, and was not chosen", name)
		}
		fsys[name] = &fstest.MapFile{Data: content}
	}
	after := mustBuild(t, fsys)
	for _, name := range upgradedNames {
		if got := renderedTags(t, after, name); !slices.Equal(got, want[name]) {
			t.Fatalf("after %+v, %s has %v, want %v", request, name, got, want[name])
		}
	}
	if plan, err := after.Plan(baseline); err != nil || len(plan.Findings) > 0 {
		t.Fatalf("%+v does not pass plan: %v, %+v", request, err, plan)
	}
	if again, err := Upgrade(fsys, request, Options{}); err != nil || len(again.Files)+len(again.Obstacles) > 0 {
		t.Fatalf("%+v does more when it runs again: %v, %q, %v", request, err, again.Files, again.Obstacles)
	}
	return len(upgraded.Files) > 0
}
