package monitor

import (
	"testing"

	"github.com/waylay-study/waylay/study/trace"
)

func TestTheFunnelCountsAFinisherWhoWithdrewAsCompleted(t *testing.T) {
	var got Funnel
	for _, finished := range []bool{true, false} {
		run := trace.Run{Status: trace.Withdrawn, Stage: "play", TurnsPlayed: 6, WithdrewAfterCompleting: finished}
		got.count(&Row{Run: run})
	}
	if want := (Funnel{Consented: 2, Playing: 2, Played: 1, Completed: 1, Left: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
