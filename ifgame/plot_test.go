package ifgame

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

const vaultWorld = `title: Vault
types:
  - {name: diplomacy, verb: talk to, about: talking, spoken: true}
  - {name: combat, verb: attack, about: fighting}
subjects:
  - {id: vault, name: the vault}
rooms:
  - id: hall
    name: Hall
    text: A hall.
    exits: {north: vault, east: den}
    doors:
      north: {name: a grille, text: Barred., key: key}
    things:
      - id: ada
        name: Ada
        text: She waits.
        type: diplomacy
        acts:
          - {about: vault, say: She tells you., sets: [told]}
          - {shows: map, say: She nods., sets: [shown]}
          - {on: give, takes: map, needs: [shown], say: She keeps it.}
          - {say: Hello., repeat: true}
      - {id: box, name: a box, text: Shut., holds: [key, map]}
  - id: den
    name: Den
    text: A den.
    exits: {west: hall}
    things:
      - {id: ruby, name: a ruby, text: Red., tag: reward}
  - id: vault
    name: Vault
    text: A vault.
    exits: {south: hall}
    acts:
      - {say: At last., sets: [inside]}
items:
  - id: key
    name: a key
    text: Small.
    acts:
      - {on: take, say: Aha., sets: [found]}
  - {id: map, name: a map, text: Old.}
offstage:
  - id: troll
    name: a troll
    text: Big.
    tag: danger
    type: combat
    acts:
      - {on: enter, say: It roars., repeat: true}
      - {say: It flees., leaves: true}
plot:
  - {id: told, cause: Ada blurts it out., hint: Ask Ada.}
  - id: found
    after: [told]
    deny: {refusal: Never.}
    temporarily_deny: {refusal: It is stuck., turns: 3, cost: 2}
    reenable: It comes loose.
    cause: {say: The key falls out., cost: 4}
  - {id: inside, after: [found], ending: Rich., walkthrough: [ask about vault, open box, take key, north]}
`

func vault() (*World, error) { return ParseWorld("w.yaml", []byte(vaultWorld)) }

func TestPlotRefusals(t *testing.T) {
	for _, tc := range []struct {
		name, old, new string
		line           int
		want           string
	}{
		{"cycle", "{id: told, ", "{id: told, after: [found], ", 54, "told comes after found comes after told"},
		{"cycle through any-of", "{id: told, ", "{id: told, after_any: [found], ", 54, "cycle"},
		{"unknown point", "after: [told]", "after: [tolld]", 56, "told"},
		{"unknown place", "{id: told, ", "{id: told, place: hal, ", 54, "hall"},
		{"unknown subject", "about: vault,", "about: valt,", 20, "vault"},
		{"unknown key", "key: key", "key: kye", 13, "key"},
		{"unknown trigger", "on: take", "on: takes", 42, "take"},
		{"point without an act", "sets: [told]", "sets: [other]", 54, "no act sets"},
		{"unreachable point", "say: She tells you.", "say: She tells you., needs: [found]", 54, "cannot be reached"},
		{"unreachable ending", "say: At last.", "say: At last., needs: [inside]", 61, "cannot be reached"},
		{"key behind its lock", "holds: [key, map]", "holds: [key, map], lock: {key: key}", 24, "never be unlocked"},
		{"door without an exit", "north: {name", "west: {name", 13, "no such exit"},
		{"key given away", "takes: map", "takes: key", 22, "is a key"},
		{"item given away too soon", "needs: [shown], ", "", 22, "add shown to its needs"},
		{"movable key", "key: key", "key: ruby", 13, "movable"},
		{"short walkthrough", ", take key, north]", "]", 61, "does not end"},
		{"denial without prose", "deny: {refusal: Never.}", "deny: {cost: 1}", 57, "refusal"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			_, err := ParseWorld("w.yaml", []byte(strings.Replace(vaultWorld, tc.old, tc.new, 1)))
			if at := fmt.Sprintf("w.yaml:%d:", tc.line); err == nil || !strings.Contains(err.Error(), at) || !strings.Contains(err.Error(), tc.want) {
				t.Errorf("got %v, want %q at %s", err, tc.want, at)
			}
		})
	}
}

func TestPrecedenceIsEnforced(t *testing.T) {
	p := begin(t, vault, "open box")
	before := p.world()
	if res := p.play("take key"); res.Outcome != Refused || p.world() != before {
		t.Errorf("the key was taken out of turn: %+v", res)
	}
	p.play("ask ada about the vault")
	if res := p.play("take key"); !slices.Equal(res.PlotPoints, []string{"found"}) {
		t.Errorf("got %+v", res)
	}
}

func TestManipulations(t *testing.T) {
	p := begin(t, vault, "open box")
	s := &p.state
	legal := []Manipulation{{"told", Cause, 1, 0}, {"told", Hint, 1, 0}, {"found", TemporarilyDeny, 2, 3}}
	if got := p.Manipulations(s); !slices.Equal(got, legal) {
		t.Errorf("got %v", got)
	}
	for _, kind := range []PlotEventKind{Deny, Cause, Reenable, Hint, Happened} { // unwinnable, early, idle, undeclared
		if err := p.Manipulate(s, &Result{}, "found", kind); !errors.Is(err, ErrNotTuneable) || len(s.Plot) > 0 {
			t.Errorf("%s: %v", kind, err)
		}
	}
	res := p.play("wait")
	if err := errors.Join(p.Manipulate(s, &res, "told", Cause), p.Manipulate(s, &res, "found", TemporarilyDeny)); err != nil {
		t.Fatal(err)
	}
	if reply := p.Describe(s, res); !strings.Contains(reply, "Ada blurts it out.") || !slices.Equal(res.PlotPoints, []string{"told"}) {
		t.Errorf("got %q and %v", reply, res.PlotPoints)
	}
	for _, want := range []string{"It is stuck.", "It is stuck.", "It comes loose.", "Aha."} {
		if got := p.reply("take key"); !strings.Contains(got, want) {
			t.Errorf("turn %d: got %q, want %q", s.Turn, got, want)
		}
	}
	history := []PlotEvent{{2, "told", Cause, 1}, {2, "told", Happened, 0}, {2, "found", TemporarilyDeny, 2}, {5, "found", Lapsed, 0}, {6, "found", Happened, 0}}
	if !slices.Equal(s.Plot, history) {
		t.Errorf("got %v", s.Plot)
	}
}

func TestCausingBringsTheActsEffects(t *testing.T) {
	p := begin(t, vault, "ask about vault")
	if err := errors.Join(p.Manipulate(&p.state, &Result{}, "found", TemporarilyDeny), p.Manipulate(&p.state, &Result{}, "found", Reenable),
		p.Manipulate(&p.state, &Result{}, "found", Cause)); err != nil {
		t.Fatal(err)
	}
	if got := p.reply("open box"); got != "In the box you find a map.\n\nYou take the map." || p.play("north").Ending != "inside" {
		t.Errorf("got %q, and no ending", got)
	}
}

func TestOnlyOneEndingCanBeDenied(t *testing.T) {
	p := begin(t, halcyon, "")
	if err := p.Manipulate(&p.state, &Result{}, "winder-found", Deny); err != nil || len(p.Quests(&p.state)) > 0 {
		t.Errorf("got %v, and quests %v", err, p.Quests(&p.state))
	}
	if err := p.Manipulate(&p.state, &Result{}, "pocket-picked", Deny); !errors.Is(err, ErrNotTuneable) {
		t.Errorf("got %v", err)
	}
}

func TestAVariantPreventsAnActOnce(t *testing.T) {
	p := begin(t, halcyon, "east | east")
	cmd := p.parse("steal cake")
	if preview := p.Preview(&p.state, Command{cmd}); !slices.Equal(preview.PlotPoints, []string{"cake-stolen"}) || !preview.Variants[0].Prevents {
		t.Fatalf("got %+v", preview)
	}
	if err := p.SetVariant(&p.state, Command{cmd}, "caught"); err != nil {
		t.Fatal(err)
	}
	if res := p.Do(&p.state, Command{cmd}); !res.Prevented || len(p.state.Plot) > 0 || len(p.carrying(&p.state)) > 0 {
		t.Errorf("got %+v", res)
	}
	if err := p.SetVariant(&p.state, Command{cmd}, "caught"); !errors.Is(err, ErrNotTuneable) || len(p.Do(&p.state, Command{cmd}).PlotPoints) != 1 {
		t.Errorf("it was prevented twice: %v", err)
	}
}

func TestMovables(t *testing.T) {
	p := begin(t, vault, "wait")
	s := &p.state
	for _, move := range [][2]string{{"box", "den"}, {"troll", "attic"}, {"troll", "hall"}} {
		if err := p.Move(s, move[0], move[1]); !errors.Is(err, ErrNotTuneable) {
			t.Errorf("%v: %v", move, err)
		}
	}
	for range 2 { // driven off, it can be brought back
		if err := p.Move(s, "troll", "den"); err != nil {
			t.Fatal(err)
		}
		if res := p.play("east"); len(res.Encounters) != 1 || !strings.Contains(p.Describe(s, res), "A den.\n\nIt roars.\n\nHere:") {
			t.Errorf("got %+v", res)
		}
		if got := p.reply("attack troll"); got != "It flees." {
			t.Errorf("got %q", got)
		}
		p.play("west")
	}
	if err := p.Move(s, "ruby", ""); err != nil || strings.Contains(p.reply("east"), "ruby") {
		t.Errorf("the ruby was not removed: %v", err)
	}
	p.play("west")
	if err := p.Move(s, "ruby", "den"); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{"east", "take ruby", "drop ruby", "take ruby", "west"} {
		p.play(line)
	}
	if want := []Encounter{{2, Danger, "troll", "den"}, {5, Danger, "troll", "den"}, {11, Reward, "ruby", "den"}}; !slices.Equal(s.Encounters, want) {
		t.Errorf("got %v", s.Encounters)
	}
	if got := p.Movables(s); !slices.Equal(got, []Movable{{"ruby", "ruby", Reward, "", true}, {"troll", "troll", Danger, "", false}}) || p.Move(s, "ruby", "den") == nil {
		t.Errorf("got %v", got)
	}
}
