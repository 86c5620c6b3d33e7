package store

// TestIdentities lists the Prolific IDs that are marked as tests in a study, each with its latest run.
func (tx *Tx) TestIdentities(study string) ([]TestIdentity, error) {
	return list(tx, `SELECT pseudonym, prolific_pid, submission, consented_at > 0
		FROM identities JOIN participants p ON p.id = participant
		WHERE p.study = ? AND NOT (`+notATest+`) ORDER BY p.id`, args{study},
		func(t *TestIdentity) args { return args{&t.Pseudonym, &t.Participant, &t.Submission, &t.Consented} })
}

// TestIdentity is a Prolific ID under which a researcher tries a study. Its IDs are hashes if it has been erased.
type TestIdentity struct {
	Link
	Consented bool
}
