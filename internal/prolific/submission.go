package prolific

import (
	"slices"
	"strings"
	"unicode"
)

// Status is where a submission stands on Prolific.
type Status string

// The statuses that decide something here.
const (
	Active            Status = "active"
	AwaitingReview    Status = "awaiting_review"
	Approved          Status = "approved"
	PartiallyApproved Status = "partially_approved"
	Rejected          Status = "rejected"
	Returned          Status = "returned"
	TimedOut          Status = "timed_out"
)

var statuses = []Status{Active, AwaitingReview, Approved, PartiallyApproved, Rejected, Returned, TimedOut,
	"reserved", "screened_out", "processing", "unknown"}

func parseStatus(text string) (Status, bool) {
	status := Status(snake(text))
	return status, slices.Contains(statuses, status)
}

// Submitted reports whether the participant handed the submission in, and it has not been rejected.
func (s Status) Submitted() bool {
	return s == AwaitingReview || s == Approved || s == PartiallyApproved
}

// Submission is what Prolific says of one attempt at a study.
type Submission struct {
	ID, Participant string
	Status          Status
	Code            string  // as entered, so it may be anything; empty for NOCODE
	Seconds         float64 // the time taken, or 0
	Revoked         bool    // Prolific shows CONSENT_REVOKED in place of the demographics
	// Demographics are by column, in lower case with underscores. They are nil if the source had no such columns, and
	// then Revoked says nothing either.
	Demographics map[string]string
	Line         int // in the file, or 0 from the API
}

// snake writes a name in lower case, with an underscore between its words.
func snake(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "_")
}

func enteredCode(text string) string {
	if key := snake(text); key == "nocode" || key == "no_code" {
		return ""
	}
	return clip(strings.TrimSpace(text), 200)
}

func clip(text string, limit int) string {
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit]) + "…"
	}
	return text
}
