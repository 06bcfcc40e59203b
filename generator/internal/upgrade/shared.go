package upgrade

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/yamledit"
)

// editSharedLayers changes each line of fleet.yaml that can move its clusters together, and returns those edits.
func (all stacks) editSharedLayers() (edits []yamledit.Edit) {
	for _, l := range all.shared {
		l.moveControlPlane()
	}
	// A profile that loses its line hands its clusters to the defaults. Each change saves a line, so this ends.
	for isSettled := false; !isSettled; {
		isSettled = true
		for _, l := range all.shared {
			before := l.Workers
			if l.moveWorkers(); l.Workers != before {
				isSettled = false
			}
		}
	}
	for _, l := range all.shared {
		edits = append(edits, l.edits()...)
	}
	return edits
}

// takers returns the chosen clusters that inherit a key from this layer, or would if it had the key.
// It returns none if a change here would reach a cluster that was not chosen.
func (l *layer) takers(sets func(*layer) bool) (takers []*stack) {
	for _, heir := range l.heirs {
		switch {
		case heir.first(func(other *layer) bool { return other == l || sets(other) }) != l:
		case heir.step != nil:
			takers = append(takers, heir)
		case !sets(heir.own):
			return nil
		}
	}
	return takers
}

// moveControlPlane can go by any one cluster that has no version of its own: they start from the same line, so they have one goal.
func (l *layer) moveControlPlane() {
	// A cluster that only repeats the line counts as taking it, once all that do so are chosen.
	repeats := func(s *stack) bool { return same(s.own.ControlPlane, l.ControlPlane) }
	areAllChosen := !slices.ContainsFunc(l.heirs, func(heir *stack) bool { return heir.step == nil && repeats(heir) })
	takers := slices.DeleteFunc(l.takers(setsControlPlane), func(taker *stack) bool {
		return setsControlPlane(taker.own) && (!areAllChosen || !repeats(taker))
	})
	if l.ControlPlane != yamledit.Absent && len(takers) > 0 {
		if goal := takers[0].step.To.ControlPlane; !same(goal, l.ControlPlane) {
			l.ControlPlane = goal
		}
	}
}

// moveWorkers picks the setting that leaves the fewest lines in all. A new one stands only beside a version that moves.
func (l *layer) moveWorkers() {
	takers := l.takers(setsWorkers)
	if len(takers) == 0 || l.Workers == yamledit.Off || (!setsWorkers(l) && l.ControlPlane == l.written.ControlPlane) {
		return
	}
	linesWith := func(setting string) (lines int) {
		if l.Workers = setting; setsWorkers(l) {
			lines++
		}
		for _, taker := range takers {
			if taker.needsWorkersPin() {
				lines++
			}
		}
		return lines
	}
	settings := []string{l.Workers, yamledit.Absent}
	for _, taker := range takers {
		if pin := taker.workersPin(); !slices.Contains(settings, pin) {
			settings = append(settings, pin)
		}
	}
	// Of equals, the first wins, and that is the one which is written.
	l.Workers = slices.MinFunc(settings, func(a, b string) int { return linesWith(a) - linesWith(b) })
}
