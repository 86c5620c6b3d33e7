package store

import (
	"context"
	"errors"
	"sync/atomic"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Stats count what the writer has done since the database was opened.
type Stats struct {
	Commits, Writes, Faults atomic.Int64
	suspect                 atomic.Bool // a write has failed for want of a working disk, and no probe has passed since
	backupFailed            atomic.Bool
}

// Stats returns the writer's counters.
func (db *DB) Stats() *Stats { return &db.stats }

// note counts one write's result.
func (s *Stats) note(result error) {
	s.Writes.Add(1)
	if isFault(result) {
		s.Faults.Add(1)
		s.suspect.Store(true)
	}
}

// isFault tells the database's own failures from a write that it refuses.
func isFault(err error) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && failure.Code()&0xff != sqlite3.SQLITE_CONSTRAINT
}

// Check reports whether the database can be read and, after any fault, written again.
func (db *DB) Check(ctx context.Context) error {
	if _, err := Get(ctx, Front{db}, (*Tx).StudyIDs); err != nil || !db.stats.suspect.Load() {
		return err
	}
	err := db.Write(func(tx *Tx) error { // more than a turn takes, so that a nearly full disk does not pass
		return errors.Join(tx.exec("INSERT INTO documents VALUES ('', zeroblob(65536))"), tx.exec("DELETE FROM documents WHERE hash = ''"))
	})
	db.stats.suspect.Store(err != nil)
	return err
}

// NoteBackup records how the latest timed backup ended.
func (s *Stats) NoteBackup(result error) { s.backupFailed.Store(result != nil) }

// Trouble tells a researcher why the server cannot save or back up, and what to do. It is empty if all is well. It
// names no path, so it may be shown to someone who cannot sign in, which takes a write.
func (db *DB) Trouble(ctx context.Context) string {
	if db.stats.suspect.Load() {
		if failure, ok := errors.AsType[*sqlite.Error](db.Check(ctx)); ok {
			return "The server cannot save anything: " + cause(failure) + ". Until that is mended, participants cannot " +
				"play, answer or withdraw. Nothing that was saved is lost, and no restart is needed."
		}
	}
	if db.stats.backupFailed.Load() {
		return "The latest timed backup failed. Check that its disk has room; the server's log gives the cause."
	}
	return ""
}

func cause(failure *sqlite.Error) string {
	switch failure.Code() & 0xff {
	case sqlite3.SQLITE_FULL:
		return "its disk is full"
	case sqlite3.SQLITE_IOERR:
		return "its disk is full, over a quota, or failing"
	case sqlite3.SQLITE_BUSY:
		return "another program has locked its database"
	}
	return "its database answers \"" + failure.Error() + "\""
}
