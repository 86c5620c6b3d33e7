package enrol

import (
	"context"
	"errors"
	"net/url"

	"github.com/waylay-study/waylay/internal/recruit/prolific"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
)

// VerifyLink applies a study's secure_url to a link opened at host. Prolific's token lasts two minutes, so someone
// who comes back under the same submission needs none.
func (s *Service) VerifyLink(ctx context.Context, st *study.Study, host string, link *url.URL, ids prolific.IDs) error {
	if !st.Prolific.SecureURL || s.client == nil {
		return nil
	}
	known, err := store.Get(ctx, s.db, func(tx *store.Tx) (store.Submission, error) {
		return tx.Submission(st.ID, ids.Participant, ids.Submission)
	})
	if err != nil && !errors.Is(err, store.ErrNotFound) || known.Visitor != 0 {
		return err
	}
	account := prolific.Account{Workspace: st.Prolific.WorkspaceID, Organisation: st.Prolific.OrganisationID}
	return s.client.VerifyLink(ctx, host, link, ids, account)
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
