package live

import (
	"errors"
	"fmt"

	"github.com/waylay-study/waylay/internal/prolific"
	"github.com/waylay-study/waylay/internal/sheet"
	"github.com/waylay-study/waylay/internal/store"
	"github.com/waylay-study/waylay/study/trace"
)

// errIDsDestroyed refuses whatever would store a Prolific ID again.
const errIDsDestroyed = Refusal("This study's Prolific IDs have been destroyed, so nothing from Prolific can be matched to it or stored.")

// Import stores Prolific's demographic export, or refuses all of it. It adds to earlier imports, since one study may
// recruit through several on Prolific. It returns the file's participant IDs, for Reconcile.
func (s *Service) Import(by, id, file string, data []byte) (pids []string, err error) {
	submissions, err := prolific.ReadExport(file, data)
	if err == nil {
		pids, err = s.putSubmissions(by, id, "imported Prolific's file", submissions)
	}
	if problem, ok := errors.AsType[*sheet.Error](err); ok {
		return nil, Refusal(fmt.Sprintf("Nothing was imported. %s, line %d: %s; %s.", file, problem.Line, problem.Cause, problem.Fix))
	}
	return pids, err
}

func (s *Service) putSubmissions(by, id, action string, submissions []prolific.Submission) (pids []string, err error) {
	if len(submissions) == 0 {
		return nil, Refusal("Nothing was imported, because Prolific lists no submissions. Try again once people have taken part.")
	}
	err = s.db.Write(func(tx *store.Tx) error {
		if err := keepsIDs(tx, id); err != nil {
			return err
		}
		visitors, err := visitorsByID(tx, id)
		if err != nil {
			return err
		}
		matched := 0
		for _, sub := range submissions {
			visitor, err := putSubmission(tx, id, sub, visitors)
			if err != nil {
				return err
			}
			if pids = append(pids, sub.Participant); visitor != nil {
				matched++
			}
		}
		if matched == 0 {
			return foreign(submissions)
		}
		return s.audit(tx, by, id, action, fmt.Sprintf("%d submissions, of which %d reached this server", len(submissions), matched))
	})
	if err != nil {
		return nil, err
	}
	return pids, nil
}

func keepsIDs(tx *store.Tx, id string) error {
	row, err := tx.Study(id)
	if err == nil && row.IDsDestroyedAt != 0 {
		return errIDsDestroyed
	}
	return err
}

func visitorsByID(tx *store.Tx, id string) (map[int64]*store.Participant, error) {
	everyone, err := tx.Participants(id)
	visitors := make(map[int64]*store.Participant, len(everyone))
	for i := range everyone {
		visitors[everyone[i].ID] = &everyone[i]
	}
	return visitors, err
}

// foreign refuses submissions of which none came here. Codes are no evidence, since a copied study keeps them.
func foreign(submissions []prolific.Submission) error {
	const cause = "no submission in it has reached this study, so it seems to belong to another"
	if line := submissions[0].Line; line > 0 {
		return &sheet.Error{Line: line, Cause: cause, Fix: "check which study you downloaded it from, and that study's URL"}
	}
	return Refusal("Nothing was imported. Prolific sent a list, but " + cause + "; check the ID, and that study's URL.")
}

// putSubmission returns the participant who came with the submission's IDs, if one did.
func putSubmission(tx *store.Tx, id string, sub prolific.Submission, visitors map[int64]*store.Participant) (*store.Participant, error) {
	before, err := tx.Submission(id, sub.Participant, sub.ID)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	// Approval cannot be undone, so this gives away an old file.
	if sub.Line > 0 && before.Status == prolific.Approved && (sub.Status == prolific.AwaitingReview || sub.Status == prolific.Active) {
		return nil, &sheet.Error{Line: sub.Line, Cause: "this submission has since been approved, so the file is older than the last import", Fix: "download it again"}
	}
	// A revocation stands, since a file that lacks it may be an older one.
	if before.Revoked || sub.Demographics == nil && !sub.Revoked {
		sub.Demographics, sub.Revoked = before.Demographics, before.Revoked
	}
	visitor := visitors[before.Visitor]
	consented := visitor != nil && visitor.Consent.Given()
	if !consented {
		sub.Demographics = nil // they agreed to nothing here, and no export could show it
	}
	if err := tx.PutSubmission(id, sub); err != nil || !consented || visitor.Status == trace.Withdrawn {
		return visitor, err
	}
	switch {
	case sub.Status == prolific.Returned:
		return visitor, tx.Exclude(visitor.ID, trace.Exclusion{Rule: trace.ExcludedOnProlific, Reason: "returned their submission"})
	case sub.Revoked:
		return visitor, tx.Exclude(visitor.ID, trace.Exclusion{Rule: trace.ExcludedOnProlific, Reason: "revoked their consent on Prolific"})
	}
	return visitor, tx.LiftExclusion(visitor.ID, trace.ExcludedOnProlific)
}

// eraseImported erases someone who is known only from an import.
func (s *Service) eraseImported(tx *store.Tx, by, id, pid string) (found bool, err error) {
	if found, err = tx.EraseSubmissions(id, pid); err != nil || !found {
		return found, err
	}
	return true, s.audit(tx, by, id, "erased", "someone known only from Prolific's list")
}
