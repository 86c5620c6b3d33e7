package ifgame

import (
	"slices"
	"strconv"

	"github.com/waylay-study/waylay/ifgame/internal/world"
)

// addStory builds the doors, subjects and plot, and indexes whatever has acts.
func (w *World) addStory() {
	w.actors = slices.Clone(w.things)
	for _, r := range w.rooms {
		w.addDoors(r)
		if len(r.Acts) > 0 {
			r.Self.Home, r.Self.Acts = r.ID, r.Acts
			w.actors = append(w.actors, r.Self)
		}
	}
	for _, e := range w.actors {
		for i := range e.Acts {
			e.ActIDs = append(e.ActIDs, e.ID+"#"+strconv.Itoa(i))
			e.Answers = e.Answers || e.Acts[i].On.IsAddressed()
		}
		if e.Kind == world.Thing && (Tag(e.Tag) == Danger || slices.ContainsFunc(e.Acts, func(act world.ActDef) bool { return act.On == world.OnEnter })) {
			w.greeters = append(w.greeters, e)
		}
	}
	for _, e := range w.byID {
		w.hasOpenables = w.hasOpenables || e.Opens()
		if e.Lock != nil && e.Lock.Key != "" {
			w.byID[e.Lock.Key].IsKey = true
		}
	}
	for _, def := range w.def.Subjects {
		e := world.NewNamed(subjectID(def.ID), world.Scenery, world.Naming{Name: def.Name, Aliases: def.Aliases}, nil)
		e.Needs, w.subjects = def.Needs, append(w.subjects, e)
		for _, listener := range w.things {
			for i := range listener.Acts {
				if act := &listener.Acts[i]; act.About == def.ID {
					act.Needs = slices.Concat(act.Needs, def.Needs) // nobody asks about what they have not heard of
				}
			}
		}
	}
	w.facts = newFacts(w.def.Facts)
	w.pointByID, w.pointByFlag = map[string]*plotDef{}, map[string]*plotDef{}
	for i := range w.def.Plot {
		p := &w.def.Plot[i]
		w.pointByID[p.ID], w.pointByFlag[p.Flag] = p, p
	}
}
