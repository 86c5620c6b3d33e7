package manager

import (
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/manager/internal/bandit"
)

var cucb = Kind{
	Name:       "cucb",
	About:      "offers the k types with the highest upper confidence bounds",
	Parameters: []string{"k", "replace", "credit"},
	k:          2,
	choose:     chooseCUCB,
}

func chooseCUCB(s Spec, st *State, _ situation, draws *seed.Stream) ([]int, []float64) {
	scores := bandit.CUCB(st.Arms, st.Rounds+1)
	return bandit.Top(scores, *s.K, draws.Perm(len(scores))), scores
}
