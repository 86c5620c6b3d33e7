package sim

import (
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"strconv"
	"text/tabwriter"
)

// decimal writes a number for a table, and nothing for one that is not finite.
func decimal(x float64) string {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return ""
	}
	return strconv.FormatFloat(math.Round(x*1e6)/1e6, 'f', -1, 64)
}

func (r *Results) writeCurves(w io.Writer) error {
	rows := [][]string{{"group", "agent", "manager", "model", "turn", "js", "js_se", "top_accuracy", "distractions", "types"}}
	for _, c := range r.Cells {
		for i, model := range c.Models {
			for turn := ShiftTurn; turn <= LastTurn; turn++ {
				p := c.At(i, turn)
				rows = append(rows, []string{c.Group, c.Agent, c.Manager, model.Name, strconv.Itoa(turn),
					decimal(p.JS), decimal(p.SE), decimal(p.TopAccuracy), decimal(p.Distractions), decimal(p.Types)})
			}
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func (r *Results) writeDetection(w io.Writer) error {
	rows := [][]string{{"group", "agent", "manager", "model", "probes", "runs", "false_alarms", "watched_turns",
		"false_alarms_per_1000", "detected", "median_delay", "distractions", "js"}}
	for _, c := range r.Cells {
		for i, model := range c.Models {
			d, last := c.Detection(), c.At(i, LastTurn)
			rows = append(rows, []string{c.Group, c.Agent, c.Manager, model.Name, decimal(*r.Detect), strconv.Itoa(c.Runs),
				strconv.Itoa(d.FalseAlarms), strconv.Itoa(d.WatchedTurns), decimal(d.PerThousand()), strconv.Itoa(d.Detected),
				decimal(d.MedianDelay), decimal(last.Distractions), decimal(last.JS)})
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// Summarise prints, for the group of the main figure, a row for each manager and model: each agent's distances, their
// mean, and the distractions spent. Then come the paired comparison, how the detector fared, and what became of
// the questions to outside managers.
func (r *Results) Summarise(w io.Writer) error {
	group, table := r.mainGroup(), tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintf(table, "Simulated, %s: Jensen–Shannon distance at turns %d / %d\nmanager\tmodel\t", group, EarlyTurn, LastTurn)
	for _, agent := range r.Agents {
		fmt.Fprintf(table, "%s\t", agent)
	}
	fmt.Fprintln(table, "mean\tdistractions")
	for _, manager := range r.Managers {
		for i, model := range r.modelsFor(manager) {
			fmt.Fprintf(table, "%s\t%s\t", manager, model.Name)
			for _, agent := range r.Agents {
				c := r.cell(group, agent, manager)
				fmt.Fprintf(table, "%.3f / %.3f\t", c.At(i, EarlyTurn).JS, c.At(i, LastTurn).JS)
			}
			last := r.mean(group, manager, i, LastTurn)
			fmt.Fprintf(table, "%.3f / %.3f\t%.0f\n", r.mean(group, manager, i, EarlyTurn).JS, last.JS, last.Distractions)
		}
	}
	if len(r.Managers) > 1 {
		r.summariseComparison(table, group)
	}
	if r.Detect != nil {
		r.summariseDetection(table, group)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	return r.decisions.Report(w)
}

func (r *Results) summariseDetection(table io.Writer, group string) {
	fmt.Fprintln(table, "\nmanager\tagent\tdetected\tmedian delay\tfalse alarms in 1,000 turns")
	for _, manager := range r.Managers {
		for _, agent := range r.Agents {
			c := r.cell(group, agent, manager)
			d, delay := c.Detection(), "never"
			if !math.IsInf(d.MedianDelay, 0) {
				delay = decimal(d.MedianDelay)
			}
			fmt.Fprintf(table, "%s\t%s\t%d of %d\t%s\t%.2f\n", manager, agent, d.Detected, c.Runs, delay, d.PerThousand())
		}
	}
}

// mean averages a point over the agents. It has no standard error, since they share their histories.
func (r *Results) mean(group, manager string, model, turn int) (mean Point) {
	n := float64(len(r.Agents))
	for _, agent := range r.Agents {
		p := r.cell(group, agent, manager).At(model, turn)
		mean = Point{JS: mean.JS + p.JS/n, TopAccuracy: mean.TopAccuracy + p.TopAccuracy/n,
			Distractions: mean.Distractions + p.Distractions/n, Types: mean.Types + p.Types/n}
	}
	return mean
}
