package agent

import (
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/players"
	"github.com/waylay-study/waylay/manager/playermodel"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// Taste gives someone's preference among a world's types while they are asked for one, or for none if asked is empty.
type Taste func(types []string, asked string) []float64

// Obedient is the Taste of the reference player: 11/15 on the type asked for, if there are five, and otherwise even.
func Obedient(types []string, asked string) []float64 {
	if asked == "" {
		return slices.Repeat([]float64{1 / float64(len(types))}, len(types))
	}
	return playermodel.Reference(len(types), slices.Index(types, asked))
}

// Prompted makes an agent for one block, which takes up the next of its preferences with each phase of a schedule.
func (w *World) Prompted(kind Kind, schedule trace.Schedule, preferences ...[]float64) players.Player {
	return &prompted{w.Agent(kind, nil), schedule, preferences}
}

type prompted struct {
	agent       *Agent
	schedule    trace.Schedule
	preferences [][]float64 // by phase
}

func (p *prompted) Next(st *study.State) string {
	p.agent.Preference = p.preferences[p.schedule.PhaseAt(st.Game.Turn-st.BlockBegan+1)]
	return p.agent.Next(st)
}

// Troupe makes agents for any cell of a study. It is safe for concurrent use.
type Troupe struct {
	study  *study.Study
	worlds map[*ifgame.World]*World
}

// NewTroupe learns each of a study's worlds.
func NewTroupe(s *study.Study) *Troupe {
	t := &Troupe{study: s, worlds: map[*ifgame.World]*World{}}
	for _, c := range s.Cells() {
		if t.worlds[c.Game.World] == nil {
			t.worlds[c.Game.World] = NewWorld(c)
		}
	}
	return t
}

// For makes an agent for a block under a cell, which follows that cell's prompts as its taste has it.
func (t *Troupe) For(c *study.Cell, kind Kind, taste Taste) players.Player {
	world := t.worlds[c.Game.World]
	var preferences [][]float64
	for _, phase := range c.Schedule.Phases() {
		preferences = append(preferences, taste(world.names, phase.Prefer))
	}
	return world.Prompted(kind, c.Schedule, preferences...)
}

// Player makes an agent for every block of a run.
func (t *Troupe) Player(kind Kind, taste Taste) players.Player {
	return players.ByBlock(t.study, func(c *study.Cell) players.Player { return t.For(c, kind, taste) })
}

// Play takes an agent through every block of a run, and returns the turns from turn 1.
func (t *Troupe) Play(kind Kind, taste Taste, a study.Assignment, runSeed uint64) ([]trace.Turn, error) {
	return players.Play(t.Player(kind, taste), t.study, a, runSeed)
}
