package cli

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/outside/outsidetest"
)

func TestSimulatePlaysTheManagersThatTheUserMeant(t *testing.T) {
	mine := []string{"mine=" + outsidetest.Fake{}.Command()}
	three := []string{"Three = {kind: mine, params: {k: 3}}"}
	for want, c := range map[string]simulateCmd{
		"epsilon-greedy cucb-2 cucb-2-replace cucb-3 one-of-each mine": {managerFlag: managerFlag{Manager: mine}},
		"cucb-2 mine":       {managerFlag: managerFlag{Manager: mine}, Managers: []string{"cucb-2"}},
		"cucb-2 three mine": {managerFlag: managerFlag{Manager: mine}, Managers: []string{"cucb-2"}, Define: three},
		"three":             {managerFlag: managerFlag{Manager: mine}, Managers: []string{"three"}, Define: three},
		`--define: "three" has no manager after a name`: {Define: []string{"three"}},
		"teller offers no distractions": {managerFlag: managerFlag{
			Manager: []string{"teller=" + outsidetest.Fake{Describe: `{"tunes":["plot"]}`}.Command()}}},
	} {
		c.Trials, c.Preferences, c.Offers = 1, "peaked", "turn"
		loader, programs, err := c.start(&console{err: io.Discard})
		if err != nil {
			t.Fatal(err)
		}
		e, err := c.experiment(loader, programs)
		programs.Close()
		if err != nil && !strings.HasPrefix(err.Error(), want) || err == nil && !slices.Equal(e.Managers, strings.Fields(want)) {
			t.Errorf("got %q and %v, want %q", e.Managers, err, want)
		}
	}
}

func TestSimulateSetsAProgramAgainstABuiltInManager(t *testing.T) {
	c := simulateCmd{managerFlag: managerFlag{Manager: []string{"mine=" + outsidetest.Fake{}.Command()}}, Out: t.TempDir(),
		Managers: []string{"cucb-2"}, Agents: []string{"goal"}, Group: []string{"missing-missing"},
		Trials: 1, Preferences: "peaked", Offers: "room"}
	var out strings.Builder
	if err := c.Run(&console{out: &out, err: io.Discard}); err != nil {
		t.Fatal(err)
	}
	table, err := os.ReadFile(filepath.Join(c.Out, "comparison.csv"))
	if err != nil || !strings.Contains(string(table), "missing-missing,mine,choice,2,") || !strings.Contains(out.String(), "Against cucb-2 ") {
		t.Errorf("got\n%s\n%s\nerror %v", &out, table, err)
	}
}
