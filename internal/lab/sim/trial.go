package sim

import (
	"math"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/lab/decisions"
	"github.com/waylay-study/waylay/internal/players/agent"
	"github.com/waylay-study/waylay/study"
)

// simulator plays an experiment's studies, whose cells differ only in their managers. It is safe for concurrent use.
type simulator struct {
	Experiment
	study *study.Study            // of the built-in managers
	own   map[string]*study.Study // of each of the user's
	tally *decisions.Tally
	world *agent.World
	types []ifgame.ActionType
	names []string // of the types
}

func newSimulator(e Experiment, tally *decisions.Tally) (*simulator, error) {
	shared, err := e.study()
	if err != nil {
		return nil, err
	}
	own := map[string]*study.Study{}
	for _, m := range e.own() {
		if slices.Contains(e.Managers, m.Name) {
			if own[m.Name], err = e.ownStudy(m); err != nil {
				return nil, err
			}
		}
	}
	cell := shared.Cells()[0]
	return &simulator{Experiment: e, study: shared, own: own, tally: tally,
		world: agent.NewWorld(cell), types: cell.Game.Types(), names: cell.Types()}, nil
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

func (s *simulator) trial(sc scenario, number int) trial {
	draws := seed.Source{Seed: s.Seed, Turn: number}.For(s.names[sc.from] + " to " + s.names[sc.to])
	t := trial{sc, draws.Uint64(), agent.Obedient(s.names, s.names[sc.from]), agent.Obedient(s.names, s.names[sc.to]), s.Detect != nil}
	if s.Preferences == Random {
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
