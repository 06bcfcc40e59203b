package tree

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
)

// temporarySuffix keeps a half-written file from matching *.yaml, and tells the next run whose it is.
const temporarySuffix = ".hcpfleet-tmp"

// Summary is what Write did.
type Summary struct {
	Created, Changed, Removed int
	// Strays are the removed files that the tool had not written, by path in the fleet folder.
	Strays []string
}

// Write makes the generated folder of the fleet in dir equal to want. It returns findings, and changes nothing,
// if that folder is not the tool's.
//
// Other people's files go first and every file is replaced whole, so wherever a run is killed, the next one still
// knows the folder as its own and finishes the work.
func Write(dir string, want layout.Files) (summary Summary, refusal diag.Findings, err error) {
	c, err := compare(os.DirFS(dir), want)
	if err != nil {
		return Summary{}, nil, err
	}
	if c.refusal != nil {
		return Summary{}, c.refusal, nil
	}
	root, err := openGenerated(dir, c.absent)
	if err != nil {
		return Summary{}, nil, err
	}
	defer func() { err = errors.Join(err, root.Close()) }()

	strays, stales, created, replaced := c.paths(stray), c.paths(stale), c.paths(missing), c.paths(changed)
	for _, name := range slices.Concat(strays, c.paths(leftover), stales) {
		if err := root.Remove(name); err != nil {
			return Summary{}, nil, err
		}
	}
	if err := arrangeFolders(root, c.folders, want); err != nil {
		return Summary{}, nil, err
	}
	failures := parallel.Map(slices.Concat(created, replaced), func(name string) error { return replace(root, name, want[name]) })
	if err := cmp.Or(failures...); err != nil {
		return Summary{}, nil, err
	}

	summary = Summary{Created: len(created), Changed: len(replaced), Removed: len(strays) + len(stales)}
	for _, name := range strays {
		summary.Strays = append(summary.Strays, inFleet(name))
	}
	return summary, nil, nil
}

// openGenerated returns a root that no path or link can lead out of.
func openGenerated(dir string, create bool) (generated *os.Root, err error) {
	fleet, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, fleet.Close()) }()
	if create {
		if err := fleet.Mkdir(layout.GeneratedDir, 0o777); err != nil {
			return nil, err
		}
	}
	return fleet.OpenRoot(layout.GeneratedDir)
}

func (c *comparison) paths(in state) []string {
	var paths []string
	for _, f := range c.files {
		if f.state == in {
			paths = append(paths, f.path)
		}
	}
	return paths
}

// arrangeFolders leaves exactly the folders that want needs. The others are empty by now.
func arrangeFolders(root *os.Root, existing []string, want layout.Files) error {
	needed := map[string]bool{}
	for name := range want {
		if !fs.ValidPath(name) {
			return fmt.Errorf("%q is not a path within %s/", name, layout.GeneratedDir)
		}
		for folder := path.Dir(name); folder != "." && !needed[folder]; folder = path.Dir(folder) {
			needed[folder] = true
		}
	}
	for _, folder := range slices.Backward(existing) {
		if !needed[folder] {
			if err := root.Remove(folder); err != nil {
				return err
			}
		}
	}
	for folder := range needed {
		if err := root.MkdirAll(folder, 0o777); err != nil {
			return err
		}
	}
	return nil
}

// replace does not wait for the disk: that takes milliseconds a file, and what a power cut loses is generated again.
func replace(root *os.Root, name string, content []byte) error {
	temporary := fmt.Sprintf("%s.%d%s", name, os.Getpid(), temporarySuffix)
	err := root.WriteFile(temporary, content, 0o666)
	if err == nil {
		err = root.Rename(temporary, name)
	}
	if err != nil {
		_ = root.Remove(temporary) // If this fails too, the next run removes it.
	}
	return err
}
