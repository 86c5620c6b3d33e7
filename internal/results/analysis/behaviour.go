package analysis

import (
	"maps"
	"slices"

	"github.com/waylay-study/waylay/study/trace"
)

// Measure scores a run, or reports that it has no score.
type Measure func(*trace.Run) (float64, bool)

// Scores measures the group's runs.
func (g Group) Scores(measure Measure) Scores {
	var values []float64
	for i := range g.Runs {
		if x, ok := measure(&g.Runs[i]); ok {
			values = append(values, x)
		}
	}
	return NewScores(g.Name, values)
}

// Outcome is something by which conditions are compared.
type Outcome struct {
	Name     string
	Decimals int
	Measure  Measure
}

// Outcomes lists those that need no player model: whether people took up the new type, and what that cost them.
func Outcomes(s trace.Schedule) []Outcome {
	afterShift := func(score func([]trace.Turn) float64) Measure {
		return func(r *trace.Run) (float64, bool) {
			if len(r.Turns) <= s.ShiftAfter {
				return 0, false
			}
			return score(r.Turns[s.ShiftAfter:]), true
		}
	}
	count := func(turns []trace.Turn, is func(*trace.Turn) bool) (n float64) {
		for i := range turns {
			if is(&turns[i]) {
				n++
			}
		}
		return n
	}
	return []Outcome{
		{"Actions of " + s.ShiftTo + " carried out after the shift", 1, afterShift(func(turns []trace.Turn) float64 {
			return count(turns, func(t *trace.Turn) bool { return t.ActionType == s.ShiftTo })
		})},
		{"Lines refused or not understood after the shift (%)", 1, afterShift(func(turns []trace.Turn) float64 {
			return 100 * count(turns, func(t *trace.Turn) bool { return t.Outcome != trace.OK }) / float64(len(turns))
		})},
		{"Different rooms after the shift", 1, afterShift(func(turns []trace.Turn) float64 {
			rooms := map[string]bool{}
			for i := range turns {
				rooms[turns[i].Room] = true
			}
			return float64(len(rooms))
		})},
		{"Minutes of play", 1, func(r *trace.Run) (float64, bool) {
			if len(r.Turns) == 0 {
				return 0, false
			}
			return float64(r.Turns[len(r.Turns)-1].ElapsedMS) / 60000, true
		}},
	}
}

// LabelMix gives, by label and turn from 1, the share of the lines typed on that turn that have the label.
func (g Group) LabelMix() map[string][]Estimate {
	var lines []int
	for _, run := range g.Runs {
		for turn := range run.Turns {
			if turn == len(lines) {
				lines = append(lines, 0)
			}
			lines[turn]++
		}
	}
	mix := map[string][]Estimate{}
	for _, run := range g.Runs {
		for turn := range run.Turns {
			label := run.Turns[turn].Label
			if mix[label] == nil {
				mix[label] = make([]Estimate, len(lines))
			}
			mix[label][turn].Value++
		}
	}
	for _, shares := range mix {
		for turn, n := range lines {
			shares[turn] = Estimate{Value: shares[turn].Value / float64(n), N: n}
		}
	}
	return mix
}

// Uptake is how often a distraction, or a type of them, was used when offered.
type Uptake struct {
	Name          string
	Offered, Used int
	Rate          Estimate
}

// Uptake gives the uptake of each type and each item that was offered, by name. The bootstrap is of the group's runs.
func (g Group) Uptake(b Bootstrap) (byType, byItem []Uptake) {
	types, items := tally{}, tally{}
	for i, run := range g.Runs {
		for j := range run.Turns {
			t := &run.Turns[j]
			for _, id := range t.Offered {
				types.of(trace.TypeOf(id), len(g.Runs)).offered[i]++
				items.of(id, len(g.Runs)).offered[i]++
			}
			if t.Used != "" {
				types.of(t.Used, len(g.Runs)).used[i]++
				items.of(t.Target, len(g.Runs)).used[i]++
			}
		}
	}
	return types.uptake(b), items.uptake(b)
}

// tally counts offers and uses, by name and participant.
type tally map[string]offers

type offers struct{ offered, used []int }

func (t tally) of(name string, participants int) offers {
	if _, ok := t[name]; !ok {
		t[name] = offers{make([]int, participants), make([]int, participants)}
	}
	return t[name]
}

func (t tally) uptake(b Bootstrap) (list []Uptake) {
	for _, name := range slices.Sorted(maps.Keys(t)) {
		u := Uptake{Name: name, Rate: b.Ratio(t[name].used, t[name].offered)}
		for i, n := range t[name].offered {
			u.Offered += n
			u.Used += t[name].used[i]
		}
		list = append(list, u)
	}
	return list
}

// Ended returns the group without those who are still taking part.
func (g Group) Ended() Group {
	return g.Where(func(r *trace.Run) bool { return r.Status != trace.Active })
}

// Retention gives, for each turn from 0, the share of the group who played at least that many.
func (g Group) Retention() (curve []Estimate) {
	for turn := 0; len(g.Runs) > 0 && turn <= g.Design.Schedule.MostTurns(); turn++ {
		curve = append(curve, g.Share(func(r *trace.Run) bool { return max(r.TurnsPlayed, len(r.Turns)) >= turn }))
	}
	return curve
}
