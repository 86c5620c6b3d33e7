package trace

import (
	"cmp"
	"fmt"
	"strings"
)

// Schedule says when things happen in a run.
type Schedule struct {
	Prefer          string `json:"prefer" yaml:"prefer" doc:"name" default:"diplomacy"`
	ShiftTo         string `json:"shift_to" yaml:"shift_to" doc:"name" default:"crafting"`
	ShiftAfter      int    `json:"shift_after" yaml:"shift_after" default:"20"`
	DetectionOffset int    `json:"detection_offset" yaml:"detection_offset" default:"5"`
	Turns           int    `json:"turns" yaml:"turns" default:"75"` // at most, in each play
	Plays           int    `json:"plays" yaml:"plays" default:"1"`
	// Detect, if set, starts the manager when a shift is detected, instead of after DetectionOffset.
	Detect *Detection `json:"detect,omitempty" yaml:"detect,omitempty"`
	// Several, if set, stands in place of ShiftAfter and ShiftTo. Read Phases, which covers both.
	Several  *[]ScheduledShift `json:"shifts,omitempty" yaml:"shifts,omitempty"`
	Remember bool              `json:"remember,omitempty" yaml:"remember,omitempty"` // the manager does not start afresh at a shift
}

// ScheduledShift is one of several requests to change style.
type ScheduledShift struct {
	After           int    `json:"after" yaml:"after"`
	To              string `json:"to" yaml:"to" doc:"name"`
	Prompt          string `json:"prompt,omitempty" yaml:"prompt,omitempty"`
	DetectionOffset *int   `json:"detection_offset,omitempty" yaml:"detection_offset,omitempty"` // in place of the schedule's
}

// Detection is how a run watches for a shift.
type Detection struct {
	Probes    float64 `json:"probes" yaml:"probes" doc:"shorthand" default:"2"` // distractions at each chance to offer, on average
	Threshold float64 `json:"threshold" yaml:"threshold" default:"8"`           // the log likelihood ratio that raises the alarm
}

// Shifts reports whether participants are asked to prefer one type and then another.
func (s Schedule) Shifts() bool { return s.ShiftAfter != 0 || s.Several != nil }

// MostTurns is the longest that a run, or a block of one, can be.
func (s Schedule) MostTurns() int { return s.Turns * max(s.Plays, 1) }

// String sums the schedule up.
func (s Schedule) String() string {
	switch {
	case !s.Shifts() && s.Plays > 1:
		return fmt.Sprintf("%d games of up to %d turns", s.Plays, s.Turns)
	case !s.Shifts():
		return fmt.Sprintf("one game of up to %d turns", s.Turns)
	}
	phases := s.Phases()
	var styles, starts []string
	for _, p := range phases[:len(phases)-1] {
		styles = append(styles, fmt.Sprintf("%s for %d turns", p.Prefer, p.Last-p.First+1))
	}
	for _, p := range phases[1:] {
		starts = append(starts, fmt.Sprintf("turn %d", p.ManagedFrom))
	}
	from := strings.Join(starts, " and from ")
	if s.Detect != nil {
		from = "when a shift is detected"
	}
	return fmt.Sprintf("%s, then %s; the manager acts from %s; %d turns in all",
		strings.Join(styles, ", then "), phases[len(phases)-1].Prefer, from, s.Turns)
}

// ManagerFrom is the first turn whose reply may bring distractions. Under Detect each run has its own instead:
// the turn that is marked Detected.
func (s Schedule) ManagerFrom() int {
	if s.Several != nil && len(*s.Several) > 0 {
		return s.managedFrom((*s.Several)[0])
	}
	return s.ShiftAfter + s.DetectionOffset + 1
}

func (s Schedule) managedFrom(shift ScheduledShift) int {
	return shift.After + *cmp.Or(shift.DetectionOffset, &s.DetectionOffset) + 1
}

// Phase is the turns for which a participant is asked to keep to one style. Turns count from their block's first.
type Phase struct {
	First, Last int
	Prefer      string // empty if no style is asked for
	// ManagedFrom is the first turn whose reply may bring distractions. It is 0 before the first shift, and under
	// Detect, where the alarm decides.
	ManagedFrom int
}

// Phases lists phase 0, which runs up to the first shift's turn, and then one for each shift.
func (s Schedule) Phases() []Phase {
	if !s.Shifts() {
		return []Phase{{First: 1, Last: s.MostTurns(), ManagedFrom: 1}}
	}
	shifts := []ScheduledShift{{After: s.ShiftAfter, To: s.ShiftTo}}
	if s.Several != nil {
		shifts = *s.Several
	}
	phases := []Phase{{First: 1, Last: s.Turns, Prefer: s.Prefer}}
	for i, shift := range shifts {
		phases[i].Last = shift.After
		next := Phase{First: shift.After + 1, Last: s.Turns, Prefer: shift.To}
		if s.Detect == nil {
			next.ManagedFrom = s.managedFrom(shift)
		}
		phases = append(phases, next)
	}
	return phases
}

// PhaseAt numbers the phase of a turn, which counts from its block's first.
func (s Schedule) PhaseAt(turn int) (phase int) {
	if s.Several == nil {
		if s.ShiftAfter != 0 && turn > s.ShiftAfter {
			return 1
		}
		return 0
	}
	for _, shift := range *s.Several {
		if turn > shift.After {
			phase++
		}
	}
	return phase
}
