package manager

import (
	"slices"

	"github.com/waylay-study/waylay/internal/model/shift"
	"github.com/waylay-study/waylay/manager/playermodel"
	"github.com/waylay-study/waylay/study/trace"
)

// playRounds is the turn of a kind with no policy of its own: it rewards, settles and opens rounds as the schedule says.
func (m *Manager) playRounds(at Moment, turn *trace.Turn) {
	st, res, spec, when := at.Own, at.Result, &m.setting.Spec, &m.setting.Schedule
	if res.ActionType != "" && st.observe(slices.Index(m.types, res.ActionType), res.Distraction) {
		turn.Rewarded = res.ActionType
	}
	m.inform(st, turn)
	if !res.Entered && !m.renews(at) && !at.Over {
		return
	}
	st.settle()
	if at.Over || when.Detect == nil && turn.Number < when.ManagerFrom() {
		return
	}
	m.withdrawExpired(at)
	h := m.handle(at)
	now := situation{Seed: at.State.Seed, Turn: turn.Number, Present: make([]bool, len(m.types))}
	for _, actionType := range h.RoomTypes() {
		if i := slices.Index(m.types, actionType); i >= 0 {
			now.Present[i] = true
		}
	}
	var arms []int
	if st.Watch != nil {
		arms = spec.probes(st.Watch, when.Detect.Probes, now)
	} else if scores := spec.offer(st, now); st.Open != nil {
		turn.Opened, arms = m.record(st, scores), st.Open.Offered
	}
	for _, arm := range arms {
		_ = h.Offer(m.types[arm]) // validation saw to it that every type has distractions
	}
	h.close(turn)
}

// inform passes a turn to the detector until it finds a shift, and to the manager from the shift on.
func (m *Manager) inform(st *State, turn *trace.Turn) {
	spec, when := &m.setting.Spec, &m.setting.Schedule
	if st.Watch == nil && (!m.kind.models || when.Detect == nil && turn.Number <= when.ShiftAfter) {
		return
	}
	seen, ok := playermodel.ObservationOf(turn, m.types)
	if !ok {
		return
	}
	if st.Watch == nil {
		spec.learn(st, seen)
		return
	}
	alarm, raised := st.Watch.Observe(shift.Turn{Number: turn.Number, Observation: seen}, when.Detect.Threshold)
	if !raised {
		return
	}
	st.Watch, turn.Detected = nil, &trace.Shift{To: m.types[alarm.To], Since: alarm.Since[0].Number}
	for _, earlier := range alarm.Since {
		spec.learn(st, earlier.Observation)
	}
}

// record describes the round that has just opened.
func (m *Manager) record(st *State, scores []float64) *trace.Round {
	opened := &trace.Round{Number: st.Rounds, Arms: make([]trace.Arm, len(m.types))}
	for i, arm := range st.Arms {
		opened.Arms[i] = trace.Arm{Type: m.types[i], Pulls: arm.Pulls, Rewards: arm.Rewards,
			Pulled: slices.Contains(st.Open.Offered, i) || slices.Contains(st.Open.Borrowed, i)}
		if scores != nil {
			opened.Arms[i].Score = &scores[i]
		}
	}
	return opened
}
