// Package tree compares a rendered tree with the generated folder, and brings that folder up to date.
package tree

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
)

// noticeReach is how much of a file's first line is searched for the notice.
const noticeReach = 512

type state int

const (
	current  state = iota
	changed        // wanted, with other content
	missing        // wanted, and absent
	stale          // the tool's, and no longer wanted
	stray          // somebody else's, or not a regular file
	leftover       // a temporary file of a run that was killed
)

type file struct {
	path    string // within the generated folder
	state   state
	regular bool
	marked  bool // its first line holds the notice
	empty   bool
	err     error
}

// comparison is how the generated folder differs from a rendered tree. It keeps none of the folder's content.
type comparison struct {
	absent  bool
	files   []file
	folders []string // parents before children
	// refusal is set when the folder is not the tool's to change.
	refusal diag.Findings
}

func compare(fsys fs.FS, want layout.Files) (*comparison, error) {
	c := &comparison{}
	switch info, err := fs.Lstat(fsys, layout.GeneratedDir); {
	case errors.Is(err, fs.ErrNotExist):
		c.absent = true
	case err != nil:
		return nil, err
	case info.Mode()&fs.ModeSymlink != 0:
		return refuse("", "%s is a symbolic link, and hcpfleet never writes through one", layout.GeneratedDir), nil
	case !info.IsDir():
		return refuse("", "%s is not a folder", layout.GeneratedDir), nil
	default:
		if err := c.list(fsys, ""); err != nil {
			return nil, err
		}
	}

	c.files = parallel.Map(c.files, func(f file) file { return inspect(fsys, f, want) })
	present := make(map[string]bool, len(c.files))
	for _, f := range c.files {
		if f.err != nil {
			return nil, f.err
		}
		present[f.path] = f.regular
	}
	if refused := c.refuseForeign(); refused != nil {
		return refused, nil
	}
	for name := range want {
		if !present[name] {
			c.files = append(c.files, file{path: name, state: missing})
		}
	}
	slices.SortStableFunc(c.files, func(a, b file) int { return strings.Compare(a.path, b.path) })
	return c, nil
}

// list follows no symbolic link.
func (c *comparison) list(fsys fs.FS, folder string) error {
	entries, err := fs.ReadDir(fsys, inFleet(folder))
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		if !entry.IsDir() || entry.Name() == ".git" {
			c.files = append(c.files, file{path: name, regular: entry.Type().IsRegular()})
			continue
		}
		c.folders = append(c.folders, name)
		if err := c.list(fsys, name); err != nil {
			return err
		}
	}
	return nil
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func inspect(fsys fs.FS, f file, want layout.Files) file {
	if !f.regular {
		f.state = stray
		return f
	}
	wanted, isWanted := want[f.path]
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	// Even with a carriage return on every line, a file longer than this cannot be the wanted one.
	if f.err = readStart(fsys, f.path, 2*len(wanted)+noticeReach, buffer); f.err != nil {
		return f
	}
	content := buffer.Bytes()
	firstLine, _, _ := bytes.Cut(content[:min(len(content), noticeReach)], []byte("\n"))
	f.marked, f.empty = bytes.Contains(firstLine, []byte(layout.Notice)), len(content) == 0
	switch {
	case isWanted && (bytes.Equal(content, wanted) || bytes.Equal(layout.WithoutCR(content), wanted)):
		f.state = current
	case isWanted:
		f.state = changed
	case strings.HasSuffix(f.path, temporarySuffix):
		f.state = leftover
	case f.marked:
		f.state = stale
	default:
		f.state = stray
	}
	return f
}

func readStart(fsys fs.FS, name string, limit int, into *bytes.Buffer) error {
	opened, err := fsys.Open(inFleet(name))
	if err != nil {
		return err
	}
	into.Reset()
	_, err = into.ReadFrom(io.LimitReader(opened, int64(limit)))
	return errors.Join(err, opened.Close())
}

// refuseForeign returns nil if the folder is the tool's: one of its files is where the tool puts them, or there is
// nothing to lose, as when the first run was killed early.
func (c *comparison) refuseForeign() *comparison {
	if i := slices.IndexFunc(c.files, func(f file) bool { return path.Base(f.path) == ".git" }); i >= 0 {
		return refuse(c.files[i].path, "%s/ holds a Git repository, which hcpfleet would remove", layout.GeneratedDir)
	}
	if slices.ContainsFunc(c.files, func(f file) bool { return f.marked && inOwnFolder(f.path) }) {
		return nil
	}
	if i := slices.IndexFunc(c.files, func(f file) bool { return !f.empty && f.state != leftover }); i >= 0 {
		return refuse(c.files[i].path, "%s/ holds files, and none of them was written by hcpfleet", layout.GeneratedDir)
	}
	return nil
}

func inOwnFolder(name string) bool {
	folder, _, _ := strings.Cut(name, "/")
	return slices.Contains([]string{
		layout.BootstrapDir, layout.ArgoCDDir, layout.HubDir, layout.ChartDir, layout.ValuesDir, layout.ManifestsDir,
	}, folder)
}

func refuse(name, format string, args ...any) *comparison {
	hint := fmt.Sprintf("move it elsewhere: %s/ must hold only what hcpfleet writes", layout.GeneratedDir)
	return &comparison{refusal: diag.Findings{RuleForeignOutput.At(diag.StartOf(inFleet(name)), hint, format, args...)}}
}

// inFleet turns a path within the generated folder into one within the fleet folder.
func inFleet(name string) string {
	return path.Join(layout.GeneratedDir, name)
}
