package manager_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
)

func withPolicy(t *testing.T, file string, policy manager.Policy) (*study.Study, error) {
	t.Helper()
	s, err := study.Parse("pilot.yaml", []byte(file), nil)
	if err != nil {
		t.Fatal(err)
	}
	return s.WithManager(manager.Kind{Name: "mine", Tunes: []manager.Tuneable{manager.Distractions},
		Acts: manager.AfterMechanics, New: func(manager.Setting) manager.Policy { return policy }})
}

func TestAnOutsideManagersOffersEachTurnLastOneTurn(t *testing.T) {
	s, err := withPolicy(t, "{id: pilot, schedule: {shift_after: 0}, distractions: {offers: turn}}",
		manager.Stateless(func(h *manager.Handle) {
			if h.Turn() < 6 {
				_, _ = h.Offer("crafting"), h.Offer("crafting")
			}
		}))
	if err != nil {
		t.Fatal(err)
	}
	state, _, _ := s.Start("mine", 1)
	var last []string
	for i, line := range []string{"wait", "wait", "wait", "craft", "wait", "wait"} {
		turn, err := s.Step(state, study.Input{Text: line})
		if err != nil || turn.Asked != (line == "craft") {
			t.Fatalf("%q gave %q; error %v", line, turn.Reply, err)
		}
		if !turn.Asked {
			last = turn.Offered
		}
		if want := []int{2, 2, 2, 2, 2, 0}[i]; len(last) != want || !slices.Equal(state.Game.Distractions, last) {
			t.Errorf("after turn %d the room has %v, and the last offer was %v", turn.Number, state.Game.Distractions, last)
		}
	}
}

func keeping[T any]() manager.Policy { return manager.Keeping(func(*manager.Handle, *T) {}) }

func TestAStateThatWouldBeForgottenIsRefused(t *testing.T) {
	type hidden struct{ count int } //nolint:unused // it is read by reflection
	type Tree struct{ Children []*Tree }
	type plain struct{ Count int }
	type sound struct {
		plain
		At      time.Time
		ByTurn  map[int]Tree
		Scratch func() `json:"-"`
	}
	for want, policy := range map[string]manager.Policy{
		"hidden.count is not exported": keeping[hidden](),
		".Arms.count is not exported":  keeping[struct{ Arms map[string][]hidden }](),
		".Next is a func":              keeping[struct{ Next func() }](),
		".Last is an interface":        keeping[struct{ Last error }](),
		".Seen has keys":               keeping[struct{ Seen map[[2]int]bool }](),
		"":                             keeping[sound](),
	} {
		_, err := withPolicy(t, "{id: pilot, schedule: {shift_after: 0}}", policy)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
