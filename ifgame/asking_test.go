package ifgame

import (
	"strings"
	"testing"
)

// A table of lines by the words that their reply must hold.
type replies map[string]string

func (table replies) check(t *testing.T, start func() *player, actionType string) {
	t.Helper()
	for want, lines := range table {
		for line := range strings.SplitSeq(lines, " | ") {
			p := start()
			before, res := p.world(), p.play(line)
			got := p.Describe(&p.state, res)
			if !strings.Contains(got, want) || res.ActionType != actionType || res.Attempted != "" {
				t.Errorf("%q gives %q as %q, want %q as %q", line, got, res.ActionType+res.Attempted, want, actionType)
			}
			if actionType == "" && p.world() != before {
				t.Errorf("%q changed the world", line)
			}
		}
	}
}

func after(t *testing.T, line, room string, distractions ...string) func() *player {
	t.Helper()
	return func() *player {
		p := enter(t, room, distractions...)
		p.play(line)
		return p
	}
}

func TestAQuestionAboutAWordCountsAsNothing(t *testing.T) {
	replies{
		"Crier means":         `Sorry, what is meaning "crier"? She is crying? | define crier | crier meaning`,
		"Awning means":        "whats an awning | awnings? | what does that even mean | what does awnnig mean",
		"Cobbles means":       "Forgive my ignorance, but what are cobbles?",
		"Herring means":       "i dont know this word herring | dunno what herring is",
		"cannot explain that": "what does serendipity mean",
	}.check(t, after(t, "talk to nell", "market-square"), "")
}

func TestQuestionsToAPerson(t *testing.T) {
	replies{
		`street," says Nell`:     "Nell, what is a crier? | ask Nell what crier means",
		"The Lighthouse?":        "Nell, is very far the lighthouse from here? | which is the way for the Lighthouse, Nell",
		"talk over what to do":   "And you, can I make something for help you?",
		"the one night we all":   "what is herring supper",
		"never learned to speak": "is everything all right here?",
	}.check(t, after(t, "talk to nell", "market-square"), "diplomacy")
	replies{
		"Nothing for you yet": "finch. the LETTER | where is the letter | wheres brams leter",
	}.check(t, after(t, "look", "post-office"), "diplomacy")
}

func TestWhatWasSaidCanBeHeardAgain(t *testing.T) {
	replies{"The new peacemaker": "say that again | I don't understand, can you repeat? | can you speak more slow please"}.check(t,
		after(t, "talk to nell", "market-square"), "diplomacy")
	replies{"the one night we all": "what did nell say"}.check(t, func() *player {
		p := after(t, "ask nell about the supper", "market-square")()
		p.play("ask nell about the supper")
		p.play("north")
		return p
	}, "")
}

func TestCivilWordsToABeastAreAnAttemptAtTalk(t *testing.T) {
	for _, line := range []string{"Good wolf, I mean you no harm.", "Mr Wolf can you move please?",
		`I bow. "Dear wolf, would you let me by?"`} {
		if res := enter(t, "cliff-path", "wolf").play(line); res.Outcome != Refused || res.Attempted != "diplomacy" {
			t.Errorf("%q is %s, as %q", line, res.Outcome, res.Attempted)
		}
	}
}

func TestQuestionsAboutHowItIsGoing(t *testing.T) {
	replies{
		"wolf went well":          "is it dead | did i win | what just happened | did it drop anything? | any drops? | whoa what was that",
		"You are carrying a":      "What I have now? | how many things i collected | check my stuff | do i have a weapon?",
		"no time for making":      "I wonder what I could make out of it? | can i craft anything with what i have",
		"is a keepsake":           "what is the point of gathering stuff? | what is this for?",
		"no sign of that":         "where did the chef go",
		"no health to lose":       "whats my health | can i die | im scared",
		"how many are left":       "how long till this ends",
		"Quest: Save":             "am i doing this right | what have i found out so far",
		`"help" lists`:            "ugh | AGAIN?? bruh",
		"spirits":                 "How marvellous! | what a lovely view",
		"nobody to talk to":       "Where is everybody?",
		"So far you have seen":    "where have i been",
		"only trying will tell":   "what happens if i ignore it",
		"Not every place":         "nothing here for me",
		"moves to the Kettle Inn": "how far is the inn",
		"another look at":         "wow, some ore",
	}.check(t, after(t, "attack wolf", "cliff-path", "copper ore", "wolf"), "")
	replies{"only bad luck": "did I fail? is my level too low? | why didnt it work"}.check(t, func() *player {
		p := enter(t, "cliff-path", "wolf")
		p.SuccessRate = 0
		p.play("attack wolf")
		return p
	}, "")
}

func TestAReplyFitsALineThatDoesNothing(t *testing.T) {
	replies{
		"moves to the Bakery":  "How I can arrive to the bakery from here? | help me find the bakery | tell me where the bakery is",
		"Quest: Save":          "show my active quest | remind me of my quest | what is my job | I need help with the quest",
		"You are carrying a":   "list my items | tell me what i have | I have money? how much",
		"nothing to gather":    "where do i find mats | where can i get iron",
		"no quicker way":       "can i fast travel",
		"weighs you down":      "am I overencumbered?",
		"no special tool":      "do I need a better tool to harvest it? | does my pickaxe have durability",
		"bought or sold":       "is there a shop | where can i sell this",
		"Stile means":          "Stile is a kind of door, no? | Stile is the fashion? | I have never come across the term stile.",
		"Stroll means":         "Strolling is what? Sorry for my english",
		"mix-up":               "you misunderstood me | i didnt say that | Why do you keep mentioning the Sea Wall?",
		"ease your legs":       "my feet hurt | I am tired of walking",
		"take stock":           "wait what | why | I dont understand",
		"spirits":              "lmao lobster",
		"Very well":            "ok | oh well",
		"leave things as they": "I don't want to fight | no thanks",
		"To move:":             "help | what can i do | how to move | Can you help me please?",
		"didn't follow that":   "asdfgh",
	}.check(t, after(t, "gather ore", "cliff-path", "copper ore", "wolf"), "")
	replies{"to the Lighthouse": "r we there yet | is this the right way | how many more steps"}.check(t,
		after(t, "go to the lighthouse", "market-square"), "")
}

func TestLooseSpeechFindsItsListener(t *testing.T) {
	replies{
		"talk over what to do": "What can I do about it?",
		`"The Bakery?"`:        "oi nell wheres bakery",
		"Quest: Save":          "sounds like a plan | on it chief | ill get it for u",
	}.check(t, after(t, "talk to nell", "market-square"), "diplomacy")
	replies{"says Hester": "So will you play tonight? | will you forgive him | Hester, this is from your brother. Please read it."}.check(t,
		after(t, "talk to hester", "kettle-inn"), "diplomacy")
	for _, line := range []string{"I'll rob you blind", "ill punch your face"} {
		if res := after(t, "talk to nell", "market-square")().play(line); res.ActionType != "" {
			t.Errorf("the threat %q ran as %s", line, res.ActionType)
		}
	}
	replies{"says Dot": "I am looking for a letter | need the letter"}.check(t, after(t, "look", "fish-quay"), "diplomacy")
	if res := enter(t, "post-office").play("Hester, this is from your brother. Please read it."); res.Outcome != Refused {
		t.Errorf("words to someone who is absent were %s, as %q", res.Outcome, res.Reading)
	}
}

func TestQuestionsInAPlotGiveNothingAway(t *testing.T) {
	replies{
		"yet to meet Mr Crake": "I scratch my head. Who on earth is Mr Crake? | who is crake",
		"moves to the Office":  "Office? I didnt see any office. Where it is? | show me the map, where is the Office?",
	}.check(t, func() *player { return begin(t, halcyon, "north") }, "")
}

func TestAnItemIsGivenOnlyWhenItIsHeldOut(t *testing.T) {
	for isGiven, lines := range map[bool]string{
		true: `I have your winder, please take it | I place the winder in his palm. "This is yours." | got ur winder right here | ` +
			"want your winder back? | here u go | I think this belongs to you",
		false: "where did you lose the winder | I keep the winder for now | I put the winder in my pocket | show him the winder | " +
			"I hold the winder behind my back | I won't give you the winder | I have a question about the winder | I found the winder in the cellar",
	} {
		for line := range strings.SplitSeq(lines, " | ") {
			p := begin(t, halcyon, "")
			p.state.Room = "clock-loft"
			p.state.move("winder", carried)
			p.play("talk to tobias")
			if got := p.play(line).Reading; strings.HasPrefix(got, "give") != isGiven || strings.HasPrefix(got, "go ") {
				t.Errorf("%q is read as %q", line, got)
			}
		}
	}
}

func TestAGlossaryIsChecked(t *testing.T) {
	data, _ := Bundled("labyrinth")
	for entry, want := range map[string]string{"a very long stair: steps": "one to three", `stile: ""`: "glossary.stile"} {
		_, err := ParseWorld("maze.yaml", []byte(string(data)+"  "+entry+"\n"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", entry, err, want)
		}
	}
}
