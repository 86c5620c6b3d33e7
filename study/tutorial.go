package study

import (
	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/reply"
)

var tutorialStage = stageKind{name: StageTutorial, keys: []string{"show_if"}, check: func(c *stageCheck) {
	lacksOne := func(cell *Cell) bool { return cell.tutorial == nil && c.stage.ShowIf.Admits(cell.who()) }
	switch {
	case c.study.anyCell(lacksOne):
		c.Fail(c.path, "the world has no tutorial", "give each of its action types a practice thing")
	case !c.comesBefore(StagePlay):
		c.Fail(c.path, "the tutorial does not come before play", "move it up")
	}
}}

// Lessons returns a run's tutorial, in its own order. The study must have a tutorial stage.
func (c *Cell) Lessons(runSeed uint64) []ifgame.Lesson { return c.tutorial.Lessons(runSeed) }

// Try plays a line in a lesson. Nothing about it is scored.
func (c *Cell) Try(lesson ifgame.Lesson, line string) (said reply.Blocks, passed bool) {
	return c.tutorial.TryBlocks(lesson, line, c.lexicon.Classify(line).Label)
}

// Lessons is that of the study's first cell.
//
// Deprecated: cells may have different worlds. Use that of a participant's first block.
func (s *Study) Lessons(runSeed uint64) []ifgame.Lesson { return s.cells[0].Lessons(runSeed) }

// Try is that of the study's first cell.
//
// Deprecated: cells may have different worlds. Use that of a participant's first block.
func (s *Study) Try(lesson ifgame.Lesson, line string) (text string, passed bool) {
	said, passed := s.cells[0].Try(lesson, line)
	return said.Text(), passed
}
