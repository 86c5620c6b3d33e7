package players

import (
	"fmt"

	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// Memory is a Game without a server.
type Memory struct {
	Study *study.Study
	State *study.State
	Turns []trace.Turn // each turn played is appended
	// Until, if set, stops play before the run's end.
	Until func(*study.State) bool
}

// Open implements Game.
func (m *Memory) Open() bool { return !m.Study.Done(m.State) && (m.Until == nil || !m.Until(m.State)) }

// Look implements Game.
func (m *Memory) Look() (*study.State, error) { return m.State, nil }

// Send implements Game.
func (m *Memory) Send(line string) error {
	turn, err := m.Study.Step(m.State, study.Input{Text: line})
	if err != nil {
		return fmt.Errorf("condition %s, turn %d: %w", m.State.Condition, m.State.Game.Turn+1, err)
	}
	m.Turns = append(m.Turns, turn)
	return nil
}

// Play takes a player through a whole run in memory, and returns its turns from turn 1.
func Play(p Player, s *study.Study, a study.Assignment, runSeed uint64, answers ...trace.Answer) ([]trace.Turn, error) {
	st, _, err := s.Begin(a, runSeed, answers...)
	if err != nil {
		return nil, err
	}
	game := Memory{Study: s, State: st, Turns: make([]trace.Turn, 0, s.TurnsLeft(st))}
	err = Drive(p, &game)
	return game.Turns, err
}
