package live

import (
	"testing"
)

func TestAnOpenStudyThatAdmitsNobodyYetCanBeFinishedStepByStep(t *testing.T) {
	l := newLab(t, "")
	_, err := l.Revise("ada", parse(t, "id: pilot\nconsent: Hello"), 1)
	expectRefusal(t, err, "would shut participants out")
	_, err = l.Publish(parse(t, "id: bare"))
	must(t, err)
	must(t, l.GenerateCodes(t.Context(), "ada", "bare", 1))
}
