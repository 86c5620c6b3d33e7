package report

import (
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/results/analysis"
)

// outcomes lists a group's final distances, and then the rest.
func (d *Data) outcomes(i int) (all []analysis.Outcome) {
	for m, model := range d.Models {
		for _, tracks := range d.tracks[i][m] {
			name := fmt.Sprintf("Final distance from %s (%s)", tracks.Window.Name, model.Name)
			all = append(all, analysis.Outcome{Name: name, Decimals: 3, Measure: tracks.Final})
		}
	}
	return append(all, analysis.Outcomes(d.All[i].Design.Schedule)...)
}

func differences(d *Data) Section {
	s := Section{ID: "differences", Title: "Differences between conditions", Prose: []string{
		"The final distance is to the new type’s reference, after the last turn that a person played; lower is better. " +
			"Brackets hold 95% intervals, which are not corrected for the number of comparisons. " +
			"Hedges’ g is the difference in pooled standard deviations, and needs two runs in each condition, and some variation."}}
	outcomes, scores := make([][]analysis.Outcome, len(d.Groups)), make([][]analysis.Scores, len(d.Groups))
	d.eachGroup(func(i int) {
		outcomes[i] = d.outcomes(i)
		for _, o := range outcomes[i] {
			scores[i] = append(scores[i], d.Groups[i].Scores(o.Measure))
		}
	})
	for _, task := range d.tasks() {
		task = slices.DeleteFunc(task, func(i int) bool { return len(d.Groups[i].Runs) == 0 })
		if len(task) == 1 {
			g := d.Groups[task[0]]
			t := Table{Caption: g.Name + ", which has no other condition with runs to be compared with", Header: []string{"Outcome", withSize(g)}}
			for k, o := range outcomes[task[0]] {
				t.Rows = append(t.Rows, []string{o.Name, meanOf(scores[task[0]][k], g, o)})
			}
			s.Tables = append(s.Tables, t)
		}
		for at, i := range task {
			for _, j := range task[at+1:] {
				a, b := d.Groups[i], d.Groups[j]
				t := Table{Caption: a.Name + " minus " + b.Name, Header: []string{"Outcome", withSize(a), withSize(b), "Difference", "Hedges’ g"}, Folded: len(task) > 3}
				for k, o := range outcomes[i] {
					x, y := scores[i][k], scores[j][k]
					t.Rows = append(t.Rows, []string{o.Name, meanOf(x, a, o), meanOf(y, b, o), estimate(x.Minus(y), o.Decimals), estimate(x.HedgesG(y), 2)})
				}
				s.Tables = append(s.Tables, t)
			}
		}
	}
	s.Tables = append(s.Tables, d.sensitivity())
	return s
}

// meanOf gives its own n where some of the group left too early to have a score.
func meanOf(s analysis.Scores, g analysis.Group, o analysis.Outcome) string {
	mean := s.Mean()
	if mean.N > 0 && mean.N < len(g.Runs) {
		return fmt.Sprintf("%s, n\u00a0=\u00a0%d", estimate(mean, o.Decimals), mean.N)
	}
	return estimate(mean, o.Decimals)
}

// sensitivity shows whether the choice of sample matters.
func (d *Data) sensitivity() Table {
	t := Table{Caption: "After and before exclusions: the final distance, measured from the shift", Header: byGroup(d.All, nameOf, "Sample", "Model"), Labels: 2}
	for m, model := range d.Models {
		for _, sample := range analysis.Samples() {
			row := []string{english.Capital(sample.About), model.Name}
			for i, g := range d.All {
				shift := slices.IndexFunc(d.tracks[i][m], func(t analysis.Tracks) bool { return t.Window.Name == "shift" })
				mean := g.In(sample).Scores(d.tracks[i][m][shift].Final).Mean()
				row = append(row, fmt.Sprintf("%s, n\u00a0=\u00a0%d", estimate(mean, 3), mean.N))
			}
			t.Rows = append(t.Rows, row)
		}
	}
	return t
}
