package sim

import (
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/waylay-study/waylay/study/trace"
)

// Run plays the experiment on every core. The results depend on the experiment alone, and on what outside managers
// answer. progress is told the runs played and the runs in all, by one goroutine at a time.
func (e Experiment) Run(ctx context.Context, progress func(played, all int)) (*Results, error) {
	if err := e.Validate(); err != nil {
		return nil, err
	}
	results := newResults(e)
	s, err := newSimulator(e, results.decisions)
	if err != nil {
		return nil, err
	}
	play, scenarios := s.playShared, s.scenarios(e.Groups)
	if e.Detect != nil {
		play = s.playWhole
	}
	each := len(e.Agents) * len(e.Managers)

	var mu sync.Mutex
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for n := 0; n < e.Trials*len(scenarios) && running.Err() == nil; n++ {
		group.Go(func() error {
			t := s.trial(scenarios[n%len(scenarios)], n/len(scenarios))
			ends := finals{}
			err := play(running, t, func(agent, manager string, turns []trace.Turn) {
				c := results.cell(t.group, agent, manager)
				for i, distance := range c.add(s.names, t, turns) {
					ends[system{t.group, manager, c.Models[i].Name}] += distance
				}
			})
			if err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			results.addTrial(ends)
			results.Runs += each
			progress(results.Runs, each*e.Trials*len(scenarios))
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return results, ctx.Err()
}
