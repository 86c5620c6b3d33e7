package store

import (
	"errors"
	"log/slog"
	"time"

	"github.com/waylay-study/waylay/internal/prolific"
)

// Erase removes a participant's turns, answers and snapshot, and hashes their IDs. Their row stays, for the counts.
func (tx *Tx) Erase(p *Participant) error {
	tx.unscrubbed = true
	ids, err := tx.Identity(p.ID)
	if err == nil && !IsErased(ids.Participant) {
		err = tx.PutIdentity(p, prolific.IDs{Participant: erasedID(p.Study, ids.Participant), Submission: erasedID(p.Study, ids.Submission)})
	}
	if err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	return errors.Join(
		tx.exec("DELETE FROM turns WHERE participant = ?", p.ID),
		tx.exec("DELETE FROM answers WHERE participant = ?", p.ID),
		tx.exec("UPDATE participants SET snapshot = NULL WHERE id = ?", p.ID))
}

// DestroyIdentities removes every Prolific ID of a study, for good.
func (tx *Tx) DestroyIdentities(study string) error {
	tx.unscrubbed = true
	return tx.exec("DELETE FROM identities WHERE study = ?", study)
}

// scrub empties the write-ahead log, which keeps old pages after secure_delete has zeroed them in the database.
// An open reader, such as an export, prevents that; play must not wait for it, so the writer tries again later.
func (tx *Tx) scrub() {
	var busy, frames, moved int
	err := errors.Join(
		tx.exec("PRAGMA busy_timeout = 100"),
		tx.one("PRAGMA wal_checkpoint(TRUNCATE)", nil, &busy, &frames, &moved),
		tx.exec("PRAGMA busy_timeout = 10000"))
	if err != nil {
		slog.Error("empty the database's log", "error", err)
	}
	if tx.unscrubbed, tx.retry = err != nil || busy != 0, nil; tx.unscrubbed {
		tx.retry = time.After(3 * time.Second)
	}
}
