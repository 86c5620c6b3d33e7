package outline

import (
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/outside/outsidetest"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
)

func TestTheOutlineOfAMixedDesign(t *testing.T) {
	s, err := study.Parse("s.yaml", []byte(`
id: a
schedule:
  shifts: [{after: 10, to: magic, prompt: Cast spells.}, {after: 30, to: combat, prompt: Fight., detection_offset: 0}]
  turns: 50
prompts: {opening: Chat.}
factors:
  - {name: policy, within: true, levels: [{name: cucb, manager: cucb}, {name: control, manager: none}]}
  - {name: help, levels: [map, {name: lost, aids: {map: false}}]}
stages:
  - consent
  - kind: blocks
    stages:
      - play
      - {kind: questionnaire, id: now, during: [20], show_if: {factor: policy, is: cucb}, items: [{id: a, kind: text, text: Well}]}
      - {kind: questionnaire, id: way, show_if: {factor: help, is: map}, items: [{id: b, kind: text, text: Well}]}
  - debrief
`), nil)
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	if err := Of(s).WriteText(&text); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"Design: policy (2 levels, within subjects) × help (2 levels, between subjects): 2 conditions, with 2 blocks in 2 orders.\n",
		`
  Cell          policy   help  Manager       Map
  cucb-map      cucb     map   cucb (k = 2)  on
  control-map   control  map   none          on
  cucb-lost     cucb     lost  cucb (k = 2)  off
  control-lost  control  lost  none          off
`,
		"        > Fight.\n      Questionnaire way: 1 question\n  Debrief\n",
		`
Someone in the condition lost meets:
  Consent
  Blocks, in one of these orders: cucb → control; control → cucb
    The block cucb
      Play in Saltmere, for up to 50 turns
        At the start: asked for diplomacy
          > Chat.
        After turn 10: asked for magic
          > Cast spells.
        From turn 16: the manager starts, cucb (k = 2)
        After turn 20: questionnaire now, 1 question
        After turn 30: asked for combat
          > Fight.
        From turn 31: the manager starts afresh
    The block control
      Play in Saltmere, for up to 50 turns
        At the start: asked for diplomacy
          > Chat.
        After turn 10: asked for magic
          > Cast spells.
        After turn 30: asked for combat
          > Fight.
  Debrief
`} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("want\n%s\nin\n%s", want, text.String())
		}
	}
}

func TestTheOutlineSaysWhatAnOutsideProgramIsSent(t *testing.T) {
	registry, err := manager.Registry{}.With(manager.Outside("mine", outsidetest.Start(t, "mine", outsidetest.Fake{}.URL(t))))
	if err != nil {
		t.Fatal(err)
	}
	s, err := study.Loader{Managers: registry}.Parse("s.yaml", []byte(`{id: a, least_reply: 1500ms, conditions: [
		{name: control, manager: none},
		{name: told, manager: {kind: mine, timeout: 1s, fallback: cucb, sends_text: true}},
		{name: untold, manager: mine}]}`), nil)
	if err != nil {
		t.Fatal(err)
	}
	o := Of(s)
	column := slices.Index(o.Cells.Headers, "Outside program")
	for i, want := range []string{
		"none",
		"version fake-1; falls back on cucb (k = 2) after 1s; is sent what players type",
		"version fake-1; falls back on none after 2s; is not sent what players type",
	} {
		if column < 0 || o.Cells.Rows[i][column] != want {
			t.Errorf("want %q in %q", want, o.Cells.Rows[i])
		}
	}
	if !slices.Contains(o.Shared, Setting{"Least time for a reply", "1.5s"}) {
		t.Errorf("got %q", o.Shared)
	}
}
