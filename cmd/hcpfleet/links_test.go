package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var (
	fencedCode   = regexp.MustCompile("(?ms)^ *```.*?^ *```$")
	inlineCode   = regexp.MustCompile("`[^`\n]*`")
	relativeLink = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	headingLine  = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor  = regexp.MustCompile(`\]\([^)]*\)|[^\pL\pN _-]`)
)

func TestLinksInTheManualLeadSomewhere(t *testing.T) {
	t.Parallel()
	readme := filepath.Join(projectRoot, "README.md")
	pages, _ := filepath.Glob(filepath.Join(projectRoot, "docs", "*.md")) // The patterns are valid.
	rulePages, _ := filepath.Glob(filepath.Join(projectRoot, "docs", "rules", "*.md"))
	if len(pages) == 0 {
		t.Fatal("found no pages")
	}
	listed, anchors := map[string]bool{}, map[string][]string{}
	for _, page := range slices.Concat([]string{readme}, pages, rulePages) {
		prose := inlineCode.ReplaceAllString(fencedCode.ReplaceAllString(readPage(t, page), ""), "code")
		for _, link := range relativeLink.FindAllStringSubmatch(prose, -1) {
			target, anchor := page, link[2]
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			listed[target] = listed[target] || page == readme
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
				continue
			}
			if anchor != "" && anchors[target] == nil {
				anchors[target] = anchorsOf(readPage(t, target))
			}
			if anchor != "" && !slices.Contains(anchors[target], anchor) {
				t.Errorf("%s: %s has no heading for #%s", page, filepath.Base(target), anchor)
			}
		}
	}
	for _, page := range pages {
		if !listed[page] {
			t.Errorf("the README does not list %s", page)
		}
	}
}

// anchorsOf returns the anchors that GitHub gives to a page's headings.
func anchorsOf(page string) (anchors []string) {
	seen := map[string]int{}
	for _, heading := range headingLine.FindAllStringSubmatch(fencedCode.ReplaceAllString(page, ""), -1) {
		anchor := strings.ReplaceAll(strings.ToLower(notInAnchor.ReplaceAllString(heading[1], "")), " ", "-")
		if seen[anchor]++; seen[anchor] > 1 {
			anchor = fmt.Sprintf("%s-%d", anchor, seen[anchor]-1)
		}
		anchors = append(anchors, anchor)
	}
	return anchors
}

func TestAnchorsOfHeadings(t *testing.T) {
	t.Parallel()
	got := anchorsOf("# `plan --live`\n```yaml\n# fleet.yaml\n```\n## The hub's [state](a.md), 1.19\n## Steps\n### Steps\n")
	if diff := cmp.Diff([]string{"plan---live", "the-hubs-state-119", "steps", "steps-1"}, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}
