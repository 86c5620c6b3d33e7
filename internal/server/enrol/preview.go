package enrol

import (
	"github.com/waylay-study/waylay/consent"
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/play"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// Preview starts a pass through a study that takes no place and is never exported. With no condition it begins at
// consent, and is assigned like anyone. With one it begins at a stop, which is a place in the study's route.
func (s *Service) Preview(id string, a study.Assignment, stop int) (token string, err error) {
	err = s.db.Write(func(tx *store.Tx) error {
		st, version, err := s.studies.CurrentIn(tx, id)
		if err != nil {
			return err
		}
		v := &play.Visit{Participant: s.newParticipant(id, version), Protocol: st}
		v.Preview, token = true, v.Token
		if err := checkStart(st, a, stop); err != nil {
			return err
		}
		if a.Condition != "" {
			v.Condition, v.Order = a.Condition, a.Order
		}
		if err := tx.AddParticipant(&v.Participant); err != nil || stop == 0 || a.Condition == "" {
			return err
		}
		v.Status, v.Stage, v.Consent = trace.Active, stop-1, st.Consent.Agree(s.studies.Millis(), consent.Ticks{})
		if err := s.play.Advance(tx, v); err != nil {
			return err
		}
		return tx.SaveParticipant(&v.Participant)
	})
	return token, err
}

func checkStart(st *study.Study, a study.Assignment, stop int) error {
	const changed = live.Refusal("The study has changed, and has no such condition or stage. Choose again.")
	route := st.Route()
	switch {
	case stop < 0 || stop >= len(route):
		return changed
	case a.Condition == "":
		return nil
	case st.Blocks(a) == nil:
		return changed
	case !st.Meets(a, route[stop]):
		return live.Refusal("Its show_if keeps that stage from someone in that condition and order. Choose another.")
	}
	return nil
}
