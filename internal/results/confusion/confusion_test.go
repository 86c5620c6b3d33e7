package confusion

import (
	"math"
	"testing"
)

func TestScores(t *testing.T) {
	// Of four a's three are found, of five b's two, and the one c is missed. No item is d.
	m := Matrix{{"a", "a"}: 3, {"a", "b"}: 1, {"b", "b"}: 2, {"b", "a"}: 3, {"c", "b"}: 1}
	a, b, c := m.Score("a"), m.Score("b"), m.Score("c")
	for _, figure := range []struct {
		name      string
		got, want float64
	}{
		{"precision of a", a.Precision, 0.5},
		{"recall of a", a.Recall, 0.75},
		{"F1 of a", a.F1, 0.6},
		{"support of b", float64(b.Support), 5},
		{"F1 of b", b.F1, 4.0 / 9},
		{"precision of c", c.Precision, 0},
		{"macro-F1", m.MacroF1([]string{"a", "b", "c", "d"}), 47.0 / 135},
		{"accuracy", m.Accuracy(), 0.5},
		{"macro-F1 of nothing", Matrix{}.MacroF1([]string{"a"}), 0},
		{"accuracy of nothing", Matrix{}.Accuracy(), 0},
	} {
		if !(math.Abs(figure.got-figure.want) < 1e-12) {
			t.Errorf("%s is %v, want %v", figure.name, figure.got, figure.want)
		}
	}
}
