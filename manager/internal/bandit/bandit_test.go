package bandit

import (
	"math"
	"slices"
	"testing"
)

func near(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(x, y float64) bool { return math.Abs(x-y) < 5e-6 })
}

func TestCUCB(t *testing.T) {
	// ln 6 = 1.791759, so the bonus is sqrt(2.687639 / pulls).
	arms := []Arm{{2, 0}, {2, 1}, {2, 2}, {1, 0}, {3, 1}}
	if got, want := CUCB(arms, 6), []float64{1.159232, 1.659232, 2.159232, 1.639402, 1.279842}; !near(got, want) {
		t.Errorf("round 6: got %v, want %v", got, want)
	}
	if got, want := CUCB(arms, 5), []float64{-2, -2, -2, -1, -3}; !near(got, want) {
		t.Errorf("round 5 must favour the least played: got %v", got)
	}
}

func TestGreedy(t *testing.T) {
	if got := Greedy([]Arm{{0, 0}, {3, 0}, {4, 2}}); !near(got, []float64{1, 0.25, 0.6}) {
		t.Errorf("got %v", got)
	}
}

func TestTopBreaksTiesByOrderAndIgnoresTheLastBit(t *testing.T) {
	scores := []float64{0.3, math.Nextafter(0.3, 1), 0.9, 0.1}
	if got := Top(scores, 2, []int{3, 0, 1, 2}); !slices.Equal(got, []int{2, 0}) {
		t.Errorf("got %v", got)
	}
	if got := Top(scores, 2, []int{1, 0, 3, 2}); !slices.Equal(got, []int{2, 1}) {
		t.Errorf("got %v", got)
	}
}
