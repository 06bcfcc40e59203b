// Command hcpfleet turns one small file per tenant into the Argo CD and Helm tree of a fleet of OpenShift hosted
// control planes, and says what a change will do to the running clusters.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"runtime/debug"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
)

const (
	exitFine     = 0
	exitFindings = 1
	exitFailure  = 2
)

// errFindings ends a command that has already printed why it fails.
var errFindings = errors.New("the fleet has findings")

func main() {
	relaxGarbageCollector()
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// relaxGarbageCollector trades memory for time, since a run is short and makes much garbage.
// The soft limit makes the collector work harder only on fleets of many thousands.
func relaxGarbageCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(400)
		debug.SetMemoryLimit(700 << 20)
	}
}

// meantBreak matches the line breaks before a command to run, and those of Cobra's suggestions.
var meantBreak = regexp.MustCompile(`\n  hcpfleet |\n\nDid you mean this\?(\n\t[a-z]+)+\n`)

// printableError keeps a secret, or a line break in a file's name, out of the log.
func printableError(message string) string {
	text := generator.Redact(message)
	if meant := meantBreak.FindStringIndex(text); meant != nil {
		return diag.Printable(text[:meant[0]]) + text[meant[0]:meant[1]] + diag.Printable(text[meant[1]:])
	}
	return diag.Printable(text)
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{stdin: stdin, stdout: stdout, stderr: stderr}
	root := a.rootCommand()
	root.SetArgs(args)
	command, err := root.ExecuteC()
	switch {
	case err == nil:
		return exitFine
	case errors.Is(err, errFindings):
		return exitFindings
	}
	fmt.Fprintln(stderr, "hcpfleet:", printableError(a.withFolder(err.Error())))
	if !a.started {
		fmt.Fprintf(stderr, "See `%s --help`.\n", command.CommandPath())
	}
	return exitFailure
}
