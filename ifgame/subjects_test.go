package ifgame

import (
	"strings"
	"testing"
)

func TestAskingShowingAndGivingAreReadAsSuch(t *testing.T) {
	for _, ending := range begin(t, halcyon, "").Plot() {
		p := begin(t, halcyon, "")
		for _, line := range ending.Walkthrough {
			twin := *p
			twin.state = p.state.Clone()
			res := p.play(line)
			verb, _, _ := strings.Cut(line, " ")
			if (verb == "ask" || verb == "show" || verb == "give") && !strings.HasPrefix(res.Reading, verb+" ") {
				t.Errorf("%q is read as %q", line, res.Reading)
			}
			if twin.play(res.Reading); twin.world() != p.world() {
				t.Errorf("%q does not do what %q does", res.Reading, line)
			}
		}
	}
}

func TestTheAsideSpellsAQuestionInTheGamesWords(t *testing.T) {
	const toTheCook = "talk to Pim | west | west | open the desk | take the photograph | east | east | south | east | talk to Madame | " +
		"examine the cage | north | east | talk to the cook"
	for line, want := range map[string]string{
		"ask about the footprints qqqq": "(ask Bettina the cook about the footprints)",
		"show the photogarph":           "(show the old photograph to Bettina the cook)",
		"ask about the photograph":      "(show the old photograph to Bettina the cook)",
		"give the photogarph":           "(give the old photograph to Bettina the cook)",
		"ask about qqqq":                "(talk to Bettina the cook)",
	} {
		if reply := begin(t, halcyon, toTheCook).reply(line); !strings.HasPrefix(reply, want) {
			t.Errorf("%q: got %.60q, want %s", line, reply, want)
		}
	}
}
