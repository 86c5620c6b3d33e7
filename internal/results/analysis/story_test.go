package analysis

import (
	"math"
	"testing"

	"github.com/waylay-study/waylay/study/trace"
)

func TestStoriesAreScoredAsWorkedOutByHand(t *testing.T) {
	design := trace.Cell{Evaluation: &trace.Evaluation{Places: 3, Topics: 1, Cost: 0.5}, Plot: []trace.PlotPoint{
		{ID: "a", Place: "hall", Topic: "x"}, {ID: "b", Place: "hall", Topic: "x"}, {ID: "c", Place: "yard", Topic: "x"}, {ID: "d"}, {ID: "e"}}}
	turn := func(play int, cost float64, ending string, points ...string) trace.Turn {
		t := trace.Turn{Detail: trace.Detail{Play: play, PlotPoints: points, Ending: ending}}
		if cost > 0 {
			t.Interventions = []trace.Intervention{{Cost: cost}}
		}
		return t
	}
	// The first play has 4 steps, 1 in a place and 2 on a topic: (3 + 2 − 0.5 × 4) / (4 × 4). The second has no step.
	run := trace.Run{Turns: []trace.Turn{turn(1, 1, "", "a"), turn(1, 3, "", "b", "c"), turn(1, 0, "e", "d", "e"), turn(2, 0, "", "a")}}
	want := []float64{3.0 / 32, 5.0 / 32, 0.125, 0.25, 2, 1, 3, 2, 0.5}
	for i, o := range StoryOutcomes(design) {
		if got, ok := o.Measure(&run); !ok || math.Abs(got-want[i]) > 1e-12 {
			t.Errorf("%s is %g, want %g", o.Name, got, want[i])
		}
		if _, ok := o.Measure(&trace.Run{}); ok {
			t.Errorf("a run with no turns has a %s", o.Name)
		}
	}
}
