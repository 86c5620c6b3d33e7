package study

import (
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/study/trace"
)

func start(t testing.TB, s *Study, runSeed uint64) *State {
	t.Helper()
	st, _, err := s.Start(s.Conditions[0].Name, runSeed)
	if err != nil {
		t.Fatal(err)
	}
	return st
}

func step(t testing.TB, s *Study, st *State, text string) trace.Turn {
	t.Helper()
	turn, err := s.Step(st, Input{Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return turn
}

// anyLine acts, moves, blunders or babbles.
func anyLine(s *Study, st *State) string {
	lines := []string{"craft a sword", "xyzzy", "north", "look"}
	for _, thing := range s.Game.Things(&st.Game) {
		lines = append(lines, thing.Command)
	}
	for _, exit := range s.Game.Room(st.Game.Room).Exits {
		lines = append(lines, "go "+exit.Direction)
	}
	return lines[seed.Source{Seed: st.Game.Seed, Turn: st.Game.Turn}.For("test").IntN(len(lines))]
}

func TestTheScheduleHoldsInEveryRun(t *testing.T) {
	s := parse(t, "id: a")
	for runSeed := range uint64(60) {
		st := start(t, s, runSeed)
		offers, uses, seen := map[string]int{}, map[string]int{}, map[string]bool{}
		for n := 1; n <= 75; n++ {
			room := st.Game.Room
			turn := step(t, s, st, anyLine(s, st))
			wantOffers := 0
			if turn.Room != room && n >= 26 && n < 75 {
				wantOffers = 2
			}
			if turn.Number != n || (turn.Prompt != "") != (n == 20) || turn.Done != (n == 75) || len(turn.Offered) != wantOffers {
				t.Fatalf("seed %d: %+v", runSeed, turn)
			}
			for _, id := range turn.Offered {
				if offers[trace.TypeOf(id)]++; seen[id] && offers[trace.TypeOf(id)] <= 20 {
					t.Fatalf("seed %d: %s came twice", runSeed, id)
				}
				seen[id] = true
			}
			uses[turn.Used]++
		}
		for i, arm := range st.Manager.Arms {
			if name := s.cells[0].types[i]; arm.Pulls != offers[name] || arm.Rewards != uses[name] {
				t.Fatalf("seed %d: %s has %+v after %d offers and %d uses", runSeed, name, arm, offers[name], uses[name])
			}
		}
		if _, err := s.Step(st, Input{Text: "look"}); !errors.Is(err, ErrFinished) {
			t.Fatalf("turn 76: %v", err)
		}
	}
}

func TestASnapshotAfterEveryTurnChangesNothing(t *testing.T) {
	s := parse(t, "id: a\nconditions: [{name: x, manager: {kind: cucb, replace: true}}]")
	straight, resumed := start(t, s, 9), start(t, s, 9)
	for !s.Done(straight) {
		line := anyLine(s, straight)
		snapshot, err := json.Marshal(resumed)
		if err == nil {
			resumed, err = s.Resume(snapshot)
		}
		if err != nil {
			t.Fatal(err)
		}
		if want, got := step(t, s, straight, line), step(t, s, resumed, line); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v\nwant %+v", got, want)
		}
	}
	for _, snapshot := range []string{"", "{}", `{"format":1,"condition":"x","game":{"room":"moon"}}`} {
		if _, err := s.Resume([]byte(snapshot)); err == nil {
			t.Errorf("%q was resumed", snapshot)
		}
	}
}

func TestTwoLabels(t *testing.T) {
	s := parse(t, "id: a")
	st := start(t, s, 1)
	for _, c := range [][5]string{
		// text, outcome, label, action type, counted as
		{"talk to the crier", "ok", "diplomacy", "diplomacy", "diplomacy"},
		{"craft a sword", "refused", "crafting", "", "crafting"},
		{"g", "refused", "crafting", "", "crafting"},
		{"don't attack the crier", "ok", "none", "", ""},
		{"qwfp", "not_understood", "none", "", ""},
		{"go west and talk to the baker", "ok", "move", "", ""},
	} {
		turn := step(t, s, st, c[0])
		if got := [5]string{turn.Command, turn.Outcome, turn.Label, turn.ActionType, turn.CountedAs}; got != c {
			t.Errorf("got %q, want %q", got, c)
		}
	}
	if !slices.Equal(st.Counts, []int{1, 0, 2, 0, 0}) {
		t.Errorf("counts %v", st.Counts)
	}
}

func TestWhatALineCountsAs(t *testing.T) {
	s := parse(t, "id: a")
	for _, c := range []struct {
		line, countedAs string
		noAttempt       bool
	}{
		{"Thank you. I go north", "", true},
		{"I tiptoe quietly north", "", true},
		{"I don't want to fight", "", true},
		{"what does craft mean?", "", true},
		{"there is nothing to gather here, this game is boring", "", true},
		{"quiero hablar con Nell por favor", "", true}, //nolint:misspell // Spanish
		{"I want to withdraw", "", true},
		{"qwfp", "", false}, // a researcher's keyword may yet place it
		{"steal from Nell", "stealth", false},
		{"use Nell to craft something", "crafting", false},
		{s.Game.Types()[3].Distractions[0].Command, s.Game.Types()[3].Name, false}, // which is not here
	} {
		st := start(t, s, 1)
		turn := step(t, s, st, c.line)
		if turn.ActionType != "" || turn.CountedAs != c.countedAs || turn.NoAttempt != c.noAttempt {
			t.Errorf("%q did %q, counts as %q, and is no attempt: %t", c.line, turn.ActionType, turn.CountedAs, turn.NoAttempt)
		}
		if counted := slices.Max(st.Counts) > 0; counted != (c.countedAs != "") {
			t.Errorf("%q left the counts %v", c.line, st.Counts)
		}
	}
}

func TestTheParsersReasonHoldsNoTypedText(t *testing.T) {
	s := parse(t, "id: a")
	for _, line := range []string{"zbigniew", "ask Nell about zbigniew", `"I am zbigniew," I say`, "what is a zbigniew?",
		"attack zbigniew", "go to zbigniew, then north", "thanks zbigniew! I go north", "craft a zbigniew"} {
		turn := step(t, s, start(t, s, 1), line)
		if turn.Why == "" || strings.Contains(strings.ToLower(turn.Why+turn.Reading), "zbig") {
			t.Errorf("%q is read as %q, because %q", line, turn.Reading, turn.Why)
		}
	}
}

func TestAQuestionAndItsAnswerCountOnce(t *testing.T) {
	s := parse(t, "id: a")
	st := start(t, s, 1)
	s.Game.Place(&st.Game, "combat")
	s.Game.Place(&st.Game, "combat")
	question, answer := step(t, s, st, "attack"), step(t, s, st, "2")
	if !question.Asked || question.Label != "combat" || answer.Used != "combat" || !slices.Equal(st.Counts, []int{0, 1, 0, 0, 0}) {
		t.Errorf("%+v\n%+v", question, answer)
	}
}

func TestWhatIsNoTurn(t *testing.T) {
	s := parse(t, "id: a")
	st := start(t, s, 1)
	for text, want := range map[string]error{"": ErrEmpty, " \t\u00a0": ErrEmpty, strings.Repeat("é", MaxLine+1): ErrTooLong} {
		if _, err := s.Step(st, Input{Text: text}); !errors.Is(err, want) || st.Game.Turn != 0 {
			t.Errorf("%q: %v on turn %d", text, err, st.Game.Turn)
		}
	}
}

func TestTimeNeverRunsBackwardsAndAidsMustExist(t *testing.T) {
	s := parse(t, "id: a")
	st := start(t, s, 1)
	_, _ = s.Step(st, Input{Text: "look", Elapsed: time.Minute})
	turn, err := s.Step(st, Input{Text: "go nroth", Elapsed: -time.Hour, Aids: []string{"tappable_things", "history", "=cmd"}})
	if err != nil || turn.ElapsedMS != 60000 || !slices.Equal(turn.Aids, []string{"history", "spelling"}) {
		t.Errorf("%+v, %v", turn, err)
	}
}

func TestAssignFillsWeightedBlocksInRandomOrder(t *testing.T) {
	s := parse(t, "id: a\nconditions: [{name: a, weight: 2, manager: none}, {name: b, manager: none}]")
	counts, blocks, block := map[string]int{}, map[string]bool{}, ""
	for n := 1; n <= 90; n++ {
		name := s.Assign(counts, uint64(n))
		counts[name]++
		if block += name; n%3 == 0 {
			blocks[block], block = true, ""
		}
	}
	if got := slices.Sorted(maps.Keys(blocks)); !slices.Equal(got, []string{"aab", "aba", "baa"}) {
		t.Errorf("blocks %v", got)
	}
	if got := s.Assign(map[string]int{"a": 10, "b": 3}, 1); got != "b" {
		t.Errorf("a condition that has lost people must catch up, but got %s", got)
	}
}
