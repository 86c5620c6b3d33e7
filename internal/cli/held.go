package cli

import (
	"context"
	"log/slog"
	"slices"

	"github.com/waylay-study/waylay/internal/base/textfile"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/internal/outside"
	"github.com/waylay-study/waylay/internal/server/services"
	"github.com/waylay-study/waylay/study"
)

// heldFile is a study file that could not be read while some programs had not described themselves. If the study is
// already published, the server starts without the file, since a restart must not strand those who are playing.
type heldFile struct {
	file    string
	err     error
	awaited outside.Programs
}

func undescribed(programs outside.Programs) outside.Programs {
	return slices.DeleteFunc(slices.Clone(programs), func(p *outside.Program) bool {
		_, described := p.Description()
		return described
	})
}

// excuse returns the file's error, unless its published version needs one of the awaited programs.
func (h *heldFile) excuse(ctx context.Context, service *services.All) error {
	data, err := textfile.Read(h.file, yamldoc.MaxBytes)
	if err != nil {
		return h.err
	}
	var protocol study.Protocol
	yamldoc.Decode(h.file, data, &protocol) // only for the id; h.err has any mistakes
	published, err := service.Studies.Study(ctx, protocol.ID)
	if err != nil {
		return h.err
	}
	h.awaited = slices.DeleteFunc(h.awaited, func(p *outside.Program) bool {
		return !slices.ContainsFunc(published.Cells(), func(c *study.Cell) bool { return c.Manager.Kind == p.Name() })
	})
	if len(h.awaited) == 0 {
		return h.err
	}
	slog.Warn("a study file waits for its manager's program; runs under way go on, and nobody new is admitted",
		"file", h.file, "study", protocol.ID)
	return nil
}

// publishLater publishes the file once its programs have described themselves.
func (h *heldFile) publishLater(ctx context.Context, service *services.All) {
	for _, p := range h.awaited {
		if p.Described(ctx) != nil {
			return // the server is stopping
		}
	}
	s, err := service.Studies.Loader.Load(h.file)
	if err == nil {
		logWarnings(s)
		_, err = service.Publisher.Publish(s)
	}
	if err != nil {
		slog.Error("a study file could not be published, so its stored version is served", "file", h.file, "error", err)
		return
	}
	slog.Info("published a study file, now that its manager's program has described itself", "file", h.file)
}
