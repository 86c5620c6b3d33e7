package play

import (
	"context"

	"github.com/waylay-study/waylay/internal/server/store"
)

// see notes that a participant who has not finished did something now.
//
// If they were last seen later than now, the server's clock has been set back. All their times then move back with
// it, so that the durations between them stay right. Only the wait since they were last seen is lost.
func see(tx *store.Tx, p *store.Participant, now int64) error {
	if p.FinishedAt != 0 {
		return nil
	}
	setBack := p.SeenAt - now
	if setBack > 0 && setBack < p.ArrivedAt { // a time of 0 or less would mean "never"
		return tx.MoveTimes(p, -setBack)
	}
	p.SeenAt = max(p.SeenAt, now)
	return nil
}

// followClock does the same before a turn, and writes only if the clock has been set back.
func (r *Run) followClock(ctx context.Context, now int64) error {
	if now >= r.visit.SeenAt {
		return nil
	}
	err := r.service.db.Write(func(tx *store.Tx) error {
		p, err := tx.ParticipantByToken(r.token)
		if err != nil {
			return err
		}
		return see(tx, &p, now)
	})
	if err != nil {
		return err
	}
	return r.refresh(ctx)
}
