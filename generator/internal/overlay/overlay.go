// Package overlay shows a folder as it would be with other files, so that they can be judged before they are written.
package overlay

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"
)

// FS is a folder with some files laid over it.
type FS struct {
	folder fs.FS
	files  fstest.MapFS
	// laid holds the path of each file, and of every folder on the way to one.
	laid map[string]bool
	// hidden is a folder of which only the laid files show, or "".
	hidden string
}

// New lays files over a folder. Each is new, or takes the place of the one with its path.
func New(folder fs.FS, files fstest.MapFS) FS {
	o := FS{folder: folder, files: files, laid: map[string]bool{}}
	for name := range files {
		for ; !o.laid[name]; name = path.Dir(name) {
			o.laid[name] = true
		}
	}
	return o
}

// Files turns the content of files, by path, into what New takes.
func Files(contents map[string][]byte) fstest.MapFS {
	files := make(fstest.MapFS, len(contents))
	for name, content := range contents {
		files[name] = &fstest.MapFile{Data: content}
	}
	return files
}

// Hiding returns the same files without what else lies in one of the folders.
func (o FS) Hiding(folder string) FS {
	o.hidden = folder
	return o
}

func (o FS) sideOf(name string) fs.FS {
	if top, _, _ := strings.Cut(name, "/"); o.files[name] != nil || top == o.hidden {
		return o.files
	}
	return o.folder
}

// Open prefers a laid file.
func (o FS) Open(name string) (fs.File, error) {
	return o.sideOf(name).Open(name)
}

// Stat opens nothing on disk, since opening a pipe would wait.
func (o FS) Stat(name string) (fs.FileInfo, error) {
	return fs.Stat(o.sideOf(name), name)
}

// ReadDir lists the laid files among the others.
func (o FS) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(o.sideOf(name), name)
	if !o.laid[name] || (err != nil && !errors.Is(err, fs.ErrNotExist)) {
		return entries, err
	}
	laid, err := o.files.ReadDir(name)
	entries = slices.Concat(laid, entries)
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(entries, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), err
}
