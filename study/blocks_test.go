package study

import (
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/study/trace"
)

func TestBlocksStartAfreshAndTurnsCountOn(t *testing.T) {
	s := thawed(t, "id: a\nschedule: {shift_after: 3, detection_offset: 1, turns: 8}\ndistractions: {offers: turn}\n"+
		"factors: [{name: target, within: true, levels: [craft, {name: spell, schedule: {shift_to: magic}}]}]")
	for order, styles := range [][2]string{{"Crafting", "Magic"}, {"Magic", "Crafting"}} {
		turns := playOut(t, s, Assignment{soleCondition, order})
		var rounds []int
		for n, turn := range turns[1:] {
			block, inBlock := n/8, n%8+1
			if turn.Number != n+1 || turn.Block != block+1 || turn.Done != (inBlock == 8) || (turn.Next != nil) != (n+1 == 8) ||
				strings.Contains(turn.Prompt, styles[block]) != (inBlock == 3) || (turn.Offered != nil) != (inBlock >= 5 && inBlock < 8) {
				t.Errorf("order %d, turn %d: %+v", order, n+1, turn)
			}
			if turn.Opened != nil {
				rounds = append(rounds, turn.Opened.Number)
			}
		}
		if len(turns) != 17 || !slices.Equal(rounds, []int{1, 2, 3, 4, 5, 6}) || turns[8].Next.Reply != turns[0].Reply {
			t.Fatalf("%d turns, the rounds %v, and the second opening %+v", len(turns)-1, rounds, turns[8].Next)
		}
		if slices.ContainsFunc(turns[13].Opened.Arms, func(a trace.Arm) bool { return a.Pulls > 0 }) {
			t.Errorf("the second block's manager remembers %+v", turns[13].Opened.Arms)
		}
	}
}
