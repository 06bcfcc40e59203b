package yamledit

import (
	"strings"
	"testing"
)

func TestApply(t *testing.T) {
	set, remove := []Edit{{Key: "v", Value: "4.2.0"}}, []Edit{{Key: "v"}}
	beside, off := []Edit{{Key: "w", Value: "4.1.0", Beside: "v"}}, []Edit{{Key: "v", Value: Off}}
	for _, c := range []struct {
		name, before string
		edits        []Edit
		after        string
	}{
		{"plain", "a: é\nv:   4.1.0  # why\n", set, "a: é\nv:   4.2.0  # why\n"},
		{"quotes", "{é: 1, v: '4.1.0'}", set, "{é: 1, v: '4.2.0'}"},
		{"tag and anchor", "v: !!str &x \"4.1.0\"\n", set, "v: !!str &x \"4.2.0\"\n"},
		{"next line", "v: # why\n  4.1.0\n", set, "v: # why\n  4.2.0\n"},
		{"block scalar", "v: >-\n  4.1.0\na: 1\n", set, "v: >-\n  4.2.0\na: 1\n"},
		{"no value", "v: # why\na: 1\n", set, "v: 4.2.0 # why\na: 1\n"},
		{"null", `{"v": null}`, set, `{"v": "4.2.0"}`},
		{"alias", "a: &x 4.1.0\nv: *x\n", set, "a: &x 4.1.0\nv: 4.2.0\n"},
		{"merged", "a: &x {v: 4.1.0}\n<<: *x\n", set, "a: &x {v: 4.1.0}\n<<: *x\nv: 4.2.0\n"},
		{"off loses its quotes", "v: \"4.1.0\"\n", off, "v: false\n"},
		{"separator in text", "a: \"x\u2028y\"\nv: 4.1.0\n", set, "a: \"x\u2028y\"\nv: 4.2.0\n"},

		{"empty", "", set, "v: 4.2.0\n"},
		{"only comments", "# a\r\n# b", set, "# a\r\n# b\r\nv: 4.2.0"},
		{"only markers", "---\n...\n", set, "---\nv: 4.2.0\n...\n"},
		{"only null", "# a\nnull\n", set, "# a\n{v: 4.2.0}\n"},
		{"braces", "{} # a\n", set, "{v: 4.2.0} # a\n"},
		{"indented", "---\n  a: 1\n---\n", set, "---\n  a: 1\n  v: 4.2.0\n---\n"},
		{"after a block scalar", "a: |+\n  x\n\n", set, "a: |+\n  x\n\nv: 4.2.0\n"},
		{"before an open block scalar", "a: |\n  x", set, "v: 4.2.0\na: |\n  x"},
		{"flow", "{a: 1}", set, "{v: 4.2.0, a: 1}"},
		{"JSON", "{\n\t\"a\": 1\n}\n", set, "{\n\t\"v\": \"4.2.0\",\n\t\"a\": 1\n}\n"},
		{"beside", "v: '4.2.0' # why\r\na: 1\r\n", beside, "v: '4.2.0' # why\r\nw: '4.1.0'\r\na: 1\r\n"},
		{"beside in flow", "{v: 4.2.0}", beside, "{v: 4.2.0, w: 4.1.0}"},
		{"nested", "p:\n    a: 1\nb: 2\n", []Edit{{Parent: []string{"p"}, Key: "v", Value: Off}}, "p:\n    v: false\n    a: 1\nb: 2\n"},
		{"UTF-8 mark", "\ufeffv: 4.1.0", set, "\ufeffv: 4.2.0"},
		{"UTF-16", "\xff\xfe{\x00}\x00", off, "\xff\xfe" + strings.Join(strings.Split("{v: false}", ""), "\x00") + "\x00"},

		{"remove", "a: 1\nv: 4.1.0\nb: 2\n", remove, "a: 1\nb: 2\n"},
		{"remove keeps the comment", "a: 1\nv: 4.1.0 # why\n", remove, "a: 1\n# why\n"},
		{"remove keeps an inner comment", "v: # why\n  4.1.0\na: 1\n", remove, "# why\na: 1\n"},
		{"remove the last line", "a: 1\r\nv: 4.1.0", remove, "a: 1"},
		{"remove the only key", "v: 4.1.0 # why\n", remove, "{} # why\n"},
		{"remove first in flow", "{ v: 4.1.0, a: 1 }", remove, "{ a: 1 }"},
		{"remove last in flow", "{ a: 1, v: 4.1.0 }", remove, "{ a: 1 }"},
		{"remove at a line's end", "{a: 1, v: 4.1.0,\n b: 2}", remove, "{a: 1,\n b: 2}"},
		{"remove last in JSON", "{\n \"a\": 1,\n \"v\": \"4.1.0\"\n}", remove, "{\n \"a\": 1\n}"},
		{"remove behind a comment", "{\n a: 1, # so,\n v: 4.1.0\n}", remove, "{\n a: 1, # so,\n}"},
		{"one key for another", "v: 4.1.0\n", []Edit{remove[0], beside[0]}, "w: 4.1.0\n"},
		{"remove two", "{v: 4.1.0, w: 4.1.0}", []Edit{{Key: "v"}, {Key: "w"}}, "{}"},

		{"an alias follows", "v: &x 4.1.0\nw: *x\n", []Edit{{Key: "w", Value: "4.2.0"}, set[0]}, "v: &x 4.2.0\nw: *x\n"},
		{"an alias is held", "v: &x 4.1.0\nw: *x\n", []Edit{beside[0], set[0]}, "v: &x 4.2.0\nw: 4.1.0\n"},
	} {
		if after, err := Apply([]byte(c.before), c.edits); err != nil || string(after) != c.after {
			t.Errorf("%s: got %q and %v, want %q", c.name, after, err, c.after)
		}
	}
}

func TestApplyRefusesWhatWouldChangeMore(t *testing.T) {
	for _, c := range []struct{ before, value, says string }{
		{"v: &x 4.1.0\na: {b: [*x]}\n", "4.2.0", "a.b.0 would change"},
		{"v: &x 4.1.0\na: *x\n", Absent, "loses its anchor"},
		{"<<: {v: 4.1.0}\n", Absent, "cannot be edited"},
		{"v: !!str 4.1.0\n", Off, "cannot be edited"},
	} {
		if after, err := Apply([]byte(c.before), []Edit{{Key: "v", Value: c.value}}); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%q: got %q and %v, want an error with %q", c.before, after, err, c.says)
		}
	}
}
