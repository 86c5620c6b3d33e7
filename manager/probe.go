package manager

import (
	"math"
	"slices"

	"github.com/waylay-study/waylay/internal/seed"
	"github.com/waylay-study/waylay/manager/bandit"
)

var probe = Kind{
	Name:       "probe",
	About:      "offers up to k of the least seen types that the room lacks, until it is sure or its budget is spent",
	Parameters: []string{"k", "budget", "confidence", "tolerance"},
	choose:     chooseProbe,
	models:     true,
}

func chooseProbe(s Spec, st *State, at Situation, draws *seed.Stream) ([]int, []float64) {
	left := *s.Budget - st.pulls()
	if left <= 0 {
		return nil, nil
	}
	// Rounded, so that a processor's last bit cannot decide a run.
	e := st.model().Estimate()
	if math.Round(e.Confidence*1e4) >= *s.Confidence*1e4 && math.Round(e.Error*1e4) <= *s.Tolerance*1e4 {
		return nil, nil
	}
	return leastSeen(st.model().Exposure(), at.Present, min(*s.K, left), draws)
}

// leastSeen picks up to k of the types that the room lacks. A type scores minus its exposure.
func leastSeen(exposure []int, present []bool, k int, draws *seed.Stream) (arms []int, scores []float64) {
	scores = make([]float64, len(exposure))
	for i, turns := range exposure {
		scores[i] = float64(-turns)
	}
	lacking := slices.DeleteFunc(draws.Perm(len(scores)), func(arm int) bool { return present[arm] })
	return bandit.Top(scores, min(k, len(lacking)), lacking), scores
}

func (st *State) pulls() (n int) {
	for _, arm := range st.Arms {
		n += arm.Pulls
	}
	return n
}
