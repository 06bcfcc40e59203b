package fleets

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
)

// ownFolders hold no other fleet. A cluster named fleet has a fleet.yaml in clusters/, and more in generated/.
var ownFolders = []string{"clusters", "generated"}

// Find returns the folder of every fleet in a tree, sorted.
func Find(tree Tree) ([]string, error) {
	files, err := tree.Files()
	if err != nil {
		return nil, err
	}
	found := map[string]bool{}
	folders := slices.DeleteFunc(candidates(files), func(folder string) bool {
		found[folder] = hasShapeOfFleet(tree.FS, folder)
		return !found[folder]
	})
	return slices.DeleteFunc(folders, func(folder string) bool {
		for ; folder != "."; folder = path.Dir(folder) {
			if found[path.Dir(folder)] && slices.Contains(ownFolders, path.Base(folder)) {
				return true
			}
		}
		return false
	}), nil
}

var ownFormat = regexp.MustCompile(`apiVersion\W*hcpfleet`)

// hasShapeOfFleet passes over a fleet.yaml that merely mentions the tool, such as a CI workflow of that name.
func hasShapeOfFleet(fsys fs.FS, folder string) bool {
	if !IsFleet(fsys, folder) {
		return false
	}
	content, _ := fs.ReadFile(fsys, path.Join(folder, marks[0])) // What is left of a fleet may lack it.
	_, err := fs.Stat(fsys, path.Join(folder, "clusters"))
	return err == nil || ownFormat.Match(content) || hasMark(fsys, folder, marks[1])
}

// Pair is one fleet at two times. A new fleet has no BaseFolder, and a removed one no Folder.
type Pair struct {
	Folder, BaseFolder string
}

// Pairs returns every fleet of either tree once: the current ones by folder, and then the removed ones.
func Pairs(current, base Tree) ([]Pair, error) {
	now, err := Find(current)
	if err != nil {
		return nil, err
	}
	before, err := Find(base)
	if err != nil {
		return nil, err
	}
	current, base = current.narrowedTo(now), base.narrowedTo(before)
	// Clusters do not follow a folder to another hub, whatever their names.
	current.keepsHubs, base.keepsHubs = true, true
	origins := map[string]string{}
	var removed []Pair
	for _, folder := range before {
		_, stays := slices.BinarySearch(now, folder)
		moved := ""
		// A move may leave the old generated/ behind.
		if !stays || !hasMark(current.FS, folder, marks[0]) {
			if moved, err = Successor(base, folder, current); err != nil {
				return nil, err
			}
		}
		switch {
		case moved != "" && moved != folder:
			origins[moved] = folder
		case !stays:
			removed = append(removed, Pair{BaseFolder: folder})
		case origins[folder] == "":
			origins[folder] = folder
		}
	}
	pairs := make([]Pair, len(now))
	for i, folder := range now {
		pairs[i] = Pair{folder, origins[folder]}
	}
	return append(pairs, removed...), nil
}

// narrowedTo spares each search for a moved fleet from going through all of the repository's files again.
func (t Tree) narrowedTo(folders []string) Tree {
	files := make([]string, len(folders))
	for i, folder := range folders {
		files[i] = path.Join(folder, marks[0])
	}
	return Tree{FS: t.FS, Files: func() ([]string, error) { return files, nil }}
}
