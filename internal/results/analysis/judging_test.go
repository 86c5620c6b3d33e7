package analysis

import (
	"math"
	"testing"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/study/trace"
)

// judgeWho makes a judge from a letter for each trial: h for human, a for AI and ? for don't know.
func judgeWho(sources, verdicts string) trace.Run {
	var run trace.Run
	for i := range len(sources) {
		// Numbers run ahead of positions, as they do after a withdrawal.
		run.Trials = append(run.Trials, trace.Trial{Number: i + 2, Position: i + 1, Source: map[byte]string{'h': trace.Human, 'a': trace.AI}[sources[i]]})
		run.Answers = append(run.Answers, trace.Answer{Questionnaire: trace.JudgingQuestionnaire, Item: trace.VerdictItem, Attempt: i + 2,
			Value: verdicts[i : i+1], Number: new(map[byte]float64{'h': 1, 'a': 2, '?': 3}[verdicts[i]])})
	}
	return run
}

func ofHumans(j *Judgement) bool { return j.Source == trace.Human }

func TestJudgingAgainstValuesWorkedByHand(t *testing.T) {
	p := Group{Runs: []trace.Run{judgeWho("hhhhaaaa", "ahhhhaaa"), judgeWho("hhhhaaaa", "hhhhaaa?"), judgeWho("ha", "h?"), {}}}.Panel()
	// The first judge has H = 3.5/5 and F = 1.5/5, and the second H = 4.5/5 and F = 0.5/4. The third has no verdict on an AI.
	// From tables, z(0.7) = 0.524401, z(0.9) = 1.281552 and z(0.125) = −1.150349.
	sensitivity, criterion := p.Detection()
	for name, c := range map[string]struct {
		got    Estimate
		want   float64
		judges int
	}{
		"overall":             {p.HitRate(), 14.0 / 18, 3},
		"without the first":   {p.AfterFirst().HitRate(), 12.0 / 15, 3},
		"without don't-knows": {p.Decided().HitRate(), 14.0 / 16, 3},
		"without both":        {p.AfterFirst().Decided().HitRate(), 12.0 / 13, 2},
		"humans":              {p.Where(ofHumans).HitRate(), 8.0 / 9, 3},
		"d′":                  {sensitivity, (1.048802 + 2.431901) / 2, 2},
		"criterion":           {criterion, (0 - 0.065601) / 2, 2},
	} {
		if math.Abs(c.got.Value-c.want) > 2e-6 || c.got.N != c.judges {
			t.Errorf("%s is %+v, want %.6f from %d judges", name, c.got, c.want, c.judges)
		}
	}
}

// Judges differ, so intervals that took judgements to be independent would cover far less often.
func TestIntervalsOverJudgesCoverTheTrueHitRate(t *testing.T) {
	const studies, truth = 200, 0.7
	covered := 0
	for study := range studies {
		draws := seed.Source{Turn: study}.For("judges")
		var g Group
		for range 40 {
			ability, verdicts := truth-0.3+0.6*draws.Float(), []byte("aaaaaaaaaaaaaaaaa")
			for i := range verdicts {
				if draws.Float() < ability {
					verdicts[i] = 'h'
				}
			}
			g.Runs = append(g.Runs, judgeWho("hhhhhhhhhhhhhhhhh", string(verdicts)))
		}
		if rate := g.Panel().HitRate(); rate.Low <= truth && truth <= rate.High {
			covered++
		}
	}
	if covered < 180 || covered > 198 {
		t.Errorf("%d of %d intervals cover the truth, want about 95%%", covered, studies)
	}
}
