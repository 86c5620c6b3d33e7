package live

import (
	"github.com/waylay-study/waylay/internal/store"
	"github.com/waylay-study/waylay/study"
)

// sample is who holds a place in a study, and by condition who still counts towards a usable sample.
type sample struct {
	places    int
	counting  map[string]int
	countedAt int64
}

func (s *sample) fills(st *study.Study) bool { return st.Places != nil && s.places >= *st.Places }

// Counting reads every participant, and holds up the writer. So when a crowd joins a large study, a count is carried
// forward for a moment, with each admission added to it. A dropout is then noticed that much later.
const (
	largeSample  = 256
	sampleLifeMS = 2000
)

// sample returns the counts for an admission. Nobody is turned away on a count that was carried forward, since it
// may include an admission whose commit failed.
func (s *Service) sample(tx *store.Tx, st *study.Study, now int64) (*sample, error) {
	if kept := s.samples[st.ID]; kept != nil && kept.places >= largeSample && !kept.fills(st) &&
		now >= kept.countedAt && now < kept.countedAt+sampleLifeMS {
		return kept, nil
	}
	places, counting, err := tx.Assigned(st.ID, now-int64(st.IdleMinutes)*60_000)
	if err != nil {
		return nil, err
	}
	s.samples[st.ID] = &sample{places, counting, now}
	return s.samples[st.ID], nil
}
