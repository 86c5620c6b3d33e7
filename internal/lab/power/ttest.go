package power

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// alpha is the two-sided level of every test.
const alpha = 0.05

// sample is a running mean and sum of squared deviations, by Welford's method.
type sample struct{ n, mean, squares float64 }

func (s *sample) add(x float64) {
	s.n++
	step := x - s.mean
	s.mean += step / s.n
	s.squares += step * (x - s.mean)
}

func (s *sample) variance() float64 { return s.squares / (s.n - 1) }

// welch gives Welch's t, and its degrees of freedom by the Welch–Satterthwaite equation. Both are NaN without two
// values in each sample and some variation.
func welch(a, b sample) (t, df float64) {
	va, vb := a.variance()/a.n, b.variance()/b.n
	if !(va+vb > 1e-20) {
		return math.NaN(), math.NaN()
	}
	return (a.mean - b.mean) / math.Sqrt(va+vb), (va + vb) * (va + vb) / (va*va/(a.n-1) + vb*vb/(b.n-1))
}

// pairedT gives Student's t for a sample of differences, and its degrees of freedom. Both are NaN without two values
// and some variation.
func pairedT(differences sample) (t, df float64) {
	v := differences.variance() / differences.n
	if !(v > 1e-20) {
		return math.NaN(), math.NaN()
	}
	return differences.mean / math.Sqrt(v), differences.n - 1
}

func pValue(t, df float64) float64 {
	return 2 * distuv.StudentsT{Sigma: 1, Nu: df}.CDF(-math.Abs(t))
}

// differ reports whether Welch's test rejects.
func differ(a, b sample) bool { return significant(welch(a, b)) }

// significant reports whether a t test rejects. Most cases are settled without the costly distribution function: the
// critical value is above 1.95, and under 2.23 from ten degrees of freedom on.
func significant(t, df float64) bool {
	return math.Abs(t) > 1.95 && (df >= 10 && math.Abs(t) > 2.23 || pValue(t, df) < alpha)
}
