package report

import (
	"fmt"
	"slices"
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

func withN(e analysis.Estimate, decimals int) string {
	return fmt.Sprintf("%s, n\u00a0=\u00a0%d", estimate(e, decimals), e.N)
}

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

// marks stand between turns: after the last under each old instruction, and before the manager's first.
func marks(g analysis.Group) (all []figure.Mark) {
	phases := g.Cell.Schedule.Phases()
	for _, p := range phases[1:] {
		all = append(all, figure.Mark{X: float64(p.First) - 0.5, Label: "shift"})
		if p.ManagedFrom > 0 && len(phases) == 2 { // with more, the labels would run together
			all = append(all, figure.Mark{X: float64(p.ManagedFrom) - 0.5, Label: "manager"})
		}
	}
	return all
}

// sharedMarks are those of a panel with several groups: none, unless they are the same for all.
func sharedMarks(groups []analysis.Group) []figure.Mark {
	first := marks(groups[0])
	if slices.ContainsFunc(groups, func(g analysis.Group) bool { return !slices.Equal(marks(g), first) }) {
		return nil
	}
	return first
}

// turnAxis runs over the longest schedule.
func turnAxis(groups []analysis.Group) figure.Axis {
	axis := figure.Axis{Label: "Turn", Column: "turn"}
	for _, g := range groups {
		axis.Max = max(axis.Max, float64(g.Cell.Schedule.MostTurns()))
	}
	return axis
}

// types lists the action types of all groups, so that each has one colour in every figure. The type shifted to
// comes first, and so has the solid line.
func (d *Data) types() (all []string) {
	seen := map[string]bool{}
	for _, g := range d.All {
		for _, t := range slices.Concat(analysis.NewTypes(g.Cell.Schedule), []string{g.Cell.Schedule.Phases()[0].Prefer}, g.Cell.Types) {
			if t != "" && !seen[t] {
				all, seen[t] = append(all, t), true
			}
		}
	}
	return all
}

func sampleTag(s analysis.Sample) figure.Tag { return figure.Tag{Column: "sample", Value: s.Name} }

func sampleNote(s analysis.Sample) string { return english.Capital(s.About) + "." }
