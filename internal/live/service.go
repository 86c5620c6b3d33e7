// Package live makes every change to a running study: publishing, enrolling, and taking turns. Each is committed
// before it is reported.
package live

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/waylay-study/waylay/internal/store"
	"github.com/waylay-study/waylay/study"
)

// ErrNotFound means that there is no such study or participant.
var ErrNotFound = store.ErrNotFound

// Service runs the studies of one data folder.
type Service struct {
	db  *store.DB
	now func() time.Time

	mu       sync.Mutex
	versions map[versionKey]func() (*study.Study, error) // versions never change, so each is parsed once
	attached map[int64]*Run                              // the newest connection to each run
}

type versionKey struct {
	study  string
	number int
}

// New serves a database by a clock.
func New(db *store.DB, now func() time.Time) *Service {
	return &Service{db: db, now: now, versions: map[versionKey]func() (*study.Study, error){}, attached: map[int64]*Run{}}
}

func (s *Service) millis() int64 { return s.now().UnixMilli() }

// Publish freezes a study file as its study's next version, and returns the number of the current one. A file that
// is as it was when last published changes nothing.
func (s *Service) Publish(st *study.Study) (number int, err error) {
	err = s.db.Write(func(tx *store.Tx) error {
		v, err := s.freeze(tx, st)
		if err != nil {
			return err
		}
		versions, err := tx.Versions(st.ID)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		number = len(versions)
		for _, earlier := range slices.Backward(versions) {
			if earlier.SameAs(v) {
				return nil
			}
			if earlier.Author == "" {
				break
			}
		}
		number++
		v.Number = number
		return tx.AddVersion(v)
	})
	if err != nil {
		return 0, fmt.Errorf("publish %s: %w", st.ID, err)
	}
	return number, nil
}

// freeze stores a study's documents.
func (s *Service) freeze(tx *store.Tx, st *study.Study) (store.Version, error) {
	v := store.Version{Study: st.ID, Design: st.Design(), PublishedAt: s.millis()}
	frozen := st.Freeze()
	var errs [4]error
	v.Protocol, errs[0] = tx.PutDocument(frozen.Protocol)
	v.World, errs[1] = tx.PutDocument(frozen.World)
	v.Lexicon, errs[2] = tx.PutDocument(frozen.Lexicon)
	v.Consent, errs[3] = tx.PutDocument([]byte(st.Consent.Words()))
	return v, errors.Join(errs[:]...)
}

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

// previewLife is how long an unused preview is kept.
const previewLife = 24 * time.Hour

// Tidy removes what has expired. Call it now and then.
func (s *Service) Tidy() error {
	return s.db.Write(func(tx *store.Tx) error { return tx.DeletePreviews(s.now().Add(-previewLife).UnixMilli()) })
}
