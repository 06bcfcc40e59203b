package upgrade

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/limit"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/yamledit"
)

// editor edits input files in memory.
type editor struct {
	fsys fs.FS
	// links has, for each input file that is a symbolic link, the file that it leads to.
	links  map[string]fs.FileInfo
	edited map[string][]byte
	// withLeftComments are the files in which a comment has lost its line.
	withLeftComments map[string]bool
}

var commentLine = regexp.MustCompile(`(?m)^[ \t]*#`)

func newEditor(fsys fs.FS, f *fleet.Fleet, edited map[string][]byte) editor {
	e := editor{fsys, map[string]fs.FileInfo{}, edited, map[string]bool{}}
	for _, file := range f.Files {
		if _, err := fs.ReadLink(fsys, file.Path); err == nil {
			e.links[file.Path], _ = fs.Stat(fsys, file.Path) // The file has just been read.
		}
	}
	return e
}

func (e editor) edit(name string, edits []yamledit.Edit) error {
	if len(edits) == 0 {
		return nil
	}
	if err := e.checkUnshared(name); err != nil {
		return err
	}
	before, err := limit.ReadFile(e.fsys, name, load.MaxFileSize)
	if err != nil {
		return err
	}
	after, err := yamledit.Apply(before, edits)
	if err == nil && !bytes.Equal(before, after) {
		e.edited[name] = after
		if len(commentLine.FindAll(after, -1)) > len(commentLine.FindAll(before, -1)) {
			e.withLeftComments[name] = true
		}
	}
	return err
}

// checkUnshared refuses both ends of a link, since an edit of either would reach further than one cluster, or break the link.
func (e editor) checkUnshared(name string) error {
	if _, isLink := e.links[name]; isLink {
		return errors.New("it is a symbolic link, so other clusters may share its content")
	}
	info, err := fs.Stat(e.fsys, name)
	first := ""
	for link, target := range e.links {
		if os.SameFile(info, target) && (first == "" || link < first) {
			first = link
		}
	}
	if first != "" {
		return fmt.Errorf("%s is a symbolic link to it, and would change as well", first)
	}
	return err
}
