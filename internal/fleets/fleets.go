// Package fleets finds the fleets of a repository, and follows one whose folder has moved.
package fleets

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// marks are the files that make a folder a fleet if they name the tool. The name fleet.yaml alone does not, as
// Rancher's Fleet has one too; and with the second, a fleet whose fleet.yaml is broken or gone is still checked.
var marks = []string{"fleet.yaml", "generated/chart/Chart.yaml"}

// IsFleet reports whether a folder holds a fleet, or what is left of one.
func IsFleet(fsys fs.FS, folder string) bool {
	return slices.ContainsFunc(marks, func(mark string) bool { return hasMark(fsys, folder, mark) })
}

func hasMark(fsys fs.FS, folder, mark string) bool {
	content, err := fs.ReadFile(fsys, path.Join(folder, mark))
	// Without its zero bytes, the name reads the same in UTF-16.
	return err == nil && bytes.Contains(bytes.ReplaceAll(content, []byte{0}, nil), []byte("hcpfleet"))
}

// Tree is a whole repository at one time.
type Tree struct {
	FS fs.FS
	// Files are its paths. They are asked for only when a fleet is looked for.
	Files func() ([]string, error)

	// keepsHubs rules out a move that changes hub.domain. That is safe only where the old fleet is then reported as removed.
	keepsHubs bool
}

// Counterpart returns the folder in which the other tree has the fleet that only this tree has in folder, or "" if it has none.
// That is the one with the most clusters in common, of those that only the other tree has.
func Counterpart(this Tree, folder string, other Tree) (string, error) {
	files, err := other.Files()
	if err != nil {
		return "", err
	}
	own := clustersOf(this.FS, folder)
	best, bestScore := "", 0
	for _, candidate := range candidates(files) {
		// A move may leave the old generated/ behind.
		if !IsFleet(other.FS, candidate) || hasMark(this.FS, candidate, marks[0]) {
			continue
		}
		if this.keepsHubs && areOtherHubs(hubOf(this.FS, folder), hubOf(other.FS, candidate)) {
			continue
		}
		theirs, score := clustersOf(other.FS, candidate), 0
		for name := range own {
			if theirs[name] {
				score += 2
			}
		}
		// A fleet without clusters has nothing to be known by, and nothing to lose.
		if len(own) == 0 || len(theirs) == 0 {
			score++
		}
		// Two hubs may have clusters of the same names. Their folders, or their files, then tell them apart.
		if score *= 2; score > 0 && (path.Base(candidate) == path.Base(folder) || sameProjects(this.FS, folder, other.FS, candidate)) {
			score++
		}
		if score > bestScore {
			best, bestScore = candidate, score
		}
	}
	return best, nil
}

// Successor returns the folder to which a fleet of the base has moved, or "". A fleet that is planned against another is none.
func Successor(base Tree, folder string, current Tree) (string, error) {
	moved, err := Counterpart(base, folder, current)
	if moved == "" || err != nil {
		return "", err
	}
	if origin, err := Counterpart(current, moved, base); origin != folder {
		return "", err
	}
	return moved, nil
}

func candidates(files []string) []string {
	var folders []string
	for _, file := range files {
		for _, mark := range marks {
			if folder, found := strings.CutSuffix("./"+file, "/"+mark); found {
				folders = append(folders, path.Clean(folder))
			}
		}
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}

func clustersOf(fsys fs.FS, folder string) map[string]bool {
	names := map[string]bool{}
	for _, inner := range []string{"clusters", "generated/values"} {
		entries, _ := fs.ReadDir(fsys, path.Join(folder, inner)) // A fleet may lack either.
		for _, entry := range entries {
			if extension := path.Ext(entry.Name()); extension == ".yaml" || extension == ".yml" {
				names[strings.TrimSuffix(entry.Name(), extension)] = true
			}
		}
	}
	return names
}

func areOtherHubs(a, b string) bool {
	return a != "" && b != "" && a != b
}

// hubOf returns hub.domain, or "" if it is not given or cannot be read.
func hubOf(fsys fs.FS, folder string) string {
	var settings struct{ Hub struct{ Domain string } }
	content, err := fs.ReadFile(fsys, path.Join(folder, marks[0]))
	if err != nil || yaml.Unmarshal(content, &settings) != nil {
		return ""
	}
	return strings.ToLower(settings.Hub.Domain)
}

// sameProjects compares the file that has the fleet's name and its hub, and no path.
func sameProjects(a fs.FS, folderA string, b fs.FS, folderB string) bool {
	const name = "generated/argocd/projects.yaml"
	one, errA := fs.ReadFile(a, path.Join(folderA, name))
	other, errB := fs.ReadFile(b, path.Join(folderB, name))
	return errA == nil && errB == nil && bytes.Equal(one, other)
}
