package cli

import (
	"context"
	"fmt"
	"log/slog"
	"slices"

	"github.com/waylay-study/waylay/internal/server/services"
	"github.com/waylay-study/waylay/study"
)

// load reads every file before any is published, so that one bad file changes nothing.
func (c *serveCmd) load(loader study.Loader) ([]*study.Study, error) {
	var studies []*study.Study
	for _, file := range c.Studies {
		s, err := loader.Load(file)
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(studies, func(other *study.Study) bool { return other.ID == s.ID }); i >= 0 {
			return nil, fmt.Errorf("%s: %s has the id %q too; give each study its own", file, c.Studies[i], s.ID)
		}
		logWarnings(s)
		studies = append(studies, s)
	}
	return studies, nil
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
