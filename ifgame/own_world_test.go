package ifgame

import (
	"os"
	"strings"
	"testing"
)

// mill is a small world whose types, mending and chatting, are none of the bundled ones.
func mill() (*World, error) { return millWith("", "") }

func millWith(old, changed string) (*World, error) {
	data, err := os.ReadFile("testdata/mill.yaml")
	if err != nil {
		return nil, err
	}
	return ParseWorld("mill.yaml", []byte(strings.Replace(string(data), old, changed, 1)))
}

func TestAGlossarysWordIsNeverRespelt(t *testing.T) {
	for _, line := range []string{"what is a weir?", "what are weirs", "define weir", "weir?"} {
		begin(t, mill, "").says(t, line, "Weir means a low dam.")
	}
}

func TestAComplaintInConversationCountsAsNothing(t *testing.T) {
	for isComplaint, lines := range map[bool]string{
		true: "this is hard, isn't it | this is so confusing | it's too difficult for me | isn't this a bit tricky? | " +
			"I hate this | ugh this is getting complicated | I'm bored | this is no fun | too hard",
		false: "that must be hard for you | is milling hard? | this is hard work for you, isn't it",
	} {
		for line := range strings.SplitSeq(lines, " | ") {
			if res := begin(t, mill, "in | talk to marta").play(line); res.NoAttempt != isComplaint || (res.ActionType == "") != isComplaint {
				t.Errorf("%q is read as %s", line, res.Why)
			}
		}
	}
}

func TestAWorldsOwnVerbOfMakingIsNotPutOff(t *testing.T) {
	for _, line := range []string{"mend ladder", "fix the steps", "repair my boots", "mend", "how do I mend", "mend marta"} {
		if got := begin(t, mill, "in").reply(line); strings.Contains(got, "no time for making") || !strings.Contains(got, "mend") {
			t.Errorf("%q gives %q", line, got)
		}
	}
	enter(t, "cliff-path").says(t, "mend my boots", "no time for making") // where mending is no type of its own
}

func TestAnActThatMustWaitSaysNotYet(t *testing.T) {
	begin(t, mill, "in | up").says(t, "fix hopper", " yet", "fix hopper", " yet",
		"down", "Marta", "talk to marta", "asks you", "up", "Loft", "fix hopper", "You mend the hopper.", "fix hopper", "nothing more")
}

func TestACallForHelpIsNoAttempt(t *testing.T) {
	for _, line := range []string{"help", "?", "help me", "how do I play"} {
		if res := begin(t, mill, "").play(line); !res.NoAttempt {
			t.Errorf("%q may count (%s)", line, res.Why)
		}
	}
}

func TestAFactThatCouldNeverBeToldIsRefused(t *testing.T) {
	if _, err := millWith("until: [mended]", "until: [mended, briefed]"); err == nil || !strings.Contains(err.Error(), "facts[0].until") {
		t.Errorf("got %v", err)
	}
}

func TestAMeaningThatRestatesItsTermDrawsAWarning(t *testing.T) {
	for meaning, want := range map[string]int{
		"A weir is a low dam.": 1, "weirs are low dams": 1, "Weir means a dam": 1, "A weir holds water back.": 1,
		"a low dam": 0, "A low dam.": 0, "a weir wall or low dam": 0,
	} {
		w, err := millWith("a low dam", meaning)
		if err != nil {
			t.Fatal(err)
		}
		if got := w.Warnings(); len(got) != want {
			t.Errorf("%q draws %v", meaning, got)
		}
	}
}
