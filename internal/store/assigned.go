package store

// Assigned returns how many hold a place in a study, and by condition how many still count towards a usable sample:
// those not excluded who have completed, or are active and were seen since a time. Tests and previews are neither.
func (tx *Tx) Assigned(study string, seenSince int64) (places int, counting map[string]int, err error) {
	type row struct {
		condition        string
		places, counting int
	}
	rows, err := list(tx, `SELECT condition,
			count(*) FILTER (WHERE `+notATest+`),
			count(*) FILTER (WHERE (status = 'completed' OR status = 'active' AND seen_at >= ?2) AND id NOT IN (SELECT participant FROM exclusions))
		FROM participants WHERE study = ?1 AND NOT preview AND consented_at > 0 GROUP BY 1`,
		args{study, seenSince}, func(r *row) args { return args{&r.condition, &r.places, &r.counting} })
	counting = map[string]int{}
	for _, r := range rows {
		places, counting[r.condition] = places+r.places, r.counting
	}
	return places, counting, err
}
