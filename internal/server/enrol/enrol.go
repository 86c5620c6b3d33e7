package enrol

import (
	"cmp"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"github.com/waylay-study/waylay/internal/recruit"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study/trace"
)

// Why a link admits nobody.
var (
	ErrNotOpen   = errors.New("the study is not admitting participants")
	ErrTakenPart = errors.New("this person has taken part under another submission")
)

func newToken() string { return strings.ToLower(rand.Text()) }

func (s *Service) newParticipant(id string, version int) store.Participant {
	var seed [8]byte
	_, _ = rand.Read(seed[:]) // never fails
	now := s.studies.Millis()
	// The pseudonym starts with letters, so that no spreadsheet takes it for a number.
	return store.Participant{Study: id, Version: version, Token: newToken(), Pseudonym: "p_" + newToken()[:10],
		Seed: int64(binary.LittleEndian.Uint64(seed[:]) >> 1), Status: trace.Arrived, ArrivedAt: now, SeenAt: now}
}

// Enter returns the token of the person with these IDs, and makes their record if it is their first visit. That
// takes no place in the study. A study that admits nobody gives ErrNotOpen to all but those who resume with both of
// their IDs, so that it tells nobody who has taken part.
func (s *Service) Enter(id string, ids recruit.IDs) (token string, err error) {
	err = s.db.Write(func(tx *store.Tx) error {
		p, err := tx.ParticipantByProlificID(id, ids.Participant)
		if errors.Is(err, store.ErrNotFound) {
			p, err = tx.ParticipantByProlificID(id, ids.Participant+strayStop)
		}
		if errors.Is(err, store.ErrNotFound) {
			if err := s.requireOpen(tx, id); err != nil {
				return err
			}
			p, err = s.register(tx, id, ids, false)
		} else if err == nil {
			p, err = s.reenter(tx, p, ids)
		}
		token = p.Token
		return err
	})
	return token, err
}

// strayStop may end an ID that the first release stored, which took a full stop after a link for a part of it.
const strayStop = "."

func (s *Service) requireOpen(tx *store.Tx, id string) error {
	if open, err := s.studies.Admits(tx, id); err != nil || !open {
		return cmp.Or(err, ErrNotOpen)
	}
	return nil
}

func (s *Service) register(tx *store.Tx, id string, ids recruit.IDs, test bool) (store.Participant, error) {
	version, err := tx.CurrentVersion(id)
	if err != nil {
		return store.Participant{}, err
	}
	p := s.rehearsed(s.newParticipant(id, version))
	if err = tx.AddParticipant(&p); err == nil && test {
		err = tx.Exclude(p.ID, testExclusion)
	}
	if err != nil {
		return p, err
	}
	return p, tx.PutIdentity(&p, ids)
}

func (s *Service) reenter(tx *store.Tx, p store.Participant, ids recruit.IDs) (store.Participant, error) {
	known, err := tx.Identity(p.ID)
	forgotten := store.IsErased(known.Participant) && !p.Consent.Given() // and so starts anew, or could not be paid
	resumes := store.SameID(p.Study, known.Submission, ids.Submission) ||
		store.SameID(p.Study, known.Submission, ids.Submission+strayStop)
	if err != nil || resumes && !forgotten {
		return p, err
	}
	test, err := tx.IsTest(p.ID)
	if err == nil && !test {
		err = s.requireOpen(tx, p.Study)
	}
	switch {
	case err != nil:
		return p, err
	case test && p.Consent.Given(): // a researcher may try their study again and again
		return s.register(tx, p.Study, ids, true)
	case p.Consent.Given():
		return store.Participant{}, ErrTakenPart
	}
	// They only looked, last time. The old address stops working, so that it cannot follow the new submission.
	p.Token, p.Status = newToken(), trace.Arrived
	return p, errors.Join(tx.SaveParticipant(&p), tx.PutIdentity(&p, ids))
}

// rehearsed gives a rehearsal's participant a repeatable seed, and a pseudonym that marks every row about them.
// Only the database's one writer calls it.
func (s *Service) rehearsed(p store.Participant) store.Participant {
	if s.rehearsal != nil {
		p.Seed, p.Pseudonym = int64(s.rehearsal.Uint64()>>1), fmt.Sprintf("sim_%012x", s.rehearsal.Uint64()>>16)
	}
	return p
}
