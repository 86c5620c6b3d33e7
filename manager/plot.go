package manager

import (
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
)

// searching completes the declaration of a kind that searches the plot graph.
func searching(k Kind) Kind {
	needs := k.Validate
	k.Parameters = []string{"nodes"}
	k.Defaults = func(s *Spec) { fill(&s.Nodes, 50_000) }
	k.Validate = func(c *Check) {
		c.inRange("nodes", *c.Spec.Nodes, 5000, 1_000_000)
		plot := c.World.Plot()
		switch {
		case len(plot) == 0:
			c.Fail("", "the world has no plot for "+k.Name+" to search", "use a world with a plot, such as halcyon")
			return
		case len(plot) > maxPoints:
			c.Fail("", fmt.Sprintf("the world has %d plot points, and %s searches up to %d", len(plot), k.Name, maxPoints), "merge some, or use another manager")
		case !slices.ContainsFunc(plot, func(p ifgame.PlotPoint) bool { return p.Place != "" || p.Topic != "" }):
			c.Fail("", "no plot point has a place or a topic, so no story flows better than another", "give the world's plot points a place and a topic")
		}
		needs(c)
	}
	return k
}

func needsManipulations(c *Check) {
	if !slices.ContainsFunc(c.World.Plot(), func(p ifgame.PlotPoint) bool { return len(p.Manipulations) > 0 }) {
		c.Fail("", "the world has no plot point that can be manipulated", "give some a hint, cause or deny, or use the world halcyon")
	}
}

func needsVariants(c *Check) {
	if !c.World.HasVariants() {
		c.Fail("", "no act of the world has another outcome to pick", "give some acts variants, or use the world halcyon")
	}
}
