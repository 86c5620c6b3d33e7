package sim

import (
	"math"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/study"
)

// Agent is a way of playing.
type Agent string

// The main paper's three agents (Vinogradov and Harrison, section 4.1.2), and two with habits that people may have.
const (
	Exploration Agent = "exploration" // chooses among the types that are there
	Goal        Agent = "goal"        // chooses a type, and turns to the quest if it is not there
	Novelty     Agent = "novelty"     // as Goal, but weighs what is fresh as much as what it prefers
	Lured       Agent = "lured"       // takes any distraction that there is, and else plays as Goal
	Insistent   Agent = "insistent"   // as Goal, but half the time tries a type that is not there
)

// PaperAgents lists the main paper's agents.
func PaperAgents() []Agent { return []Agent{Exploration, Goal, Novelty} }

// Agents lists every agent.
func Agents() []Agent { return append(PaperAgents(), Lured, Insistent) }

// wearsFor is how many turns a use counts towards a thing's wear.
const wearsFor = 50

// Player is one agent in one run. Either of its fields may be changed between turns.
type Player struct {
	Agent      Agent
	Preference []float64 // by the world's types

	sim  *Simulator
	uses []use // of the last wearsFor turns
}

type use struct {
	thing string
	turn  int
}

// Player makes a player for one run.
func (s *Simulator) Player(agent Agent, preference []float64) *Player {
	return &Player{Agent: agent, Preference: preference, sim: s}
}

// as is a player of another kind with the same past.
func (p *Player) as(agent Agent) *Player {
	return &Player{Agent: agent, Preference: p.Preference, sim: p.sim, uses: slices.Clone(p.uses)}
}

// Next is the line that the player types now. Call it once a turn. Its chance comes from the run's seed and turn.
func (p *Player) Next(st *study.State) string {
	d := decision{Player: p, game: &st.Game, things: p.sim.study.Game.Things(&st.Game),
		draws: *seed.Source{Seed: st.Game.Seed, Turn: st.Game.Turn}.For("agent")}
	for len(p.uses) > 0 && st.Game.Turn-p.uses[0].turn >= wearsFor {
		p.uses = p.uses[1:]
	}
	line := d.line()
	if i := slices.IndexFunc(d.things, func(t ifgame.Thing) bool { return t.Command == line }); i >= 0 {
		p.uses = append(p.uses, use{d.things[i].ID, st.Game.Turn + 1})
	}
	return line
}

// decision is one turn of a player's thought.
type decision struct {
	*Player
	game   *ifgame.State
	things []ifgame.Thing
	draws  seed.Stream
}

func (d *decision) line() string {
	switch d.Agent {
	case Exploration:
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
	if d.Agent == Insistent && d.draws.Float() < 0.5 {
		return attempt(d.sim.types[wish])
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
		if t := slices.Index(d.sim.names, d.things[i].ActionType); t >= 0 {
			weights[t] = d.Preference[t]
		}
	}
	if d.draws.Float() < 0.1 || slices.Max(weights) == 0 {
		return d.wander()
	}
	return d.oneOfType(d.draw(weights))
}

func (d *decision) seekNovelty() string {
	weights, freshest := make([]float64, len(d.Preference)), make([]string, len(d.Preference))
	total := 0.0
	for i := range d.things {
		if t := slices.Index(d.sim.names, d.things[i].ActionType); t >= 0 {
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
		if line := d.sim.guide.questLine(d.game); line != "" {
			return line
		}
	}
	return d.wander()
}

func (d *decision) wander() string {
	exits := d.sim.guide.exits[d.game.Room]
	if len(exits) == 0 {
		return "wait"
	}
	return exits[d.draws.IntN(len(exits))].line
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
	return d.oneOf(func(thing *ifgame.Thing) bool { return thing.ActionType == d.sim.names[t] })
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
