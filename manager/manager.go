package manager

import (
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/study/trace"
)

// Manager is a kind under one condition's setting, as package study runs it. It holds nothing of any run, and is safe
// for concurrent use.
type Manager struct {
	kind    Kind
	setting Setting
	policy  Policy
	types   []string // the arms
}

// New is for package study. It reports in doc whatever keeps a kind, whose spec is at path, from working in a setting.
// It returns nil if doc has any mistake.
func New(doc *yamldoc.Doc, path string, kind Kind, setting Setting) *Manager {
	if kind.check(&Check{setting, doc, path}); doc.Err() != nil {
		return nil
	}
	m := &Manager{kind: kind, setting: setting}
	for _, t := range setting.World.Types() {
		m.types = append(m.types, t.Name)
	}
	if kind.New != nil {
		m.policy = kind.New(setting)
	}
	if m.policy.lost != "" {
		doc.Fail(path, "the manager "+kind.Name+" would forget its state between turns: "+m.policy.lost,
			`keep only exported fields that JSON can hold, and tag json:"-" any that may be forgotten`)
		return nil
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

// Start returns the manager's state as a run begins.
func (m *Manager) Start() State {
	st := newState(len(m.types))
	if m.setting.Schedule.Detect != nil {
		st.Watch = newWatch(len(m.types))
	}
	return st
}

// Act lets the manager act, if this is one of its opportunities, and records in the turn what it did.
func (m *Manager) Act(at Moment, turn *trace.Turn) {
	switch {
	case m.policy.act == nil && at.When == trace.AfterMechanics:
		m.playRounds(at, turn)
	case m.policy.act != nil && (at.When == trace.AtStart || at.When == string(m.kind.Acts)):
		if at.When == trace.AfterMechanics && slices.Contains(m.kind.Tunes, Distractions) {
			m.withdrawExpired(at)
		}
		h := m.handle(at)
		m.policy.act(h)
		h.close(turn)
	}
}

// renews reports whether this reply replaces the room's distractions although the player has stayed. A question keeps
// the room as it is, so that the answer can still name what was meant.
func (m *Manager) renews(at Moment) bool { return m.setting.EveryTurn && !at.Result.Asked && !at.Over }

// withdrawExpired takes away distractions that last one turn.
func (m *Manager) withdrawExpired(at Moment) {
	if m.renews(at) {
		at.State.Withdraw(at.Result)
	}
}

func (m *Manager) handle(at Moment) *Handle {
	return &Handle{kind: &m.kind, at: at, own: at.Own, everyTurn: m.setting.EveryTurn}
}

// Fits reports whether a state, as loaded from storage, can be this manager's.
func (m *Manager) Fits(st *State) bool {
	arms := len(m.types)
	return len(st.Arms) == arms && (st.Model == nil || st.Model.Valid(arms)) &&
		(st.Watch == nil || m.setting.Schedule.Detect != nil && st.Watch.Valid(arms)) &&
		(st.Own == nil || m.policy.fits != nil && m.policy.fits(st.Own))
}
