package ifgame

import (
	"strings"
	"testing"
)

// The verbs of these types mean something else to the parser in a world that lacks them.
const fairWorld = `
title: The Fair
types:
  - {name: cleaning, verb: clean, about: tidying, verbs: [wipe], distractions: [{name: a puddle, text: Wet., success: Dry.}]}
  - {name: trading, verb: buy, about: shopping, verbs: [sell], distractions: [{name: a vase, text: Blue., success: Sold.}]}
  - {name: cooking, verb: cook, about: baking, verbs: [bake], distractions: [{name: a trout, text: Raw., success: Done.}]}
  - {name: building, verb: build, about: huts, distractions: [{name: a kit, text: Flat., success: Built.}]}
  - {name: climbing, verb: climb, about: heights, distractions: [{name: a mast, text: Tall., success: Up.}]}
  - {name: picking, verb: gather, about: foraging, distractions: [{name: a plum, text: Ripe., success: Picked.}]}
rooms:
  - {id: green, name: Green, text: A lawn., exits: {west: barn}, scenery: [{names: [bench], text: It is oak.}]}
  - {id: barn, name: Old Barn, text: It is dim., exits: {east: green, west: beyond}}
  - {id: beyond, name: Over There, aliases: [yonder], text: Fields., exits: {east: barn}}
`

func TestEveryTypeOfAWorldIsRefusedAndCountedAlike(t *testing.T) {
	w := walkedWorld(t, fairWorld)
	for _, kind := range w.types {
		for _, object := range []string{"the bench", "a hat"} {
			p, line := walker(t, w, "green"), kind.Verb+" "+object
			res := p.play(line)
			got := p.Describe(&p.state, res)
			if counted(res) != kind.Name || !strings.Contains(got, "nothing to "+kind.Verb) {
				t.Errorf("%q counts as %q, and gives %q", line, counted(res), got)
			}
		}
	}
}

func TestAWorldDoesNotDenyItsOwnTypes(t *testing.T) {
	walker(t, walkedWorld(t, fairWorld), "green").says(t,
		"is there a shop?", "Trading is shopping",
		"recipes", "Cooking is baking")
}

func TestARoomMayBeNamedInSmallWordsAlone(t *testing.T) {
	walker(t, walkedWorld(t, fairWorld), "green").says(t, "I bound off to yonder", "Old Barn")
}
