package analysis

import "github.com/waylay-study/waylay/study/trace"

// Exposure is how much of the manipulation one participant met. Distractions come only on entering a room, so
// someone who stays put can be in a manager's condition and never meet it.
type Exposure struct {
	Rounds            int
	NewTypeOffered    int // distractions of the type shifted to
	NewTypeUsed       int
	CountedAfterShift int
	NotUnderstood     int
}

// ExposureOf counts a run's exposure.
func ExposureOf(s trace.Schedule, turns []trace.Turn) Exposure {
	var e Exposure
	for i := range turns {
		t := &turns[i]
		if t.Opened != nil {
			e.Rounds++
		}
		for _, id := range t.Offered {
			if trace.TypeOf(id) == s.ShiftTo {
				e.NewTypeOffered++
			}
		}
		if t.Used != "" && t.Used == s.ShiftTo {
			e.NewTypeUsed++
		}
		if s.Shifts() && t.Number > s.ShiftAfter && t.CountedAs != "" {
			e.CountedAfterShift++
		}
		if t.Outcome == trace.NotUnderstood {
			e.NotUnderstood++
		}
	}
	return e
}
