package rehearse

import (
	"strconv"
	"testing"
)

const mixed = `id: mixed
distractions: {offers: turn}
schedule: {detection_offset: 0, turns: 24}
factors:
  - name: place
    within: true
    levels:
      - {name: town, schedule: {shifts: [{after: 2, to: crafting}, {after: 13, to: magic}]}}
      - {name: house, world: seven-rooms, lexicon: seven-rooms, schedule: {prefer: talk, shift_to: eat, shift_after: 2}}
  - {name: policy, levels: [{name: each, manager: one-of-each}, {name: none, manager: none}]}
stages:
  - consent
  - kind: blocks
    stages:
      - play
      - {kind: questionnaire, id: now, during: [5, 9], items: [{id: guess, kind: number, text: Guess, min: 70, max: 80}]}
      - kind: questionnaire
        id: after
        show_if: {factor: place, is: [house]}
        items: [{id: colour, kind: single, text: Pick Blue, options: [Red, Blue], check: instruction, accept: [Blue]}]
  - debrief
`

func TestAMixedDesignIsPlayedThroughThePages(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	summary := must(Run(t.Context(), parse(mixed), dir, Options{Players: 4, Seed: 1}))
	if summary.Usable != 4 || summary.Turns != 4*48 {
		t.Fatalf("%+v", summary)
	}
	place := map[string]string{} // by participant and block
	for _, b := range table(dir, "blocks.csv") {
		place[b["participant"]+b["block"]] = b["factor_place"]
	}
	asked := map[string]int{}
	for _, a := range table(dir, "answers.csv") {
		asked[a["item"]+" "+place[a["participant"]+a["block"]]]++
		if a["item"] == "guess" && must(strconv.Atoi(a["turn"]))%24%4 != 1 {
			t.Errorf("asked after the wrong turn: %v", a)
		}
	}
	if len(asked) != 3 || asked["guess town"] != 8 || asked["guess house"] != 8 || asked["colour house"] != 4 {
		t.Errorf("asked %v", asked)
	}
	used := map[string]map[string]int{"town1": {}, "town2": {}, "house1": {}} // by place and phase
	for _, turn := range table(dir, "turns.csv") {
		if counts := used[place[turn["participant"]+turn["block"]]+turn["phase"]]; counts != nil && turn["used"] != "" {
			counts[turn["used"]]++
		}
	}
	for when, style := range map[string]string{"town1": "crafting", "town2": "magic", "house1": "eat"} {
		for other, n := range used[when] {
			if n > used[when][style] {
				t.Errorf("in %s, %s was used more than %s: %v", when, other, style, used[when])
			}
		}
		if used[when][style] == 0 {
			t.Errorf("in %s, nobody took up %s", when, style)
		}
	}
}
