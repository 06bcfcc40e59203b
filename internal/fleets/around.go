package fleets

import (
	"os"
	"path/filepath"
	"slices"
)

// Around returns the relative path of the nearest fleet at or above the working folder, or "." if there is none.
// The search ends at the top of the Git repository.
func Around() string {
	here, err := os.Getwd()
	if err == nil {
		here, err = filepath.EvalSymlinks(here) // The system follows ".." from where a link leads.
	}
	if err != nil {
		return "."
	}
	found, below := "", ""
	for relative := "."; ; relative = filepath.Join(relative, "..") {
		if (found == "" || slices.Contains(ownFolders, below)) && holdsFleet(here) {
			found = relative
		}
		if _, err := os.Lstat(filepath.Join(here, ".git")); err == nil || here == filepath.Dir(here) {
			return filepath.Clean(found)
		}
		here, below = filepath.Split(here)
		here = filepath.Clean(here)
	}
}

// holdsFleet also takes a fleet.yaml that is too broken to name the tool, so that its errors are shown, and not another fleet's.
func holdsFleet(dir string) bool {
	_, noSettings := os.Stat(filepath.Join(dir, marks[0]))
	_, noClusters := os.Stat(filepath.Join(dir, "clusters"))
	return noSettings == nil && noClusters == nil || hasShapeOfFleet(os.DirFS(dir), ".")
}
