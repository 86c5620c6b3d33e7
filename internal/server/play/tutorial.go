package play

import (
	"strings"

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
		reply, passed := cell.Try(lesson, line)
		switch {
		case passed:
		case strings.TrimSpace(line) != "" && progress.Attempts == 0:
			progress.Attempts, progress.Feedback = 1, ""
			return nil
		default:
			reply, _ = cell.Try(lesson, lesson.Command)
			reply = `Here is what "` + lesson.Command + `" does:` + "\n\n" + reply
		}
		progress.Lesson, progress.Attempts, progress.Feedback = progress.Lesson+1, 0, reply
		return nil
	})
}
