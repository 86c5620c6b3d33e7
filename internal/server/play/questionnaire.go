package play

import (
	"context"
	"errors"

	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/internal/stage/survey"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// Answers returns what a participant has answered so far, for the conditions on later items.
func (s *Service) Answers(ctx context.Context, v *Visit) ([]trace.Answer, error) {
	return store.Get(ctx, s.db, func(tx *store.Tx) ([]trace.Answer, error) { return tx.Answers(v.ID) })
}

// Respond stores a questionnaire's answers and moves on, or returns the problems with them, by question, and stores
// nothing. A failed comprehension check uses an attempt, and the last one screens the participant out; again reports
// that the same form is to be filled in once more, which is also the answer to a repeat of a failed attempt.
func (s *Service) Respond(token string, at Position, values map[string][]string) (problems map[string]string, again bool, err error) {
	err = s.Update(token, func(tx *store.Tx, v *Visit) error {
		if !v.At(study.StageQuestionnaire) || v.Position() != at {
			again = v.At(study.StageQuestionnaire) && v.Stage == at.Stage
			return nil
		}
		earlier, err := tx.Answers(v.ID)
		if err != nil {
			return err
		}
		stage := &v.Protocol.Stages[v.Stage]
		var answers []trace.Answer
		answers, problems = stage.Read(survey.Submission{Questionnaire: stage.ID, Seed: uint64(v.Seed), Attempt: v.Progress.Attempts + 1,
			Values: values, Earlier: earlier})
		if again = len(problems) > 0; again {
			return nil
		}
		v.Progress.Step++
		if checks := survey.Misunderstood(answers); checks != nil {
			v.Progress.Attempts++
			if again = v.Progress.Attempts < stage.Attempts; !again {
				v.Status, v.FinishedAt = trace.ScreenedOut, v.SeenAt
			}
			return tx.AddAnswers(v.ID, checks)
		}
		if err := s.storeAnswers(tx, v, answers); err != nil {
			return err
		}
		return s.Advance(tx, v)
	})
	return problems, again, err
}

func (s *Service) storeAnswers(tx *store.Tx, v *Visit, answers []trace.Answer) error {
	ids, err := tx.Identity(v.ID)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	for i, a := range answers {
		if a.Kind == survey.Text {
			answers[i].Value = withoutIDs(study.Clean(a.Value), ids)
		}
	}
	if err := tx.AddAnswers(v.ID, answers); err != nil {
		return err
	}
	return applyRules(tx, v)
}

// Continue moves on from the debrief.
func (s *Service) Continue(token string, at Position) error {
	return s.submit(token, study.StageDebrief, at, func(tx *store.Tx, v *Visit) error {
		if v.Status == trace.Completed {
			return nil
		}
		return s.Advance(tx, v)
	})
}
