package certainty

import (
	"math"
	"testing"

	"github.com/waylay-study/waylay/internal/base/seed"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestFormulasOneToThree(t *testing.T) {
	for _, c := range []struct{ prior, given, belief, disbelief, factor float64 }{
		{0.2, 0.6, 0.5, 0, 0.5},    // 0.4 of a doubt of 0.8
		{0.8, 0.2, 0, 0.75, -0.75}, // 0.6 of a probability of 0.8
		{0.3, 0.3, 0, 0, 0},
		{0.4, 1, 1, 0, 1},
		{0.4, 0, 0, 1, -1},
		{1, 1, 1, 0, 1},
		{1, 0.25, 1, 0.75, 1}, // 0.25 / 0.25: what is certain stays so
		{0, 0, 0, 1, -1},
		{0, 0.25, 0.25, 1, -1}, // -0.75 / 0.75
		{1, 0, 1, 1, 0},        // 0 / 0
		{0, 1, 1, 1, 0},
	} {
		belief, disbelief, factor := Belief(c.prior, c.given), Disbelief(c.prior, c.given), Of(c.prior, c.given)
		if !near(belief, c.belief) || !near(disbelief, c.disbelief) || !near(factor, c.factor) {
			t.Errorf("got MB %g, MD %g and CF %g; want %+v", belief, disbelief, factor, c)
		}
		if back := Given(c.prior, c.factor); c.prior > 0 && c.prior < 1 && !near(back, c.given) {
			t.Errorf("Given leads back to %g; want %+v", back, c)
		}
	}
	if got := Factor(0.8, 0.2); !near(got, 0.75) { // 0.6 / 0.8
		t.Errorf("Factor(0.8, 0.2) = %g, want 0.75", got)
	}
}

func TestFormulaFour(t *testing.T) {
	for _, c := range [][3]float64{
		{0.6, 0.5, 0.8},    // 0.6 + 0.5 × 0.4
		{-0.6, -0.5, -0.8}, // -0.6 - 0.5 × 0.4
		{0.8, -0.5, 0.6},   // 0.3 / 0.5
		{0.2, -0.6, -0.5},  // -0.4 / 0.8
		{0.4, -0.4, 0},
		{0, 0.7, 0.7},
		{0, -0.7, -0.7},
		{0, 0, 0},
		{1, -0.9, 1}, // 0.1 / 0.1
		{-1, 0.9, -1},
		{1, 1, 1},
		{1, -1, 0}, // 0 / 0
	} {
		if one, other := Combine(c[0], c[1]), Combine(c[1], c[0]); !near(one, c[2]) || !near(other, c[2]) {
			t.Errorf("%g with %g gives %g and %g, want %g", c[0], c[1], one, other, c[2])
		}
	}
}

func TestTheOrderOfRulesDoesNotMatter(t *testing.T) {
	draws := seed.Source{Seed: 1}.For("factors")
	for range 10_000 {
		a, b, c := 1.98*draws.Float()-0.99, 1.98*draws.Float()-0.99, 1.98*draws.Float()-0.99
		left, right := Combine(Combine(a, b), c), Combine(a, Combine(b, c))
		if !near(left, right) || math.Abs(left) > 1 {
			t.Fatalf("%g, %g and %g give %g or %g", a, b, c, left, right)
		}
	}
}
