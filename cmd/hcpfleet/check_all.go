package main

import (
	"path"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
)

func (s *survey) checkAll(options checkOptions) error {
	s.each(s.check)
	writeFleet := func(m *member) error { return s.app.writeCheck(options, m.Plan, m.diff, s.files(".")) }
	if err := s.write(options.format, writeFleet, diag.Fleets.WriteCheckMarkdown); err != nil {
		return err
	}
	return s.endCheck(options)
}

func (s *survey) check(m *member, result *generator.Result) error {
	plan, err := s.plan(m, result, false)
	if err == nil {
		m.Plan, m.diff, m.stale, err = withDrift(plan, result, m.files)
	}
	return err
}

// endCheck prints a command for each stale fleet, since generate --all would write nothing while another fleet has an error.
func (s *survey) endCheck(options checkOptions) error {
	for _, m := range s.members {
		m.app.writeUnstaged(options, m.Plan.Findings, m.stale)
		if !m.stale {
			continue
		}
		if err := m.app.writeMend(options, path.Join(m.Folder, "generated")); err != nil {
			return err
		}
	}
	return s.verdict()
}
