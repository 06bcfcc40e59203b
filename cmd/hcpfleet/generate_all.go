package main

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
)

// generateAll judges every fleet before it writes any. It builds those that are out of date a second time, so as not to hold them all.
func (s *survey) generateAll(format string) (err error) {
	// Every run takes the locks in the order of the folders, so two cannot wait for each other.
	locks := map[*member]*generator.Lock{}
	for _, m := range s.members {
		lock, lockErr := generator.LockFolder(filepath.Join(s.repository.Top, m.Folder))
		if lockErr != nil {
			return lockErr
		}
		defer func() { err = errors.Join(err, lock.Release()) }()
		locks[m] = lock
	}
	var last *generator.Result
	s.each(func(m *member, result *generator.Result) error {
		drift, _, err := result.Drift(m.files)
		m.stale = slices.ContainsFunc(drift, isDrift)
		// What remains says that generated/ is not the tool's to write.
		m.Plan.Findings = slices.Concat(m.Plan.Findings, slices.DeleteFunc(drift, isDrift))
		if m == s.members[len(s.members)-1] {
			last = result
		}
		return err
	})

	written := map[*member]generator.Written{}
	sound := s.verdict() == nil
	for _, m := range slices.Backward(s.members) {
		if sound && m.stale {
			written[m], err = m.write(locks[m], last)
			m.fail(err)
		}
		last = nil
	}
	if err := s.app.writeReport(format, s.report()); err != nil {
		return err
	}
	out := s.app.prose(format)
	if !sound {
		fmt.Fprintln(out, s.outcome().Summary(), "Nothing was written.")
	}
	for _, m := range s.members {
		if sound && m.failure == nil {
			writeWritten(out, m.Folder, written[m])
		}
	}
	return s.verdict()
}

var errEdited = errors.New("the fleet was edited during this run, and now has errors")

// write brings the fleet's generated/ up to date. Without a result, it builds one.
func (m *member) write(lock *generator.Lock, result *generator.Result) (written generator.Written, err error) {
	if result == nil {
		if result, err = m.app.build(m.files); err != nil {
			return written, err
		}
	}
	if m.app.verdict(result.Findings) != nil {
		return written, errEdited
	}
	written, refusal, err := lock.Write(result)
	if err != nil {
		return written, fmt.Errorf("cannot update %s/: %w", diag.Printable(path.Join(m.Folder, "generated")), err)
	} else if len(refusal) > 0 {
		return written, errEdited
	}
	return written, nil
}
