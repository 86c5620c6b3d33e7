package store

import "github.com/waylay-study/waylay/study/trace"

// Exclude records an exclusion, or a new reason for one.
func (tx *Tx) Exclude(participant int64, e trace.Exclusion) error {
	return tx.exec("INSERT OR REPLACE INTO exclusions VALUES (?, ?, ?)", participant, e.Rule, e.Reason)
}

// LiftExclusion removes an exclusion, if there is one.
func (tx *Tx) LiftExclusion(participant int64, rule string) error {
	return tx.exec("DELETE FROM exclusions WHERE participant = ? AND rule = ?", participant, rule)
}

// notATest is a condition on a row of participants.
const notATest = "id NOT IN (SELECT participant FROM exclusions WHERE rule = 'test')"

// holdsAPlace is a condition on a row of participants who have consented.
const holdsAPlace = "id NOT IN (SELECT participant FROM exclusions WHERE rule IN ('test', 'impostor'))"

// IsTest reports whether a participant is a researcher trying their own study.
func (tx *Tx) IsTest(participant int64) (test bool, err error) {
	err = tx.one("SELECT count(*) FROM exclusions WHERE participant = ? AND rule = 'test'", args{participant}, &test)
	return test, err
}

// DeleteTest removes a participant with all that is theirs, if they are a test.
func (tx *Tx) DeleteTest(participant int64) error {
	return tx.exec("DELETE FROM participants WHERE id = ? AND NOT ("+notATest+")", participant)
}

// Exclusions returns a study's exclusions, by participant.
func (tx *Tx) Exclusions(study string) (map[int64][]trace.Exclusion, error) {
	type row struct {
		participant int64
		trace.Exclusion
	}
	rows, err := list(tx, "SELECT participant, rule, reason FROM exclusions CROSS JOIN participants ON id = participant WHERE study = ? ORDER BY 1, 2",
		args{study}, func(r *row) args { return args{&r.participant, &r.Rule, &r.Reason} })
	byParticipant := map[int64][]trace.Exclusion{}
	for _, r := range rows {
		byParticipant[r.participant] = append(byParticipant[r.participant], r.Exclusion)
	}
	return byParticipant, err
}
