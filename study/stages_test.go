package study

import (
	"strings"
	"testing"
)

func TestAComprehensionCheckComesBeforePlayAndJudging(t *testing.T) {
	stages := strings.NewReplacer(
		"quiz", "{kind: questionnaire, id: rules, text: Read., items: [{id: q, kind: single, text: Q, options: [A, B], check: comprehension, accept: A}]}",
		"judging", "{kind: judging, stimuli: [{id: b, bot: expert}]}")
	for order, allowed := range map[string]bool{
		"quiz, judging, play": true, "quiz, play, judging": true, "quiz, judging": true, "quiz, play": true,
		"judging, quiz, play": false, "play, quiz, judging": false, "judging, quiz": false, "play, quiz": false,
	} {
		_, err := Parse("study.yaml", []byte("id: a\nstages: [consent, "+stages.Replace(order)+"]"), nil)
		if allowed && err != nil || !allowed && (err == nil || !strings.Contains(err.Error(), "to come at the start")) {
			t.Errorf("%s: got %v", order, err)
		}
	}
}
