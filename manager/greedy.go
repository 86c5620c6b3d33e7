package manager

import "github.com/waylay-study/waylay/manager/internal/bandit"

var epsilonGreedy = choosing(Kind{
	Name:       "epsilon-greedy",
	About:      "offers the best type so far, or with chance epsilon a random one",
	Parameters: []string{"epsilon"},
	Defaults:   func(s *Spec) { fill(&s.Epsilon, 0.2) },
	Validate:   func(c *Check) { c.share("epsilon", *c.Spec.Epsilon) },
}, chooseGreedy)

func chooseGreedy(h *Handle, s *Spec) {
	r := h.Round()
	scores, order := bandit.Greedy(r.Arms), r.Draws.Perm(len(r.Arms))
	h.Score(scores)
	if r.Draws.Float() < *s.Epsilon {
		offerArms(h, r, order[:1])
	} else {
		offerArms(h, r, bandit.Top(scores, 1, order))
	}
}
