package manager

var random = choosing(Kind{
	Name:       "random",
	About:      "offers k types at random",
	Parameters: []string{"k"},
	Defaults:   func(s *Spec) { fill(&s.K, 2) },
	Validate:   checkK,
}, func(h *Handle, s *Spec) {
	r := h.Round()
	offerArms(h, r, r.Draws.Perm(len(r.Arms))[:*s.K])
})
