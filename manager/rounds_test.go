package manager

import (
	"math"
	"slices"
	"testing"

	"github.com/waylay-study/waylay/manager/internal/bandit"
)

func emptyRoom(seed uint64, turn int) situation {
	return situation{Seed: seed, Turn: turn, Present: make([]bool, 5)}
}

func TestCUCBPlaysEveryArmKTimesInTheFirstFiveRounds(t *testing.T) {
	for k := 1; k <= 5; k++ {
		for seed := range uint64(50) {
			spec, st := Spec{Kind: "cucb", K: &k}.WithDefaults(), newState(5)
			for turn := range 5 {
				spec.offer(&st, emptyRoom(seed, turn))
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
	scores := Spec{Kind: "cucb"}.WithDefaults().offer(&st, emptyRoom(1, 40))
	if !slices.Equal(st.Open.Offered, []int{1, 2}) || math.Abs(scores[4]-1.353) > 1e-3 {
		t.Errorf("offered %v on scores %v", st.Open.Offered, scores)
	}
}

func TestOnlyAnOfferedDistractionEarnsAReward(t *testing.T) {
	st := newState(5)
	st.Open = &round{Offered: []int{0, 3}}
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
		Spec{Kind: "cucb", Replace: new(true), Credit: credit}.WithDefaults().offer(&st, situation{Present: []bool{true, false, true, false, false}})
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
		shares := make([]float64, 5)
		for turn := range trials {
			st := State{Arms: []bandit.Arm{{Pulls: 2}, {Pulls: 2}, {Pulls: 2, Rewards: 1}, {Pulls: 2}, {Pulls: 2}}}
			if (Spec{Kind: kind}).WithDefaults().offer(&st, emptyRoom(7, turn)); st.Open != nil {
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
