package manager

import (
	"testing"

	"github.com/waylay-study/waylay/study/trace"
)

func TestAnswersNeverMakeAHypothesisCertain(t *testing.T) {
	for probability, want := range map[float64]float64{0.9999: 0.999999, 0.0001: 0.000001} {
		rule := AnswerRule{Item: "q", Is: []string{"A"}, Then: "h", Probability: &probability}
		a := adapter{Adaptation: Adaptation{Hypotheses: []Hypothesis{{ID: "h", Prior: 0.5}}, Initial: []AnswerRule{rule, rule}}}
		var m userModel
		if a.begin(&m, []trace.Answer{{Item: "q", Value: "A"}}); m.Priors["h"] != want {
			t.Errorf("two answers of %g give P(H) = %g, want %g", probability, m.Priors["h"], want)
		}
	}
}
