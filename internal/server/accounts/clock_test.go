package accounts

import (
	"errors"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/server/store"
)

func TestASignInMadeUnderAClockFarAheadEndsWhenItIsPutRight(t *testing.T) {
	db, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	now := time.Now()
	a := New(db, func() time.Time { return now })
	link, linkErr := a.SetupLink()
	secret, err := a.SetPassword(link, "ada", "a few unrelated words")
	if err = errors.Join(linkErr, err); err != nil {
		t.Fatal(err)
	}
	now = now.Add(-time.Hour)
	if _, err := a.Session(t.Context(), secret); err != nil {
		t.Errorf("with the clock an hour back: %v", err)
	}
	now = now.Add(-33 * 24 * time.Hour)
	if _, err := a.Session(t.Context(), secret); !errors.Is(err, ErrExpired) {
		t.Errorf("with the clock 33 days back: %v", err)
	}
}
