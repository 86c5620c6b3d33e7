//nolint:misspell // slips, on purpose
package classifier

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

func adventureLexicon(tb testing.TB) *Lexicon {
	tb.Helper()
	data, _ := Bundled("adventure")
	l, err := Parse("adventure.yaml", data)
	if err != nil {
		tb.Fatal(err)
	}
	return l
}

// The lines are model-labelled, and separated by "|".
func TestLabels(t *testing.T) {
	l := adventureLexicon(t)
	for _, c := range []struct{ kind, label, lines string }{
		{"plain", "diplomacy", `talk to the zorble|ask the ferryman about magic|help the baker|give the widow a loaf|
			show the map to her|make friends with the goat|strike a deal|throw a crust to the beggar|diplomacy`},
		{"plain", "combat", `attack the zorble|hit Rolf|knock the sentry out|take the ogre down|hurl a brick at the troll|
			draw my rapier|use the crossbow on the wolf|pick a fight|defend the gate|combat|k ogre|skewerize it with my lance`},
		{"plain", "crafting", `gather zorbles|mend the fence|put the pieces together|cut down the old tree|use the anvil|
			light a fire|make me a wizard hat|hunt for mushrooms|crafting|go to forge a sword|do some crafting`},
		{"plain", "stealth", `steal the zorble|pick the rusty lock|pick the miller's pocket|open the gate with a hairpin|
			slip past the watchman|stay in the shadows|listen at the door|use stealth|find somewhere to hide`},
		{"plain", "magic", `cast a spell on the zorble|touch the glowing boulder|rub the crystal ball|kneel before the altar|
			say the incantation|hurl a fireball at the gate|use magic|magic|use sorcery to open the gate|blorp the sleep spell`},
		{"plain", Move, `ne|north-west|go back|left|take the left path|upstairs|follow the cat|make my way to the inn|
			get into the cart|to the harbour|go to forge|go to trading post|go to guard tower|run away|leave|move three steps left`},
		{"plain", None, `|   |?|asdfgh|x troll|goblin|iron|take the lockpick|get the spell book|kick the gate|touch the fence|
			give up|go to sleep|move the bed|leave the bucket|cast my line|turn the screw|drop iron|look north`},
		{"head noun", "crafting", `take iron|take a lump of ore|get two lengths of stout rope|grab the iron bar|
			pick the wool up|take iron from the chest|take iron, wool and twine|I need some timber`},
		{"head noun", None, `take iron key|take the ring of iron|get the wool hat|take the key from the stone|take all`},
		{"framing", "crafting", `Could you please mend the net?|I'd like to try building a raft|ok let's smelt it|
			hey, can you build a shed|bot build a shed|help me build a shed|
			do you think you could mend it?|use the saw to make a stool|"gather reeds"`},
		{"framing", "combat", `I'm going to attack|Ada, punch the bandit|my only option is to fight|frantically attack|
			stand and fight|I stabbed the ogre`},
		{"chain", Move, `go north and talk to the smith|w. take iron|s then attack|thanks, now go east`},
		{"chain", "diplomacy", `go and talk to him|go ask the miller|greet the ogre and then stab it`},
		{"chain", None, `open the crate and take the iron|xyzzy and attack`},
		{"no request", None, `don't attack the deer|I won't steal that|what if I pray|should I fight?|how do I craft|
			where am I|help|help me|I need help|help with commands|which commands do you know?|Ada, do not attack`},
		{"speech", "diplomacy", `hi there|do you need any help?|thanks, friend|"Fine weather today."|"Attack me, then!"|
			guard, where is the inn?|Ada, hello|what's up|I'm sorry|would you like a biscuit?|can I help you`},
		{"colour", Move, `Thank you. I go north|I smile at her, wave goodbye and head north.|"Farewell!" I say, and walk east|
			I thank Ada before heading south|*nods* *walks west*|ok ty go n|I hurry north to tell Ada|
			Ignoring the wolf, I head north|I don't want to fight. I run south|attack the wolf, no wait, go north`},
		{"colour", "combat", `Drawing my sword, I charge at the ogre|I grab a chair and swing it at the bear|
			"Take that!" I yell, swinging at the wolf|I have no weapon so I punch it`},
		{"colour", "diplomacy", `I bow. "Why would you cancel it?"|I walk up to Ada. "Good morning!"|I thank Ada|
			go up to the drummer and say hello|y u mad at ur sister|Mrs Ada, I have good news|Don't worry, Ada`},
		{"no request", None, `I am afraid of the wyvern. I don't want to fight|I leave the badger in peace|I love fighting|
			my mother was always knitting|nothing 2 gather here|I would attack but I have no weapon|maybe I'll steal it later|
			Excuse me, what is a minotaur?|Thank you for the game|hablar con Ada|I want to withdraw|exit game`},
		{"manner", "stealth", `quietly take the purse|walk quietly to the gate|secretly take the iron|
			open the hatch without being seen|grab it while he isn't looking`},
		{"manner", "diplomacy", `quietly ask about the key|secretly tell her the plan`},
		{"spelling", "combat", `atack goblin|figth the ogre|kil ogre`},
		{"spelling", "crafting", `tkae the iron|take irno|gahter reeds|tak iron|biuld a hut`},
		{"spelling", "diplomacy", `tlak to her|tak to the miller|persaude him|helo`},
		{"spelling", Move, `go nroth|nroth|entr the barn`},
		{"spelling", None, `exmaine the north wall|opne gate|prey|stale bread`},
	} {
		for line := range strings.SplitSeq(c.lines, "|") {
			if got := l.Classify(line); got.Label != c.label {
				t.Errorf("%s: %q is %s (%s), want %s", c.kind, strings.TrimSpace(line), got.Label, got.Rule, c.label)
			}
		}
	}
}

func TestRules(t *testing.T) {
	l := adventureLexicon(t)
	for line, want := range map[string]string{
		"mining for Ada":         `verb "mine"`,
		"take Ada's planks":      `verb "take" + material "plank"`,
		"quietly take the purse": `verb "take" + quiet "quietly"`,
		"prayy":                  `misspelling of "pray"`,
		"never attack":           "negated",
		"this is boring":         "complaint",
		"the wolf is big":        "remark",
		"hello Ada":              `greeting "hello"`,
		"Ada":                    "no known verb",
	} {
		if got := l.Classify(line).Rule; got != want {
			t.Errorf("%q: rule %s, want %s", line, got, want)
		}
	}
}

func TestColourDoesNotChangeALabel(t *testing.T) {
	l := adventureLexicon(t)
	before := []string{"", "Thank you. ", "ok thanks ", "I smile and ", "*sighs* ", `"Wish me luck!" `, "Ugh, fine. ",
		"This is boring, so ", "I'm no thief. ", "With a sigh, ", "Sorry, I don't understand. "}
	after := []string{"", ", thanks", " because I want to talk", ". My mother loved magic.", ". I hate fighting", " lol"}
	for command, want := range map[string]string{
		"go north": Move, "talk to the baker": "diplomacy", "attack the wolf": "combat", "gather the reeds": "crafting",
		"steal the purse": "stealth", "cast a spell": "magic",
	} {
		for _, b := range before {
			for _, a := range after {
				line := b + "I " + command + a
				if got := l.Classify(line); got.Label != want {
					t.Errorf("%q is %s (%s), want %s", line, got.Label, got.Rule, want)
				}
			}
		}
	}
}

func TestALexiconMayHaveForeignVerbs(t *testing.T) {
	l, err := Parse("es.yaml", []byte("format: 1\nlabels: [{name: talk, rules: [{words: hablar}]}]"))
	if err != nil {
		t.Fatal(err)
	}
	if got := l.Classify("hablar con Ada"); got.Label != "talk" {
		t.Errorf("got %+v", got)
	}
}

func FuzzClassify(f *testing.F) {
	for _, seed := range []string{
		"", `"`, "go to", "take a lump of", "Ada, tkae irno quietly.", "\xff\x00", "use it to", "hi, , ?",
		strings.Repeat("go and ", 300), strings.Repeat("helo, ", 300), strings.Repeat("very ", 400),
	} {
		f.Add(seed)
	}
	l := adventureLexicon(f)
	labels, vocabulary := append(l.Types(), Move, None), l.Vocabulary()
	quoted := regexp.MustCompile(`"[^"]*"`)
	f.Fuzz(func(t *testing.T, text string) {
		got := l.Classify(text)
		if !slices.Contains(labels, got.Label) || got.Rule == "" || got != l.Classify(text) {
			t.Fatalf("got %+v", got)
		}
		for _, phrase := range quoted.FindAllString(got.Rule, -1) {
			for word := range strings.FieldsSeq(strings.Trim(phrase, `"`)) {
				if _, known := slices.BinarySearch(vocabulary, word); !known {
					t.Fatalf("the rule %s quotes a word from outside the lexicon", got.Rule)
				}
			}
		}
	})
}

func BenchmarkClassify(b *testing.B) {
	l := adventureLexicon(b)
	for _, c := range []struct{ name, line string }{
		{"move", "go north"},
		{"object", "take the lump of iron"},
		{"sentence", "I'd like to talk to the old sailor about the tide, please."},
		{"narration", `"Don't worry, I'll sort it out." I give her a reassuring smile and head north.`},
		{"unknown noun", "take the zorble"},
		{"typo", "persaude the miller"},
		{"long", strings.Repeat("helo, tkae irno ", 125)},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				l.Classify(c.line)
			}
		})
	}
}
