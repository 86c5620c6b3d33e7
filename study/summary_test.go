package study

import (
	"strings"
	"testing"
)

func TestOnlyTheLastReplySumsUpThePlay(t *testing.T) {
	s := parse(t, "id: a\nschedule: {turns: 30}")
	turns := playOut(t, s, Assignment{Condition: s.ConditionNames()[0]})
	for _, turn := range turns {
		if sums := strings.HasSuffix(turn.Reply, "Looking back, you saw 1 of 36 places and earned 0 XP."); sums != (turn.Number == 30) {
			t.Errorf("turn %d says %q", turn.Number, turn.Reply)
		}
	}
}
