package accounts

import (
	"errors"
	"testing"

	"github.com/waylay-study/waylay/internal/server/store"
)

// Each pair of calls is what two administrators' requests come to when both have passed the check of their role.
func TestThereIsAlwaysAnAdministratorWhoCanSignIn(t *testing.T) {
	for name, disable := range map[string]func(a *Accounts, by, name string) error{
		"remove": (*Accounts).Remove,
		"demote": func(a *Accounts, by, name string) error { return a.SetAdministrator(by, name, false) },
		"reset":  func(a *Accounts, by, name string) error { _, err := a.Reset(by, name); return err },
	} {
		a, _, _ := withAda(t)
		must(0, a.db.Write(func(tx *store.Tx) error { return tx.PutAccount(store.Account{Name: "sam", Password: "a hash"}) }))
		must(0, a.SetAdministrator("ada", "sam", true))
		must(0, disable(a, "ada", "sam"))
		if err := disable(a, "sam", "ada"); !errors.Is(err, ErrLastAdministrator) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
