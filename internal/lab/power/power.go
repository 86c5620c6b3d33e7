// Package power estimates, by simulation, how many participants a study needs to tell its conditions apart.
package power

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/internal/lab/sim"
	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/study"
)

// The bounds on Assumptions.Runs.
const minRuns, maxRuns = 100, 100_000

// Assumptions are all that an estimate rests on, besides the study. Their names are those of the command's flags.
type Assumptions struct {
	Agents  []string // in equal shares; name one twice for a double share
	Ignore  float64  // the share of players who ignore the prompts
	Dropout float64  // the share of recruits who leave no usable run
	Model   string   // the outcome is this model's final distance,
	From    string   // measured in this window
	Runs    int      // simulated in each condition
	Seed    uint64
}

// Estimate holds a comparison for each pair of conditions.
type Estimate struct {
	Assumptions
	Pairs []Pair

	study  *study.Study
	model  analysis.Model
	window analysis.Window
}

// Plan checks that a study's power can be estimated under some assumptions.
func Plan(st *study.Study, a Assumptions) (*Estimate, error) {
	switch {
	case len(st.Conditions) < 2:
		return nil, fmt.Errorf("the study %s has one condition, so there is nothing to tell apart; list two or more, such as\n"+
			"  conditions: [{name: cucb, manager: {kind: cucb}}, {name: control, manager: {kind: none}}]", st.ID)
	case st.StageIndex(study.StagePlay) < 0 || !slices.Contains(st.Design().Types, st.Schedule.ShiftTo):
		return nil, fmt.Errorf("the study %s has no play with a shift of preference, which is all that power can simulate", st.ID)
	case !(a.Ignore >= 0 && a.Ignore <= 1):
		return nil, fmt.Errorf("--ignore is %g; give a share from 0 to 1, such as 0.2", a.Ignore)
	case !(a.Dropout >= 0 && a.Dropout <= 0.95):
		return nil, fmt.Errorf("--dropout is %g; give a share from 0 to 0.95, such as 0.15", a.Dropout)
	case a.Runs < minRuns || a.Runs > maxRuns:
		return nil, fmt.Errorf("--runs is %d; give %d to %d", a.Runs, minRuns, maxRuns)
	case len(a.Agents) == 0:
		return nil, errors.New("--agents is empty; name at least one")
	}
	e := &Estimate{Assumptions: a, study: st}
	var errs [3]error
	e.model, errs[0] = named("--model", a.Model, analysis.Models(), func(m analysis.Model) string { return m.Name })
	e.window, errs[1] = named("--from", a.From, analysis.Windows(st.Schedule), func(w analysis.Window) string { return w.Name })
	for i := 0; i < len(a.Agents) && errs[2] == nil; i++ {
		_, errs[2] = named("--agents", a.Agents[i], sim.Agents(), func(agent sim.Agent) string { return string(agent) })
	}
	return e, errors.Join(errs[:]...)
}

func named[T any](flag, name string, all []T, nameOf func(T) string) (none T, err error) {
	var names []string
	for _, item := range all {
		if names = append(names, nameOf(item)); nameOf(item) == name {
			return item, nil
		}
	}
	return none, fmt.Errorf("%s has no %q; %s", flag, name, yamldoc.Suggest(name, names))
}

// Run fills in Pairs, on every core. They depend on the study and the assumptions alone. progress is told the
// players simulated and the players in all, by one goroutine at a time.
func (e *Estimate) Run(ctx context.Context, progress func(n, all int)) error {
	pools, err := e.simulate(ctx, progress)
	if err != nil {
		return err
	}
	for i, a := range pools {
		for _, b := range pools[i+1:] {
			e.Pairs = append(e.Pairs, compare(a, b, e.Seed))
			if ctx.Err() != nil {
				return ctx.Err()
			}
		}
	}
	return nil
}
