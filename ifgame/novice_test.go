package ifgame

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/waylay-study/waylay/ifgame/internal/reading"
)

// noviceLine is a row of testdata/novice-*.tsv, which testdata/README.md describes.
type noviceLine struct {
	room, text, meant string
	extra             []string
}

func noviceLines(t testing.TB, set string) []noviceLine {
	t.Helper()
	data, err := os.ReadFile("testdata/novice-" + set + ".tsv")
	if err != nil {
		t.Fatal(err)
	}
	var lines []noviceLine
	for _, row := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		cells := strings.Split(strings.TrimSuffix(row, "\r"), "\t")
		if len(cells) != 4 {
			t.Fatalf("set %s: %q does not have four cells", set, row)
		}
		lines = append(lines, noviceLine{room: cells[0], text: cells[2], meant: cells[3],
			extra: strings.FieldsFunc(cells[1], func(r rune) bool { return r == ';' })})
	}
	return lines
}

type verdict string

const (
	asMeant       verdict = "meant"
	somethingElse verdict = "something else"
	harmlessMiss  verdict = "harmless miss"
)

// judge plays a line. Any action carried out counts as a change, even talk that leaves no trace in the state.
func (l noviceLine) judge(t testing.TB) (verdict, reading.Command) {
	p := enter(t, l.room, l.extra...)
	before, cmd := p.world(), p.parse(l.text)
	res := p.Do(&p.state, Command{cmd})
	changed := p.world() != before || res.ActionType != ""
	kind, object, _ := strings.Cut(l.meant, ":")
	onObject := cmd.Target != nil && cmd.Target.Listed == object
	var right bool
	switch kind {
	case "act":
		right = changed && onObject && (cmd.Action == reading.DoAct || cmd.Action == reading.DoTake)
	case "offer":
		right = !changed && onObject && (res.Asked || res.Hinted)
	case "go":
		right = res.Entered && (object == "any" || object == cmd.Direction)
	case "examine":
		right = cmd.Action == reading.DoExamine && (onObject || object == "scenery" && !cmd.Target.IsListed())
		if cmd.Action == reading.DoExplain && onObject { // "what is a skua" has the word explained, and then the thing
			right = !changed && cmd.Target.Text != "" && strings.Contains(p.Describe(&p.state, res), cmd.Target.Text)
		}
	case "look":
		right = res.showRoom && !changed
	case "info":
		right = slices.Contains([]reading.Action{reading.DoExplain, reading.DoHelp, reading.DoQuests, reading.DoInventory, reading.DoExits, reading.DoLocate, reading.DoPeek}, cmd.Action)
	case "nothing":
		right = !changed
	default:
		t.Fatalf("%q: unknown meaning %q", l.text, l.meant)
	}
	switch {
	case right:
		return asMeant, cmd
	case changed:
		return somethingElse, cmd
	}
	return harmlessMiss, cmd
}

// The parser has been tuned on these lines, so this guards against regressions and estimates nothing.
func TestNoviceLines(t *testing.T) {
	harmlessMisses := []int{1, 1, 3, 5, 3, 0, 4} // of each set in turn; lower one when a miss is fixed
	for i, want := range harmlessMisses {
		set := strconv.Itoa(i + 1)
		t.Run(set, func(t *testing.T) {
			lines, tally := noviceLines(t, set), map[verdict]int{}
			for _, l := range lines {
				v, cmd := l.judge(t)
				if tally[v]++; v != asMeant {
					t.Logf("%s: %s %q: %q meant %s, read as %s %q", v, l.room, l.extra, l.text, l.meant, cmd.Action, cmd.Spelt())
				}
			}
			t.Logf("of %d lines: %v", len(lines), tally)
			if tally[harmlessMiss] != want || tally[somethingElse] > 0 {
				t.Errorf("want %d harmless misses, and nothing else done", want)
			}
		})
	}
}

func BenchmarkParseAndClassify(b *testing.B) {
	lines := slices.Concat(noviceLines(b, "1"), noviceLines(b, "2"), noviceLines(b, "3"))
	players := make([]*player, len(lines))
	for i, l := range lines {
		players[i] = enter(b, l.room, l.extra...)
	}
	var times []time.Duration
	b.ReportAllocs()
	for i := 0; b.Loop(); i = (i + 1) % len(lines) {
		start := time.Now()
		players[i].parse(lines[i].text)
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)/2].Nanoseconds())/1000, "median-µs/line")
	b.ReportMetric(float64(times[len(times)*99/100].Nanoseconds())/1000, "p99-µs/line")
}

// BenchmarkTurn is a simulated player's turn: list the things, type a plain command, and read the reply.
func BenchmarkTurn(b *testing.B) {
	p := enter(b, "market-square")
	b.ReportAllocs()
	for b.Loop() {
		exits := p.roomByID[p.state.Room].Exits
		line := "go " + exits[p.state.draws(p.state.Turn, "bot").IntN(len(exits))].Direction
		if things := p.Things(&p.state); len(things) > 0 && p.state.Turn%2 == 0 {
			line = things[0].Command
		}
		res := p.play(line)
		if res.Entered {
			p.Place(&p.state, p.types[p.state.Turn%len(p.types)].Name)
		}
		p.Describe(&p.state, res)
	}
}
