// Package compare plays each condition of a study with simulated players, and scores the stories by the study's own
// evaluation.
package compare

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync"
	"text/tabwriter"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/players/sleuth"
	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// MaxRuns is the most in each condition.
const MaxRuns = 100_000

// Comparison holds every outcome of every condition.
type Comparison struct {
	design   trace.Design
	runs     int
	seed     uint64
	outcomes []analysis.Outcome
	scores   [][]analysis.Scores // by condition and outcome
}

// Play takes one simulated player through a run.
func Play(s *study.Study, condition string, runSeed uint64) (trace.Run, error) {
	run := trace.Run{Condition: condition, Version: 1, Status: trace.Completed}
	st, _, err := s.Start(condition, runSeed)
	if err != nil {
		return run, err
	}
	player := sleuth.New(s.Game, seed.Source{Seed: runSeed}.For("sleuth"))
	for !s.Done(st) {
		turn, err := s.Step(st, study.Input{Text: player.Next(&st.Game, st.PlaysDone)})
		if err != nil {
			return run, fmt.Errorf("condition %s, turn %d: %w", condition, st.Game.Turn+1, err)
		}
		run.Turns = append(run.Turns, turn)
	}
	run.TurnsPlayed = len(run.Turns)
	return run, nil
}

// Run plays so many runs in each condition, each with a player of its own, as in a real study. The result depends
// only on the study, the number and the seed.
func Run(ctx context.Context, s *study.Study, runs int, from uint64, progress func(done, all int)) (*Comparison, error) {
	c := &Comparison{design: s.Design(), runs: runs, seed: from}
	if c.outcomes = analysis.StoryOutcomes(c.design.Plan()[0]); c.outcomes == nil {
		return nil, errors.New("the study's world has no plot to evaluate; use one such as halcyon, or waylay power to compare distraction managers")
	}
	if runs < 2 || runs > MaxRuns {
		return nil, fmt.Errorf("cannot compare with %d runs; give 2 to %d", runs, MaxRuns)
	}
	var mutex sync.Mutex
	done := 0
	for _, condition := range s.ConditionNames() {
		scores, err := c.score(ctx, s, condition, func() {
			mutex.Lock()
			defer mutex.Unlock()
			done++
			progress(done, runs*len(s.Conditions))
		})
		if err != nil {
			return nil, err
		}
		c.scores = append(c.scores, scores)
	}
	return c, nil
}

func (c *Comparison) score(ctx context.Context, s *study.Study, condition string, tick func()) (scores []analysis.Scores, err error) {
	values := make([][]float64, len(c.outcomes))
	for k := range values {
		values[k] = make([]float64, c.runs)
	}
	var wait sync.WaitGroup
	errs := make([]error, runtime.GOMAXPROCS(0))
	for worker := range errs {
		wait.Go(func() {
			for n := worker; n < c.runs && errs[worker] == nil && ctx.Err() == nil; n += len(errs) {
				var run trace.Run
				run, errs[worker] = Play(s, condition, seed.Source{Seed: c.seed, Turn: n}.For("compare "+condition).Uint64())
				for k, o := range c.outcomes {
					values[k][n], _ = o.Measure(&run) // every run has a turn
				}
				tick()
			}
		})
	}
	wait.Wait()
	for k := range values {
		scores = append(scores, analysis.NewScores(condition, values[k]))
	}
	return scores, errors.Join(append(errs, ctx.Err())...)
}

// Gain is how far one condition's score is above another's, by their positions in the study.
func (c *Comparison) Gain(of, over int) analysis.Estimate {
	return c.scores[of][0].Minus(c.scores[over][0])
}

// Write prints each condition's outcomes, and each difference of scores.
func (c *Comparison) Write(out io.Writer) error {
	w, e := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0), c.design.Evaluation
	fmt.Fprintf(w, "Simulated players, not people: %d runs in each condition of %q, from seed %d.\n", c.runs, c.design.World, c.seed)
	fmt.Fprintf(w, "Weights: places %g, topics %g, cost %g. Brackets hold 95%% bootstrap intervals.\n\n", e.Places, e.Topics, e.Cost)
	for _, condition := range c.design.Conditions {
		fmt.Fprintf(w, "\t%s", condition.Name)
	}
	for k, o := range c.outcomes {
		fmt.Fprintf(w, "\n%s", o.Name)
		for _, scores := range c.scores {
			fmt.Fprintf(w, "\t%.*f", o.Decimals, scores[k].Mean().Value)
		}
	}
	fmt.Fprint(w, "\n\n")
	for i, a := range c.design.Conditions {
		fmt.Fprintf(w, "%s\t%s\t\n", a.Name, interval(c.scores[i][0].Mean()))
	}
	for i, a := range c.design.Conditions {
		for j := i + 1; j < len(c.scores); j++ {
			gain, reading := c.Gain(i, j), "no clear difference"
			if gain.HasInterval && gain.Low > 0 {
				reading = a.Name + " is better"
			} else if gain.HasInterval && gain.High < 0 {
				reading = c.design.Conditions[j].Name + " is better"
			}
			fmt.Fprintf(w, "%s minus %s\t%s\t%s\n", a.Name, c.design.Conditions[j].Name, interval(gain), reading)
		}
	}
	return w.Flush()
}

func interval(e analysis.Estimate) string {
	if !e.HasInterval {
		return fmt.Sprintf("% .3f", e.Value)
	}
	return fmt.Sprintf("% .3f [% .3f, % .3f]", e.Value, e.Low, e.High)
}
