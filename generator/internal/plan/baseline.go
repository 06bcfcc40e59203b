package plan

import (
	"errors"
	"fmt"
	"io/fs"
	"path"

	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
)

// ReadBaseline returns the generated files of a fleet folder that describe objects. The folder may be empty.
func ReadBaseline(fsys fs.FS) (layout.Files, error) {
	type file struct {
		name    string
		content []byte
		err     error
	}
	var listed []file
	for _, folder := range append([]string{layout.ManifestsDir, layout.ValuesDir}, hubFolders...) {
		entries, err := fs.ReadDir(fsys, path.Join(layout.GeneratedDir, folder))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("read the baseline: %w", err)
		}
		for _, entry := range entries {
			if entry.Type().IsRegular() {
				listed = append(listed, file{name: folder + "/" + entry.Name()})
			}
		}
	}
	files := make(layout.Files, len(listed))
	for _, read := range parallel.Map(listed, func(f file) file {
		f.content, f.err = fs.ReadFile(fsys, layout.GeneratedDir+"/"+f.name)
		return f
	}) {
		if read.err != nil {
			return nil, fmt.Errorf("read the baseline: %w", read.err)
		}
		files[read.name] = read.content
	}
	return files, nil
}
