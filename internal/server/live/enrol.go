package live

import (
	"cmp"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/consent"
	"github.com/waylay-study/waylay/internal/recruit/prolific"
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
	now := s.millis()
	// The pseudonym starts with letters, so that no spreadsheet takes it for a number.
	return store.Participant{Study: id, Version: version, Token: newToken(), Pseudonym: "p_" + newToken()[:10],
		Seed: int64(binary.LittleEndian.Uint64(seed[:]) >> 1), Status: trace.Arrived, ArrivedAt: now, SeenAt: now}
}

// Enter returns the token of the person with these IDs, and makes their record if it is their first visit. That
// takes no place in the study. A study that admits nobody gives ErrNotOpen to all but those who resume with both of
// their IDs, so that it tells nobody who has taken part.
func (s *Service) Enter(id string, ids prolific.IDs) (token string, err error) {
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
	if open, err := s.admits(tx, id); err != nil || !open {
		return cmp.Or(err, ErrNotOpen)
	}
	return nil
}

// admits reports whether a study takes new participants.
func (s *Service) admits(tx *store.Tx, id string) (bool, error) {
	row, err := tx.Study(id)
	if err != nil || row.State != store.Opened {
		return false, err
	}
	st, _, err := s.current(tx, id)
	if err != nil || len(st.Missing()) > 0 && s.rehearsal == nil {
		return false, err
	}
	return stocked(tx, st)
}

func (s *Service) register(tx *store.Tx, id string, ids prolific.IDs, test bool) (store.Participant, error) {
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

func (s *Service) reenter(tx *store.Tx, p store.Participant, ids prolific.IDs) (store.Participant, error) {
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

// Preview starts a pass through a study that takes no place and is never exported. With no condition it begins at
// consent, and is assigned like anyone. With one it begins at the stage given.
func (s *Service) Preview(id, condition string, stage int) (token string, err error) {
	err = s.db.Write(func(tx *store.Tx) error {
		st, version, err := s.current(tx, id)
		if err != nil {
			return err
		}
		if condition != "" && !slices.Contains(st.ConditionNames(), condition) || stage < 0 || stage >= len(st.Stages) {
			return Refusal("The study has changed, and has no such condition or stage. Choose again.")
		}
		v := &Visit{Participant: s.newParticipant(id, version), Protocol: st}
		v.Preview, v.Condition, token = true, condition, v.Token
		if err := tx.AddParticipant(&v.Participant); err != nil || stage == 0 || condition == "" {
			return err
		}
		v.Status, v.Stage, v.Consent = trace.Active, stage-1, st.Consent.Agree(s.millis(), consent.Ticks{})
		if err := s.advance(tx, v); err != nil {
			return err
		}
		return tx.SaveParticipant(&v.Participant)
	})
	return token, err
}

// Answer is a participant's reply to the consent form.
type Answer struct {
	Agree    bool
	FormHash string // of the text that they were shown
	Share    bool   // the separate statement on public sharing was ticked
	Show     bool   // and the one on being shown to judges
	Device   string
}

func (a Answer) ticks() consent.Ticks {
	return consent.Ticks{PublicSharing: a.Share, BeingShown: a.Show}
}

// Consent records the answer. Agreeing takes a place and a condition, if there is a place left. An answer to a text
// that has since been replaced changes nothing. Nor does a second answer after agreeing, except that agreeing again
// without an optional statement takes that permission back.
func (s *Service) Consent(token string, a Answer) error {
	return s.update(token, func(tx *store.Tx, v *Visit) error {
		switch {
		case v.Consent.Given():
			if a.Agree && a.FormHash == v.Consent.FormHash {
				again := v.Protocol.Consent.Agree(v.Consent.At, a.ticks())
				v.Consent.MayPublish = v.Consent.MayPublish && again.MayPublish
				v.Consent.MayShow = v.Consent.MayShow && again.MayShow
			}
			return nil
		case !a.Agree:
			v.Status = trace.Declined
			return nil
		case v.Closed || a.FormHash != v.Protocol.Consent.Hash():
			v.Status = trace.Arrived
			return nil
		}
		return s.admit(tx, v, a)
	})
}

func (s *Service) admit(tx *store.Tx, v *Visit, a Answer) error {
	now := s.millis()
	sample, err := s.sample(tx, v.Protocol, now)
	if err != nil {
		return err
	}
	test, err := tx.IsTest(v.ID)
	if err != nil {
		return err
	}
	counts := !v.Preview && !test
	if counts && sample.fills(v.Protocol) && s.rehearsal == nil {
		v.Status = trace.TurnedAway
		return nil
	}
	v.Status, v.Device, v.Consent = trace.Active, a.Device, v.Protocol.Consent.Agree(now, a.ticks())
	if v.Condition == "" {
		v.Condition = v.Protocol.Assign(sample.counting, uint64(v.Seed))
	}
	if counts {
		sample.places++
		sample.counting[v.Condition]++
	}
	return s.advance(tx, v)
}

// Reconsider shows the consent form again to someone who declined it.
func (s *Service) Reconsider(token string) error {
	return s.update(token, func(_ *store.Tx, v *Visit) error {
		if v.Status == trace.Declined {
			v.Status = trace.Arrived
		}
		return nil
	})
}

// NoteBadLink counts a visit whose link had no usable IDs, which leaves no other trace.
func (s *Service) NoteBadLink(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.badLinks[id]++
}

// BadLinks returns that count, since the server started.
func (s *Service) BadLinks(id string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.badLinks[id]
}
