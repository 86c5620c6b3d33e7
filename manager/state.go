package manager

import (
	"encoding/json"

	"github.com/waylay-study/waylay/manager/internal/bandit"
	"github.com/waylay-study/waylay/manager/playermodel"
)

// State is what a manager remembers. Arms are the world's action types, by position.
type State struct {
	Rounds int `json:"rounds"` // opened so far in the run
	// Forgotten is how many of those rounds came before the manager last started afresh.
	Forgotten int          `json:"forgotten,omitempty"`
	Arms      []bandit.Arm `json:"arms"` // as of the last settled round
	Open      *openRound   `json:"open,omitempty"`
	// Model is the player model of a kind that sees ChoiceModel.
	Model *playermodel.Choice `json:"model,omitempty"`
	Watch *watch              `json:"watch,omitempty"` // while a shift may yet be detected
	// Own is the state of a policy made by Keeping.
	Own json.RawMessage `json:"own,omitempty"`
	// Initial is Own as the play began. It is kept only where the manager may have to start afresh.
	Initial json.RawMessage `json:"initial,omitempty"`
	// Outside is what is kept for an outside program. Own and Initial are then its fallback's.
	Outside kept `json:"outside,omitzero"`
}

// Start returns the manager's state as a run begins.
func (m *Manager) Start() State {
	st := State{Arms: make([]bandit.Arm, len(m.types))}
	if m.setting.Schedule.Detect != nil {
		st.Watch = newWatch(len(m.types))
	}
	return st
}

// StartAfter returns the manager's state as a later block begins: afresh, but with the rounds counting on.
func (m *Manager) StartAfter(before State) State {
	st := m.Start()
	st.Rounds, st.Forgotten = before.Rounds, before.Rounds
	return st
}

// forget starts the manager afresh within a play. No round may be open.
func (m *Manager) forget(st *State) {
	st.Forgotten, st.Arms, st.Model = st.Rounds, make([]bandit.Arm, len(st.Arms)), nil
	st.Outside.State = nil
	if m.policy.afresh != nil {
		st.Own = m.policy.afresh(st.Initial, st.Own)
	}
}

func (st *State) model() *playermodel.Choice {
	if st.Model == nil {
		st.Model = playermodel.NewChoice(len(st.Arms))
	}
	return st.Model
}

// Fits reports whether a state, as loaded from storage, can be this manager's.
func (m *Manager) Fits(st *State) bool {
	arms := len(m.types)
	roundsFit := len(st.Arms) == arms && st.Forgotten >= 0 && st.Forgotten <= st.Rounds
	modelFits := st.Model == nil || st.Model.Valid(arms)
	watchFits := st.Watch == nil || m.setting.Schedule.Detect != nil && st.Watch.Valid(arms)
	ownFits := m.kind.missing || m.policy.canKeep(st.Own) && m.policy.canKeep(st.Initial)
	return roundsFit && modelFits && watchFits && ownFits
}
