package play

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/reply"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
)

// Practise plays a line in the tutorial. A line that misses gets one more try, and an empty one skips the lesson,
// so that the tutorial can hold nobody up. What was typed is not stored.
func (s *Service) Practise(token string, at Position, line string) error {
	return s.submit(token, study.StageTutorial, at, func(tx *store.Tx, v *Visit) error {
		cell := v.Cell()
		progress, lessons := &v.Progress, cell.Lessons(uint64(v.Seed))
		if progress.Lesson == len(lessons) {
			return s.Advance(tx, v)
		}
		lesson := lessons[progress.Lesson]
		said, passed := cell.Try(lesson, line)
		switch {
		case passed:
		case strings.TrimSpace(line) != "" && progress.Attempts == 0:
			progress.Attempts, progress.Feedback, progress.Layout = 1, "", ""
			return nil
		default:
			said, _ = cell.Try(lesson, lesson.Command)
			said = slices.Insert(said, 0, reply.Block{Kind: reply.Prose, Text: `Here is what "` + lesson.Command + `" does:`})
		}
		progress.Lesson, progress.Attempts = progress.Lesson+1, 0
		progress.Feedback, progress.Layout = said.Text(), said.Layout()
		return nil
	})
}
