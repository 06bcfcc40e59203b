package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/internal/fleets"
	"github.com/hcpfleet/hcpfleet/internal/git"
)

// side is where the fleet that is being planned is read from.
type side struct {
	// folder is the fleet folder, on disk or in Git's index.
	folder fs.FS
	// warnOfOutput is set where no drift check looks at generated/.
	warnOfOutput bool
}

// tree returns the whole repository, from the same place as the fleet folder.
func (s side) tree(repository *git.Repository) fleets.Tree {
	if index, staged := s.folder.(*git.Snapshot); staged {
		return fleets.Tree{FS: index.At("."), Files: func() ([]string, error) { return repository.Files(false) }}
	}
	return fleets.Tree{FS: os.DirFS(repository.Top), Files: func() ([]string, error) { return repository.Files(true) }}
}

func baseTree(repository *git.Repository, base *git.Snapshot) fleets.Tree {
	return fleets.Tree{FS: base.At("."), Files: func() ([]string, error) { return repository.FilesAt(base.Commit) }}
}

// planAgainst returns the plan against the merge base of ref and HEAD. Its findings are its own, without the result's.
func (a *app) planAgainst(ref string, result *generator.Result, current side) (plan *diag.Plan, err error) {
	repository, err := a.repository()
	if err != nil {
		return nil, err
	}
	snapshot, err := repository.MergeBase(ref)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, snapshot.Close()) }()

	folder := repository.Folder
	if !fleets.IsFleet(snapshot, ".") {
		moved, err := fleets.Counterpart(current.tree(repository), folder, baseTree(repository, snapshot))
		if err != nil {
			return nil, err
		}
		folder = cmp.Or(moved, folder)
	}
	return a.planFrom(snapshot, ref, folder, result, current)
}

// planFrom returns the plan against a folder of the merge base.
func (a *app) planFrom(snapshot *git.Snapshot, ref, folder string, result *generator.Result, current side) (plan *diag.Plan, err error) {
	base, err := baseAt(a.opened, snapshot, ref, folder)
	if err != nil {
		return nil, err
	}
	if base.Hub = a.hub; current.warnOfOutput {
		base.Output = current.folder
	}
	if plan, err = result.PlanAgainst(base); err != nil {
		return nil, err
	}
	plan.Base = snapshot.ShortCommit()
	return plan, nil
}

func baseAt(repository *git.Repository, snapshot *git.Snapshot, ref, folder string) (generator.Base, error) {
	base := generator.Base{FS: snapshot.At(folder), Folder: folder}
	if ref == "HEAD" {
		return base, nil
	}
	// What reaches the hub is in generated/. The input counts too, since the merge must generate from both sides' edits.
	var paths []string
	for _, name := range []string{"generated", "fleet.yaml", "clusters"} {
		paths = append(paths, path.Join(folder, name))
	}
	changed, err := repository.ChangedSince(snapshot.Commit, ref, paths)
	if changed {
		base.Newer = ref
	}
	return base, err
}

// planRemoval is for a folder that has no fleet now. It returns no plan unless the merge base has one there.
func (a *app) planRemoval(ref string, current side) (plan *diag.Plan, err error) {
	if fleets.IsFleet(current.folder, ".") {
		return nil, nil
	}
	if a.opened == nil {
		if a.opened, _ = git.OpenRemoved(a.dir); a.opened == nil {
			return nil, nil // Outside Git, the missing fleet is the error to report.
		}
	}
	repository := a.opened
	snapshot, err := repository.MergeBase(ref)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, snapshot.Close()) }()
	if !fleets.IsFleet(snapshot, ".") {
		return nil, nil
	}
	moved, err := fleets.Successor(baseTree(repository, snapshot), repository.Folder, current.tree(repository))
	if err != nil {
		return nil, err
	}
	if moved != "" {
		return nil, fmt.Errorf("the fleet has moved from %s to %s; name its new folder with -C", a.place(), diag.Printable(moved))
	}
	return removalFrom(repository, snapshot, ref, repository.Folder)
}

// removalFrom plans the removal of the fleet that the merge base has in a folder.
func removalFrom(repository *git.Repository, snapshot *git.Snapshot, ref, folder string) (plan *diag.Plan, err error) {
	base, err := baseAt(repository, snapshot, ref, folder)
	if err != nil {
		return nil, err
	}
	if plan, err = generator.PlanRemoval(base); err != nil {
		return nil, err
	}
	plan.Base = snapshot.ShortCommit()
	return plan, nil
}
