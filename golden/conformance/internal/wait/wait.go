// Package wait polls for a condition, with a limit.
package wait

import (
	"fmt"
	"testing"
	"time"
)

// The limit is far above what an idle machine needs: it only ends a wait that will never succeed.
const (
	limit    = 5 * time.Minute
	interval = 200 * time.Millisecond
)

// Until returns once check returns nil, or with check's last error at the limit.
func Until(what string, check func() error) error {
	deadline := time.Now().Add(limit)
	for {
		err := check()
		if err == nil {
			return nil
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("waited %s for %s: %w", limit, what, err)
		}
		time.Sleep(interval)
	}
}

// For is Until for a test, which it ends at the limit.
func For(t *testing.T, what string, check func() error) {
	t.Helper()
	if err := Until(what, check); err != nil {
		t.Fatal(err)
	}
}
