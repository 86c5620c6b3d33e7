package ifgame

import (
	"cmp"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/base/english"
)

func TestEveryTypeIsRefusedInTheSameWords(t *testing.T) {
	types := enter(t, "pier").types
	for _, object := range []string{"", " the unicorn", " the railing"} {
		seen := map[string]bool{}
		for turn := range 3 {
			var first string
			for _, at := range types {
				p := enter(t, "cliff-path")
				p.state.Turn = turn
				got := strings.Replace(p.reply(at.Verb+object), "to "+at.Verb, "to VERB", 1)
				got = strings.Replace(got, "nobody", "nothing", 1)
				if first == "" {
					first = got
				}
				if got != first || !strings.Contains(got, "VERB") || object == " the railing" && !strings.Contains(got, "railing") {
					t.Errorf("%q is answered with %q, and the first type with %q", at.Verb+object, got, first)
				}
			}
			seen[first] = true
		}
		if len(seen) < 3 {
			t.Errorf("three refusals in a row of %q have only %d wordings", object, len(seen))
		}
	}
}

// The last words of the plural names in the bundled worlds. All other names are singular.
var pluralHeads = english.Set(`awnings banknotes banks bedrooms bills boots canes cards carts chairs cliffs cobbles cufflinks
	deckchairs desks dials doubloons earrings envelopes fibres filings flats gaps gulls huts keys legs
	lumps marks medals nodules notebooks novels offcuts papers pigeonholes portraits posts railings
	reeds rods scales sheets spoons stairs steps tables tiles trees vats wheels winnings`)

func TestEveryFrameAgreesWithEveryThing(t *testing.T) {
	all := []frames{notScenery, notThisWay, notNow, gone, away, nearby, locked, unlocked, unforced, leftAlone, notHere, notThat, onward}
	for _, answer := range everydays {
		all = append(all, answer.alone, answer.here, answer.carried)
	}
	for _, p := range pastimes {
		all = append(all, frames{p.apt, cmp.Or(p.inapt, p.apt), p.alone})
	}
	for _, note := range notes {
		all = append(all, note)
	}
	singularOnly, pluralOnly := english.Set("is has belongs hides stays it"), english.Set("are have belong hide stay them")
	for _, name := range BundledNames() {
		data, _ := Bundled(name)
		w, err := ParseWorld(name, data)
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range w.byID {
			if e.Room != nil {
				continue
			}
			isPlural := pluralHeads[e.Bare[strings.LastIndex(e.Bare, " ")+1:]]
			if english.IsPlural(e.Definite) != isPlural {
				t.Errorf("%s: %q: plural is %v", name, e.Bare, !isPlural)
				continue
			}
			for _, f := range all {
				for turn := range f {
					text := f.say(&State{Turn: turn}, e.Definite, "gather")
					rest, opens := strings.CutPrefix(text, english.Capital(e.Definite)+" ")
					verb, _, _ := strings.Cut(rest, " ")
					disagrees := isPlural && singularOnly[verb] || !isPlural && pluralOnly[verb]
					if opens && disagrees || strings.ContainsAny(text, "{|}") || !strings.ContainsAny(text[len(text)-1:], ".?") {
						t.Fatalf("%s: %q", name, text)
					}
				}
			}
		}
	}
}
