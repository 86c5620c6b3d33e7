package report

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/internal/results/figure"
)

// nothing stands where there is no number to give.
const nothing = "–"

func decimal(x float64, decimals int) string {
	s := strconv.FormatFloat(x, 'f', decimals, 64)
	if strings.Trim(s, "-0.") == "" {
		return strings.TrimPrefix(s, "-")
	}
	return strings.Replace(s, "-", "−", 1)
}

// estimate gives a value and its interval, such as "0.25 [0.21, 0.30]".
func estimate(e analysis.Estimate, decimals int) string {
	return interval(e, func(x float64) string { return decimal(x, decimals) })
}

// FormatEstimate words an estimate as the report does, for sections that are made elsewhere.
func FormatEstimate(e analysis.Estimate, decimals int) string { return estimate(e, decimals) }

func percent(e analysis.Estimate) string {
	return interval(e, func(x float64) string { return decimal(100*x, 0) + "%" })
}

func interval(e analysis.Estimate, format func(float64) string) string {
	switch {
	case e.N == 0:
		return nothing
	case !e.HasInterval:
		return format(e.Value)
	}
	return fmt.Sprintf("%s [%s,\u00a0%s]", format(e.Value), format(e.Low), format(e.High))
}

// list joins words as in "a, b and c".
func list(words []string) string { return english.List(words, "and") }

func withSize(g analysis.Group) string {
	return fmt.Sprintf("%s (n\u00a0=\u00a0%d)", g.Name, len(g.Runs))
}

// byGroup makes a row of a table with a column for each group.
func byGroup(groups []analysis.Group, cell func(analysis.Group) string, labels ...string) []string {
	for _, g := range groups {
		labels = append(labels, cell(g))
	}
	return labels
}

func nameOf(g analysis.Group) string { return g.Name }

func value(e analysis.Estimate) figure.Value {
	return figure.Value{Y: e.Value, Low: e.Low, High: e.High, HasInterval: e.HasInterval, N: e.N}
}

// line makes a line of estimates for the turns from one on.
func line(series string, from int, estimates []analysis.Estimate) figure.Line {
	l := figure.Line{Series: series}
	for i, e := range estimates {
		if e.N > 0 {
			l.Points = append(l.Points, figure.Point{X: float64(from + i), Value: value(e)})
		}
	}
	return l
}

// marks stand between turns: after the last under the old instruction, and before the manager's first.
func marks(g analysis.Group) []figure.Mark {
	s := g.Design.Schedule
	if !s.Shifts() {
		return nil
	}
	shift := figure.Mark{X: float64(s.ShiftAfter) + 0.5, Label: "shift"}
	if s.Detect != nil {
		return []figure.Mark{shift}
	}
	return []figure.Mark{shift, {X: float64(s.ManagerFrom()) - 0.5, Label: "manager"}}
}

// turnAxis runs over the longest schedule.
func turnAxis(groups []analysis.Group) figure.Axis {
	axis := figure.Axis{Label: "Turn", Column: "turn"}
	for _, g := range groups {
		axis.Max = max(axis.Max, float64(g.Design.Schedule.MostTurns()))
	}
	return axis
}

// types lists the action types of all groups, so that each has one colour in every figure. The type shifted to
// comes first, and so has the solid line.
func (d *Data) types() (all []string) {
	seen := map[string]bool{}
	for _, g := range d.All {
		for _, t := range append([]string{g.Design.Schedule.ShiftTo, g.Design.Schedule.Prefer}, g.Design.Types...) {
			if t != "" && !seen[t] {
				all, seen[t] = append(all, t), true
			}
		}
	}
	return all
}

func (d *Data) names() []string { return byGroup(d.All, nameOf) }

func sampleTag(s analysis.Sample) figure.Tag { return figure.Tag{Column: "sample", Value: s.Name} }

func sampleNote(s analysis.Sample) string { return english.Capital(s.About) + "." }
