package hook

import (
	"path"
	"slices"

	"github.com/hcpfleet/hcpfleet/internal/fleets"
	"github.com/hcpfleet/hcpfleet/internal/git"
)

// Fleets divides fleets into those that the next commit touches, moves or removes, and the others.
// With nothing staged, as under `pre-commit run --all-files`, every fleet counts as touched.
// Only fleets in or around the repository's own folder are returned.
func Fleets(repository *git.Repository, all []fleets.Pair) (touched, others []fleets.Pair, err error) {
	paths, err := repository.Staged()
	if err != nil {
		return nil, nil, err
	}
	changed := foldersAbove(paths)
	isNear := func(folder string) bool {
		return folder != "" && (git.Within(repository.Folder, folder) || git.Within(folder, repository.Folder))
	}
	for _, pair := range all {
		switch {
		case !slices.ContainsFunc([]string{pair.Folder, pair.BaseFolder}, isNear):
		case len(paths) == 0 || changed[pair.Folder] || changed[pair.BaseFolder]:
			touched = append(touched, pair)
		default:
			others = append(others, pair)
		}
	}
	return touched, others, nil
}

func foldersAbove(paths []string) map[string]bool {
	folders := map[string]bool{}
	for _, name := range paths {
		for folder := path.Dir(name); !folders[folder]; folder = path.Dir(folder) {
			folders[folder] = true
		}
	}
	return folders
}
