package store

import "github.com/waylay-study/waylay/study/trace"

// A decision is stored whole in its turn's detail. The table of decisions repeats only its outcome, so that the monitor
// and the rule on fallbacks can count them without reading every turn.

func (tx *Tx) tallyDecisions(participant int64, turn int, decisions []trace.Decision) error {
	for i, d := range decisions {
		err := tx.exec("INSERT INTO decisions (participant, turn, position, outcome) VALUES (?, ?, ?, ?)", participant, turn, i, d.Outcome)
		if err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) eraseDecisions(participant int64) error {
	if tx.inFormat1 {
		return nil
	}
	return tx.exec("DELETE FROM decisions WHERE participant = ?", participant)
}

// Fallbacks counts the stored decisions of a participant's run that the fallback made.
func (tx *Tx) Fallbacks(participant int64) (n int, err error) {
	err = tx.one("SELECT count(*) FROM decisions WHERE participant = ? AND outcome != ?", args{participant, trace.DecisionOK}, &n)
	return n, err
}

// countDecisions adds a study's decisions to its participants' counts.
func (tx *Tx) countDecisions(study string, counts map[int64]TurnCounts) error {
	type row struct {
		participant int64
		outcome     string
		n           int
	}
	rows, err := list(tx, `SELECT id, outcome, count(*) FROM participants CROSS JOIN decisions ON participant = id
		WHERE study = ? AND NOT preview GROUP BY id, outcome`,
		args{study}, func(r *row) args { return args{&r.participant, &r.outcome, &r.n} })
	for _, r := range rows {
		c := counts[r.participant]
		c.Decisions += r.n
		if r.outcome != trace.DecisionOK {
			if c.Fallbacks == nil {
				c.Fallbacks = map[string]int{}
			}
			c.Fallbacks[r.outcome] = r.n
		}
		counts[r.participant] = c
	}
	return err
}
