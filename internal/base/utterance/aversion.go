package utterance

import (
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
)

var (
	aversions = newPhrases(`scared|afraid|frightened|terrified|sick|tired|bored|weary|wary|disinclined,
		pointless|useless|dangerous|risky|unwise|foolish|stupid|silly|wrong|cruel|rude|impossible|forbidden|unsafe,
		regret|renounce|dread|screw, pass on, bad|terrible idea, a bad|terrible idea, not good|nice|right|safe|wise,
		lack the heart|courage|nerve|strength|will, nothing could|would|will|can make me, fed up`)
	beforeAversions = english.Set(`it its is would be seems so very too really`)
	toDeeds         = english.Set(`to 2 of for about with`)
	// To be averse to one of these is to be eager: "too good to leave".
	forgoings = english.VerbSet(`leave ignore stop wait`)
)

// isAverse reports whether ts opens with a reason against the deed that it goes on to name: "too lazy to gather it",
// "it is dangerous to go north", "sick of fighting".
func isAverse(ts tokens) bool {
	i := 0
	for beforeAversions[at(ts, i)] {
		i++
	}
	n := aversions.opening(ts[i:])
	if n == 0 && at(ts, i-1) == "too" && toDeeds[at(ts, i+1)] {
		n = 1
	}
	if n == 0 || ts[len(ts)-1].Word == "?" || ts[0].Word == "is" && at(ts, 1) == "it" {
		return false
	}
	i += n
	if toDeeds[at(ts, i)] {
		i++
	} else if n == 1 && !strings.HasSuffix(at(ts, i), "ing") {
		return false // "bored go north"
	}
	return verbForms[at(ts, i)] && !forgoings[at(ts, i)]
}
