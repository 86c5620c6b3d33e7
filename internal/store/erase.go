package store

import "errors"

// Erase removes a participant's turns, answers, snapshot and reasons for exclusion, and hashes their IDs. Their row
// stays, for the counts.
func (tx *Tx) Erase(p *Participant) error {
	ids, err := tx.Identity(p.ID)
	if err == nil {
		_, err = tx.EraseSubmissions(p.Study, ids.Participant)
	}
	if err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	var scrub error
	if !p.Preview { // anyone can start a preview of the demo, and a scrub holds up play
		scrub = tx.needScrub()
	}
	return errors.Join(scrub,
		tx.exec("DELETE FROM turns WHERE participant = ?", p.ID),
		tx.exec("DELETE FROM answers WHERE participant = ?", p.ID),
		tx.exec("DELETE FROM trials WHERE participant = ?", p.ID),
		tx.exec("UPDATE trials SET run = NULL WHERE run = ?", p.ID),
		tx.exec("UPDATE exclusions SET reason = '' WHERE participant = ?", p.ID),
		tx.exec("UPDATE participants SET snapshot = NULL WHERE id = ?", p.ID))
}

// DestroyIdentities removes every Prolific ID of a study, for good.
func (tx *Tx) DestroyIdentities(study string) error {
	return errors.Join(tx.needScrub(), tx.exec("DELETE FROM identities WHERE study = ?", study))
}
