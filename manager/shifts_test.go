package manager_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

func shifting(kind, offers, schedule string) *study.Study {
	file := fmt.Sprintf("{id: a, manager: %s, distractions: {offers: %s}, schedule: {%s}}", kind, offers, schedule)
	return must(outside().Parse("s.yaml", []byte(file), nil))
}

// playLines plays some lines in the last condition, and returns the turns by their numbers.
func playLines(s *study.Study, lines ...string) (*study.State, []trace.Turn) {
	st, opening, _ := s.Start(s.Conditions[len(s.Conditions)-1].Name, 1)
	turns := []trace.Turn{opening}
	for _, line := range lines {
		turns = append(turns, must(s.Step(st, study.Input{Text: line})))
	}
	return st, turns
}

func waits(n int) []string { return slices.Repeat([]string{"wait"}, n) }

const earlyShifts = "detection_offset: 0, shifts: [{after: 1, to: crafting}, {after: 9, to: magic}]"

func TestTheBanditsOwnCountStartsAgainUnlessItRemembers(t *testing.T) {
	for remember, exploring := range map[bool]bool{false: true, true: false} {
		_, turns := playLines(shifting("cucb", "turn", fmt.Sprint(earlyShifts, ", remember: ", remember)), waits(11)...)
		// Turns 2 to 8 open seven rounds. In a bandit's first five, an arm's score is minus its pulls.
		opened := turns[11].Opened
		byPulls := !slices.ContainsFunc(opened.Arms, func(arm trace.Arm) bool { return *arm.Score != float64(-arm.Pulls) })
		if opened.Number != 9 || byPulls != exploring {
			t.Errorf("remembering %t, turn 11 opens %+v", remember, opened)
		}
	}
}

func TestAPolicysOwnStateGoesBackToWhatItWasAsThePlayBegan(t *testing.T) {
	for remember, want := range map[bool]float64{false: 2, true: 9} { // one call at the start, and seven in the first phase
		_, turns := playLines(shifting("restless", "room", fmt.Sprint(earlyShifts, ", remember: ", remember)), waits(10)...)
		if got := turns[10].Beliefs; len(turns[9].Beliefs) != 0 || len(got) != 1 || got[0].Value != want {
			t.Errorf("remembering %t, it believes %v at the shift, and then %v", remember, turns[9].Beliefs, got)
		}
	}
}

func TestAShiftWithdrawsDistractionsOnceNoQuestionIsOpen(t *testing.T) {
	s := must(withPolicy(t, "{id: a, schedule: {"+earlyShifts+"}}", manager.Stateless(func(h *manager.Handle) {
		if h.Played() == 2 {
			_, _ = h.Offer("crafting"), h.Offer("crafting")
		}
	})))
	before, _ := playLines(s, waits(8)...)
	after, _ := playLines(s, waits(9)...)
	if len(before.Game.Distractions) != 2 || len(after.Game.Distractions) != 0 {
		t.Fatalf("the room has %v before the shift, and %v after", before.Game.Distractions, after.Game.Distractions)
	}
	things := s.Game.Things(&before.Game)
	left := things[slices.IndexFunc(things, func(t ifgame.Thing) bool { return t.Distraction })]
	st, turns := playLines(s, append(waits(8), "craft", left.Command)...)
	if !turns[9].Asked || turns[10].Used != left.ActionType || turns[10].Rewarded != "" || len(st.Game.Distractions) != 0 {
		t.Errorf("the shift's turn is %+v\nthe next is %+v\nand the room has %v", turns[9], turns[10], st.Game.Distractions)
	}
}

func TestAPolicyThatWaitsForAShiftChangesNothingAsThePlayBegins(t *testing.T) {
	for schedule, want := range map[string]error{"shift_after: 0": nil, "prefer: combat, shift_to: diplomacy, shift_after: 5": ifgame.ErrNotTuneable} {
		got := errors.New("it was not called")
		mover := manager.Kind{Name: "mover", Tunes: []manager.Tuneable{manager.Movables}, Acts: manager.AfterMechanics,
			New: func(manager.Setting) manager.Policy {
				return manager.Stateless(func(h *manager.Handle) { got = h.Move("toad", "mint") })
			}}
		s := must(study.Parse("s.yaml", []byte("{id: a, world: labyrinth, schedule: {"+schedule+"}}"), nil))
		if _, _, err := must(s.WithManager(mover)).Start("mover", 1); err != nil || !errors.Is(got, want) {
			t.Errorf("%s: got %v and %v", schedule, got, err)
		}
	}
}

func TestTheDetectorFindsEachShiftAndIsToldOfNone(t *testing.T) {
	const schedule = "turns: 130, detect: 2, shifts: [{after: %d, to: crafting}, {after: %d, to: magic}]"
	s, otherwise := shifting("one-of-each", "turn", fmt.Sprintf(schedule, 40, 85)), shifting("one-of-each", "turn", fmt.Sprintf(schedule, 25, 70))
	st, _, _ := s.Start("one-of-each", 1)
	twin, _, _ := otherwise.Start("one-of-each", 1)
	var alarms []string
	for next := player(s, 1); !s.Done(st); {
		in := study.Input{Text: next(st)}
		turn, same := must(s.Step(st, in)), must(otherwise.Step(twin, in))
		if turn.Detected != nil {
			alarms = append(alarms, fmt.Sprint(turn.Detected.To, " in phase ", s.Schedule.PhaseAt(turn.Number)))
		}
		turn.Prompt, same.Prompt = "", ""
		if !reflect.DeepEqual(turn, same) {
			t.Fatalf("with shifts at other times, the same lines give\n%+v\n%+v", turn, same)
		}
	}
	if !slices.Equal(alarms, []string{"crafting in phase 1", "magic in phase 2"}) {
		t.Errorf("the alarms are %q", alarms)
	}
}

func TestAnAdaptiveManagerThatStartsAfreshStillOwnsWhatItMoved(t *testing.T) {
	s := must(study.Parse("s.yaml", []byte(`{id: a, world: labyrinth,
  schedule: {prefer: combat, detection_offset: 0, shifts: [{after: 1, to: diplomacy}, {after: 9, to: combat}]},
  manager: {kind: adaptive, every_turns: 4, hypotheses: [{id: h, changes: [{thing: toad, to: mint}]}],
    rules: [{if: {not_visited: mint}, then: h, cf: 0.9}]}}`), nil))
	toadAfter := func(turns int) string {
		st, _ := playLines(s, waits(turns)...)
		things := s.Game.Movables(&st.Game)
		return things[slices.IndexFunc(things, func(m ifgame.Movable) bool { return m.ID == "toad" })].Room
	}
	// The hypothesis comes into force on turn 4, is forgotten at the shift, and comes back on turn 12.
	home := toadAfter(0)
	got, want := []string{toadAfter(9), toadAfter(10), toadAfter(12)}, []string{"mint", home, "mint"}
	if home == "mint" || !slices.Equal(got, want) {
		t.Errorf("after turns 9, 10 and 12 the toad is in %q, want %q", got, want)
	}
}

func TestAModelLearnsFromTheOnsetEvenIfItWasReadAsThePlayBegan(t *testing.T) {
	const file = "{id: a, distractions: {offers: turn}, schedule: {turns: 90, detect: 2, shift_after: 40}}"
	modelAtAlarm := func(readEarly bool) string {
		reader := manager.Kind{Name: "reader", Tunes: []manager.Tuneable{manager.Distractions}, Acts: manager.AfterMechanics,
			Sees: []manager.Sight{manager.ChoiceModel}, New: func(manager.Setting) manager.Policy {
				return manager.Stateless(func(h *manager.Handle) {
					if readEarly {
						h.Posterior()
					}
				})
			}}
		s := must(must(study.Parse("s.yaml", []byte(file), nil)).WithManager(reader))
		st, _, _ := s.Start("reader", 1)
		for next := player(s, 1); !s.Done(st); {
			if must(s.Step(st, study.Input{Text: next(st)})).Detected != nil {
				return string(must(json.Marshal(st.Manager.Model)))
			}
		}
		t.Fatal("no alarm was raised")
		return ""
	}
	if got, want := modelAtAlarm(true), modelAtAlarm(false); got != want {
		t.Errorf("the model is %s, want %s", got, want)
	}
}
