package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
	"sigs.k8s.io/yaml"
)

// ci-script EXAMPLE OUT writes the commands of a job in examples/ci as one shell script. Like the runner, the script
// passes over the build when it finds hcpfleet where the cache puts it.
func ciScript(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 2 {
		ts.Fatalf("usage: ci-script EXAMPLE OUT")
	}
	var example struct {
		Jobs map[string]struct {
			Steps []struct{ If, Run string }
		}
		Hcpfleet struct {
			BeforeScript []string `json:"before_script"`
			Script       []string
		}
	}
	ts.Check(yaml.Unmarshal([]byte(ts.ReadFile(filepath.Join(ts.Getenv("EXAMPLES"), "ci", args[0]))), &example))
	commands := slices.Concat(example.Hcpfleet.BeforeScript, example.Hcpfleet.Script)
	for _, step := range example.Jobs["check"].Steps {
		switch {
		case step.Run == "":
		case strings.Contains(step.If, "cache-hit"):
			commands = append(commands, "[ -x \"$RUNNER_TEMP/bin/hcpfleet\" ] || (\n"+step.Run+"\n)")
		default:
			commands = append(commands, "(\n"+step.Run+"\n)")
		}
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte("set -e\n"+strings.Join(commands, "\n")), 0o666))
}

// publish-source DIR copies the project's source as it is on disk, and lets the script's go command use this
// machine's caches, so that building the copy is neither a download nor a cold build.
func publishSource(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 1 {
		ts.Fatalf("usage: publish-source DIR")
	}
	project, target := ts.Getenv("PROJECT"), ts.MkAbs(args[0])
	for _, folder := range []string{"cmd", "generator", "internal", "schemas", "scripts", "templates"} {
		ts.Check(os.CopyFS(filepath.Join(target, folder), os.DirFS(filepath.Join(project, folder))))
	}
	for _, file := range []string{"go.mod", "go.sum", ".gitignore", ".pre-commit-hooks.yaml"} {
		ts.Check(os.WriteFile(filepath.Join(target, file), []byte(ts.ReadFile(filepath.Join(project, file))), 0o666))
	}
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "CGO_ENABLED"} {
		value, err := exec.Command("go", "env", name).Output()
		ts.Check(err)
		ts.Setenv(name, strings.TrimSpace(string(value)))
	}
	ts.Setenv("GOPROXY", "off")
}
