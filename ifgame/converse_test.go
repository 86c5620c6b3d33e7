package ifgame

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/ifgame/internal/speech"
)

// exchange is some lines, divided by " | ", and words that the reply to the last must have. Each of several, divided
// by " / ", will do.
type exchange struct{ lines, want string }

// check plays the lines, and returns what the last did.
func (x exchange) check(t *testing.T, p *player) Result {
	t.Helper()
	var res Result
	for line := range strings.SplitSeq(x.lines, " | ") {
		res = p.play(line)
	}
	reply := p.Describe(&p.state, res)
	if !slices.ContainsFunc(strings.Split(x.want, " / "), func(want string) bool { return strings.Contains(reply, want) }) {
		t.Errorf("%s\ngot %q, want %q", x.lines, reply, x.want)
	}
	return res
}

const (
	toMayor   = "talk to nell | north | east | talk to mayor | "
	toBram    = toMayor + "west | south | west | talk to bram | "
	toFinch   = toBram + "east | east | talk to finch | "
	toHester  = toFinch + "south | south | talk to dot | north | west | west | give letter to hester | "
	toMadame  = "talk to pim | south | east | talk to madame | examine the cage | "
	toBettina = toMadame + "north | east | ask bettina about the footprints | "

	agreed   = "hoped you'd say / settled / the spirit"
	welcome  = "Not at all / welcome / thanks away"
	notKnown = "couldn't tell / have me there / don't know"
)

func TestPeopleAnswerWhatIsAsked(t *testing.T) {
	for _, x := range []exchange{
		{toMayor + `"What did they fall out over?"`, "about her trumpet"},
		{toMayor + "Why they are not speaking since the spring?", "about her trumpet"},
		{toMayor + "why?", "about her trumpet"},
		{toMayor + "tell me more", "about her trumpet"},
		{toMayor + "where is that?", "You'll find Bram the baker at"},
		{toMayor + "ask her who hester is", "brother and sister"},
		{toMayor + "who is Hester? | where can I find her?", "You'll find Hester"},
		{toMayor + `"That's terrible!"`, "Isn't it / what I thought"},
		{"south | west | hester why wont you play | but he wrote you a letter!", "What letter?"},
		{toFinch + "south | south | talk to dot | north | west | west | give the letter", "reads the letter twice"},
		{"south | west | a pint please", "barrels"},
		{toMayor + "how can I help?", "Talk to Bram the baker"},
		{toMayor + "ask the mayor what I should do", "Talk to Bram the baker"},
		{toBram + "y u mad at ur sister", "ashamed"},
		{toBram + "I buy a loaf of bread for the road.", "Sold out"},
		{toBram + "when did you send it", "in April"},
		{toBram + "can you bake anyway?", "can't bake"},
		{toBram + "You should take a holiday", "may be right / as easy as"},
		{toBram + "Yes of course, I will ask him", "Ask Mr Finch about the letter"},
		{toFinch + "It is not your fault. Do not worry", "kind of you / a little easier"},
		{toFinch + "Thank you very much, you are very kind", welcome},
		{toHester + `"Go to him, Hester."`, "going round"},
		{toHester + "ask gus about bram", "made it up"},
		{"talk to nell | ok I'll help", agreed},
		{"talk to nell | yes", agreed},
		{"talk to nell | inventory | I'll help", agreed},
		{"talk to nell | no", "As you like / think it over"},
		{"talk to nell | Goodbye Nell, see you tonight", "mind how you go / Until next time"},
		{"talk to nell | ask nell about dinosaurs", notKnown},
		{"talk to nell | do you like cheese?", "ever asked me / there's a question"},
		{"talk to nell | Nell, who have you told?", "ever asked me / there's a question"},
		{"talk to nell | what have you painted?", "ever asked me / there's a question"},
		{"talk to nell | have you painted?", "afraid not / can't say that I have"},
		{"talk to nell | what do you like?", "never could choose"},
		{"talk to nell | Nell, what things do you like?", "never could choose"},
		{"talk to nell | do you like your job?", "my grumbles"},
		{"talk to nell | who are you?", "Nell the crier"},
		{"talk to nell | ask nell about the fountain", "shaped like a herring"},
		{"talk to nell | come with me", "wanted here / Another day"},
		{"talk to nell | can you give me some money?", "can spare / would if I could"},
		{"talk to nell | ask nell to teach me to fish", "that lesson / take longer"},
		{"talk to nell | ask nell the way to the fish quay", "south twice / south, then"},
		{"talk to nell | Nell, where is the market square?", "there already"},
		{"talk to nell | ask nell where to find a sword", "couldn't say where / Not here"},
		{"north | Good morning Miss Abara, excuse me, where is the Town Hall?", `Miss Abara. "Go east."`},
		{`north | "Miss Abara, do you know anything about Isla, the lighthouse keeper?"`, "nine years"},
		{"north | Miss Abara, where is Pip?", "Pip the pupil is right here"},
		{"north | talk to pip | do you have a best friend?", "best friend"},
		{"north | talk to abara | why is he here?", "Abara"},
		{"Nell, where is the bakery?", "Go west."},
		{"Nell, where is the bakery?", "The new peacemaker"}, // the story does not wait for a better question
	} {
		if res := x.check(t, begin(t, saltmere, "")); res.ActionType != "diplomacy" {
			t.Errorf("%s: is %q, want diplomacy", x.lines, res.ActionType)
		}
	}
}

func TestSuspectsAnswerWithoutGivingThePlotAway(t *testing.T) {
	for _, x := range []exchange{
		{toMadame + "ask her who has the key", "no key"},
		{toMadame + "ask about the footprints", "Bettina's department"},
		{toBettina + "ask bettina who he is", "Never seen his face"},
		{toBettina + "can I have some cake", "not for asking"},
		{toBettina + "who is he?", "Never seen his face"},
		{"talk to pim | where were you tonight?", "here all evening"},
		{"talk to pim | ask pim where mr crake is", "Billiard Room"},
		{"talk to pim | ask pim where tobias is", "Couldn't say"},
		{"talk to pim | ask pim where the feather is", "Couldn't say"},
	} {
		x.check(t, begin(t, halcyon, ""))
	}
	p := begin(t, halcyon, "")
	p.state.Room, p.state.Flags = "clock-loft", []string{"commission", "ghost-rumour", "pim-confesses", "cake-stolen", "pim-bribed", "ghost-found"}
	for _, flag := range p.state.Flags {
		p.state.Plot = append(p.state.Plot, PlotEvent{Point: flag, Kind: Happened})
	}
	exchange{"why did you take it?", "I broke it"}.check(t, p)
}

func TestAnAnswerChangesNothing(t *testing.T) {
	p := begin(t, saltmere, "talk to nell")
	before := p.world()
	for _, line := range []string{"ask nell about isla", "thanks", "ask nell where the pier is", "ask nell about dinosaurs"} {
		if p.play(line); p.world() != before {
			t.Errorf("%q used up small talk, or scored", line)
		}
	}
}

func TestQuestionsForTheGameAreNotTalk(t *testing.T) {
	for _, line := range []string{"where is the bakery", "what should I do", "where am I", "what am I carrying?", "help",
		"what is the fountain?", "how many turns are left?", "ok go north", "which way can I go?"} {
		if res := begin(t, saltmere, "talk to nell").play(line); res.ActionType != "" {
			t.Errorf("%q is %s", line, res.ActionType)
		}
	}
	if res := begin(t, saltmere, "talk to nell | north | south").play("yes"); res.ActionType != "" {
		t.Error("a conversation outlasted leaving the room")
	}
}

func TestADistractionAnswersAndIsUsedUp(t *testing.T) {
	for _, x := range []exchange{
		{"ask the pedlar the way to the cider barn", "Go west."},
		{"I ask the pedlar if she has any supplies for sale.", "nothing to sell / money away"},
	} {
		if res := x.check(t, enter(t, "windy-stile", "pedlar")); !res.Distraction || !res.Success {
			t.Errorf("%s: did not use the pedlar", x.lines)
		}
	}
}

func TestPeopleAdmireAKeepsake(t *testing.T) {
	exchange{"gather the ore | ask dot about the ore", "hang on to that / you keep it"}.check(t, enter(t, "fish-quay", "raw copper ore"))
}

func TestWordsDoNotFallOnABystander(t *testing.T) {
	for _, line := range []string{`"Shoo, you horrid beast!"`, "Good morning Mr Mayor, Nell has sent me", "sailor, I attack you",
		`I kneel beside Pip. "What are you working on?"`} {
		if res := enter(t, "high-pasture", "young sailor").play(line); res.ActionType == "diplomacy" {
			t.Errorf("%q used up the sailor", line)
		}
	}
}

func TestAQuestionStaysOpenForTwoLines(t *testing.T) {
	for lines, want := range map[string]string{
		"talk | pip":                          "pip",
		"talk | inventory | look | pip":       "pip",
		"talk | qqqq | the teacher":           "abara",
		"talk | look | look | look | pip":     "",
		"talk | south | north | pip":          "",
		"talk | talk to pip | look | teacher": "",
	} {
		res := exchange{lines, ""}.check(t, enter(t, "schoolroom"))
		if talked := res.ActionType != ""; talked != (want != "") || talked && res.Target != want {
			t.Errorf("%s: %q on %q, want talk with %q", lines, res.ActionType, res.Target, want)
		}
	}
}

func TestPronounsStayOnTheOpponent(t *testing.T) {
	const toSpider = "north | west | north | "
	for _, lines := range []string{"stab it", "take the egg | stab it", "fight spider | take the egg | hit it again", "x egg | hit him"} {
		if res := (exchange{toSpider + lines, ""}).check(t, labyrinth(t)); res.ActionType != "combat" {
			t.Errorf("%s: is %q, want combat", lines, res.ActionType)
		}
	}
	exchange{toSpider + "fight spider | g | g | x egg | take it", "You take the jade egg"}.check(t, labyrinth(t))
	if res := (exchange{"hit the rat | hit it", ""}).check(t, enter(t, "sunken-lane", "badger")); res.ActionType != "" {
		t.Error("a blow meant for the rat, which has gone, fell on the badger")
	}
}

func TestAndRepeatsTheLastAction(t *testing.T) {
	for lines, want := range map[string]string{
		"hit the rat | and the badger":  "combat",
		"hit the rat | the badger too":  "combat",
		"hit the rat | and the pedlar":  "",
		"look at rat | and the badger":  "",
		"hit the rat | look | badger":   "",
		"talk to pedlar | and the rat?": "",
	} {
		if res := (exchange{lines, ""}).check(t, enter(t, "sunken-lane", "badger", "pedlar")); res.ActionType != want {
			t.Errorf("%s: is %q, want %q", lines, res.ActionType, want)
		}
	}
}

// A fact that another always outranks could never be heard.
func TestEveryBundledFactCanBeHeard(t *testing.T) {
	for _, p := range []*player{begin(t, saltmere, ""), begin(t, halcyon, ""), labyrinth(t)} {
		for i := range p.facts {
			f, isHeard := &p.facts[i], false
			for _, teller := range p.things {
				for _, about := range f.About {
					said := speech.Read("ask about "+about, teller.HasNameWord)
					isHeard = isHeard || teller.CanBeSpokenTo() && p.factFor(&State{Flags: f.Needs}, teller, said) == f
				}
			}
			if !isHeard {
				t.Errorf("%s: nobody says %q", p.Title(), f.Say)
			}
		}
	}
}

func TestAFactIsChecked(t *testing.T) {
	data, _ := Bundled("seven-rooms")
	for fact, want := range map[string]string{
		"{about: [bell]}": "facts[0].say",
		"{say: Hello.}":   "needs words that raise it",
		"{about: [bell], who: [wardn], say: Hm.}":  `"wardn"`,
		"{about: [bell], until: [askd], say: Hm.}": `"askd"`,
	} {
		_, err := ParseWorld("w.yaml", fmt.Appendf(slices.Clone(data), "\nfacts:\n  - %s\n", fact))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", fact, err, want)
		}
	}
}
