package sim

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/waylay-study/waylay/internal/players"
	"github.com/waylay-study/waylay/internal/players/agent"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// measure receives the turns of a run, which it must not keep.
type measure func(agent, manager string, turns []trace.Turn)

// playShared plays the paper's protocol: the goal agent plays a history, the quest resets, and each agent carries on
// from there.
func (s *simulator) playShared(ctx context.Context, t trial, report measure) error {
	root, err := s.playToShift(ctx, t, "none", "")
	if err != nil {
		return err
	}
	for _, manager := range s.Managers {
		if s.own[manager] != nil {
			err = s.playEach(ctx, t, manager, report)
		} else {
			err = s.playForks(ctx, root, manager, report)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// playForks plays a built-in manager's share of the history once. It forks from the root at the shift, since the manager
// may be learning from then on.
func (s *simulator) playForks(ctx context.Context, root *playing, manager string, report measure) error {
	history, err := root.fork()
	if err != nil {
		return err
	}
	history.manager, history.State.Condition = manager, manager
	if err := s.playToManager(ctx, history); err != nil {
		return err
	}
	for i, kind := range s.Agents {
		run := history
		if i < len(s.Agents)-1 { // the last agent can use up the original
			if run, err = history.fork(); err != nil {
				return err
			}
		}
		if err := s.playToEnd(ctx, run, kind, report); err != nil {
			return err
		}
	}
	return nil
}

// playEach plays the history again for each agent, with the same lines. A user's manager may prepare itself as a run
// begins, or keep notes on it, and so has to see each run whole.
func (s *simulator) playEach(ctx context.Context, t trial, manager string, report measure) error {
	for _, kind := range s.Agents {
		run, err := s.playToShift(ctx, t, manager, kind)
		if err != nil {
			return err
		}
		if err := s.playToManager(ctx, run); err != nil {
			return err
		}
		if err := s.playToEnd(ctx, run, kind, report); err != nil {
			return err
		}
	}
	return nil
}

// playWhole has each agent play from the first turn, with no reset. Detection needs that: a change of agent or of
// quest would itself be a shift to find.
func (s *simulator) playWhole(ctx context.Context, t trial, report measure) error {
	for _, manager := range s.Managers {
		for _, kind := range s.Agents {
			game, err := s.start(t, manager, kind)
			if err != nil {
				return err
			}
			player := s.world.Prompted(agent.Kind(kind), s.study.Schedule, t.before, t.after)
			if err := s.tally.Drive(ctx, manager, player, &game); err != nil {
				return err
			}
			report(kind, manager, game.Turns)
		}
	}
	return nil
}

// start begins an agent's run under a manager.
func (s *simulator) start(t trial, manager, kind string) (players.Memory, error) {
	protocol, condition := s.study, manager
	if own := s.own[manager]; own != nil {
		protocol, condition = own, own.Cells()[slices.Index(s.Agents, kind)].Condition
	}
	st, _, err := protocol.Start(condition, t.seed)
	return players.Memory{Study: protocol, State: st, Turns: make([]trace.Turn, 0, LastTurn+1)}, err
}

// playing is a run under way in the paper's protocol.
type playing struct {
	players.Memory
	manager string
	agent   *agent.Agent
}

func (s *simulator) playToShift(ctx context.Context, t trial, manager, kind string) (*playing, error) {
	game, err := s.start(t, manager, kind)
	if err != nil {
		return nil, err
	}
	run := &playing{game, manager, s.world.Agent(agent.Goal, t.before)}
	err = s.playTo(ctx, run, ShiftTurn)
	run.agent.Preference = t.after
	return run, err
}

// playToManager ends the history, and resets the quest.
func (s *simulator) playToManager(ctx context.Context, run *playing) error {
	err := s.playTo(ctx, run, ManagerTurn)
	game := &run.State.Game
	game.Flags, game.Done, game.Moved = nil, nil, nil
	return err
}

func (s *simulator) playToEnd(ctx context.Context, run *playing, kind string, report measure) error {
	run.agent.Kind = agent.Kind(kind)
	if err := s.playTo(ctx, run, LastTurn+1); err != nil {
		return err
	}
	report(kind, run.manager, run.Turns)
	return nil
}

// playTo plays the turns up to and including last.
func (s *simulator) playTo(ctx context.Context, run *playing, last int) error {
	run.Until = func(st *study.State) bool { return st.Game.Turn >= last }
	return s.tally.Drive(ctx, run.manager, run.agent, &run.Memory)
}

// fork copies a run as the server would resume it. Forks write their turns over each other's, so only one can be in use.
func (p *playing) fork() (*playing, error) {
	snapshot, err := json.Marshal(p.State)
	if err != nil {
		return nil, err
	}
	fork := *p
	fork.agent = p.agent.As(p.agent.Kind)
	fork.State, err = p.Study.Resume(snapshot)
	return &fork, err
}
