// Package overlay runs the main paper's three agents in a study's own world and under its rules, to draw them beside
// its participants.
package overlay

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/lab/sim"
	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/internal/results/figure"
	"github.com/waylay-study/waylay/internal/results/report"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

const (
	runs    = 100 // of each agent in each condition
	maxKept = 128
)

// Agents remembers its curves, since a version never changes. The zero value is ready, and safe for concurrent use.
type Agents struct {
	mu   sync.Mutex // held while simulating, so that many requests take one core
	kept map[key][]report.Overlay
}

type key struct {
	study            string
	version          int
	condition, model string
}

// Of returns a report.Options.Beside for a study, which must have its Documents. A group is set beside agents who
// play its newest version.
func (a *Agents) Of(ctx context.Context, s trace.Study) func(analysis.Group, analysis.Model) ([]report.Overlay, error) {
	return func(g analysis.Group, model analysis.Model) ([]report.Overlay, error) {
		k := key{s.ID, slices.Max(g.Versions), g.Condition.Name, model.Name}
		a.mu.Lock()
		defer a.mu.Unlock()
		curves, ok := a.kept[k]
		if !ok {
			var err error
			if curves, err = simulate(ctx, s.Documents[k.version-1], k.condition, model); err != nil {
				return nil, fmt.Errorf("simulate version %d: %w", k.version, err)
			}
			if a.kept == nil || len(a.kept) >= maxKept {
				a.kept = map[key][]report.Overlay{}
			}
			a.kept[k] = curves
		}
		return curves, nil
	}
}

// simulate gives each agent's mean distance to the new type's reference, in each window.
func simulate(ctx context.Context, d trace.Documents, condition string, model analysis.Model) (curves []report.Overlay, err error) {
	st, err := study.Thaw(study.Frozen{Protocol: d.Protocol, World: d.World, Lexicon: d.Lexicon})
	if err != nil {
		return nil, err
	}
	design := st.Design()
	reference := slices.Index(design.Types, st.Schedule.ShiftTo)
	if reference < 0 || st.StageIndex(study.StagePlay) < 0 {
		return nil, nil
	}
	simulator := sim.New(st)
	for _, agent := range sim.PaperAgents() {
		group, seeds := analysis.Group{Cell: design.Blocks(condition, 0)[0]}, seed.Source{}.For("overlay")
		for i := 0; i < runs && ctx.Err() == nil; i++ {
			turns, err := simulator.Play(sim.Run{Agent: agent, Condition: condition, Seed: seeds.Uint64()})
			if err != nil {
				return nil, err
			}
			group.Runs = append(group.Runs, trace.Run{Pseudonym: strconv.Itoa(i), Turns: turns})
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		bootstrap := analysis.NewBootstrap(string(agent), runs)
		for _, w := range analysis.Windows(st.Schedule) {
			curve := report.Overlay{Name: "simulated " + string(agent) + " agent", Window: w.Name, Reference: st.Schedule.ShiftTo}
			for i, mean := range model.Track(ctx, group, w).Curves(group, bootstrap)[reference] {
				if mean.N > 0 { // and with no band, which would say only how many runs were simulated
					curve.Points = append(curve.Points, figure.Point{X: float64(w.From + i), Value: figure.Value{Y: mean.Value, N: mean.N}})
				}
			}
			curves = append(curves, curve)
		}
	}
	return curves, ctx.Err()
}
