package outside_test

import (
	"slices"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/outside"
	"github.com/waylay-study/waylay/internal/outside/outsidetest"
	"github.com/waylay-study/waylay/internal/players/agent"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
)

// BenchmarkTurn times turns that each need a decision, which offers one distraction. What a trivial program adds is
// its median less that of the built-in manager.
func BenchmarkTurn(b *testing.B) {
	b.Run("built-in", func(b *testing.B) { timeTurns(b, study.Loader{}, "{kind: random, k: 1}") })
	for _, way := range []struct {
		name   string
		target func(testing.TB) string
	}{
		{"python", func(b testing.TB) string { return python(b, answering("pass")) }},
		{"go", func(testing.TB) string { return outsidetest.Fake{}.Command() }},
		{"http", outsidetest.Fake{}.URL},
	} {
		b.Run(way.name, func(b *testing.B) {
			p := outsidetest.Start(b, "trivial", way.target(b))
			timeTurns(b, loaderWith(b, p), "trivial")
			if h := p.Health(); h.Fallbacks() > 0 || h.OK < b.N*9/10 {
				b.Errorf("in %d turns: %+v", b.N, h)
			}
		})
	}
}

func loaderWith(t testing.TB, p *outside.Program) study.Loader {
	registry, err := manager.Registry{}.With(manager.Outside(p.Name(), p))
	if err != nil {
		t.Fatal(err)
	}
	return study.Loader{Managers: registry}
}

func timeTurns(b *testing.B, loader study.Loader, spec string) {
	s, err := loader.Parse("bench.yaml", []byte(`
id: bench
schedule: {prefer: diplomacy, shift_to: crafting, shift_after: 1, detection_offset: 0, turns: 75}
distractions: {offers: turn}
conditions: [{name: only, manager: `+spec+`}]`), nil)
	if err != nil {
		b.Fatal(err)
	}
	player := agent.NewTroupe(s).For(s.Cells()[0], agent.PaperKinds()[0], agent.Obedient)
	var st *study.State
	var times []time.Duration
	for b.Loop() {
		if st == nil || s.Done(st) {
			if st, _, err = s.Begin(study.Assignment{Condition: "only"}, uint64(len(times))); err != nil {
				b.Fatal(err)
			}
		}
		line := player.Next(st)
		began := time.Now()
		if _, err := s.Step(st, study.Input{Text: line}); err != nil {
			b.Fatal(err)
		}
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
}
