package shift

import (
	"testing"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/manager/playermodel"
)

// firstAlarm watches a player with every type to hand, whose favourite moves from 0 to 2 after a turn.
func firstAlarm(runSeed uint64, shiftAfter, turns int) (Alarm, int) {
	d, room := New(3), playermodel.Room{Things: []int{1, 1, 1}, Distractions: make([]int, 3)}
	for n := 1; n <= turns; n++ {
		habits := []int{0, 0, 0, 0, 0, 0, 1, 2}
		if n > shiftAfter {
			habits = []int{2, 2, 2, 2, 2, 2, 1, 0}
		}
		action := habits[seed.Source{Seed: runSeed, Turn: n}.For("test").IntN(len(habits))]
		if alarm, raised := d.Observe(Turn{n, playermodel.Observation{Room: room, Action: action}}, 8); raised {
			return alarm, n
		}
	}
	return Alarm{}, 0
}

func TestAnAlarmNamesTheTypeAndTheOnset(t *testing.T) {
	good := 0
	for runSeed := range uint64(40) {
		alarm, at := firstAlarm(runSeed, 70, 100)
		if at > 70 && alarm.To == 2 && alarm.Since[len(alarm.Since)-1].Number == at && alarm.Since[0].Number > 62 && alarm.Since[0].Number < 78 {
			good++
		}
	}
	if good < 32 {
		t.Errorf("%d of 40 alarms were right", good)
	}
}

func TestASteadyPlayerRaisesUnderOneAlarmInAThousandTurns(t *testing.T) {
	alarms := 0
	for runSeed := range uint64(40) {
		if _, at := firstAlarm(runSeed, 500, 500); at > 0 {
			alarms++
		}
	}
	if alarms > 8 {
		t.Errorf("%d alarms in 40 runs of 500 turns", alarms)
	}
}
