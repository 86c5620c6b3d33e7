package study

import (
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/study/trace"
)

func TestAPlayEndsAtAnEndingOrItsLastTurnAndCanBeRepeated(t *testing.T) {
	s := parse(t, "id: a\nworld: halcyon\nschedule: {turns: 90, plays: 2}")
	if s.Schedule.Shifts() || s.Conditions[0].Manager.Kind != "none" || s.Prompts.Opening == "" {
		t.Fatalf("a world without distractions should default to no shift and no manager: %+v", s.Protocol)
	}
	st := start(t, s, 3)
	var last trace.Turn
	var points []string
	for _, line := range s.Game.Walkthrough() {
		last = step(t, s, st, line)
		points = append(points, last.PlotPoints...)
	}
	if last.Done || last.Play != 1 || len(points) < 10 || last.Ending != points[len(points)-1] || !strings.Contains(last.Reply, "Game 2 of 2") {
		t.Fatalf("%v\n%+v", points, last)
	}
	if first := start(t, s, 3); len(st.Game.Plot) > 0 || !slices.Equal(st.Game.Visited, first.Game.Visited) || s.TurnsLeft(st) != 90 {
		t.Fatalf("the second play does not start afresh: %+v", st)
	}
	ended := last.Number
	for !last.Done {
		last = step(t, s, st, "wait")
	}
	if last.Number != ended+90 || last.Play != 2 || last.Ending != "" {
		t.Errorf("%+v", last)
	}
}
