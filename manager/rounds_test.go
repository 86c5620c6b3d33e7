package manager

import (
	"math"
	"slices"
	"testing"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/manager/internal/bandit"
	"github.com/waylay-study/waylay/study/trace"
)

// chooser plays the rounds of a kind that ships, in a room that has the types that a test says.
type chooser struct {
	*Manager
	game *ifgame.Game
}

func newChooser(t *testing.T, spec Spec) chooser {
	t.Helper()
	game := bundledGame(t, "saltmere")
	kind := Kinds()[slices.IndexFunc(Kinds(), func(k Kind) bool { return k.Name == spec.Kind })]
	return chooser{prepare(t, kind, Setting{Spec: spec.WithDefaults(), World: game.World}), game}
}

// offer calls the policy, and returns the record of the round that it opened, if any.
func (c chooser) offer(st *State, seed uint64, turn int, present ...int) *trace.Round {
	game := c.game.Start(seed)
	game.Turn = turn
	h := c.handle(Moment{When: trace.AfterMechanics, Game: c.game, State: &game, Result: &ifgame.Result{}, Own: st})
	h.present = make([]bool, len(c.types))
	for _, arm := range present {
		h.present[arm] = true
	}
	var record trace.Turn
	c.call(h, &record)
	return record.Opened
}

func TestCUCBPlaysEveryArmKTimesInTheFirstFiveRounds(t *testing.T) {
	for k := 1; k <= 5; k++ {
		c := newChooser(t, Spec{Kind: "cucb", K: &k})
		for seed := range uint64(50) {
			st := c.Start()
			for turn := range 5 {
				c.offer(&st, seed, turn)
				st.observe(0, true)
				st.settle()
			}
			for i, arm := range st.Arms {
				if arm.Pulls != k {
					t.Fatalf("k=%d, seed %d: arm %d was pulled %d times", k, seed, i, arm.Pulls)
				}
			}
		}
	}
}

func TestCUCBThenTakesTheHighestBounds(t *testing.T) {
	// Round 8: the bonus is sqrt(3.119162 / pulls), so the bounds are 1.249, 1.749, 1.633, 1.020 and 1.353.
	st := State{Rounds: 7, Arms: []bandit.Arm{{Pulls: 2}, {Pulls: 2, Rewards: 1}, {Pulls: 4, Rewards: 3}, {Pulls: 3}, {Pulls: 3, Rewards: 1}}}
	opened := newChooser(t, Spec{Kind: "cucb"}).offer(&st, 1, 40)
	if !slices.Equal(st.Open.Offered, []int{1, 2}) || math.Abs(*opened.Arms[4].Score-1.353) > 1e-3 {
		t.Errorf("offered %v in %+v", st.Open.Offered, opened)
	}
}

func TestOnlyAnOfferedDistractionEarnsAReward(t *testing.T) {
	st := State{Arms: make([]Arm, 5), Open: &openRound{Offered: []int{0, 3}}}
	if st.observe(0, false) || st.observe(1, true) || !st.observe(3, true) || st.observe(3, true) {
		t.Fatalf("rewarded %v", st.Open.Rewarded)
	}
	st.settle()
	st.settle()
	if want := []bandit.Arm{{Pulls: 1}, {}, {}, {Pulls: 1, Rewards: 1}, {}}; !slices.Equal(st.Arms, want) {
		t.Errorf("got %v", st.Arms)
	}
}

func TestReplacementBorrowsTheRoomsOwnThings(t *testing.T) {
	for credit, want := range map[string][]bandit.Arm{
		"room":   {{Pulls: 1, Rewards: 1}, {Pulls: 1}, {Pulls: 2, Rewards: 1}, {Pulls: 1}, {Pulls: 1}},
		"chosen": {{Pulls: 1, Rewards: 1}, {Pulls: 1}, {Pulls: 1}, {Pulls: 1}, {Pulls: 1}},
	} {
		// Arms 0 and 1 are the least played. The room has things of types 0 and 2, and the player uses both.
		st := State{Rounds: 2, Arms: []bandit.Arm{{}, {}, {Pulls: 1}, {Pulls: 1}, {Pulls: 1}}}
		newChooser(t, Spec{Kind: "cucb", Replace: new(true), Credit: credit}).offer(&st, 0, 0, 0, 2)
		if !slices.Equal(st.Open.Offered, []int{1}) {
			t.Errorf("%s: offered %v", credit, st.Open.Offered)
		}
		st.observe(0, false)
		st.observe(0, false)
		st.observe(2, false)
		st.settle()
		if !slices.Equal(st.Arms, want) {
			t.Errorf("%s: got %v", credit, st.Arms)
		}
	}
}

func TestSharesOfOffers(t *testing.T) {
	const trials = 5000
	for kind, want := range map[string][]float64{
		"epsilon-greedy": {0.04, 0.04, 0.84, 0.04, 0.04}, // 0.2/5 each, and the other 0.8 to the best
		"random":         {0.4, 0.4, 0.4, 0.4, 0.4},
		"one-of-each":    {1, 1, 1, 1, 1},
		"none":           {0, 0, 0, 0, 0},
	} {
		c, shares := newChooser(t, Spec{Kind: kind}), make([]float64, 5)
		for turn := range trials {
			st := State{Arms: []bandit.Arm{{Pulls: 2}, {Pulls: 2}, {Pulls: 2, Rewards: 1}, {Pulls: 2}, {Pulls: 2}}}
			if c.offer(&st, 7, turn) != nil {
				for _, arm := range st.Open.Offered {
					shares[arm] += 1.0 / trials
				}
			}
		}
		if !slices.EqualFunc(shares, want, func(a, b float64) bool { return math.Abs(a-b) < 0.02 }) {
			t.Errorf("%s: got %.3f, want %v", kind, shares, want)
		}
	}
}
