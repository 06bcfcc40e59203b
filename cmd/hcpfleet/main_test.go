package main

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"hcpfleet": main, "scenario-edit": scenarioCommand(editFile), "scenario-show": scenarioCommand(showObjects),
		"scenario-guest": scenarioCommand(showGuestObjects), "scenario-hub": func() { exitOn(printHub(os.Args[1], os.Args[2:])) },
	})
}

// TestScripts runs testdata/script. A script has git with an identity, $PROJECT, $EXAMPLES, and the commands below.
func TestScripts(t *testing.T) {
	project, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.RunT(scriptT{t}, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		UpdateScripts:       os.Getenv("UPDATE_GOLDEN") != "",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "append": appendLines, "commit": commit, "ci-script": ciScript, "publish-source": publishSource,
		},
		Setup: func(env *testscript.Env) error {
			settings := filepath.Join(env.Getenv("TMPDIR"), "gitconfig")
			env.Vars = append(env.Vars,
				"PROJECT="+project, "EXAMPLES="+filepath.Join(project, "examples"),
				"GIT_CONFIG_GLOBAL="+settings, "GIT_CONFIG_NOSYSTEM=1", "GIT_CEILING_DIRECTORIES="+filepath.Dir(env.WorkDir))
			return os.WriteFile(settings, []byte("[user]\nname=test\nemail=test@example.com\n[init]\ndefaultBranch=main\n"), 0o666)
		},
	})
}

// scriptT is verbose under -v alone. Under -json too, `make test` would list the environment of each skipped script.
type scriptT struct{ *testing.T }

func (t scriptT) Verbose() bool { return flag.Lookup("test.v").Value.String() == "true" }

func (t scriptT) Run(name string, test func(testscript.T)) {
	t.T.Run(name, func(t *testing.T) { test(scriptT{t}) })
}

// exits CODE PROGRAM [ARG...] is exec for a program that must exit with that code.
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits CODE PROGRAM [ARG...]")
	}
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// append FILE LINE... adds lines to a file, which need not exist.
func appendLines(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: append FILE LINE...")
	}
	file, err := os.OpenFile(ts.MkAbs(args[0]), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	ts.Check(err)
	_, err = file.WriteString(strings.Join(args[1:], "\n") + "\n")
	ts.Check(errors.Join(err, file.Close()))
}

// commit commits the whole work tree, without hooks.
func commit(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) > 0 {
		ts.Fatalf("usage: commit")
	}
	ts.Check(ts.Exec("git", "add", "--all"))
	ts.Check(ts.Exec("git", "commit", "--quiet", "--no-verify", "--message", "Edit the fleet"))
}
