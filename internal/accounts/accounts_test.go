package accounts

import (
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/store"
)

const password = "a few unrelated words"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// withAda makes the first account. The test moves the clock.
func withAda(t *testing.T) (a *Accounts, signedIn string, clock *time.Time) {
	db := must(store.Open(t.TempDir()))
	t.Cleanup(func() { _ = db.Close() })
	clock = new(time.Unix(1e9, 0))
	a = New(db, func() time.Time { return *clock })
	return a, must(a.SetPassword(must(a.SetupLink()), "ada", password)), clock
}

func TestExpiredTicketsGoThoughNobodySignsOut(t *testing.T) {
	a, first, clock := withAda(t)
	*clock = clock.Add(SessionLife / 2)
	second := must(a.SignIn(t.Context(), "ada", password))
	*clock = clock.Add(SessionLife / 2)
	must(a.SignIn(t.Context(), "ada", password))
	for secret, want := range map[string]bool{first: false, second: true} {
		_, err := store.Get(t.Context(), a.db, func(tx *store.Tx) (string, error) { return tx.Ticket(digest(secret), session, 0) })
		if stored := err == nil; stored != want {
			t.Errorf("a ticket is stored: %v, want %v", stored, want)
		}
	}
}
