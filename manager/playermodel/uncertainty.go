package playermodel

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/distuv"
)

// Estimate is a preference with its uncertainty.
type Estimate struct {
	Preference []float64
	SD         []float64 // of each share
	Favourite  int
	Confidence float64 // the chance that Favourite is the player's
	Error      float64 // the root mean square of the Distance to the player's true preference
}

// Estimate gives the preference with its uncertainty, from doubt both within each account and between them. Within
// one, the posterior is taken as normal in the logarithms of the shares (MacKay, 1998, "Choice of basis for Laplace
// approximation").
func (c *Choice) Estimate() Estimate {
	e := Estimate{Preference: c.Preference()}
	e.SD = make([]float64, len(e.Preference))
	e.Favourite = slices.Index(e.Preference, slices.Max(e.Preference))
	counted := 0.0
	for i, weight := range c.weights() {
		if weight < negligible {
			continue
		}
		counted += weight
		p, cov := c.Fits[i].Preference, c.covariance(i)
		leads := 1.0
		for j := range p {
			e.SD[j] += weight * (shareVariance(p, cov, j) + (p[j]-e.Preference[j])*(p[j]-e.Preference[j]))
			if f := e.Favourite; j != f {
				leads *= distuv.UnitNormal.CDF(math.Log(p[f]/p[j]) / math.Sqrt(cov.At(f, f)+cov.At(j, j)-2*cov.At(f, j)))
			}
		}
		e.Confidence += weight * leads
	}
	e.Confidence = max(e.Confidence/counted, 1/float64(len(e.SD)))
	for j := range e.SD {
		variance := e.SD[j] / counted
		e.SD[j] = math.Sqrt(variance)
		e.Error += variance / (8 * e.Preference[j]) // the divergence, to second order
	}
	e.Error = math.Sqrt(e.Error)
	return e
}

// shareVariance carries a covariance of logarithms over to one share, to first order.
func shareVariance(p []float64, cov *mat.SymDense, of int) float64 {
	variance := cov.At(of, of)
	for i := range p {
		variance -= 2 * p[i] * cov.At(of, i)
		for j := range p {
			variance += p[i] * p[j] * cov.At(i, j)
		}
	}
	return p[of] * p[of] * variance
}

// habit is one of a Fit's chances, with its prior.
type habit struct {
	chance *float64
	prior  odds
}

// habits lists the chances that can be mistaken for preference under an account.
func (a account) habits(f *Fit) []habit {
	var list []habit
	if a.rule == typeFirst {
		list = append(list, habit{&f.Idle, PIdle}, habit{&f.MakeDo, PMakeDo}, habit{&f.Attempt, PAttempt})
	}
	if a.whim {
		list = append(list, habit{&f.Whim, PWhim})
	}
	if a.lure {
		list = append(list, habit{&f.Lure, PLure})
	}
	return list
}

// covariance inverts the Fisher information of one account, prior included. Its rows are the logarithms of the
// shares, and then the log odds of the habits.
func (c *Choice) covariance(of int) *mat.SymDense {
	const step = 1e-5 // of the finite differences
	a, fit := accounts[of], c.Fits[of]
	p, habits := fit.Preference, a.habits(&fit)
	types, size := len(p), len(p)+len(habits)
	info := make([]float64, size*size)
	for i := range p {
		for j := range p {
			// The 1 pins the sum of the logarithms, which no share depends on.
			info[i*size+j] = 1 - Prior*float64(types)*p[i]*p[j]
		}
		info[i*size+i] += Prior * float64(types) * p[i]
	}
	nudged := make([]Fit, size)
	for i := range p {
		nudged[i] = fit
		nudged[i].Preference = slices.Clone(p)
		nudged[i].Preference[i] *= 1 + step
		normalise(nudged[i].Preference)
	}
	for i, h := range habits {
		at, chance := types+i, *h.chance
		info[at*size+at] = (h.prior.yes + h.prior.no) * chance * (1 - chance)
		*h.chance += step * chance * (1 - chance)
		nudged[at], *h.chance = fit, chance
	}

	var base reading
	readings, slopes := make([]reading, size), make([]float64, size)
	for _, seen := range c.Seen {
		a.read(&base, &fit, seen.Room)
		for i := range readings {
			a.read(&readings[i], &nudged[i], seen.Room)
		}
		turns := float64(seen.turns())
		for outcome := range seen.Outcomes {
			chance := base.ways(outcome).total()
			for i := range slopes {
				slopes[i] = (readings[i].ways(outcome).total() - chance) / step
			}
			for i, slope := range slopes {
				slope *= turns / chance
				for j := i; j < size; j++ {
					info[i*size+j] += slope * slopes[j]
				}
			}
		}
	}
	var factor mat.Cholesky
	var cov mat.SymDense
	factor.Factorize(mat.NewSymDense(size, info)) // the prior makes it positive definite
	_ = factor.InverseTo(&cov)                    // so the only error is a warning of lost digits
	return &cov
}
