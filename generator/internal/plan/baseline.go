package plan

import (
	"errors"
	"fmt"
	"io/fs"
	"path"

	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
)

// ReadBaseline returns the generated files of a fleet folder that describe objects. The folder may be empty.
func ReadBaseline(fsys fs.FS) (layout.Files, error) {
	files := layout.Files{}
	for _, folder := range append([]string{layout.ManifestsDir, layout.ValuesDir}, hubFolders...) {
		entries, err := fs.ReadDir(fsys, path.Join(layout.GeneratedDir, folder))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("read the baseline: %w", err)
		}
		for _, entry := range entries {
			if !entry.Type().IsRegular() {
				continue
			}
			name := folder + "/" + entry.Name()
			if files[name], err = fs.ReadFile(fsys, layout.GeneratedDir+"/"+name); err != nil {
				return nil, fmt.Errorf("read the baseline: %w", err)
			}
		}
	}
	return files, nil
}
