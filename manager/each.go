package manager

var oneOfEach = choosing(Kind{Name: "one-of-each", About: "offers every type"}, func(h *Handle, _ *Spec) {
	for _, actionType := range h.Round().Types {
		_ = h.Offer(actionType) // as in offerArms
	}
})
