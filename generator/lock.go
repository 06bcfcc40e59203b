package generator

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
	"github.com/hcpfleet/hcpfleet/generator/internal/tree"
)

// Lock keeps other runs on this machine from writing to a fleet folder. The system releases it when the process ends.
// Result.Write and AddCRDs take it themselves, so its holder must not call them.
type Lock struct {
	dir  string
	held *flock.Flock
}

// LockFolder waits until no other run holds the fleet folder dir.
func LockFolder(dir string) (*Lock, error) {
	if _, err := os.Stat(dir); err != nil {
		return nil, err
	}
	// A lock on the folder itself needs no file. Windows and some network file systems have none.
	held := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS != "windows" && held.Lock() == nil {
		return &Lock{dir, held}, nil
	}
	held, err := lockByFile(dir)
	if err != nil {
		return nil, fmt.Errorf("cannot lock the fleet folder: %w", err)
	}
	return &Lock{dir, held}, nil
}

// lockByFile locks a file in the user's cache, where Git does not see it.
func lockByFile(dir string) (*flock.Flock, error) {
	path, err := filepath.Abs(dir)
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	if err != nil {
		return nil, err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	cache = filepath.Join(cache, "hcpfleet")
	if err := os.MkdirAll(cache, 0o700); err != nil {
		return nil, err
	}
	held := flock.New(filepath.Join(cache, fmt.Sprintf("%x.lock", sha256.Sum256([]byte(path)))), flock.SetFlag(os.O_CREATE|os.O_RDWR))
	return held, held.Lock()
}

// Release lets the next run in. It may be called again.
func (l *Lock) Release() error {
	return l.held.Unlock()
}

// Write is Result.Write for the lock's holder. Of runs that each build and write under the lock, the last has the newest input.
func (l *Lock) Write(result *Result) (Written, diag.Findings, error) {
	if !l.held.Locked() {
		return Written{}, nil, errors.New("the fleet folder is no longer locked")
	}
	if !result.isWritable() {
		return Written{}, nil, nil
	}
	summary, refusal, err := tree.Write(l.dir, result.files)
	return secret.RedactAll(Written(summary)), secret.RedactAll(refusal), secret.RedactError(err)
}
