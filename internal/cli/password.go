package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/server/accounts"
	"github.com/waylay-study/waylay/internal/server/store"
)

type resetPasswordCmd struct {
	dataFlag
	Name string `arg:"" help:"The account."`
}

func (c *resetPasswordCmd) Run(con *console) (err error) {
	existing, err := store.OpenReadOnly(c.Data) // so that a mistyped folder is not made
	if err != nil {
		return err
	}
	if err := errors.Join(c.find(existing), existing.Close()); err != nil {
		return err
	}
	db, err := store.Open(c.Data)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	secret, err := accounts.New(db, time.Now).Reset("", c.Name)
	if err != nil {
		return fmt.Errorf("reset the password of %q: %w", c.Name, err)
	}
	_, err = fmt.Fprintf(con.out, "The old password and sign-ins no longer work. To set a new one, open this path on your server within three days:\n%s\n",
		accounts.LinkPath(secret))
	return err
}

// find lists the accounts if the name is none of theirs: whoever runs this may have forgotten it too, and has nobody to ask.
func (c *resetPasswordCmd) find(db *store.DB) error {
	all, err := store.Get(context.Background(), db, (*store.Tx).Accounts)
	if err != nil {
		return err
	}
	if len(all) == 0 {
		return fmt.Errorf("%s has no accounts yet; waylay serve prints a link that makes the first", c.Data)
	}
	var names []string
	for _, account := range all {
		names = append(names, account.Name)
	}
	if !slices.Contains(names, accounts.Name(c.Name)) {
		return fmt.Errorf("%s has no account %q; give %s", c.Data, c.Name, english.List(names, "or"))
	}
	return nil
}
