package manager

import (
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/manager/internal/bandit"
)

var epsilonGreedy = Kind{
	Name:       "epsilon-greedy",
	About:      "offers the best type so far, or with chance epsilon a random one",
	Parameters: []string{"epsilon"},
	choose:     chooseGreedy,
}

func chooseGreedy(s Spec, st *State, _ situation, draws *seed.Stream) ([]int, []float64) {
	scores, order := bandit.Greedy(st.Arms), draws.Perm(len(st.Arms))
	if draws.Float() < *s.Epsilon {
		return order[:1], scores
	}
	return bandit.Top(scores, 1, order), scores
}
