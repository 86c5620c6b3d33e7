package sim

import (
	"cmp"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
)

// guide knows the way about a world, and through its quests.
type guide struct {
	exits map[string][]way // by room
	steps []questStep
}

type way struct{ line, to string }

// questStep is a line of the walkthrough that changed the world, and what it changed.
type questStep struct {
	line, room         string
	flags, done, moved []string
	towards            map[string]string // from each other room, the first move of a shortest walk
}

// newGuide learns the quests by playing the world's walkthrough. A world without one has no quest steps.
func newGuide(game *ifgame.Game) guide {
	g := guide{exits: map[string][]way{}}
	for _, room := range game.Rooms() {
		for _, exit := range room.Exits {
			g.exits[room.ID] = append(g.exits[room.ID], way{"go " + exit.Direction, exit.To})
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

// walksTo searches outward from the goal, which works because every exit has a way back.
func (g guide) walksTo(goal string) map[string]string {
	first := map[string]string{goal: ""}
	for queue := []string{goal}; len(queue) > 0; queue = queue[1:] {
		for _, out := range g.exits[queue[0]] {
			if _, seen := first[out.to]; !seen {
				back := g.exits[out.to]
				first[out.to] = back[slices.IndexFunc(back, func(w way) bool { return w.to == queue[0] })].line
				queue = append(queue, out.to)
			}
		}
	}
	return first
}

// questLine is the next line towards finishing the quests, or "" if they are finished.
func (g guide) questLine(st *ifgame.State) string {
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
