package cli

import (
	"context"
	"fmt"
	"log/slog"

	"github.com/waylay-study/waylay/internal/outside"
	"github.com/waylay-study/waylay/internal/server/services"
	"github.com/waylay-study/waylay/study"
)

// load reads every file before any is published, so that one bad file changes nothing. While a program has not
// described itself, a file that fails may be sound, and is held back.
func (c *serveCmd) load(loader study.Loader, programs outside.Programs) (studies []*study.Study, held []heldFile, err error) {
	files := map[string]string{} // by id
	for _, file := range c.Studies {
		awaited := undescribed(programs)
		s, err := loader.Load(file)
		if err != nil && len(awaited) > 0 {
			held = append(held, heldFile{file: file, err: err, awaited: awaited})
			continue
		} else if err != nil {
			return nil, nil, err
		}
		if other, taken := files[s.ID]; taken {
			return nil, nil, fmt.Errorf("%s: %s has the id %q too; give each study its own", file, other, s.ID)
		}
		files[s.ID] = file
		logWarnings(s)
		studies = append(studies, s)
	}
	return studies, held, nil
}

func publish(ctx context.Context, service *services.All, studies []*study.Study) error {
	stored, err := service.Studies.StudyIDs(ctx)
	if err != nil {
		return err
	}
	if len(studies)+len(stored) == 0 {
		demo, err := study.Demo()
		if err != nil {
			return err
		}
		studies = append(studies, demo)
	}
	for _, s := range studies {
		if _, err := service.Publisher.Publish(s); err != nil {
			return err
		}
	}
	for _, id := range stored {
		current, err := service.Studies.Study(ctx, id)
		if err != nil {
			return err
		}
		if current.Outdated() {
			slog.Warn("participants see a prompt or debrief that was written for another design", "study", id,
				"fix", "open the study's design in the console, and save it")
		}
	}
	return nil
}

func logWarnings(s *study.Study) {
	for _, w := range s.Warnings() {
		slog.Warn(w.Cause, "at", fmt.Sprintf("%s:%d", w.File, w.Line), "setting", w.Path, "fix", w.Fix)
	}
}
