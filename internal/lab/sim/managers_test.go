package sim

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/model/wire"
	"github.com/waylay-study/waylay/internal/outside/outsidetest"
	"github.com/waylay-study/waylay/manager"
)

// beside is one trial of each scenario, for two agents, with more kinds of manager.
func beside(t *testing.T, kinds []manager.Kind, managers ...string) Experiment {
	t.Helper()
	e := small(managers...)
	e.Trials, e.Agents = 1, []string{"exploration", "goal"}
	var err error
	if e.Loader.Managers, err = e.Loader.Managers.With(kinds...); err != nil {
		t.Fatal(err)
	}
	return e
}

func program(t *testing.T, name string, fake outsidetest.Fake) []manager.Kind {
	return []manager.Kind{manager.Outside(name, outsidetest.Start(t, name, fake.Command()))}
}

// Two managers with one policy must not differ at all, although the user's plays each history by another route.
func TestACopyOfABuiltInManagerGetsItsVeryResults(t *testing.T) {
	for _, detect := range []*float64{nil, new(2.0)} {
		e := beside(t, nil, "copy", "cucb-2")
		e.Defined, e.Detect, e.Models = []Definition{{"copy", "{kind: cucb, k: 2}"}}, detect, []string{"frequency"}
		r := run(t, e)
		for _, agent := range e.Agents {
			if own, builtIn := r.cell("env-missing", agent, "copy"), r.cell("env-missing", agent, "cucb-2"); !slices.Equal(own.sums, builtIn.sums) {
				t.Errorf("%s ends at %+v and %+v", agent, own.At(0, LastTurn), builtIn.At(0, LastTurn))
			}
		}
		if row := r.Standings("env-missing")[0]; row.Against != "cucb-2" || row.Difference != (Interval{}) {
			t.Errorf("got %+v", row)
		}
	}
}

func TestAGoKindPreparesItselfAsEachRunBegins(t *testing.T) {
	type plan struct{ Type string }
	planner := manager.Kind{Name: "planner", Tunes: []manager.Tuneable{manager.Distractions}, Acts: manager.AfterMechanics,
		New: func(manager.Setting) manager.Policy {
			return manager.Keeping(func(h *manager.Handle, own *plan) {
				if own.Type == "" {
					own.Type = "read" // this call offers nothing, so a run that skipped its beginning would be one short
				} else {
					_ = h.Offer(own.Type)
				}
			})
		}}
	if got := run(t, beside(t, []manager.Kind{planner}, "planner")).Standings("env-missing")[0].Things; got != 100 {
		t.Errorf("it offered %g things", got)
	}
}

func TestAProgramSeesEachRunWholeUnderItsOwnNameAndIsMeasuredByBothModels(t *testing.T) {
	log := filepath.Join(t.TempDir(), "requests")
	e := beside(t, program(t, "mine", outsidetest.Fake{Log: log}), "mine", "cucb-2")
	e.Groups, e.Defined = []string{"missing-missing"}, []Definition{{"mine", "{kind: mine, params: {k: 3}, timeout: 60s}"}}
	r := run(t, e)

	requests, err := os.ReadFile(log)
	if err != nil {
		t.Fatal(err)
	}
	asked := map[string]int{}
	for line := range bytes.Lines(requests) {
		var q wire.Decide
		if err := json.Unmarshal(line, &q); err != nil {
			t.Fatal(err)
		}
		if q.Type != wire.TypeDecide {
			continue
		}
		if q.Turn != ManagerTurn+asked[q.Run] || string(q.Params) != `{"k":3}` {
			t.Fatalf("after %d decisions of its run: %s", asked[q.Run], line)
		}
		asked[q.Run]++
	}
	var rows []string
	for _, row := range r.Standings("missing-missing") {
		rows = append(rows, row.Manager+" "+row.Model+" "+row.Against)
		if row.Manager == "mine" && (row.Decisions != 400 || row.Fallbacks != 0 || row.Things != 100) {
			t.Errorf("got %+v", row)
		}
	}
	want := []string{"mine frequency cucb-2", "cucb-2 frequency ", "mine choice cucb-2", "cucb-2 choice "}
	if text := summary(t, r); len(asked) != 4 || !slices.Equal(rows, want) || !strings.Contains(text, "400 decisions, and none fell back") {
		t.Errorf("%d runs, rows %q, and\n%s", len(asked), rows, text)
	}
}

func TestTwoDefinitionsOfOneProgramShareNoRunName(t *testing.T) {
	log := filepath.Join(t.TempDir(), "requests")
	e := beside(t, program(t, "mine", outsidetest.Fake{Log: log}), "one", "two")
	e.Groups, e.Agents = []string{"missing-missing"}, []string{"goal"}
	e.Defined = []Definition{{"one", "{kind: mine, params: {k: 1}, timeout: 60s}"}, {"two", "{kind: mine, timeout: 60s}"}}
	r := run(t, e)

	requests, err := os.ReadFile(log)
	if err != nil {
		t.Fatal(err)
	}
	names := map[string]bool{}
	for line := range bytes.Lines(requests) {
		var q wire.Decide
		if err := json.Unmarshal(line, &q); err != nil {
			t.Fatal(err)
		}
		if q.Type == wire.TypeDecide {
			names[q.Run] = true
		}
	}
	if len(names) != r.Runs {
		t.Errorf("%d runs had %d names", r.Runs, len(names))
	}
}

func TestFallbacksAreInTheSummaryTheTableAndTheFigure(t *testing.T) {
	flaky := outsidetest.Start(t, "flaky", outsidetest.Fake{DieAt: 50}.URL(t))
	e := beside(t, []manager.Kind{manager.Outside("flaky", flaky)}, "flaky")
	e.Groups, e.Models = []string{"missing-missing"}, []string{"frequency"}
	e.Defined = []Definition{{"flaky", "{kind: flaky, timeout: 60s}"}}
	r := run(t, e)
	var table strings.Builder
	if err := r.writeComparison(&table); err != nil || !strings.HasSuffix(table.String(), ",98,98,400,8\n") {
		t.Errorf("got %s, %v", &table, err)
	}
	for _, text := range []string{summary(t, r), r.figure("missing-missing").Note} {
		if !strings.Contains(text, "the fallback made 8 of 400 decisions (8 error)") {
			t.Errorf("got %s", text)
		}
	}
}

func TestABrokenProgramStopsTheExperiment(t *testing.T) {
	e := beside(t, program(t, "mine", outsidetest.Fake{Answer: `{"offer":["juggle"]}`}), "mine")
	_, err := e.Run(t.Context(), func(int, int) {})
	if err == nil || !strings.Contains(err.Error(), "mine: stopped") || !strings.Contains(err.Error(), "juggle") {
		t.Errorf("got %v", err)
	}
}

func TestMistakesInTheUsersManagersAreNamed(t *testing.T) {
	teller := manager.Kind{Name: "teller", Tunes: []manager.Tuneable{manager.Plot}}
	for want, defined := range map[string][]Definition{
		"already has a manager called cucb-2": {{"cucb-2", "cucb"}},
		"cannot be a name":                    {{"my own", "cucb"}},
		"given twice":                         {{"a", "cucb"}, {"a", "probe"}},
		"a, defined as {kind: cucb, k: 9}: ":  {{"a", "{kind: cucb, k: 9}"}},
		"a, defined as {kind: cucb: ":         {{"a", "{kind: cucb"}},
		`a, defined as cubc: `:                {{"a", "cubc"}},
		"a offers no distractions":            {{"a", "none"}},
		"teller offers no distractions":       nil,
	} {
		e := beside(t, []manager.Kind{teller}, "a")
		if e.Defined = defined; defined == nil {
			e.Managers = []string{"teller"}
		}
		_, err := e.Run(t.Context(), func(int, int) {})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), ".yaml") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCombinedThingsCountOnceAndTheirTypesEach(t *testing.T) {
	e := small("cucb-2-combo", "probe-combo")
	e.Trials, e.Agents = 1, []string{"goal"}
	rows := run(t, e).Standings("env-missing")
	if bandit := rows[0]; bandit.Things != 100 || bandit.Types != 200 {
		t.Errorf("got %+v", bandit)
	}
	if probe := rows[1]; probe.Model != "choice" || probe.Things >= probe.Types {
		t.Errorf("got %+v", probe)
	}
}
