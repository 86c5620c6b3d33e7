package live

import (
	"context"
	"errors"
	"net/url"
	"strings"
	"sync"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/internal/recruit/prolific"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
)

// remote is the way to Prolific.
type remote struct {
	client   *prolific.Client
	drafting sync.Mutex // held from a request for a draft to its outcome, which a second click then finds
	syncs    syncs
}

const errNoToken = Refusal("The server has no token for Prolific's API. Start it with PROLIFIC_TOKEN set, or do this on Prolific's site.")

// Connect gives the service its way to Prolific, before it serves anyone. Without one, as in a rehearsal, it has no
// API and does not ask for signed links.
func (s *Service) Connect(client *prolific.Client) { s.prolific.client = client }

// HasToken reports whether Prolific's API can be used.
func (s *Service) HasToken() bool { return s.prolific.client.HasToken() }

// VerifyLink applies a study's secure_url to a link opened at host. Prolific's token lasts two minutes, so someone
// who comes back under the same submission needs none.
func (s *Service) VerifyLink(ctx context.Context, st *study.Study, host string, link *url.URL, ids prolific.IDs) error {
	if !st.Prolific.SecureURL || s.prolific.client == nil {
		return nil
	}
	known, err := store.Get(ctx, s.db, func(tx *store.Tx) (store.Submission, error) {
		return tx.Submission(st.ID, ids.Participant, ids.Submission)
	})
	if err != nil && !errors.Is(err, store.ErrNotFound) || known.Visitor != 0 {
		return err
	}
	account := prolific.Account{Workspace: st.Prolific.WorkspaceID, Organisation: st.Prolific.OrganisationID}
	return s.prolific.client.VerifyLink(ctx, host, link, ids, account)
}

// GenerateCodes gives a code to each way out that has none, as a new version.
func (s *Service) GenerateCodes(ctx context.Context, by, id string, base int) error {
	st, err := s.Version(ctx, id, base)
	if err != nil {
		return err
	}
	protocol, frozen := st.Protocol, st.Freeze()
	c := &protocol.Completion
	for _, code := range []*string{&c.Completed, &c.NoConsent, &c.FailedCheck, &c.Full, &c.Interrupted} {
		if *code == "" {
			*code = prolific.NewCode()
		}
	}
	if frozen.Protocol, err = yamldoc.Encode(&protocol); err != nil {
		return err
	}
	if st, err = study.Thaw(frozen); err != nil {
		return err
	}
	if _, err = s.Revise(by, st, base); errors.Is(err, ErrStale) {
		return Refusal("The study has been saved since that page was shown. These are its codes now.")
	}
	return err
}

// Listing is what a draft on Prolific needs besides the study itself.
type Listing struct {
	StudyURL, Description, Project string
	Places                         int
}

func draftOf(st *study.Study, l Listing) (prolific.Draft, error) {
	d := prolific.Draft{Name: st.Title, InternalName: st.ID, Description: strings.TrimSpace(l.Description), URL: prolific.EntryLink(l.StudyURL),
		Secure: st.Prolific.SecureURL, Places: l.Places, Minutes: st.Minutes, Reward: prolific.InCents(st.Prolific.Reward), Project: strings.TrimSpace(l.Project)}
	for _, exit := range st.Completion.Exits() {
		if exit.Code == "" {
			return d, Refusal("Generate the missing completion codes first, so that the draft has them all.")
		}
		d.AddCode(exit.Key, exit.Code)
	}
	switch {
	case d.Reward == 0:
		return d, Refusal("Set prolific.reward in the study's design first.")
	case d.Description == "":
		return d, FieldRefusal{"description", "Write the description that participants will see on Prolific."}
	case d.Places < 1:
		return d, FieldRefusal{"places", "Give the number of places, as a whole number from 1."}
	}
	return d, nil
}

// CreateDraft makes a study's draft on Prolific, at most once. The request is recorded before it is sent, so that
// after a lost answer or a crash nothing is sent again until ForgetDraft. It is for the administrator alone.
func (s *Service) CreateDraft(ctx context.Context, by, id string, l Listing) error {
	if !s.HasToken() {
		return errNoToken
	}
	st, err := s.Study(ctx, id)
	if err != nil {
		return err
	}
	draft, err := draftOf(st, l)
	if err != nil {
		return err
	}
	s.prolific.drafting.Lock()
	defer s.prolific.drafting.Unlock()
	var earlier store.ProlificDraft
	err = s.db.Write(func(tx *store.Tx) (err error) {
		if earlier, err = tx.ProlificDraft(id); err != nil || earlier.Requested {
			return err
		}
		return s.putDraft(tx, by, id, store.ProlificDraft{Requested: true}, "asked Prolific for a draft")
	})
	if err != nil || earlier.Requested {
		return err
	}
	created, failure := s.prolific.client.CreateDraft(context.WithoutCancel(ctx), draft) // a second click cancels the first's request
	outcome, action := store.ProlificDraft{Requested: true, ID: created}, "made a draft on Prolific"
	if api, ok := errors.AsType[*prolific.APIError](failure); ok && api.Unsure {
		return Refusal(api.Error() + ".")
	} else if failure != nil {
		outcome, action, failure = store.ProlificDraft{}, "got no draft from Prolific", Refusal("No draft was made. "+failure.Error()+".")
	}
	if err := s.db.Write(func(tx *store.Tx) error { return s.putDraft(tx, by, id, outcome, action) }); err != nil {
		return err
	}
	return failure
}

// ForgetDraft allows another draft to be made. It changes nothing on Prolific.
func (s *Service) ForgetDraft(by, id string) error {
	s.prolific.drafting.Lock()
	defer s.prolific.drafting.Unlock()
	return s.db.Write(func(tx *store.Tx) error {
		return s.putDraft(tx, by, id, store.ProlificDraft{}, "allowed another draft on Prolific")
	})
}

func (s *Service) putDraft(tx *store.Tx, by, id string, d store.ProlificDraft, action string) error {
	if err := keepsIDs(tx, id); err != nil {
		return err
	}
	return errors.Join(tx.PutProlificDraft(id, d), s.audit(tx, by, id, action, ""))
}
