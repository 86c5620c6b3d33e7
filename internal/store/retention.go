package store

import "errors"

// LatestEvent returns a study's newest audit entry with either of two actions, or the zero value.
func (tx *Tx) LatestEvent(study, action, other string) (e Event, err error) {
	err = tx.one("SELECT at, action FROM audit WHERE study = ? AND action IN (?, ?) ORDER BY id DESC LIMIT 1",
		args{study, action, other}, &e.At, &e.Action)
	if errors.Is(err, ErrNotFound) {
		return Event{}, nil
	}
	return e, err
}

// LastUnreviewedFinish returns when the last person finished whose submission is not known to have been reviewed on
// Prolific, or 0 if there is none.
func (tx *Tx) LastUnreviewedFinish(study string) (at int64, err error) {
	err = tx.one(`SELECT coalesce(max(finished_at), 0) FROM participants p JOIN identities i ON i.participant = p.id
		WHERE p.study = ? AND 'completed' IN (p.status, p.progress ->> 'before')
			AND i.status IN ('', 'active', 'awaiting_review') AND `+notATest, args{study}, &at)
	return at, err
}
