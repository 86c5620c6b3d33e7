package play

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/internal/stage/judging"
	"github.com/waylay-study/waylay/internal/stage/survey"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// Showing is all that a judge's page is told of a trial. It has no place for the answer.
type Showing struct {
	Number, Of int            // Number is 0 if no trial is left
	Moves      []judging.Move // nil for a video
}

// open returns the trials that a judge has still to judge. The list was fixed when they began, and loses only the
// runs of people who have withdrawn since.
func open(trials []store.Trial) []store.Trial {
	return slices.DeleteFunc(trials, func(t store.Trial) bool { return t.Position > 0 || t.Gone })
}

// Show returns the trial that a judge has come to. A stored run is read now, and is never kept.
func (s *Service) Show(ctx context.Context, v *Visit) (Showing, error) {
	return store.Get(ctx, s.db, func(tx *store.Tx) (Showing, error) {
		trials, err := tx.Trials(v.ID)
		shown := Showing{Of: len(trials)}
		if trials = open(trials); err != nil || len(trials) == 0 {
			return shown, err
		}
		switch shown.Number = trials[0].Number; trials[0].Kind {
		case trace.BotStimulus:
			shown.Moves, err = tx.BotReplay(v.Study, v.Version, trials[0].Stimulus)
		case trace.RunStimulus:
			var replay judging.Replay
			replay, _, err = live.StoredReplay(tx, v.Protocol, trials[0].Run) // it was long enough when it was dealt
			shown.Moves = replay.Moves
		}
		return shown, err
	})
}

// Judge takes a form of the judging stage. The first deals the judge's list. Each later one holds the answers to the
// trial of that number: it is stored, or else its problems are returned by question. Answers to a run that has just
// been withdrawn are dropped, and never put down to the next.
func (s *Service) Judge(token string, at Position, number int, values map[string][]string) (problems map[string]string, err error) {
	err = s.submit(token, study.StageJudging, at, func(tx *store.Tx, v *Visit) error {
		if at.Step == 0 {
			trials, _, err := s.studies.Deal(tx, v.Protocol, v.ID)
			judging.Arrange(v.Protocol.Judging(), uint64(v.Seed), trials)
			if err = errors.Join(err, tx.AddTrials(v.ID, trials)); err != nil {
				return err
			}
		}
		trials, err := tx.Trials(v.ID)
		if err != nil {
			return err
		}
		if trials = open(trials); at.Step > 0 && len(trials) > 0 && trials[0].Number == number {
			if problems, err = s.closeTrial(tx, v, number, values); err != nil || len(problems) > 0 {
				v.Progress.Step-- // nothing was accepted, so the form stays valid
				return err
			}
			trials = trials[1:]
		}
		if v.Progress.Since = v.SeenAt; len(trials) > 0 {
			return nil
		}
		return s.Advance(tx, v)
	})
	return problems, err
}

func (s *Service) closeTrial(tx *store.Tx, v *Visit, number int, values map[string][]string) (problems map[string]string, err error) {
	form := v.Protocol.Judging().Questions()
	answers, problems := form.Read(survey.Submission{Questionnaire: trace.JudgingQuestionnaire, Attempt: number, Values: values})
	if len(problems) > 0 {
		return problems, nil
	}
	return nil, errors.Join(s.storeAnswers(tx, v, answers), tx.CloseTrial(v.ID, number, v.SeenAt-v.Progress.Since))
}

// Video opens the video of the trial that a judge has come to, if it has this number, or returns ErrNotFound.
func (s *Service) Video(ctx context.Context, token string, number int) (content io.ReadSeeker, mediaType string, err error) {
	video, err := store.Get(ctx, s.db, func(tx *store.Tx) (store.Video, error) {
		v, err := s.visit(tx, token)
		if err != nil {
			return store.Video{}, err
		}
		trials, err := tx.Trials(v.ID)
		if err != nil {
			return store.Video{}, err
		}
		if trials = open(trials); !v.At(study.StageJudging) || len(trials) == 0 || trials[0].Number != number {
			return store.Video{}, live.ErrNotFound
		}
		return tx.Video(v.Study, v.Version, trials[0].Stimulus)
	})
	if err != nil {
		return nil, "", err
	}
	return judging.Pad(videoReader{ctx, s.db, video.Hash}, video.MediaType, video.Size, video.Largest), video.MediaType, nil
}

// videoReader takes a transaction for each read, so that a slow connection holds none open.
type videoReader struct {
	ctx  context.Context
	db   store.Front
	hash string
}

func (r videoReader) ReadAt(into []byte, offset int64) (int, error) {
	if err := r.db.Read(r.ctx, func(tx *store.Tx) error { return tx.ReadVideo(r.hash, into, offset) }); err != nil {
		return 0, err
	}
	return len(into), nil
}
