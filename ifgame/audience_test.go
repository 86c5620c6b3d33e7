package ifgame

import (
	"strings"
	"testing"
)

func TestAQuestionIsAnsweredBeforeAnySmallTalk(t *testing.T) {
	replies{
		"change places":     "do you like your job? | do you like it here?",
		"old enough":        "how old are you",
		"Family is":         "are you married? | do you have children?",
		"feels like always": "how long have you lived here?",
		"bearing up":        "hows it going | you ok?",
		"keep me busy":      "is it busy today?",
		"nothing to fetch":  "anything i can do for u | ask Finch if he needs any materials gathered",
		"Nothing for you":   "wheres the leter | You still have the letter?",
	}.check(t, after(t, "talk to finch", "post-office"), "diplomacy")
}

func TestWordsThatAreForNobodyAreNoChoiceToTalk(t *testing.T) {
	replies{
		"went well":      "do i get a second chance?",
		"no quicker way": "cant u just skip there",
		"What":           `Caramba, this town is big | "What a mess," I mutter to myself.`,
	}.check(t, after(t, "gather ore", "clock-corner", "copper ore"), "")
	retry := after(t, "gather ore", "clock-corner", "copper ore")().play("Ay, what a bad luck. I can try other time?")
	if retry.ActionType+retry.Attempted != "crafting" {
		t.Errorf("trying again after an outcry counts as %q", retry.ActionType+retry.Attempted)
	}
	for _, line := range []string{"I give her my solemn word, then go north", "what I want is to go north"} {
		if p := enter(t, "fish-quay"); p.play(line).ActionType != "" || p.state.Room != "bandstand" {
			t.Errorf("%q leads to %s, or counts", line, p.state.Room)
		}
	}
}

func TestNarrationChoosesTheListenerOrTheDeed(t *testing.T) {
	start := after(t, "look", "schoolroom", "ochre")
	replies{
		"Pip":        `"Is she strict?" I whisper to Pip. | say "hello" to Pip`,
		"Miss Abara": `"Is there anything I can do for you while I am here?" I ask her gently.`,
	}.check(t, start, "diplomacy")
	replies{"scoop the ochre": `"May I?" I ask, and gather the ochre.`}.check(t, start, "crafting")
}

func TestAWordIsExplainedHoweverItIsAskedFor(t *testing.T) {
	replies{
		"Hinge means":    "hinge and catch, I dont understand this two words",
		"Dummy means":    "For what serves a dummy?",
		"cannot explain": "serendipity is a funny word, what is the significate?",
	}.check(t, after(t, "look", "slipway"), "")
}

func TestAThingIsShownOnlyIfItIsHeldOut(t *testing.T) {
	for line, isShown := range map[string]bool{
		"I lay the feather on the counter and look him in the eye": true,
		"I put the feather back into my bag":                       false,
		"I hold the feather up to the light":                       false,
	} {
		p := begin(t, halcyon, "")
		p.state.move("feather", carried)
		p.play("talk to pim")
		if res := p.play(line); strings.HasPrefix(res.Reading, "show") != isShown {
			t.Errorf("%q is read as %q", line, res.Reading)
		}
	}
}
