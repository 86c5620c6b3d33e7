package ifgame

import (
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

// auditPlot finds plot points that are out of reach for a player who has done everything. It blames only those
// whose precedence is met, since the others follow from them.
func (w *World) auditPlot(doc *yamldoc.Doc, end *State) {
	for i := range w.def.Plot {
		if p := &w.def.Plot[i]; !end.happened(p.ID) && end.isDue(p) {
			doc.Fail(yamldoc.Index("plot", i)+".id", fmt.Sprintf("%q cannot be reached: no act that sets %q can ever run", p.ID, p.Flag),
				"check that the act does not wait for a flag, item, subject or key that comes later, and is not that of a movable thing or a variant alone")
		}
	}
}

// auditLocks finds doors and containers that never open.
func (w *World) auditLocks(doc *yamldoc.Doc, end *State) {
	check := func(path string, e *world.Entity) {
		if !w.canOpen(end, e) {
			doc.Fail(path, fmt.Sprintf("%q can never be unlocked", e.Listed), "put its key, and whatever sets its flags, on this side of the lock")
		}
	}
	for i, r := range w.rooms {
		for _, x := range r.Exits {
			if _, ok := r.Doors[x.Direction]; ok {
				check(yamldoc.Index("rooms", i)+".doors."+x.Direction, x.Door)
			}
		}
	}
	w.def.eachThing(func(path string, t *world.ThingDef, _ bool) { check(path+".lock", w.byID[t.ID]) })
}

// auditLosses finds acts that use up an item or remove a thing while another act that sets a flag may still need it.
func (w *World) auditLosses(doc *yamldoc.Doc) {
	start := w.Start(0)
	w.def.eachThing(func(path string, t *world.ThingDef, _ bool) {
		e := w.byID[t.ID]
		for i := range e.Acts {
			act := &e.Acts[i]
			if act.Takes == "" && !act.Leaves || w.ends(act) {
				continue
			}
			for _, other := range w.actors {
				for j, needy := range other.Acts {
					loses := act.Leaves && other == e || act.Takes != "" && (other.ID == act.Takes || needy.Shows == act.Takes || needy.Takes == act.Takes)
					if !loses || len(needy.Sets) == 0 || other == e && i == j || needy.On == world.OnTake && other.ID == act.Takes {
						continue
					}
					end := w.exhaust(&start, func(x *world.Entity, k int) bool { return x != other || k != j })
					if slices.Contains(end.Done, e.ActIDs[i]) && !end.hasFlags(needy.Sets) {
						doc.Fail(yamldoc.Index(path+".acts", i), fmt.Sprintf("after this act a player could no longer set %q", needy.Sets[0]),
							fmt.Sprintf("add %s to its needs", needy.Sets[0]))
					}
				}
			}
		}
	})
}

func (w *World) auditEndings(doc *yamldoc.Doc) {
	for i, p := range w.def.Plot {
		path := yamldoc.Index("plot", i) + ".walkthrough"
		if s, ok := w.playThrough(doc, path, p.Walkthrough); ok && s.Ending != p.ID {
			doc.Fail(path, fmt.Sprintf("the walkthrough does not end at %q", p.ID), "add the missing commands")
		}
	}
}
