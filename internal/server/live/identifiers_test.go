package live

import (
	"errors"
	"testing"

	"github.com/waylay-study/waylay/internal/server/store"
)

func TestSomeoneErasedAtTheConsentFormCannotGoOnWithoutAnID(t *testing.T) {
	l := newLab(t, "")
	token, err := l.Enter("pilot", idsOf("ann"))
	must(t, err)
	form := l.at(token).Protocol.Consent.Hash()
	must(t, l.Erase("ada", "pilot", "person-ann"))
	if err := l.Consent(token, Answer{Agree: true, FormHash: form}); !errors.Is(err, ErrNotFound) {
		t.Errorf("the page that was still open began a run that no list could name: %v", err)
	}
}

func TestAMistypedTestIDLeavesNoArrivalBehind(t *testing.T) {
	l := newLab(t, "")
	_, err := l.Enter("pilot", idsOf("looked"))
	must(t, err)
	for _, pid := range []string{"person-typo", "person-looked"} {
		must(t, l.MarkTest("ed", store.Editor, "pilot", pid, true))
		must(t, l.MarkTest("ed", store.Editor, "pilot", pid, false))
	}
	everyone, err := store.Get(t.Context(), l.db, func(tx *store.Tx) ([]store.Participant, error) { return tx.Participants("pilot") })
	if rows := l.imported(); err != nil || len(everyone) != 1 || len(rows) != 1 || rows[0].Participant != "person-looked" {
		t.Errorf("%d arrivals, with the IDs %+v: %v", len(everyone), rows, err)
	}
}
