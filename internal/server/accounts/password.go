package accounts

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"

	"github.com/waylay-study/waylay/internal/server/store"
)

// Argon2id at OWASP's recommended cost. A hash carries its own, so these can rise.
const (
	argonMemoryKB = 19 * 1024
	argonPasses   = 2
	argonHeader   = "$argon2id$v=19$m=%d,t=%d,p=1"
)

// Limits on a password, in characters.
const (
	MinPassword = 12
	maxPassword = 1024
)

func validPassword(password string) bool {
	length := utf8.RuneCountInString(password)
	return length >= MinPassword && length <= maxPassword
}

// ChangePassword ends all of an account's sign-ins, and returns the secret of a new one. A wrong current password
// counts as it does in SignIn.
func (a *Accounts) ChangePassword(ctx context.Context, name, current, password string, from Origin) (secret string, err error) {
	account, err := a.verify(ctx, name, current, from)
	if err != nil {
		return "", err
	}
	if !validPassword(password) {
		return "", ErrBadPassword
	}
	hash := a.hash(password)
	err = a.db.Write(func(tx *store.Tx) error {
		now, err := tx.Account(name)
		if err != nil || now.Password != account.Password { // reset meanwhile
			return ErrWrongPassword
		}
		now.Password = hash
		if err := errors.Join(tx.DeleteTickets(name), tx.PutAccount(now)); err != nil {
			return err
		}
		secret, err = a.issue(tx, session, name, SessionLife)
		return errors.Join(err, a.audit(tx, name, "", "changed their password", ""))
	})
	return secret, err
}

func (a *Accounts) derive(password string, salt []byte, memoryKB, passes uint32) []byte {
	a.hashing.Lock() // one at a time, so that a flood of sign-ins cannot starve the participants
	defer a.hashing.Unlock()
	return argon2.IDKey([]byte(password), salt, passes, memoryKB, 1, 32)
}

func (a *Accounts) hash(password string) string {
	salt := make([]byte, 16)
	_, _ = rand.Read(salt) // never fails
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(argonHeader+"$%s$%s", argonMemoryKB, argonPasses, encode(salt), encode(a.derive(password, salt, argonMemoryKB, argonPasses)))
}

// matches takes as long for an account that does not exist, whose hash is empty.
func (a *Accounts) matches(hash, password string) bool {
	var memoryKB, passes uint32
	parts := strings.Split(hash, "$")
	if _, err := fmt.Sscanf(hash, argonHeader, &memoryKB, &passes); err != nil || len(parts) != 6 {
		a.hash(password)
		return false
	}
	salt, err1 := base64.RawStdEncoding.DecodeString(parts[4])
	key, err2 := base64.RawStdEncoding.DecodeString(parts[5])
	return err1 == nil && err2 == nil && subtle.ConstantTimeCompare(key, a.derive(password, salt, memoryKB, passes)) == 1
}
