package manager

import (
	"encoding/json"
	"slices"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/manager/internal/bandit"
	"github.com/waylay-study/waylay/manager/playermodel"
)

// State is what a manager remembers. Arms are the world's action types, by position.
type State struct {
	Rounds int          `json:"rounds"` // opened so far
	Arms   []bandit.Arm `json:"arms"`   // as of the last settled round
	Open   *round       `json:"open,omitempty"`
	// Model is the player model of a manager that keeps one.
	Model *playermodel.Choice `json:"model,omitempty"`
	Watch *watch              `json:"watch,omitempty"` // until a shift is detected
	// Own is the state of a policy made by Keeping.
	Own json.RawMessage `json:"own,omitempty"`
}

// round is one pull of the bandit.
type round struct {
	Offered  []int `json:"offered"`            // arms whose distraction is placed
	Borrowed []int `json:"borrowed,omitempty"` // arms that the room's own things stand in for
	Rewarded []int `json:"rewarded,omitempty"`
}

// situation is what a manager sees when it may act.
type situation struct {
	Seed    uint64
	Turn    int
	Present []bool // for each arm, whether the room has something of that type
}

// chooser returns the arms to pull in the next round, and the scores behind the choice if it has any.
type chooser func(s Spec, st *State, at situation, draws *seed.Stream) (arms []int, scores []float64)

// newState is a manager's state before its first round.
func newState(arms int) State { return State{Arms: make([]bandit.Arm, arms)} }

// learn shows a turn to a manager that keeps a player model. Others ignore it.
func (s Spec) learn(st *State, seen playermodel.Observation) {
	if s.kind().models {
		st.model().Observe(seen)
	}
}

func (st *State) model() *playermodel.Choice {
	if st.Model == nil {
		st.Model = playermodel.NewChoice(len(st.Arms))
	}
	return st.Model
}

// offer opens a round, in st.Open, and returns the arms' scores if the manager has any. A manager that chooses
// nothing opens no round. The spec must have its defaults, and the previous round must be settled.
func (s Spec) offer(st *State, at situation) (scores []float64) {
	choose := s.kind().choose
	if choose == nil {
		return nil
	}
	chosen, scores := choose(s, st, at, seed.Source{Seed: at.Seed, Turn: at.Turn}.For("manager"))
	if len(chosen) == 0 {
		return nil
	}
	st.Rounds++
	st.Open = &round{}
	for arm, present := range at.Present {
		switch picked := slices.Contains(chosen, arm); {
		case s.replaces() && present && (picked || s.Credit == "room"):
			st.Open.Borrowed = append(st.Open.Borrowed, arm)
		case picked:
			st.Open.Offered = append(st.Open.Offered, arm)
		}
	}
	return scores
}

// observe notes an action that was carried out, and reports whether it earned its arm the open round's reward:
// using an offered distraction does, and so does any action of a borrowed type, once.
func (st *State) observe(arm int, distraction bool) bool {
	open := st.Open
	if open == nil || slices.Contains(open.Rewarded, arm) {
		return false
	}
	if distraction && slices.Contains(open.Offered, arm) || slices.Contains(open.Borrowed, arm) {
		open.Rewarded = append(open.Rewarded, arm)
		return true
	}
	return false
}

// settle closes the open round, if there is one: each of its arms counts one pull, and its reward.
func (st *State) settle() {
	if st.Open == nil {
		return
	}
	for _, arm := range slices.Concat(st.Open.Offered, st.Open.Borrowed) {
		st.Arms[arm].Pulls++
	}
	for _, arm := range st.Open.Rewarded {
		st.Arms[arm].Rewards++
	}
	st.Open = nil
}
