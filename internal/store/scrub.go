package store

import (
	"errors"
	"log/slog"
	"time"
)

// A deleted row leaves copies in two places, though secure_delete zeroes the row itself: in the unused parts of pages
// that it was once moved out of, and in the write-ahead log. Scrubbing rewrites the file, and then empties the log.

const (
	scrubRetry = 3 * time.Second
	// Play waits during a rewrite, so after one the writer rests this many times as long before the next.
	rewriteRest = 20
)

// needScrub asks for a scrub after this transaction. The request outlives a crash.
func (tx *Tx) needScrub() error {
	tx.unscrubbed = true
	return tx.exec("INSERT OR IGNORE INTO scrub_due VALUES (1)")
}

// scrub does what it can now. An open reader, such as an export, keeps the log from being emptied; play must not wait
// for it, so the writer tries again later.
func (tx *Tx) scrub() {
	rewritten, err := tx.rewrite()
	var busy, frames, moved int
	err = errors.Join(err,
		tx.exec("PRAGMA busy_timeout = 100"),
		tx.one("PRAGMA wal_checkpoint(TRUNCATE)", nil, &busy, &frames, &moved),
		tx.exec("PRAGMA busy_timeout = 10000"))
	if err != nil {
		slog.Error("clear erased data from the database's files; check that the disk has room for two more copies of it", "error", err)
	}
	if tx.unscrubbed, tx.retry = err != nil || !rewritten || busy != 0, nil; tx.unscrubbed {
		tx.retry = time.After(scrubRetry)
	}
}

// rewrite rebuilds the file if that is due and the writer has rested, and reports whether it is no longer due.
func (tx *Tx) rewrite() (done bool, err error) {
	var due bool
	if err := tx.one("SELECT count(*) FROM scrub_due", nil, &due); err != nil || !due {
		return err == nil, err
	}
	start := time.Now()
	if start.Before(tx.restUntil) {
		return false, nil
	}
	if err = tx.exec("VACUUM"); err == nil {
		err = tx.exec("DELETE FROM scrub_due")
	}
	tx.restUntil = time.Now().Add(rewriteRest * time.Since(start))
	return err == nil, err
}
