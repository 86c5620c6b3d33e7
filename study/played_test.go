package study

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/study/trace"
)

// playedLine is a row of testdata/played-*.tsv, by column. testdata/README.md describes them.
type playedLine map[string]string

func playedLines(t testing.TB, file string) (lines []playedLine) {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	header := strings.Split(rows[0], "\t")
	for _, row := range rows[1:] {
		cells, line := strings.Split(row, "\t"), playedLine{}
		if len(cells) != len(header) {
			t.Fatalf("%s: %q does not have %d cells", file, row, len(header))
		}
		for i, column := range header {
			line[column] = cells[i]
		}
		lines = append(lines, line)
	}
	return lines
}

func (l playedLine) String() string {
	return fmt.Sprintf("seed %s, turn %s, in %s [%s]: %q", l["seed"], l["turn"], l["room"], l["here"], l["line"])
}

// allows reports whether a value is among a column's alternatives.
func (l playedLine) allows(column, value string) bool {
	return slices.Contains(strings.Split(l[column], "|"), value)
}

// effect names what a turn did, as the columns want and did do.
func effect(before, after *State, turn trace.Turn) string {
	was, is := &before.Game, &after.Game
	switch {
	case turn.ActionType != "":
		return "act:" + turn.Target
	case turn.Room != was.Room:
		return "go:" + turn.Room
	case !turn.Done && (!maps.Equal(was.Moved, is.Moved) || len(was.Opened) != len(is.Opened)) && handles(turn.Reading):
		return "handle:" + turn.Reading[strings.LastIndex(turn.Reading, " ")+1:]
	case turn.Outcome == trace.NotUnderstood:
		return "nothing"
	}
	return "answer"
}

// handles tells taking and opening from a look that happens to bring something to light.
func handles(reading string) bool {
	return !strings.HasPrefix(reading, "examine ") && strings.Contains(reading, " ")
}

func changesNothing(effect string) bool { return !strings.Contains(effect, ":") }

// kindOf is what an unmeant act is tallied under: its action type, or else "go" or "handle".
func kindOf(effect, actionType string) string {
	kind, _, _ := strings.Cut(effect, ":")
	if kind == "act" {
		return actionType
	}
	return kind
}

// replayer keeps a run on the course that it first took, whatever the game now makes of its lines.
type replayer struct {
	*Study
	state *State
}

// try plays a line where it was first typed. Then the run goes on by the plain command for what the game first did.
// If the line still does that, the conversation is the one that the line left, so the next can say "it" or "yes".
func (r *replayer) try(t *testing.T, l playedLine) (did string, turn trace.Turn) {
	t.Helper()
	if r.state.Game.Room != l["room"] {
		t.Fatalf("%s: the run has lost its course, and is in %s", l, r.state.Game.Room)
	}
	r.state.Game.Distractions = strings.FieldsFunc(l["here"], func(r rune) bool { return r == ';' })
	snapshot, _ := json.Marshal(r.state)
	trial, err := r.Resume(snapshot)
	if err != nil {
		t.Fatalf("%s: %v", l, err)
	}
	turn = step(t, r.Study, trial, l["line"])
	did = effect(r.state, trial, turn)

	plain := cmp.Or(l["plain"], "wait")
	for _, exit := range r.CellOf(r.state).Game.Room(l["room"]).Exits {
		if l["did"] == "go:"+exit.To {
			plain = "go " + exit.Direction
		}
	}
	step(t, r.Study, r.state, plain)
	if did == l["did"] || changesNothing(did) && changesNothing(l["did"]) {
		r.state.Game.Conversation = trial.Game.Conversation
	}
	return did, turn
}

// score is how a set of lines fared.
type score struct {
	missed, miscounted int
	unmeant            map[string]int // by kindOf
}

func (s *score) wrong() (n int) {
	for _, times := range s.unmeant {
		n += times
	}
	return n
}

func (s *score) of(lines int) string {
	percent := func(n int) float64 { return 100 * float64(n) / float64(lines) }
	return fmt.Sprintf("%.1f%% as meant (%d missed), %.1f%% something else %v, %.1f%% counted rightly (%d not)",
		percent(lines-s.missed-s.wrong()), s.missed, percent(s.wrong()), s.unmeant, percent(lines-s.miscounted), s.miscounted)
}

// firstPass scores lines by the verdicts that they got when they were played.
func firstPass(lines []playedLine) score {
	s := score{unmeant: map[string]int{}}
	for _, l := range lines {
		switch l["verdict"] {
		case "miss":
			s.missed++
		case "wrong":
			s.unmeant[kindOf(l["did"], l["counted"])]++
		}
		if !l.allows("type", l["counted"]) {
			s.miscounted++
		}
	}
	return s
}

func playAgain(t *testing.T, lines []playedLine) score {
	s, studies := score{unmeant: map[string]int{}}, map[string]*Study{}
	var run replayer
	for _, l := range lines {
		if l["turn"] == "1" {
			if studies[l["study"]] == nil {
				studies[l["study"]] = parse(t, example(t, l["study"]))
			}
			runSeed, _ := strconv.ParseUint(l["seed"], 10, 64)
			run = replayer{studies[l["study"]], start(t, studies[l["study"]], runSeed)}
		}
		did, turn := run.try(t, l)
		switch {
		case l.allows("want", did), did == "answer" && l.allows("want", "nothing"):
		case changesNothing(did):
			s.missed++
			t.Logf("missed: %s wants %s, and got %q", l, l["want"], turn.Reply[:min(len(turn.Reply), 90)])
		default:
			s.unmeant[kindOf(did, turn.ActionType)]++
			t.Logf("unmeant: %s wants %s, and did %s", l, l["want"], did)
		}
		if counted := cmp.Or(turn.CountedAs, "none"); !l.allows("type", counted) {
			s.miscounted++
			t.Logf("miscounted: %s is %s, and counted as %s", l, l["type"], counted)
		}
	}
	return s
}

// knownFaults are the most lines of each set that may miss, do something else, or be miscounted. Another set has none.
var knownFaults = map[string]struct{ missed, wrong, miscounted int }{
	"played-1.tsv": {1, 1, 1},
	"played-2.tsv": {12, 3, 21},
	"played-3.tsv": {11, 1, 12},
	"played-4.tsv": {27, 1, 23},
	"played-5.tsv": {48, 17, 41},
}

// The parser has been tuned on these lines, so this guards against regressions. Only a first pass estimates anything.
func TestConnectedPlay(t *testing.T) {
	files, _ := filepath.Glob("testdata/played-*.tsv")
	if len(files) == 0 {
		t.Fatal("there are no sets")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			lines, known := playedLines(t, file), knownFaults[filepath.Base(file)]
			first, now := firstPass(lines), playAgain(t, lines)
			t.Logf("%d lines\nfirst pass: %s\nnow: %s", len(lines), first.of(len(lines)), now.of(len(lines)))
			if now.missed > known.missed || now.wrong() > known.wrong || now.miscounted > known.miscounted {
				t.Errorf("that is more than the known faults, %+v", known)
			}
		})
	}
}

func TestTheLastTurnAsksForNoFurtherStep(t *testing.T) {
	s := parse(t, example(t, "adaptive"))
	st := start(t, s, 1)
	for s.CellOf(st).turnsLeft(st) > 2 {
		step(t, s, st, "wait")
	}
	const reminder = `Type "continue"`
	if reply := step(t, s, st, "go to the belfry").Reply; !strings.Contains(reply, reminder) {
		t.Errorf("with a turn left, the reply does not say how to walk on: %q", reply)
	}
	if reply := step(t, s, st, "continue").Reply; strings.Contains(reply, reminder) || !strings.Contains(reply, "Forge") {
		t.Errorf("the last turn should reach the Forge and ask for no more: %q", reply)
	}
}
