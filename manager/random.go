package manager

import "github.com/waylay-study/waylay/internal/base/seed"

var random = Kind{Name: "random", About: "offers k types at random", Parameters: []string{"k"}, k: 2, choose: chooseRandom}

func chooseRandom(s Spec, st *State, _ situation, draws *seed.Stream) ([]int, []float64) {
	return draws.Perm(len(st.Arms))[:*s.K], nil
}
