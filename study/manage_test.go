package study

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/ifgame"
)

func TestOffersEachTurnLastOneTurnAndAreListed(t *testing.T) {
	s := parse(t, "id: a\ndistractions: {offers: turn}")
	st := start(t, s, 1)
	for n := 1; n < 75; n++ {
		turn := step(t, s, st, "wait")
		if (len(turn.Offered) == 2) != (n >= 26) || !slices.Equal(turn.Offered, st.Game.Distractions) {
			t.Fatalf("turn %d offers %v, and the room has %v", n, turn.Offered, st.Game.Distractions)
		}
		for _, thing := range s.Game.Things(&st.Game) {
			if thing.Distraction && !strings.Contains(turn.Reply, thing.Name) {
				t.Fatalf("turn %d does not list %q: %s", n, thing.Name, turn.Reply)
			}
		}
	}
	if step(t, s, st, "wait"); st.Manager.Rounds != 49 || st.Manager.Open != nil {
		t.Errorf("ended with %+v", st.Manager)
	}
}

// obedientLine takes the type that the prompt asks for, or moves on.
func obedientLine(s *Study, st *State) string {
	wanted := s.Schedule.Prefer
	if st.Game.Turn >= s.Schedule.ShiftAfter {
		wanted = s.Schedule.ShiftTo
	}
	things := s.Game.Things(&st.Game)
	if i := slices.IndexFunc(things, func(t ifgame.Thing) bool { return t.ActionType == wanted }); i >= 0 && st.Game.Turn%4 > 0 {
		return things[i].Command
	}
	exits := s.Game.Room(st.Game.Room).Exits
	return "go " + exits[st.Game.Turn/3%len(exits)].Direction
}

func TestDetectionStartsTheManagerAndEveryTurnResumes(t *testing.T) {
	s, err := Thaw(parse(t, "id: a\nschedule: {shift_after: 40, turns: 120, detect: 2}\nconditions: [{name: p, manager: probe}]").Freeze())
	if err != nil {
		t.Fatal(err)
	}
	st, detected, probes := start(t, s, 3), 0, 0
	for !s.Done(st) {
		snapshot, _ := json.Marshal(st)
		resumed, err := s.Resume(snapshot)
		if err != nil {
			t.Fatal(err)
		}
		line := obedientLine(s, st)
		turn := step(t, s, st, line)
		if again := step(t, s, resumed, line); !reflect.DeepEqual(turn, again) {
			t.Fatalf("resumed, turn %d differs:\n%+v\n%+v", turn.Number, turn, again)
		}
		if turn.Detected != nil {
			if detected != 0 || turn.Detected.To != "crafting" || turn.Detected.Since > turn.Number {
				t.Errorf("turn %d detects %+v", turn.Number, turn.Detected)
			}
			detected = turn.Number
		}
		if detected == 0 {
			if probes += len(turn.Offered); turn.Opened != nil {
				t.Fatalf("turn %d opens a round before any shift is detected", turn.Number)
			}
		}
	}
	if detected <= 40 || detected > 70 || probes == 0 || st.Manager.Rounds == 0 || s.cells[0].types[st.Manager.Model.Posterior().Favourite] != "crafting" {
		t.Errorf("detected on turn %d after %d probes; then %+v", detected, probes, st.Manager)
	}

	st.Manager.Model.Fits = st.Manager.Model.Fits[1:]
	damaged, _ := json.Marshal(st)
	if _, err := s.Resume(damaged); err == nil {
		t.Error("a snapshot with a damaged model was resumed")
	}
}

func TestMistakesInManagingNameTheFix(t *testing.T) {
	for file, want := range map[string]string{
		"distractions: {offers: always}":                                  "room",
		"schedule: {detect: 9}":                                           "give 0 to 5",
		"schedule: {detect: {threshold: 0}}":                              "give 1 to 100",
		"schedule: {detect: 2, detection_offset: 5}":                      "remove detection_offset or detect",
		"schedule: {detect: 2, shift_after: 10}":                          "raise shift_after to at least 20",
		"conditions: [{name: p, manager: {kind: probe, confidence: 99}}]": "from 0 to 1",
		"conditions: [{name: p, manager: {kind: probe, budget: 0}}]":      "budget",
		"conditions: [{name: p, manager: {kind: probe, price: -1}}]":      "a lower one spends more",
		"conditions: [{name: p, manager: {kind: cucb, budget: 9}}]":       "has no parameter budget",
	} {
		if _, err := Parse("s.yaml", []byte("id: a\n"+file), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", file, err, want)
		}
	}
}
