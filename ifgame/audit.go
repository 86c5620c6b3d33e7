package ifgame

import (
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

// audit finds what makes a well-formed world unfair to play.
func (w *World) audit(doc *yamldoc.Doc) {
	w.auditMap(doc)
	w.auditNames(doc)
	w.auditFigures(doc)
	if doc.Err() == nil {
		start := w.Start(0)
		end := w.exhaust(&start, func(*world.Entity, int) bool { return true })
		w.auditLocks(doc, end)
		w.auditPlot(doc, end)
		w.auditQuests(doc, end)
	}
	if doc.Err() == nil && len(w.def.Plot) > 0 {
		w.auditLosses(doc)
		w.auditEndings(doc)
	}
	if doc.Err() == nil {
		w.auditWalkthrough(doc)
	}
}

func (w *World) auditMap(doc *yamldoc.Doc) {
	start := w.roomByID[w.def.Start]
	for i, r := range w.rooms {
		path := yamldoc.Index("rooms", i)
		if r != start && len(route(start, r)) == 0 {
			doc.Fail(path+".id", fmt.Sprintf("%q cannot be reached from %q", r.ID, start.ID), "give a reachable room an exit to it")
		}
		for _, x := range r.Exits {
			if back := world.Opposite(x.Direction); x.To.RoomDef.Exits[back] != r.ID {
				doc.Fail(path+".exits."+x.Direction, "this exit is one-way",
					fmt.Sprintf("give %q the exit %s: %s", x.To.ID, back, r.ID))
			}
		}
	}
}

// auditNames finds pairs that can be in one room and that no words tell apart.
func (w *World) auditNames(doc *yamldoc.Doc) {
	seen := map[string][]*world.Entity{}
	check := func(path string, e *world.Entity) {
		key := e.NameKey()
		for _, other := range seen[key] {
			if e.Kind == world.Distraction || other.Kind == world.Distraction || e.Portable || other.Portable || e.Tag != "" || other.Tag != "" || e.Home == other.Home {
				doc.Fail(path+".name", fmt.Sprintf("%q clashes with %q, which can be in the same room", e.Listed, other.Listed),
					"give one a word that tells them apart")
				break
			}
		}
		seen[key] = append(seen[key], e)
	}
	w.def.eachThing(func(path string, t *world.ThingDef, _ bool) { check(path, w.byID[t.ID]) })
	for i, t := range w.types {
		for j, e := range t.Distractions {
			check(yamldoc.Index(yamldoc.Index("types", i)+".distractions", j), e)
		}
	}
}

// auditFigures finds those whose noun something else has too. Their adjectives vary, and so cannot tell them apart.
func (w *World) auditFigures(doc *yamldoc.Doc) {
	var figures []*world.Entity
	for i, def := range w.def.Combined.Figures {
		e := world.NewNamed("", world.Distraction, def.naming(), nil)
		rivals := slices.Concat(w.words.Named[e.HeadNoun()], figures)
		if j := slices.IndexFunc(rivals, func(other *world.Entity) bool { return other.HeadNoun() == e.HeadNoun() }); j >= 0 {
			doc.Fail(yamldoc.Index("combined.figures", i)+".name",
				fmt.Sprintf("%q clashes with %q, which can be in the same room", e.Listed, rivals[j].Listed), "give it a noun of its own")
		}
		figures = append(figures, e)
	}
}

// auditQuests sees which steps remain for a player who has done everything that can be done.
func (w *World) auditQuests(doc *yamldoc.Doc, s *State) {
	takers := map[string]string{}
	w.def.eachThing(func(path string, t *world.ThingDef, _ bool) {
		for i, act := range t.Acts {
			if w.ends(&act) {
				continue // endings may compete for an item
			}
			if first, ok := takers[act.Takes]; ok && act.Takes != "" {
				doc.Fail(yamldoc.Index(path+".acts", i)+".takes",
					fmt.Sprintf("%q is also taken by %q, so a player could lose it to the wrong one", act.Takes, first), "use two items")
			}
			takers[act.Takes] = t.ID
		}
	})
	for i, q := range w.def.Quests {
		path := yamldoc.Index("quests", i)
		const fix = "check that the act which sets it does not need a flag or item that comes later, and that its thing has not left"
		if j := slices.IndexFunc(q.Steps, func(step stepDef) bool { return !slices.Contains(s.Flags, step.Done) }); j >= 0 {
			doc.Fail(yamldoc.Index(path+".steps", j)+".done", fmt.Sprintf("the quest cannot be won: %q is never set", q.Steps[j].Done), fix)
		} else if !s.hasFlags(q.Needs) {
			doc.Fail(path+".needs", "the quest can never begin: a flag is never set", fix)
		}
	}
}

// playThrough plays the walkthrough at a path, and reports whether there is one and every line of it works.
func (w *World) playThrough(doc *yamldoc.Doc, path string, lines []string) (State, bool) {
	g, s := &Game{World: w}, w.Start(0)
	for i, line := range lines {
		if res := g.Do(&s, g.Parse(&s, line, "")); res.Outcome != OK {
			doc.Fail(yamldoc.Index(path, i), fmt.Sprintf("step %d, %q, fails in %q", i+1, line, s.Room), "play it with waylay play, and correct it")
			return s, false
		}
	}
	return s, len(lines) > 0
}

func (w *World) auditWalkthrough(doc *yamldoc.Doc) {
	s, ok := w.playThrough(doc, "walkthrough", w.def.Walkthrough)
	if !ok || s.Ending != "" {
		return
	}
	if log := w.Quests(&s); len(log) < len(w.def.Quests) || slices.ContainsFunc(log, func(q Quest) bool { return !q.Done }) {
		doc.Fail("walkthrough", "the walkthrough leaves a quest unfinished", "add the missing commands")
	}
}
