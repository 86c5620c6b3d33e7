package manager

import (
	"slices"

	"github.com/waylay-study/waylay/internal/seed"
	"github.com/waylay-study/waylay/manager/bandit"
)

// State is what a manager remembers. Arms are the world's action types, by position.
type State struct {
	Rounds int          `json:"rounds"` // opened so far
	Arms   []bandit.Arm `json:"arms"`   // as of the last settled round
	Open   *Round       `json:"open,omitempty"`
}

// Round is one pull of the bandit.
type Round struct {
	Offered  []int `json:"offered"`            // arms whose distraction is placed
	Borrowed []int `json:"borrowed,omitempty"` // arms that the room's own things stand in for
	Rewarded []int `json:"rewarded,omitempty"`
}

// Situation is what a manager sees when it may act.
type Situation struct {
	Seed    uint64
	Turn    int
	Present []bool // for each arm, whether the room has something of that type
}

// policy returns the arms to pull, and the scores behind the choice if it has any.
type policy func(s Spec, st *State, draws *seed.Stream) (arms []int, scores []float64)

func chooseCUCB(s Spec, st *State, draws *seed.Stream) ([]int, []float64) {
	scores := bandit.CUCB(st.Arms, st.Rounds)
	return bandit.Top(scores, *s.K, draws.Perm(len(scores))), scores
}

func chooseGreedy(s Spec, st *State, draws *seed.Stream) ([]int, []float64) {
	scores, order := bandit.Greedy(st.Arms), draws.Perm(len(st.Arms))
	if draws.Float() < *s.Epsilon {
		return order[:1], scores
	}
	return bandit.Top(scores, 1, order), scores
}

func chooseRandom(s Spec, st *State, draws *seed.Stream) ([]int, []float64) {
	return draws.Perm(len(st.Arms))[:*s.K], nil
}

func chooseAll(_ Spec, st *State, draws *seed.Stream) ([]int, []float64) {
	return draws.Perm(len(st.Arms)), nil
}

// NewState is a manager's state before its first round.
func NewState(arms int) State { return State{Arms: make([]bandit.Arm, arms)} }

// Offer opens a round, in st.Open, and returns the arms' scores if the manager has any. The manager "none" opens
// no round. The spec must have its defaults, and the previous round must be settled.
func (s Spec) Offer(st *State, at Situation) (scores []float64) {
	choose := s.kind().choose
	if choose == nil {
		return nil
	}
	st.Rounds++
	chosen, scores := choose(s, st, seed.Source{Seed: at.Seed, Turn: at.Turn}.For("manager"))
	st.Open = &Round{}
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

// Observe notes an action that was carried out, and reports whether it earned its arm the open round's reward:
// using an offered distraction does, and so does any action of a borrowed type, once.
func (st *State) Observe(arm int, distraction bool) bool {
	round := st.Open
	if round == nil || slices.Contains(round.Rewarded, arm) {
		return false
	}
	if distraction && slices.Contains(round.Offered, arm) || slices.Contains(round.Borrowed, arm) {
		round.Rewarded = append(round.Rewarded, arm)
		return true
	}
	return false
}

// Settle closes the open round, if there is one: each of its arms counts one pull, and its reward.
func (st *State) Settle() {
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
