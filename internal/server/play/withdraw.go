package play

import (
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study/trace"
)

// Stop ends a participant's part early, and keeps their data.
func (s *Service) Stop(token string) error {
	return s.Update(token, func(_ *store.Tx, v *Visit) error {
		if v.Status == trace.Active {
			v.Status, v.FinishedAt = trace.Stopped, v.SeenAt
		}
		return nil
	})
}

// Withdraw erases a participant's data at their own request, at any time after consent.
func (s *Service) Withdraw(token string) error {
	return s.Update(token, func(tx *store.Tx, v *Visit) error {
		if !v.Consent.Given() || v.Status == trace.Withdrawn {
			return nil
		}
		if err := tx.Withdraw(&v.Participant); err != nil || v.Preview {
			return err
		}
		return s.studies.AuditIn(tx, "", v.Study, "a participant withdrew", v.Pseudonym)
	})
}
