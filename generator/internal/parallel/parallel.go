// Package parallel spreads work over all cores and keeps the order of the results.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Map returns work(item) for every item, in the items' order.
func Map[In, Out any](items []In, work func(In) Out) []Out {
	results := make([]Out, len(items))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(items)) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(items)); i = next.Add(1) - 1 {
				results[i] = work(items[i])
			}
		})
	}
	workers.Wait()
	return results
}
