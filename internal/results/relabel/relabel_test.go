package relabel

import (
	"slices"
	"testing"

	"github.com/waylay-study/waylay/study/trace"
)

func TestApply(t *testing.T) {
	rules := Rules{Keywords: []Rule{{"tinker", "crafting"}, {"rig up", "crafting"}}, Overrides: []Rule{{Key("Tinker bell!"), "magic"}, {Key("hit it off"), "none"}}}
	for _, c := range []struct {
		turn                       trace.Turn
		label, countedAs, original string
	}{
		{trace.Turn{Command: "Tinkering with it", Label: "none"}, "crafting", "crafting", "none"},
		{trace.Turn{Command: "I rigged up a sail", Label: "none"}, "crafting", "crafting", "none"},
		{trace.Turn{Command: "don't tinker", Label: "none"}, "none", "", ""},
		{trace.Turn{Command: "stinker", Label: "none"}, "none", "", ""},
		{trace.Turn{Command: "ask the tinker", Label: "diplomacy", CountedAs: "diplomacy"}, "diplomacy", "diplomacy", ""},
		{trace.Turn{Command: "tinker  bell", Label: "none"}, "magic", "magic", "none"},
		{trace.Turn{Command: "hit it off", Label: "combat", CountedAs: "combat"}, "none", "", "combat"},
		{trace.Turn{Command: "tinker with rune", Label: "none", ActionType: "magic", CountedAs: "magic"}, "crafting", "magic", "none"},
		{trace.Turn{Command: "tinker along north", Label: "none", NoAttempt: true}, "crafting", "", "none"},
		{trace.Turn{Command: "tinker bell", Label: "move", NoAttempt: true}, "magic", "", "move"},
		{trace.Turn{Command: "bop it", Label: "none", CountedAs: "combat"}, "none", "combat", ""},
	} {
		turns := []trace.Turn{c.turn}
		rules.Apply(turns, []string{"diplomacy", "combat", "crafting", "magic"})
		if got := turns[0]; got.Label != c.label || got.CountedAs != c.countedAs || got.Original != c.original {
			t.Errorf("%q: label %q, counted as %q, originally %q", got.Command, got.Label, got.CountedAs, got.Original)
		}
	}
}

// The game hands the later commands of a line back, and each becomes a turn of its own.
func TestOnlyALinesFirstCommandIsRelabelled(t *testing.T) {
	rules := Rules{Keywords: []Rule{{"tinker", "crafting"}, {"mix and match", "crafting"}}}
	for command, want := range map[string]string{
		"look and tinker": "none", "look, then tinker": "none", "look. tinker with it": "none", "wait; tinker": "none",
		"tinker and look": "crafting", "ok. and then tinker": "crafting", "nell, tinker with it": "crafting", "mix and match": "crafting",
		"Thank you. I tinker with it": "crafting", "check my bag to find a tinker": "none", "tinkering is dull": "none",
	} {
		if got := rules.Label(command, None); got != want {
			t.Errorf("%q is %s, want %s", command, got, want)
		}
	}
}

func TestAgainFollowsTheLineThatItRepeats(t *testing.T) {
	var turns []trace.Turn
	for i, command := range []string{"again", "tinker", "again", "Once more, please", "look", "g", "tinker", "again"} {
		turns = append(turns, trace.Turn{Command: command, Label: None, Detail: trace.Detail{Play: 1 + i/7}})
	}
	Rules{Keywords: []Rule{{"tinker", "crafting"}}}.Apply(turns, []string{"crafting"})
	var got []string
	for _, turn := range turns {
		got = append(got, turn.Label)
	}
	if want := []string{None, "crafting", "crafting", "crafting", None, None, "crafting", None}; !slices.Equal(got, want) || turns[2].CountedAs != "crafting" {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALineIsARepeatOnlyIfItsRevisionTookItForOne(t *testing.T) {
	for _, tc := range []struct {
		command  string
		revision int
		want     string
	}{
		{"retry", 1, None}, {"I try one more time", 1, None}, {"retry", 2, "crafting"},
		{"g please", 1, "crafting"}, {"Again??", 1, "crafting"}, {"Again??", 2, None}, {"same again", 1, "crafting"},
	} {
		turns := []trace.Turn{{Command: "tinker", Label: None}, {Command: tc.command, Label: None}}
		turns[1].Revision = tc.revision
		rules := Rules{Keywords: []Rule{{"tinker", "crafting"}}}
		rules.Apply(turns, []string{"crafting"})
		if turns[1].Label != tc.want {
			t.Errorf("%+v: got %s", tc, turns[1].Label)
		}
		line := Line{Command: tc.command, Label: None, Repeats: "tinker", RepeatsLabel: None}
		if got := rules.LabelLine(line); got != "crafting" {
			t.Errorf("%q, known to be a repeat, is %s", tc.command, got)
		}
	}
}
