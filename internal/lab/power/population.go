package power

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	"gonum.org/v1/gonum/floats"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/players/agent"
	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// Someone who follows a prompt gives its type between these shares of their preference.
const weakest, strongest = 0.4, 0.9

// fewestOutcomes is the least that can stand for a population.
const fewestOutcomes = minRuns / 2

// pool is a cell's outcomes, which stand for its population.
type pool struct {
	name     string
	weight   int
	outcomes []float64 // by run; NaN where the window never opened
}

func (p pool) known() []float64 { return slices.DeleteFunc(slices.Clone(p.outcomes), math.IsNaN) }

// players is how many are simulated. Each plays once in every order of the blocks.
func (e *Estimate) players() int {
	orders := e.study.Orders()
	return max(fewestOutcomes, (e.Runs+orders-1)/orders)
}

// simulate has the same players, with the same luck, play every condition in every order. Pools of different players
// would differ by chance, and samples from them would "find" that difference too often; these differ only by what the
// cells do. Run n is in order n modulo the number of orders.
func (e *Estimate) simulate(ctx context.Context, progress func(n, all int)) ([]pool, error) {
	troupe, orders := agent.NewTroupe(e.study), e.study.Orders()
	runs := e.players() * orders
	pools := make([]pool, len(e.cells))
	for i, c := range e.cells {
		pools[i] = pool{c.Name, c.weight, make([]float64, runs)}
	}
	var mu sync.Mutex
	played := 0
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for n := 0; n < runs && running.Err() == nil; n++ {
		group.Go(func() error {
			outcomes, err := e.play(running, troupe, e.player(n/orders), n%orders)
			for i, outcome := range outcomes {
				pools[i].outcomes[n] = outcome
			}
			mu.Lock()
			defer mu.Unlock()
			played++
			progress(played, runs)
			return err
		})
	}
	if err := cmp.Or(group.Wait(), ctx.Err()); err != nil {
		return nil, err
	}
	for _, p := range pools {
		if n := len(p.known()); n < fewestOutcomes {
			return nil, fmt.Errorf("only %d runs of %s have a distance from %s; use another --from, or more --runs", n, p.name, e.From)
		}
	}
	return pools, nil
}

// play gives a player's outcome in each cell, from one whole run of each condition.
func (e *Estimate) play(ctx context.Context, troupe *agent.Troupe, p player, order int) (outcomes []float64, err error) {
	var blocks []trace.Block
	for i, c := range e.cells {
		if i == 0 || c.Condition != e.cells[i-1].Condition {
			run := trace.Run{Condition: c.Condition, Order: order}
			assigned := study.Assignment{Condition: c.Condition, Order: order}
			run.Turns, err = e.decisions.Play(ctx, troupe.Player(p.kind, p.preference), e.study, assigned, p.seed)
			if err != nil {
				return nil, err
			}
			blocks = e.design.BlocksOf(&run)
		}
		own := slices.IndexFunc(blocks, func(b trace.Block) bool { return b.Cell.Name == c.Name })
		outcomes = append(outcomes, e.outcome(c, blocks[own].OwnTurns()))
	}
	return outcomes, nil
}

// outcome is the results page's final distance, or NaN if the window never opened.
func (e *Estimate) outcome(c measured, turns []trace.Turn) float64 {
	group := analysis.Group{Cell: c.Cell, Runs: []trace.Run{{Turns: turns}}}
	if distance, ok := e.model.Track(context.Background(), group, c.window).Final(&group.Runs[0]); ok {
		return distance
	}
	return math.NaN()
}

// player is one member of the population.
type player struct {
	kind     agent.Kind
	seed     uint64
	liking   map[string]float64 // for each type of every world: exponential draws, which normalise to a flat Dirichlet
	strength float64            // the share that they give to a type that is asked for
	ignores  bool
}

func (e *Estimate) player(number int) player {
	draws := seed.Source{Seed: e.Seed, Turn: number}.For("player")
	p := player{kind: agent.Kind(e.Agents[number%len(e.Agents)]), seed: draws.Uint64(), liking: map[string]float64{}}
	for _, c := range e.design.Cells {
		for _, name := range c.Types {
			if _, drawn := p.liking[name]; !drawn {
				p.liking[name] = 1e-9 - math.Log1p(-draws.Float())
			}
		}
	}
	p.strength = weakest + (strongest-weakest)*draws.Float()
	p.ignores = draws.Float() < e.Ignore
	return p
}

// preference is the player's agent.Taste.
func (p player) preference(types []string, asked string) []float64 {
	taste := make([]float64, len(types))
	for i, name := range types {
		taste[i] = p.liking[name]
	}
	floats.Scale(1/floats.Sum(taste), taste)
	if p.ignores || asked == "" {
		return taste
	}
	return favouring(taste, slices.Index(types, asked), p.strength)
}

// favouring gives one type a share, and divides the rest by taste.
func favouring(taste []float64, favourite int, share float64) []float64 {
	preference := floats.ScaleTo(make([]float64, len(taste)), (1-share)/(1-taste[favourite]), taste)
	preference[favourite] = share
	return preference
}
