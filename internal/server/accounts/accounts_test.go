package accounts

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/server/store"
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
	second := must(a.SignIn(t.Context(), "ada", password, Origin{}))
	*clock = clock.Add(SessionLife / 2)
	must(a.SignIn(t.Context(), "ada", password, Origin{}))
	for secret, want := range map[string]bool{first: false, second: true} {
		_, err := store.Get(t.Context(), a.db, func(tx *store.Tx) (string, error) { return tx.Ticket(digest(secret), session, 0, 1<<62) })
		if stored := err == nil; stored != want {
			t.Errorf("a ticket is stored: %v, want %v", stored, want)
		}
	}
}

func TestWrongPasswordsSentAtOnceFromOneNetworkAreBounded(t *testing.T) {
	a, _, clock := withAda(t)
	tried := func() int32 {
		var n atomic.Int32
		var all sync.WaitGroup
		for i := range 20 {
			all.Go(func() {
				if _, err := a.SignIn(t.Context(), fmt.Sprint("name", i), "wrong", Origin{Address: fmt.Sprint("2001:db8::", i)}); errors.Is(err, ErrWrongPassword) {
					n.Add(1)
				}
			})
		}
		all.Wait()
		return n.Load()
	}
	first := tried()
	*clock = clock.Add(30 * time.Second)
	if later := tried(); first != 10 || later != 2 {
		t.Errorf("%d were tried, and %d after half a minute", first, later)
	}
	*clock = clock.Add(time.Hour)
	if must(a.SignIn(t.Context(), "ada", password, Origin{})); len(a.guesses.clearAt) > 2 {
		t.Errorf("%d keys are still counted", len(a.guesses.clearAt))
	}
}

func TestABrowsersSecretIsNoSessionAndEndsWithThePassword(t *testing.T) {
	a, signedIn, _ := withAda(t)
	known := must(a.Remember(signedIn, ""))
	if _, err := a.Session(t.Context(), known); !errors.Is(err, ErrExpired) {
		t.Errorf("as a session: %v", err)
	}
	must(a.Reset("", "ada"))
	if _, err := store.Get(t.Context(), a.db, func(tx *store.Tx) (string, error) { return a.redeem(tx, browser, known) }); !errors.Is(err, ErrExpired) {
		t.Errorf("after a reset: %v", err)
	}
}
