package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// screenshotAtBothSizes leaves the window at a phone's size.
func screenshotAtBothSizes(b *browser, name string) {
	b.Resize(desktop)
	b.Screenshot(name + "-desktop")
	b.Resize(phone)
	b.Screenshot(name + "-phone")
}

func TestAFarPlaceIsReachedByRepeatingOneTap(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.Resize(phone)
	s := serve(t, pilot())
	b.Join(s.Link("ann"))
	isOffered := element("#onward") + ".checkVisibility()"
	equal(t, "walking on is offered at the start", eval[bool](b, isOffered), false)
	compassTop := element("#exits [value=north]") + ".getBoundingClientRect().top"
	before := eval[float64](b, compassTop)
	b.Say(1, "ferry steps")
	b.WaitText("#onward", "Walk on to the Ferry Steps")
	b.Wait(inView(element("#onward")))
	equal(t, "the compass's place on the way", eval[float64](b, compassTop), before)
	screenshotAtBothSizes(b, "walk-on")
	equal(t, "the input on the way", b.Value("#command"), "")
	b.Say(2, "examine the clock")
	for turn := 3; turn <= 4; turn++ {
		b.Click("#onward")
		b.WaitTurn(turn)
	}
	b.Wait("!" + isOffered)
	var turns []string
	for _, turn := range s.Export(pilotID).Table("turns.csv") {
		turns = append(turns, turn.Get("room")+" "+turn.Get("aids"))
	}
	equal(t, "the rooms and aids", fmt.Sprintf("%q", turns),
		`["clock-corner " "clock-corner " "tide-station tappable_exits" "ferry-steps tappable_exits"]`)
}

func TestTheGameNamesTheWayOutAsAPhoneShowsIt(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.Resize(phone)
	b.Join(serve(t, pilot()).Link("ann"))
	b.Say(1, "I want to quit")
	said := b.Text("#transcript")
	contains(t, said, `"`+b.Text("#panel-toggle")+`"`)
	b.Click("#panel-toggle")
	b.Wait(inView(element("#panel .leave a")))
	contains(t, said, `"`+b.Text("#panel .leave a")+`"`)
}

func TestExitsOffTheCompassCanBeTappedAndAreOnTheMap(t *testing.T) {
	t.Parallel()
	s := newServer(t, pilot("world: {file: tower.yaml}", "conditions: [{name: plain, manager: {kind: none}}]"))
	check(t, os.WriteFile(filepath.Join(filepath.Dir(s.Files[0]), "tower.yaml"), []byte(`
title: Tower
types:
  - {name: combat, verb: attack, about: fighting}
  - {name: crafting, verb: gather, about: making things}
  - {name: diplomacy, verb: talk to, about: talking}
  - {name: magic, verb: cast, about: spells}
  - {name: stealth, verb: steal, about: stealing}
rooms:
  - {id: yard, name: Yard, text: Grass., exits: {in: hall}}
  - {id: hall, name: Hall, text: Stone., exits: {out: yard, up: roof, down: vault}}
  - {id: roof, name: Roof, text: Wind., exits: {down: hall}}
  - {id: vault, name: Vault, text: Dust., exits: {up: hall}}
`), 0o600))
	s.Start()
	b := newBrowser(t)
	b.Resize(phone)
	b.Join(s.Link("ann"))
	for i, step := range [][2]string{{"in", "up,down,out"}, {"up", "down"}, {"down", "up,down,out"}} {
		b.Click("#exits [value=" + step[0] + "]")
		b.WaitTurn(i + 1)
		equal(t, "the further exits after "+step[0], eval[string](b,
			`[...document.querySelectorAll("#exits .occasional")].filter(e => e.checkVisibility()).map(e => e.value).join()`), step[1])
	}
	screenshotAtBothSizes(b, "exits-off-the-compass")
	equal(t, "the rooms on the map", eval[int](b,
		`new Set([...document.querySelectorAll("#map rect")].map(e => [e.x.baseVal.value, e.y.baseVal.value].join())).size`), 3)
	contains(t, eval[string](b, element("#whereabouts")+".textContent"), "Not yet explored: down.")
}
