// Package sim plays studies with artificial agents, which type text into the same study.Step as people, and runs
// the main paper's experiment on them.
package sim

import (
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/manager/playermodel"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// Simulator holds what agents know of a study's world. It is safe for concurrent use.
type Simulator struct {
	study *study.Study
	types []ifgame.ActionType
	names []string // of the types
	guide guide
}

// New prepares a study, in any world and under any rules, for agents.
func New(s *study.Study) *Simulator {
	return &Simulator{study: s, types: s.Game.Types(), names: s.Design().Types, guide: newGuide(s.Game)}
}

// Run describes one playthrough.
type Run struct {
	Agent     Agent
	Condition string
	Seed      uint64
	// Before and After are the agent's preferences on either side of the shift, by the world's types. Left nil, each
	// is the reference preference for the type that the schedule asks for.
	Before, After []float64
}

// Play plays the study's whole schedule, and returns the turns from turn 1.
func (s *Simulator) Play(run Run) ([]trace.Turn, error) {
	when := s.study.Schedule
	if run.Before == nil {
		run.Before = s.Favouring(when.Prefer)
	}
	if run.After == nil {
		run.After = s.Favouring(when.ShiftTo)
	}
	st, _, err := s.study.Start(run.Condition, run.Seed)
	if err != nil {
		return nil, err
	}
	player := s.Player(run.Agent, run.Before)
	turns, err := player.playTo(st, when.ShiftAfter, make([]trace.Turn, 0, when.Turns))
	if err != nil {
		return nil, err
	}
	player.Preference = run.After
	return player.playTo(st, when.Turns, turns)
}

// Favouring is the reference preference for one of the world's types: 11/15 on it, if there are five. A schedule
// without a shift names no type, and gets an even preference.
func (s *Simulator) Favouring(actionType string) []float64 {
	if actionType == "" {
		return slices.Repeat([]float64{1 / float64(len(s.names))}, len(s.names))
	}
	return playermodel.Reference(len(s.names), slices.Index(s.names, actionType))
}

// playTo appends the turns up to and including last, or an ending that comes first.
func (p *Player) playTo(st *study.State, last int, turns []trace.Turn) ([]trace.Turn, error) {
	for st.Game.Turn < last && !p.sim.study.Done(st) {
		turn, err := p.sim.study.Step(st, study.Input{Text: p.Next(st)})
		if err != nil {
			return nil, fmt.Errorf("the %s agent's turn %d: %w", p.Agent, st.Game.Turn+1, err)
		}
		turns = append(turns, turn)
	}
	return turns, nil
}
