package store

// Event is an entry in the audit log. It never holds a Prolific ID or typed text.
type Event struct {
	ID, At                         int64
	Account, Study, Action, Detail string
}

// Audit adds to the log.
func (tx *Tx) Audit(e Event) error {
	return tx.exec("INSERT INTO audit VALUES (NULL, ?, ?, ?, ?, ?)", e.At, e.Account, e.Study, e.Action, e.Detail)
}

// Events lists up to limit entries before an ID, newest first: a study's, or with no study the whole server's.
func (tx *Tx) Events(study string, before int64, limit int) ([]Event, error) {
	return list(tx, "SELECT * FROM audit WHERE id < ?2 AND ?1 IN ('', study) ORDER BY id DESC LIMIT ?3", args{study, before, limit},
		func(e *Event) args { return args{&e.ID, &e.At, &e.Account, &e.Study, &e.Action, &e.Detail} })
}
