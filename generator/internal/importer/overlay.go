package importer

import (
	"io/fs"
	"path"
	"testing/fstest"

	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/overlay"
)

// draftFolder is a fleet folder with new files in clusters/.
type draftFolder struct {
	overlay.FS
	added fstest.MapFS
}

func withDrafts(folder fs.FS, drafts []*draft) draftFolder {
	_, err := fs.Stat(folder, path.Join(layout.SchemasDir, "cluster.schema.json"))
	added := fstest.MapFS{}
	for _, d := range drafts {
		added[d.path()] = &fstest.MapFile{Data: d.content(err == nil)}
	}
	return draftFolder{overlay.New(folder, added), added}
}
