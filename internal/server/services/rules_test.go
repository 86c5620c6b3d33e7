package services

import (
	"testing"
	"time"

	"github.com/waylay-study/waylay/study/trace"
)

func TestTimeInQuestionnairesIsNotTimePlayed(t *testing.T) {
	const stages = "stages: [consent, {kind: blocks, stages: [play, " + moodAfter2And4 +
		", {kind: questionnaire, id: after, items: [{id: why, kind: text, text: Why}]}]}]"
	for seconds, want := range map[string]string{"12": "", "13": trace.ExcludedTooFast} {
		l := newLab(t, twoLevels+"exclusions: {min_seconds: "+seconds+"}\n"+stages)
		token := l.join("ann")
		for range 2 { // twelve turns of a second each
			for _, item := range []string{"mood", "mood", "why"} {
				l.play(token, "look,look")
				l.wait(time.Minute)
				l.answer(token, item, "Good")
			}
		}
		l.expectRules(token, want)
	}
}

func TestAnAttentionCheckCountsEachTimeThatItIsPut(t *testing.T) {
	const items = `items: [{id: pick, kind: single, text: Choose B., options: [A, B], check: instruction, accept: [B]}]`
	for name, c := range map[string]struct{ settings, lines string }{
		"in two blocks": {twoLevels + "stages: [consent, {kind: blocks, stages: [play, {kind: questionnaire, id: q, " + items + "}]}]", wholeRun},
		"at two turns":  {"stages: [consent, play, {kind: questionnaire, id: q, during: [2, 4], " + items + "}]", "look,look"},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLab(t, c.settings)
			token := l.join("ann")
			for _, want := range []string{"", trace.ExcludedAttention} {
				l.play(token, c.lines)
				l.answer(token, "pick", "A")
				l.expectRules(token, want)
			}
		})
	}
}
