package manager_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

func combining(spec, offers string) *study.Study {
	return must(study.Parse("s.yaml", fmt.Appendf(nil, "{id: a, conditions: [{name: c, manager: %s}], distractions: {offers: %s}, "+
		"schedule: {prefer: diplomacy, shift_to: magic, shift_after: 5, turns: 80}}", spec, offers), nil))
}

// playCombined plays a run, resuming it before every turn.
func playCombined(t *testing.T, s *study.Study) (turns []trace.Turn) {
	st, _, _ := s.Start("c", 7)
	for next := player(s, 7); !s.Done(st); {
		in, resumed := study.Input{Text: next(st)}, must(s.Resume(must(json.Marshal(st))))
		turn := must(s.Step(st, in))
		if again := must(s.Step(resumed, in)); !reflect.DeepEqual(turn, again) {
			t.Fatalf("resumed, the turn differs:\n%+v\n%+v", turn, again)
		}
		turns = append(turns, turn)
	}
	return turns
}

func TestACombinedDistractionPullsAllItsArmsAndRewardsTheOneUsed(t *testing.T) {
	for _, spec := range []string{"{kind: cucb, k: 3, combine: true}", "{kind: probe, combine: true}"} {
		for _, offers := range []string{"room", "turn"} {
			pulls, rewards, combined := map[string]int{}, map[string]int{}, 0
			paid, most := map[string]bool{}, 1
			if offers == "room" && strings.Contains(spec, "probe") {
				most = 3
			}
			for _, turn := range playCombined(t, combining(spec, offers)) {
				earned := turn.Used
				if paid[earned] {
					earned = "" // an arm pays once a round
				}
				if turn.Rewarded != earned || len(turn.Offered) > most {
					t.Fatalf("%s: used %q, rewarded %q, offered %v", spec, turn.Used, turn.Rewarded, turn.Offered)
				}
				paid[earned] = true
				rewards[earned]++
				if turn.Used != "" && len(trace.TypesOf(turn.Target)) > 1 {
					combined++
				}
				if turn.Opened == nil {
					continue
				}
				clear(paid)
				for _, arm := range turn.Opened.Arms {
					pulled := slices.Contains(turn.OfferedTypes(), arm.Type)
					if arm.Pulled != pulled || arm.Pulls != pulls[arm.Type] || arm.Rewards != rewards[arm.Type] {
						t.Fatalf("%s: turn %d offers %v with %+v, after %v and %v", spec, turn.Number, turn.Offered, arm, pulls, rewards)
					}
					if pulled {
						pulls[arm.Type]++
					}
				}
			}
			if combined < 5 {
				t.Errorf("%s, by %s: %d combined distractions were used", spec, offers, combined)
			}
		}
	}
}

func TestAProbesBudgetCountsCombinedThingsOnce(t *testing.T) {
	things, types := 0, 0
	for _, turn := range playCombined(t, combining("{kind: probe, combine: true, budget: 7, confidence: 1}", "room")) {
		things, types = things+len(turn.Offered), types+len(turn.OfferedTypes())
	}
	if things != 7 || types < 14 {
		t.Errorf("it offered %d things of %d types", things, types)
	}
}

func TestCombineNeedsAWorldAndAKindThatCan(t *testing.T) {
	for settings, want := range map[string]string{
		"manager: {kind: cucb, k: 1, combine: true}":           "nothing to combine",
		"manager: {kind: random, combine: true}":               "no parameter combine",
		"world: halcyon, manager: {kind: cucb, combine: true}": "the world cannot combine",
	} {
		if _, err := study.Parse("s.yaml", []byte("{id: a, "+settings+"}"), nil); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", settings, err, want)
		}
	}
	if _, err := study.Parse("s.yaml", []byte("{id: a, world: seven-rooms, lexicon: seven-rooms, "+
		"schedule: {prefer: talk, shift_to: eat}, manager: {kind: probe, combine: true}}"), nil); err != nil {
		t.Error(err)
	}
}

func TestWhatAPolicyWritesIsCheckedRecordedAndRewarded(t *testing.T) {
	var refused error
	loader := study.Loader{Managers: must(manager.Registry{}.With(manager.Kind{Name: "author",
		Tunes: []manager.Tuneable{manager.Distractions}, Acts: manager.AfterMechanics, InRounds: true,
		New: func(manager.Setting) manager.Policy {
			return manager.Stateless(func(h *manager.Handle) {
				refused = h.Write(ifgame.Writing{Type: "combat", Name: "a cup of tea", Text: "Hot.", Success: "Spilt."})
				_ = h.Write(ifgame.Writing{Type: "magic", Name: "a humming\ntop", Text: "It spins.", Success: "It flies."})
			})
		}}))}
	s := must(loader.Parse("s.yaml", []byte("{id: a, manager: author, schedule: {shift_after: 0}}"), nil))
	st, _, _ := s.Start("author", 1)
	entered, used := must(s.Step(st, study.Input{Text: "north"})), must(s.Step(st, study.Input{Text: "enchant the top"}))
	want := trace.Written{ID: "magic/humming-top", Type: "magic", Name: "a humming top", Text: "It spins.", Success: "It flies."}
	if !slices.Equal(entered.Written, []trace.Written{want}) || !slices.Equal(entered.Offered, []string{want.ID}) {
		t.Errorf("wrote %v, and offered %v", entered.Written, entered.Offered)
	}
	if used.Rewarded != "magic" || used.Target != want.ID || !strings.Contains(fmt.Sprint(refused), "labelled none") {
		t.Errorf("rewarded %q for %q, and refused with %v", used.Rewarded, used.Target, refused)
	}
}
