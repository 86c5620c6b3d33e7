package manager

import (
	"math"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/manager/playermodel"
)

var probe = Kind{
	Name:       "probe",
	About:      "offers up to k types that the room lacks, those that would teach the most, until it is sure or its budget is spent",
	Parameters: []string{"k", "budget", "confidence", "price"},
	k:          3,
	choose:     chooseProbe,
	models:     true,
}

// chooseProbe adds to the room, one at a time, the type that raises the expected gain of the next turn the most, and
// keeps as many of those as pay their price. While it doubts the favourite, they are free. A type's score is what it
// would gain alone.
func chooseProbe(s Spec, st *State, at situation, draws *seed.Stream) (arms []int, scores []float64) {
	most := *s.Budget
	for _, arm := range st.Arms {
		most -= arm.Pulls
	}
	if most = min(most, *s.K); most <= 0 {
		return nil, nil
	}
	belief, price := st.model().Posterior(), *s.Price
	if rounded(belief.Confidence) < *s.Confidence {
		price = 0
	}
	room := playermodel.Room{Things: make([]int, len(st.Arms)), Distractions: make([]int, len(st.Arms))}
	for arm, present := range at.Present {
		if present {
			room.Things[arm] = 1
		}
	}
	bare, order := belief.Gain(room), draws.Perm(len(st.Arms))
	keep, profit := 0, 0.0
	scores = make([]float64, len(st.Arms))
	for len(arms) < most {
		next, best := -1, math.Inf(-1)
		for _, arm := range order {
			if room.Things[arm] > 0 {
				continue
			}
			room.Things[arm], room.Distractions[arm] = 1, 1
			gain := rounded(belief.Gain(room) - bare)
			room.Things[arm], room.Distractions[arm] = 0, 0
			if len(arms) == 0 {
				scores[arm] = gain
			}
			if gain > best {
				next, best = arm, gain
			}
		}
		if next < 0 {
			break
		}
		arms, room.Things[next], room.Distractions[next] = append(arms, next), 1, 1
		if net := best - price*float64(len(arms)); net > profit {
			keep, profit = len(arms), net
		}
	}
	return arms[:keep], scores
}

// rounded keeps a processor's last bit from deciding a run.
func rounded(x float64) float64 { return math.Round(x*1e7) / 1e7 }
