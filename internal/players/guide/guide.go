// Package guide tells simulated players the way about a world, and through its quests.
package guide

import (
	"cmp"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/graph"
)

// Guide is what can be known of a world before playing it. It is safe for concurrent use.
type Guide struct {
	exits map[string][]Way // by room
	steps []questStep
}

// Way is an exit: the line that takes it, and the room that it leads to.
type Way struct{ Line, To string }

// questStep is a line of the walkthrough that changed the world, and what it changed.
type questStep struct {
	line, room         string
	flags, done, moved []string
	towards            map[string]string // from each other room, the first move of a shortest walk
}

// New learns the quests by playing the world's walkthrough. A world without one has no quest steps.
func New(game *ifgame.Game) *Guide {
	g := &Guide{exits: map[string][]Way{}}
	for _, room := range game.Rooms() {
		for _, exit := range room.Exits {
			g.exits[room.ID] = append(g.exits[room.ID], Way{"go " + exit.Direction, exit.To})
		}
	}
	st, moved := game.Start(0), map[string]bool{}
	for _, line := range game.Walkthrough() {
		flags, done, twin := len(st.Flags), len(st.Done), st.Clone()
		reading := game.Do(&st, game.Parse(&st, line, "")).Reading
		step := questStep{line: line, room: st.Room, flags: slices.Clone(st.Flags[flags:]), done: slices.Clone(st.Done[done:])}
		// The reading names its object outright, where the line may lean on the one before. But it has no place for
		// a topic of plain talk.
		if game.Do(&twin, game.Parse(&twin, reading, "")); reading != "" && step.taken(&twin) {
			step.line = reading
		}
		for id := range st.Moved {
			if !moved[id] {
				moved[id], step.moved = true, append(step.moved, id)
			}
		}
		if len(step.flags)+len(step.done)+len(step.moved) > 0 {
			step.towards = g.walksTo(step.room)
			g.steps = append(g.steps, step)
		}
	}
	return g
}

// Exits lists the ways out of a room. The list must not be changed.
func (g *Guide) Exits(room string) []Way { return g.exits[room] }

// walksTo searches outward from the goal, which works because every exit has a way back.
func (g *Guide) walksTo(goal string) map[string]string {
	first := map[string]string{}
	rooms := graph.Map[string, Way]{Ways: g.Exits, Follow: func(w Way) (string, bool) { return w.To, true }}
	for room, route := range rooms.Search(goal) {
		if route.Moves > 0 {
			back := g.exits[room]
			first[room] = back[slices.IndexFunc(back, func(w Way) bool { return w.To == route.Via })].Line
		}
	}
	return first
}

// QuestLine is the next line towards finishing the quests, or "" if they are finished.
func (g *Guide) QuestLine(st *ifgame.State) string {
	for i := range g.steps {
		if step := &g.steps[i]; !step.taken(st) {
			return cmp.Or(step.towards[st.Room], step.line)
		}
	}
	return ""
}

func (q *questStep) taken(st *ifgame.State) bool {
	return !slices.ContainsFunc(q.flags, func(flag string) bool { return !slices.Contains(st.Flags, flag) }) &&
		!slices.ContainsFunc(q.done, func(act string) bool { return !slices.Contains(st.Done, act) }) &&
		!slices.ContainsFunc(q.moved, func(id string) bool { return st.Moved[id] == "" })
}
