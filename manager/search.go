package manager

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/model/story"
	"github.com/waylay-study/waylay/study/trace"
)

// maxPoints is the size of a pointSet.
const maxPoints = 64

// pointSet has a bit for each plot point, by its position in the world's file.
type pointSet uint64

func (s pointSet) has(point int) bool { return s>>point&1 != 0 }

// plotGraph is a world's plot, laid out for search.
type plotGraph struct {
	evaluation      trace.Evaluation
	points          []trace.PlotPoint
	index           map[string]int
	after, afterAny []pointSet
	unlocks         []pointSet // the points that name this one among their constraints
	endings         pointSet
	lapse           []int // turns that a temporary denial lasts
	// pull is, by room, how much each point draws a player who is there: 1/(1 + moves to its place)².
	pull     map[string]*[maxPoints]float64
	pullFrom []*[maxPoints]float64 // the same, from each point's place
}

func newPlotGraph(s Setting) *plotGraph {
	plot := s.World.Plot()
	n := len(plot)
	g := &plotGraph{evaluation: s.Evaluation, index: map[string]int{}, after: make([]pointSet, n),
		afterAny: make([]pointSet, n), unlocks: make([]pointSet, n), lapse: make([]int, n), pull: map[string]*[maxPoints]float64{}}
	for i, p := range plot {
		g.index[p.ID], g.points = i, append(g.points, trace.PlotPoint{ID: p.ID, Place: p.Place, Topic: p.Topic})
	}
	for i, p := range plot {
		link := func(ids []string) (set pointSet) {
			for _, id := range ids {
				set |= 1 << g.index[id]
				g.unlocks[g.index[id]] |= 1 << i
			}
			return set
		}
		g.after[i], g.afterAny[i] = link(p.After), link(p.AfterAny)
		if p.Ending {
			g.endings |= 1 << i
		}
		for _, m := range p.Manipulations {
			g.lapse[i] = max(g.lapse[i], m.Turns)
		}
	}
	for _, room := range append(s.World.Rooms(), ifgame.Room{}) { // the last stands for an unknown place
		moves, pull := s.World.Distances(room.ID), new([maxPoints]float64)
		for i, p := range plot {
			away, known := moves[p.Place]
			if !known {
				away = 1
			}
			pull[i] = 1 / float64((1+away)*(1+away))
		}
		g.pull[room.ID] = pull
	}
	for _, p := range plot {
		g.pullFrom = append(g.pullFrom, g.pull[p.Place])
	}
	return g
}

// hintPull is how many times more a player is taken to be drawn to the point last hinted at.
const hintPull = 30

// node is a state of search-based drama management: where a story stands after some plot points and manager actions.
type node struct {
	story                 story.Tally
	happened, due, denied pointSet
	held                  pointSet         // denied for now
	heldUntil             [maxPoints]uint8 // the length of story at which each of those comes free
	hinted                pointSet         // until the next plot point
	pull                  *[maxPoints]float64
}

func (g *plotGraph) reach(n *node, point int) {
	n.story.Reach(&g.points[point])
	n.happened |= 1 << point
	n.hinted, n.pull = 0, g.pullFrom[point]
	g.open(n, g.unlocks[point])
}

// open marks those of some points as due whose constraints are met.
func (g *plotGraph) open(n *node, points pointSet) {
	for ; points != 0; points &= points - 1 {
		i := bits.TrailingZeros64(uint64(points))
		if g.after[i]&^n.happened == 0 && (g.afterAny[i] == 0 || g.afterAny[i]&n.happened != 0) {
			n.due |= 1 << i
		}
	}
}

// hold keeps a point from happening during the next few plot points.
func (n *node) hold(point, points int) {
	n.held |= 1 << point
	n.heldUntil[point] = uint8(min(n.story.Points+points, maxPoints))
}

// manipulate adds a manager action. pace is the player's turns for each plot point.
func (g *plotGraph) manipulate(n *node, point int, kind ifgame.PlotEventKind, cost float64, pace int) {
	n.story.Cost += cost
	switch kind {
	case ifgame.Cause:
		pull := n.pull // the player has not moved
		g.reach(n, point)
		n.pull = pull
	case ifgame.Deny:
		n.denied |= 1 << point
	case ifgame.TemporarilyDeny:
		n.hold(point, max(g.lapse[point]/pace, 1))
	case ifgame.Reenable, ifgame.Lapsed:
		n.held &^= 1 << point
	case ifgame.Hint:
		n.hinted = 1 << point
	}
}

// replay returns the node that a plot history leads to.
func (g *plotGraph) replay(history []ifgame.PlotEvent, pace int) node {
	n := node{pull: g.pull[""]}
	g.open(&n, 1<<len(g.points)-1)
	for _, event := range history {
		if point := g.index[event.Point]; event.Kind != ifgame.Happened {
			g.manipulate(&n, point, event.Kind, event.Cost, pace)
		} else if !n.happened.has(point) { // as one that was caused has
			g.reach(&n, point)
		}
	}
	return n
}

// playOut lets a sampled player finish the story with no more management, and counts the nodes on the way. The
// player always goes on to the open point with the most interest × pull.
func (g *plotGraph) playOut(n node, interest *[maxPoints]float64) (score float64, nodes int) {
	for nodes = 1; n.happened&g.endings == 0; nodes++ {
		open := n.due &^ n.happened &^ n.denied
		for held := n.held; held != 0; held &= held - 1 {
			if i := bits.TrailingZeros64(uint64(held)); int(n.heldUntil[i]) <= n.story.Points {
				n.held &^= 1 << i
			}
		}
		if open&^n.held != 0 { // or else the player waits for a denial to lapse
			open &^= n.held
		}
		if open == 0 {
			break
		}
		next, most := 0, -1.0
		for ; open != 0; open &= open - 1 {
			i := bits.TrailingZeros64(uint64(open))
			appeal := interest[i] * n.pull[i]
			if n.hinted.has(i) {
				appeal *= hintPull
			}
			if appeal > most {
				next, most = i, appeal
			}
		}
		g.reach(&n, next)
	}
	return n.story.Score(g.evaluation), nodes
}

// option is something that a manager could do, as the nodes that it may lead to.
type option []outcome

type outcome struct {
	node
	chance float64
}

// verdict is the result of a search.
type verdict struct {
	best        int     // among the options
	score, gain float64 // its mean score, and how far that is above the first option's
	nodes       int
}

// search estimates each option's final score from sampled stories, and picks the best. The first option is to do
// nothing, which wins ties. All options meet the same sampled players, so that luck cancels, and the worse half is
// dropped after each round (sequential halving). It visits no more than budget nodes, unless one sample takes more.
func (g *plotGraph) search(options []option, budget int, draws *seed.Stream) (v verdict) {
	totals, rivals := make([]float64, len(options)), make([]int, len(options))
	for i := range rivals {
		rivals[i] = i
	}
	var interest [maxPoints]float64
	samples := 0
	for rounds := bits.Len(uint(len(options) - 1)); rounds > 0; rounds-- {
		most := 0 // nodes that one more sample can take
		for _, i := range rivals {
			for _, o := range options[i] {
				most += 1 + len(g.points) - o.story.Points
			}
		}
		limit := v.nodes + (budget-v.nodes)/rounds
		if rounds == 1 && samples == 0 {
			limit = max(limit, most)
		}
		for ; v.nodes+most <= limit && samples < maxSamples; samples++ {
			for i := range g.points {
				u := draws.Float()
				interest[i] = u * u * u // a few points matter much more to a player than the rest
			}
			for _, i := range rivals {
				for _, o := range options[i] {
					score, nodes := g.playOut(o.node, &interest)
					totals[i], v.nodes = totals[i]+float64(o.chance*score), v.nodes+nodes
				}
			}
		}
		if samples == 0 {
			continue
		}
		slices.SortStableFunc(rivals[1:], func(a, b int) int { return cmp.Compare(totals[b], totals[a]) })
		rivals = rivals[:1+len(rivals)/2]
	}
	if samples == 0 {
		return v
	}
	if gain := rounded((totals[rivals[1]] - totals[0]) / float64(samples)); gain > 0 {
		v.best, v.gain = rivals[1], gain
	}
	v.score = totals[v.best] / float64(samples)
	return v
}

// maxSamples keeps the search for a story's last few points from spending a budget that it has no use for.
const maxSamples = 2000

// report records what a search expects.
func (v verdict) report(h *Handle) {
	if v.nodes > 0 {
		h.Believe("expected_score", v.score)
		h.Believe("expected_gain", v.gain)
	}
}
