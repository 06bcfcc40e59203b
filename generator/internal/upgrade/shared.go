package upgrade

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/yamledit"
)

// editSharedLayers changes each line of fleet.yaml that can move its clusters together, and returns those edits.
func (all stacks) editSharedLayers() (edits []yamledit.Edit) {
	for _, l := range all.shared {
		l.moveControlPlane()
		l.moveWorkers()
		edits = append(edits, l.edits()...)
	}
	return edits
}

// takers returns the clusters that get a key from this layer, or would if it had the key. It returns none unless all were chosen.
func (l *layer) takers(sets func(*layer) bool) (takers []*stack) {
	for _, heir := range l.heirs {
		if sets(heir.own) || heir.first(func(other *layer) bool { return other == l || sets(other) }) != l {
			continue
		}
		if heir.step == nil {
			return nil
		}
		takers = append(takers, heir)
	}
	return takers
}

// moveControlPlane can go by any one taker: they start from the same line, so they have the same goal.
func (l *layer) moveControlPlane() {
	if takers := l.takers(setsControlPlane); l.ControlPlane != yamledit.Absent && len(takers) > 0 {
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
