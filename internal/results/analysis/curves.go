package analysis

import (
	"context"
	"math"
	"slices"

	"github.com/waylay-study/waylay/study/trace"
)

// Tracks holds a model's distances in one window, for every run of a group: by pseudonym, turn of the window and
// reference. Samples of the group share it, so that a slow model runs once.
type Tracks struct {
	Window Window
	types  []string
	runs   map[string][][]float64
}

// Track runs the model over a cell's group. It leaves off once ctx ends, and the result is then of no use.
func (m Model) Track(ctx context.Context, g Group, w Window) Tracks {
	t := Tracks{Window: w, types: g.Cell.Types, runs: make(map[string][][]float64, len(g.Runs))}
	for _, run := range g.Runs {
		if ctx.Err() != nil {
			break
		}
		track := make([][]float64, 0, len(run.Turns))
		var last []float64
		for turn, distances := range m.Distances(t.types, run.Turns, w) {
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
	curves, sums, none := make([][]Estimate, len(t.types)), make([]total, len(t.types)), make([]float64, len(t.types))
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

// Final is a run's distance to the window's reference, after the last turn that it played in the window. There is
// none if the run ended before the window began.
func (t Tracks) Final(run *trace.Run) (distance float64, ok bool) {
	return t.After(math.MaxInt, t.Window.Reference)(run)
}

// After measures the distance to a reference after a turn, or after a run's last if it ended sooner.
func (t Tracks) After(turn int, reference string) Measure {
	place := slices.Index(t.types, reference)
	return func(run *trace.Run) (float64, bool) {
		track := t.runs[run.Pseudonym]
		last := min(len(track)-1, turn-t.Window.From)
		if last < 0 || place < 0 || track[last] == nil {
			return 0, false
		}
		return track[last][place], true
	}
}
