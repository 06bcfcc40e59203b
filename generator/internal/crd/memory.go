package crd

import (
	"fmt"
	"hash/maphash"
	"sync/atomic"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// pair is all that the verdict of a level's rules depends on.
type pair struct {
	value, old any
	// cost is what the rules spent on a pair that passed.
	cost int64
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

func (m *memory) find(given pair) (cost int64, found bool) {
	recent := m.recent.Load()
	if recent == nil || m.misses.Load() > patience {
		return 0, false
	}
	for _, passed := range *recent {
		if object.Equal(passed.value, given.value) && object.Equal(passed.old, given.old) {
			m.misses.Store(0)
			return passed.cost, true
		}
	}
	m.misses.Add(1)
	return 0, false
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

var seed = maphash.MakeSeed()

// hashOf gives equal JSON values the same number, whatever the order of their keys.
func hashOf(value any) (sum uint64) {
	switch value := value.(type) {
	case map[string]any:
		for key, field := range value {
			sum += maphash.Comparable(seed, [2]uint64{maphash.String(seed, key), hashOf(field)})
		}
		return sum + 1
	case []any:
		for _, item := range value {
			sum = maphash.Comparable(seed, [2]uint64{sum, hashOf(item)})
		}
		return sum + 2
	case string:
		return maphash.String(seed, value)
	}
	return maphash.String(seed, fmt.Sprintf("%T %[1]v", value)) + 3
}
