package main

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressShowsOnlyInALongRunAndIsWiped(t *testing.T) {
	const line = "Checked 5 of 9 clusters"
	for lasts, want := range map[time.Duration]string{
		900 * time.Millisecond:  "",
		1050 * time.Millisecond: "\r" + line + "\r" + strings.Repeat(" ", len(line)) + "\r",
	} {
		synctest.Test(t, func(t *testing.T) {
			var terminal strings.Builder
			progress := startProgress(&terminal)
			progress.update(5, 9)
			time.Sleep(lasts)
			progress.stop()
			if terminal.String() != want {
				t.Errorf("a run of %s showed %q, want %q", lasts, terminal.String(), want)
			}
		})
	}
}
