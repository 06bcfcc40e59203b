package object

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

// Most of these lines hold something that looks like a value and is none.
var trickyLines = []string{
	`a: "x"`, `b: "two words"`, `c: 12`, `d: 012`, `e: 1.5`, `f: 99999999999`, `g: ""`, `"h": "x"`, `"i" : "x"`, `a: "again"`, `j: 7 # "x"`,
	`k: 'say "x"'`, `l: say "x"`, `m: "é" # "x`, `n: "a\"b"`, `o: !!int "3"`, `p: {"q": "x", r: [1, "2"]}`, `s: &s "x"`, `t: *s`, `u: 5"`,
	"v: |\n  w: \"x\"\n  y: 3", "z: \"open\n  n: 4\n  shut\"", "list:\n- \"x\"\n- k: 8", "long: 5\n  goes on", "crlf: 6\r",
	`<<: {a: "merged"}`, "---", "---", "...", `# "x"`, `zero: "\00"`, `time: "2026-01-31"`, `yes: "yes"`,
}

func TestOutlinesChangeNoDocument(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	valid, outlined := 0, 0
	for range 5000 {
		var lines []string
		for range 1 + random.IntN(6) {
			lines = append(lines, trickyLines[random.IntN(len(trickyLines))])
		}
		text := []byte(strings.ReplaceAll(strings.Join(lines, "\n"), "x", "xyz"[random.IntN(3):]) + "\n")
		want, wantErr := parseStream(text)
		got, err := ParseManifests(text)
		if (err == nil) != (wantErr == nil) || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s\ngives %v and %v, but parsed whole %v and %v", text, got, err, want, wantErr)
		}
		if err == nil {
			valid++
		}
		if _, ok := parseByOutline(text); ok {
			outlined++
		}
	}
	if valid < 2000 || outlined < 500 || outlined > valid-500 {
		t.Errorf("%d texts were valid, and %d had an outline", valid, outlined)
	}
}

func TestDocumentsWithOneOutlineShareNothing(t *testing.T) {
	parse := func() Object {
		objects, err := ParseManifests([]byte("name: \"a\"\nspec: {list: [{fixed: true}]}\n"))
		if err != nil {
			t.Fatal(err)
		}
		return objects[0]
	}
	parse().Map("spec.list[0]")["fixed"] = false
	if parse().Get("spec.list[0].fixed") != true {
		t.Error("a change of one document reached the next")
	}
}
