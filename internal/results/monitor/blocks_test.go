package monitor

import (
	"maps"
	"testing"

	"github.com/waylay-study/waylay/internal/results/report/reporttest"
	"github.com/waylay-study/waylay/study/trace"
)

func TestSomeoneIsFollowedThroughTheirOwnCells(t *testing.T) {
	data := &reporttest.Dataset{}
	data.Publish(t, reporttest.Within, 0)
	design := data.Of.Current()
	r := Row{Run: trace.Run{Condition: "rooms", Order: 1, Status: trace.Active, TurnsPlayed: 60}}
	r.BlockLines = map[int]int{1: 30, 2: 30}
	r.Offers = map[int]string{40: "crafting/net;magic/rune"} // magic is not asked for until turn 49
	r.place(design, 3)                                       // consent, play, after, play
	if r.Block != 2 || r.Cells[1].Name != "rooms-cucb" || r.Turns != 60 || r.pastPlay {
		t.Errorf("got %+v", r)
	}
	if got, want := r.requests(), (map[request]bool{{"crafting", "room"}: true, {"magic", "room"}: false}); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	b := Board{Orders: ordersOf(design)}
	b.countOrder(&r)
	want := Order{Funnel{Condition: "rooms", Consented: 1, Playing: 1, Shifted: 1, Active: 1}, 2, "rooms-control, then rooms-cucb"}
	if len(b.Orders) != 4 || b.Orders[1] != want {
		t.Errorf("got %+v", b.Orders)
	}
}

func TestLinesOfALaterBlockPassNoShiftOfAnEarlierOne(t *testing.T) {
	cell := trace.Cell{Schedule: trace.Schedule{ShiftAfter: 6, Turns: 30}}
	for second, want := range map[int]bool{6: false, 7: true} {
		r := Row{Run: trace.Run{TurnsPlayed: 4 + second}, Cells: []trace.Cell{cell, cell}}
		r.BlockLines = map[int]int{1: 4, 2: second} // the first reached an ending
		if got := r.passedAShift(); got != want {
			t.Errorf("after %d lines of the second block: got %t", second, got)
		}
	}
}
