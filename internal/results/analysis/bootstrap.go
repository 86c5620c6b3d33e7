package analysis

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/waylay-study/waylay/internal/base/seed"
)

// Resamples is the size of every bootstrap.
const Resamples = 1000

// z is the normal quantile for a 95% interval.
const z = 1.959963984540054

// Estimate is a value from N participants, with a 95% interval if HasInterval. With N of 0 there is no value.
type Estimate struct {
	Value, Low, High float64
	HasInterval      bool
	N                int
}

// Bootstrap is a fixed set of resamples of some participants: how often each one is drawn in each resample.
type Bootstrap struct{ draws [][]float64 }

// NewBootstrap resamples n participants with replacement. The name is the seed: groups that are to be compared need
// different ones.
func NewBootstrap(name string, n int) Bootstrap {
	random := seed.Source{}.For("bootstrap " + name)
	draws := slices.Collect(slices.Chunk(make([]float64, n*Resamples), Resamples))
	for resample := range Resamples {
		for range n {
			draws[random.IntN(n)][resample]++
		}
	}
	return Bootstrap{draws}
}

// total is a sum over participants, in the sample and in each resample.
type total struct {
	sample    float64
	resamples [Resamples]float64
}

func (t *total) add(b Bootstrap, participant int, x float64) {
	if x != 0 {
		t.sample += x
		floats.AddScaled(t.resamples[:], x, b.draws[participant])
	}
}

// over divides two totals to which n participants have added. Resamples that drew none of them are left out.
func (t *total) over(divisor *total, n int) Estimate {
	if n == 0 {
		return Estimate{}
	}
	ratios := make([]float64, 0, Resamples)
	for i, d := range &divisor.resamples {
		if d > 0 {
			ratios = append(ratios, t.resamples[i]/d)
		}
	}
	e := Estimate{Value: t.sample / divisor.sample, N: n}
	if n > 1 {
		e.Low, e.High = percentiles(ratios)
		e.HasInterval = true
	}
	return e
}

// Ratio estimates the sum of parts over the sum of wholes, each given by participant. N counts the wholes above 0.
func (b Bootstrap) Ratio(parts, wholes []int) Estimate {
	var part, whole total
	n := 0
	for i := range wholes {
		if wholes[i] > 0 {
			part.add(b, i, float64(parts[i]))
			whole.add(b, i, float64(wholes[i]))
			n++
		}
	}
	return part.over(&whole, n).informative()
}

// informative drops an interval of no width: when everyone did the same, resampling says nothing of the uncertainty.
func (e Estimate) informative() Estimate {
	if e.High-e.Low < 1e-12 {
		return Estimate{Value: e.Value, N: e.N}
	}
	return e
}

// percentiles gives the percentile interval: the values that are 2.5% of the way in from each end (Efron and
// Tibshirani, 1993, section 13.3). It keeps only the tails in order, since a figure needs thousands of these.
func percentiles(values []float64) (low, high float64) {
	k := (len(values) + 39) / 40
	inFrom := func(sign float64) float64 {
		tail := make([]float64, 0, k+1)
		for _, v := range values {
			if v *= sign; len(tail) < k || v < tail[k-1] {
				at, _ := slices.BinarySearch(tail, v)
				tail = slices.Insert(tail, at, v)
				tail = tail[:min(k, len(tail))]
			}
		}
		return sign * tail[k-1]
	}
	return inFrom(1), inFrom(-1)
}

// Proportion is k of n, with Wilson's (1927) score interval, which unlike the bootstrap's holds at 0 and at n.
func Proportion(k, n int) Estimate {
	if n == 0 {
		return Estimate{}
	}
	size := float64(n)
	p := float64(k) / size
	centre, half := p+z*z/(2*size), z*math.Sqrt(p*(1-p)/size+z*z/(4*size*size))
	scale := 1 + z*z/size
	return Estimate{p, max(0, (centre-half)/scale), min(1, (centre+half)/scale), true, n}
}

// Scores are one measure of some participants, resampled.
type Scores struct {
	values []float64
	means  []float64 // of the resamples
}

// NewScores resamples one value for each participant. The name is the seed, as for NewBootstrap.
func NewScores(name string, values []float64) Scores {
	s := Scores{values: values}
	if len(values) < 2 {
		return s
	}
	random := seed.Source{}.For("bootstrap " + name)
	s.means = make([]float64, Resamples)
	for i := range s.means {
		sum := 0.0
		for range values {
			sum += values[random.IntN(len(values))]
		}
		s.means[i] = sum / float64(len(values))
	}
	return s
}

// Mean is the mean score.
func (s Scores) Mean() Estimate {
	if len(s.values) == 0 {
		return Estimate{}
	}
	e := Estimate{Value: stat.Mean(s.values, nil), N: len(s.values), HasInterval: s.means != nil}
	if e.HasInterval {
		e.Low, e.High = percentiles(s.means)
	}
	return e.informative()
}

// Minus is the difference of two groups' means, each resampled by itself.
func (s Scores) Minus(t Scores) Estimate {
	if len(s.values) == 0 || len(t.values) == 0 {
		return Estimate{}
	}
	e := Estimate{Value: stat.Mean(s.values, nil) - stat.Mean(t.values, nil), N: len(s.values) + len(t.values)}
	if e.HasInterval = s.means != nil && t.means != nil; e.HasInterval {
		e.Low, e.High = percentiles(floats.SubTo(make([]float64, Resamples), s.means, t.means))
	}
	return e.informative()
}

// HedgesG is the difference of means in pooled standard deviations, corrected for small samples (Hedges, 1981), with
// the normal interval of Hedges and Olkin (1985). There is none without two in each group, and some variation.
func (s Scores) HedgesG(t Scores) Estimate {
	n1, n2 := float64(len(s.values)), float64(len(t.values))
	if n1 < 2 || n2 < 2 {
		return Estimate{}
	}
	mean1, variance1 := stat.MeanVariance(s.values, nil)
	mean2, variance2 := stat.MeanVariance(t.values, nil)
	df := n1 + n2 - 2
	pooled := ((n1-1)*variance1 + (n2-1)*variance2) / df
	if pooled < 1e-20 {
		return Estimate{}
	}
	above, _ := math.Lgamma(df / 2)
	below, _ := math.Lgamma((df - 1) / 2)
	g := (mean1 - mean2) / math.Sqrt(pooled) * math.Exp(above-below) / math.Sqrt(df/2)
	half := z * math.Sqrt((n1+n2)/(n1*n2)+g*g/(2*(n1+n2)))
	return Estimate{g, g - half, g + half, true, int(n1 + n2)}
}
