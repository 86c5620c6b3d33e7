package cli

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// collectEarly, until ctx ends, starts a collection whenever the garbage is so many times the live heap, which is long
// before the runtime would. The runtime starts one with the heap almost at its goal, and then makes whoever allocates
// do the marking, which with thousands of sockets on two cores holds up every turn for a tenth of a second. One begun
// far from the goal runs in the background. Setting GOGC leaves the runtime to itself.
func collectEarly(ctx context.Context, garbage int) {
	if os.Getenv("GOGC") != "" {
		return
	}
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
		if metrics.Read(heap); heap[0].Value.Uint64() > uint64(1+garbage)*max(heap[1].Value.Uint64(), 4<<20) {
			runtime.GC()
		}
	}
}
