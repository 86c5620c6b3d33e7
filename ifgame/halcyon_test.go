package ifgame

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/waylay-study/waylay/ifgame/internal/reading"
	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/seed"
)

var halcyon = sync.OnceValues(func() (*World, error) {
	data, _ := Bundled("halcyon")
	return ParseWorld("halcyon.yaml", data)
})

// begin starts a world as a study does, and plays lines separated by " | ", all of which must work.
func begin(t testing.TB, load func() (*World, error), lines string) *player {
	t.Helper()
	w, err := load()
	if err != nil {
		t.Fatal(err)
	}
	lexicon, err := adventure()
	if err != nil {
		t.Fatal(err)
	}
	p := &player{Game: &Game{w, Options{SuccessRate: 1, Spelling: true, Hints: true}}, lexicon: lexicon, state: w.Start(1)}
	for line := range strings.SplitSeq(lines, " | ") {
		if line == "" {
			continue
		}
		if res := p.play(line); res.Outcome != OK {
			t.Fatalf("%q: %s", line, p.Describe(&p.state, res))
		}
	}
	return p
}

func TestHalcyonEndings(t *testing.T) {
	plot := begin(t, halcyon, "").Plot()
	endings := slices.DeleteFunc(slices.Clone(plot), func(p PlotPoint) bool { return !p.Ending })
	if len(plot) != 25 || len(endings) != 2 {
		t.Fatalf("%d plot points and %d endings", len(plot), len(endings))
	}
	for _, ending := range endings {
		t.Run(ending.ID, func(t *testing.T) {
			p := begin(t, halcyon, "")
			t.Log(p.Opening(&p.state))
			var reported []string
			var last Result
			for _, line := range ending.Walkthrough {
				last = p.play(line)
				reported = append(reported, last.PlotPoints...)
				t.Logf("> %s\n%s", line, p.Describe(&p.state, last))
				data, _ := json.Marshal(p.state) // plain data
				p.state = State{}
				if err := json.Unmarshal(data, &p.state); err != nil || !p.Fits(&p.state) || last.Outcome != OK {
					t.Fatalf("%q: %s, %v", line, last.Outcome, err)
				}
			}
			if last.Ending != ending.ID || !slices.Equal(reported, p.state.PlotPoints()) {
				t.Errorf("ended at %q; reported %v of %v", last.Ending, reported, p.state.PlotPoints())
			}
			if p.play("north").Outcome != Refused || p.Choices(&p.state) != nil {
				t.Error("play goes on after the ending")
			}
		})
	}
}

// A player who taps at random, against a manager who meddles at random, always reaches an ending. On the way every
// choice is read as what it says, previews are true, and plot points keep their order.
func TestHalcyonSurvivesRandomPlayAndManagement(t *testing.T) {
	endings := map[string]int{}
	for run := range uint64(8) {
		p, random := begin(t, halcyon, ""), seed.Source{Seed: run}.For("test")
		s, tried := &p.state, map[string]int{}
		for s.Ending == "" {
			if s.Turn > 20000 {
				t.Fatalf("run %d is stuck after %v", run, s.Plot)
			}
			choices := p.Choices(s)
			seed.Shuffle(random, choices)
			c := slices.MinFunc(choices, func(a, b Choice) int { return tried[s.Room+a.Text] - tried[s.Room+b.Text] })
			tried[s.Room+c.Text]++
			cmd := p.parse(c.Text)
			checkReading(t, c, cmd)
			before := p.world()
			preview := p.Preview(s, Command{cmd})
			if p.world() != before {
				t.Fatalf("previewing %q changed the world", c.Text)
			}
			meddles := len(preview.Variants) > 0 && random.IntN(3) > 0
			if meddles {
				if err := p.SetVariant(s, Command{cmd}, preview.Variants[random.IntN(len(preview.Variants))].ID); err != nil {
					t.Fatal(err)
				}
			}
			res := p.Do(s, Command{cmd})
			if meddles != (res.Variant != "") || !meddles && !reflect.DeepEqual(res, preview.Result) {
				t.Fatalf("%q: previewed %+v, got %+v", c.Text, preview, res)
			}
			if random.IntN(25) == 0 {
				if legal := p.Manipulations(s); len(legal) > 0 {
					m := legal[random.IntN(len(legal))]
					if err := p.Manipulate(s, &res, m.Point, m.Kind); err != nil {
						t.Fatal(err)
					}
				}
			}
			if s.Ending == "" && len(res.PlotPoints) > 0 {
				checkGraphIsExact(t, p)
				clear(tried)
			}
		}
		endings[s.Ending]++
		var past State
		for _, event := range s.Plot {
			if point := p.pointByID[event.Point]; event.Kind == Happened && (!past.isDue(point) || past.denial(point) != nil) {
				t.Errorf("run %d: %s happened after only %v", run, event.Point, past.Plot)
			}
			past.Plot = append(past.Plot, event)
		}
	}
	if len(endings) != 2 {
		t.Errorf("reached only %v", slices.Collect(maps.Keys(endings)))
	}
}

func checkReading(t *testing.T, c Choice, cmd reading.Command) {
	t.Helper()
	want := map[ChoiceKind]reading.Action{ChooseGo: reading.DoGo, ChooseExamine: reading.DoExamine, ChooseTake: reading.DoTake, ChooseOpen: reading.DoOpen, ChooseUnlock: reading.DoOpen}[c.Kind]
	if want == "" {
		want = reading.DoAct
	}
	right := cmd.Action == want && (want == reading.DoGo && cmd.Direction == c.Direction || cmd.Target != nil && cmd.Target.ID == c.Target)
	if c.Kind == ChooseShow || c.Kind == ChooseGive {
		right = right && cmd.Item != nil && cmd.Item.ID == c.Object
	}
	if !right || cmd.Rest != "" {
		t.Fatalf("%q is read as %s %q", c.Text, cmd.Action, cmd.Spelt())
	}
}

// checkGraphIsExact makes sure that each point which the graph allows next can happen without any other.
func checkGraphIsExact(t *testing.T, p *player) {
	t.Helper()
	s := &p.state
	for i := range p.def.Plot {
		next := &p.def.Plot[i]
		if s.happened(next.ID) || !s.isDue(next) || s.denial(next) != nil {
			continue
		}
		end := p.exhaust(s, func(e *world.Entity, index int) bool {
			point := p.pointOf(e.Acts[index].Sets)
			return point == nil || point == next
		})
		if !end.happened(next.ID) {
			t.Fatalf("the graph allows %s after %v, and the world does not", next.ID, s.PlotPoints())
		}
	}
}

func BenchmarkMysteryTurn(b *testing.B) {
	p := begin(b, halcyon, "")
	lines := p.Walkthrough()
	for b.Loop() {
		if p.state.Ending != "" {
			p.state = p.Start(1)
		}
		p.reply(lines[p.state.Turn])
	}
}

func BenchmarkManipulations(b *testing.B) {
	p := begin(b, halcyon, "")
	for b.Loop() {
		p.Manipulations(&p.state)
	}
}
