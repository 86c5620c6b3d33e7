package ifgame

import (
	"strings"
	"testing"
)

func TestOrdinaryVerbsGetRepliesThatFit(t *testing.T) {
	for _, c := range []struct{ room, lines, want string }{
		{"windy-stile", "climb the stile | I solemnly clamber over the stile.", "You climb up on the stile"},
		{"windy-stile", "vault the fence", "You hop over the fence"},
		{"windy-stile", "smell the signpost", "You sniff at the signpost"},
		{"windy-stile", "ring the bell", "a bell to ring, and find none"},
		{"clock-corner", "sit | have a seat | I perch on the bench", "You sit on the bench"},
		{"clock-corner", "climb the clock", "decide to stay on the ground"},
		{"clock-corner", "knock on the door", "Nobody answers"},
		{"lookout", "I sink onto the bench and put my eye to the telescope. | use telescope", "the same sea, but more of it"},
		{"lookout", "listen to the sea", "listen to the sea"},
		{"market-square", "drink from the fountain | I take a sip from the fountain", "a cold mouthful from the fountain"},
		{"market-square", "wash my hands in the fountain | I dip my fingers in the fountain", "a splash in the fountain"},
		{"market-square", "toss a coin into the fountain", "make a wish"},
		{"market-square", "drink the cobbles", "think better of putting your lips to the cobbles"},
		{"bakery", "smell the bread", "through your nose"},
		{"kettle-inn", "I warm myself by the fire | touch the fire", "hold your hands out to the fire"},
		{"fish-quay", "feed the lobsters", "that the lobsters would thank you for"},
		{"ferry-steps", "board the ferry", "The ferry will not be going anywhere"},
	} {
		for line := range strings.SplitSeq(c.lines, " | ") {
			p := enter(t, c.room)
			before := p.world()
			res := p.play(line)
			got := p.Describe(&p.state, res)
			if !strings.Contains(got, c.want) || res.Outcome != OK || !res.NoAttempt || p.world() != before {
				t.Errorf("%q gives %q (%v), want %q, no attempt and no change", line, got, res.Outcome, c.want)
			}
		}
	}
}

func TestMakingIsPlannedWithWhatIsCarried(t *testing.T) {
	p := enter(t, "wreck", "oak timber")
	p.play("gather the timber")
	if got := p.reply("build a table"); !strings.Contains(got, "armful of oak timber") || !strings.Contains(got, "no time for making") {
		t.Errorf("making gives %q", got)
	}
}

func TestTurningOutPocketsShowsWhatIsCarried(t *testing.T) {
	p := enter(t, "wreck", "oak timber")
	if got := p.reply("I turn out my pockets next to the timber"); !strings.Contains(got, "carrying nothing") {
		t.Errorf("got %q", got)
	}
}
