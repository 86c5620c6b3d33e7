package live

import (
	"fmt"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
)

// Admits reports whether a study takes new participants.
func (s *Studies) Admits(tx *store.Tx, id string) (bool, error) {
	row, err := tx.Study(id)
	if err != nil || row.State != store.Opened {
		return false, err
	}
	st, _, err := s.CurrentIn(tx, id)
	if err != nil {
		return false, err
	}
	if ready := len(st.Missing()) == 0 && len(st.Absent()) == 0; !ready && !s.Rehearsal {
		return false, nil
	}
	return s.stocked(tx, st)
}

// Absence says why a study admits nobody for want of a manager, and what to do. It is empty if none is wanting.
func Absence(st *study.Study) string {
	absent := st.Absent()
	if len(absent) == 0 {
		return ""
	}
	return fmt.Sprintf("This server cannot run the manager %s, so the study admits nobody new, and the fallback decides in runs "+
		"under way. Start waylay serve with --manager \"%s=COMMAND\", or with the Go program that has it. "+
		"If it was started so, the server's log says what is wrong with the program.",
		english.List(absent, "or"), absent[0])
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
