package overlay

import (
	"io/fs"
	"maps"
	"testing"
)

func TestLaidFilesAddReplaceAndHide(t *testing.T) {
	folder := Files(map[string][]byte{"a/kept": []byte("old"), "a/replaced": []byte("old"), "out/stale": []byte("old")})
	laid := New(folder, Files(map[string][]byte{"a/replaced": []byte("new"), "a/added": []byte("new"), "out/b/fresh": []byte("new")}))
	got, count := map[string]string{}, 0
	err := fs.WalkDir(laid.Hiding("out"), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(laid, name)
		got[name], count = string(content), count+1
		return err
	})
	want := map[string]string{"a/kept": "old", "a/replaced": "new", "a/added": "new", "out/b/fresh": "new"}
	if err != nil || !maps.Equal(got, want) || count != len(want) {
		t.Errorf("got %v in %d entries and %v, want %v", got, count, err, want)
	}
}
