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
		{"2 of 5 who finished under a manager never met a crafting", func(r *Row) { r.Offers[30] = "magic/rune" }},
		{"", func(r *Row) { r.Offers[30] = "magic+crafting/rune" }},
		{"2 of 5 are excluded", exclude(trace.ExcludedTooFast)},
		{"", exclude(trace.ExcludedOnProlific)}, // no rule of the study's did that
		{"", exclude(trace.ExcludedRejected)},
		{"", func(r *Row) { r.Status, r.WithdrewAfterCompleting = trace.Withdrawn, true }}, // no stage drove them off
	} {
		b := Board{Arrived: 5, Runs: make([]Row, 5)}
		for i := range b.Runs {
			r := &b.Runs[i]
			r.Condition, r.Status, r.Stage, r.TurnsPlayed, r.Lines = "cucb", trace.Completed, "play", 75, 75
			r.BlockLines, r.Offers = map[int]int{1: 75}, map[int]string{30: "magic/rune;crafting/net"}
			r.place(design, 0)
			if i < 2 {
				c.spoil(r)
			}
			b.Total.count(r)
		}
		if got := strings.Join(b.Warnings(Expectations{}), "\n"); !strings.HasPrefix(got, c.want) || c.want == "" && got != "" {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
