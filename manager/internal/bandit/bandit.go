// Package bandit scores the arms of a multi-armed bandit.
package bandit

import (
	"cmp"
	"math"
	"slices"
)

// Arm is the record of one arm: how often it was pulled, and how many of those pulls paid 1.
type Arm struct {
	Pulls   int `json:"pulls"`
	Rewards int `json:"rewards"`
}

// CUCB scores the arms for a round, numbered from 1 (Vinogradov and Harrison, section 3.1, after Chen, Wang and
// Yuan). For as many rounds as there are arms the score is minus the pulls, so that the least played come first.
// After that it is mean + sqrt(3 ln round / (2 pulls)).
func CUCB(arms []Arm, round int) []float64 {
	scores := make([]float64, len(arms))
	for i, arm := range arms {
		pulls := float64(arm.Pulls)
		if round <= len(arms) {
			scores[i] = float64(-arm.Pulls)
		} else {
			scores[i] = float64(arm.Rewards)/pulls + math.Sqrt(3*math.Log(float64(round))/(2*pulls))
		}
	}
	return scores
}

// Greedy scores each arm (rewards + 1) / (pulls + 1), so that an arm never pulled is worth the most.
func Greedy(arms []Arm) []float64 {
	scores := make([]float64, len(arms))
	for i, arm := range arms {
		scores[i] = float64(arm.Rewards+1) / float64(arm.Pulls+1)
	}
	return scores
}

// Top returns the k arms with the highest scores. order lists every arm, and the earlier wins a tie. Scores are
// rounded to nine places first, so that a processor's last bit cannot decide a run.
func Top(scores []float64, k int, order []int) []int {
	ranked := slices.Clone(order)
	slices.SortStableFunc(ranked, func(a, b int) int {
		return cmp.Compare(math.Round(scores[b]*1e9), math.Round(scores[a]*1e9))
	})
	return ranked[:k]
}
