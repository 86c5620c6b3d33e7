package accounts

import (
	"cmp"
	"errors"

	"github.com/waylay-study/waylay/internal/server/store"
)

// RoleIn returns what an account may do in a study. An administrator owns them all.
func RoleIn(tx *store.Tx, account store.Account, study string) (store.Role, error) {
	if account.Admin {
		return store.Owner, nil
	}
	roles, err := tx.Roles(study)
	return roles[account.Name], err
}

// Grant gives an account a role in a study, or with NoRole takes it away. For an administrator it makes an account
// that is new, and returns the secret of the link that sets its password. Others may not: whoever holds that link could
// take a colleague's name, and with it the roles later meant for them.
func (a *Accounts) Grant(by, study, name string, role store.Role) (secret string, err error) {
	switch name = Name(name); {
	case !validName(name):
		return "", ErrBadName
	case name == by:
		return "", ErrOwnAccount // so that a study is never left without an owner
	}
	err = a.db.Write(func(tx *store.Tx) error {
		account, err := tx.Account(name)
		if account.Admin && role != store.Owner {
			return ErrAdministratorRole
		}
		if errors.Is(err, store.ErrNotFound) {
			if granter, err := tx.Account(by); err != nil || !granter.Admin || role == store.NoRole {
				return cmp.Or(err, ErrNoAccount)
			}
			secret, err = a.relink(tx, name)
			err = errors.Join(err, tx.PutAccount(store.Account{Name: name}))
		}
		return errors.Join(err, tx.SetRole(study, name, role), a.audit(tx, by, study, "set a role", name+": "+role.String()))
	})
	return secret, err
}

// Remove deletes another's account, with its roles and sign-ins. The audit log keeps its name.
func (a *Accounts) Remove(by, name string) error {
	name = Name(name)
	if name == by {
		return ErrOwnAccount
	}
	return a.db.Write(func(tx *store.Tx) error {
		account, err := find(tx, name)
		if err == nil {
			err = leavesAnAdministrator(tx, account)
		}
		if err != nil {
			return err
		}
		return errors.Join(tx.DeleteTickets(name), tx.DeleteAccount(name), a.audit(tx, by, "", "removed an account", name))
	})
}
