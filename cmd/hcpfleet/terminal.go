package main

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/term"

	"github.com/hcpfleet/hcpfleet/generator/diag"
)

func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// widthOf returns how many columns text on a stream may take.
func widthOf(stream io.Writer) int {
	if file, ok := stream.(*os.File); ok {
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			return width
		}
	}
	return diag.PipeWidth
}

func colored(stream io.Writer) bool {
	// Windows' old console would print the escape codes.
	oldConsole := runtime.GOOS == "windows" && os.Getenv("WT_SESSION") == "" && os.Getenv("TERM") == ""
	return isTerminal(stream) && os.Getenv("NO_COLOR") == "" && !oldConsole
}

const (
	progressDelay    = time.Second
	progressInterval = 100 * time.Millisecond
)

// progress is one line of a terminal that appears once a run has lasted a while, and is wiped when it ends.
type progress struct {
	line              atomic.Value
	stopping, stopped chan struct{}
}

func startProgress(terminal io.Writer) *progress {
	p := &progress{stopping: make(chan struct{}), stopped: make(chan struct{})}
	p.line.Store("Reading the fleet")
	go p.show(terminal)
	return p
}

func (p *progress) update(done, total int) {
	p.line.Store(fmt.Sprintf("Checked %d of %d clusters", done, total))
}

func (p *progress) stop() {
	close(p.stopping)
	<-p.stopped
}

func (p *progress) show(terminal io.Writer) {
	defer close(p.stopped)
	for width, wait := 0, progressDelay; ; wait = progressInterval {
		select {
		case <-time.After(wait):
			line := p.line.Load().(string)
			width = max(width, len(line))
			fmt.Fprintf(terminal, "\r%-*s", width, line)
		case <-p.stopping:
			if width > 0 {
				fmt.Fprintf(terminal, "\r%*s\r", width, "")
			}
			return
		}
	}
}
