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
