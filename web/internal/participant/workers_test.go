package participant

import (
	"sync"
	"testing"
	"testing/synctest"
)

// The test fails by deadlock if work waits for a worker, or if a worker outlives stop.
func TestNoWorkWaitsAndNoWorkerIsLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var w workers
		for range 2 {
			var begun sync.WaitGroup
			begun.Add(2 * mostIdleWorkers)
			for range 2 * mostIdleWorkers {
				w.start(func() { begun.Done(); begun.Wait() })
			}
			if synctest.Wait(); len(w.idle) != mostIdleWorkers {
				t.Errorf("%d workers are idle", len(w.idle))
			}
		}
		slow := make(chan struct{})
		w.start(func() { <-slow })
		w.stop()
		close(slow)
	})
}
