package live

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/waylay-study/waylay/internal/store"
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
		if err := erase(tx, &v.Participant); err != nil || v.Preview {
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
		return errors.Join(erase(tx, &p), tx.SaveParticipant(&p), s.audit(tx, by, id, "erased", p.Pseudonym))
	})
}

func erase(tx *store.Tx, p *store.Participant) error {
	if !p.Consent.Given() {
		p.Token = newToken() // or a page still open could begin a run without an ID; their link starts afresh
	} else if p.Status != trace.Withdrawn {
		p.Progress, p.Status, p.Consent.MayPublish = store.Progress{Before: p.Status}, trace.Withdrawn, false
		p.Consent.MayShow = false
		if p.FinishedAt == 0 {
			p.FinishedAt = p.SeenAt
		}
	}
	return tx.Erase(p)
}

// DestroyIDs removes the link between a closed study's pseudonyms and Prolific, for good.
func (s *Service) DestroyIDs(by, id string) error {
	return s.db.Write(func(tx *store.Tx) error {
		row, err := tx.Study(id)
		if err != nil {
			return err
		}
		if row.State != store.Closed {
			return Refusal("Close the study first: without the IDs it cannot tell who has taken part.")
		}
		if playing, err := s.anyoneUnderWay(tx, id); err != nil || playing {
			return cmp.Or(err, error(Refusal("Someone is still taking part, and could not be paid. Wait until they have finished or are idle.")))
		}
		return s.destroyIDs(tx, row, by, "by hand")
	})
}

func (s *Service) anyoneUnderWay(tx *store.Tx, id string) (bool, error) {
	dataset, err := tx.Dataset(id, store.View{Now: s.now(), Brief: true})
	if err != nil {
		return false, err
	}
	return slices.ContainsFunc(dataset.Participants(), func(p store.Participant) bool { return dataset.Outline(&p).Status == trace.Active }), nil
}

func (s *Service) destroyIDs(tx *store.Tx, row store.Study, by, why string) error {
	row.IDsDestroyedAt = s.millis()
	return errors.Join(tx.DestroyIdentities(row.ID), tx.PutStudy(row), s.audit(tx, by, row.ID, "destroyed the Prolific IDs", why))
}

func (s *Service) expireIdentities(tx *store.Tx) error {
	ids, err := tx.StudyIDs()
	if err != nil {
		return err
	}
	for _, id := range ids {
		row, err := tx.Study(id)
		if err != nil {
			return err
		}
		versions, err := tx.Versions(id)
		if err != nil {
			return err
		}
		keep := time.Duration(versions[len(versions)-1].Design.KeepIDsDays) * 24 * time.Hour
		if row.State == store.Closed && row.IDsDestroyedAt == 0 && keep > 0 && s.now().After(time.UnixMilli(row.ClosedAt).Add(keep)) {
			playing, err := s.anyoneUnderWay(tx, id)
			if err == nil && !playing {
				err = s.destroyIDs(tx, row, "", "the retention period ended")
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}
