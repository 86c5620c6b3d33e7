// Package live is what the jobs of a running server share: the database and the clock, each study's published
// versions, whether it admits anyone, the audit log, and the way to refuse a researcher.
package live

import (
	"context"
	"sync"
	"time"

	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
)

// ErrNotFound means that there is no such study or participant.
var ErrNotFound = store.ErrNotFound

// Studies are those of one data folder.
type Studies struct {
	DB  store.Front // a researcher's read of a whole study goes to DB.DB instead
	Now func() time.Time
	// Rehearsal means that the database is a throwaway, and the participants are simulated. They are admitted to a
	// study that is not ready for people, and beyond its places.
	Rehearsal bool
	// Loader knows the kinds of manager that this server can run. Set it before any study is read.
	Loader study.Loader

	mu       sync.Mutex
	versions map[versionKey]func() (*study.Study, error) // versions never change, so each is parsed once
}

type versionKey struct {
	study  string
	number int
}

// New reads the studies of a database, by a clock.
func New(db *store.DB, now func() time.Time) *Studies {
	return &Studies{DB: store.Front{DB: db}, Now: now, versions: map[versionKey]func() (*study.Study, error){}}
}

// Millis is the time, as it is stored.
func (s *Studies) Millis() int64 { return s.Now().UnixMilli() }

// Forget drops what was parsed of a version.
func (s *Studies) Forget(id string, number int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.versions, versionKey{id, number})
}

// VersionIn is Version, within a transaction.
func (s *Studies) VersionIn(tx *store.Tx, id string, number int) (*study.Study, error) {
	key := versionKey{id, number}
	s.mu.Lock()
	thaw := s.versions[key]
	s.mu.Unlock()
	if thaw != nil {
		return thaw()
	}
	versions, err := tx.Versions(id)
	if err != nil {
		return nil, err
	}
	if number < 1 || number > len(versions) {
		return nil, ErrNotFound
	}
	d, err := tx.Documents(versions[number-1])
	if err != nil {
		return nil, err
	}
	frozen := study.Frozen{Protocol: d.Protocol, World: d.World, Lexicon: d.Lexicon, Others: d.Others}
	s.mu.Lock()
	if s.versions[key] == nil {
		s.versions[key] = sync.OnceValues(func() (*study.Study, error) { return s.Loader.Thaw(frozen) })
	}
	thaw = s.versions[key]
	s.mu.Unlock()
	return thaw()
}

// CurrentIn is Study, within a transaction. It also gives the number of the version.
func (s *Studies) CurrentIn(tx *store.Tx, id string) (*study.Study, int, error) {
	number, err := tx.CurrentVersion(id)
	if err != nil {
		return nil, 0, err
	}
	st, err := s.VersionIn(tx, id, number)
	return st, number, err
}

// Study returns the current version of a study.
func (s *Studies) Study(ctx context.Context, id string) (*study.Study, error) {
	return store.Get(ctx, s.DB, func(tx *store.Tx) (*study.Study, error) {
		st, _, err := s.CurrentIn(tx, id)
		return st, err
	})
}

// StudyIDs lists the published studies.
func (s *Studies) StudyIDs(ctx context.Context) ([]string, error) {
	return store.Get(ctx, s.DB, (*store.Tx).StudyIDs)
}

// Version returns one version of a study.
func (s *Studies) Version(ctx context.Context, id string, number int) (*study.Study, error) {
	return store.Get(ctx, s.DB, func(tx *store.Tx) (*study.Study, error) { return s.VersionIn(tx, id, number) })
}

// AuditIn records an action in the transaction that takes it.
func (s *Studies) AuditIn(tx *store.Tx, by, id, action, detail string) error {
	return tx.Audit(store.Event{At: s.Millis(), Account: by, Study: id, Action: action, Detail: detail})
}

// Audit records that a researcher is about to see or download something. Do so only if it succeeds.
func (s *Studies) Audit(by, id, action, detail string) error {
	return s.DB.Write(func(tx *store.Tx) error { return s.AuditIn(tx, by, id, action, detail) })
}
