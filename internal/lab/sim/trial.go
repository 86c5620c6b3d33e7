package sim

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/players"
	"github.com/waylay-study/waylay/internal/players/agent"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// simulator plays the experiment's study, whose cells differ only in their managers. It is safe for concurrent use.
type simulator struct {
	study *study.Study
	world *agent.World
	types []ifgame.ActionType
	names []string // of the types
}

func newSimulator(s *study.Study) *simulator {
	cell := s.Cells()[0]
	return &simulator{study: s, world: agent.NewWorld(cell), types: cell.Game.Types(), names: cell.Types()}
}

// scenario is a shift from one favourite type to another.
type scenario struct {
	from, to int
	group    string
}

func (s *simulator) scenarios(groups []string) (list []scenario) {
	side := func(t int) string {
		if s.types[t].Things > 0 {
			return "env"
		}
		return "missing"
	}
	for from := range s.types {
		for to := range s.types {
			if group := side(from) + "-" + side(to); from != to && slices.Contains(groups, group) {
				list = append(list, scenario{from, to, group})
			}
		}
	}
	return list
}

// trial is one playing of a scenario, by every agent under every manager. Its seed depends on nothing else in the
// grid, so a smaller grid repeats the runs of a larger one.
type trial struct {
	scenario
	seed          uint64
	before, after []float64
	detects       bool
}

func (s *simulator) trial(e Experiment, sc scenario, number int) trial {
	draws := seed.Source{Seed: e.Seed, Turn: number}.For(s.names[sc.from] + " to " + s.names[sc.to])
	t := trial{sc, draws.Uint64(), agent.Obedient(s.names, s.names[sc.from]), agent.Obedient(s.names, s.names[sc.to]), e.Detect != nil}
	if e.Preferences == Random {
		t.before, t.after = randomPreference(draws, len(s.names), sc.from), randomPreference(draws, len(s.names), sc.to)
	}
	return t
}

// randomPreference normalises exponential draws, which gives a flat Dirichlet.
func randomPreference(draws *seed.Stream, types, favourite int) []float64 {
	shares, total := make([]float64, types), 0.0
	for i := range shares {
		shares[i] = -math.Log1p(-draws.Float())
		total += shares[i]
	}
	for i := range shares {
		shares[i] /= total
	}
	top := slices.Index(shares, slices.Max(shares))
	shares[top], shares[favourite] = shares[favourite], shares[top]
	return shares
}

// measure receives the turns of a run, which it must not keep.
type measure func(agent, manager string, turns []trace.Turn)

// playShared plays the paper's protocol: the goal agent plays a history, the quest resets, and each agent carries on
// from there. The history forks by manager at the shift, since a manager may be learning from then on.
func (s *simulator) playShared(e Experiment, t trial, report measure) error {
	root, _, err := s.study.Start("none", t.seed)
	if err != nil {
		return err
	}
	first := s.world.Agent(agent.Goal, t.before)
	turns, err := s.playTo(first, root, ShiftTurn, make([]trace.Turn, 0, LastTurn+1))
	if err != nil {
		return err
	}
	first.Preference = t.after
	for _, manager := range e.Managers {
		root.Condition = manager
		history, err := s.clone(root)
		if err != nil {
			return err
		}
		second := first.As(agent.Goal)
		if turns, err = s.playTo(second, history, ManagerTurn, turns[:ShiftTurn]); err != nil {
			return err
		}
		history.Game.Flags, history.Game.Done, history.Game.Moved = nil, nil, nil
		for _, kind := range e.Agents {
			st, err := s.clone(history)
			if err != nil {
				return err
			}
			if turns, err = s.playTo(second.As(agent.Kind(kind)), st, LastTurn+1, turns[:ManagerTurn]); err != nil {
				return err
			}
			report(kind, manager, turns)
		}
	}
	return nil
}

// playWhole has each agent play from the first turn, with no reset. Detection needs that: a change of agent or of
// quest would itself be a shift to find.
func (s *simulator) playWhole(e Experiment, t trial, report measure) error {
	for _, manager := range e.Managers {
		for _, kind := range e.Agents {
			player := s.world.Prompted(agent.Kind(kind), s.study.Schedule, t.before, t.after)
			turns, err := players.Play(player, s.study, study.Assignment{Condition: manager}, t.seed)
			if err != nil {
				return err
			}
			report(kind, manager, turns)
		}
	}
	return nil
}

// playTo appends the turns up to and including last.
func (s *simulator) playTo(p players.Player, st *study.State, last int, turns []trace.Turn) ([]trace.Turn, error) {
	game := players.Memory{Study: s.study, State: st, Turns: turns, Until: func(st *study.State) bool { return st.Game.Turn >= last }}
	err := players.Drive(p, &game)
	return game.Turns, err
}

// clone copies a run as the server would resume it.
func (s *simulator) clone(st *study.State) (*study.State, error) {
	snapshot, err := json.Marshal(st)
	if err != nil {
		return nil, err
	}
	return s.study.Resume(snapshot)
}
