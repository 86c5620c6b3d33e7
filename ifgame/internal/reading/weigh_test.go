package reading

import (
	"slices"
	"testing"

	"github.com/waylay-study/waylay/ifgame/internal/world"
)

func TestAnActNeedsAClearLead(t *testing.T) {
	combat := &world.ActionType{TypeDef: &world.TypeDef{Name: "combat"}, Bit: 1}
	wolf, bear := &world.Entity{ID: "wolf", Type: combat}, &world.Entity{ID: "bear", Type: combat}
	for _, tc := range []struct {
		name   string
		rival  Command
		behind int
		want   Action
	}{
		{"another act, close behind", Command{Action: DoAct, Target: bear}, 4, DoAsk},
		{"another act, well behind", Command{Action: DoAct, Target: bear}, 5, DoAct},
		{"the same act twice", Command{Action: DoAct, Target: wolf}, 0, DoAct},
		{"a move, close behind", Command{Action: DoGo, Direction: "north"}, 4, DoGo},
		{"a move, well behind", Command{Action: DoGo, Direction: "north"}, 5, DoAct},
		{"a look, close behind", Command{Action: DoLook}, 1, DoAct},
	} {
		p := &parser{}
		p.propose(nil, Command{Action: DoAct, Target: wolf}, stated)
		p.propose(nil, tc.rival, stated, evidence{"behind", -tc.behind})
		cmd := p.decide()
		if cmd.Action != tc.want || tc.want == DoAsk && !slices.Equal(cmd.Choices, []*world.Entity{wolf, bear}) {
			t.Errorf("%s: got %s of %v (%s), want %s", tc.name, cmd.Action, cmd.Choices, cmd.Why, tc.want)
		}
	}
}
