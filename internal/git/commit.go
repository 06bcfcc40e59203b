package git

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"strings"
)

const deepen = "fetch its history with `git fetch --unshallow` (GitHub Actions: fetch-depth: 0; GitLab CI: GIT_DEPTH: 0)"

// MergeBase returns the folder as it is in the merge base of ref and HEAD.
// It is empty before the first commit, and if that commit has no such folder.
func (r *Repository) MergeBase(ref string) (*Snapshot, error) {
	commit, err := r.mergeBase(ref)
	if err != nil {
		return nil, err
	}
	if commit == "" {
		return r.snapshot("", func(objects, string, string) ([]entry, error) { return nil, nil })
	}
	return r.snapshot(commit, func(store objects, _, id string) ([]entry, error) {
		if id == "" {
			id = commit + "^{tree}"
		}
		tree, err := store.read(id)
		if err != nil {
			return nil, err
		}
		return parseTree(tree, len(commit)/2)
	})
}

func (r *Repository) mergeBase(ref string) (string, error) {
	if ref == "" || strings.HasPrefix(ref, "-") {
		return "", fmt.Errorf("%q is not the name of a commit; give a branch, such as origin/main", ref)
	}
	head, err := r.commit("HEAD")
	if err != nil || head == "" || ref == "HEAD" {
		return head, err
	}
	other, err := r.commit(ref)
	switch {
	case err != nil:
		return "", fmt.Errorf("cannot find the commit %q: %w", ref, err)
	case other == "" && r.shallow:
		return "", fmt.Errorf("this shallow clone has no commit %q; fetch that branch, and %s", ref, deepen)
	case other == "":
		return "", fmt.Errorf("this repository has no commit %q; check the name, or fetch that branch", ref)
	}
	base, err := r.run("merge-base", other, head)
	switch {
	case answeredNo(err) && r.shallow:
		return "", fmt.Errorf("this shallow clone lacks the merge base of %s and HEAD; %s", ref, deepen)
	case answeredNo(err):
		return "", fmt.Errorf("%s and HEAD have no commit in common; give the branch that this one will be merged into", ref)
	}
	return strings.TrimSpace(base), err
}

// commit returns the full name of a commit, or "" if there is none such.
func (r *Repository) commit(ref string) (string, error) {
	id, err := r.run("rev-parse", "--verify", "--quiet", ref+"^{commit}")
	if answeredNo(err) {
		return "", nil
	}
	return strings.TrimSpace(id), err
}

// parseTree reads a tree object: for each entry its mode, a space, its name, NUL, and the bytes of its object's name.
func parseTree(tree []byte, idSize int) ([]entry, error) {
	var entries []entry
	for len(tree) > 0 {
		header, rest, _ := bytes.Cut(tree, []byte{0})
		mode, name, ok := strings.Cut(string(header), " ")
		if !ok || len(rest) < idSize {
			return nil, fmt.Errorf("the repository has a damaged tree near %q; run `git fsck`", header)
		}
		entries = append(entries, entry{name: name, mode: fileMode(mode), id: hex.EncodeToString(rest[:idSize])})
		tree = rest[idSize:]
	}
	return entries, nil
}
