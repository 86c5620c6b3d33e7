package curate

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/waylay-study/waylay/internal/privacy/mask"
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study/trace"
)

const maxReason = 500

// Exclude takes a run out of the sample, or with include set lifts such an exclusion. Either needs a reason.
// Exclusions by rule cannot be lifted: they were declared beforehand.
//
// The reason is stored as typed, except for a Prolific ID, which would outlive the destruction of the IDs. The audit log
// has it with every identifier masked.
func (s *Service) Exclude(by, id, pseudonym, reason string, include bool) error {
	reason = strings.TrimSpace(reason)
	switch length := utf8.RuneCountInString(reason); {
	case length == 0:
		return live.Refusal("Give a reason. It goes in the export and the audit log.")
	case length > maxReason:
		return live.Refusal(fmt.Sprintf("A reason can have %d characters, and this has %d. Shorten it.", maxReason, length))
	}
	logged, _ := mask.Identifiers(reason)
	reason = mask.IDs(reason)
	return s.db.Write(func(tx *store.Tx) error {
		p, err := tx.ParticipantByPseudonym(id, pseudonym)
		switch {
		case err != nil:
			return err
		case include:
			return errors.Join(tx.LiftExclusion(p.ID, trace.ExcludedByHand), s.studies.AuditIn(tx, by, id, "lifted an exclusion", pseudonym+": "+logged))
		}
		return errors.Join(tx.Exclude(p.ID, trace.Exclusion{Rule: trace.ExcludedByHand, Reason: reason}),
			s.studies.AuditIn(tx, by, id, "excluded", pseudonym+": "+logged))
	})
}
