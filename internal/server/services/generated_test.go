package services

import (
	"bytes"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/study"
)

func TestARestartMendsGeneratedTextOnlyIfItMisleadsAndNoEditIsUndone(t *testing.T) {
	const (
		// Sentences that the first release wrote into every debrief.
		untrueDetail = "How many it added, if any, was decided by chance when you began."
		untrueClaim  = "After the change, the game may have added people, creatures and objects to the places that you entered, " +
			"to see which you chose."
	)
	for _, c := range []struct {
		name, debrief string
		edited        bool
		want          int
		mended        bool
	}{
		{"a detail differs", untrueDetail, false, 1, false},
		{"it misleads", untrueClaim, false, 2, true},
		{"it misleads, and the console has saved since", untrueClaim, true, 2, false},
	} {
		const design = "id: old\nworld: halcyon\nstages: [consent, play, DEBRIEF]"
		l, file := newLab(t, ""), parse(t, strings.Replace(design, "DEBRIEF", "debrief", 1))
		frozen := parse(t, strings.Replace(design, "DEBRIEF", "{kind: debrief, text: TEXT}", 1)).Freeze()
		frozen.Protocol = bytes.Replace(frozen.Protocol, []byte("TEXT"), []byte(c.debrief), 1)
		earlier, err := study.Thaw(frozen)
		must(t, err)
		_, err = l.Publisher.Publish(earlier)
		must(t, err)
		if c.edited {
			must(t, l.Publisher.GenerateCodes(t.Context(), "ada", "old", 1))
		}
		for range 2 {
			if number, err := l.Publisher.Publish(file); err != nil || number != c.want {
				t.Errorf("%s: version %d, want %d: %v", c.name, number, c.want, err)
			}
		}
		first, err := l.Studies.Version(t.Context(), "old", 1)
		must(t, err)
		current, err := l.Studies.Study(t.Context(), "old")
		must(t, err)
		if mended := current.Stages[2].Text == file.Stages[2].Text; mended != c.mended || first.Stages[2].Text != c.debrief {
			t.Errorf("%s: version 1 says %q, and the current one %q", c.name, first.Stages[2].Text, current.Stages[2].Text)
		}
	}
}
