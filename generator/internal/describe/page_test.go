package describe

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/hcpfleet/hcpfleet/generator/diag"
)

func TestFittedTable(t *testing.T) {
	out := page{width: 40}
	out.fittedTable([][]string{
		{"key", "one two three four five six seven eight nine"},
		{"名前", strings.Repeat("語", 22)},
		{"A heading"},
		{"a.key.that.is.wider.than.its.column", "its value"},
		{"digest", "is sha256:0123456789abcdef0123456789ab"},
		{"image", "example.com/release@sha256:0123456789abcdef"},
	})
	const want = `  key     one two three four five six
          seven eight nine
  名前    語語語語語語語語語語語語語語語
          語語語語語語語
A heading
  a.key.that.is.wider.than.its.column
          its value
  digest  is
     sha256:0123456789abcdef0123456789ab
  image   example.com/release
          @sha256:0123456789abcdef
`
	if diff := cmp.Diff(want, out.text.String()); diff != "" {
		t.Error(diff)
	}
}

func TestTableAlignsWideCharactersAndKeepsRowsWhole(t *testing.T) {
	out, long := page{width: 40}, strings.Repeat("x ", 40)+"x"
	out.table([][]string{{"東京", "a"}, {"paris", long}})
	if got, want := out.text.String(), "東京   a\nparis  "+long+"\n"; got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestVeryLongValuesFitAndAreWhole(t *testing.T) {
	key, value := strings.Repeat("k", 150), strings.Repeat("長い値 and words ", 30)+strings.Repeat("語e\u0301", 200)
	description := described(t, "", "overrides: {hostedCluster: {metadata: {annotations: {"+key+": "+value+"}}}}")
	squeeze := strings.NewReplacer(" ", "", "\n", "")
	for _, width := range []int{1, 30, 61, 80, 120} {
		var written strings.Builder
		if err := (Form{Description: description, Width: width}).WriteText(&written); err != nil {
			t.Fatal(err)
		}
		for line := range strings.SplitSeq(written.String(), "\n") {
			if diag.Columns(line) > max(width, narrowest) && !strings.Contains(line, "oc ") {
				t.Errorf("wider than %d columns: %s", width, line)
			}
		}
		if got := squeeze.Replace(written.String()); !strings.Contains(got, key) || !strings.Contains(got, squeeze.Replace(value)) {
			t.Errorf("text is lost at %d columns:\n%s", width, written.String())
		}
	}
}
