package live

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/recruit/prolific"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study/trace"
)

// LinkStakes is what destroying a study's Prolific IDs would lose. Test IDs are not counted.
type LinkStakes struct {
	Submissions  int // that came here or were imported
	Demographics int // people who have any
	Unreviewed   int // people who earned their pay, and of whom no import says that they were reviewed or returned
}

// StakesOfDestroying counts what DestroyIDs would lose, or gives the reason for which it would refuse.
func (s *Service) StakesOfDestroying(ctx context.Context, id string) (stakes LinkStakes, err error) {
	err = s.db.DB.Read(ctx, func(tx *store.Tx) error {
		if _, err := s.destroyable(tx, id); err != nil {
			return err
		}
		visitors, err := visitorsByID(tx, id)
		if err != nil {
			return err
		}
		submissions, err := realSubmissions(tx, id)
		for _, sub := range submissions {
			stakes.Submissions++
			if len(sub.Demographics) > 0 {
				stakes.Demographics++
			}
			if awaitsReview(sub.Status, visitors[sub.Visitor]) {
				stakes.Unreviewed++
			}
		}
		return err
	})
	return stakes, err
}

// awaitsReview is for a submission's status, and the participant who came with it, if one did.
func awaitsReview(status prolific.Status, visitor *store.Participant) bool {
	if visitor == nil {
		return false
	}
	end := cmp.Or(visitor.Progress.Before, visitor.Status)
	decided := []prolific.Status{prolific.Approved, prolific.PartiallyApproved, prolific.Rejected, prolific.Returned}
	return (end == trace.Completed || end == trace.Interrupted) && !slices.Contains(decided, status)
}

// Record is what a study holds under a Prolific ID.
type Record struct {
	Known     bool   // the ID came here or was imported, and has not been erased
	Erased    bool   // only its hash is left
	Pseudonym string // empty unless they consented
	Status    trace.Status
	Test      bool
}

// LookUp finds a Prolific ID. Audit before showing anything from the result.
func (s *Service) LookUp(ctx context.Context, id, pid string) (record Record, err error) {
	pid = strings.TrimSpace(pid)
	err = s.db.DB.Read(ctx, func(tx *store.Tx) error {
		submissions, err := tx.Submissions(id)
		if err != nil {
			return err
		}
		for _, sub := range submissions {
			if store.SameID(id, sub.Participant, pid) {
				record.Erased = store.IsErased(sub.Participant)
				record.Known = !record.Erased
			}
		}
		p, err := tx.ParticipantByProlificID(id, pid)
		if errors.Is(err, store.ErrNotFound) {
			return nil
		}
		if err != nil || !p.Consent.Given() {
			return err
		}
		record.Pseudonym, record.Status = p.Pseudonym, p.Status
		record.Test, err = tx.IsTest(p.ID)
		return err
	})
	return record, err
}
