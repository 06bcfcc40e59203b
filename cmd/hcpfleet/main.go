// Command hcpfleet turns one small file per tenant into the Argo CD and Helm tree of a fleet of OpenShift hosted
// control planes, and says what a change will do to the running clusters.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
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
	fmt.Fprintln(stderr, "hcpfleet:", err)
	if !a.started {
		fmt.Fprintf(stderr, "See `%s --help`.\n", command.CommandPath())
	}
	return exitFailure
}
