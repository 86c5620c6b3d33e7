package enrol

import (
	"context"
	"errors"
	"strings"

	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study/trace"
)

// Lockout is a run that holds a Prolific ID under a submission that no import has listed. If somebody else made it,
// the ID's owner is told that they have taken part.
type Lockout struct {
	store.Participant
	Submission string // that the run came with; empty if it has been erased
	// ListedOtherwise means that Prolific lists another submission for this ID, as it would for the locked-out owner.
	ListedOtherwise bool
}

// Lockout returns what Free would act on, or its refusal. Audit before showing the result, which says whose a run is.
func (s *Service) Lockout(ctx context.Context, id, pid string) (Lockout, error) {
	return store.Get(ctx, s.db.DB, func(tx *store.Tx) (Lockout, error) {
		l, err := lockout(tx, id, pid)
		if err != nil {
			return l, err
		}
		submissions, err := tx.Submissions(id)
		for _, sub := range submissions {
			if sub.Status != "" && store.SameID(id, sub.Participant, strings.TrimSpace(pid)) {
				l.ListedOtherwise = true
			}
		}
		return l, err
	})
}

func lockout(tx *store.Tx, id, pid string) (Lockout, error) {
	if err := live.KeepsIDs(tx, id); err != nil {
		return Lockout{}, err
	}
	p, err := tx.ParticipantByProlificID(id, strings.TrimSpace(pid))
	if errors.Is(err, store.ErrNotFound) || err == nil && !p.Consent.Given() {
		return Lockout{}, live.Refusal("Nobody has consented under that Prolific ID, so it is not locked out. Check the ID, and ask them to open the study again.")
	} else if err != nil {
		return Lockout{}, err
	}
	test, err := tx.IsTest(p.ID)
	if err != nil {
		return Lockout{}, err
	}
	ids, err := tx.Identity(p.ID)
	if err != nil {
		return Lockout{}, err
	}
	sub, err := tx.Submission(id, ids.Participant, ids.Submission)
	switch {
	case err != nil:
		return Lockout{}, err
	case test:
		return Lockout{}, live.Refusal("That is a test ID, which is never locked out.")
	case sub.Status != "":
		return Lockout{}, live.Refusal("Prolific lists the submission that this ID took part under, so it was not made up. Each person takes part once.")
	case store.IsErased(ids.Submission):
		return Lockout{Participant: p}, nil
	}
	return Lockout{Participant: p, Submission: ids.Submission}, nil
}

// Free lets the owner of a Prolific ID take part, after somebody else consented under it. The impostor's run is
// stopped, excluded and parted from the ID, so that it holds no place and earns nothing. It is not erased, and its
// player can still withdraw from their own page.
func (s *Service) Free(by, id, pid string) (pseudonym string, err error) {
	err = s.db.Write(func(tx *store.Tx) error {
		l, err := lockout(tx, id, pid)
		if err != nil {
			return err
		}
		pseudonym = l.Pseudonym
		exclusion := trace.Exclusion{Rule: trace.ExcludedImpostor, Reason: "took part under someone else's Prolific ID"}
		if l.Status == trace.Active {
			l.Status, l.FinishedAt = trace.Stopped, l.SeenAt
		}
		return errors.Join(tx.SaveParticipant(&l.Participant), tx.Exclude(l.ID, exclusion), tx.Unlink(l.ID),
			s.studies.AuditIn(tx, by, id, "freed a Prolific ID from an impostor's run", l.Pseudonym))
	})
	return pseudonym, err
}
