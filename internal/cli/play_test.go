package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const twoWorlds = `id: a
manager: none
prompts: {opening: Begin.}
schedule: {detection_offset: 0, turns: 4}
factors:
  - name: place
    within: true
    levels:
      - name: town
        schedule: {turns: 5, shifts: [{after: 1, to: magic, prompt: Cast.}, {after: 3, to: combat, prompt: Fight.}]}
      - name: house
        world: seven-rooms
        lexicon: seven-rooms
        schedule: {prefer: talk, shifts: [{after: 2, to: eat, prompt: Eat.}]}
stages:
  - consent
  - {kind: questionnaire, id: first, items: [{id: a, kind: text, text: Well}]}
  - kind: blocks
    stages:
      - play
      - {kind: questionnaire, id: now, during: [1], items: [{id: b, kind: text, text: Well}]}
      - {kind: questionnaire, id: indoors, show_if: {factor: place, is: [house]}, items: [{id: c, kind: text, text: Well}]}
  - {kind: questionnaire, id: last, items: [{id: d, kind: text, text: Well}]}
`

func playTwoWorlds(t *testing.T, c playCmd) (string, error) {
	t.Helper()
	c.Study = filepath.Join(t.TempDir(), "study.yaml")
	if err := os.WriteFile(c.Study, []byte(twoWorlds), 0o600); err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	err := c.Run(&console{in: strings.NewReader(strings.Repeat("look\n", 20)), out: &out, err: io.Discard})
	return out.String(), err
}

func TestPlayShowsEachBlockPromptAndQuestionnaireInItsPlace(t *testing.T) {
	out, err := playTwoWorlds(t, playCmd{Order: 2})
	marks := regexp.MustCompile(`questionnaire \w+|Block .*\w|\*\*\* \w+|\d left|last turn`).FindAllString(out, -1)
	want := []string{"questionnaire first",
		"Block 1 of 2: house", "*** Begin", "4 left", "questionnaire now", "3 left", "*** Eat", "2 left", "1 left", "questionnaire indoors",
		"Block 2 of 2: town", "*** Begin", "5 left", "*** Cast", "questionnaire now", "4 left", "3 left", "*** Fight", "2 left",
		"1 left", "questionnaire last", "last turn"}
	if err != nil || !slices.Equal(marks, want) {
		t.Errorf("got %q; error %v", marks, err)
	}
}

func TestPlayPrintsOneObjectALineThroughBlocks(t *testing.T) {
	out, err := playTwoWorlds(t, playCmd{Order: 1, JSON: true})
	var got []string
	for line := range strings.Lines(out) {
		var turn playedTurn
		if err := json.Unmarshal([]byte(line), &turn); err != nil {
			t.Fatal(err)
		}
		got = append(got, fmt.Sprint(turn.Turn, turn.Block, turn.Done, turn.Next != nil, turn.Questionnaires))
	}
	want := []string{"0 1 false false [first]", "1 1 false false [now]", "2 1 false false []", "3 1 false false []", "4 1 false false []",
		"5 1 true true []", "6 2 false false [now]", "7 2 false false []", "8 2 false false []", "9 2 true false [indoors last]"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q; error %v", got, err)
	}
}

func TestPlayListsTheOrdersForOneThatIsUnknown(t *testing.T) {
	for _, order := range []int{0, 3} {
		if _, err := playTwoWorlds(t, playCmd{Order: order}); err == nil || !strings.Contains(err.Error(), "2  house → town") {
			t.Errorf("--order %d: %v", order, err)
		}
	}
}

func TestPlaySaysWhyOnlyWhenAsked(t *testing.T) {
	const why = "[Read as: look 60 (stated, verb). Counted as: none.]"
	for asked, want := range map[bool]int{true: 9, false: 0} {
		out, err := playTwoWorlds(t, playCmd{Order: 1, Why: asked})
		if got := strings.Count(out, "[Read as"); err != nil || got != want || asked && !strings.Contains(out, why) {
			t.Errorf("with --why %v: %d reasons, want %d; error %v\n%s", asked, got, want, err, out)
		}
	}
}
