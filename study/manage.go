package study

import (
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/shift"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/manager/playermodel"
	"github.com/waylay-study/waylay/study/trace"
)

// When distractions are offered.
const (
	OffersRoom = "room" // on entering a room, until they are used or the player leaves
	OffersTurn = "turn" // with every reply, for one turn
)

// manage shows a turn to the condition's manager, and lets it act if it may.
func (s *Study) manage(st *State, res *ifgame.Result, turn *trace.Turn) {
	condition := s.conditionOf(st)
	m, spec, now := s.managers[condition], s.Conditions[condition].Manager, s.moment(trace.AfterMechanics, st)
	if m.Called(trace.AtStart) { // it has a policy of its own, and plays no rounds
		at := now
		at.Result = new(*res) // a copy, or every turn of every study would put its result on the heap
		m.Act(at).AddTo(turn)
		*res = *at.Result
		return
	}
	s.inform(spec, st, turn)
	// A question keeps the room as it is, so that the answer can still name what was meant.
	everyTurn := s.Distractions.Offers == OffersTurn && !res.Asked
	if !res.Entered && !everyTurn && !s.playOver(st) {
		return
	}
	st.Manager.Settle()
	if s.playOver(st) || s.Schedule.Detect == nil && turn.Number < s.Schedule.ManagerFrom() {
		return
	}
	if everyTurn {
		st.Game.Withdraw(res)
	}
	at := manager.Situation{Seed: st.Game.Seed, Turn: turn.Number, Present: make([]bool, len(s.types))}
	h := m.Handle(now)
	for _, actionType := range h.RoomTypes() {
		if i := slices.Index(s.types, actionType); i >= 0 {
			at.Present[i] = true
		}
	}
	if st.Watch != nil {
		s.place(h, spec.Probes(st.Watch, s.Schedule.Detect.Probes, at))
	} else if scores := spec.Offer(&st.Manager, at); st.Manager.Open != nil {
		turn.Opened = s.record(&st.Manager, scores)
		s.place(h, st.Manager.Open.Offered)
	}
	h.Close().AddTo(turn)
}

// inform passes a turn to the detector until it finds a shift, and to the manager from the shift on.
func (s *Study) inform(spec manager.Spec, st *State, turn *trace.Turn) {
	if st.Watch == nil && (!spec.Models() || s.Schedule.Detect == nil && turn.Number <= s.Schedule.ShiftAfter) {
		return
	}
	seen, ok := playermodel.ObservationOf(turn, s.types)
	if !ok {
		return
	}
	if st.Watch == nil {
		spec.Learn(&st.Manager, seen)
		return
	}
	alarm, raised := st.Watch.Observe(shift.Turn{Number: turn.Number, Observation: seen}, s.Schedule.Detect.Threshold)
	if !raised {
		return
	}
	st.Watch, turn.Detected = nil, &trace.Shift{To: s.types[alarm.To], Since: alarm.Since[0].Number}
	for _, earlier := range alarm.Since {
		spec.Learn(&st.Manager, earlier.Observation)
	}
}

// record describes the round that has just opened.
func (s *Study) record(m *manager.State, scores []float64) *trace.Round {
	round := &trace.Round{Number: m.Rounds, Arms: make([]trace.Arm, len(s.types))}
	for i, arm := range m.Arms {
		round.Arms[i] = trace.Arm{Type: s.types[i], Pulls: arm.Pulls, Rewards: arm.Rewards,
			Pulled: slices.Contains(m.Open.Offered, i) || slices.Contains(m.Open.Borrowed, i)}
		if scores != nil {
			round.Arms[i].Score = &scores[i]
		}
	}
	return round
}

func (s *Study) place(h *manager.Handle, arms []int) {
	for _, arm := range arms {
		_ = h.Offer(s.types[arm]) // validation saw to it that every type has distractions
	}
}

// managerFits reports whether a snapshot's manager and detector belong to this study.
func (s *Study) managerFits(st *State) bool {
	return st.Manager.Valid(len(s.types)) && s.managers[s.conditionOf(st)].Fits(&st.Manager) &&
		(st.Watch == nil || s.Schedule.Detect != nil && st.Watch.Valid(len(s.types)))
}
