package report_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/results/report"
	"github.com/waylay-study/waylay/internal/results/report/reporttest"
	"github.com/waylay-study/waylay/study/trace"
)

func TestAVersionWithoutAShiftIsLeftOutOfTheDistances(t *testing.T) {
	files := []string{reporttest.File, reporttest.File + "schedule: {shift_after: 0, turns: 30}\n"}
	for range files {
		data := &reporttest.Dataset{}
		for _, file := range files {
			data.Publish(t, file, 4)
		}
		r := build(t, data, report.Options{Models: frequency})
		expect(t, everything(t, r), "shown apart")
		if f, _ := r.Figure("distances-frequency"); len(f.Panels) != 2*3 {
			t.Errorf("there are %d panels", len(f.Panels))
		}
		slices.Reverse(files)
	}
}

func TestPooledRevisionsAreOwnedUpTo(t *testing.T) {
	data := &reporttest.Dataset{}
	data.Publish(t, reporttest.File, 4)
	revise := func(turns []trace.Turn, revision int) {
		for i := range turns {
			turns[i].Revision = revision
		}
	}
	for _, run := range data.All {
		revise(run.Turns, 7)
	}
	data.All[3].Exclusions = []trace.Exclusion{{Rule: trace.ExcludedTooFast}}
	revise(data.All[3].Turns, 5)
	text := everything(t, build(t, data, report.Options{Models: frequency}))
	if expect(t, text, "ran on revision 7 of"); strings.Contains(text, "different revisions") {
		t.Error("a run outside the sample brought a warning")
	}

	revise(data.All[0].Turns[:30], 6)
	expect(t, everything(t, build(t, data, report.Options{Models: frequency})),
		"are pooled (2 runs under revision 7; 1 run during which it changed)",
		"were pooled (2 runs under revision 7; 1 run during which it changed)")

	revise(data.All[1].Turns, 6)
	r := build(t, data, report.Options{Models: frequency})
	if got := rowOf(t, r, "Revisions", "control"); !slices.Equal(got, []string{"1 run under revision 6"}) {
		t.Errorf("the control has %q", got)
	}
}

func TestOffersByRoomAndByTurnAreNotPooled(t *testing.T) {
	data := &reporttest.Dataset{}
	data.Publish(t, reporttest.File, 4)
	data.Publish(t, reporttest.File+"distractions: {offers: turn}\n", 4)
	expect(t, everything(t, build(t, data, report.Options{Models: frequency})), "cucb (v1) minus control (v1)", "cucb (v2) minus control (v2)",
		"put distractions in each room entered", "offer distractions with every reply")
}

func TestMethodsCountThoseWhoCompletedAsAttritionDoes(t *testing.T) {
	data := &reporttest.Dataset{}
	data.Publish(t, reporttest.File, 4)
	data.All[0].Exclusions = []trace.Exclusion{{Rule: trace.ExcludedOnProlific}}
	data.All[1].Exclusions = []trace.Exclusion{{Rule: trace.ExcludedTooFast}}
	expect(t, everything(t, build(t, data, report.Options{Models: frequency})), "Of 4 who consented, 4 completed the study, and exclusions took out 2 of those")
}

func TestAPhoneNumberIsInNoMean(t *testing.T) {
	data := &reporttest.Dataset{}
	data.Publish(t, reporttest.File, 3)
	data.All[0].Answers[1].Value, data.All[0].Answers[1].Number = "7700900123", new(7700900123.0)
	if got := rowOf(t, build(t, data, report.Options{Models: frequency}), "How many", "Mean"); !slices.Equal(got, []string{"2.00", "1.00"}) {
		t.Errorf("the means are %q", got)
	}
}

// plotted is a study with a shift, in a world whose plot has so many points, all reached.
func plotted(t *testing.T, points int) *reporttest.Dataset {
	data := &reporttest.Dataset{}
	data.Publish(t, reporttest.File, 2)
	design := &data.Of.Versions[0]
	design.Cells = nil // as the first release stored it
	design.Evaluation = &trace.Evaluation{Places: 1, Topics: 1}
	for i := range points {
		id := strings.Repeat("x", i+1)
		design.Plot, data.All[0].Turns[i].PlotPoints = append(design.Plot, trace.PlotPoint{ID: id, Place: "quay"}), []string{id}
	}
	return data
}

func TestDetailIsAskedForWhereverItIsRead(t *testing.T) {
	for points := range 3 {
		data := plotted(t, points)
		whole := build(t, data, report.Options{Models: frequency})
		for _, run := range data.All {
			for i := range run.Turns {
				run.Turns[i].Detail = trace.Detail{Revision: run.Turns[i].Revision}
			}
		}
		if !report.NeedsDetail(data.Of.Current()) && !reflect.DeepEqual(whole, build(t, data, report.Options{Models: frequency})) {
			t.Errorf("with %d plot points, the report differs without the turns' detail", points)
		}
	}
}

func TestAStoryOfOnePointIsNotScored(t *testing.T) {
	for points, want := range []bool{false, false, true} {
		f, scored := build(t, plotted(t, points), report.Options{Models: frequency}).Figure("stories")
		if scored != want || scored && !strings.Contains(f.Note, "after exclusions") {
			t.Errorf("with %d plot points, scored is %v, and the note is %q", points, scored, f.Note)
		}
	}
}

func TestMethodsStateTheAttentionRuleOnlyWithChecks(t *testing.T) {
	const page = "id: pilot\nexclusions: {failed_attention: 2}\nstages: [consent, {kind: questionnaire, id: q, text: Read this., items: [%s]}, play]"
	item := func(id, check string) string {
		return "{id: " + id + ", kind: single, text: Pick A., options: [A, B], accept: A, check: " + check + "},"
	}
	for items, stated := range map[string]bool{
		item("a", "instruction") + item("b", "nonsense"):      true,
		item("a", "instruction") + item("b", "comprehension"): false, // nobody can fail two
		"{id: a, kind: text, text: Say why.}":                 false,
	} {
		data := &reporttest.Dataset{}
		data.Publish(t, fmt.Sprintf(page, items), 0)
		text := everything(t, build(t, data, report.Options{Models: frequency}))
		if strings.Contains(text, "failing at least 2 attention checks") != stated || strings.Contains(text, "no exclusion rules") == stated {
			t.Errorf("with %s, the rule should be stated: %t", items, stated)
		}
	}
}
