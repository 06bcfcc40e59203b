// Package hook installs Git's pre-commit hook, and finds the fleets that a commit touches.
package hook

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"al.essio.dev/pkg/shellescape"
	"github.com/natefinch/atomic"
)

//go:embed pre-commit.sh
var script string

var (
	installedLine = regexp.MustCompile(`(?m)^installed=.*$`)
	runsTheCheck  = regexp.MustCompile(`(?m)^[^#\n]*(hcpfleet(\.exe)?|\$program)["']? hook run\b`)
)

// Install writes the hook into Git's hooks folder. It falls back on program when PATH has no hcpfleet.
// A hook that somebody wrote or edited is never changed: it is an error, unless it runs the check already.
func Install(dir, program string) (file string, written bool, err error) {
	file = filepath.Join(dir, "pre-commit")
	info, err := os.Lstat(file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return "", false, err
	default:
		// What cannot be read, such as a dangling link, is not ours either.
		existing, _ := os.ReadFile(file)
		if !info.Mode().IsRegular() || withProgram(string(existing), "") != withProgram(script, "") {
			return file, false, judgeForeign(file, string(existing), info.Mode())
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", false, err
	}
	if err := atomic.WriteFile(file, strings.NewReader(withProgram(script, program))); err != nil {
		return "", false, err
	}
	return file, true, os.Chmod(file, 0o755)
}

func withProgram(hook, program string) string {
	return installedLine.ReplaceAllLiteralString(hook, "installed="+shellescape.Quote(filepath.ToSlash(program)))
}

func judgeForeign(file, hook string, mode fs.FileMode) error {
	switch {
	case runsTheCheck.MatchString(hook) && mode&0o100 == 0 && runtime.GOOS != "windows":
		return fmt.Errorf("%s is not executable, so Git ignores it; run: chmod +x %s", file, shellescape.Quote(file))
	case runsTheCheck.MatchString(hook):
		return nil
	case strings.Contains(hook, "pre-commit.com"):
		return fmt.Errorf("%s belongs to the pre-commit program, and stays as it is; add the hook id hcpfleet to .pre-commit-config.yaml", file)
	}
	return fmt.Errorf("%s is somebody else's hook, and stays as it is; add this line near its top:\n  hcpfleet hook run || exit", file)
}
