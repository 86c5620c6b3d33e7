package ifgame

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryDistractionGivesAKeepsakeOfItsOwn(t *testing.T) {
	seen, lengths := map[string]bool{}, []int{}
	for _, at := range enter(t, "pier").types {
		length := 0
		for _, e := range at.Distractions {
			p := enter(t, "cliff-path", e.Listed)
			text := p.reply(e.Command)
			carried, _ := p.Belongings(&p.state)
			if len(carried) != 1 || carried[0] != e.Gives || !strings.Contains(text, "You now have "+e.Gives+".") || seen[e.Gives] {
				t.Fatalf("%q gives %q, and says %q", e.Command, carried, text)
			}
			seen[e.Gives], length = true, length+len(e.Gives)
			if got := p.reply("examine my " + e.Gives[strings.LastIndex(e.Gives, " ")+1:]); !strings.Contains(got, "keepsake") {
				t.Errorf("examining %q gives %q", e.Gives, got)
			}
		}
		lengths = append(lengths, length)
	}
	if 10*slices.Max(lengths) > 11*slices.Min(lengths) {
		t.Errorf("the types' keepsakes differ in length by more than a tenth: %v", lengths)
	}
}

func TestOnlySuccessGivesAKeepsake(t *testing.T) {
	p := enter(t, "cliff-path", "wolf")
	p.SuccessRate = 0
	if p.play("attack the wolf"); len(p.state.Keepsakes) > 0 {
		t.Errorf("a failure gave %q", p.state.Keepsakes)
	}
}

func TestCombinedAndWrittenDistractionsGiveKeepsakes(t *testing.T) {
	p := enter(t, "cliff-path").withGargoyle("magic", "crafting")
	p.play("gather the gargoyle")
	for range 2 {
		if _, _, err := p.PlaceWritten(&p.state, Writing{Type: "magic", Name: "a humming top", Text: "It spins.", Success: "It flies."}, nil); err != nil {
			t.Fatal(err)
		}
		p.play("enchant the top")
	}
	p.reload(t)
	want := "You are carrying a kettle's worth of copper and a spark of power from the humming top. You have 15 XP."
	if got := p.reply("inventory"); got != want {
		t.Errorf("got %q", got)
	}
}

// says plays lines in turn, and wants each reply to hold the text that follows its line.
func (p *player) says(t *testing.T, steps ...string) {
	t.Helper()
	for step := range slices.Chunk(steps, 2) {
		if got := p.reply(step[0]); !strings.Contains(got, step[1]) {
			t.Errorf("%q gives %q, want %q", step[0], got, step[1])
		}
	}
}

func TestKeepsakesAreAnsweredFor(t *testing.T) {
	p := enter(t, "high-pasture", "granite", "bamboo canes", "locket")
	p.says(t,
		"mine granite", "You now have a block of rough granite.",
		"examine it", "the block of rough granite",
		"chop bamboo", "You now have a set of bamboo canes.",
		"combine bamboo and granite", "no time for making",
		"craft stone sword", "no time for making",
		"steal locket", "You now have a carved jade locket.",
		"equip locket", "You keep the carved jade locket close to hand.",
		"put on the locket", "You keep the carved jade locket close to hand.",
		"eat the bamboo", "You would rather keep the set of bamboo canes.",
		"use granite", "Nothing here calls for the block of rough granite",
		"gather granite", "You still have a block of rough granite.",
		"drop the bamboo", "You leave the set of bamboo canes behind",
		"i", "You are carrying a block of rough granite and a carved jade locket.")
	if got := p.reply("hit the ram with the granite"); strings.Contains(got, "nothing like that") || !strings.Contains(got, "XP") {
		t.Errorf("got %q", got)
	}
	want := "Looking back, you saw 1 of 36 places and earned 20 XP. You come away with a block of rough granite and a carved jade locket."
	if got := p.Summary(&p.state).Text(); got != want {
		t.Errorf("the summary is %q", got)
	}
}

func TestAnIDInPlaceOfAKeepsakeDrawsAWarning(t *testing.T) {
	data, _ := Bundled("saltmere")
	w, err := ParseWorld("saltmere.yaml", []byte(strings.Replace(string(data), "gives: a champion conker", "gives: conker", 1)))
	if err != nil {
		t.Fatal(err)
	}
	if got := w.Warnings(); len(got) != 1 || !strings.Contains(got.Error(), "You now have conker.") {
		t.Errorf("got %v", got)
	}
}
