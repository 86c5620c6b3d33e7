package live

import (
	"errors"
	"strings"

	"github.com/waylay-study/waylay/internal/mask"
	"github.com/waylay-study/waylay/internal/prolific"
	"github.com/waylay-study/waylay/internal/store"
	"github.com/waylay-study/waylay/study/trace"
)

var testExclusion = trace.Exclusion{Rule: trace.ExcludedTest, Reason: "a researcher's own run"}

// judge applies the study's exclusion rules to what is stored. The participant is not told, and goes on.
func judge(tx *store.Tx, v *Visit) error {
	found, err := breaches(tx, v)
	for _, e := range found {
		err = errors.Join(err, tx.Exclude(v.ID, e))
	}
	return err
}

// breaches lists the rules that a participant has broken, in what is stored and in any turn that is about to be.
func breaches(tx *store.Tx, v *Visit, coming ...trace.Turn) ([]trace.Exclusion, error) {
	turns, err := tx.BriefTurns(v.ID, 0)
	if err != nil {
		return nil, err
	}
	answers, err := tx.Answers(v.ID)
	if err != nil {
		return nil, err
	}
	return brokenRules(&v.Protocol.Protocol, append(turns, coming...), answers), nil
}

const maxReason = 500

// Exclude takes a run out of the sample, or with include set lifts such an exclusion. Either needs a reason.
// Exclusions by rule cannot be lifted: they were declared beforehand.
func (s *Service) Exclude(by, id, pseudonym, reason string, include bool) error {
	if reason, _ = mask.Identifiers(strings.TrimSpace(reason)); reason == "" || len(reason) > maxReason {
		return Refusal("Give a reason, of up to 500 characters. It goes in the export and the audit log.")
	}
	return s.db.Write(func(tx *store.Tx) error {
		p, err := tx.ParticipantByPseudonym(id, pseudonym)
		switch {
		case err != nil:
			return err
		case include:
			return errors.Join(tx.LiftExclusion(p.ID, trace.ExcludedByHand), s.audit(tx, by, id, "lifted an exclusion", pseudonym+": "+reason))
		}
		return errors.Join(tx.Exclude(p.ID, trace.Exclusion{Rule: trace.ExcludedByHand, Reason: reason}),
			s.audit(tx, by, id, "excluded", pseudonym+": "+reason))
	})
}

// noSubmission is the submission of a test ID that has been marked, and has not yet opened the study's link.
const noSubmission = "none"

// MarkTest makes a Prolific ID's runs, past and future, tests: they take no place, count in no result, and are
// admitted in any state of the study. With test false it undoes that for the ID's latest run. Only an owner may
// do either to an ID that has consented, since it shows whose run that is, and takes a test off the lists to pay.
func (s *Service) MarkTest(by string, role store.Role, id, pid string, test bool) error {
	ids, err := prolific.ParseLink("SESSION_ID=" + noSubmission + "&PROLIFIC_PID=" + strings.TrimSpace(pid))
	if err != nil {
		return Refusal("That is not a Prolific ID. Copy it from your Prolific account: it is usually 24 letters and digits.")
	}
	return s.db.Write(func(tx *store.Tx) error {
		if err := keepsIDs(tx, id); err != nil {
			return err
		}
		p, err := tx.ParticipantByProlificID(id, ids.Participant)
		switch {
		case errors.Is(err, store.ErrNotFound) && !test:
			return nil
		case errors.Is(err, store.ErrNotFound):
			p, err = s.register(tx, id, ids, true)
		case err != nil:
			return err
		case p.Consent.Given() && role < store.Owner:
			return Refusal("That ID has taken part, so only an owner of the study can mark or unmark it.")
		case test:
			err = tx.Exclude(p.ID, testExclusion)
		default:
			return errors.Join(unmarkTest(tx, &p), s.audit(tx, by, id, "unmarked a test ID", p.Pseudonym))
		}
		return errors.Join(err, s.audit(tx, by, id, "marked a test ID", p.Pseudonym))
	})
}

// unmarkTest forgets an ID that never came, which would otherwise count as an arrival.
func unmarkTest(tx *store.Tx, p *store.Participant) error {
	ids, err := tx.Identity(p.ID)
	if err == nil && ids.Submission == noSubmission && !p.Consent.Given() {
		return tx.DeleteTest(p.ID)
	}
	return errors.Join(err, tx.LiftExclusion(p.ID, trace.ExcludedTest))
}
