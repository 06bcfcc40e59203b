package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const projectRoot = "../.."

// taskPages are the pages whose commands are played. testdata/manual/README.md describes their blocks.
var taskPages = []string{
	"README.md", "docs/getting-started.md", "docs/move-in.md", "docs/migrating.md", "docs/add-a-tenant.md",
	"docs/upgrade.md", "docs/day-2.md", "docs/stuck-cluster.md", "docs/delete.md",
}

var (
	pageBlock     = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$|^<!-- (test):\\s(.*?)-->$")
	indentedBlock = regexp.MustCompile("(?m)^[ \t>]+(```(console|diff)|<!-- test:)")
	fileHeading   = regexp.MustCompile(`^# (\S+)\n`)
	promptLine    = regexp.MustCompile(`(?m)^\$ (.*)\n`)
	exitRemark    = regexp.MustCompile(`# exits (\d+)$`)
	commitName    = regexp.MustCompile(`(\s)[0-9a-f]{12}\b`)
)

func TestTheManualShowsWhatCommandsPrint(t *testing.T) {
	t.Parallel()
	for _, name := range taskPages {
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			file := filepath.Join(projectRoot, name)
			page := readPage(t, file)
			played, err := playPage(t, page)
			switch {
			case err != nil:
				t.Fatalf("%s: %v", name, err)
			case played == page:
			case os.Getenv("UPDATE_GOLDEN") != "":
				if err := os.WriteFile(file, []byte(played), 0o666); err != nil {
					t.Fatal(err)
				}
			default:
				t.Errorf("%s shows other output; UPDATE_GOLDEN=1 rewrites it (-page +got):\n%s",
					name, cmp.Diff(strings.Split(page, "\n"), strings.Split(played, "\n")))
			}
		})
	}
}

func readPage(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// pageReader follows a page as its reader would, in one Git repository.
type pageReader struct {
	t            *testing.T
	dir, project string
	commands     int
}

// playPage returns the page with the output that its commands really have.
func playPage(t *testing.T, page string) (string, error) {
	t.Helper()
	if found := indentedBlock.FindString(page); found != "" {
		return "", fmt.Errorf("an indented block would not be played: %s", strings.TrimSpace(found))
	}
	project, err := filepath.Abs(projectRoot)
	scratch, linkErr := filepath.EvalSymlinks(t.TempDir())
	r := &pageReader{t: t, dir: filepath.Join(scratch, "fleet"), project: project}
	if err := errors.Join(err, linkErr, os.Mkdir(r.dir, 0o777)); err != nil {
		return "", err
	}
	if err := r.prepare("git init -q -b main; git remote add origin https://git.example.com/platform/fleet.git"); err != nil {
		return "", err
	}
	var played strings.Builder
	copied := 0
	for _, at := range pageBlock.FindAllStringSubmatchIndex(page, -1) {
		// One of the pattern's two alternatives has matched, and the other's groups are at -1.
		kind, start, end := page[max(at[2], at[6]):max(at[3], at[7])], max(at[4], at[8]), max(at[5], at[9])
		body, err := r.play(kind, page[start:end])
		if err != nil {
			return "", fmt.Errorf("line %d: %w", 1+strings.Count(page[:at[0]], "\n"), err)
		}
		played.WriteString(page[copied:start] + body)
		copied = end
	}
	if r.commands == 0 {
		return "", errors.New("the page plays no command")
	}
	return played.String() + page[copied:], nil
}

// play returns a block's body as the page should have it.
func (r *pageReader) play(kind, body string) (string, error) {
	heading := fileHeading.FindStringSubmatch(body)
	switch {
	case kind == "console":
		return r.runCommands(body)
	case kind == "test":
		return body, r.prepare(body)
	case kind == "yaml" && heading != nil:
		file := filepath.Join(r.dir, heading[1])
		return body, errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(body[len(heading[0]):]), 0o666))
	case kind == "diff" && heading != nil:
		return body, applyDiff(filepath.Join(r.dir, heading[1]), body[len(heading[0]):])
	case kind == "diff":
		return "", errors.New("a diff must start with # and the path of its file")
	}
	return body, nil
}

// prepare runs set-up that the page does not show.
func (r *pageReader) prepare(script string) error {
	quoted := "'" + strings.ReplaceAll(r.project, "'", `'\''`) + "'"
	output, code := bash(r.t, r.dir, "PROJECT="+quoted+`; . "$PROJECT/cmd/hcpfleet/testdata/manual/functions.sh"`+"\n"+script)
	if code != 0 {
		return fmt.Errorf("the set-up failed:\n%s", output)
	}
	return nil
}

func (r *pageReader) runCommands(body string) (played string, err error) {
	if !strings.HasPrefix(body, "$ ") {
		return "", errors.New("a console block must start with $ and a command")
	}
	for _, line := range promptLine.FindAllStringSubmatch(body, -1) {
		r.commands++
		want := "0"
		if remark := exitRemark.FindStringSubmatch(line[1]); remark != nil {
			want = remark[1]
		}
		// Without this check, UPDATE_GOLDEN would write a failure into the page as if it were meant.
		output, code := bash(r.t, r.dir, "set -o pipefail\n"+line[1])
		if strconv.Itoa(code) != want {
			return "", fmt.Errorf("%s: exit %d, expected %s\n%s", line[1], code, want, output)
		}
		played += line[0] + commitName.ReplaceAllString(strings.ReplaceAll(output, r.dir, "/home/you/fleet"), "${1}1a2b3c4d5e6f")
	}
	return played, nil
}

// applyDiff replaces the diff's old lines, which must occur once. A diff that only adds lines appends them.
func applyDiff(file, diff string) error {
	content, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	var before, after string
	for line := range strings.Lines(diff) {
		if !strings.ContainsAny(line[:1], "+- ") {
			return fmt.Errorf("the line %q starts with neither +, - nor a space", line)
		}
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	// The line break in front makes the old lines match whole lines only.
	text := "\n" + string(content)
	switch count := strings.Count(text, "\n"+before); {
	case before == "":
		text += after
	case count == 1:
		text = strings.Replace(text, "\n"+before, "\n"+after, 1)
	default:
		return fmt.Errorf("%s has the diff's old lines %d times", filepath.Base(file), count)
	}
	return os.WriteFile(file, []byte(text[1:]), 0o666)
}

func TestAPageIsRewrittenOrRejected(t *testing.T) {
	t.Parallel()
	const file = "'''yaml\n# in/a.yaml\na: 1\nb: 2\n'''\n"
	const edits = file + "'''diff\n# in/a.yaml\n-a: 1\n+a: 3\n b: 2\n'''\n'''diff\n# in/a.yaml\n+c: 4\n'''\n" +
		"<!-- test: echo d >>in/a.yaml -->\n'''sh\nrm in/a.yaml\n'''\n"
	for _, c := range []struct{ name, page, want string }{
		{"edits", edits + "'''console\n$ cat in/a.yaml\nold\n'''\nend\n", edits + "'''console\n$ cat in/a.yaml\na: 3\nb: 2\nc: 4\nd\n'''\nend\n"},
		{
			"masks", "'''console\n$ echo at 0123456789ab\n$ pwd; false # exits 1\n'''",
			"'''console\n$ echo at 0123456789ab\nat 1a2b3c4d5e6f\n$ pwd; false # exits 1\n/home/you/fleet\n'''",
		},
		{"no command", file, "the page plays no command"},
		{"failure", "\n'''console\n$ false | true\n'''", "line 2: false | true: exit 1, expected 0\n"},
		{"success", "'''console\n$ true # exits 1\n'''", "line 1: true # exits 1: exit 0, expected 1\n"},
		{"set-up", "<!-- test:\nfalse\ntrue\n-->", "line 1: the set-up failed:\n"},
		{"stale diff", file + "'''diff\n# in/a.yaml\n-: 1\n'''", "line 6: a.yaml has the diff's old lines 0 times"},
		{"diff without a file", "'''diff\n+a\n'''", "line 1: a diff must start with # and the path of its file"},
		{"no prompt", "'''console\nls\n'''", "line 1: a console block must start with $ and a command"},
		{"indented", "1. a\n   '''console\n   $ true\n   '''", "an indented block would not be played: '''console"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			got, err := playPage(t, strings.ReplaceAll(c.page, "'''", "```"))
			if err != nil {
				got = err.Error()
			}
			if diff := cmp.Diff(strings.ReplaceAll(c.want, "'''", "```"), got); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}
