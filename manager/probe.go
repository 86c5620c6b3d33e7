package manager

import (
	"fmt"
	"math"

	"github.com/waylay-study/waylay/manager/playermodel"
)

var probe = choosing(Kind{
	Name:       "probe",
	About:      "offers up to k types that the room lacks, those that would teach the most, until it is sure or its budget is spent",
	Sees:       []Sight{ChoiceModel},
	Parameters: []string{"k", "budget", "confidence", "price", "combine"},
	Defaults: func(s *Spec) {
		fill(&s.K, 3)
		fill(&s.Budget, 300)
		fill(&s.Confidence, 0.88)
		fill(&s.Price, 0.00075)
	},
	Validate: checkProbe,
}, chooseProbe)

func checkProbe(c *Check) {
	checkK(c)
	checkCombine(c)
	c.inRange("budget", *c.Spec.Budget, 1, 100_000)
	c.share("confidence", *c.Spec.Confidence)
	if price := *c.Spec.Price; price < 0 || price > 1 {
		c.Fail("price", fmt.Sprintf("%g is not a squared distance", price),
			"give a number from 0 to 1, such as 0.001; a lower one spends more distractions")
	}
}

// chooseProbe adds to the room, one at a time, the type that raises the expected gain of the next turn the most, and
// keeps as many of those as pay their price. While it doubts the favourite, they are free. A type's score is what it
// would gain alone. Types that are combined in one thing pay one price.
func chooseProbe(h *Handle, s *Spec) {
	r := h.Round()
	most := affordable(r, s)
	if most <= 0 {
		return
	}
	belief, price := h.Posterior(), *s.Price
	if rounded(belief.Confidence) < *s.Confidence {
		price = 0
	}
	room := playermodel.Room{Things: make([]int, len(r.Arms)), Distractions: make([]int, len(r.Arms))}
	for arm, present := range r.Present {
		if present {
			room.Things[arm] = 1
		}
	}
	bare, order := belief.Gain(room), r.Draws.Perm(len(r.Arms))
	keep, profit := 0, 0.0
	var arms []int
	scores := make([]float64, len(r.Arms))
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
		things := len(arms)
		if s.combines() {
			things = 1
		}
		if net := best - price*float64(things); net > profit {
			keep, profit = len(arms), net
		}
	}
	h.Score(scores)
	offerChosen(h, s, r, arms[:keep])
}

// affordable is how many types the budget, which counts things, allows in this round.
func affordable(r Round, s *Spec) int {
	if s.combines() { // each round has spent one
		if r.Number > *s.Budget {
			return 0
		}
		return *s.K
	}
	left := *s.Budget
	for _, arm := range r.Arms {
		left -= arm.Pulls
	}
	return min(left, *s.K)
}

// rounded keeps a processor's last bit from deciding a run.
func rounded(x float64) float64 { return math.Round(x*1e7) / 1e7 }
