package power

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	"gonum.org/v1/gonum/floats"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/lab/sim"
	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/study/trace"
)

// Someone who follows a prompt gives its type between these shares of their preference.
const weakest, strongest = 0.4, 0.9

// pool is a condition's outcomes, which stand for its population.
type pool struct {
	name     string
	weight   int
	outcomes []float64
}

// simulate has the same players, with the same luck, play every condition. Pools of different players would differ
// by chance, and samples from them would "find" that difference too often; these differ only by what the conditions do.
func (e *Estimate) simulate(ctx context.Context, progress func(n, all int)) ([]pool, error) {
	simulator, design := sim.New(e.study), e.study.Design()
	pools := make([]pool, len(design.Conditions))
	for i, c := range design.Conditions {
		pools[i] = pool{c.Name, c.Weight, make([]float64, e.Runs)}
	}
	var mu sync.Mutex
	played := 0
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for n := 0; n < e.Runs && running.Err() == nil; n++ {
		group.Go(func() error {
			run := e.player(n, design)
			for _, p := range pools {
				run.Condition = p.name
				turns, err := simulator.Play(run)
				if err != nil {
					return err
				}
				p.outcomes[n] = e.outcome(design, turns)
			}
			mu.Lock()
			defer mu.Unlock()
			played++
			progress(played, e.Runs)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for i := range pools {
		p := &pools[i]
		if p.outcomes = slices.DeleteFunc(p.outcomes, math.IsNaN); len(p.outcomes) < minRuns/2 {
			return nil, fmt.Errorf("only %d runs of %s have a distance from %s; use another --from, or more --runs", len(p.outcomes), p.name, e.From)
		}
	}
	return pools, ctx.Err()
}

// outcome is the results page's final distance, or NaN if the window never opened.
func (e *Estimate) outcome(design trace.Design, turns []trace.Turn) float64 {
	group := analysis.Group{Cell: design.Plan()[0], Runs: []trace.Run{{Turns: turns}}}
	if distance, ok := e.model.Track(context.Background(), group, e.window).Final(&group.Runs[0]); ok {
		return distance
	}
	return math.NaN()
}

// player draws one member of the population.
func (e *Estimate) player(number int, d trace.Design) sim.Run {
	draws := seed.Source{Seed: e.Seed, Turn: number}.For("player")
	run := sim.Run{Agent: sim.Agent(e.Agents[number%len(e.Agents)]), Seed: draws.Uint64()}
	taste := make([]float64, len(d.Types)) // normalised exponential draws, which are a flat Dirichlet
	for i := range taste {
		taste[i] = 1e-9 - math.Log1p(-draws.Float())
	}
	floats.Scale(1/floats.Sum(taste), taste)
	strength := weakest + (strongest-weakest)*draws.Float()
	run.Before, run.After = taste, taste
	if draws.Float() >= e.Ignore {
		run.Before = favouring(taste, slices.Index(d.Types, d.Schedule.Prefer), strength)
		run.After = favouring(taste, slices.Index(d.Types, d.Schedule.ShiftTo), strength)
	}
	return run
}

// favouring gives one type a share, and divides the rest by taste.
func favouring(taste []float64, favourite int, share float64) []float64 {
	preference := floats.ScaleTo(make([]float64, len(taste)), (1-share)/(1-taste[favourite]), taste)
	preference[favourite] = share
	return preference
}
