package ifgame

import (
	"strings"
	"testing"

	"github.com/waylay-study/waylay/ifgame/internal/reading"
)

// example is some lines, separated by " | ", and how the last is read: its reading, or else its action.
type example struct{ lines, want, rest string }

const (
	attackWolf = "attack the snarling grey wolf"
	gatherOre  = "gather the raw copper ore"
	talkToNell = "talk to Nell the crier"
)

// The scene is the Market Square, with Nell, a wolf and some ore. The Bakery lies west.
//
//nolint:misspell // slips, on purpose
var examples = map[string][]example{
	"misspelling": {
		{"atack wolf", attackWolf, ""}, {"tkae the coper", gatherOre, ""}, {"go nroth", "go north", ""},
		{"talkto nell", talkToNell, ""}, {"go to the postoffice", "go east", ""}, {"go to the school room", "go north", ""},
		{"attack the golf", "refuse", ""}, {"attack the snarly thing", attackWolf, ""},
	},
	"other verbs": {
		{"use the ore", gatherOre, ""}, {"befriend the crier", talkToNell, ""}, {"have a natter with nell", talkToNell, ""},
		{"give the wolf a kick", attackWolf, ""}, {"teach the wolf a lesson", attackWolf, ""}, {"give nell a kick", "refuse", ""},
		{"tickle the wolf", "ask", ""}, {"tickle the wolf | yes", attackWolf, ""}, {"steal the ore", "refuse", ""},
		{"see nell", "examine Nell the crier", ""}, {"see what nell wants", talkToNell, ""},
	},
	"other nouns": {
		{"look at the clouds", "examine the sky", ""}, {"take the shiny metal", gatherOre, ""}, {"talk to the old lady", talkToNell, ""},
		{"gather materials", gatherOre, ""}, {"gather wood", "refuse", ""}, {"look for wood", "seek", ""},
		{"attack the grey bear", "refuse", ""},
		{"examine the piano", "unseen", ""}, {"talk to bram", "refuse", ""}, {"look in the fountain", "examine the fountain", ""},
	},
	"home": {
		{"go home", "which-way", ""}, {"west | north | go home", "which-way", ""}, {"west | north | home", "noise", ""},
		{"west | north | go to home orchard", "go west", ""},
	},
	"politeness": {
		{"I want to help the crier", talkToNell, ""}, {"can I have the ore please", gatherOre, ""},
		{"let's try going east", "go east", ""}, {"do you think you could attack the wolf", attackWolf, ""},
	},
	"whole sentences": {
		{"Carefully pick up the ore.", gatherOre, ""}, {"attack the wolf so I have food", attackWolf, ""},
		{"quickly talking to the crier", talkToNell, ""}, {"nothing here so I'll go west", "go west", ""},
		{"the bakery sounds good lets go there", "go west", ""}, {"take the ore to make a sword", gatherOre, ""},
	},
	"chains": {
		{"go north and talk to the teacher", "go north", "talk to the teacher"}, {"n. take iron then s", "go north", "take iron then s"},
		{"examine ore and wolf", "examine the raw copper ore", "examine wolf"}, {"walk up to the wolf and hit it", attackWolf, ""},
		{"ignore the wolf and go east", "go east", ""}, {"avoid the wolf and go east", "go east", ""},
	},
	"moving": {
		{"go to the bakery", "go west", ""}, {"bakery", "go west", ""}, {"try the school", "go north", ""},
		{"w | go back", "go east", ""}, {"go left", "which-way", ""}, {"go north east", "which-way", ""},
		{"walk up to the fountain", "approach the fountain", ""}, {"approach nell", "approach Nell the crier", ""},
		{"follow nell", "approach Nell the crier", ""}, {"go to the town hall", "go north", "go to the Town Hall"},
		{"explore the square", "look", ""},
	},
	"questions": {
		{"where am I", "look", ""}, {"what do I do now", "quests", ""}, {"how do I craft", "help", ""},
		{"where is the mayor", "locate Mayor Pym", ""}, {"what is the ore", "examine the raw copper ore", ""},
		{"what am I carrying", "inventory", ""}, {"which way can I go", "exits", ""},
	},
	"speech": {
		{"hi there", talkToNell, ""}, {"do you need any help?", talkToNell, ""}, {"thanks, friend", talkToNell, ""},
		{"You look worried, can I help?", talkToNell, ""}, {"don't worry", talkToNell, ""}, {"where is the inn, Nell?", talkToNell, ""},
		{"help", "help", ""}, {"I need help", "help", ""}, {"help me", "help", ""}, {"help nell", talkToNell, ""},
	},
	"favours": {
		{"get the news from nell", talkToNell, ""}, {"take the bell from nell", "refuse", ""}, {"I'm here to help", talkToNell, ""},
		{"how's business nell", talkToNell, ""}, {"who is nell", "examine Nell the crier", ""},
		{"keep nell company for a bit", talkToNell, ""}, {"could you sing me something", talkToNell, ""},
	},
	"preludes": {
		{"leave and go east", "go east", ""}, {"leave and go west", "go west", ""}, {"grab a plank and hit the wolf", attackWolf, ""},
		{"steal the ore and hit the wolf", "refuse", "hit the wolf"}, {"when nobody is looking take the ore", gatherOre, ""},
	},
	"remarks": {
		{"the wolf is too big to fight", "explain", ""}, {"the wolf might attack me", "explain", ""},
		{"I killed a wolf earlier", "acknowledge", ""}, {"I'm scared of the wolf", "acknowledge", ""},
		{"that ore is mine", gatherOre, ""}, {"the bakery sounds nice", "go west", ""},
	},
	"half commands": {
		{"wolf", "examine the snarling grey wolf", ""}, {"attack", attackWolf, ""}, {"dance", "refuse", ""},
		{"use | ore", gatherOre, ""}, {"use | go north", "go north", ""}, {"use | not the wolf", "acknowledge", ""},
		{"use | don't attack the wolf", "acknowledge", ""}, {"use | n | 1", "noise", ""}, {"tickle the wolf | no", "acknowledge", ""},
	},
	"reference": {
		{"x ore | take it", gatherOre, ""}, {"talk to her", talkToNell, ""}, {"talk to him", "ask", ""},
		{"talk to nell | ask him why the supper is off", talkToNell, ""}, {"talk to nell | tell him I will sort it out", talkToNell, ""},
		{"x wolf | n | attack it", "refuse", ""},
		{"attack wolf | examine it", "explain", ""}, {"talk to nell | w | talk to nell", "refuse", ""},
	},
	"loose grammar": {
		{"talk crier", talkToNell, ""}, {"wolf attack", attackWolf, ""}, {"pick the ore up", gatherOre, ""},
		{"hit the wolf with a sword", attackWolf, ""}, {"save nell from the wolf", attackWolf, ""},
	},
	"negation": {
		{"don't attack the wolf", "acknowledge", ""}, {"I won't take that ore", "acknowledge", ""},
		{"what if I attack", "acknowledge", ""}, {"leave the wolf alone", "acknowledge", ""},
		{"I'd fight the wolf if I had a sword", "acknowledge", ""},
		{"maybe I'll get the ore later", "acknowledge", ""}, {"no way am I fighting that wolf", "acknowledge", ""},
	},
	"noise": {
		{"asdfgh", "noise", ""}, {"ugh this is hard", "explain", ""}, {"are you a bot", "explain", ""}, {"...", "noise", ""},
		{"nothing to do here", "explain", ""}, {"I give up", "explain", ""}, {"the wolf bit me", "ask", ""},
		{"I already talked to nell", "explain", ""},
	},
	"abbreviations": {
		{"x wolf", "examine the snarling grey wolf", ""}, {"l", "look", ""}, {"i", "inventory", ""}, {"inv", "inventory", ""},
		{"z", "wait", ""}, {"e", "go east", ""}, {"u", "which-way", ""}, {"talk to nell | g", talkToNell, ""},
		{"take all", gatherOre, ""}, {"take all but the ore", "refuse", ""}, {"attack qqqq | oops wolf", attackWolf, ""},
		{"undo", "meta", ""}, {"ask nell about the wolf", talkToNell, ""}, {"nell, tell me more", talkToNell, ""},
	},
}

func TestKindsOfInput(t *testing.T) {
	for kind, list := range examples {
		t.Run(kind, func(t *testing.T) {
			for _, ex := range list {
				p := enter(t, "market-square", "grey wolf", "copper ore")
				var cmd reading.Command
				for line := range strings.SplitSeq(ex.lines, " | ") {
					cmd = p.parse(line)
					p.Do(&p.state, Command{cmd})
				}
				got := cmd.Spelt()
				if got == "" {
					got = string(cmd.Action)
				}
				if got != ex.want || cmd.Rest != ex.rest {
					t.Errorf("%q is read as %q with %q left, want %q with %q left", ex.lines, got, cmd.Rest, ex.want, ex.rest)
				}
			}
		})
	}
}

func TestAPronounNeverPassesToSomeoneElse(t *testing.T) {
	p := enter(t, "market-square", "widow")
	p.play("talk to the widow")
	if res := p.play("talk to her"); res.Outcome != Refused {
		t.Errorf("after the widow has left, the line is read as %q", res.Reading)
	}
}

func TestSeveralCandidatesDrawANumberedQuestion(t *testing.T) {
	p := enter(t, "cliff-path", "grey wolf", "troll")
	second := p.Things(&p.state)[1]
	if reply := p.reply("attack"); !strings.Contains(reply, "2. the "+second.Name) {
		t.Fatalf("the question is %q", reply)
	}
	if res := p.play("the second one"); res.Target != second.ID {
		t.Errorf("the answer reached %q, want %q", res.Target, second.ID)
	}
}

func TestCorrectionsAreShownAndOptional(t *testing.T) {
	for _, line := range []string{"steal the broch", "steel the broach"} {
		p := enter(t, "cliff-path", "brooch")
		res := p.play(line)
		if !res.Corrected || !strings.HasPrefix(p.Describe(&p.state, res), "(steal the duchess's unpinned brooch)") {
			t.Errorf("%q: %+v", line, res)
		}
		p = enter(t, "cliff-path", "brooch")
		p.Spelling = false
		if res := p.play(line); res.Outcome == OK || res.Corrected {
			t.Errorf("%q without spelling: %+v", line, res)
		}
	}
}

func TestHelpComesAfterTwoMisses(t *testing.T) {
	p := enter(t, "cliff-path")
	if first, second := p.play("asdfgh"), p.play("asdfgh"); first.Helped || !second.Helped {
		t.Errorf("helped after one miss: %v, after two: %v", first.Helped, second.Helped)
	}
}

func FuzzParse(f *testing.F) {
	for _, list := range examples {
		for _, ex := range list {
			f.Add(uint8(14), ex.lines)
		}
	}
	const marker = "zq7xj"
	f.Add(uint8(0), "say "+marker+" | take "+marker+" | oops "+marker+" | go to "+marker)
	f.Fuzz(func(t *testing.T, room uint8, lines string) {
		rooms := enter(t, "pier").rooms
		p := enter(t, rooms[int(room)%len(rooms)].ID, "grey wolf", "copper ore", "widow", "wand", "purse")
		for line := range strings.SplitSeq(lines, "|") {
			before := p.world()
			res := p.play(line)
			reply := p.Describe(&p.state, res)
			if reply == "" || strings.Contains(reply+res.Reading+res.Why, marker) {
				t.Fatalf("%q is answered with %q", line, reply)
			}
			if res.Outcome != OK && p.world() != before {
				t.Fatalf("%q failed, and changed the world", line)
			}
		}
	})
}
