package crd

import (
	"maps"
	"slices"
	"sync/atomic"
)

// pair is all that the verdict of a level's rules depends on.
type pair struct {
	value, old any
}

// memory holds the last few values that passed at one field. Most of a cluster is the same as its neighbours.
type memory struct {
	recent atomic.Pointer[[]pair]
	// misses counts the looks since the last that found something.
	misses atomic.Int32
}

const (
	memorySize = 8
	// patience is the number of misses after which a field counts as one that no two objects share, such as a name.
	patience = 64
)

func (m *memory) holds(given pair) bool {
	recent := m.recent.Load()
	if recent == nil || m.misses.Load() > patience {
		return false
	}
	if slices.ContainsFunc(*recent, func(passed pair) bool {
		return equal(passed.value, given.value) && equal(passed.old, given.old)
	}) {
		m.misses.Store(0)
		return true
	}
	m.misses.Add(1)
	return false
}

// add may lose a pair that is added at the same moment, which is then merely judged again.
func (m *memory) add(passed pair) {
	if m.misses.Load() > patience {
		return
	}
	pairs := append(make([]pair, 0, memorySize), passed)
	if recent := m.recent.Load(); recent != nil {
		pairs = append(pairs, (*recent)[:min(len(*recent), memorySize-1)]...)
	}
	m.recent.Store(&pairs)
}

// equal compares JSON values, several times faster than reflect.DeepEqual.
func equal(a, b any) bool {
	switch a := a.(type) {
	case map[string]any:
		b, ok := b.(map[string]any)
		return ok && maps.EqualFunc(a, b, equal)
	case []any:
		b, ok := b.([]any)
		return ok && slices.EqualFunc(a, b, equal)
	default:
		return a == b
	}
}
