package live

import (
	"fmt"
	"time"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/server/store"
)

// NewRehearsal serves a throwaway database to simulated participants. It admits them to a study that is not ready
// for people, and beyond its places. Runs' seeds and pseudonyms follow from the seed and the order of arrival.
func NewRehearsal(db *store.DB, now func() time.Time, from uint64) *Service {
	s := New(db, now)
	s.rehearsal = seed.Source{Seed: from}.For("arrivals")
	return s
}

// rehearsed gives a rehearsal's participant a repeatable seed, and a pseudonym that marks every row about them.
// Only the database's one writer calls it.
func (s *Service) rehearsed(p store.Participant) store.Participant {
	if s.rehearsal != nil {
		p.Seed, p.Pseudonym = int64(s.rehearsal.Uint64()>>1), fmt.Sprintf("sim_%012x", s.rehearsal.Uint64()>>16)
	}
	return p
}
