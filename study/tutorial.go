package study

import "github.com/waylay-study/waylay/ifgame"

// Lessons returns a run's tutorial, in its own order. The study must have a tutorial stage.
func (s *Study) Lessons(runSeed uint64) []ifgame.Lesson { return s.tutorial.Lessons(runSeed) }

// Try plays a line in a lesson. Nothing about it is scored.
func (s *Study) Try(lesson ifgame.Lesson, line string) (reply string, passed bool) {
	return s.tutorial.Try(lesson, line, s.lexicon.Classify(line).Label)
}
