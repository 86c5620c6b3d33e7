package ifgame

import "slices"

// Winnable reports whether an ending has been reached or still can be, whatever a manager does with movable things
// and temporary denials. A world without endings is always winnable.
func (w *World) Winnable(s *State) bool {
	hasEnding := slices.ContainsFunc(w.def.Plot, func(p plotDef) bool { return p.Ending != "" })
	return !hasEnding || w.exhaust(s, func(*entity, int) bool { return true }).Ending != ""
}

// exhaust returns the state of a player who goes everywhere and does every allowed act, until nothing more can be
// done. Endings are put off to the last, so that all those within reach show as having happened. Movable things
// are left out, since a manager may remove them.
func (w *World) exhaust(from *State, allowed func(e *entity, index int) bool) *State {
	s := from.Clone()
	s.Plot = slices.DeleteFunc(s.Plot, func(event PlotEvent) bool { return event.Kind == TemporarilyDeny })
	start, within := w.roomByID[s.Room], map[string]bool{carried: true}
	passable := roomsBy(func(x exit) bool { return within[x.to.ID] || w.canOpen(&s, x.door) })
	var endings []string
	for progress := true; progress; {
		before, handled := len(s.Done)+len(s.Flags), false
		for r := range passable.Search(start) {
			within[r.ID] = true
		}
		for _, e := range w.actors {
			if e.tag != "" || !within[s.where(e)] {
				continue
			}
			if e.portable && s.where(e) != carried && !w.mustWait(&s, e, onTake) {
				s.move(e.id, carried)
				handled = true
			}
			if s.isShut(e) && w.canOpen(&s, e) && !w.mustWait(&s, e, onOpen) {
				w.spill(&s, e)
				handled = true
			}
			for i := range e.acts {
				switch act := &e.acts[i]; {
				case s.where(e) == nowhere || act.On == onOpen && s.isShut(e) || !w.applies(&s, e, i) || !allowed(e, i):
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

func (w *World) ends(act *actDef) bool {
	p := w.pointOf(act.Sets)
	return p != nil && p.Ending != ""
}
