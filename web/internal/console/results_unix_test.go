//go:build unix

package console

import (
	"context"
	"net/http"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/internal/results/report/reporttest"
)

// processorTime is what the process spends on something, and on whatever that leaves running.
func processorTime(b *testing.B, work func()) time.Duration {
	spent := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	before := spent()
	work()
	for last := before; spent()-last > 5*time.Millisecond; <-time.After(3 * reloadGap) {
		last = spent()
	}
	return spent() - before
}

// Each figure is processor time, as a multiple of that of one request that is seen through.
func BenchmarkAbandonedResults(b *testing.B) {
	d := newResultsDesk(b, reporttest.File, 1000)
	d.data.All = nil // so that the collector does not scan them
	for _, model := range analysis.Models() {
		path := resultsPath + "?model=" + model.Name
		b.Run(model.Name, func(b *testing.B) {
			var whole, one, together, reloads time.Duration
			for b.Loop() {
				var took time.Duration
				whole += processorTime(b, func() {
					began := time.Now()
					d.get(path, http.StatusOK)
					took = time.Since(began)
				})
				abandon := func() {
					ctx, cancel := context.WithTimeout(b.Context(), took/10)
					defer cancel()
					d.serve(ctx, path)
				}
				one += processorTime(b, abandon)
				together += processorTime(b, func() {
					var all sync.WaitGroup
					for range 8 {
						all.Go(abandon)
					}
					all.Wait()
				})
				reloads += processorTime(b, func() {
					for range 8 {
						abandon()
					}
				})
			}
			b.ReportMetric(float64(one)/float64(whole), "one-abandoned")
			b.ReportMetric(float64(together)/float64(whole), "eight-at-once")
			b.ReportMetric(float64(reloads)/float64(whole), "eight-in-turn")
		})
	}
}
