package manager

import (
	"slices"

	"github.com/waylay-study/waylay/manager/internal/bandit"
)

var cucb = choosing(Kind{
	Name:       "cucb",
	About:      "offers the k types with the highest upper confidence bounds",
	Parameters: []string{"k", "replace", "credit", "combine"},
	Defaults: func(s *Spec) {
		fill(&s.K, 2)
		fill(&s.Replace, false)
		if *s.Replace && s.Credit == "" {
			s.Credit = "room"
		}
	},
	Validate: checkCUCB,
}, chooseCUCB)

func checkCUCB(c *Check) {
	checkK(c)
	checkCombine(c)
	credits := []string{"room", "chosen"}
	switch credit := c.Spec.Credit; {
	case credit == "":
	case !slices.Contains(credits, credit):
		c.oneOf("credit", "credit", credit, credits)
	case !*c.Spec.Replace:
		c.Fail("credit", "credit applies only with replace", "set replace: true, or remove credit")
	}
}

func chooseCUCB(h *Handle, s *Spec) {
	r := h.Round()
	scores := bandit.CUCB(r.Arms, r.Number)
	h.Score(scores)
	chosen := bandit.Top(scores, *s.K, r.Draws.Perm(len(scores)))
	if *s.Replace {
		for arm, present := range r.Present {
			if present && (s.Credit == "room" || slices.Contains(chosen, arm)) {
				_ = h.Borrow(r.Types[arm]) // it is present
			}
		}
		chosen = slices.DeleteFunc(chosen, func(arm int) bool { return r.Present[arm] })
	}
	offerChosen(h, s, r, chosen)
}
