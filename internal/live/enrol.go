package live

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"strings"

	"github.com/waylay-study/waylay/consent"
	"github.com/waylay-study/waylay/internal/prolific"
	"github.com/waylay-study/waylay/internal/store"
	"github.com/waylay-study/waylay/study"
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
// takes no place in the study.
func (s *Service) Enter(id string, ids prolific.IDs) (token string, err error) {
	err = s.db.Write(func(tx *store.Tx) error {
		st, version, err := s.current(tx, id)
		if err != nil {
			return err
		}
		p, err := tx.ParticipantByProlificID(id, ids.Participant)
		switch {
		case errors.Is(err, store.ErrNotFound):
			if len(st.Missing()) > 0 {
				return ErrNotOpen
			}
			p = s.newParticipant(id, version)
			if err := tx.AddParticipant(&p); err != nil {
				return err
			}
			token = p.Token
			return tx.PutIdentity(&p, ids)
		case err != nil:
			return err
		}
		token, err = s.reenter(tx, &p, ids)
		return err
	})
	return token, err
}

func (s *Service) reenter(tx *store.Tx, p *store.Participant, ids prolific.IDs) (token string, err error) {
	known, err := tx.Identity(p.ID)
	switch {
	case err != nil:
		return "", err
	case strings.EqualFold(known.Submission, ids.Submission):
		return p.Token, nil
	case p.Consent.Given():
		return "", ErrTakenPart
	}
	// They only looked, last time. The old address stops working, so that it cannot follow the new submission.
	p.Token, p.Status = newToken(), trace.Arrived
	return p.Token, errors.Join(tx.SaveParticipant(p), tx.PutIdentity(p, ids))
}

// Preview starts a pass through a study that takes no place and is never exported.
func (s *Service) Preview(id string) (token string, err error) {
	err = s.db.Write(func(tx *store.Tx) error {
		version, err := tx.CurrentVersion(id)
		if err != nil {
			return err
		}
		p := s.newParticipant(id, version)
		p.Preview, token = true, p.Token
		return tx.AddParticipant(&p)
	})
	return token, err
}

// Answer is a participant's reply to the consent form.
type Answer struct {
	Agree    bool
	FormHash string // of the text that they were shown
	Device   string
}

// Consent records the answer. Agreeing takes a place and a condition, if there is a place left. An answer to a text
// that has since been replaced, or a second answer after agreeing, changes nothing.
func (s *Service) Consent(token string, a Answer) error {
	return s.update(token, func(tx *store.Tx, v *Visit) error {
		switch {
		case v.Consent.Given():
			return nil
		case !a.Agree:
			v.Status = trace.Declined
			return nil
		case v.Closed || a.FormHash != v.Protocol.Consent.Hash():
			v.Status = trace.Arrived
			return nil
		}
		counts, err := tx.Assigned(v.Study)
		if err != nil {
			return err
		}
		if !v.Preview && isFull(v.Protocol, counts) {
			v.Status = trace.TurnedAway
			return nil
		}
		v.Status, v.Device, v.Consent = trace.Active, a.Device, consent.Agreement{FormHash: a.FormHash, At: s.millis()}
		v.Condition = v.Protocol.Assign(counts, uint64(v.Seed))
		return s.advance(tx, v)
	})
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

func isFull(st *study.Study, counts map[string]int) bool {
	taken := 0
	for _, n := range counts {
		taken += n
	}
	return st.Places != nil && taken >= *st.Places
}
