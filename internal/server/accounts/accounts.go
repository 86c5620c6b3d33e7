// Package accounts signs researchers in, and knows what each may do. There is no default password, and nobody ever
// chooses another's: an account's password is set through a one-time link.
package accounts

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/waylay-study/waylay/internal/server/store"
)

// How long tickets last.
const (
	SessionLife = 12 * time.Hour
	BrowserLife = 90 * 24 * time.Hour
	linkLife    = 72 * time.Hour
)

// The kinds of ticket.
const (
	session = "session"
	link    = "link"
	browser = "browser"
)

// Errors that a person can act on.
var (
	ErrWrongPassword  = errors.New("the name or the password is wrong")
	ErrTooManyGuesses = errors.New("there have been too many wrong passwords; wait a minute, and try again")
	ErrExpired        = errors.New("the sign-in or link has expired, or has been used")
	ErrBadName        = errors.New("a name has 1 to 64 letters, digits and . _ - @ + only")
	ErrBadPassword    = fmt.Errorf("a password has %d to %d characters", MinPassword, maxPassword)
	ErrNoAccount      = errors.New("there is no such account; check the name, or ask the administrator to add it")
	ErrOwnAccount     = errors.New("you cannot change your own access; ask another owner or administrator")

	ErrLastAdministrator = errors.New("that would leave no administrator who can sign in; make another first")
	ErrAdministratorRole = errors.New("an administrator owns every study, so no lesser role would be in force; " +
		"make them a researcher on the Accounts page first")
)

// Accounts manages the researchers of one data folder.
type Accounts struct {
	db      *store.DB
	now     func() time.Time
	hashing sync.Mutex
	guesses guesses
}

// New manages a database's accounts by a clock.
func New(db *store.DB, now func() time.Time) *Accounts {
	return &Accounts{db: db, now: now, guesses: guesses{clearAt: map[string]time.Time{}}}
}

// Now is the time by which sessions expire.
func (a *Accounts) Now() time.Time { return a.now() }

// Name is the form in which account names are stored.
func Name(typed string) string { return strings.ToLower(strings.TrimSpace(typed)) }

func validName(name string) bool {
	return name != "" && len(name) <= 64 && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789._-@+") == ""
}

func digest(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// issue makes a ticket, and clears away expired ones. Only its hash is stored, so a copy of the database signs nobody in.
func (a *Accounts) issue(tx *store.Tx, kind, account string, life time.Duration) (secret string, err error) {
	if err := tx.DeleteExpiredTickets(a.now().UnixMilli()); err != nil {
		return "", err
	}
	secret = strings.ToLower(rand.Text())
	return secret, tx.AddTicket(digest(secret), kind, account, a.now().Add(life).UnixMilli())
}

func (a *Accounts) redeem(tx *store.Tx, kind, secret string) (account string, err error) {
	// A ticket with over a day more to run than any of its kind is given was issued under a wrong clock.
	life := map[string]time.Duration{session: SessionLife, link: linkLife, browser: BrowserLife}[kind]
	now := a.now()
	account, err = tx.Ticket(digest(secret), kind, now.UnixMilli(), now.Add(life+24*time.Hour).UnixMilli())
	if errors.Is(err, store.ErrNotFound) {
		return "", ErrExpired
	}
	return account, err
}

func (a *Accounts) audit(tx *store.Tx, by, study, action, detail string) error {
	return tx.Audit(store.Event{At: a.now().UnixMilli(), Account: by, Study: study, Action: action, Detail: detail})
}

// SignIn returns the secret of a new session.
func (a *Accounts) SignIn(ctx context.Context, name, password string, from Origin) (secret string, err error) {
	account, err := a.verify(ctx, Name(name), password, from)
	if err != nil {
		return "", err
	}
	err = a.db.Write(func(tx *store.Tx) error {
		if now, err := tx.Account(account.Name); err != nil || now.Password != account.Password { // reset meanwhile
			return ErrWrongPassword
		}
		secret, err = a.issue(tx, session, account.Name, SessionLife)
		return errors.Join(err, a.audit(tx, account.Name, "", "signed in", ""))
	})
	return secret, err
}

// Session returns who a secret signs in, or ErrExpired.
func (a *Accounts) Session(ctx context.Context, secret string) (store.Account, error) {
	return store.Get(ctx, a.db, func(tx *store.Tx) (store.Account, error) {
		name, err := a.redeem(tx, session, secret)
		if err != nil {
			return store.Account{}, err
		}
		return tx.Account(name)
	})
}

// FormToken is what a session's forms must carry. Another site cannot work it out, since it cannot read the cookie.
func FormToken(secret string) string { return digest("form " + secret) }

// SignOut ends a session.
func (a *Accounts) SignOut(secret string) error {
	return a.db.Write(func(tx *store.Tx) error { return tx.DeleteTicket(digest(secret)) })
}
