package study

import (
	"slices"
	"testing"

	"github.com/waylay-study/waylay/internal/base/reply"
)

func TestATurnsLayoutGivesThePartsOfItsReply(t *testing.T) {
	const prose, heading, things, exits = reply.Prose, reply.Heading, reply.Things, reply.Exits
	s := parse(t, "id: a\nconditions: [{name: a, manager: none}]\nschedule: {shift_after: 0, turns: 6, plays: 2}")
	st := start(t, s, 1)
	for _, c := range []struct {
		line string
		want []reply.Kind
	}{
		{"look", []reply.Kind{heading, prose, things, exits}},
		{"exits", []reply.Kind{exits}},
		{"examine Nell", []reply.Kind{prose, reply.Hint}},
		{"qwer", []reply.Kind{prose, things, exits}},
		{"asdf", []reply.Kind{prose, things, exits, reply.Tip}},
		{"wait", []reply.Kind{prose, prose, reply.Summary, reply.Notice, prose, reply.Quest, heading, prose, things, exits}},
	} {
		turn := step(t, s, st, c.line)
		var got []reply.Kind
		for _, block := range reply.Read(turn.Reply, turn.Layout) {
			got = append(got, block.Kind)
		}
		if turn.Layout == "" || !slices.Equal(got, c.want) {
			t.Errorf("%q has the layout %q, of %v, in:\n%s", c.line, turn.Layout, got, turn.Reply)
		}
	}
}
