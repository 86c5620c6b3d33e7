package sim

import (
	"iter"
	"math"
	"slices"
	"sync"

	"github.com/waylay-study/waylay/internal/lab/decisions"
	"github.com/waylay-study/waylay/internal/model/shift"
	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/manager/playermodel"
	"github.com/waylay-study/waylay/study/trace"
)

// Results are an experiment's measurements.
type Results struct {
	Experiment
	Runs  int
	Cells []*Cell // by group, then agent, then manager

	moments   map[system]moments
	decisions *decisions.Tally // by manager
}

// Cell sums the runs of one agent under one manager in one group. Its sums are whole numbers, so the order in which
// runs finish cannot change them.
type Cell struct {
	Group, Agent, Manager string
	Models                []analysis.Model
	Runs                  int

	mu      sync.Mutex
	sums    [][measured]sums // by model, then turn
	spent   [measured]spending
	delays  []int // of the runs that detected the shift
	alarms  int   // before the shift
	watched int   // turns on which there could have been such an alarm

	decisions, fallbacks int // of an outside manager
}

// spending counts distractions. A combined one is one thing, and several types.
type spending struct{ things, types int }

const measured = LastTurn - ShiftTurn + 1

// sums are in units of 1/unit.
type sums struct{ js, squares, right int64 }

const unit = 1 << 32

func newResults(e Experiment) *Results {
	r := &Results{Experiment: e, moments: map[system]moments{}, decisions: new(decisions.Tally)}
	for _, group := range e.Groups {
		for _, agent := range e.Agents {
			for _, manager := range e.Managers {
				models := e.modelsFor(manager)
				r.Cells = append(r.Cells, &Cell{Group: group, Agent: agent, Manager: manager, Models: models,
					sums: make([][measured]sums, len(models))})
			}
		}
	}
	return r
}

func (r *Results) cell(group, agent, manager string) *Cell {
	at := slices.Index(r.Groups, group)*len(r.Agents) + slices.Index(r.Agents, agent)
	return r.Cells[at*len(r.Managers)+slices.Index(r.Managers, manager)]
}

// add measures a run, and returns its final distance under each model. The paper's turn n is turns[n].
func (c *Cell) add(types []string, t trial, turns []trace.Turn) (final []float64) {
	alarm := slices.IndexFunc(turns, func(turn trace.Turn) bool { return turn.Detected != nil })
	run := make([][measured]sums, len(c.Models))
	for i, model := range c.Models {
		for turn, estimate := range estimates(model, types, turns, t.detects, alarm) {
			js := playermodel.Distance(estimate, t.after)
			run[i][turn-ShiftTurn] = sums{int64(js * unit), int64(js * js * unit), int64(credit(estimate, t.to) * unit)}
		}
		final = append(final, float64(run[i][measured-1].js)/unit)
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	c.Runs++
	for i := range run {
		for j, s := range &run[i] {
			sum := &c.sums[i][j]
			*sum = sums{sum.js + s.js, sum.squares + s.squares, sum.right + s.right}
		}
	}
	c.addSpending(turns)
	c.addAlarm(alarm)
	return final
}

func (c *Cell) addSpending(turns []trace.Turn) {
	var spent spending
	for n := range turns {
		if n >= ShiftTurn {
			c.spent[n-ShiftTurn].things += spent.things
			c.spent[n-ShiftTurn].types += spent.types
		}
		for _, id := range turns[n].Offered {
			spent.things++
			spent.types += len(trace.TypesOf(id))
		}
		for _, d := range turns[n].Decisions {
			c.decisions++
			if d.Outcome != trace.DecisionOK {
				c.fallbacks++
			}
		}
	}
}

// addAlarm takes the turn of a run's first alarm, or -1.
func (c *Cell) addAlarm(alarm int) {
	if alarm >= 0 && alarm < ShiftTurn {
		c.alarms++
		c.watched += alarm + 1 - shift.Warmup
		return
	}
	c.watched += ShiftTurn - shift.Warmup
	if alarm >= 0 {
		c.delays = append(c.delays, alarm+1-ShiftTurn)
	}
}

// estimates yields a model's preference after each of the paper's turns from the shift on. Under detection the model
// is not told of the shift: it counts from the first turn until the alarm, and then from the alarm's guess at the onset.
func estimates(model analysis.Model, types []string, turns []trace.Turn, detects bool, alarm int) iter.Seq2[int, []float64] {
	type span struct{ countFrom, first, last int }
	spans := []span{{ShiftTurn, ShiftTurn, LastTurn}}
	if alarm >= 0 {
		spans = []span{{0, ShiftTurn, alarm - 1}, {turns[alarm].Detected.Since - 1, max(alarm, ShiftTurn), LastTurn}}
	} else if detects {
		spans[0].countFrom = 0
	}
	return func(yield func(int, []float64) bool) {
		for _, s := range spans {
			for number, estimate := range model.Preferences(types, turns[:s.last+1], analysis.Window{From: s.countFrom + 1}) {
				if number-1 >= s.first && !yield(number-1, estimate) {
					return
				}
			}
		}
	}
}

// credit is 1 if an estimate names the right favourite. Types that tie for the top share it.
func credit(estimate []float64, favourite int) float64 {
	top, tied := slices.Max(estimate)-1e-9, 0.0
	if estimate[favourite] < top {
		return 0
	}
	for _, share := range estimate {
		if share >= top {
			tied++
		}
	}
	return 1 / tied
}

// Point is the mean of a cell's runs after one turn.
type Point struct {
	JS, SE       float64 // the distance to the agent's own preference, and its standard error: NaN for one run
	TopAccuracy  float64
	Distractions float64 // the things that the agent has met so far
	Types        float64 // those things' types, counted for each thing
}

// At gives the point for one of the cell's Models, by its index, after a turn from ShiftTurn to LastTurn.
func (c *Cell) At(model, turn int) Point {
	s, spent, n := c.sums[model][turn-ShiftTurn], c.spent[turn-ShiftTurn], float64(c.Runs)
	mean := float64(s.js) / unit / n
	return Point{JS: mean, SE: math.Sqrt(max(0, float64(s.squares)/unit/n-mean*mean) / (n - 1)),
		TopAccuracy: float64(s.right) / unit / n, Distractions: float64(spent.things) / n, Types: float64(spent.types) / n}
}

// Detection is how the detector fared in a cell.
type Detection struct {
	FalseAlarms  int // runs with an alarm before the shift
	WatchedTurns int // turns before the shift that the detector tested
	Detected     int // runs with an alarm after it
	// MedianDelay counts the turns on the new preference up to the alarm, in runs without a false one. It is +Inf
	// unless more than half of those detected the shift.
	MedianDelay float64
}

// Detection summarises the cell's alarms.
func (c *Cell) Detection() Detection {
	d := Detection{c.alarms, c.watched, len(c.delays), math.Inf(1)}
	if n := c.Runs - c.alarms; n/2 < len(c.delays) {
		delays := slices.Sorted(slices.Values(c.delays))
		d.MedianDelay = float64(delays[(n-1)/2]+delays[n/2]) / 2
	}
	return d
}

// PerThousand is the false alarms in 1,000 watched turns.
func (d Detection) PerThousand() float64 {
	return 1000 * float64(d.FalseAlarms) / float64(d.WatchedTurns)
}
