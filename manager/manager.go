package manager

import (
	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/study/trace"
)

// Manager is a kind under one condition's setting. It holds nothing of any run, and is safe for concurrent use.
type Manager struct {
	kind    Kind
	setting Setting
	policy  Policy
}

// New prepares a manager. The setting must have passed the kind's Check.
func New(kind Kind, setting Setting) *Manager {
	m := &Manager{kind: kind, setting: setting}
	if kind.New != nil {
		m.policy = kind.New(setting)
	}
	return m
}

// Moment is the point in a run at which the game loop calls a manager.
type Moment struct {
	When    string // trace.AtStart, trace.BeforeMechanics or trace.AfterMechanics
	Play    int    // from 1
	Played  int    // turns of this play that have taken effect
	Over    bool   // the play has just ended
	Game    *ifgame.Game
	State   *ifgame.State
	Command ifgame.Command // before the mechanics
	Result  *ifgame.Result // after them
	Answers []trace.Answer // as the first play begins
	Own     *State
}

// Deeds are what a manager did and believed in one call.
type Deeds struct {
	trace.Management
	Offered []string // the IDs of distractions
}

// AddTo records the deeds with a turn.
func (d Deeds) AddTo(turn *trace.Turn) {
	turn.Interventions, turn.Beliefs = append(turn.Interventions, d.Interventions...), append(turn.Beliefs, d.Beliefs...)
	turn.Offered = append(turn.Offered, d.Offered...)
}

// Called reports whether the manager has an opportunity to act at such a moment.
func (m *Manager) Called(when string) bool {
	return m.policy.act != nil && (when == trace.AtStart || when == string(m.kind.Acts))
}

// Act runs the policy, if this is one of its opportunities.
func (m *Manager) Act(at Moment) Deeds {
	if !m.Called(at.When) {
		return Deeds{}
	}
	h := m.Handle(at)
	m.policy.act(h)
	return h.Close()
}

// Handle is the manager's only way to the game at one moment.
func (m *Manager) Handle(at Moment) *Handle { return &Handle{kind: &m.kind, at: at, own: at.Own} }

// Fits reports whether a run's own state, as loaded from storage, can be this manager's.
func (m *Manager) Fits(st *State) bool {
	return st.Own == nil || m.policy.fits != nil && m.policy.fits(st.Own)
}
