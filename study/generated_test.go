package study

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"
)

// releasedDebrief is the text that the first release wrote into every study of play.
const releasedDebrief = `Games that adapt to their players can be slow to notice when a player's taste changes. We asked you to
change your style of play in order to study that.

After the change, the game may have added people, creatures and objects to the places that you entered, to see which
you chose. How many it added, if any, was decided by chance when you began. There were no wrong choices, and if you could
not find what you were asked to look for, that was by design.`

const (
	debriefed  = "id: a\nstages: [consent, play, debrief]\n"
	controlled = "conditions: [{name: a, manager: cucb}, {name: b, manager: none}]\n"
	judged     = "{kind: judging, stimuli: [{id: b, bot: novice}]}"
)

func debriefOf(s *Study) string { return s.Stages[s.StageIndex(StageDebrief)].Text }

func withDebrief(text string) string {
	return fmt.Sprintf("id: a\nstages: [consent, play, {kind: debrief, text: %q}]\n", text)
}

func example(t *testing.T, name string) string {
	t.Helper()
	file, err := os.ReadFile("../examples/" + name + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func TestTheDefaultDebriefSaysOnlyWhatTheDesignDid(t *testing.T) {
	claims := []string{"change your style", "After the change", "may have added", "dropped hints", "what came of",
		"rewards and dangers", "did not adapt", "by chance", "by design", "such programs", "Your verdicts"}
	adaptive, _, _ := strings.Cut(example(t, "adaptive"), "    text: >-\n      Some players")
	for _, c := range []struct{ name, file, want string }{
		{"the main study", debriefed + controlled, "change your style, After the change, may have added, by chance, by design"},
		{"one condition", debriefed, "change your style, After the change, may have added, by design"},
		{"a style that the world has", debriefed + "schedule: {shift_to: combat}",
			"change your style, After the change, may have added"},
		{"detection", debriefed + "schedule: {detect: 2}", "change your style, may have added, by design"},
		{"no manager", debriefed + "conditions: [{name: a, manager: none}]", "change your style, did not adapt, by design"},
		{"a bandit and no shift", debriefed + controlled + "schedule: {shift_after: 0}", "may have added, by chance"},
		{"a plot", debriefed + "world: halcyon\nconditions: [{name: a, manager: sbdm}]", "dropped hints"},
		{"two managers", debriefed + "world: halcyon\nconditions: [{name: a, manager: sbdm}, {name: b, manager: gem}]",
			"dropped hints, what came of, by chance"},
		{"adaptive", adaptive, "rewards and dangers, by chance"},
		{"BDI", example(t, "bdi"), "did not adapt, such programs"},
		{"judging", example(t, "judging"), "Your verdicts"},
		{"play and judging", "id: a\nworld: halcyon\nstages: [consent, play, " + judged + ", debrief]",
			"did not adapt, Your verdicts"},
	} {
		s := parse(t, c.file)
		var made []string
		for _, claim := range claims {
			if strings.Contains(oneLine(debriefOf(s)), claim) {
				made = append(made, claim)
			}
		}
		if got := strings.Join(made, ", "); got != c.want {
			t.Errorf("%s: it says %s; want %s", c.name, got, c.want)
		}
		authored := s.Authored()
		again := parse(t, string(s.Freeze().Protocol))
		if authored.Stages[s.StageIndex(StageDebrief)].Text != "" || debriefOf(again) != debriefOf(s) || again.Warnings() != nil {
			t.Errorf("%s: its debrief is not known as generated: %v", c.name, again.Warnings())
		}
	}
	if got := debriefOf(parse(t, debriefed+controlled)); got != releasedDebrief {
		t.Errorf("the main study's debrief has changed to %q", got)
	}
}

// The first release's downloads were its frozen protocols, and an export still has one.
func TestTextsThatWereWrittenOutFollowAnEdit(t *testing.T) {
	frozen := string(parse(t, debriefed+controlled).Freeze().Protocol)
	for _, c := range []struct{ old, edited, sameAs string }{
		{"shift_to: crafting", "shift_to: magic", controlled + "schedule: {shift_to: magic}"},
		{"prefer: diplomacy", "prefer: combat", controlled + "schedule: {prefer: combat}"},
		{"shift_after: 20", "shift_after: 0", controlled + "schedule: {shift_after: 0}"},
	} {
		got, want := parse(t, strings.Replace(frozen, c.old, c.edited, 1)), parse(t, debriefed+c.sameAs)
		if !bytes.Equal(got.Freeze().Protocol, want.Freeze().Protocol) {
			t.Errorf("%s: got %+v and %q", c.edited, got.Prompts, debriefOf(got))
		}
		if !strings.Contains(got.Warnings().Error(), "written afresh") {
			t.Errorf("%s: the file's text was replaced without a word", c.edited)
		}
	}
}

func TestAPromptWrittenForAnotherWorldIsWrittenAfresh(t *testing.T) {
	s := parse(t, `id: a
prompts:
  opening: >-
    Play as someone who prefers Cleaning, which is getting rid of dust: type "clean" and a name.
    Keep exploring, since new places bring new chances.`)
	if s.Prompts != s.WrittenPrompts() {
		t.Errorf("got %+v", s.Prompts)
	}
}

func TestATextThatAResearcherChangedIsTheirOwn(t *testing.T) {
	shorter := strings.Replace(releasedDebrief, " How many it added, if any, was decided by chance when you began.", "", 1)
	prompt := strings.Replace(parse(t, "id: a").Prompts.Shift, "gathering materials", "finding things", 1)
	for _, debrief := range []string{shorter, releasedDebrief + " Thank you."} {
		s := parse(t, withDebrief(debrief)+controlled+fmt.Sprintf("prompts: {shift: %q}", prompt))
		if own := s.Authored(); own.Stages[2].Text != debrief || own.Prompts != (Prompts{Shift: prompt}) || s.Warnings() != nil {
			t.Errorf("got %+v, %q, %v", own.Prompts, own.Stages[2].Text, s.Warnings())
		}
	}
}

func TestAPromptThatGivesATypeAnotherNameIsTheResearchersOwn(t *testing.T) {
	prompt := strings.Replace(parse(t, "id: a").Prompts.Shift, "Crafting", "Tinkering", 1)
	file := fmt.Sprintf("id: a\nprompts: {shift: %q}\n", prompt)
	if s := parse(t, file); s.Prompts.Shift != prompt || s.Warnings() != nil {
		t.Errorf("got %q, %v", s.Prompts.Shift, s.Warnings())
	}
	s := parse(t, file+"schedule: {shift_to: magic}")
	if s.Prompts.Shift != prompt || !strings.Contains(s.Warnings().Error(), "names crafting, but the schedule has magic") {
		t.Errorf("under another schedule: got %q, %v", s.Prompts.Shift, s.Warnings())
	}
}

func TestAStoredStudyKeepsItsTextsAndKnowsIfTheyMislead(t *testing.T) {
	for _, c := range []struct {
		name, settings, old, edited string
		outdated                    bool
	}{
		{"the main study", controlled, "", "", false},
		{"one condition", "", "", "", false},
		{"no shift", "world: halcyon", "", "", true},
		{"a prompt for another type", controlled, "shift_to: crafting", "shift_to: magic", true},
	} {
		fresh := parse(t, withDebrief("TEXT")+c.settings)
		frozen := fresh.Freeze()
		protocol := strings.Replace(string(frozen.Protocol), "TEXT", fmt.Sprintf("%q", releasedDebrief), 1)
		frozen.Protocol = []byte(strings.Replace(protocol, c.old, c.edited, 1))
		s, err := Thaw(frozen)
		if err != nil {
			t.Fatal(err)
		}
		if debriefOf(s) != releasedDebrief || s.Prompts != fresh.Prompts {
			t.Errorf("%s: people under way would see %+v and %q", c.name, s.Prompts, debriefOf(s))
		}
		if own := s.Authored(); own.Prompts != (Prompts{}) || own.Stages[2].Text != "" {
			t.Errorf("%s: generated text counts as the researcher's: %+v", c.name, own)
		}
		if s.Outdated() != c.outdated || (s.Warnings() != nil) != c.outdated {
			t.Errorf("%s: outdated is %v, with %v", c.name, s.Outdated(), s.Warnings())
		}
	}
}
