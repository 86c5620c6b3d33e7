package console

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// Rehearse sends simulated participants through a private server, and writes the export and the report in dir.
// st is the newest version of the stored study.
type Rehearse func(ctx context.Context, st *study.Study, stored trace.Study, players int, dir string) error

// A rehearsal shares the machine with real participants, so it is kept small.
const (
	maxRehearsalPlayers = 100
	maxRehearsalMinutes = 2
)

// rehearsals runs one at a time.
type rehearsals struct {
	run  Rehearse // may be nil
	busy sync.Mutex
}

func (h *Handlers) rehearse(r *request) error {
	dir, err := os.MkdirTemp("", "waylay-rehearsed-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := h.writeRehearsal(r, dir); err != nil {
		return r.finish(err, "", "rehearse", h.overview)
	}
	r.attach(fmt.Sprintf("simulated-%s-v%d.zip", r.study.ID, r.current().Number))
	r.Response().Header().Set(echo.HeaderContentType, "application/zip")
	return zipFolder(r.Response(), dir)
}

func (h *Handlers) writeRehearsal(r *request, dir string) error {
	players, err := strconv.Atoi(strings.TrimSpace(r.FormValue("players")))
	switch {
	case err != nil || players < 1 || players > maxRehearsalPlayers:
		return live.Refusal(fmt.Sprintf("Give a number of players from 1 to %d. For more, download the study file and use waylay rehearse.", maxRehearsalPlayers))
	case h.rehearsals.run == nil:
		return live.Refusal("This server does not run rehearsals. Download the study file and use waylay rehearse.")
	case !h.rehearsals.busy.TryLock():
		return live.Refusal("Another rehearsal is running on this server. Try again in a minute.")
	}
	defer h.rehearsals.busy.Unlock()
	var stored trace.Study
	if err := r.dataset(store.View{}, func(_ *store.Tx, dataset *store.Dataset) error {
		stored = dataset.Study()
		return nil
	}); err != nil {
		return err
	}
	version := r.current().Number // and not one that was saved a moment ago
	stored.Versions, stored.Documents = stored.Versions[:version], stored.Documents[:version]
	st, err := h.service.Studies.Version(r.ctx(), r.study.ID, version)
	if err != nil {
		return err
	}
	if err := needsManagers(st); err != nil {
		return err
	}
	if err := h.service.Studies.Audit(r.account.Name, r.study.ID, "rehearsed", fmt.Sprintf("version %d; simulated players: %d", version, players)); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(r.ctx(), maxRehearsalMinutes*time.Minute)
	defer cancel()
	switch err = h.rehearsals.run(ctx, st, stored, players, dir); {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return live.Refusal(fmt.Sprintf("The rehearsal was stopped after %d minutes. Try fewer players, or download the study file and use waylay rehearse.", maxRehearsalMinutes))
	}
	return cmp.Or(needsManagers(st), err) // a program that has gone down since admits no more simulated players
}

func needsManagers(st *study.Study) error {
	if absence := live.Absence(st); absence != "" {
		return live.Refusal("A rehearsal needs every manager of the study. " + absence)
	}
	return nil
}
