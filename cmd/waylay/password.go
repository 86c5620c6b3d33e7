package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/waylay-study/waylay/internal/accounts"
	"github.com/waylay-study/waylay/internal/store"
	"github.com/waylay-study/waylay/web"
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
	if err := existing.Close(); err != nil {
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
		web.PasswordPath(secret))
	return err
}
