package study_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/consent"
	"github.com/waylay-study/waylay/internal/results/report/reporttest"
	"github.com/waylay-study/waylay/study"
)

func TestParticipantsAreToldWhenAProgramReadsWhatTheyType(t *testing.T) {
	filled := strings.NewReplacer("[[", "", "]]", "").Replace(consent.Template)
	for _, c := range []struct {
		sends   bool
		consent string
		warns   bool
	}{
		{false, filled, false},
		{true, filled, true},
		{true, consent.Template, false}, // nobody can be shown it yet
		{true, filled + "What you type is sent to a computer program that helps to run the game.", false},
		{true, "A language\nmodel reads your commands.", false},
	} {
		file := reporttest.OutsideFile(fmt.Sprint("sends_text: ", c.sends)) + fmt.Sprintf("stages: [consent, play, debrief]\nconsent: %q\n", c.consent)
		s := new(reporttest.Dataset).PublishWith(t, reporttest.Scribe{Version: "1"}, file, 0)
		if warned := strings.Contains(fmt.Sprint(s.Warnings()), "typed text goes to a program"); warned != c.warns {
			t.Errorf("sends_text %v, and consent that ends %q: warned is %v", c.sends, c.consent[len(c.consent)-30:], warned)
		}
		thawed, err := study.Thaw(s.Freeze()) // without the program
		if err != nil {
			t.Fatal(err)
		}
		debrief := s.Stages[s.StageIndex(study.StageDebrief)].Text
		if strings.Contains(debrief, "read by a computer program") != c.sends || !strings.Contains(debrief, "may have added") || thawed.Outdated() {
			t.Errorf("sends_text %v: the debrief is %q, and outdated is %v", c.sends, debrief, thawed.Outdated())
		}
	}
}
