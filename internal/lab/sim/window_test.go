package sim

import (
	"slices"
	"testing"

	"github.com/waylay-study/waylay/internal/players/agent"
	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

func TestTheManagerWindowOpensWhereTheShiftWasDetected(t *testing.T) {
	s, err := study.Parse("a.yaml", []byte("{id: a, schedule: {shift_after: 40, turns: 120, detect: 2}}"), nil)
	if err != nil {
		t.Fatal(err)
	}
	turns, err := agent.NewTroupe(s).Play(agent.Insistent, agent.Obedient, study.Assignment{Condition: "cucb"}, 1)
	if err != nil {
		t.Fatal(err)
	}
	alarm, window := slices.IndexFunc(turns, func(t trace.Turn) bool { return t.Detected != nil }), analysis.Windows(s.Schedule)[2]
	if alarm < 40 {
		t.Fatalf("the alarm is at %d", alarm)
	}
	for _, model := range analysis.Models() {
		var numbers []int
		for number := range model.Distances(s.Design().Types, turns, window) {
			numbers = append(numbers, number)
		}
		if len(numbers) != 120-alarm || numbers[0] != alarm+1 {
			t.Errorf("%s: the alarm is on turn %d, and the window is %v", model.Name, alarm+1, numbers)
		}
		for number := range model.Distances(s.Design().Types, turns[:alarm], window) {
			t.Errorf("%s: a run without an alarm has turn %d in its window", model.Name, number)
		}
	}
}
