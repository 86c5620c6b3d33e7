package monitor

import (
	"strings"
	"testing"

	"github.com/waylay-study/waylay/study/trace"
)

func TestEachSignWarnsWithinFiveParticipants(t *testing.T) {
	design := trace.Design{Conditions: []trace.Condition{{Name: "cucb", Manager: "cucb"}}, Stages: []string{"play"},
		Schedule: trace.Schedule{ShiftTo: "crafting", ShiftAfter: 20, Turns: 75}}
	exclude := func(rule string) func(*Row) {
		return func(r *Row) { r.Exclusions = []trace.Exclusion{{Rule: rule}} }
	}
	for _, c := range []struct {
		want  string
		spoil func(*Row)
	}{
		{"", func(*Row) {}},
		{"2 of 5 went idle or left at the stage", func(r *Row) { r.Status = trace.Stopped }},
		{"2 of 5 who finished under a manager never met a crafting", func(r *Row) { r.NewTypeOffers = 0 }},
		{"2 of 5 are excluded", exclude(trace.ExcludedTooFast)},
		{"", exclude(trace.ExcludedOnProlific)}, // no rule of the study's did that
		{"", exclude(trace.ExcludedRejected)},
		{"", func(r *Row) { r.Status, r.WithdrewAfterCompleting = trace.Withdrawn, true }}, // no stage drove them off
	} {
		b := Board{Arrived: 5, Runs: make([]Row, 5)}
		for i := range b.Runs {
			r := &b.Runs[i]
			r.Condition, r.Status, r.Stage, r.Turns, r.TurnsPlayed, r.Lines, r.NewTypeOffers = "cucb", trace.Completed, "play", 75, 75, 75, 1
			if i < 2 {
				c.spoil(r)
			}
			b.Total.count(r, design)
		}
		if got := strings.Join(b.Warnings(Expectations{Design: design}), "\n"); !strings.HasPrefix(got, c.want) || c.want == "" && got != "" {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
