package manager_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/players/sleuth"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func mystery(settings string) *study.Study {
	return must(study.Parse("s.yaml", []byte("id: a\nworld: halcyon\n"+settings), nil))
}

// playThrough calls each before every line of a simulated player's run, and it must play that line.
func playThrough(t testing.TB, s *study.Study, condition string, runSeed uint64, each func(*study.State, study.Input)) *study.State {
	t.Helper()
	st, _, err := s.Start(condition, runSeed)
	if err != nil {
		t.Fatal(err)
	}
	for player := sleuth.New(s.Game, seed.Source{Seed: runSeed}.For("player")); !s.Done(st); {
		each(st, study.Input{Text: player.Next(st)})
	}
	return st
}

// With manipulation free, and at random, managers deny all that they can.
func TestNoManagerMakesTheStoryUnwinnable(t *testing.T) {
	s := mystery(`schedule: {turns: 1000}
evaluation: {cost: 0}
conditions:
  - {name: sbdm, manager: {kind: sbdm, nodes: 5000}}
  - {name: gem, manager: {kind: gem, nodes: 5000}}
  - {name: plot, manager: {kind: random-plot, chance: 1}}
  - {name: variant, manager: {kind: random-variant, chance: 1}}`)
	kinds := map[string]int{}
	for _, condition := range s.ConditionNames() {
		for runSeed := range uint64(15) {
			end := playThrough(t, s, condition, runSeed, func(st *study.State, in study.Input) {
				for _, i := range must(s.Step(st, in)).Interventions {
					if kinds[i.Kind]++; !s.Game.Winnable(&st.Game) {
						t.Fatalf("%s, seed %d: %+v leaves no ending", condition, runSeed, i)
					}
				}
			})
			if end.Game.Ending == "" {
				t.Errorf("%s, seed %d: the player reached no ending: %v", condition, runSeed, end.Game.Plot)
			}
		}
	}
	for _, kind := range []string{"cause", "deny", "temporarily_deny", "reenable", "hint", "variant", "prevent"} {
		if kinds[kind] == 0 {
			t.Errorf("no manager tried %s: %v", kind, kinds)
		}
	}
}

// Thue and Bulitko, section 4.2. A player who is on the trail of the bird turns aside to talk to Mr Crake. Each
// manager is given the same aim, and tries everything that its declaration allows.
func TestGEMCanPreventAStateAndSBDMCannot(t *testing.T) {
	const unwanted = "met-crake"
	lines := []string{"south", "east", "talk to Madame", "west", "west", "talk to Crake"}
	reaches := func(s *study.Study, condition string) bool {
		st, _, _ := s.Start(condition, 1)
		for _, line := range lines {
			must(s.Step(st, study.Input{Text: line}))
		}
		return slices.Contains(st.Game.PlotPoints(), unwanted)
	}
	for name, prevents := range map[string]bool{"gem": true, "sbdm": false} {
		kind := manager.Kinds()[slices.IndexFunc(manager.Kinds(), func(k manager.Kind) bool { return k.Name == name })]
		answered := false
		kind.Name, kind.Validate = "guard", nil
		kind.Tunes, kind.Sees = []manager.Tuneable{manager.Plot, manager.Variants}, []manager.Sight{manager.Action} // only Acts differs
		kind.New = func(manager.Setting) manager.Policy {
			return manager.Stateless(func(h *manager.Handle) {
				if slices.Contains(h.Action().PlotPoints, unwanted) {
					answered = true
					_, _ = h.SetVariant("long-shot"), h.Manipulate(unwanted, ifgame.TemporarilyDeny)
				}
			})
		}
		if reached := reaches(must(mystery("").WithManager(kind)), "guard"); !answered || reached == prevents {
			t.Errorf("with the opportunity of %s: answered %t, and the state was reached: %t", name, answered, reached)
		}
	}

	// The managers themselves: whenever sbdm lets a line be typed, it has the effect that it would have had.
	s := mystery("conditions: [{name: gem, manager: gem}, {name: sbdm, manager: sbdm}]\nschedule: {turns: 200}")
	for name, prevents := range map[string]bool{"gem": true, "sbdm": false} {
		prevented := 0
		for runSeed := range uint64(3) {
			playThrough(t, s, name, runSeed, func(st *study.State, in study.Input) {
				coming := s.Game.Preview(&st.Game, s.Game.Parse(&st.Game, in.Text, "")).PlotPoints
				if turn := must(s.Step(st, in)); len(coming) > 0 && !slices.Contains(turn.PlotPoints, coming[0]) {
					prevented++
				}
			})
		}
		if prevented > 0 != prevents {
			t.Errorf("%s prevented %d plot points", name, prevented)
		}
	}
}

func TestEveryTurnOfAManagedRunResumes(t *testing.T) {
	s := must(study.Thaw(mystery("schedule: {turns: 60, plays: 2}\nconditions: [{name: gem, manager: gem}, {name: sbdm, manager: sbdm}]").Freeze()))
	for _, condition := range s.ConditionNames() {
		interventions := 0
		end := playThrough(t, s, condition, 4, func(st *study.State, in study.Input) {
			resumed := must(s.Resume(must(json.Marshal(st))))
			turn, again := must(s.Step(st, in)), must(s.Step(resumed, in))
			if interventions += len(turn.Interventions); !reflect.DeepEqual(turn, again) {
				t.Fatalf("resumed, the turn differs:\n%+v\n%+v", turn, again)
			}
		})
		end.Manager.Own = json.RawMessage(`{"stops":"many"}`)
		if _, err := s.Resume(must(json.Marshal(end))); err == nil || interventions == 0 {
			t.Errorf("%s: %d interventions, and a damaged snapshot gives %v", condition, interventions, err)
		}
	}
}

func TestWhatIsDoneAsAPlayBeginsIsRecordedOnceWithItsFirstTurn(t *testing.T) {
	s := must(mystery("schedule: {turns: 2, plays: 2}").WithManager(manager.Kind{Name: "counter", Acts: manager.AfterMechanics,
		New: func(manager.Setting) manager.Policy {
			return manager.Keeping(func(h *manager.Handle, calls *int) {
				if *calls++; h.Begins() {
					h.Believe("calls", float64(*calls))
				}
			})
		}}))
	var got [][]trace.Belief
	playThrough(t, s, "counter", 1, func(st *study.State, in study.Input) { got = append(got, must(s.Step(st, in)).Beliefs) })
	if want := [][]trace.Belief{{{When: "start", Name: "calls", Value: 1}}, nil, {{When: "start", Name: "calls", Value: 4}}, nil}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestMistakesNameThePlaceAndTheFix(t *testing.T) {
	for _, c := range [][3]string{
		{"conditions: [{name: a, manager: sbdm}]", "conditions[0].manager", "use a world with a plot"},
		{"conditions: [{name: a, manager: random-variant}]", "conditions[0].manager", "give some acts variants"},
		{"conditions: [{name: a, manager: random-plot}]", "conditions[0].manager", "give some a hint"},
		{"evaluation: {cost: 1}", "evaluation", "remove evaluation"},
		{"world: halcyon\nconditions: [{name: a, manager: cucb}]", "conditions[0].manager", "has no distractions"},
		{"world: halcyon\nconditions: [{name: a, manager: {kind: gem, nodes: 9}}]", "manager.nodes", "from 5000"},
		{"world: halcyon\nconditions: [{name: a, manager: {kind: sbdm, k: 2}}]", "manager.k", "remove it"},
		{"world: halcyon\nconditions: [{name: a, manager: {kind: random-plot, chance: 2}}]", "manager.chance", "from 0 to 1"},
		{"world: halcyon\nevaluation: {cost: -1}", "evaluation.cost", "from 0 to 100"},
		{"world: halcyon\nevaluation: {places: 0, topics: 0}", "evaluation", "give places or topics a weight"},
	} {
		_, err := study.Parse("s.yaml", []byte("id: a\n"+c[0]), nil)
		if err == nil || !strings.Contains(err.Error(), c[1]) || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v", c[0], err)
		}
	}
}

// BenchmarkDecision times whole turns in which a manager searched, at the default budget.
func BenchmarkDecision(b *testing.B) {
	for _, kind := range []string{"sbdm", "gem"} {
		b.Run(kind, func(b *testing.B) {
			s := mystery("schedule: {turns: 200}\nconditions: [{name: a, manager: " + kind + "}]")
			var times []time.Duration
			for runSeed := uint64(0); b.Loop(); runSeed++ {
				playThrough(b, s, "a", runSeed, func(st *study.State, in study.Input) {
					began := time.Now()
					if turn := must(s.Step(st, in)); slices.ContainsFunc(turn.Beliefs, func(b trace.Belief) bool { return b.Name == "expected_gain" }) {
						times = append(times, time.Since(began))
					}
				})
			}
			slices.Sort(times)
			b.ReportMetric(float64(len(times)), "decisions")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "p50-ms")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
