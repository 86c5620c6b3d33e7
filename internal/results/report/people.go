package report

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/internal/results/figure"
	"github.com/waylay-study/waylay/study/trace"
)

// few is the size below which percentile intervals are warned of.
const few = 10

func participants(d *Data) Section {
	s := Section{ID: "participants", Title: "Participants"}
	switch {
	case size(d.All) == 0:
		s.Prose = []string{"Nobody has taken part yet. Results appear here once someone completes the study."}
	case size(d.Groups) == 0:
		s.Prose = []string{fmt.Sprintf("%s consented, but there are no %s, so there is nothing to draw yet.", english.Counted(size(d.All), "participant"), d.Sample.About)}
	default:
		s.Prose = []string{fmt.Sprintf("Of %s who consented, the sample holds %d: %s.", english.Counted(size(d.All), "participant"), size(d.Groups), d.Sample.About)}
	}
	if d.tests > 0 {
		s.Prose[0] += fmt.Sprintf(" Researchers’ test runs (%d) are left out of everything.", d.tests)
	}
	t := Table{Caption: "Conditions", Header: []string{"Condition", "Manager", "Versions", "Consented", "In the sample"}, Labels: 3}
	var single, small []string
	pooled, split := false, len(d.tasks()) > 1
	for i, g := range d.Groups {
		t.Rows = append(t.Rows, []string{g.Name, g.Condition.Manager, g.VersionList(), strconv.Itoa(len(d.All[i].Runs)), strconv.Itoa(len(g.Runs))})
		if n := len(g.Runs); n == 1 {
			single = append(single, g.Name)
		} else if n > 1 && n < few {
			small = append(small, g.Name)
		}
		pooled = pooled || slices.ContainsFunc(g.Runs, func(r trace.Run) bool { return r.Version != g.Runs[0].Version })
		split = split || g.Name != g.Condition.Name
	}
	s.Tables = []Table{t}
	const task = "the world’s title, action types and plot, the schedule, and when distractions come"
	if pooled {
		s.Warnings = append(s.Warnings, "Participants saw different versions of the study. Versions are pooled where the manager and the task ("+task+
			") are the same; check that the other edits do not matter to your question.")
	}
	if split {
		s.Warnings = append(s.Warnings, "Some versions differ in a manager or in the task ("+task+"), so their runs are shown apart. "+
			"Conditions are compared only if they had the same task.")
	}
	if len(single) > 0 {
		s.Warnings = append(s.Warnings, "One run is too few for a bootstrap interval or an effect size, so there are none for "+list(single)+".")
	}
	if len(small) > 0 {
		s.Warnings = append(s.Warnings, fmt.Sprintf("With fewer than %d runs, bootstrap intervals are too narrow. Take care with %s.", few, list(small)))
	}
	return s
}

func attrition(d *Data) Section {
	if size(d.All) == 0 && len(d.Study.Unconsented) == 0 {
		return Section{}
	}
	gone := d.Study.Unconsented
	s := Section{ID: "attrition", Title: "Attrition", Prose: []string{fmt.Sprintf("This section counts everyone who consented, whatever the sample. "+
		"Before consent, and so before any condition, %d opened the link and went no further, %d declined, and %d found the study full.",
		gone[trace.Arrived], gone[trace.Declined], gone[trace.TurnedAway])}}
	if size(d.All) == 0 {
		return s
	}
	s.Tables = []Table{d.fates(), d.breakdown("Exclusions, by rule (a run may meet several)", "Rule", func(r *trace.Run) (rules []string) {
		for _, e := range r.Exclusions {
			rules = append(rules, e.Rule)
		}
		return rules
	}), d.breakdown("The last stage reached by those who left or are idle", "Stage", func(r *trace.Run) []string {
		if r.Finished() || r.Status == trace.Active || r.Stage == "" {
			return nil
		}
		return []string{r.Stage}
	})}
	if f, ok := d.retention(); ok && d.Study.Plays() {
		s.Figures = []figure.Figure{f}
	}
	return s
}

func (d *Data) fates() Table {
	t := Table{Caption: "What became of those who consented", Header: byGroup(d.All, nameOf, "Status")}
	add := func(label string, is func(*trace.Run) bool) {
		t.Rows = append(t.Rows, byGroup(d.All, func(g analysis.Group) string { return strconv.Itoa(g.Count(is)) }, label))
	}
	add("Consented", func(*trace.Run) bool { return true })
	for _, status := range []trace.Status{trace.Active, trace.Idle, trace.Stopped, trace.Withdrawn, trace.ScreenedOut, trace.Interrupted} {
		label := english.Capital(strings.ReplaceAll(string(status), "_", " "))
		if status == trace.Withdrawn {
			label += " before completing"
		}
		add(label, func(r *trace.Run) bool { return r.Status == status && !r.Finished() })
	}
	add("Completed", (*trace.Run).Finished)
	add("Completed, then withdrew", func(r *trace.Run) bool { return r.WithdrewAfterCompleting })
	add("Completed, but excluded", func(r *trace.Run) bool { return r.Status == trace.Completed && !r.Usable() })
	add("Usable", (*trace.Run).Usable)
	t.Rows = append(t.Rows, byGroup(d.All, func(g analysis.Group) string {
		return percent(g.Ended().Share(func(r *trace.Run) bool { return !r.Finished() }))
	}, "Did not complete, of those no longer active"))
	return t
}

// breakdown counts the runs that have each key.
func (d *Data) breakdown(caption, heading string, keys func(*trace.Run) []string) Table {
	found := map[string]bool{}
	for _, g := range d.All {
		for i := range g.Runs {
			for _, key := range keys(&g.Runs[i]) {
				found[key] = true
			}
		}
	}
	t := Table{Caption: caption, Header: byGroup(d.All, nameOf, heading)}
	for _, key := range slices.Sorted(maps.Keys(found)) {
		t.Rows = append(t.Rows, byGroup(d.All, func(g analysis.Group) string {
			return strconv.Itoa(g.Count(func(r *trace.Run) bool { return slices.Contains(keys(r), key) }))
		}, key))
	}
	return t
}

func (d *Data) retention() (figure.Figure, bool) {
	var p figure.Panel
	var ends, sizes []string
	for _, g := range d.All {
		g = g.Ended()
		if curve := g.Retention(); len(curve) > 0 {
			p.Lines, sizes = append(p.Lines, line(g.Name, 0, curve)), append(sizes, withSize(g))
			ends = append(ends, fmt.Sprintf("%.0f%% in %s", 100*curve[len(curve)-1].Value, g.Name))
		}
	}
	if len(d.tasks()) == 1 {
		p.Marks = marks(d.All[0])
	}
	p.Keys = []string{"ended"}
	return figure.Figure{Name: "retention", Title: "How far people played", Alt: "Lines of the share who played each turn. The last was played by " + list(ends) + ".",
		Note: "Everyone who consented and is no longer active: " + list(sizes) + ". Bands are 95% Wilson intervals.",
		Over: turnAxis(d.All), Value: figure.Axis{Label: "Played at least this far", Column: "share", Max: 1, Percent: true},
		Series: d.names(), Panels: []figure.Panel{p}, PanelColumns: []string{"sample"}, SeriesColumn: "condition"}, len(p.Lines) > 0
}

func answers(d *Data) Section {
	questions := analysis.Questions(d.Study)
	s := Section{ID: "answers", Title: "Questionnaires", Prose: []string{
		"Shares are of those who answered; where a question was put again, the last attempt counts. Free text is only in the export."}}
	for _, q := range questions {
		t := Table{Caption: fmt.Sprintf("%s (%s, %s)", q.Text, q.Questionnaire, q.ID), Header: byGroup(d.Groups, nameOf, "Answer"), Rows: [][]string{{"Answered"}}, Folded: len(questions) > 8}
		if len(q.Versions) < len(d.Study.Versions) {
			t.Caption += "; in " + analysis.Group{Versions: q.Versions}.VersionList() + " only"
		}
		for _, option := range q.Options {
			t.Rows = append(t.Rows, []string{option})
		}
		mean, answered, means := []string{"Mean"}, 0, 0
		if len(q.Options) > 0 {
			mean[0] = fmt.Sprintf("Mean, from 1 to %d", len(q.Options))
		}
		for _, g := range d.Groups {
			r := g.Responses(q)
			t.Rows[0], mean = append(t.Rows[0], strconv.Itoa(r.Answered)), append(mean, estimate(r.Mean, 2))
			answered, means = answered+r.Answered, means+r.Mean.N
			for i, n := range r.Chosen {
				cell := nothing
				if r.Answered > 0 {
					cell = fmt.Sprintf("%d (%.0f%%)", n, 100*float64(n)/float64(r.Answered))
				}
				t.Rows[i+1] = append(t.Rows[i+1], cell)
			}
		}
		if means > 0 {
			t.Rows = append(t.Rows, mean)
		}
		if answered > 0 {
			s.Tables = append(s.Tables, t)
		}
	}
	if len(s.Tables) == 0 {
		return Section{}
	}
	return s
}
