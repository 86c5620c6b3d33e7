package playermodel

import (
	"math"
	"slices"
	"testing"
)

func TestFrequencyStartsEveryTypeAtOne(t *testing.T) {
	if got := Frequency([]int{4, 0, 1, 0, 0}); !slices.Equal(got, []float64{0.5, 0.1, 0.2, 0.1, 0.1}) {
		t.Errorf("got %v", got)
	}
}

// The expected values come from the two Kullback–Leibler sums, where Distance uses entropies.
func TestDistance(t *testing.T) {
	for _, c := range []struct {
		name string
		p, q []float64
		want float64
	}{
		{"the prior", Frequency(make([]int, 5)), Reference(5, 0), 0.38828406075407434},
		{"two references", Reference(5, 0), Reference(5, 4), 0.5701306499417723},
		{"five actions", Frequency([]int{4, 0, 1, 0, 0}), Reference(5, 0), 0.18324386729561584},
		{"equal", Frequency([]int{10, 0, 0, 0, 0}), Reference(5, 0), 0},
		{"disjoint", []float64{1, 0}, []float64{0, 1}, math.Sqrt(math.Ln2)},
	} {
		if got := Distance(c.p, c.q); math.Abs(got-c.want) > 1e-12 {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}
