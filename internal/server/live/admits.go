package live

import (
	"github.com/waylay-study/waylay/internal/server/store"
)

// Admits reports whether a study takes new participants.
func (s *Studies) Admits(tx *store.Tx, id string) (bool, error) {
	row, err := tx.Study(id)
	if err != nil || row.State != store.Opened {
		return false, err
	}
	st, _, err := s.CurrentIn(tx, id)
	if err != nil || len(st.Missing()) > 0 && !s.Rehearsal {
		return false, err
	}
	return s.stocked(tx, st)
}

// errIDsDestroyed refuses whatever would store a Prolific ID again.
const errIDsDestroyed = Refusal("This study's Prolific IDs have been destroyed, so nothing from Prolific can be matched to it or stored.")

// KeepsIDs refuses a study whose IDs have been destroyed.
func KeepsIDs(tx *store.Tx, id string) error {
	row, err := tx.Study(id)
	if err == nil && row.IDsDestroyedAt != 0 {
		return errIDsDestroyed
	}
	return err
}
