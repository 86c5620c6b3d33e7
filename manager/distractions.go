package manager

import "slices"

// choosing completes the declaration of a kind that only chooses the distractions of each round.
func choosing(k Kind, choose func(h *Handle, spec *Spec)) Kind {
	k.Tunes, k.Acts, k.InRounds = []Tuneable{Distractions}, AfterMechanics, true
	k.Sees = append([]Sight{RoomTypes, Action}, k.Sees...)
	k.Keeps = "pulls and rewards of each arm"
	k.New = func(s Setting) Policy { return Stateless(func(h *Handle) { choose(h, &s.Spec) }) }
	return k
}

// offerArms offers a distraction for each of some arms, in the order of the world's types.
func offerArms(h *Handle, r Round, arms []int) {
	for arm, actionType := range r.Types {
		if slices.Contains(arms, arm) {
			_ = h.Offer(actionType) // a kind InRounds is called only when it can offer, and has every type to offer
		}
	}
}

func checkK(c *Check) { c.inRange("k", *c.Spec.K, 1, len(c.World.Types())) }

// fill gives a parameter its default, if it is unset.
func fill[T any](parameter **T, value T) {
	if *parameter == nil {
		*parameter = &value
	}
}
