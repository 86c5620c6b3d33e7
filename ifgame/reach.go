package ifgame

import (
	"slices"

	"github.com/waylay-study/waylay/ifgame/internal/world"
)

// Winnable reports whether an ending has been reached or still can be, whatever a manager does with movable things
// and temporary denials. A world without endings is always winnable.
func (w *World) Winnable(s *State) bool {
	hasEnding := slices.ContainsFunc(w.def.Plot, func(p plotDef) bool { return p.Ending != "" })
	return !hasEnding || w.exhaust(s, func(*world.Entity, int) bool { return true }).Ending != ""
}

// exhaust returns the state of a player who goes everywhere and does every allowed act, until nothing more can be
// done. Endings are put off to the last, so that all those within reach show as having happened. Movable things
// are left out, since a manager may remove them.
func (w *World) exhaust(from *State, allowed func(e *world.Entity, index int) bool) *State {
	s := from.Clone()
	s.Plot = slices.DeleteFunc(s.Plot, func(event PlotEvent) bool { return event.Kind == TemporarilyDeny })
	start, within := w.roomByID[s.Room], map[string]bool{carried: true}
	passable := roomsBy(func(x world.Exit) bool { return within[x.To.ID] || w.canOpen(&s, x.Door) })
	var endings []string
	for progress := true; progress; {
		before, handled := len(s.Done)+len(s.Flags), false
		for r := range passable.Search(start) {
			within[r.ID] = true
		}
		for _, e := range w.actors {
			if e.Tag != "" || !within[s.where(e)] {
				continue
			}
			if e.Portable && s.where(e) != carried && !w.mustWait(&s, e, world.OnTake) {
				s.move(e.ID, carried)
				handled = true
			}
			if s.isShut(e) && w.canOpen(&s, e) && !w.mustWait(&s, e, world.OnOpen) {
				w.spill(&s, e)
				handled = true
			}
			for i := range e.Acts {
				switch act := &e.Acts[i]; {
				case s.where(e) == nowhere || act.On == world.OnOpen && s.isShut(e) || !w.applies(&s, e, i) || !allowed(e, i):
				case w.ends(act):
					endings = append(endings, act.Sets...)
				default:
					w.apply(&s, e, i)
				}
			}
		}
		progress = handled || len(s.Done)+len(s.Flags) > before
	}
	w.setFlags(&s, endings)
	return &s
}

func (w *World) ends(act *world.ActDef) bool {
	p := w.pointOf(act.Sets)
	return p != nil && p.Ending != ""
}
