package hypershift

import (
	"time"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// PausedForever is the value of PausedUntil for a pause without an end.
const PausedForever = "true"

const maxPauseLength = 35

// IsPauseTime reports whether HyperShift reads a text as the end of a pause. With one that it cannot read, it does not pause.
func IsPauseTime(text string) bool {
	_, err := time.Parse(time.RFC3339, text)
	return err == nil && len(text) <= maxPauseLength
}

// IsPaused reports whether a HostedCluster or a NodePool may be paused. A time counts, since there is no clock to compare it with.
func IsPaused(given object.Object) bool {
	until := given.Text(PausedUntil)
	return until != "" && until != "false"
}

// Resume is the merge patch that ends a pause.
const Resume = `{"spec":{"pausedUntil":null}}`
