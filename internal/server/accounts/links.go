package accounts

import (
	"context"
	"errors"

	"github.com/waylay-study/waylay/internal/server/store"
)

// LinkPath is the page of the console to which a one-time link leads.
func LinkPath(secret string) string { return "/admin/welcome/" + secret }

// SetupLink returns the secret of a link that makes the first account, or "" if there is one already. It voids
// earlier such links.
func (a *Accounts) SetupLink() (secret string, err error) {
	err = a.db.Write(func(tx *store.Tx) error {
		existing, err := tx.Accounts()
		if err != nil || len(existing) > 0 {
			return err
		}
		secret, err = a.relink(tx, "")
		return err
	})
	return secret, err
}

func (a *Accounts) relink(tx *store.Tx, name string) (string, error) {
	if err := tx.DeleteTickets(name); err != nil {
		return "", err
	}
	return a.issue(tx, link, name, linkLife)
}

// Reset voids an account's password and sign-ins, and returns the secret of a link that sets a new one. by is empty
// for someone at the server itself, who may reset even the only administrator.
func (a *Accounts) Reset(by, name string) (secret string, err error) {
	err = a.db.Write(func(tx *store.Tx) error {
		account, err := find(tx, name)
		if err == nil && by != "" {
			err = leavesAnAdministrator(tx, account)
		}
		if err != nil {
			return err
		}
		account.Password = ""
		secret, err = a.relink(tx, account.Name)
		return errors.Join(err, tx.PutAccount(account), a.audit(tx, by, "", "reset a password", account.Name))
	})
	return secret, err
}

// LinkFor returns the name of the account that a link is for, which is empty for the first, or ErrExpired.
func (a *Accounts) LinkFor(ctx context.Context, secret string) (name string, err error) {
	return store.Get(ctx, a.db, func(tx *store.Tx) (string, error) { return a.redeem(tx, link, secret) })
}

// SetPassword uses up a link, and returns the secret of a session. name matters only for the first account, which
// is an administrator's.
func (a *Accounts) SetPassword(linkSecret, name, password string) (secret string, err error) {
	if !validPassword(password) {
		return "", ErrBadPassword
	}
	hash := a.hash(password)
	err = a.db.Write(func(tx *store.Tx) error {
		invited, err := a.redeem(tx, link, linkSecret)
		account := store.Account{Name: Name(name), Admin: true}
		if err == nil && invited != "" {
			account, err = tx.Account(invited)
		}
		switch {
		case err != nil:
			return err
		case !validName(account.Name):
			return ErrBadName
		}
		account.Password = hash
		if err := errors.Join(tx.DeleteTickets(invited), tx.PutAccount(account)); err != nil {
			return err
		}
		secret, err = a.issue(tx, session, account.Name, SessionLife)
		return errors.Join(err, a.audit(tx, account.Name, "", "set a password and signed in", ""))
	})
	return secret, err
}
