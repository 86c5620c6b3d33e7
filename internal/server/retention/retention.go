package retention

import (
	"errors"
	"slices"
	"time"

	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study/trace"
)

// DestroyIDs removes the link between a closed study's pseudonyms and Prolific, for good.
func (s *Service) DestroyIDs(by, id string) error {
	return s.db.Write(func(tx *store.Tx) error {
		row, err := s.destroyable(tx, id)
		if err != nil {
			return err
		}
		return s.destroyIDs(tx, row, by, "by hand")
	})
}

// destroyable returns a study whose IDs may be destroyed by hand, or a refusal.
func (s *Service) destroyable(tx *store.Tx, id string) (store.Study, error) {
	row, err := tx.Study(id)
	if err != nil {
		return row, err
	}
	if row.State != store.Closed {
		return row, live.Refusal("Close the study first: without the IDs it cannot tell who has taken part.")
	}
	playing, err := s.anyoneUnderWay(tx, id)
	if err == nil && playing {
		err = live.Refusal("Someone is still taking part, and could not be paid. Wait until they have finished or are idle.")
	}
	return row, err
}

func (s *Service) anyoneUnderWay(tx *store.Tx, id string) (bool, error) {
	dataset, err := tx.Dataset(id, store.View{Now: s.studies.Now(), Brief: true})
	if err != nil {
		return false, err
	}
	return slices.ContainsFunc(dataset.Participants(), func(p store.Participant) bool { return dataset.Outline(&p).Status == trace.Active }), nil
}

func (s *Service) destroyIDs(tx *store.Tx, row store.Study, by, why string) error {
	row.IDsDestroyedAt = s.studies.Millis()
	return errors.Join(tx.DestroyIdentities(row.ID), tx.PutStudy(row), s.studies.AuditIn(tx, by, row.ID, "destroyed the Prolific IDs", why))
}

func (s *Service) expireIdentities(tx *store.Tx) error {
	ids, err := tx.StudyIDs()
	for _, id := range ids {
		err = errors.Join(err, s.expire(tx, id))
	}
	return err
}

// previewLife is how long an unused preview is kept.
const previewLife = 24 * time.Hour

// Tidy removes what has expired: previews, and Prolific IDs past their study's retention. Call it now and then.
func (s *Service) Tidy() error {
	return s.db.Write(func(tx *store.Tx) error {
		// One that was last used long after now was used under a wrong clock.
		before, after := s.studies.Now().Add(-previewLife), s.studies.Now().Add(previewLife)
		return errors.Join(tx.DeletePreviews(before.UnixMilli(), after.UnixMilli()), s.expireIdentities(tx))
	})
}
