package study

import (
	"slices"

	"github.com/waylay-study/waylay/internal/stage/survey"
)

var blocksStage = stageKind{name: StageBlocks, keys: []string{"stages"}, check: func(c *stageCheck) {
	if c.study.blockCount() == 1 {
		c.Fail(c.path, "there are blocks, and no factor is within-subject", "set within: true on a factor, or put play in place of the blocks")
	}
	if !slices.ContainsFunc(c.stage.Stages, func(inner Stage) bool { return inner.Kind == StagePlay }) {
		c.Fail(c.path+".stages", "a block has no play stage", "move play here")
	}
}}

// Stop is a stage as a participant comes to it.
type Stop struct {
	*Stage
	Block int // from 1; 0 outside the blocks
}

// Route lists the stages in the order in which they come, those within blocks once for each block. Questionnaires
// that are put during play are not in it. It is the same for everyone: see Meets.
func (s *Study) Route() []Stop { return slices.Clone(s.route) }

// unroll lists the stops of some stages, which are in a block or, if that is 0, outside them.
func unroll(stages []Stage, block, blocks int) (route []Stop) {
	for i := range stages {
		switch stage := &stages[i]; {
		case stage.Kind == StageBlocks:
			for inner := 1; inner <= blocks; inner++ {
				route = append(route, unroll(stage.Stages, inner, blocks)...)
			}
		case stage.During == nil:
			route = append(route, Stop{stage, block})
		}
	}
	return route
}

// whoAt is what a show_if can know of someone at a stop. Outside the blocks it can name nothing that differs by block.
func (s *Study) whoAt(a Assignment, stop Stop) survey.Who {
	blocks := s.Blocks(a)
	if blocks == nil { // they have yet to be assigned
		return survey.Who{}
	}
	return blocks[max(stop.Block, 1)-1].who()
}

// Meets reports whether someone comes to a stop. They pass by one whose show_if leaves them out, and a questionnaire
// that has no item for them.
func (s *Study) Meets(a Assignment, stop Stop) bool {
	return stop.ShowIf.Admits(s.whoAt(a, stop)) && (len(stop.Items) == 0 || len(s.Form(a, stop).Items) > 0)
}

// Form returns a stop's questions, without those that are for other conditions or levels.
func (s *Study) Form(a Assignment, stop Stop) *survey.Form { return stop.For(s.whoAt(a, stop)) }

// During lists the questionnaires that are due after the reply to a turn, which counts from its block's first. Blocks
// count from 1. Nothing is due after a block's last turn, so do not ask for a turn that is Done.
func (s *Study) During(a Assignment, block, blockTurn int) (due []Stop) {
	beside, inBlock := s.Stages, 0
	if s.blockCount() > 1 {
		beside, inBlock = s.Stages[s.StageIndex(StageBlocks)].Stages, block
	}
	for i := range beside {
		if stop := (Stop{&beside[i], inBlock}); slices.Contains(stop.During, blockTurn) && s.Meets(a, stop) {
			due = append(due, stop)
		}
	}
	return due
}
