package enrol

import (
	"context"
	"errors"
	"net/url"

	"github.com/waylay-study/waylay/internal/recruit"
	"github.com/waylay-study/waylay/internal/recruit/recruiters"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
)

// Identify says who has opened a study's link at a host, or returns a *recruit.BadLink.
func (s *Service) Identify(ctx context.Context, st *study.Study, host string, link *url.URL) (recruit.IDs, error) {
	cameBefore := func(ids recruit.IDs) (bool, error) {
		known, err := store.Get(ctx, s.db, func(tx *store.Tx) (store.Submission, error) {
			return tx.Submission(st.ID, ids.Participant, ids.Submission)
		})
		if errors.Is(err, store.ErrNotFound) {
			return false, nil
		}
		return known.Visitor != 0, err
	}
	arrival := recruit.Arrival{Host: host, Link: link, CameBefore: cameBefore}
	terms := st.RecruiterTerms()
	ids, err := recruiters.List(s.connections)[terms.Recruiter].Identify(ctx, arrival, terms)
	if bad, ok := errors.AsType[*recruit.BadLink](err); ok && bad.Fault != recruit.Unchecked {
		s.noteBadLink(st.ID)
	}
	return ids, err
}

func (s *Service) noteBadLink(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.badLinks[id]++
}

// BadLinks counts the visits since the server started whose link was refused, which leave no other trace.
func (s *Service) BadLinks(id string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.badLinks[id]
}
