package curate

import (
	"errors"
	"fmt"

	"github.com/waylay-study/waylay/internal/results/relabel"
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/store"
)

// SaveLabels stores rules as the version of the labels after base. It returns ErrStale if that version exists.
func (s *Service) SaveLabels(by, id string, base int, rules relabel.Rules) error {
	return s.db.Write(func(tx *store.Tx) error {
		versions, err := tx.Labels(id)
		if err != nil {
			return err
		}
		if base != len(versions)-1 {
			return live.ErrStale
		}
		return errors.Join(tx.AddLabels(id, store.Labels{Number: base + 1, Rules: rules, Author: by, SavedAt: s.studies.Millis()}),
			s.studies.AuditIn(tx, by, id, "relabelled", fmt.Sprintf("version %d of the labels", base+1)))
	})
}
