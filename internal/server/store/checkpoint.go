package store

import (
	"log/slog"
	"sync"
	"time"
)

const checkpointEvery = 100 * time.Millisecond

// checkpointer copies the write-ahead log into the database on a connection of its own. Left to SQLite, that happens
// inside a commit, and every turn waits for it. This needs SQLite 3.51.3 or later: before that, a checkpoint beside a
// writer could lose commits (its "WAL-reset bug").
type checkpointer struct {
	tx      *Tx
	copying sync.Mutex
	// The log is reused only if it has been copied whole when a transaction begins, which under load only the writer
	// can see to. nearlyDone asks it to copy the last few pages.
	nearlyDone chan struct{}
}

func (c *checkpointer) run(stats *Stats, stop <-chan struct{}) {
	tick := time.NewTicker(checkpointEvery)
	defer tick.Stop()
	for copied := int64(0); ; {
		select {
		case <-stop:
			if err := c.tx.close(); err != nil {
				slog.Error("close the database", "error", err)
			}
			return
		case <-tick.C:
		}
		if stats.Commits.Load() == copied {
			continue
		}
		c.copying.Lock()
		for pass := 0; pass < 3 && stats.Commits.Load() != copied; pass++ { // each copies what came during the last
			copied = stats.Commits.Load()
			c.tx.checkpoint()
		}
		c.copying.Unlock()
		select {
		case c.nearlyDone <- struct{}{}:
		case <-stop:
		}
	}
}

// checkpoint copies as much of the log as it can without waiting. A failure loses nothing, since the pages stay in
// the log, and a disk that goes on failing shows in the commits.
func (tx *Tx) checkpoint() {
	var busy, frames, moved int
	_ = tx.one("PRAGMA wal_checkpoint(PASSIVE)", nil, &busy, &frames, &moved)
}
