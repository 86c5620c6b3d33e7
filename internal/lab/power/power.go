// Package power estimates, by simulation, how many participants a study needs to tell its cells apart.
package power

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/internal/lab/decisions"
	"github.com/waylay-study/waylay/internal/players/agent"
	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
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

// Estimate holds a comparison for each pair of cells.
type Estimate struct {
	Assumptions
	Pairs []Pair

	study  *study.Study
	design trace.Design
	model  analysis.Model
	cells  []measured // those that have an outcome
	// omissions say which cells and pairs are not compared, and why.
	omissions []string
	decisions decisions.Tally // of outside managers, by condition
}

// measured is a cell with the window of its last phase, whose final distance is its outcome.
type measured struct {
	trace.Cell
	window analysis.Window
	weight int // of its condition
}

// Plan checks that a study's power can be estimated under some assumptions.
func Plan(st *study.Study, a Assumptions) (*Estimate, error) {
	design := st.Design()
	switch {
	case len(design.Cells) < 2:
		return nil, fmt.Errorf("the study %s has one condition, so there is nothing to tell apart; list two or more, such as\n"+
			"  conditions: [{name: cucb, manager: {kind: cucb}}, {name: control, manager: {kind: none}}]", st.ID)
	case st.StageIndex(study.StagePlay) < 0 || !analysis.Shifts(design):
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
	e := &Estimate{Assumptions: a, study: st, design: design}
	var errs [3]error
	e.model, errs[0] = named("--model", a.Model, analysis.Models(), func(m analysis.Model) string { return m.Name })
	windows := []string{analysis.FromStart, analysis.FromShift, analysis.FromManager}
	_, errs[1] = named("--from", a.From, windows, func(name string) string { return name })
	for i := 0; i < len(a.Agents) && errs[2] == nil; i++ {
		_, errs[2] = named("--agents", a.Agents[i], agent.Kinds(), func(kind agent.Kind) string { return string(kind) })
	}
	if err := errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	e.chooseCells()
	if len(e.pairs()) == 0 {
		return nil, fmt.Errorf("the study %s has no two cells that power can compare. %s", st.ID, strings.Join(e.omissions, " "))
	}
	return e, nil
}

// chooseCells finds each cell's outcome, and notes what cannot be compared.
func (e *Estimate) chooseCells() {
	for _, c := range e.design.Cells {
		if !c.Schedule.Shifts() {
			e.omissions = append(e.omissions, c.Name+" is left out: it asks for no style, so it has no distance to one.")
			continue
		}
		arm := slices.IndexFunc(e.design.Conditions, func(arm trace.Condition) bool { return arm.Name == c.Condition })
		m := measured{Cell: c, weight: e.design.Conditions[arm].Weight}
		for _, w := range analysis.Windows(c.Schedule) {
			if w.Name == e.From {
				m.window = w
			}
		}
		for _, earlier := range e.cells {
			if !sameScale(earlier, m) {
				e.omissions = append(e.omissions, fmt.Sprintf("%s and %s are not compared: distances among %d types and among %d are on different scales.",
					earlier.Name, m.Name, len(earlier.Types), len(m.Types)))
			}
		}
		e.cells = append(e.cells, m)
	}
}

func sameScale(a, b measured) bool { return len(a.Types) == len(b.Types) }

// pairs lists what is compared, by places in cells.
func (e *Estimate) pairs() (pairs [][2]int) {
	for i := range e.cells {
		for j := i + 1; j < len(e.cells); j++ {
			if sameScale(e.cells[i], e.cells[j]) {
				pairs = append(pairs, [2]int{i, j})
			}
		}
	}
	return pairs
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

// Run fills in Pairs, on every core. They depend on the study and the assumptions alone, and on what outside
// managers answer. progress is told the players simulated and the players in all, by one goroutine at a time.
func (e *Estimate) Run(ctx context.Context, progress func(n, all int)) error {
	pools, err := e.simulate(ctx, progress)
	if err != nil {
		return err
	}
	for _, places := range e.pairs() {
		a, b := pools[places[0]], pools[places[1]]
		var pair Pair
		if e.cells[places[0]].Condition == e.cells[places[1]].Condition {
			pair, err = compareWithin(a, b, e.study.Orders(), e.Seed)
		} else {
			pair = compareBetween(a, b, e.Seed)
		}
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		e.Pairs = append(e.Pairs, pair)
	}
	return nil
}
