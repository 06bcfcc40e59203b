package git

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// emptyBlobs are the names of the empty file under SHA-1 and SHA-256.
var emptyBlobs = []string{
	"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391",
	"473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813",
}

// Index returns the folder as the next commit will have it.
func (r *Repository) Index() (*Snapshot, error) {
	// All names are listed, since a link may lead out of the folder. No content is read until it is asked for.
	out, err := r.run("ls-files", "--stage", "-z")
	if err != nil {
		return nil, err
	}
	staged := records(out)
	for _, record := range staged {
		if details, name, _ := strings.Cut(record, "\t"); !strings.HasSuffix(details, " 0") && Within(r.Folder, name) {
			return nil, fmt.Errorf("%s has a merge conflict; resolve it, then `git add` it", name)
		}
	}
	return r.snapshot("", (&index{staged, sync.OnceValues(r.intendedFiles)}).list)
}

type index struct {
	// staged is sorted by path. A record holds a mode, an object's name, a stage, a tab and the path.
	staged   []string
	intended func() ([]string, error)
}

func (x *index) list(_ objects, folder, _ string) ([]entry, error) {
	prefix := ""
	if folder != "." {
		prefix = folder + "/"
	}
	var entries []entry
	for i := x.firstFrom(prefix); i < len(x.staged); {
		details, file, _ := strings.Cut(x.staged[i], "\t")
		name, inFolder := strings.CutPrefix(file, prefix)
		if !inFolder {
			break
		}
		if subfolder, _, deeper := strings.Cut(name, "/"); deeper {
			entries = append(entries, entry{name: subfolder, mode: folderMode})
			i = x.firstFrom(prefix + subfolder + string('/'+1))
			continue
		}
		i++
		fields := strings.Fields(details)
		// Asking makes Git look at every file on disk, which a placeholder is not worth.
		if slices.Contains(emptyBlobs, fields[1]) && name != ".gitkeep" {
			intended, err := x.intended()
			if err != nil {
				return nil, err
			}
			if slices.Contains(intended, file) {
				continue
			}
		}
		entries = append(entries, entry{name: name, mode: fileMode(fields[0]), id: fields[1]})
	}
	return entries, nil
}

// firstFrom returns the place of the first path that does not sort before the given one.
func (x *index) firstFrom(file string) int {
	place, _ := slices.BinarySearchFunc(x.staged, file, func(record, file string) int {
		_, name, _ := strings.Cut(record, "\t")
		return strings.Compare(name, file)
	})
	return place
}

// intendedFiles returns those of `git add --intent-to-add`: the index lists them as empty, and a commit leaves them out.
func (r *Repository) intendedFiles() ([]string, error) {
	out, err := r.run("diff-files", "--ita-invisible-in-index", "--diff-filter=A", "--name-only", "-z", "--", r.Folder)
	return records(out), err
}
