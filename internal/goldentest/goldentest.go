// Package goldentest compares a test's output with committed files. With UPDATE_GOLDEN=1, which `make golden` sets,
// it rewrites them instead.
package goldentest

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const advice = "if the change is meant, run `make golden` and read the diff"

func updating() bool {
	return os.Getenv("UPDATE_GOLDEN") == "1"
}

// File compares got with the file at path.
func File(t *testing.T, path string, got []byte) {
	t.Helper()
	if updating() {
		write(t, path, got)
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v; %s", err, advice)
	}
	if diff := cmp.Diff(string(want), string(got)); diff != "" {
		t.Errorf("%s differs (-committed +got); %s:\n%s", path, advice, diff)
	}
}

// Tree compares every file of got with the folder dir, which must hold no others.
func Tree(t *testing.T, dir string, got fs.FS) {
	t.Helper()
	files := Read(t, got)
	if updating() {
		if err := os.RemoveAll(dir); err != nil {
			t.Fatal(err)
		}
		for name, content := range files {
			write(t, filepath.Join(dir, name), []byte(content))
		}
	}
	if diff := cmp.Diff(Read(t, os.DirFS(dir)), files); diff != "" {
		t.Errorf("%s differs (-committed +got); %s:\n%s", dir, advice, diff)
	}
}

// Read returns the text of every file in fsys, by path.
func Read(t *testing.T, fsys fs.FS) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(fsys, name)
		files[name] = string(content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func write(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, content, 0o644); err != nil {
		t.Fatal(err)
	}
}
