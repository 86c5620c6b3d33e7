package live

import (
	"errors"
	"testing"

	"github.com/waylay-study/waylay/internal/store"
)

func TestAnOpenStudyThatAdmitsNobodyYetCanBeFinishedStepByStep(t *testing.T) {
	l := newLab(t, "")
	_, err := l.Revise("ada", parse(t, "id: pilot\nconsent: Hello"), 1)
	expectRefusal(t, err, "would shut participants out")
	_, err = l.Publish(parse(t, "id: bare"))
	must(t, err)
	must(t, l.GenerateCodes(t.Context(), "ada", "bare", 1))
}

func TestOnlyAnOwnerChangesHowLongIDsAreKept(t *testing.T) {
	l := newLab(t, "")
	must(t, l.db.Write(func(tx *store.Tx) error {
		return errors.Join(tx.PutAccount(store.Account{Name: "ada"}), tx.SetRole("pilot", "ada", store.Owner),
			tx.PutAccount(store.Account{Name: "ed"}), tx.SetRole("pilot", "ed", store.Editor))
	}))
	must(t, l.SetState("ed", "pilot", store.Closed))
	edit := parse(t, base+"prolific: {keep_ids_days: 1}")
	_, err := l.Revise("ed", edit, 1)
	expectRefusal(t, err, "only an owner")
	_, err = l.Revise("ada", edit, 1)
	must(t, err)
}
