package play

import (
	"context"

	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// Transcript is the block that is being played or, if none is, the one that has just ended.
type Transcript struct {
	Block       int          // from 1
	Turns       []trace.Turn // from its opening, which has the number of the turns played before it
	View        View
	QuestionDue bool
}

// Transcript reads the run afresh, after any line that is in flight.
func (r *Run) Transcript(ctx context.Context) (Transcript, error) {
	if r.mayWait {
		land, err := r.service.flights.take(ctx, r.visit.ID)
		if err != nil {
			return Transcript{}, err
		}
		defer land()
	}
	if err := r.refresh(ctx); err != nil {
		return Transcript{}, err
	}
	turns, err := r.stored(ctx, 0)
	if err != nil {
		return Transcript{}, err
	}
	// Another connection may have played on between the two reads, or the participant may have withdrawn.
	if len(turns) <= r.state.Game.Turn {
		return Transcript{}, ErrNotPlaying
	}
	turns = turns[:r.state.Game.Turn+1]
	block := turns[len(turns)-1].Block
	if r.visit.At(study.StagePlay) {
		block = r.visit.block()
	}
	turns = ofBlock(turns, block)
	return Transcript{Block: block, Turns: turns, View: r.viewAfter(&turns[len(turns)-1], true), QuestionDue: r.questionDue()}, nil
}

// ofBlock cuts a run's turns to those of its latest block, after that block's opening.
func ofBlock(turns []trace.Turn, block int) []trace.Turn {
	for i := range turns {
		if t := &turns[i]; t.Next != nil && t.Block+1 == block {
			return append([]trace.Turn{t.Next.Turn(t.Number, block)}, turns[i+1:]...)
		}
	}
	return turns
}

func (r *Run) stored(ctx context.Context, from int) ([]trace.Turn, error) {
	return store.Get(ctx, r.service.db, func(tx *store.Tx) ([]trace.Turn, error) { return tx.Turns(r.visit.ID, from) })
}

// viewAfter describes the run after its latest turn. If another block follows that turn, the state is already that
// block's, and none of it may be shown yet.
func (r *Run) viewAfter(latest *trace.Turn, wholeMap bool) View {
	if latest.Next != nil {
		return View{Room: latest.Room}
	}
	return viewOf(r.visit.Protocol, r.state, wholeMap)
}
