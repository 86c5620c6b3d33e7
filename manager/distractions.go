package manager

import (
	"fmt"
	"slices"
)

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

// offerChosen offers some arms as a spec says: as one combined distraction, or as one each.
func offerChosen(h *Handle, s *Spec, r Round, arms []int) {
	if !s.combines() || len(arms) < 2 {
		offerArms(h, r, arms)
		return
	}
	types := make([]string, len(arms))
	for i, arm := range arms {
		types[i] = r.Types[arm]
	}
	_ = h.Combine(types...) // checkCombine has seen that the world has them
}

// checkCombine sees that the world can combine every type, and that the lexicon reads the commands aright.
func checkCombine(c *Check) {
	if !c.Spec.combines() {
		return
	}
	if *c.Spec.K == 1 {
		c.Fail("combine", "with k: 1 there is nothing to combine", "raise k, or remove combine")
	}
	for _, t := range c.World.Types() {
		commands := c.World.CombinedCommands(t.Name)
		if len(commands) == 0 {
			c.Fail("combine", "the world cannot combine the type "+t.Name,
				"give it traits under combined in the world's file, or remove combine")
			return
		}
		for _, command := range commands {
			if c.Label != nil && c.Label(command) != t.Name {
				c.Fail("combine", fmt.Sprintf("%q is %s in the world, but the lexicon labels it %s", command, t.Name, c.Label(command)),
					"reword it, or add its words to the lexicon")
				return
			}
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
