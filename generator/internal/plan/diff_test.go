package plan

import (
	"slices"
	"testing"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

func TestDifferences(t *testing.T) {
	for _, test := range []struct {
		from, to     string
		emptyIsUnset bool
		want         []string
	}{
		{"a: {b: 1, c: 2}", "a: {b: 1, d: 2}", false, []string{"a.c goes from 2 to not set", "a.d goes from not set to 2"}},
		{"a: [1, 2]", "a: [2, 1]", false, []string{"a[0] goes from 1 to 2", "a[1] goes from 2 to 1"}},
		{"a: [1]", "a: [1, 2]", false, []string{"a goes from [1] to [1,2]"}},
		{"a: 1", `a: "1"`, false, []string{`a goes from 1 to "1"`}},
		{"a: {b.c: x}", "a: x", false, []string{`a goes from {"b.c":"x"} to "x"`}},
		{"a: null", "b: null", false, nil},
		{"a: 1", "{a: 1, b: {}, c: []}", true, nil},
		{"a: 1", "{a: 1, b: {}, c: []}", false, []string{"b goes from not set to {}", "c goes from not set to []"}},
		{"a: 1", `{a: 1, b: ""}`, true, []string{`b goes from not set to ""`}},
	} {
		objects, err := object.Parse([]byte("---\n" + test.from + "\n---\n" + test.to))
		if err != nil {
			t.Fatal(err)
		}
		d := differ{emptyIsUnset: test.emptyIsUnset}
		d.walk("", map[string]any(objects[0]), map[string]any(objects[1]))
		var got []string
		for _, found := range d.found {
			got = append(got, found.String())
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("from %s to %s: got %q, want %q", test.from, test.to, got, test.want)
		}
	}
}

func TestMinorStep(t *testing.T) {
	for _, test := range []struct {
		from, to string
		want     int
	}{
		{"quay.io/r:4.20.22-multi", "mirror:5000/r:4.21.0-rc.1-x86_64", 1},
		{"quay.io/r:4.22.3-multi", "quay.io/r:5.0.1-multi", 1},
		{"quay.io/okd/scos-release:4.20.0-okd-scos.3", "quay.io/okd/scos-release:4.18.0-okd-scos.9", -2},
		{"quay.io/r:4.20.22-multi", "quay.io/r:4.22.1-multi@sha256:ab", 2},
		{"quay.io/r:4.20.22-multi", "mirror:5000/r@sha256:ab", 0},
	} {
		on := func(image string) object.Object {
			return object.Object{"spec": map[string]any{"release": map[string]any{"image": image}}}
		}
		if got := (&update{old: on(test.from), fresh: on(test.to)}).minorStep(); got != test.want {
			t.Errorf("from %s to %s: got %d, want %d", test.from, test.to, got, test.want)
		}
	}
}
