package live

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/accounts"
	"github.com/waylay-study/waylay/internal/store"
	"github.com/waylay-study/waylay/internal/yamldoc"
	"github.com/waylay-study/waylay/study"
)

// ErrStale means that someone else saved while an editor was working.
var ErrStale = errors.New("a newer version has been saved")

// Publish freezes a study file as its study's next version, and returns the number of the current one. A new study
// is open. A file that is as it was when last published changes nothing, so a restart never undoes the console's edits.
func (s *Service) Publish(st *study.Study) (number int, err error) {
	err = s.db.Write(func(tx *store.Tx) error {
		v, versions, err := s.freeze(tx, st, "", store.Opened)
		if err != nil {
			return err
		}
		number = len(versions)
		for _, earlier := range slices.Backward(versions) {
			if earlier.Author != "" {
				continue
			}
			if earlier.SameAs(v) {
				return nil
			}
			if saved, err := s.version(tx, st.ID, earlier.Number); err == nil && Unchanged(saved, st) { // one that cannot load is replaced
				return nil
			}
			break
		}
		number = v.Number
		return s.addVersion(tx, v, st)
	})
	if err != nil {
		return 0, fmt.Errorf("publish %s: %w", st.ID, err)
	}
	return number, nil
}

// Unchanged reports whether a study has the settings and files that were saved. Their frozen forms may still differ,
// since a newer Waylay may write more defaults, or bundle a newer world.
func Unchanged(saved, st *study.Study) bool {
	was, now := saved.Freeze(), st.Freeze()
	protocol, err := yamldoc.Encode(&saved.Protocol)
	return err == nil && bytes.Equal(protocol, now.Protocol) &&
		(st.World.File == "" || bytes.Equal(was.World, now.World)) && (st.Lexicon.File == "" || bytes.Equal(was.Lexicon, now.Lexicon))
}

// Create makes a draft study, owned by its author.
func (s *Service) Create(by string, st *study.Study) error {
	return s.db.Write(func(tx *store.Tx) error {
		v, versions, err := s.freeze(tx, st, by, store.Draft)
		if err != nil {
			return err
		}
		if len(versions) > 0 {
			return Refusal(fmt.Sprintf("There is a study with the ID %q already. Choose another.", st.ID))
		}
		return errors.Join(s.addVersion(tx, v, st), tx.SetRole(st.ID, by, store.Owner))
	})
}

// Revise saves an edit of version base as the next version, and returns the current number. It returns ErrStale if
// base is no longer the newest. Those who have consented stay on their version.
func (s *Service) Revise(by string, st *study.Study, base int) (number int, err error) {
	err = s.db.Write(func(tx *store.Tx) error {
		row, err := tx.Study(st.ID)
		if err != nil {
			return err
		}
		v, versions, err := s.freeze(tx, st, by, row.State)
		switch number = len(versions); {
		case err != nil || versions[number-1].SameAs(v):
			return err
		case base != number:
			return ErrStale
		}
		if err := s.checkEdit(tx, by, row, st); err != nil {
			return err
		}
		number = v.Number
		return s.addVersion(tx, v, st)
	})
	return number, err
}

// checkEdit refuses what is valid as a study, but not as a change to this one.
func (s *Service) checkEdit(tx *store.Tx, by string, row store.Study, edited *study.Study) error {
	saved, _, err := s.current(tx, row.ID)
	if err != nil {
		return err
	}
	if row.State == store.Opened && len(saved.Missing()) == 0 && len(edited.Missing()) > 0 {
		return Refusal("The study is open, and this edit would shut participants out. " + lacks(edited))
	}
	if row.State == store.Draft || edited.Prolific.KeepIDsDays == saved.Prolific.KeepIDsDays {
		return nil
	}
	// A shorter period could destroy the IDs within the hour, and only an owner may do that.
	account, err := tx.Account(by)
	if err != nil {
		return err
	}
	if role, err := accounts.RoleIn(tx, account, row.ID); err != nil || role == store.Owner {
		return err
	}
	return Refusal("Once a study has opened, only an owner can change the days to keep Prolific IDs. Put the number back, or ask an owner.")
}

func lacks(st *study.Study) string { return "It lacks " + strings.Join(st.Missing(), "; and ") + "." }

// freeze stores a study's documents, and the study itself in the given state if it is new. It returns what would be
// the next version, and those so far.
func (s *Service) freeze(tx *store.Tx, st *study.Study, by string, state store.State) (store.Version, []store.Version, error) {
	versions, err := tx.Versions(st.ID)
	if errors.Is(err, store.ErrNotFound) {
		err = tx.PutStudy(store.Study{ID: st.ID, State: state, CreatedAt: s.millis()})
	}
	v := store.Version{Study: st.ID, Number: len(versions) + 1, Design: st.Design(), Author: by, PublishedAt: s.millis()}
	frozen := st.Freeze()
	var errs [5]error
	v.Protocol, errs[0] = tx.PutDocument(frozen.Protocol)
	v.World, errs[1] = tx.PutDocument(frozen.World)
	v.Lexicon, errs[2] = tx.PutDocument(frozen.Lexicon)
	v.Consent, errs[3] = tx.PutDocument([]byte(st.Consent.Words()))
	v.Vocabulary, errs[4] = tx.PutDocument([]byte(strings.Join(st.Vocabulary(), "\n")))
	return v, versions, errors.Join(append(errs[:], err)...)
}

func (s *Service) addVersion(tx *store.Tx, v store.Version, st *study.Study) error {
	s.mu.Lock()
	delete(s.versions, versionKey{v.Study, v.Number}) // a version of this number may have been read before its commit failed
	s.mu.Unlock()
	return errors.Join(tx.AddVersion(v), s.freezeStimuli(tx, v, st),
		s.audit(tx, v.Author, v.Study, "published", fmt.Sprintf("version %d", v.Number)))
}

// SetState opens, pauses or closes a study. A draft can only be opened, so that no study skips the checks on that.
func (s *Service) SetState(by, id string, state store.State) error {
	return s.db.Write(func(tx *store.Tx) error {
		row, err := tx.Study(id)
		if err != nil || row.State == state {
			return err
		}
		st, _, err := s.current(tx, id)
		switch {
		case err != nil:
			return err
		case state != store.Opened && state != store.Paused && state != store.Closed:
			return Refusal("A study can be opened, paused or closed.")
		case state != store.Opened && row.State == store.Draft:
			return Refusal("This study is a draft, so it admits nobody and has nothing to pause or close. Open it first.")
		case row.IDsDestroyedAt != 0:
			return Refusal("This study's Prolific IDs have been destroyed, so it could not tell who has taken part. Copy it to a new study instead.")
		case state == store.Opened && len(st.Missing()) > 0:
			return Refusal("The study cannot open yet. " + lacks(st))
		case row.State == store.Draft:
			if err := requireRuns(tx, st); err != nil {
				return err
			}
		}
		if row.State, row.ClosedAt = state, 0; state == store.Closed {
			row.ClosedAt = s.millis()
		}
		return errors.Join(tx.PutStudy(row), s.audit(tx, by, id, "changed the state", string(state)))
	})
}
