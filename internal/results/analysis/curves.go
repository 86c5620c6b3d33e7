package analysis

import (
	"context"
	"slices"

	"github.com/waylay-study/waylay/study/trace"
)

// Tracks holds a model's distances in one window, for every run of a group: by pseudonym, turn of the window and
// reference. Samples of the group share it, so that a slow model runs once.
type Tracks struct {
	Window Window
	design trace.Design
	runs   map[string][][]float64
}

// Track runs the model over a group. It leaves off once ctx ends, and the result is then of no use.
func (m Model) Track(ctx context.Context, g Group, w Window) Tracks {
	t := Tracks{Window: w, design: g.Design, runs: make(map[string][][]float64, len(g.Runs))}
	for _, run := range g.Runs {
		if ctx.Err() != nil {
			break
		}
		track := make([][]float64, 0, len(run.Turns))
		var last []float64
		for turn, distances := range m.Distances(g.Design.Types, run.Turns, w) {
			track = track[:turn-w.From] // nil until a window that opens on detection does
			if !slices.Equal(distances, last) {
				last = slices.Clone(distances)
			}
			track = append(track, last)
		}
		t.runs[run.Pseudonym] = track
	}
	return t
}

// Curves gives the mean distance by reference and turn of the window: one panel of the main paper's Figure 3. A
// turn's mean is over those who played it in the window. The bootstrap is of the sample's runs.
func (t Tracks) Curves(sample Group, b Bootstrap) [][]Estimate {
	tracks, turns := make([][][]float64, len(sample.Runs)), 0
	for i, run := range sample.Runs {
		tracks[i] = t.runs[run.Pseudonym]
		turns = max(turns, len(tracks[i]))
	}
	curves, sums, none := make([][]Estimate, len(t.design.Types)), make([]total, len(t.design.Types)), make([]float64, len(t.design.Types))
	at := func(track [][]float64, turn int) (distances []float64, playing float64) {
		if turn < 0 || turn >= len(track) || track[turn] == nil {
			return none, 0
		}
		return track[turn], 1
	}
	// The totals carry over from turn to turn, and take only the changes: most turns move no model.
	var players total
	for turn := range turns {
		for i, track := range tracks {
			before, was := at(track, turn-1)
			now, is := at(track, turn)
			players.add(b, i, is-was)
			for r := range sums {
				sums[r].add(b, i, now[r]-before[r])
			}
		}
		for r := range sums {
			curves[r] = append(curves[r], sums[r].over(&players, int(players.sample)))
		}
	}
	return curves
}

// Final is a run's distance to the new type's reference after its last turn. There is none if the run ended before
// the window began.
func (t Tracks) Final(run *trace.Run) (distance float64, ok bool) {
	track, reference := t.runs[run.Pseudonym], slices.Index(t.design.Types, t.design.Schedule.ShiftTo)
	if len(track) == 0 || reference < 0 {
		return 0, false
	}
	return track[len(track)-1][reference], true
}
