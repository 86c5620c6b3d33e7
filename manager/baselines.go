package manager

// randomPlot has sbdm's actions and opportunities, and no judgement.
var randomPlot = byChance(Kind{
	Name:     "random-plot",
	About:    "manipulates a random plot point, with some chance, whenever the plot moves",
	Tunes:    []Tuneable{Plot},
	Sees:     []Sight{PlotHistory},
	Acts:     AfterMechanics,
	Validate: needsManipulations,
}, func(h *Handle) {
	if !plotMoved(h, h.PlotHistory()) {
		return
	}
	if allowed := h.Manipulations(); len(allowed) > 0 {
		m := allowed[h.Draws("pick").IntN(len(allowed))]
		_ = h.Manipulate(m.Point, m.Kind) // it was listed as allowed
	}
})

// randomVariant is the same to gem.
var randomVariant = byChance(Kind{
	Name:     "random-variant",
	About:    "picks a random outcome, with some chance, for an action that has several",
	Tunes:    []Tuneable{Variants},
	Sees:     []Sight{Action},
	Acts:     BeforeMechanics,
	Validate: needsVariants,
}, func(h *Handle) {
	if variants := h.Action().Variants; len(variants) > 0 {
		_ = h.SetVariant(variants[h.Draws("pick").IntN(len(variants))].ID) // it was listed as allowed
	}
})

// byChance completes the declaration of a kind that takes each opportunity with some chance.
func byChance(k Kind, act func(*Handle)) Kind {
	needs := k.Validate
	k.Parameters = []string{"chance"}
	k.Defaults = func(s *Spec) { fill(&s.Chance, 0.5) }
	k.Validate = func(c *Check) {
		c.share("chance", *c.Spec.Chance)
		needs(c)
	}
	k.New = func(s Setting) Policy {
		return Stateless(func(h *Handle) {
			if h.Draws("chance").Float() < *s.Spec.Chance {
				act(h)
			}
		})
	}
	return k
}
