package payment

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/waylay-study/waylay/internal/base/sheet"
	"github.com/waylay-study/waylay/internal/recruit/prolific"
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study/trace"
)

// Receipt says what an import or a sync did.
type Receipt struct {
	Submissions int
	PIDs        []string // for Reconcile: the IDs of those who had been erased by then, and nobody else's
	Warning     string   // about the file, which was imported all the same

	// How many runs lost their last exclusion that follows Prolific's record, and how many gained their first.
	Restored, Excluded int
}

// Import stores Prolific's demographic export, or refuses all of it. It adds to earlier imports, since one study may
// recruit through several on Prolific.
func (s *Service) Import(by, id, file string, data []byte) (receipt Receipt, err error) {
	export, err := prolific.ReadExport(file, data)
	if err == nil {
		receipt, err = s.putSubmissions(by, id, "imported Prolific's file", export.Submissions)
	}
	if problem, ok := errors.AsType[*sheet.Error](err); ok {
		return Receipt{}, live.Refusal(fmt.Sprintf("Nothing was imported. %s, line %d: %s; %s.", file, problem.Line, problem.Cause, problem.Fix))
	}
	receipt.Warning = export.Warning
	return receipt, err
}

func (s *Service) putSubmissions(by, id, action string, submissions []prolific.Submission) (receipt Receipt, err error) {
	if len(submissions) == 0 {
		return receipt, live.Refusal("Nothing was imported, because Prolific lists no submissions. Try again once people have taken part.")
	}
	err = s.db.Write(func(tx *store.Tx) error {
		if err := live.KeepsIDs(tx, id); err != nil {
			return err
		}
		visitors, err := VisitorsByID(tx, id)
		if err != nil {
			return err
		}
		matched := 0
		receipt.Submissions = len(submissions)
		for _, sub := range submissions {
			stored, err := putSubmission(tx, id, sub, visitors)
			if err != nil {
				return err
			}
			if stored.Visitor != 0 {
				matched++
			}
			if store.IsErased(stored.Participant) {
				receipt.PIDs = append(receipt.PIDs, sub.Participant)
			}
		}
		if matched == 0 {
			return foreign(submissions)
		}
		if receipt.Restored, receipt.Excluded, err = followProlific(tx, id, visitors); err != nil {
			return err
		}
		return s.studies.AuditIn(tx, by, id, action, fmt.Sprintf("%d submissions, of which %d reached this server; runs excluded: %d; brought back: %d",
			len(submissions), matched, receipt.Excluded, receipt.Restored))
	})
	if err != nil {
		return Receipt{}, err
	}
	return receipt, nil
}

// VisitorsByID returns everyone who came to a study, by the ID that a submission has as its Visitor.
func VisitorsByID(tx *store.Tx, id string) (map[int64]*store.Participant, error) {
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
	return live.Refusal("Nothing was imported. Prolific sent a list, but " + cause + "; check the ID, and that study's URL.")
}

// putSubmission returns the submission as it is now stored.
func putSubmission(tx *store.Tx, id string, sub prolific.Submission, visitors map[int64]*store.Participant) (store.Submission, error) {
	before, err := tx.Submission(id, sub.Participant, sub.ID)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return before, err
	}
	if fromFile := sub.Line > 0; fromFile && !before.Status.CanBecome(sub.Status) {
		return before, &sheet.Error{Line: sub.Line, Fix: "download it again", Cause: fmt.Sprintf(
			"this submission has since been listed as %s, and cannot go back to %s, so the file is older than the last import",
			before.Status.Words(), sub.Status.Words())}
	}
	after, visitor := merged(before.Submission, sub), visitors[before.Visitor]
	if visitor == nil || !visitor.Consent.Given() {
		after.Demographics = nil // they agreed to nothing here, and no export could show it
	}
	if err := tx.PutSubmission(id, after); err != nil {
		return before, err
	}
	return tx.Submission(id, sub.Participant, sub.ID)
}

// merged lays a new row over what is stored. What the row does not say stays, since a sync has no screeners and a
// researcher's file may lack any column.
func merged(before, row prolific.Submission) prolific.Submission {
	after := row
	after.Seconds = cmp.Or(row.Seconds, before.Seconds)
	// Approval is final, so an approved row is no older than one with any other status.
	disproved := before.Unproven && row.Status.Paid() && row.ShowsThePerson()
	if before.Revoked && !disproved { // it stands, since a file that lacks it may be an older one
		after.Revoked, after.Unproven = true, before.Unproven && !row.Revoked
	}
	after.Demographics = map[string]string{}
	if !after.Revoked && !row.Withheld {
		maps.Copy(after.Demographics, before.Demographics)
		for _, column := range row.Blank {
			delete(after.Demographics, column)
		}
		maps.Copy(after.Demographics, row.Demographics)
	}
	return after
}

// followProlific makes the exclusions that depend on Prolific's record agree with all that is stored of it.
func followProlific(tx *store.Tx, id string, visitors map[int64]*store.Participant) (restored, excluded int, err error) {
	exclusions, err := tx.Exclusions(id)
	if err != nil {
		return 0, 0, err
	}
	submissions, err := tx.Submissions(id)
	if err != nil {
		return 0, 0, err
	}
	for _, sub := range submissions {
		visitor := visitors[sub.Visitor]
		if visitor == nil || !visitor.Consent.Given() || visitor.Status == trace.Withdrawn {
			continue
		}
		had := slices.DeleteFunc(exclusions[visitor.ID], func(e trace.Exclusion) bool {
			return e.Rule != trace.ExcludedOnProlific && e.Rule != trace.ExcludedRejected
		})
		has := groundsOnProlific(sub)
		if slices.Equal(had, has) {
			continue
		}
		for _, e := range had {
			err = errors.Join(err, tx.LiftExclusion(visitor.ID, e.Rule))
		}
		for _, e := range has {
			err = errors.Join(err, tx.Exclude(visitor.ID, e))
		}
		if len(has) == 0 {
			restored++
		} else if len(had) == 0 {
			excluded++
		}
	}
	return restored, excluded, err
}

// groundsOnProlific are in the order of their rules.
func groundsOnProlific(sub store.Submission) (grounds []trace.Exclusion) {
	switch {
	case sub.Revoked:
		grounds = append(grounds, trace.Exclusion{Rule: trace.ExcludedOnProlific, Reason: "revoked their consent on Prolific"})
	case sub.Status == prolific.Returned:
		grounds = append(grounds, trace.Exclusion{Rule: trace.ExcludedOnProlific, Reason: "returned their submission"})
	}
	if sub.Status == prolific.Rejected {
		grounds = append(grounds, trace.Exclusion{Rule: trace.ExcludedRejected, Reason: "their submission was rejected"})
	}
	return grounds
}
