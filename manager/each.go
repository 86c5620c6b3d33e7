package manager

import "github.com/waylay-study/waylay/internal/base/seed"

var oneOfEach = Kind{Name: "one-of-each", About: "offers every type", choose: chooseAll}

func chooseAll(_ Spec, st *State, _ situation, draws *seed.Stream) ([]int, []float64) {
	return draws.Perm(len(st.Arms)), nil
}
