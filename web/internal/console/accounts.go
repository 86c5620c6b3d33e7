package console

import (
	"errors"
	"fmt"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/server/accounts"
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/store"
)

// What the accounts page can do to an account. With no action, its form resets the password.
const (
	resetAccount   = "reset"
	removeAccount  = "remove"
	promoteAccount = "promote"
	demoteAccount  = "demote"
)

func (h *Handlers) accountList(r *request) error { return h.showAccounts(r, invitation{}) }

func (h *Handlers) showAccounts(r *request, invited invitation) error {
	list, err := store.Get(r.ctx(), h.db, (*store.Tx).Accounts)
	if err != nil {
		return err
	}
	return r.show(accountsPage(r, list, invited))
}

func (h *Handlers) askAboutAccount(r *request) (*question, error) {
	name := accounts.Name(r.FormValue("name"))
	account, err := store.Get(r.ctx(), h.db, func(tx *store.Tx) (store.Account, error) { return tx.Account(name) })
	if errors.Is(err, store.ErrNotFound) || name == r.account.Name {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	roles, err := r.rolesOf(name)
	switch r.FormValue("action") {
	case "", resetAccount:
		effect := "Their password stops working at once, and their sign-ins end."
		if account.Password == "" {
			effect = "The link that they were sent stops working at once."
		}
		return &question{heading: "Reset the password of " + name + "?", button: "Reset the password",
			effects: []string{effect, "You get a new link to send them. They cannot sign in until they have used it."}}, err
	case removeAccount:
		return &question{heading: "Remove the account " + name + "?", button: "Remove " + name, effects: []string{
			"Their password, sign-ins and roles go, and cannot be brought back. They have " + roles + ".",
			"The studies and their data stay, and the audit log keeps their name."}}, err
	case promoteAccount:
		return &question{heading: "Make " + name + " an administrator?", button: "Make an administrator", effects: []string{
			"They will own every study and see its Prolific IDs, and can use the server's Prolific token.",
			"They can reset or remove any other account, including yours."}}, err
	case demoteAccount:
		return &question{heading: "Make " + name + " an ordinary researcher?", button: "Make a researcher",
			effects: []string{"They will no longer own every study, or manage accounts. They will have " + roles + "."}}, err
	}
	return nil, err
}

// rolesOf words the roles that an account has been given.
func (r *request) rolesOf(name string) (string, error) {
	var held []string
	err := r.read(func(tx *store.Tx) error {
		ids, err := tx.StudyIDs()
		for _, id := range slices.Sorted(slices.Values(ids)) {
			roles, err := tx.Roles(id)
			if err != nil {
				return err
			}
			if role := roles[name]; role != store.NoRole {
				held = append(held, fmt.Sprintf("%s in %s", role, id))
			}
		}
		return err
	})
	if len(held) == 0 {
		return "no role in any study", err
	}
	return "the role of " + english.List(held, "and"), err
}

func (h *Handlers) changeAccount(r *request) error {
	by, name := r.account.Name, accounts.Name(r.FormValue("name"))
	finish := func(done string, err error) error {
		return r.finishSaying(done, err, root+"/accounts", "accounts", h.accountList)
	}
	switch r.FormValue("action") {
	case removeAccount:
		roles, err := r.rolesOf(name)
		if err != nil {
			return err
		}
		return finish("The account "+name+" has been removed, with its sign-ins. It had "+roles+".", h.accounts.Remove(by, name))
	case promoteAccount:
		return finish(name+" is now an administrator.", h.accounts.SetAdministrator(by, name, true))
	case demoteAccount:
		return finish(name+" is no longer an administrator.", h.accounts.SetAdministrator(by, name, false))
	case "", resetAccount:
		if name == by && fromPage(r) { // the link would be on a page that its session could no longer open
			return finish("", live.Refusal("That would sign you out. To change your own password, use Password, beside your name."))
		}
		secret, err := h.accounts.Reset(by, name)
		if err != nil {
			return finish("", err)
		}
		r.notice = "The old password, links and sign-ins of " + name + " no longer work."
		return h.showAccounts(r, invitation{name, secret})
	}
	return echo.ErrBadRequest
}
