package ifgame

import (
	"slices"
	"strconv"
)

// addStory builds the doors, subjects and plot, and indexes whatever has acts.
func (w *World) addStory() {
	w.actors = slices.Clone(w.things)
	for _, r := range w.rooms {
		w.addDoors(r)
		if len(r.Acts) > 0 {
			r.self.home, r.self.acts = r.ID, r.Acts
			w.actors = append(w.actors, r.self)
		}
	}
	for _, e := range w.actors {
		for i := range e.acts {
			e.actIDs = append(e.actIDs, e.id+"#"+strconv.Itoa(i))
			e.answers = e.answers || e.acts[i].On.isAddressed()
		}
		if e.kind == aThing && (e.tag == Danger || slices.ContainsFunc(e.acts, func(act actDef) bool { return act.On == onEnter })) {
			w.greeters = append(w.greeters, e)
		}
	}
	for _, e := range w.byID {
		w.hasOpenables = w.hasOpenables || e.opens()
		if e.lock != nil && e.lock.Key != "" {
			w.byID[e.lock.Key].isKey = true
		}
	}
	for _, def := range w.def.Subjects {
		e := newNamed(subjectID(def.ID), aScenery, naming{Name: def.Name, Aliases: def.Aliases}, nil)
		e.needs, w.subjects = def.Needs, append(w.subjects, e)
		for _, listener := range w.things {
			for i := range listener.acts {
				if act := &listener.acts[i]; act.About == def.ID {
					act.Needs = slices.Concat(act.Needs, def.Needs) // nobody asks about what they have not heard of
				}
			}
		}
	}
	w.pointByID, w.pointByFlag = map[string]*plotDef{}, map[string]*plotDef{}
	for i := range w.def.Plot {
		p := &w.def.Plot[i]
		w.pointByID[p.ID], w.pointByFlag[p.Flag] = p, p
	}
}
