package generator

import (
	"runtime/debug"
	"testing"
)

func TestMain(m *testing.M) {
	// As in the command: these tests build thousands of fleets, and the default spends much of that time collecting.
	debug.SetGCPercent(400)
	m.Run()
}
