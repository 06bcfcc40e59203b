package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/internal/fleets"
	"github.com/hcpfleet/hcpfleet/internal/git"
)

// allFlag adds --all, and refuses it beside --live.
func allFlag(command *cobra.Command) *bool {
	all := command.Flags().Bool("all", false,
		"run on every fleet of the Git repository, and report names and addresses that two fleets both use")
	command.PreRunE = func(*cobra.Command, []string) error {
		if *all && command.Flags().Changed("live") {
			return errors.New("--live reads the state of one hub, so it cannot be combined with --all; name that hub's fleet with -C")
		}
		return nil
	}
	return all
}

// survey is a run on the fleets of a repository. It builds one at a time, and keeps of each only what it will print.
type survey struct {
	app        *app
	repository *git.Repository
	// index is nil for the files on disk. base is the merge base of ref and HEAD, and nil where no plan is made.
	index, base *git.Snapshot
	ref         string
	// here is the folder in which the user would paste a command.
	here    string
	members []*member
	// bystanders are the claims of fleets that are not reported on.
	bystanders []generator.Claims
}

// member is one fleet of a survey.
type member struct {
	diag.Fleet
	// app and files are as if -C named this fleet.
	app    *app
	files  fs.FS
	claims generator.Claims
	diff   string
	stale  bool
	// failure kept the command from running on this fleet.
	failure error
}

// surveyAll runs a command on every fleet. They are read from Git's index if staged is set, and have a base unless ref is empty.
func (a *app) surveyAll(staged bool, ref string, run func(*survey) error) error {
	if _, err := a.repository(); errors.Is(err, git.ErrNoRepository) {
		return fmt.Errorf("--all needs a Git repository, and %s is not in one; run `git init`, or name one fleet with -C", a.place())
	}
	return a.survey(staged, ref, func(s *survey, pairs []fleets.Pair) error {
		if len(pairs) == 0 && staged {
			return errors.New("no fleet is staged or committed in this repository; `git add` one, or start one with `hcpfleet init`")
		} else if len(pairs) == 0 {
			return errors.New("there is no fleet in this repository, not counting files that Git ignores; start one with `hcpfleet init`")
		}
		s.enroll(pairs)
		return run(s)
	})
}

// survey finds the repository's fleets, for run to enroll.
func (a *app) survey(staged bool, ref string, run func(*survey, []fleets.Pair) error) (err error) {
	opened, err := a.repository()
	if err != nil {
		return err
	}
	s := &survey{app: a, repository: opened.At("."), ref: ref}
	if here, err := os.Getwd(); err == nil {
		s.here, _ = filepath.EvalSymlinks(here) // Without it, commands name their fleets by absolute paths.
	}
	if staged {
		if s.index, err = s.repository.Index(); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, s.index.Close()) }()
	}
	base := fleets.Tree{Files: func() ([]string, error) { return nil, nil }}
	if ref != "" {
		if s.base, err = s.repository.MergeBase(ref); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, s.base.Close()) }()
		base = baseTree(s.repository, s.base)
	}
	pairs, err := fleets.Pairs(side{folder: s.files(".")}.tree(s.repository), base)
	if err != nil {
		return err
	}
	return run(s, pairs)
}

// files returns a folder, given from the repository's root.
func (s *survey) files(folder string) fs.FS {
	if s.index != nil {
		return s.index.At(folder)
	}
	return os.DirFS(filepath.Join(s.repository.Top, folder))
}

func (s *survey) enroll(pairs []fleets.Pair) {
	for _, pair := range pairs {
		s.members = append(s.members, s.member(pair))
	}
}

func (s *survey) member(pair fleets.Pair) *member {
	folder, own := cmp.Or(pair.Folder, pair.BaseFolder), *s.app
	own.opened, own.dir = s.repository.At(folder), filepath.Join(s.repository.Top, folder)
	if inside, err := filepath.Rel(s.repository.Top, s.here); err == nil && filepath.IsLocal(inside) {
		own.dir, _ = filepath.Rel(s.here, own.dir) // Both are below the root.
	}
	m := &member{Fleet: diag.Fleet{Folder: folder, BaseFolder: pair.BaseFolder, Removed: pair.Folder == ""}, app: &own}
	m.files = s.files(folder)
	return m
}

// build renders and judges the fleet, and keeps its findings and claims.
func (m *member) build() (*generator.Result, error) {
	if _, err := fs.Stat(m.files, "fleet.yaml"); errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("there is generated/ but no fleet.yaml; restore fleet.yaml, " +
			"or remove generated/ too if you meant to remove the fleet")
	}
	result, err := m.app.build(m.files)
	if err == nil {
		m.Plan.Findings, m.claims = result.Findings, result.Claims(m.Folder)
	}
	return result, err
}

// each builds every fleet and hands it to visit, which leaves what it finds in the member, with paths from the fleet's folder.
// A fleet that fails does not stop the others. At the end, paths start at the repository's root, and conflicts are among the findings.
func (s *survey) each(visit func(*member, *generator.Result) error) {
	claims, byFolder := s.bystanders, map[string]*member{}
	for _, m := range s.members {
		mount := diag.MountAt(m.Folder, nil)
		var err error
		if m.Removed {
			err = s.planRemoval(m)
		} else if result, buildErr := m.build(); buildErr != nil {
			err = buildErr
		} else {
			mount, err = diag.MountAt(m.Folder, result.OtherInputs()), visit(m, result)
		}
		m.Plan.Findings = m.app.pastable(m.Plan.Findings)
		m.Plan, m.diff = mount.Plan(m.Plan), mount.Diff(m.diff)
		m.fail(err)
		claims, byFolder[m.Folder] = append(claims, m.claims), m
	}
	for _, conflict := range generator.Conflicts(claims) {
		if m := byFolder[conflict.Fleet]; m != nil {
			m.Plan.Findings = append(m.Plan.Findings, conflict)
		}
	}
	for _, m := range s.members {
		if m.Plan.Findings = m.Plan.Findings.Sorted(); s.base != nil {
			m.Plan.Base = s.base.ShortCommit()
		}
	}
}

func (m *member) fail(err error) {
	if err != nil {
		m.failure, m.Plan.Incomplete = err, true
		m.Plan.Findings = append(m.Plan.Findings, generator.NotChecked(m.Folder, err))
	}
}

func (s *survey) planRemoval(m *member) error {
	plan, err := removalFrom(s.repository, s.base, s.ref, m.Folder)
	if err == nil {
		m.Plan = *plan
	}
	return err
}

// plan returns an empty plan where none was asked for. A new fleet is planned against whatever the base has in its folder.
func (s *survey) plan(m *member, result *generator.Result, warnOfOutput bool) (*diag.Plan, error) {
	if s.base == nil {
		return &diag.Plan{}, nil
	}
	return m.app.planFrom(s.base, s.ref, cmp.Or(m.BaseFolder, m.Folder), result, side{m.files, warnOfOutput})
}

func (s *survey) outcome() diag.Fleets {
	outcome := diag.Fleets{Planned: s.base != nil}
	if outcome.Planned {
		outcome.Base = s.base.ShortCommit()
	}
	for _, m := range s.members {
		outcome.Fleets = append(outcome.Fleets, m.Fleet)
	}
	return outcome
}

// report returns every fleet's findings and changes as one.
func (s *survey) report() diag.Report {
	report := s.outcome().Report()
	report.Source = s.files(".")
	return report
}

// verdict is the worst of the fleets': a failure, then findings.
func (s *survey) verdict() error {
	var findings diag.Findings
	for _, m := range s.members {
		if m.failure != nil {
			return fmt.Errorf("the fleet in %s: %w", m.Folder, m.failure)
		}
		findings = append(findings, m.Plan.Findings...)
	}
	return s.app.verdict(findings)
}
