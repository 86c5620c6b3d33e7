package accounts

import (
	"errors"
	"slices"

	"github.com/waylay-study/waylay/internal/server/store"
)

// SetAdministrator makes another's account an administrator's, or an ordinary one again.
func (a *Accounts) SetAdministrator(by, name string, admin bool) error {
	if Name(name) == by {
		return ErrOwnAccount
	}
	return a.db.Write(func(tx *store.Tx) error {
		account, err := find(tx, name)
		if err != nil || account.Admin == admin {
			return err
		}
		if err := leavesAnAdministrator(tx, account); err != nil {
			return err
		}
		account.Admin = admin
		action := "made an administrator"
		if !admin {
			action = "unmade an administrator"
		}
		return errors.Join(tx.PutAccount(account), a.audit(tx, by, "", action, account.Name))
	})
}

// leavesAnAdministrator refuses to disable an account if no other administrator could sign in. It is checked in the
// transaction, since two administrators may act against each other at once.
func leavesAnAdministrator(tx *store.Tx, disabled store.Account) error {
	all, err := tx.Accounts()
	if err != nil || !disabled.Admin {
		return err
	}
	canTakeOver := func(other store.Account) bool {
		return other.Admin && other.Password != "" && other.Name != disabled.Name
	}
	if !slices.ContainsFunc(all, canTakeOver) {
		return ErrLastAdministrator
	}
	return nil
}

// find returns the account with a name as it was typed, or ErrNoAccount.
func find(tx *store.Tx, name string) (store.Account, error) {
	account, err := tx.Account(Name(name))
	if errors.Is(err, store.ErrNotFound) {
		return account, ErrNoAccount
	}
	return account, err
}
