package store

// TurnCounts are the totals of one participant's stored turns.
type TurnCounts struct{ Lines, NotUnderstood, Refused, NewTypeOffers int }

// TurnCounts totals a study's turns by participant, and lists the lines that were not understood, leaving out those
// that the game answered with a question. newType is the action type shifted to.
func (tx *Tx) TurnCounts(study, newType string) (map[int64]TurnCounts, []string, error) {
	type row struct {
		participant int64
		TurnCounts
		failures []string
	}
	rows, err := list(tx, `SELECT id, count(*), sum(outcome = 'not_understood'), sum(outcome = 'refused'), sum(instr(';' || offered, ?2) > 0),
			json_group_array(command) FILTER (WHERE outcome = 'not_understood' AND NOT asked AND `+notATest+`)
		FROM participants CROSS JOIN turns ON participant = id WHERE study = ?1 AND NOT preview AND turn > 0 GROUP BY pseudonym`,
		args{study, ";" + newType + "/"},
		func(r *row) args {
			return args{&r.participant, &r.Lines, &r.NotUnderstood, &r.Refused, &r.NewTypeOffers, asJSON(&r.failures)}
		})
	counts := map[int64]TurnCounts{}
	var failures []string
	for _, r := range rows {
		counts[r.participant] = r.TurnCounts
		failures = append(failures, r.failures...)
	}
	return counts, failures, err
}
