// Package confusion scores predicted labels against true ones.
package confusion

// Matrix counts each pair of a true and a predicted label. Make one with Matrix{}.
type Matrix map[Pair]int

// Pair is a cell of a Matrix.
type Pair struct{ True, Predicted string }

// Score is how well one label was predicted. A ratio with nothing to divide by is 0.
type Score struct {
	Precision, Recall, F1 float64
	Support               int // items that truly have the label
	Predicted             int // items that were given it
}

// Score returns the figures for one label.
func (m Matrix) Score(label string) Score {
	var s Score
	for pair, n := range m {
		if pair.True == label {
			s.Support += n
		}
		if pair.Predicted == label {
			s.Predicted += n
		}
	}
	hits := m[Pair{label, label}]
	s.Precision, s.Recall, s.F1 = ratio(hits, s.Predicted), ratio(hits, s.Support), ratio(2*hits, s.Support+s.Predicted)
	return s
}

// MacroF1 is the unweighted mean of F1 over the labels, leaving out any that is neither true of an item nor predicted.
func (m Matrix) MacroF1(labels []string) float64 {
	sum, n := 0.0, 0
	for _, label := range labels {
		if s := m.Score(label); s.Support+s.Predicted > 0 {
			sum, n = sum+s.F1, n+1
		}
	}
	return sum / float64(max(n, 1))
}

// Accuracy is the share of items whose label was predicted.
func (m Matrix) Accuracy() float64 {
	hits, all := 0, 0
	for pair, n := range m {
		all += n
		if pair.True == pair.Predicted {
			hits += n
		}
	}
	return ratio(hits, all)
}

func ratio(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }
