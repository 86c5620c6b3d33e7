// Package certainty is the calculus of certainty factors, as Santos and Osório give it in section 2.1. A factor runs
// from -1, total disbelief in a hypothesis, to 1, total belief. Probabilities run from 0 to 1.
package certainty

import "math"

// Belief is MB, formula 2: the share of the doubt about a hypothesis that some evidence removes. prior is P(H), and
// given is P(H|E).
func Belief(prior, given float64) float64 {
	if prior == 1 {
		return 1
	}
	return (max(given, prior) - prior) / (1 - prior)
}

// Disbelief is MD, formula 3: the share of a hypothesis's probability that some evidence removes.
func Disbelief(prior, given float64) float64 {
	if prior == 0 {
		return 1
	}
	return (prior - min(given, prior)) / prior // the paper's fraction with both signs turned, which avoids -0
}

// Factor is CF, formula 1. Total belief against total disbelief is 0/0 in the paper, and 0 here.
func Factor(belief, disbelief float64) float64 {
	if belief == disbelief {
		return 0
	}
	return (belief - disbelief) / (1 - min(belief, disbelief))
}

// Of is the factor of evidence that takes a hypothesis's probability from prior to given: formulas 1 to 3 together.
func Of(prior, given float64) float64 { return Factor(Belief(prior, given), Disbelief(prior, given)) }

// Combine is formula 4: the factor of two rules about one hypothesis. The paper leaves two cases open. A factor of 0
// changes nothing, and 1 against -1 gives 0.
func Combine(a, b float64) float64 {
	// The conversions stop a processor from fusing the multiplication and the addition, so that a stored run
	// replays alike on every machine.
	switch {
	case a > 0 && b > 0:
		return a + float64(b*(1-a))
	case a < 0 && b < 0:
		return a + float64(b*(1+a))
	case a == -b:
		return 0
	}
	return (a + b) / (1 - min(math.Abs(a), math.Abs(b)))
}

// Given undoes Of: it is the probability to which evidence of this factor takes a hypothesis.
func Given(prior, factor float64) float64 {
	if factor > 0 {
		return prior + float64(factor*(1-prior))
	}
	return prior + float64(factor*prior)
}
