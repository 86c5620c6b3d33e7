package main

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// collectEarly starts each garbage collection long before the runtime would, until ctx ends. The runtime starts one
// with the heap almost at its goal, and then makes whoever allocates do the marking, which with thousands of sockets
// on two cores holds up every turn for a tenth of a second. One begun far from the goal runs in the background.
// Setting GOGC leaves the runtime to itself.
func collectEarly(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	const garbage = 3 // times the live heap
	defer debug.SetGCPercent(debug.SetGCPercent(3 * garbage * 100))
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/live:bytes"}}
	tick := time.NewTicker(50 * time.Millisecond)
	defer tick.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		}
		if metrics.Read(heap); heap[0].Value.Uint64() > (1+garbage)*max(heap[1].Value.Uint64(), 4<<20) {
			runtime.GC()
		}
	}
}
