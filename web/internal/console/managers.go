package console

import (
	"fmt"
	"slices"
	"time"

	"github.com/waylay-study/waylay/internal/outside"
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
)

// addedKinds lists the server's kinds of manager that do not ship with Waylay.
func addedKinds(loader study.Loader) []manager.Kind {
	return loader.Managers.Kinds()[len(manager.Kinds()):]
}

// healthOf reports on those of the kinds that are outside programs.
func healthOf(kinds []manager.Kind) (list []outside.Health) {
	for _, kind := range kinds {
		if program, ok := kind.Program().(*outside.Program); ok {
			list = append(list, program.Health())
		}
	}
	return list
}

// managers is for every account. What a program printed may be about any study, so only administrators see that.
func (h *Handlers) managers(r *request) error {
	kinds := addedKinds(r.loader)
	programs := healthOf(kinds)
	compiled := slices.DeleteFunc(kinds, func(kind manager.Kind) bool { return kind.Program() != nil })
	return r.show(managersPage(r, programs, compiled))
}

// programsOf reports on the outside programs that a study uses.
func (r *request) programsOf(s *study.Study) []outside.Health {
	return healthOf(slices.DeleteFunc(addedKinds(r.loader), func(kind manager.Kind) bool { return cellUnder(s, kind.Name) == nil }))
}

// cellUnder returns a study's first cell with an outside manager of some name, or nil.
func cellUnder(s *study.Study, name string) *study.Cell {
	for _, c := range s.Cells() {
		if c.Outside() && c.Manager.Kind == name {
			return c
		}
	}
	return nil
}

// managerNotices says how a study's managers differ from those that it was saved with.
func (r *request) managerNotices(s *study.Study) (notices []string) {
	if absence := live.Absence(s); absence != "" {
		notices = append(notices, absence)
	}
	for _, program := range r.programsOf(s) {
		switch saved := cellUnder(s, program.Name).Manager.Described.Version; {
		case !program.Up:
			notices = append(notices, fmt.Sprintf("The manager %s is down, so its fallback decides for now. "+
				"An administrator can see why on the Managers page.", program.Name))
		case slices.Contains(s.Absent(), program.Name):
			notices = append(notices, fmt.Sprintf("The manager %s is running, but no longer tunes and acts as it did when "+
				"the study was saved. If the change is meant, save the design again.", program.Name))
		case program.Version != saved:
			notices = append(notices, fmt.Sprintf("The manager %s is now version %s, but the study was saved with version %s. "+
				"Each decision records the version that made it. If the change is meant, save the design again.",
				program.Name, program.Version, saved))
		}
	}
	return notices
}

// latency is a dash for what was never timed.
func latency(d time.Duration) string {
	switch ms := d.Seconds() * 1000; {
	case d == 0:
		return "–"
	case ms < 9.995:
		return fmt.Sprintf("%.2f ms", ms)
	case ms < 999.5:
		return fmt.Sprintf("%.0f ms", ms)
	}
	return fmt.Sprintf("%.2f s", d.Seconds())
}
