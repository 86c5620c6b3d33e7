package live

import (
	"errors"
	"strings"

	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study/trace"
)

// Stop ends a participant's part early, and keeps their data.
func (s *Service) Stop(token string) error {
	return s.update(token, func(_ *store.Tx, v *Visit) error {
		if v.Status == trace.Active {
			v.Status, v.FinishedAt = trace.Stopped, v.SeenAt
		}
		return nil
	})
}

// Withdraw erases a participant's data at their own request, at any time after consent.
func (s *Service) Withdraw(token string) error {
	return s.update(token, func(tx *store.Tx, v *Visit) error {
		if !v.Consent.Given() || v.Status == trace.Withdrawn {
			return nil
		}
		if err := tx.Withdraw(&v.Participant); err != nil || v.Preview {
			return err
		}
		return s.audit(tx, "", v.Study, "a participant withdrew", v.Pseudonym)
	})
}

// Erase does the same for a researcher who was asked to, by Prolific ID.
func (s *Service) Erase(by, id, pid string) error {
	return s.db.Write(func(tx *store.Tx) error {
		p, err := tx.ParticipantByProlificID(id, strings.TrimSpace(pid))
		if errors.Is(err, store.ErrNotFound) {
			if found, err := s.eraseImported(tx, by, id, strings.TrimSpace(pid)); found || err != nil {
				return err
			}
			return Refusal("Nobody with that Prolific ID is on record in this study. Check the ID; once the IDs are destroyed, nobody can be found.")
		}
		if err != nil {
			return err
		}
		return errors.Join(tx.Withdraw(&p), tx.SaveParticipant(&p), s.audit(tx, by, id, "erased", p.Pseudonym))
	})
}
