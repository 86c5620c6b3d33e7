package sim

import (
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/lab/decisions"
	"github.com/waylay-study/waylay/study/trace"
)

func small(managers ...string) Experiment {
	e := Paper()
	e.Groups, e.Trials, e.Managers = []string{"env-missing"}, 2, managers
	return e
}

func prepare(t *testing.T, e Experiment) *simulator {
	t.Helper()
	s, err := newSimulator(e, new(decisions.Tally))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTheScenariosAreThePapers(t *testing.T) {
	s := prepare(t, Paper())
	for group, want := range map[string]int{"env-env": 6, "env-missing": 6, "missing-env": 6, "missing-missing": 2} {
		if got := len(s.scenarios([]string{group})); got != want {
			t.Errorf("%s has %d", group, got)
		}
	}
}

func TestHistoryIsSharedAndTheManagerActsFromTurn100(t *testing.T) {
	e := small("cucb-2", "one-of-each")
	s, histories := prepare(t, e), map[string]int{}
	err := s.playShared(t.Context(), s.trial(scenario{from: 1, to: 3}, 0), func(agent, manager string, turns []trace.Turn) {
		var lines []string
		for n, turn := range turns {
			offered := slices.ContainsFunc(turn.Available, func(s trace.Supply) bool { return s.Distractions > 0 })
			if offered != (n >= ManagerTurn) || turn.Number != n+1 {
				t.Fatalf("%s under %s: %+v", agent, manager, turn)
			}
			lines = append(lines, turn.Command)
		}
		histories[strings.Join(lines[:ManagerTurn], "\n")]++
	})
	if err != nil || len(histories) != 1 {
		t.Errorf("%d histories, %v", len(histories), err)
	}
}

func TestCoresChangeNothingAndTheSeedDoes(t *testing.T) {
	curves := func(cores int, seed uint64) string {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		e := small("cucb-2-replace", "probe")
		e.Seed, e.Trials = seed, 1
		var table strings.Builder
		if err := run(t, e).writeCurves(&table); err != nil {
			t.Fatal(err)
		}
		return table.String()
	}
	if one := curves(1, 5); one != curves(4, 5) || one == curves(4, 6) || strings.Count(one, "\n") != 1+3*2*110 {
		t.Errorf("got %.300s", one)
	}
}

func TestACellMeasuresAsWorkedByHand(t *testing.T) {
	c := newResults(small("none")).Cells[0]
	for _, counted := range []string{"a", ""} {
		turns := make([]trace.Turn, LastTurn+1)
		for n := range turns {
			turns[n].Number = n + 1
		}
		turns[89].CountedAs, turns[90].CountedAs, turns[99].Offered = "b", counted, []string{"a/x", "a+b/y"}
		c.add([]string{"a", "b"}, trial{after: []float64{1, 0}}, turns)
	}
	// From (1, 0), the distance of (2/3, 1/3) is 0.363736 and of (1/2, 1/2) is 0.464501. The second run is a tie.
	p := c.At(0, 100)
	if math.Abs(p.JS-0.414119) > 1e-5 || math.Abs(p.SE-0.050383) > 1e-5 || p.TopAccuracy != 0.75 || p.Distractions != 2 ||
		p.Types != 3 || c.At(0, 99).Distractions != 0 {
		t.Errorf("got %+v", p)
	}
}

func TestMissedShiftsCountAgainstTheMedianDelay(t *testing.T) {
	c := Cell{Runs: 6, alarms: 1, delays: []int{9, 2, 4}}
	if got := c.Detection().MedianDelay; got != 9 {
		t.Errorf("three of five detected: %g", got)
	}
	if c.Runs++; !math.IsInf(c.Detection().MedianDelay, 1) {
		t.Errorf("three of six detected: %g", c.Detection().MedianDelay)
	}
}

func TestManagersRankAsInThePaper(t *testing.T) {
	e := small("none", "epsilon-greedy", "cucb-2", "one-of-each", "probe")
	e.Trials = 4
	r := run(t, e)
	at := func(manager string, turn int) Point { return r.mean("env-missing", manager, 0, turn) }
	for _, pair := range [][2]string{{"none", "epsilon-greedy"}, {"epsilon-greedy", "cucb-2"}, {"cucb-2", "one-of-each"}, {"cucb-2", "probe"}} {
		if worse, better := at(pair[0], EarlyTurn).JS, at(pair[1], EarlyTurn).JS; worse <= better {
			t.Errorf("%s is at %.3f, and %s at %.3f", pair[0], worse, pair[1], better)
		}
	}
	if bandit, probe := at("cucb-2", LastTurn).Distractions, at("probe", LastTurn).Distractions; bandit != 200 || probe > 100 {
		t.Errorf("cucb-2 spent %g, and probe %g", bandit, probe)
	}
}

func TestDetectionIsWrittenBesideTheCurves(t *testing.T) {
	e := small("cucb-2")
	e.Agents, e.Detect = []string{"goal"}, new(2.0)
	r, dir := run(t, e), t.TempDir()
	files, err := r.Write(dir)
	if err != nil || !slices.Equal(files, []string{"curves.csv", "comparison.csv", "detection.csv", "figure-2.svg", "figure-2.png"}) {
		t.Fatalf("wrote %v, %v", files, err)
	}
	table, _ := os.ReadFile(filepath.Join(dir, "detection.csv"))
	if d := r.Cells[0].Detection(); d.MedianDelay > 15 || !strings.Contains(string(table), "env-missing,goal,cucb-2,frequency,2,12,") {
		t.Errorf("%+v\n%s", d, table)
	}
}

func TestMistakesNameTheChoices(t *testing.T) {
	for want, spoil := range map[string]func(*Experiment){
		"cucb-2-replace":   func(e *Experiment) { e.Managers = []string{"cucb"} },
		"exploration":      func(e *Experiment) { e.Agents = nil },
		"given twice":      func(e *Experiment) { e.Models = []string{"choice", "choice"} },
		"missing-env":      func(e *Experiment) { e.Groups = []string{"all"} },
		"peaked or random": func(e *Experiment) { e.Preferences = "flat" },
		"turn or room":     func(e *Experiment) { e.Offers = "" },
		"does not play":    func(e *Experiment) { e.Against = "probe" },
		"give 1 to":        func(e *Experiment) { e.Trials = 0 },
		"give 0 to 5":      func(e *Experiment) { e.Detect = new(math.NaN()) },
	} {
		e := Paper()
		if spoil(&e); e.Validate() == nil || !strings.Contains(e.Validate().Error(), want) {
			t.Errorf("got %v, want %q", e.Validate(), want)
		}
	}
}
