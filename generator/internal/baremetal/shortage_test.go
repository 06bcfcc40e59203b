package baremetal_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleettest"
)

// By Hall's theorem, as many hosts are lacking as the worst set of requests lacks, and this test tries every set.
func TestShortagesAgreeWithEverySetOfRequests(t *testing.T) {
	fleettest.Check(t, 2000, func(t *rapid.T) {
		requests := make([]baremetal.Request[int], rapid.IntRange(1, 6).Draw(t, "requests"))
		for i := range requests {
			requests[i].Hosts = rapid.SliceOfDistinct(rapid.IntRange(0, 9), rapid.ID).Draw(t, "hosts")
			requests[i].Wanted = rapid.IntRange(1, 4).Draw(t, "wanted")
		}
		lackOf := func(chosen func(index int) bool) (lack int) {
			hosts := map[int]bool{}
			for i, request := range requests {
				if chosen(i) {
					lack += request.Wanted
					for _, host := range request.Hosts {
						hosts[host] = true
					}
				}
			}
			return lack - len(hosts)
		}
		worst, reported := 0, 0
		for set := range 1 << len(requests) {
			worst = max(worst, lackOf(func(index int) bool { return set>>index&1 == 1 }))
		}
		for _, shortage := range baremetal.Shortages(requests) {
			lack := lackOf(func(index int) bool { return slices.Contains(shortage.Requests, index) })
			if reported += lack; lack <= 0 || lack != shortage.Wanted-shortage.Matching {
				t.Fatalf("%+v lacks %d", shortage, lack)
			}
		}
		if reported != worst {
			t.Fatalf("%d hosts are reported as lacking, and %d are", reported, worst)
		}
	})
}
