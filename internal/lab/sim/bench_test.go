package sim

import (
	"runtime"
	"runtime/debug"
	"testing"
)

func benchmark(b *testing.B, e Experiment) {
	defer debug.SetGCPercent(debug.SetGCPercent(800)) // as waylay simulate does
	runs := 0
	for b.Loop() {
		runs += run(b, e).Runs
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(runs), "µs/run")
	b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
}

// BenchmarkPaperGrid plays all 30,000 runs.
func BenchmarkPaperGrid(b *testing.B) { benchmark(b, Paper()) }

// BenchmarkModels gives the cost of the choice model, and of the probe that rests on it.
func BenchmarkModels(b *testing.B) {
	for _, pair := range [][2]string{{"cucb-2", "frequency"}, {"cucb-2", "choice"}, {"probe", "choice"}} {
		b.Run(pair[0]+"+"+pair[1], func(b *testing.B) {
			e := Paper()
			e.Trials, e.Managers, e.Models = 2, pair[:1], pair[1:]
			benchmark(b, e)
		})
	}
}

func run(t testing.TB, e Experiment) *Results {
	t.Helper()
	results, err := e.Run(t.Context(), func(int, int) {})
	if err != nil {
		t.Fatal(err)
	}
	return results
}
