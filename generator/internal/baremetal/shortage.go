package baremetal

import (
	"maps"
	"slices"
)

// Request asks for a number of hosts, out of those that its selector matches.
type Request[Host comparable] struct {
	Hosts  []Host
	Wanted int
}

// Shortage is some requests that cannot all be met, however the hosts are handed out.
type Shortage struct {
	// Requests holds their indexes, in order.
	Requests         []int
	Wanted, Matching int
}

// Shortages hands out as many hosts as can be, by augmenting paths, and returns each group of requests that is left short.
func Shortages[Host comparable](requests []Request[Host]) (shortages []Shortage) {
	m := matching[Host]{requests: requests, holder: map[Host]int{}, scanned: make([]int, len(requests)), stuck: map[int]bool{}}
	for index, request := range requests {
		for range request.Wanted {
			if tried := map[int]bool{}; !m.serve(index, tried) {
				maps.Copy(m.stuck, tried)
				break
			}
		}
	}
	rivals := map[int][]int{}
	for index := range m.stuck {
		for _, host := range requests[index].Hosts {
			rivals[index], rivals[m.holder[host]] = append(rivals[index], m.holder[host]), append(rivals[m.holder[host]], index)
		}
	}
	for index := range requests {
		if m.stuck[index] {
			shortages = append(shortages, m.takeShortage(index, rivals))
		}
	}
	return shortages
}

type matching[Host comparable] struct {
	requests []Request[Host]
	holder   map[Host]int
	// scanned counts, for each request, its hosts that are known to be taken. A host never becomes free again.
	scanned []int
	// stuck holds the requests that can get no further host, since only such requests hold theirs.
	stuck map[int]bool
}

// serve gives a request one more host: a free one, or one whose holder can have another.
func (m matching[Host]) serve(index int, tried map[int]bool) bool {
	tried[index] = true
	hosts := m.requests[index].Hosts
	for ; m.scanned[index] < len(hosts); m.scanned[index]++ {
		if _, taken := m.holder[hosts[m.scanned[index]]]; !taken {
			m.holder[hosts[m.scanned[index]]] = index
			return true
		}
	}
	for _, host := range hosts {
		if other := m.holder[host]; !tried[other] && !m.stuck[other] && m.serve(other, tried) {
			m.holder[host] = index
			return true
		}
	}
	return false
}

// takeShortage removes from the stuck requests one, and all that compete with it.
func (m matching[Host]) takeShortage(first int, rivals map[int][]int) (shortage Shortage) {
	hosts := map[Host]bool{}
	for queue := []int{first}; len(queue) > 0; queue = queue[1:] {
		if index := queue[0]; m.stuck[index] {
			delete(m.stuck, index)
			shortage.Requests, shortage.Wanted = append(shortage.Requests, index), shortage.Wanted+m.requests[index].Wanted
			for _, host := range m.requests[index].Hosts {
				hosts[host] = true
			}
			queue = append(queue, rivals[index]...)
		}
	}
	slices.Sort(shortage.Requests)
	shortage.Matching = len(hosts)
	return shortage
}
