// Package playermodel estimates a player's preference over action types, and compares preferences.
package playermodel

import "math"

// Frequency turns counts of actions into a preference. Every type starts at 1, so that a model exists before the
// first action.
func Frequency(counts []int) []float64 {
	total := len(counts)
	for _, n := range counts {
		total += n
	}
	preference := make([]float64, len(counts))
	for i, n := range counts {
		preference[i] = float64(n+1) / float64(total)
	}
	return preference
}

// Reference is the preference of a player with one favourite among n types, who picks it eleven times as often as
// any other: 11/15 and 1/15 for five types (Vinogradov and Harrison, section 4.2.5).
func Reference(n, favourite int) []float64 {
	preference := make([]float64, n)
	for i := range preference {
		preference[i] = 1 / float64(n+10)
	}
	preference[favourite] = 11 / float64(n+10)
	return preference
}

// Distance is the Jensen–Shannon distance: the square root of the divergence, in natural logarithms. It runs from
// 0 to sqrt(ln 2).
func Distance(p, q []float64) float64 {
	divergence := 0.0
	for i := range p {
		divergence += (xlogx(p[i])+xlogx(q[i]))/2 - xlogx((p[i]+q[i])/2)
	}
	if divergence < 1e-15 { // rounding noise, which the root would magnify
		return 0
	}
	return math.Sqrt(divergence)
}

func xlogx(x float64) float64 {
	if x == 0 {
		return 0
	}
	return x * math.Log(x)
}
