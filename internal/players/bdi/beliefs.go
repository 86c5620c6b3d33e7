package bdi

import (
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/graph"
)

// percept is what a player is shown on one turn. Nothing else of a run reaches their beliefs.
type percept struct {
	room    string
	choices []ifgame.Choice // what there is to tap
	events  []string        // the plot points that they have been told of, in order
}

// beliefs are what a player has gathered in one play. IDs serve only to know a thing again.
type beliefs struct {
	percept
	rooms map[string][]ifgame.Choice // as each was last seen, without what was carried
	where map[string]string          // the room in which each thing was last seen
	tried map[ifgame.PlanStep]int    // how many events they knew of when they last tried it
}

func newBeliefs() beliefs {
	return beliefs{rooms: map[string][]ifgame.Choice{}, where: map[string]string{}, tried: map[ifgame.PlanStep]int{}}
}

func stepOf(c ifgame.Choice) ifgame.PlanStep {
	return ifgame.PlanStep{Do: c.Kind, Target: c.Target, Object: c.Object}
}

func (b *beliefs) revise(p percept) {
	b.percept = p
	b.rooms[p.room] = slices.DeleteFunc(slices.Clone(p.choices), func(c ifgame.Choice) bool { return c.Carried })
	for _, c := range p.choices {
		if c.Kind != ifgame.ChooseGo {
			b.where[c.Target] = p.room
		}
	}
}

func (b *beliefs) witnessed(point string) bool { return slices.Contains(b.events, point) }

func (b *beliefs) note(c ifgame.Choice) { b.tried[stepOf(c)] = len(b.events) }

// fresh reports whether a choice is untried. A lock is worth another try once something has happened.
func (b *beliefs) fresh(c ifgame.Choice) bool {
	known, tried := b.tried[stepOf(c)]
	return !tried || c.Locked && c.Kind != ifgame.ChooseExamine && known < len(b.events)
}

// wish tells the choices that would serve some end.
type wish func(ifgame.Choice) bool

// here returns the first choice in sight that serves. Choices come shuffled, so ties fall at random.
func (b *beliefs) here(wanted wish) (ifgame.Choice, bool) {
	if i := slices.IndexFunc(b.choices, wanted); i >= 0 {
		return b.choices[i], true
	}
	return ifgame.Choice{}, false
}

// seek returns a choice that serves, or the first move towards the nearest that they remember. The way lies through
// rooms that they have been in, and not through a door that has just failed to open.
func (b *beliefs) seek(wanted wish) (ifgame.Choice, bool) {
	if c, ok := b.here(wanted); ok {
		return c, true
	}
	remembered := graph.Map[string, ifgame.Choice]{
		Ways:   func(room string) []ifgame.Choice { return b.rooms[room] },
		Follow: func(c ifgame.Choice) (string, bool) { return c.Target, c.Kind == ifgame.ChooseGo && !b.barred(c) },
	}
	for room, route := range remembered.Search(b.room) {
		if slices.ContainsFunc(b.rooms[room], wanted) {
			return route.First, true
		}
	}
	return ifgame.Choice{}, false
}

func (b *beliefs) visited(room string) bool { return b.rooms[room] != nil }

func (b *beliefs) barred(move ifgame.Choice) bool {
	return move.Locked && !b.fresh(move) && !b.visited(move.Target)
}

// unexplored wishes for a way into a new room that is not known to be locked.
func (b *beliefs) unexplored(c ifgame.Choice) bool {
	_, tried := b.tried[stepOf(c)]
	return c.Kind == ifgame.ChooseGo && !b.visited(c.Target) && (!c.Locked || !tried)
}

// untried wishes for a fresh choice of some kinds.
func (b *beliefs) untried(kinds ...ifgame.ChoiceKind) wish {
	return func(c ifgame.Choice) bool { return slices.Contains(kinds, c.Kind) && b.fresh(c) }
}
