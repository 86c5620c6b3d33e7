// Package live makes every change to a running study: publishing, enrolling, and taking turns. Each is committed
// before it is reported.
package live

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
)

// ErrNotFound means that there is no such study or participant.
var ErrNotFound = store.ErrNotFound

// Service runs the studies of one data folder.
type Service struct {
	db  store.Front // a researcher's read of a whole study goes to db.DB instead
	now func() time.Time

	rehearsal *seed.Stream // nil but for NewRehearsal

	prolific remote

	samples map[string]*sample // by study; touched only within writes, which run one at a time

	mu       sync.Mutex
	versions map[versionKey]func() (*study.Study, error) // versions never change, so each is parsed once
	attached map[int64]*Run                              // the newest connection to each run
	badLinks map[string]int                              // by study, since the server started
}

type versionKey struct {
	study  string
	number int
}

// New serves a database by a clock.
func New(db *store.DB, now func() time.Time) *Service {
	return &Service{db: store.Front{DB: db}, now: now, versions: map[versionKey]func() (*study.Study, error){}, attached: map[int64]*Run{},
		badLinks: map[string]int{}, samples: map[string]*sample{}}
}

func (s *Service) millis() int64 { return s.now().UnixMilli() }

// version returns one version of a study.
func (s *Service) version(tx *store.Tx, id string, number int) (*study.Study, error) {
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
	var frozen study.Frozen
	var errs [3]error
	v := versions[number-1]
	frozen.Protocol, errs[0] = tx.Document(v.Protocol)
	frozen.World, errs[1] = tx.Document(v.World)
	frozen.Lexicon, errs[2] = tx.Document(v.Lexicon)
	if err := errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	s.mu.Lock()
	if s.versions[key] == nil {
		s.versions[key] = sync.OnceValues(func() (*study.Study, error) { return study.Thaw(frozen) })
	}
	thaw = s.versions[key]
	s.mu.Unlock()
	return thaw()
}

func (s *Service) current(tx *store.Tx, id string) (*study.Study, int, error) {
	number, err := tx.CurrentVersion(id)
	if err != nil {
		return nil, 0, err
	}
	st, err := s.version(tx, id, number)
	return st, number, err
}

// Study returns the current version of a study.
func (s *Service) Study(ctx context.Context, id string) (*study.Study, error) {
	return store.Get(ctx, s.db, func(tx *store.Tx) (*study.Study, error) {
		st, _, err := s.current(tx, id)
		return st, err
	})
}

// StudyIDs lists the published studies.
func (s *Service) StudyIDs(ctx context.Context) ([]string, error) {
	return store.Get(ctx, s.db, (*store.Tx).StudyIDs)
}

// Version returns one version of a study.
func (s *Service) Version(ctx context.Context, id string, number int) (*study.Study, error) {
	return store.Get(ctx, s.db, func(tx *store.Tx) (*study.Study, error) { return s.version(tx, id, number) })
}

func (s *Service) audit(tx *store.Tx, by, id, action, detail string) error {
	return tx.Audit(store.Event{At: s.millis(), Account: by, Study: id, Action: action, Detail: detail})
}

// Audit records that a researcher is about to see or download something. Do so only if it succeeds.
func (s *Service) Audit(by, id, action, detail string) error {
	return s.db.Write(func(tx *store.Tx) error { return s.audit(tx, by, id, action, detail) })
}

// Refusal is a researcher's request that cannot be met, in words that give the cause and the fix.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// FieldRefusal is a Refusal of one of several inputs.
type FieldRefusal struct {
	Field string
	Refusal
}

func (f FieldRefusal) Unwrap() error { return f.Refusal }
