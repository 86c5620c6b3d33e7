package store

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/study/trace"
)

// History is what a restore must not undo, as one copy of a database knows it.
type History struct {
	erasures    Erasures
	events      []Event // oldest first
	accounts    []Account
	roles       []grant
	studies     []Study
	revocations []revokedRun
}

type grant struct{ study, account, role string }

// revokedRun is an exclusion which says that a run lacks its consent.
type revokedRun struct {
	withinStudy
	trace.Exclusion
	status  string // on Prolific
	revoked int
}

// ReadHistory reads a database file. It may succeed on one that is damaged elsewhere.
func ReadHistory(file string) (h History, err error) {
	err = withFile(file, func(tx *Tx) error {
		if err := tx.noteFormat(); err != nil {
			return err
		}
		var errs [6]error
		h.erasures, errs[5] = tx.Erasures()
		h.events, errs[0] = list(tx, "SELECT id, at, account, study, action, detail FROM audit ORDER BY id", nil,
			func(e *Event) args { return args{&e.ID, &e.At, &e.Account, &e.Study, &e.Action, &e.Detail} })
		h.accounts, errs[1] = tx.Accounts()
		h.roles, errs[2] = list(tx, "SELECT study, account, role FROM roles", nil,
			func(g *grant) args { return args{&g.study, &g.account, &g.role} })
		h.studies, errs[3] = list(tx, "SELECT id, state, created_at, closed_at, ids_destroyed_at FROM studies", nil, (*Study).fields)
		h.revocations, errs[4] = list(tx, `SELECT p.study, pseudonym, rule, reason, coalesce(i.status, ''), coalesce(revoked, 0)
			FROM exclusions e JOIN participants p ON p.id = e.participant LEFT JOIN identities i ON i.participant = p.id
			WHERE rule IN (?, ?)`, args{trace.ExcludedOnProlific, trace.ExcludedImpostor},
			func(r *revokedRun) args { return args{&r.study, &r.name, &r.Rule, &r.Reason, &r.status, &r.revoked} })
		return cmp.Or(errs[:]...)
	})
	return h, err
}

// last is the newest entry in the audit log. Publishing makes one, so only a database without a study has none.
func (h History) last() Event {
	if len(h.events) == 0 {
		return Event{}
	}
	return h.events[len(h.events)-1]
}

// Until is the time of the last thing that the history knows of.
func (h History) Until() int64 { return h.last().At }

// Continues reports whether this is the same database as another, at the same time or later.
func (h History) Continues(earlier History) bool {
	last := earlier.last()
	return slices.ContainsFunc(h.events, func(e Event) bool { return e.ID == last.ID && e.At == last.At && e.Action == last.Action })
}

// CatchUp readies a copy of a backup, whose own history is given, for use. It applies every erasure that the other
// histories know of. From the last of them that continues the backup it takes the audit log, the accounts and roles,
// the studies that have stopped admitting people, and the revocations. It ends every sign-in.
func CatchUp(file string, own History, others []History, now int64) (done Reapplied, err error) {
	later := slices.DeleteFunc(slices.Clone(others), func(h History) bool { return !h.Continues(own) })
	err = changeFile(file, func(tx *Tx) (err error) {
		var latest History
		if len(later) > 0 {
			latest = later[len(later)-1]
			err = errors.Join(latest.copyEvents(tx, own.last().ID), latest.copyAccounts(tx, &done), latest.copyStates(tx),
				latest.revokeAgain(tx, &done))
		}
		for _, h := range others {
			err = errors.Join(err, h.erasures.apply(tx, &done))
		}
		err = errors.Join(err, latest.erasures.rememberAbsent(tx, now))
		detail := fmt.Sprintf("people erased again: %d; studies whose IDs were destroyed again: %d; accounts removed again: %d",
			done.People, done.Studies, done.Accounts)
		return errors.Join(err, tx.exec("DELETE FROM tickets"), tx.Audit(Event{At: now, Action: "restored a backup", Detail: detail}))
	})
	return done, err
}

func (h History) copyEvents(tx *Tx, after int64) (err error) {
	for _, e := range h.events {
		if e.ID > after {
			err = errors.Join(err, tx.exec("INSERT INTO audit (id, at, account, study, action, detail) VALUES (?, ?, ?, ?, ?, ?)",
				e.ID, e.At, e.Account, e.Study, e.Action, e.Detail))
		}
	}
	return err
}

func (h History) copyAccounts(tx *Tx, done *Reapplied) error {
	stored, err := tx.Accounts()
	for _, old := range stored {
		if !slices.ContainsFunc(h.accounts, func(a Account) bool { return a.Name == old.Name }) {
			done.Accounts++
			err = errors.Join(err, tx.DeleteAccount(old.Name))
		}
	}
	for _, a := range h.accounts {
		err = errors.Join(err, tx.PutAccount(a))
	}
	for _, s := range h.studies {
		err = errors.Join(err, tx.exec("DELETE FROM roles WHERE study = ?", s.ID))
	}
	for _, g := range h.roles {
		err = errors.Join(err, tx.exec("INSERT INTO roles (study, account, role) SELECT id, ?, ? FROM studies WHERE id = ?",
			g.account, g.role, g.study))
	}
	return err
}

// copyStates keeps a study from admitting people again, and keeps the day from which its IDs' retention is counted.
func (h History) copyStates(tx *Tx) (err error) {
	for _, s := range h.studies {
		if s.State == Closed || s.State == Paused {
			err = errors.Join(err, tx.exec("UPDATE studies SET state = ?, closed_at = ? WHERE id = ? AND ids_destroyed_at = 0",
				s.State, s.ClosedAt, s.ID))
		}
	}
	return err
}

func (h History) revokeAgain(tx *Tx, done *Reapplied) error {
	for _, r := range h.revocations {
		p, err := tx.ParticipantByPseudonym(r.study, r.name)
		if errors.Is(err, ErrNotFound) {
			continue
		}
		if err != nil {
			return err
		}
		added, err := tx.change("INSERT OR IGNORE INTO exclusions (participant, rule, reason) VALUES (?, ?, ?)", p.ID, r.Rule, r.Reason)
		done.Revocations += int(added)
		if r.Rule == trace.ExcludedImpostor {
			err = errors.Join(err, tx.Unlink(p.ID), tx.exec(`UPDATE participants SET status = 'stopped', finished_at = seen_at
				WHERE id = ? AND status = 'active'`, p.ID))
		} else {
			err = errors.Join(err, tx.exec(`UPDATE identities SET status = ?1, revoked = ?2, demographics = 'null'
				WHERE participant = ?3`, r.status, r.revoked, p.ID))
		}
		if err = errors.Join(err, tx.needScrub()); err != nil {
			return err
		}
	}
	return nil
}
