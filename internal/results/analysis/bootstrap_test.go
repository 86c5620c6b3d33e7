package analysis

import (
	"math"
	"slices"
	"testing"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/study/trace"
)

func near(t *testing.T, what string, got Estimate, value, low, high float64) {
	t.Helper()
	if !(math.Abs(got.Value-value)+math.Abs(got.Low-low)+math.Abs(got.High-high) < 2e-4) {
		t.Errorf("%s: got %+v, want %v [%v, %v]", what, got, value, low, high)
	}
}

func TestFormulas(t *testing.T) {
	near(t, "0 of 10", Proportion(0, 10), 0, 0, 0.27753)
	near(t, "4 of 10", Proportion(4, 10), 0.4, 0.16818, 0.68733)
	// The means differ by 2 and the pooled SD is 1. With 4 degrees of freedom the correction is sqrt(2/π), and the
	// variance of g is 6/9 + g²/12.
	a, b := NewScores("a", []float64{3, 4, 5}), NewScores("b", []float64{1, 2, 3})
	near(t, "g", a.HedgesG(b), 1.59577, -0.24166, 3.43320)
	single, same := NewScores("c", []float64{1}), NewScores("d", []float64{2, 2})
	if got := a.Minus(single); got != (Estimate{Value: 3, N: 4}) {
		t.Errorf("against one run: %+v", got)
	}
	if a.HedgesG(single).N != 0 || same.HedgesG(same).N != 0 || same.Mean().HasInterval || a.Minus(Scores{}).N != 0 {
		t.Error("an estimate was made from too little")
	}
}

func TestPercentiles(t *testing.T) {
	values := make([]float64, 1000)
	for i, x := range (seed.Source{}).For("order").Perm(1000) {
		values[i] = float64(x + 1)
	}
	if low, high := percentiles(values); low != 25 || high != 976 {
		t.Errorf("got %v to %v", low, high)
	}
}

func TestIntervalsCoverTheTruth(t *testing.T) {
	const studies = 300
	random, covered := seed.Source{}.For("coverage"), 0
	draw := func(name string, shift float64) Scores {
		values := make([]float64, 40)
		for i := range values {
			values[i] = random.Float() + shift
		}
		return NewScores(name, values)
	}
	for range studies {
		if e := draw("a", 0.25).Minus(draw("b", 0)); e.Low < 0.25 && 0.25 < e.High {
			covered++
		}
	}
	if share := float64(covered) / studies; share < 0.91 || share > 0.98 {
		t.Errorf("95%% intervals covered %.3f", share)
	}
}

// The running totals must give what resampling each turn afresh would, also as people leave.
func TestBandsEqualAPlainBootstrap(t *testing.T) {
	g := Group{Cell: trace.Cell{Types: []string{"a", "b"}}}
	random := seed.Source{}.For("runs")
	for i := range 8 {
		run := trace.Run{Pseudonym: string(rune('a' + i))}
		for turn := range 3 + i {
			run.Turns = append(run.Turns, trace.Turn{Number: turn + 1, CountedAs: []string{"a", "b", ""}[random.IntN(3)]})
		}
		g.Runs = append(g.Runs, run)
	}
	tracks, b := Models()[0].Track(t.Context(), g, Window{From: 1}), NewBootstrap("g", len(g.Runs))
	curve := tracks.Curves(g, b)[1]
	for turn, got := range curve[:9] {
		var means []float64
		for resample := range Resamples {
			var sum, n float64
			for i, run := range g.Runs {
				if track := tracks.runs[run.Pseudonym]; turn < len(track) {
					sum, n = sum+b.draws[i][resample]*track[turn][1], n+b.draws[i][resample]
				}
			}
			if n > 0 {
				means = append(means, sum/n)
			}
		}
		slices.Sort(means)
		k := int(math.Ceil(float64(len(means)) / 40))
		near(t, "band", got, got.Value, means[k-1], means[len(means)-k])
	}
	if last := curve[9]; last.N != 1 || last.HasInterval {
		t.Errorf("the last turn, which one played: %+v", last)
	}
}

func TestResponsesTakeTheLastAttempt(t *testing.T) {
	answer := func(attempt int, value string, place float64) trace.Answer {
		return trace.Answer{Item: "q", Attempt: attempt, Value: value, Number: &place}
	}
	g := Group{Runs: []trace.Run{
		{Version: 1, Answers: []trace.Answer{answer(1, "x", 1), answer(2, "y", 2)}},
		{Version: 1, Answers: []trace.Answer{answer(1, "z", 3)}},
		{Version: 1, Answers: []trace.Answer{{Item: "q", Attempt: 1}}}, // skipped
		{Version: 2, Answers: []trace.Answer{answer(1, "x", 1)}},       // worded otherwise
	}}
	r := g.Responses(Question{trace.Item{ID: "q", Kind: "likert", Options: []string{"x", "y", "z"}}, []int{1}}, Occasion{})
	if r.Answered != 2 || !slices.Equal(r.Chosen, []int{0, 1, 1}) || r.Mean.Value != 2.5 {
		t.Errorf("got %+v", r)
	}
}
