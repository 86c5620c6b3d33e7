package cli

import (
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/model/wire"
	"github.com/waylay-study/waylay/internal/outside/outsidetest"
)

func mine(target string) managerFlag { return managerFlag{Manager: []string{"mine=" + target}} }

// tried is all that "waylay managers --try mine" says, and whether it passes.
func tried(c managersCmd) (string, bool) {
	var out strings.Builder
	c.Try = "mine"
	if err := c.Run(&console{out: &out, err: io.Discard}); err != nil {
		return out.String() + err.Error(), false
	}
	return out.String(), true
}

func TestATrialJudgesAnswersAsAStudyWould(t *testing.T) {
	for _, c := range []struct {
		fake   outsidetest.Fake
		passes bool
		says   string
	}{
		{outsidetest.Fake{}, true, "mine gave 20 answers, all usable"},
		{outsidetest.Fake{Answer: outsidetest.Writing}, true, "all usable"},
		{outsidetest.Fake{Answer: `{"offer":[["crafting","magic"]]}`}, true, "all usable"},
		{outsidetest.Fake{Describe: `{"tunes":["plot"]}`}, true, `"manipulations":`},
		{outsidetest.Fake{Describe: `{"tunes":["variants"]}`}, true, `"when":"before"`},
		{outsidetest.Fake{Describe: `{"tunes":["movables"]}`}, true, `"movables":`},
		{outsidetest.Fake{Describe: `{"params":{"k":3}}`}, true, `"params":{"k":3}`},
		{outsidetest.Fake{Describe: `{"tunes":["weather"]}`}, false, `"weather" in tunes`},
		{outsidetest.Fake{Answer: `{"offer":["craftin"]}`}, false, `"craftin"`},
		{outsidetest.Fake{Answer: `{"state":"` + strings.Repeat("x", 33<<10) + `"}`}, false, "state"},
		{outsidetest.Fake{DieAt: 13}, false, "RuntimeError: the fake was told to die"},
	} {
		said, passed := tried(managersCmd{managerFlag: mine(c.fake.Command())})
		if passed != c.passes || !strings.Contains(said, c.says) || strings.Contains(said, "Note:") {
			t.Errorf("want %t and %s, got %t:\n%.3000s", c.passes, c.says, passed, said)
		}
	}
}

func TestATrialTakesTheProgramItselfInPlaceOfItsName(t *testing.T) {
	c := managersCmd{Try: "mine = " + outsidetest.Fake{}.Command()}
	if err := c.Run(&console{out: io.Discard}); err != nil {
		t.Error(err)
	}
}

func TestATrialNotesWhatWouldSpoilAStudy(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not installed")
	}
	file := classifyFixture(t, "study.yaml", `
id: s
schedule: {shift_after: 0, turns: 2}
distractions: {offers: turn}
conditions: [{name: a, manager: none}, {name: b, manager: {kind: mine, params: {wait: 0.1}, timeout: 50ms}}]`)
	script := func(statement string) managerFlag {
		return mine("python3 '" + classifyFixture(t, "mine.py", `
import json, random, sys, time
for line in sys.stdin:
    q = json.loads(line)
    a = {"id": q["id"], "version": "1"}
    if q["type"] == "decide":
        a = {"id": q["id"]}
        `+statement+`
    print(json.dumps(a), flush=True)`) + "'")
	}
	said, passed := tried(managersCmd{Study: file, managerFlag: script(`time.sleep(q["params"]["wait"]); a["state"] = random.random()`)})
	for _, want := range []string{"the timeout is 50ms", "simulations will not repeat", "answers one at a time"} {
		if !passed || !strings.Contains(said, want) {
			t.Errorf("want a pass and %q, got:\n%s", want, said)
		}
	}
	if said, passed = tried(managersCmd{managerFlag: script(`print("thinking")`)}); passed || !strings.Contains(said, "file=sys.stderr") {
		t.Errorf("with logs among the answers:\n%s", said)
	}
}

func TestABadManagerFlagStartsNothing(t *testing.T) {
	fake := outsidetest.Fake{Log: filepath.Join(t.TempDir(), "requests")}
	for second, want := range map[string]string{
		"cucb=python3 cucb.py": "there is already a manager called cucb",
		"mine=python3 b.py":    "there is already a manager called mine",
		"python3 b.py":         "give a name and a command",
	} {
		flag := managerFlag{Manager: []string{"mine=" + fake.Command(), second}}
		if _, _, err := flag.start(&console{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", second, err)
		}
	}
	if _, err := os.Stat(fake.Log); err == nil {
		t.Error("the first program was started")
	}
	if said, passed := tried(managersCmd{}); passed || !strings.Contains(said, `--manager "mine=python3 mine.py"`) {
		t.Errorf("with no --manager: %s", said)
	}
}

func TestTheServersLogQuotesAProgramOnlyUntilItIsToldOfARun(t *testing.T) {
	var log strings.Builder
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	for _, c := range []struct {
		fake       outsidetest.Fake
		has, lacks string
	}{
		{outsidetest.Fake{Describe: `{"error":"no key"}`}, "no key", "console"},
		{outsidetest.Fake{Answer: `{"error":"I am Ann"}`}, "fault=error", "Ann"},
		{outsidetest.Fake{Answer: `{"offer":["I am Ann"]}`}, "fault=invalid", "Ann"},
		{outsidetest.Fake{DieAt: 1}, "fault=error", "RuntimeError"},
	} {
		log.Reset()
		flag := mine(c.fake.Command())
		_, programs, err := flag.startServing(&console{})
		if err != nil {
			t.Fatal(err)
		}
		_ = programs[0].Decide(t.Context(), wire.Decide{}, time.Minute, func(answer json.RawMessage) error {
			return errors.New(string(answer))
		})
		programs.Close()
		if !strings.Contains(log.String(), c.has) || strings.Contains(log.String(), c.lacks) {
			t.Errorf("want %q without %q, got:\n%s", c.has, c.lacks, &log)
		}
	}
}

func TestManagersListsAnOutsideOneAsItDescribesItself(t *testing.T) {
	var out strings.Builder
	fake := outsidetest.Fake{Describe: `{"about":"guesses well","params":{"k":3}}`}
	if err := (&managersCmd{managerFlag: mine(fake.URL(t))}).Run(&console{out: &out}); err != nil {
		t.Fatal(err)
	}
	if _, own, _ := strings.Cut(out.String(), "mine: guesses well\n"); !strings.Contains(own, `params: {"k":3}, timeout`) {
		t.Errorf("got:\n%s", own)
	}
}

func TestPlayGoesOnAndSaysWhyWhenTheProgramIsLate(t *testing.T) {
	file := classifyFixture(t, "study.yaml", `
id: s
schedule: {shift_after: 0, turns: 3}
distractions: {offers: turn}
conditions: [{name: a, manager: {kind: mine, timeout: 10ms}}]`)
	var out, complaints strings.Builder
	c := playCmd{managerFlag: mine(outsidetest.Fake{Delay: time.Minute}.Command()), Study: file, Order: 1, JSON: true}
	if err := c.Run(&console{in: strings.NewReader("look\nlook\nlook\n"), out: &out, err: &complaints}); err != nil {
		t.Fatal(err)
	}
	if strings.Count(out.String(), "\n") != 4 || strings.Count(complaints.String(), "manager mine: it did not answer in time (10ms)") != 1 {
		t.Errorf("got:\n%s\nand:\n%s", &out, &complaints)
	}
}
