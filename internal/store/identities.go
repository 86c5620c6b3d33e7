package store

import "github.com/waylay-study/waylay/internal/prolific"

// PutIdentity links a participant to Prolific's IDs.
func (tx *Tx) PutIdentity(p *Participant, ids prolific.IDs) error {
	return tx.exec("INSERT OR REPLACE INTO identities VALUES (?, ?, ?, ?, ?)", p.ID, p.Study, ids.Participant, ids.Study, ids.Submission)
}

// Identity returns a participant's Prolific IDs, or ErrNotFound.
func (tx *Tx) Identity(participant int64) (prolific.IDs, error) {
	var ids prolific.IDs
	err := tx.one("SELECT prolific_pid, prolific_study, submission FROM identities WHERE participant = ?", args{participant},
		&ids.Participant, &ids.Study, &ids.Submission)
	return ids, err
}

// ParticipantByProlificID finds a person in a study, or returns ErrNotFound.
func (tx *Tx) ParticipantByProlificID(study, pid string) (Participant, error) {
	return tx.participantWhere("id = (SELECT participant FROM identities WHERE study = ? AND prolific_pid = ?)", study, pid)
}
