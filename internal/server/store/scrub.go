package store

import (
	"errors"
	"log/slog"
	"sync"
	"time"
)

// A deleted row leaves copies in two places, though secure_delete zeroes the row itself: in the unused parts of pages
// that it was once moved out of, and in the write-ahead log. Scrubbing rewrites the file, and then empties the log.

// Play waits during a rewrite. So the writer rests after one, and puts off that of a large file until a lull.
const (
	scrubRetry  = 3 * time.Second
	rewriteRest = 20 // times as long as the last took
	largeFile   = 16 << 20
	lull        = time.Minute // without a turn
	longestWait = time.Hour   // for a lull
)

// needScrub asks for a scrub after this transaction. The request outlives a crash.
func (tx *Tx) needScrub() error {
	tx.erased = true
	return tx.exec("INSERT OR IGNORE INTO scrub_due VALUES (1)")
}

// scrubber is the writer's record of what the files may still hold.
type scrubber struct {
	tx      *Tx
	copying *sync.Mutex // the checkpointer's

	inLog     bool             // the log may hold something erased
	retry     <-chan time.Time // nil if nothing is left to do
	dueSince  time.Time        // of the rewrite; zero if none is due
	playedAt  time.Time        // the latest turn
	restUntil time.Time
}

// afterCommit scrubs if the commit erased anything, unless the last try is already waiting for a reader.
func (s *scrubber) afterCommit() {
	if s.tx.erased && !s.inLog {
		s.inLog = true
		s.scrub()
	}
	s.tx.erased = false
}

// finish does without waiting whatever is left, as the database closes.
func (s *scrubber) finish() {
	if s.restUntil, s.playedAt = (time.Time{}), (time.Time{}); s.retry != nil {
		s.scrub()
	}
}

// scrub does what it can now. An open reader, such as an export, keeps the log from being emptied; play must not wait
// for it, so the writer tries again later.
func (s *scrubber) scrub() {
	s.copying.Lock()
	defer s.copying.Unlock()
	err := s.rewrite()
	if s.inLog {
		var busy, frames, moved int
		emptying := errors.Join(
			s.tx.exec("PRAGMA busy_timeout = 100"),
			s.tx.one("PRAGMA wal_checkpoint(TRUNCATE)", nil, &busy, &frames, &moved),
			s.tx.exec("PRAGMA busy_timeout = 10000"))
		s.inLog, err = emptying != nil || busy != 0, errors.Join(err, emptying)
	}
	if err != nil {
		slog.Error("clear erased data from the database's files; check that the disk has room for two more copies of it", "error", err)
	}
	if s.retry = nil; err != nil || s.inLog || !s.dueSince.IsZero() {
		s.retry = time.After(scrubRetry)
	}
}

// rewrite rebuilds the file, if that is due and this is the time for it.
func (s *scrubber) rewrite() error {
	var due bool
	var size int64
	if err := s.tx.one("SELECT (SELECT count(*) FROM scrub_due), page_count * page_size FROM pragma_page_count, pragma_page_size", nil, &due, &size); err != nil || !due {
		return err
	}
	start := time.Now()
	if s.dueSince.IsZero() {
		s.dueSince = start
	}
	if !s.mayRewrite(start, size) {
		return nil
	}
	err := s.tx.exec("VACUUM")
	if s.inLog = true; err == nil {
		err = s.tx.exec("DELETE FROM scrub_due")
	}
	if s.restUntil = time.Now().Add(rewriteRest * time.Since(start)); err == nil {
		s.dueSince = time.Time{}
	}
	return err
}

func (s *scrubber) mayRewrite(now time.Time, size int64) bool {
	return !now.Before(s.restUntil) && (size < largeFile || now.Sub(s.playedAt) >= lull || now.Sub(s.dueSince) >= longestWait)
}
