package enrol

import (
	"slices"

	"github.com/waylay-study/waylay/consent"
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/play"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study/trace"
)

// Preview starts a pass through a study that takes no place and is never exported. With no condition it begins at
// consent, and is assigned like anyone. With one it begins at the stage given.
func (s *Service) Preview(id, condition string, stage int) (token string, err error) {
	err = s.db.Write(func(tx *store.Tx) error {
		st, version, err := s.studies.CurrentIn(tx, id)
		if err != nil {
			return err
		}
		if condition != "" && !slices.Contains(st.ConditionNames(), condition) || stage < 0 || stage >= len(st.Stages) {
			return live.Refusal("The study has changed, and has no such condition or stage. Choose again.")
		}
		v := &play.Visit{Participant: s.newParticipant(id, version), Protocol: st}
		v.Preview, v.Condition, token = true, condition, v.Token
		if err := tx.AddParticipant(&v.Participant); err != nil || stage == 0 || condition == "" {
			return err
		}
		v.Status, v.Stage, v.Consent = trace.Active, stage-1, st.Consent.Agree(s.studies.Millis(), consent.Ticks{})
		if err := s.play.Advance(tx, v); err != nil {
			return err
		}
		return tx.SaveParticipant(&v.Participant)
	})
	return token, err
}
