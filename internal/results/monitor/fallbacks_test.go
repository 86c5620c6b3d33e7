package monitor

import (
	"slices"
	"testing"

	"github.com/waylay-study/waylay/study/trace"
)

func TestFallbacksAreCountedByCause(t *testing.T) {
	b := Board{Decisions: 40, FellBack: 4, Runs: make([]Row, 3)}
	for i := range b.Runs {
		b.Runs[i].Status = trace.Active
	}
	b.Runs[0].Fallbacks = map[string]int{trace.DecisionTimeout: 2, trace.DecisionInvalid: 1}
	b.Runs[1].Fallbacks = map[string]int{trace.DecisionTimeout: 1}
	want := []string{"4 of 40 decisions fell back, in 2 runs: 3 came late, so speed up the program or give it a longer timeout; " +
		"1 had an answer that could not be used. A run's replay lists its own."}
	if got := b.Warnings(Expectations{}); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
