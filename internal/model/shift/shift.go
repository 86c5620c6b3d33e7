// Package shift detects that a player's preference has changed, which Vinogradov and Harrison leave to future work.
package shift

import (
	"math"
	"slices"

	"github.com/waylay-study/waylay/manager/playermodel"
)

const (
	// lag keeps the newest turns out of the baseline, so that it does not learn a shift before the alarm.
	lag = 15
	// Warmup is how many turns are taken in before the first is tested.
	Warmup = lag + 5
	// memory is the most turns that an alarm can look back over.
	memory = 60
	// share is how much of the preference each test supposes to have moved.
	share = 0.5
	// suspicious is the sum at which a test is worth following up.
	suspicious = 1
)

// Detector runs one cumulative-sum test (Page, 1954) for each action type, of whether half of the player's
// preference has moved to it. It is plain data that survives a round trip through JSON.
type Detector struct {
	Baseline *playermodel.Choice `json:"baseline"`
	Recent   []Turn              `json:"recent,omitempty"`
	Tests    []Test              `json:"tests"`    // by type
	Exposure []int               `json:"exposure"` // by type, the turns on which it was there
	Turns    int                 `json:"turns"`    // taken in so far
}

// Turn is an observation and its place in the run.
type Turn struct {
	Number int `json:"number"`
	playermodel.Observation
}

// Test is the evidence for a shift to one type.
type Test struct {
	Sum   float64 `json:"sum"`   // of log likelihood ratios, never below 0
	Turns int     `json:"turns"` // since the sum was last 0
}

// Alarm says that the preference has shifted.
type Alarm struct {
	To    int    // the type that gained
	Since []Turn // the turns since the likeliest onset, ending with the one that raised the alarm
}

// New is a detector that has seen nothing.
func New(types int) *Detector {
	return &Detector{Baseline: playermodel.NewChoice(types), Tests: make([]Test, types), Exposure: make([]int, types)}
}

// After is a detector for the shift that follows an alarm. It takes the turns since the onset as its first, and has no
// evidence yet.
func After(alarm Alarm, types int) *Detector {
	d := New(types)
	for _, turn := range alarm.Since {
		d.Observe(turn, math.Inf(1))
	}
	clear(d.Tests)
	return d
}

// Valid reports whether a detector, as loaded from storage, is one of so many types.
func (d *Detector) Valid(types int) bool {
	return d.Baseline != nil && d.Baseline.Valid(types) && len(d.Tests) == types && len(d.Exposure) == types &&
		len(d.Recent) == min(d.Turns, memory) && !slices.ContainsFunc(d.Recent, func(t Turn) bool {
		return !t.Valid(types) || t.Action < playermodel.NoType || t.Action >= types
	})
}

// Observe takes in a turn, and raises an alarm if a test's sum has reached the threshold.
func (d *Detector) Observe(turn Turn, threshold float64) (Alarm, bool) {
	d.Turns++
	d.Recent = append(d.Recent[max(0, len(d.Recent)+1-memory):], turn)
	for i, things := range turn.Things {
		d.Exposure[i] += min(things, 1)
	}
	if old := len(d.Recent) - 1 - lag; old >= 0 {
		d.Baseline.Observe(d.Recent[old].Observation)
	}
	if d.Turns <= Warmup {
		return Alarm{}, false
	}
	for i, ratio := range d.Baseline.Surprise(turn.Observation, share) {
		test := &d.Tests[i]
		// Rounded, so that a processor's last bit cannot decide a run.
		*test = Test{math.Round((test.Sum+ratio)*1e6) / 1e6, test.Turns + 1}
		if test.Sum <= 0 {
			*test = Test{}
		}
	}
	lead := d.lead()
	if d.Tests[lead].Sum < threshold {
		return Alarm{}, false
	}
	return Alarm{lead, d.Recent[max(0, len(d.Recent)-d.Tests[lead].Turns):]}, true
}

// lead is the type with the most evidence.
func (d *Detector) lead() (lead int) {
	for i, test := range d.Tests {
		if test.Sum > d.Tests[lead].Sum {
			lead = i
		}
	}
	return lead
}

// Suspicion gives the old favourite and the type with the most evidence, if there is enough to follow up.
func (d *Detector) Suspicion() (from, to int, ok bool) {
	old := d.Baseline.Preference()
	return slices.Index(old, slices.Max(old)), d.lead(), d.Tests[d.lead()].Sum >= suspicious
}
