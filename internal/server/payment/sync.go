package payment

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/waylay-study/waylay/internal/recruit/prolific"
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/store"
)

const (
	longestSync = 5 * time.Minute
	// syncMemory is how long a sync's outcome can be looked at. It holds the IDs of erased people who are to be paid.
	syncMemory = 10 * time.Minute
)

// Sync is an import through Prolific's API. It goes on whether or not anyone is watching.
type Sync struct {
	Remote  string // the study's ID on Prolific
	Started time.Time

	done    chan struct{}
	receipt Receipt // these two are set before done is closed
	err     error

	mu       sync.Mutex
	progress prolific.Progress
}

// Done is closed when the sync has ended.
func (y *Sync) Done() <-chan struct{} { return y.done }

// Outcome waits for the end, and returns what Import would.
func (y *Sync) Outcome() (Receipt, error) {
	<-y.done
	return y.receipt, y.err
}

// Progress says how far it has come.
func (y *Sync) Progress() prolific.Progress {
	y.mu.Lock()
	defer y.mu.Unlock()
	return y.progress
}

func (y *Sync) report(p prolific.Progress) {
	y.mu.Lock()
	defer y.mu.Unlock()
	y.progress = p
}

func (y *Sync) running() bool {
	select {
	case <-y.done:
		return false
	default:
		return true
	}
}

// syncs holds each study's latest.
type syncs struct {
	mu     sync.Mutex
	latest map[string]*Sync
}

// LatestSync returns a study's sync that is running or has just ended, or nil.
func (s *Service) LatestSync(id string) *Sync {
	all := &s.syncs
	all.mu.Lock()
	defer all.mu.Unlock()
	return all.latest[id]
}

// StartSync begins what Import does, with what the API says of a study on Prolific. If that very sync is running, it
// returns that one. It is for the administrator alone.
func (s *Service) StartSync(ctx context.Context, by, id, remote string) (*Sync, error) {
	if !s.HasToken() {
		return nil, errNoToken
	}
	if err := s.db.DB.Read(ctx, func(tx *store.Tx) error { return live.KeepsIDs(tx, id) }); err != nil {
		return nil, err
	}
	y := &Sync{Remote: strings.TrimSpace(remote), Started: s.studies.Now(), done: make(chan struct{})}
	all := &s.syncs
	all.mu.Lock()
	defer all.mu.Unlock()
	if earlier := all.latest[id]; earlier != nil && earlier.running() {
		if earlier.Remote != y.Remote {
			return nil, live.Refusal("A sync with another study on Prolific is still running. Try again when it has ended.")
		}
		return earlier, nil
	}
	if all.latest == nil {
		all.latest = map[string]*Sync{}
	}
	all.latest[id] = y
	go func() {
		y.receipt, y.err = s.fetchSubmissions(context.WithoutCancel(ctx), by, id, y)
		close(y.done)
		time.AfterFunc(syncMemory, func() { all.forget(id, y) })
	}()
	return y, nil
}

func (all *syncs) forget(id string, y *Sync) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.latest[id] == y {
		delete(all.latest, id)
	}
}

func (s *Service) fetchSubmissions(ctx context.Context, by, id string, y *Sync) (Receipt, error) {
	ctx, cancel := context.WithTimeout(ctx, longestSync)
	defer cancel()
	submissions, err := s.client.Submissions(ctx, y.Remote, y.report)
	if err != nil {
		return Receipt{}, live.Refusal("Nothing was imported: " + err.Error() + ".")
	}
	return s.putSubmissions(by, id, "synced with Prolific", submissions)
}
