package study

import (
	"fmt"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/study/trace"
)

// fillEvaluation writes out the weights for a world with a plot, so that publishing fixes them.
func (s *Study) fillEvaluation(files *parsedFiles) {
	for _, world := range files.worlds {
		if len(world.Plot()) > 0 && s.Evaluation == nil {
			s.Evaluation = &trace.Evaluation{}
			yamldoc.SetDefaults(s.Evaluation)
		}
	}
}

func (s *Study) validateEvaluation(doc *yamldoc.Doc) {
	e := s.Evaluation
	if e == nil {
		return
	}
	if !s.anyCell((*Cell).hasPlot) && len(s.Game.Plot()) == 0 {
		doc.Fail("evaluation", "the world has no plot to evaluate", "remove evaluation, or use a world with a plot, such as halcyon")
	}
	require := func(key string, weight float64) {
		if weight < 0 || weight > maxWeight {
			doc.Fail("evaluation."+key, fmt.Sprintf("%g is not a likely weight", weight), fmt.Sprintf("give a number from 0 to %d", maxWeight))
		}
	}
	require("places", e.Places)
	require("topics", e.Topics)
	require("cost", e.Cost)
	if e.Places < 0.001 && e.Topics < 0.001 {
		doc.Fail("evaluation", "neither flow has any weight, so no story is better than another", "give places or topics a weight, such as 1")
	}
}

func (c *Cell) hasPlot() bool { return c.Evaluation != nil }
