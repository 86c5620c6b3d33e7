package manager

import (
	"fmt"
	"slices"
)

// inRounds completes the declaration of a kind that chooses distractions for each round. The study's schedule says
// when a round opens.
func inRounds(k Kind) Kind {
	k.Tunes, k.Sees, k.Acts = []Tuneable{Distractions}, []Sight{RoomTypes, Action}, AfterMechanics
	k.Keeps, k.Validate = "pulls and rewards of each arm", validateRounds
	if k.models {
		k.Keeps += "; a choice model"
	}
	return k
}

func validateRounds(c *Check) {
	s, types := c.Spec, c.World.Types()
	if s.K != nil {
		c.inRange("k", *s.K, 1, len(types))
	}
	if s.Epsilon != nil {
		c.share("epsilon", *s.Epsilon)
	}
	if s.Budget != nil {
		c.inRange("budget", *s.Budget, 1, 100_000)
	}
	if s.Confidence != nil {
		c.share("confidence", *s.Confidence)
	}
	if s.Price != nil && (*s.Price < 0 || *s.Price > 1) {
		c.Fail("price", fmt.Sprintf("%g is not a squared distance", *s.Price), "give a number from 0 to 1, such as 0.001; a lower one spends more distractions")
	}
	if credits := []string{"room", "chosen"}; s.Credit != "" && !slices.Contains(credits, s.Credit) {
		c.oneOf("credit", "credit", s.Credit, credits)
	} else if s.Credit != "" && s.Replace != nil && !*s.Replace {
		c.Fail("credit", "credit applies only with replace", "set replace: true, or remove credit")
	}
	for _, t := range types {
		if len(t.Distractions) == 0 {
			c.Fail("", "the world has no distractions of the type "+t.Name, "add some to the world")
		}
	}
}
