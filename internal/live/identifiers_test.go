package live

import (
	"errors"
	"testing"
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
