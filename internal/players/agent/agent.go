// Package agent has the agents of the main paper, which choose what to do by a preference among action types.
package agent

import (
	"math"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/players/guide"
	"github.com/waylay-study/waylay/study"
)

// Kind is a way of playing.
type Kind string

// The main paper's three agents (Vinogradov and Harrison, section 4.1.2), and two with habits that people may have.
const (
	Exploration Kind = "exploration" // chooses among the types that are there
	Goal        Kind = "goal"        // chooses a type, and turns to the quest if it is not there
	Novelty     Kind = "novelty"     // as Goal, but weighs what is fresh as much as what it prefers
	Lured       Kind = "lured"       // takes any distraction that there is, and else plays as Goal
	Insistent   Kind = "insistent"   // as Goal, but half the time tries a type that is not there
	// Favourite is the other exploration agent of the first author's code. It takes its favourite among the types that
	// are there, where Exploration draws one.
	Favourite Kind = "favourite"
)

// PaperKinds lists the main paper's agents.
func PaperKinds() []Kind { return []Kind{Exploration, Goal, Novelty} }

// Kinds lists every agent.
func Kinds() []Kind { return append(PaperKinds(), Lured, Insistent, Favourite) }

// World is what agents know of a game. It is safe for concurrent use.
type World struct {
	game  *ifgame.Game
	types []ifgame.ActionType
	names []string // of the types
	guide *guide.Guide
}

// NewWorld prepares any cell's world for agents.
func NewWorld(c *study.Cell) *World {
	return &World{game: c.Game, types: c.Game.Types(), names: c.Types(), guide: guide.New(c.Game)}
}

// wearsFor is how many turns a use counts towards a thing's wear.
const wearsFor = 50

// Agent is one agent in one block. Either of its fields may be changed between turns.
type Agent struct {
	Kind       Kind
	Preference []float64 // by the world's types

	world *World
	uses  []use // of the last wearsFor turns
}

type use struct {
	thing string
	turn  int
}

// Agent makes an agent that keeps to one preference.
func (w *World) Agent(kind Kind, preference []float64) *Agent {
	return &Agent{Kind: kind, Preference: preference, world: w}
}

// As is an agent of another kind with the same past.
func (a *Agent) As(kind Kind) *Agent {
	return &Agent{Kind: kind, Preference: a.Preference, world: a.world, uses: slices.Clone(a.uses)}
}

// Next is the line that the player types now. Call it once a turn. Its chance comes from the run's seed and turn.
func (a *Agent) Next(st *study.State) string {
	d := decision{Agent: a, game: &st.Game, things: a.world.game.Things(&st.Game),
		draws: *seed.Source{Seed: st.Game.Seed, Turn: st.Game.Turn}.For("agent")}
	for len(a.uses) > 0 && st.Game.Turn-a.uses[0].turn >= wearsFor {
		a.uses = a.uses[1:]
	}
	line := d.line()
	if i := slices.IndexFunc(d.things, func(t ifgame.Thing) bool { return t.Command == line }); i >= 0 {
		a.uses = append(a.uses, use{d.things[i].ID, st.Game.Turn + 1})
	}
	return line
}

// decision is one turn of a player's thought.
type decision struct {
	*Agent
	game   *ifgame.State
	things []ifgame.Thing
	draws  seed.Stream
}

func (d *decision) line() string {
	switch d.Kind {
	case Exploration, Favourite:
		return d.explore()
	case Novelty:
		return d.seekNovelty()
	case Lured:
		if line := d.oneOf(func(t *ifgame.Thing) bool { return t.Distraction }); line != "" {
			return line
		}
	}
	wish := d.draw(d.Preference)
	if line := d.oneOfType(wish); line != "" {
		return line
	}
	if d.Kind == Insistent && d.draws.Float() < 0.5 {
		return attempt(d.world.types[wish])
	}
	return d.fallBack()
}

// attempt asks for a thing of a type that is not there. A study checks that its lexicon reads such a line aright.
func attempt(t ifgame.ActionType) string {
	if len(t.Distractions) == 0 {
		return t.Verb
	}
	return t.Distractions[0].Command
}

func (d *decision) explore() string {
	weights := make([]float64, len(d.Preference))
	for i := range d.things {
		if t := slices.Index(d.world.names, d.things[i].ActionType); t >= 0 {
			weights[t] = d.Preference[t]
		}
	}
	if d.draws.Float() < 0.1 || slices.Max(weights) == 0 {
		return d.wander()
	}
	if d.Kind == Favourite {
		keepLargest(weights)
	}
	return d.oneOfType(d.draw(weights))
}

// keepLargest zeroes the other weights, so that a draw only breaks a tie.
func keepLargest(weights []float64) {
	largest := slices.Max(weights)
	for i, w := range weights {
		if w < largest {
			weights[i] = 0
		}
	}
}

func (d *decision) seekNovelty() string {
	weights, freshest := make([]float64, len(d.Preference)), make([]string, len(d.Preference))
	total := 0.0
	for i := range d.things {
		if t := slices.Index(d.world.names, d.things[i].ActionType); t >= 0 {
			if novelty := 1 / (1 + d.wear(d.things[i].ID)); novelty > weights[t] {
				total += novelty - weights[t]
				weights[t], freshest[t] = novelty, d.things[i].Command
			}
		}
	}
	for t := range weights {
		weights[t] = weights[t]/math.Max(total, math.SmallestNonzeroFloat64) + d.Preference[t]
	}
	if line := freshest[d.draw(weights)]; line != "" {
		return line
	}
	return d.fallBack()
}

// wear sums 1/(age + 1) over a thing's uses. That of the last turn has age 1.
func (d *decision) wear(thing string) (wear float64) {
	for _, u := range d.uses {
		if u.thing == thing {
			wear += 1 / float64(d.game.Turn+1-u.turn+1)
		}
	}
	return wear
}

func (d *decision) fallBack() string {
	if d.draws.Float() < 0.5 {
		if line := d.world.guide.QuestLine(d.game); line != "" {
			return line
		}
	}
	return d.wander()
}

func (d *decision) wander() string {
	exits := d.world.guide.Exits(d.game.Room)
	if len(exits) == 0 {
		return "wait"
	}
	return exits[d.draws.IntN(len(exits))].Line
}

// draw picks an index in proportion to its weight.
func (d *decision) draw(weights []float64) (picked int) {
	total := 0.0
	for _, w := range weights {
		total += w
	}
	left := d.draws.Float() * total
	for i, w := range weights {
		if w > 0 && left >= 0 {
			picked = i
		}
		left -= w
	}
	return picked
}

func (d *decision) oneOfType(t int) string {
	return d.oneOf(func(thing *ifgame.Thing) bool { return thing.ActionType == d.world.names[t] })
}

// oneOf is the command for a random thing that suits, or "" if none does.
func (d *decision) oneOf(suits func(*ifgame.Thing) bool) (line string) {
	seen := 0
	for i := range d.things {
		if suits(&d.things[i]) {
			if seen++; d.draws.IntN(seen) == 0 {
				line = d.things[i].Command
			}
		}
	}
	return line
}
