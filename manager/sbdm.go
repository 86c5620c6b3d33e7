package manager

import "github.com/waylay-study/waylay/ifgame"

// sbdm is search-based drama management, as Thue and Bulitko (section 5) describe it.
var sbdm = searching(Kind{
	Name:     "sbdm",
	About:    "causes, denies or hints at a plot point, if a search of sampled stories expects a better one",
	Tunes:    []Tuneable{Plot},
	Sees:     []Sight{PlotHistory},
	Acts:     AfterMechanics,
	Validate: needsManipulations,
	New: func(s Setting) Policy {
		g := newPlotGraph(s)
		return Stateless(func(h *Handle) { g.direct(h, *s.Spec.Nodes) })
	},
})

// direct takes at most one manager action, when the plot has moved.
func (g *plotGraph) direct(h *Handle, budget int) {
	history := h.PlotHistory()
	if !plotMoved(h, history) {
		return
	}
	allowed := h.Manipulations()
	if len(allowed) == 0 {
		return
	}
	pace := paceOf(h, history)
	now := g.replay(history, pace)
	options := []option{{{now, 1}}}
	for _, m := range allowed {
		next := now
		g.manipulate(&next, g.index[m.Point], m.Kind, m.Cost, pace)
		options = append(options, option{{next, 1}})
	}
	v := g.search(options, budget, h.Draws("search"))
	if v.report(h); v.best > 0 {
		_ = h.Manipulate(allowed[v.best-1].Point, allowed[v.best-1].Kind) // it was listed as allowed
	}
}

// plotMoved reports whether the story is in a state that the manager has yet to answer: a plot point has happened
// or a denial has lapsed on this turn, or the manager caused a point on the last.
func plotMoved(h *Handle, history []ifgame.PlotEvent) bool {
	n := len(history)
	if n == 0 || h.Over() {
		return false
	}
	return history[n-1].Turn == h.Turn() || n > 1 && history[n-2].Kind == ifgame.Cause && history[n-2].Turn == h.Turn()-1
}

// paceOf is the player's turns for each plot point so far, with a prior of two points in twelve turns.
func paceOf(h *Handle, history []ifgame.PlotEvent) int {
	points := 2
	for _, event := range history {
		if event.Kind == ifgame.Happened {
			points++
		}
	}
	return max((h.Played()+12)/points, 1)
}
