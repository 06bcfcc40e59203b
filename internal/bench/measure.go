//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"
)

// contender is a command to time. Its preparation runs once before it, and is not timed.
type contender struct {
	name, preparation, script string
}

// result has the median time, and the most memory that any one process took.
type result struct {
	seconds float64
	peakMiB int64
}

// A command runs five times, or three if that takes long.
const (
	fewestRuns, mostRuns = 3, 5
	patience             = 30 * time.Second
)

func measureAll(dir string, contenders []contender) ([]result, error) {
	results := make([]result, len(contenders))
	for i, each := range contenders {
		var err error
		if results[i], err = measure(dir, each); err != nil {
			return nil, fmt.Errorf("%s: %w", each.name, err)
		}
	}
	return results, nil
}

func measure(dir string, each contender) (measured result, err error) {
	if _, err := shell(dir, each.preparation); err != nil {
		return measured, err
	}
	if err := resetPeakMemory(); err != nil {
		return measured, err
	}
	var times []float64
	for first := time.Now(); len(times) < mostRuns && (len(times) != fewestRuns || time.Since(first) < patience); {
		start := time.Now()
		state, err := shell(dir, each.script)
		if err != nil {
			return measured, err
		}
		times = append(times, time.Since(start).Seconds())
		measured.peakMiB = max(measured.peakMiB, state.SysUsage().(*syscall.Rusage).Maxrss>>10)
	}
	slices.Sort(times)
	measured.seconds = times[len(times)/2]
	return measured, nil
}

// resetPeakMemory is needed because Linux starts a child's peak at its parent's, which building a large fleet has raised.
func resetPeakMemory() error {
	debug.FreeOSMemory()
	return os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
}

func shell(dir, script string, args ...string) (*os.ProcessState, error) {
	var stderr strings.Builder
	command := exec.Command("sh", append([]string{"-ec", script, "sh"}, args...)...)
	command.Dir, command.Stderr = dir, &stderr
	if err := command.Run(); err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", script, err, stderr.String())
	}
	return command.ProcessState, nil
}
