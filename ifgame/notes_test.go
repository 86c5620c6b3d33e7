package ifgame

import (
	"strings"
	"testing"
)

// Each line is typed afresh beside a wolf and some ore, and must leave the world as it was.
func TestLinesThatChangeNothingGetAnAptReply(t *testing.T) {
	for want, lines := range map[string]string{
		`"Stop or withdraw"`:            "quit | stop | exit game | I want to withdraw | please delete my data | I want to leave the study",
		"only English":                  "hablar con el lobo",
		"the page shows how many":       "how many turns left | Can I have a few more turns please?",
		"Every success earns 5":         "what is xp for",
		"the researchers can":           "when do I get paid",
		"Thank you for playing":         "Thank you for the game, it was very nice",
		"Short commands work best":      "this is boring",
		"cannot explain that word":      "what does serendipity mean",
		"every tooth it owns":           "what is a wolf?",
		"Crafting is gathering":         "how do i craft | what does gather mean | why cant i craft anything",
		"no time for making":            "recipes | craft a sword | build house | open crafting menu",
		"no need to wear or equip":      "equip sword | draw my sword",
		"falls on some raw copper ore.": "look for materials | anything to gather? | where do i find materials | what can I gather?",
		"falls on a snarling grey wolf": "look for someone to fight | find an enemy",
		"nothing to steal":              "search for treasure | is there anything to steal here?",
		"nobody to talk to":             "look for someone to talk to",
		"Quest: Save":                   "I'm not sure what I'm supposed to be doing | how do I win",
		"You are carrying nothing":      "what have I collected",
		"Nothing is bought or sold":     "buy a sword",
		"lean on the railing":           "lean on the railing",
		"tasting the raw copper ore":    "eat ore",
	} {
		for line := range strings.SplitSeq(lines, " | ") {
			p := enter(t, "cliff-path", "copper ore", "wolf")
			before, res := p.world(), p.play(line)
			if got := p.Describe(&p.state, res); !strings.Contains(got, want) || p.world() != before || res.ActionType != "" {
				t.Errorf("%q gives %q, want %q and no change", line, got, want)
			}
		}
	}
}

func TestASearchNamesNothingWithoutHints(t *testing.T) {
	p := enter(t, "cliff-path", "copper ore")
	p.Hints = false
	if res := p.play("look for materials"); res.Hinted || !strings.HasPrefix(p.Describe(&p.state, res), "Something here may suit you.") {
		t.Errorf("got %q", p.Describe(&p.state, res))
	}
}

func TestWhatHasGoneIsSaidToHaveGone(t *testing.T) {
	for _, line := range []string{"loot wolf", "talk to the wolf", "where did the wolf go", "attack it"} {
		p := enter(t, "cliff-path", "wolf")
		p.play("attack the wolf")
		p.says(t, line, "The snarling grey wolf is no longer here.")
	}
}

func TestCluesAreFoundAndTaken(t *testing.T) {
	begin(t, halcyon, "west | west").says(t,
		"look for clues", "Your eye falls on a rolltop desk.",
		"open it", "You now have an old photograph.",
		"inventory", "an old photograph",
		"search the room", "find nothing hidden here")
}

func TestAFindThatAManagerWithholdsStaysInTheRoom(t *testing.T) {
	p := begin(t, halcyon, "west | west")
	cmd := Command{p.parse("open the desk")}
	if err := p.SetVariant(&p.state, cmd, "stuck"); err != nil {
		t.Fatal(err)
	}
	if res := p.Do(&p.state, cmd); res.Outcome != OK || len(p.carrying(&p.state)) > 0 {
		t.Fatalf("got %q", p.Describe(&p.state, res))
	}
	p.says(t, "take it", "You now have an old photograph.")
}
