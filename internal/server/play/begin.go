package play

import (
	"context"
	"encoding/json"
	"time"

	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// Advance moves a participant on, within an Update, and begins their run if they come to play for the first time. A
// later block needs no beginning: the last turn of the block before it left the run at its start.
//
// The writer must not wait for a manager, so a run of a study that may wait is begun by Open instead.
func (s *Service) Advance(tx *store.Tx, v *Visit) error {
	v.nextStop()
	if !v.aboutToBegin() || mayWait(v.Protocol) {
		return nil
	}
	answers, err := tx.Answers(v.ID)
	if err != nil {
		return err
	}
	first, err := v.begin(answers)
	if err != nil {
		return err
	}
	return first.store(tx, v)
}

func (v *Visit) aboutToBegin() bool { return v.At(study.StagePlay) && v.StartedAt == 0 }

// beginning is a run before its first line.
type beginning struct {
	opening  trace.Turn
	snapshot []byte
}

func (v *Visit) begin(answers []trace.Answer) (beginning, error) {
	state, opening, err := v.Protocol.BeginAt(v.Assignment(), v.block(), uint64(v.Seed), answers...)
	if err != nil {
		return beginning{}, err
	}
	snapshot, err := json.Marshal(state)
	return beginning{opening, snapshot}, err
}

func (b *beginning) store(tx *store.Tx, v *Visit) error {
	v.StartedAt = v.SeenAt
	if err := tx.SaveParticipant(&v.Participant); err != nil {
		return err
	}
	return tx.AppendTurn(v.ID, &b.opening, b.snapshot, v.SeenAt)
}

// beginAlone begins a run outside any transaction, unless another connection does so first.
func (r *Run) beginAlone(ctx context.Context) error {
	s := r.service
	land, err := s.flights.take(ctx, r.visit.ID)
	if err != nil {
		return err
	}
	defer land()
	began := time.Now()
	if err := r.load(ctx); err != nil || !r.visit.aboutToBegin() {
		return err
	}
	answers, err := store.Get(ctx, s.db, func(tx *store.Tx) ([]trace.Answer, error) { return tx.Answers(r.visit.ID) })
	if err != nil {
		return err
	}
	first, err := r.visit.begin(answers)
	if err != nil {
		return err
	}
	r.holdReply(began) // before the run's clock starts, as a manager's wait is
	return s.Update(r.token, func(tx *store.Tx, v *Visit) error {
		if !v.aboutToBegin() { // they left while the manager was deciding
			return nil
		}
		return first.store(tx, v)
	})
}
