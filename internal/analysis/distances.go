// Package analysis turns traces into numbers and figures. It never reaches the game engine.
package analysis

import (
	"iter"
	"slices"

	"github.com/waylay-study/waylay/manager/playermodel"
	"github.com/waylay-study/waylay/study/trace"
)

// Window is a turn from which a player model starts counting.
type Window struct {
	Name string
	From int
}

// Windows are the three of the main paper's Figure 3.
func Windows(s trace.Schedule) []Window {
	return []Window{{"start", 1}, {"shift", s.ShiftAfter + 1}, {"manager", s.ManagerFrom()}}
}

// Model is a way to estimate a preference from turns.
type Model struct {
	Name   string
	About  string
	counts func(*trace.Turn) string
}

// Models lists the player models.
func Models() []Model {
	return []Model{
		{"frequency", "Counts counted_as, so attempts count too, as in the main paper.", func(t *trace.Turn) string { return t.CountedAs }},
		{"performed", "Counts action_type, so only what the game carried out.", func(t *trace.Turn) string { return t.ActionType }},
	}
}

// Preferences yields the model's estimate after each turn from the window's first on.
func (m Model) Preferences(types []string, turns []trace.Turn, w Window) iter.Seq2[int, []float64] {
	return func(yield func(int, []float64) bool) {
		counts := make([]int, len(types))
		preference := playermodel.Frequency(counts)
		for i := range turns {
			if turns[i].Number < w.From {
				continue
			}
			if at := slices.Index(types, m.counts(&turns[i])); at >= 0 {
				counts[at]++
				preference = playermodel.Frequency(counts)
			}
			if !yield(turns[i].Number, preference) {
				return
			}
		}
	}
}

// Distances yields, after each turn of a window, the model's distance to the reference for each type.
func (m Model) Distances(types []string, turns []trace.Turn, w Window) iter.Seq2[int, []float64] {
	references := make([][]float64, len(types))
	for i := range types {
		references[i] = playermodel.Reference(len(types), i)
	}
	return func(yield func(int, []float64) bool) {
		var last, distances []float64
		for turn, preference := range m.Preferences(types, turns, w) {
			if !slices.Equal(preference, last) {
				last, distances = preference, make([]float64, len(types))
				for i, reference := range references {
					distances[i] = playermodel.Distance(preference, reference)
				}
			}
			if !yield(turn, distances) {
				return
			}
		}
	}
}
