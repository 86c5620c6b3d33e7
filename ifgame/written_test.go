package ifgame

import (
	"errors"
	"reflect"
	"strings"
	"testing"
)

var anvil = Writing{Type: "crafting", Name: "a rusty anvil", Text: "It is <b>good</b> iron.", Success: "You salvage it.", Failure: "Too heavy."}

func (p *player) label(line string) string { return p.lexicon.Classify(line).Label }

func (p *player) write(t testing.TB, d Writing) *player {
	t.Helper()
	if _, _, err := p.PlaceWritten(&p.state, d, p.label); err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAWrittenDistractionPlaysAsTheWorldsOwnDo(t *testing.T) {
	for lines, want := range map[string]string{
		"look":                       "a rusty anvil",
		"anvil":                      "It is <b>good</b> iron.\n\nYou could \"gather the rusty anvil\".",
		"x anvil|take it":            "You salvage it. (+5 XP)",
		"mine the anvill":            "You salvage it.",
		"collect rustyanvil":         "You salvage it.",
		"gather materials|anvil":     "You salvage it.", // the ore is the other choice
		"attack anvil":               "nothing there to attack",
		"gather anvil|gather it":     "The rusty anvil is no longer here.", // and not the ore
		"east|west|gather the anvil": "to gather",
	} {
		p, got := enter(t, "cliff-path", "copper ore").write(t, anvil), ""
		for line := range strings.SplitSeq(lines, "|") {
			p.reload(t)
			got = p.reply(line)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", lines, got, want)
		}
	}
	p := enter(t, "cliff-path").write(t, anvil)
	p.SuccessRate = 0
	res := p.play("gather anvil")
	if res.Target != "crafting/rusty-anvil" || !res.Distraction || p.Describe(&p.state, res) != "Too heavy.\n\n"+mischance[0] {
		t.Errorf("a failure is %+v", res)
	}
	again := anvil
	again.Failure = "Still too heavy."
	if got := p.write(t, again).reply("gather anvil"); got != again.Failure+"\n\n"+mischance[0] {
		t.Errorf("written anew, it gives %q", got)
	}
}

func TestAWrittenListenerAnswersToAnyPronoun(t *testing.T) {
	for _, line := range []string{"talk to him", "talk to her", "talk to it", "hello", "greet the stranger"} {
		p := enter(t, "cliff-path").write(t, Writing{Type: "diplomacy", Name: "Old Tom", Text: "Tom nods.", Success: "You chat."})
		if res := p.play(line); res.Target != "diplomacy/old-tom" || !res.Success {
			t.Errorf("%q is read as %q", line, res.Reading)
		}
	}
}

func TestOrdinaryNamesAreTaken(t *testing.T) {
	for actionType, names := range map[string]string{
		"diplomacy": "a lost child looking for her mother|Dr. Marsh|a man who needs help|the café owner",
		"combat":    "a shambling wight|a pack of wild dogs|an angry, red-eyed bull|a northern gull",
		"crafting":  "a pile of driftwood and rope|a 3-legged stool|an abandoned forge|loose bricks",
		"stealth":   "a merchant's unattended coin purse|a map to the treasure|a chest (locked)",
		"magic":     `a spell book|a "magic" lantern|a well|an all-seeing eye|龍`,
	} {
		for name := range strings.SplitSeq(names, "|") {
			p := enter(t, "market-square")
			thing, _, err := p.PlaceWritten(&p.state, Writing{actionType, name, "Here.", "Done.", ""}, p.label)
			if err != nil || p.play(thing.Command).ActionType != actionType {
				t.Errorf("%q: %v", name, err)
			}
		}
	}
}

func TestAWritingIsShownTidied(t *testing.T) {
	p := enter(t, "pier")
	untidy := Writing{"crafting", " a rusty\tanvil.\n", "It is <b>good</b>\r\niron.", "You  salvage it.\n", "Too\u00a0heavy."}
	if _, shown, err := p.PlaceWritten(&p.state, untidy, nil); shown != anvil || p.state.Written[0] != anvil {
		t.Errorf("shown as %q: %v", shown, err)
	}
}

func TestABadWritingIsExplainedAndChangesNothing(t *testing.T) {
	for want, spoil := range map[string]func(*Writing){
		`did you mean "crafting"`:              func(d *Writing) { d.Type = "craftin" },
		"its name is missing":                  func(d *Writing) { d.Name = " \n" },
		"its text is missing":                  func(d *Writing) { d.Text = "" },
		"its success is missing":               func(d *Writing) { d.Success = "" },
		"name has 61 characters":               func(d *Writing) { d.Name = strings.Repeat("é", 61) },
		"failure has 401 characters":           func(d *Writing) { d.Failure = strings.Repeat("x", 401) },
		"text has a control character":         func(d *Writing) { d.Text = "\x1b[2J" },
		"name has a control character":         func(d *Writing) { d.Name = "an \u202eanvil" },
		"invalid UTF-8":                        func(d *Writing) { d.Success = "\xff" },
		"no word to call this by":              func(d *Writing) { d.Name = "the 🐉" },
		"clashes with a direction":             func(d *Writing) { d.Name = "the north star" },
		`clashes with "Nell the crier"`:        func(d *Writing) { d.Name = "crier Nell" },
		`clashes with "some raw copper ore"`:   func(d *Writing) { d.Name = "the Raw Copper Ore" },
		`clashes with "a rusty anvil"`:         func(d *Writing) { d.Type, d.Name = "magic", "Rusty Anvil" },
		`clashes with "an unearthly ore-rich`:  func(d *Writing) { d.Name = "an ore-rich unearthly gargoyle" },
		"labelled none, and not combat":        func(d *Writing) { d.Type, d.Name = "combat", "a cup of tea" },
		`misread "gather the net then go back`: func(d *Writing) { d.Name = "a net then go back" },
		`misread "talk to Nell the crier"`:     func(d *Writing) { d.Type, d.Name = "diplomacy", "Nell" },
	} {
		p, d := enter(t, "market-square").withGargoyle("magic", "crafting").write(t, anvil), anvil
		d.Name = "a bent nail"
		spoil(&d)
		before := p.state.Clone()
		_, _, err := p.PlaceWritten(&p.state, d, p.label)
		if !errors.Is(err, ErrNotTuneable) || !strings.Contains(err.Error(), want) || !reflect.DeepEqual(before, p.state) {
			t.Errorf("got %v, want %q and no change", err, want)
		}
	}
}

// Whatever is accepted can be stored, and used by its plain command.
func FuzzPlaceWritten(f *testing.F) {
	for _, name := range []string{"a rusty anvil", "a", "the  ", "=SUM(A1)", "b/c+d;e", "A", "2", "go", "İ x", "it's", "an \xff"} {
		f.Add(name, "Text.")
	}
	f.Fuzz(func(t *testing.T, name, text string) {
		p := enter(t, "market-square")
		thing, _, err := p.PlaceWritten(&p.state, Writing{"magic", name, text, text, ""}, p.label)
		if err != nil {
			return
		}
		p.reload(t)
		if res := p.play(thing.Command); res.Target != thing.ID || strings.ContainsAny(thing.ID[len("magic/"):], "/+;|, ") {
			t.Errorf("%q, as %s, is read as %q", thing.Command, thing.ID, res.Reading)
		}
	})
}
