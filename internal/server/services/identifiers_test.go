package services

import (
	"errors"
	"testing"

	"github.com/waylay-study/waylay/internal/server/enrol"
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/store"
)

func TestSomeoneErasedAtTheConsentFormCannotGoOnWithoutAnID(t *testing.T) {
	l := newLab(t, "")
	token, err := l.Enrolment.Enter("pilot", idsOf("ann"))
	must(t, err)
	form := l.at(token).Protocol.Consent.Hash()
	must(t, l.Retention.Erase("ada", "pilot", "person-ann"))
	if err := l.Enrolment.Consent(token, enrol.Answer{Agree: true, FormHash: form}); !errors.Is(err, live.ErrNotFound) {
		t.Errorf("the page that was still open began a run that no list could name: %v", err)
	}
}

func TestAMistypedTestIDLeavesNoArrivalBehind(t *testing.T) {
	l := newLab(t, "")
	_, err := l.Enrolment.Enter("pilot", idsOf("looked"))
	must(t, err)
	for _, pid := range []string{"person-typo", "person-looked"} {
		must(t, l.Enrolment.MarkTest("ed", store.Editor, "pilot", pid, true))
		must(t, l.Enrolment.MarkTest("ed", store.Editor, "pilot", pid, false))
	}
	everyone, err := store.Get(t.Context(), l.Studies.DB, func(tx *store.Tx) ([]store.Participant, error) { return tx.Participants("pilot") })
	if rows := l.imported(); err != nil || len(everyone) != 1 || len(rows) != 1 || rows[0].Participant != "person-looked" {
		t.Errorf("%d arrivals, with the IDs %+v: %v", len(everyone), rows, err)
	}
}
