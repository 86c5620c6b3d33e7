package store

import (
	"maps"

	"github.com/waylay-study/waylay/study/trace"
)

// SameAllocation reports whether two designs have conditions of the same names and weights, in any order.
func SameAllocation(a, b trace.Design) bool { return maps.Equal(weights(a), weights(b)) }

func weights(d trace.Design) map[string]int {
	byName := map[string]int{}
	for _, c := range d.Conditions {
		byName[c.Name] = c.Weight
	}
	return byName
}

// AllocationBegan returns the version since which a study's conditions have had their present names and weights.
func (tx *Tx) AllocationBegan(study string) (version int, err error) {
	versions, err := tx.Versions(study)
	if err != nil {
		return 0, err
	}
	first := len(versions) - 1
	for first > 0 && SameAllocation(versions[first-1].Design, versions[first].Design) {
		first--
	}
	return versions[first].Number, nil
}

// Assigned returns how many hold a place in a study, and by condition how many still count towards its balance: those
// of a version from fromVersion on who are not excluded, and have completed or were last seen at seenSince or later.
// Tests, impostors and previews are neither.
func (tx *Tx) Assigned(study string, fromVersion int, seenSince int64) (places int, counting map[string]int, err error) {
	type row struct {
		condition        string
		places, counting int
	}
	rows, err := list(tx, `SELECT condition,
			count(*) FILTER (WHERE `+holdsAPlace+`),
			count(*) FILTER (WHERE version >= ?2 AND (status = 'completed' OR status = 'active' AND seen_at >= ?3)
				AND id NOT IN (SELECT participant FROM exclusions))
		FROM participants WHERE study = ?1 AND NOT preview AND consented_at > 0 GROUP BY 1`,
		args{study, fromVersion, seenSince}, func(r *row) args { return args{&r.condition, &r.places, &r.counting} })
	counting = map[string]int{}
	for _, r := range rows {
		places, counting[r.condition] = places+r.places, r.counting
	}
	return places, counting, err
}
