package manager

import (
	"slices"

	"github.com/waylay-study/waylay/internal/model/shift"
	"github.com/waylay-study/waylay/manager/internal/bandit"
	"github.com/waylay-study/waylay/manager/playermodel"
	"github.com/waylay-study/waylay/study/trace"
)

// watch looks out for a shift. It knows the turns and nothing of the schedule's times. Until its first alarm it runs
// in the manager's stead, and with several shifts it then goes on beside the manager.
type watch struct {
	shift.Detector
	Chances int `json:"chances"` // to offer something, so far
	Alarms  int `json:"alarms,omitempty"`
}

// newWatch is a watch that has seen nothing.
func newWatch(arms int) *watch { return &watch{Detector: *shift.New(arms)} }

// probing reports whether the run is waiting for its first alarm.
func (st *State) probing() bool { return st.Watch != nil && st.Watch.Alarms == 0 }

// detect shows the detector a turn. An alarm begins a phase, whose player model starts from the shift's likeliest onset.
func (m *Manager) detect(st *State, turn *trace.Turn) {
	seen, ok := playermodel.ObservationOf(turn, m.types)
	if !ok {
		return
	}
	alarm, raised := st.Watch.Observe(shift.Turn{Number: turn.Number, Observation: seen}, m.setting.Schedule.Detect.Threshold)
	if !raised {
		return
	}
	turn.Detected = &trace.Shift{To: m.types[alarm.To], Since: alarm.Since[0].Number}
	if !st.probing() {
		m.endPhase(st)
	}
	seenAlready := !st.probing() && m.setting.Schedule.Remember
	if m.modelsPlayer() && !seenAlready {
		for _, earlier := range alarm.Since {
			st.model().Observe(earlier.Observation)
		}
	}
	if m.severalShifts() {
		st.Watch = &watch{Detector: *shift.After(alarm, len(m.types)), Alarms: st.Watch.Alarms + 1}
	} else {
		st.Watch = nil
	}
}

// prober declares the detector's probes, which reach the game as a manager does.
var prober = Kind{Name: "the detector", Tunes: []Tuneable{Distractions}, Sees: []Sight{RoomTypes}}

// probe offers the detector's probes. They are no round, and earn no reward.
func (m *Manager) probe(at Moment, turn *trace.Turn) {
	h := m.handle(at)
	h.kind = &prober
	order := h.source().For("watch").Perm(len(m.types))
	for _, arm := range at.Own.Watch.probes(m.setting.Schedule.Detect.Probes, h.presence(), order) {
		_ = h.Offer(m.types[arm]) // refused only for a type without distractions
	}
	h.close(turn)
}

// probes picks the types to offer while waiting for a shift, at a mean rate for each chance. Of the types that the
// room lacks it takes the least seen; but once the detector suspects a type, it sets that against the old favourite,
// which is the quickest way to settle the matter. The earlier in order wins a tie.
func (w *watch) probes(rate float64, present []bool, order []int) []int {
	w.Chances++
	due := int(rate*float64(w.Chances)) - int(rate*float64(w.Chances-1))
	scores := make([]float64, len(w.Exposure))
	for arm, turns := range w.Exposure {
		scores[arm] = float64(-turns)
	}
	if from, to, ok := w.Suspicion(); ok {
		scores[from], scores[to] = 1, 2
	}
	lacking := slices.DeleteFunc(order, func(arm int) bool { return present[arm] })
	return bandit.Top(scores, min(due, len(lacking)), lacking)
}
