package generator

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"
)

// Replace gives existing files of the fleet folder new content, by their path in it. It changes all of them or none.
func (l *Lock) Replace(files map[string][]byte) error {
	if !l.held.Locked() {
		return errors.New("the fleet folder is no longer locked")
	}
	var staged []replacement
	defer func() {
		for _, file := range staged {
			_ = os.Remove(file.temporary) // It is gone if all went well.
		}
	}()
	// A full disk or a folder that cannot be written shows here, before any file has changed.
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := stage(filepath.Join(l.dir, filepath.FromSlash(name)), files[name])
		if staged = append(staged, file); err != nil {
			return fmt.Errorf("cannot write %s, so no file was changed: %w", name, err)
		}
	}
	for i, file := range staged {
		if err := atomic.ReplaceFile(file.temporary, file.path); err != nil {
			for _, done := range staged[:i] {
				err = errors.Join(err, os.WriteFile(done.path, done.old, 0))
			}
			return err
		}
	}
	return nil
}

// replacement is a file whose new content waits beside it.
type replacement struct {
	path, temporary string
	old             []byte
}

func stage(path string, content []byte) (replacement, error) {
	file := replacement{path: path}
	info, err := os.Stat(path)
	if err != nil {
		return file, err
	}
	if file.old, err = os.ReadFile(path); err != nil {
		return file, err
	}
	// The loader passes over a hidden file, should a run be killed here.
	temporary, err := os.CreateTemp(filepath.Dir(path), ".hcpfleet-*.tmp")
	if err != nil {
		return file, err
	}
	file.temporary = temporary.Name()
	_, err = temporary.Write(content)
	return file, errors.Join(err, temporary.Sync(), temporary.Close(), os.Chmod(file.temporary, info.Mode().Perm()))
}
