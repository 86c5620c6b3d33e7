package report

import (
	"fmt"
	"strconv"

	"github.com/waylay-study/waylay/internal/results/analysis"
)

// phases measures each phase of each cell against the style that was asked for there.
func phases(d *Data) Section {
	t := Table{Caption: "Means by phase",
		Header: []string{"Condition", "Phase", "Turns", "Asked for", "Lines of that style (%)"}, Labels: 4}
	for _, model := range d.Models {
		t.Header = append(t.Header, "Distance ("+model.Name+")")
	}
	for i, g := range d.Groups {
		for p, phase := range g.Cell.Schedule.Phases() {
			row := []string{withSize(g), strconv.Itoa(p), fmt.Sprintf("%d–%d", phase.First, phase.Last), phase.Prefer,
				meanOf(g.Scores(analysis.Compliance(g.Cell.Schedule, p)), g, analysis.Outcome{Decimals: 1})}
			for m := range d.Models {
				distance := d.tracksFrom(analysis.FromStart, i, m)[0].After(phase.Last, phase.Prefer)
				if p > 0 {
					distance = d.tracksFrom(analysis.FromShift, i, m)[p-1].Final
				}
				row = append(row, meanOf(g.Scores(distance), g, analysis.Outcome{Decimals: 3}))
			}
			t.Rows = append(t.Rows, row)
		}
	}
	return Section{ID: "phases", Title: "Playing as asked", Tables: []Table{t}, Prose: []string{
		"A phase is the turns for which one style was asked for. The distance is from a model of that phase’s turns alone to " +
			"that style’s reference, after the last of them that a person played; lower is closer. Brackets hold 95% intervals."}}
}
