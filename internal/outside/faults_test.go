package outside_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/model/wire"
	"github.com/waylay-study/waylay/internal/outside"
	"github.com/waylay-study/waylay/internal/outside/outsidetest"
)

// interpreter is Python itself, without any slow launcher that stands for it.
var interpreter = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
})

// python returns the command that runs a script.
func python(t testing.TB, script string) string {
	t.Helper()
	program, err := interpreter()
	if err != nil {
		t.Skip("python3 is not installed")
	}
	file := filepath.Join(t.TempDir(), "my manager.py")
	if err := os.WriteFile(file, []byte("import json, os, sys, time\n"+script), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PYTHONUNBUFFERED", "")
	return "'" + string(program) + "' -S '" + file + "'"
}

// answering is a sound program, but for the statement that it runs in place of answering the run "odd".
func answering(statement string) string {
	return `
def say(text): print(text, flush=True)
for line in sys.stdin:
    q = json.loads(line)
    a = {"id": q["id"], "version": "1"} if q["type"] == "describe" else {"id": q["id"], "offer": ["magic"]}
    if q.get("run") == "odd":
        ` + statement + `
    else:
        say(json.dumps(a))
`
}

var odd = wire.Decide{Run: "odd"}

func outcome(err error) string {
	switch {
	case err == nil:
		return "ok"
	case errors.Is(err, wire.ErrTimeout):
		return "timeout"
	case errors.Is(err, wire.ErrInvalid):
		return "invalid"
	}
	return "error"
}

func TestAPythonMistakeIsExplainedAndCostsOneDecision(t *testing.T) {
	const short = 300 * time.Millisecond // for the mistakes that only a timeout can show
	for _, c := range []struct {
		name, statement string
		timeout         time.Duration
		outcome, says   string
		restarts        int
	}{
		{"a log line first", `say("thinking..."); say(json.dumps(a))`, long, "ok", "file=sys.stderr", 0},
		{"a JSON log first", `say('{"level": "info"}'); say(json.dumps(a))`, long, "ok", "file=sys.stderr", 0},
		{"the request printed first", `say(q); say(line); say(json.dumps(a))`, long, "ok", "file=sys.stderr", 0},
		{"a huge log line first", `say("x" * 200_000); say(json.dumps(a))`, long, "ok", "over 64 KiB", 0},
		{"a BOM, CRLF and blank lines", `os.write(1, b"\n\xef\xbb\xbf" + json.dumps(a).encode() + b"\r\n\r\n")`, long, "ok", "", 0},
		{"two answers", `say(json.dumps(a)); say(json.dumps(a))`, long, "ok", "", 0},
		{"much standard error", `sys.stderr.write("noise\n" * 200_000); say(json.dumps(a))`, long, "ok", "", 0},
		{"no flush", `print(json.dumps(a))`, short, "timeout", "flush=True", 0},
		{"words for an answer", `say("magic")`, short, "invalid", "printed `magic`", 0},
		{"a bare list", `say(json.dumps(["magic"]))`, short, "invalid", "a JSON object", 0},
		{"an invented id", `say(json.dumps({"id": 999}))`, short, "invalid", "the id 999", 0},
		{"a dict", `say(a)`, long, "invalid", "json.dumps(answer)", 0},
		{"indented", `say(json.dumps(a, indent=2))`, long, "invalid", "", 0},
		{"no id", `say(json.dumps({"offer": []}))`, long, "invalid", "has no id", 0},
		{"an id in quotes", `say(json.dumps({"id": str(q["id"])}))`, long, "invalid", "its id is `\"2\"`", 0},
		{"NaN", `say(json.dumps({**a, "beliefs": {"magic": float("nan")}}))`, long, "invalid", "allow_nan=False", 0},
		{"Latin-1", `os.write(1, b'{"id": 2, "state": "caf\xe9"}\n')`, long, "invalid", "not UTF-8", 0},
		{"a huge answer", `say(json.dumps({"state": "x" * 3_000_000, **a}))`, long, "invalid", "over 64 KiB", 0},
		{"its own error", `say(json.dumps({"id": q["id"], "error": "quota spent"}))`, long, "error", "quota spent", 0},
		{"an exception", `q["nope"]`, long, "error", "exit status 1", 1},
		{"leaving the loop", `break`, long, "error", "for line in sys.stdin", 1},
		{"no newline", `sys.stdout.write(json.dumps(a)); break`, long, "error", "no newline", 1},
		{"endless lines", `while True: print("x")`, long, "error", "endless loop", 1},
		{"an endless line", `while True: sys.stdout.write("x" * 4096)`, long, "error", "endless loop", 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := outsidetest.Start(t, "mine", python(t, answering(c.statement)))
			_, err := decide(p, odd, c.timeout)
			if outcome(err) != c.outcome {
				t.Errorf("the outcome is %s (%v), want %s", outcome(err), err, c.outcome)
			}
			if err != nil && !strings.Contains(err.Error(), c.says) {
				t.Errorf("the error is %q, which lacks %q", err, c.says)
			}
			if answer, err := decide(p, question, long); err != nil || len(answer.Offer) != 1 {
				t.Errorf("the next decision gave %+v, %v", answer, err)
			}
			h := p.Health()
			if !h.Up || h.Restarts != c.restarts || h.Decisions() != 2 || !strings.Contains(h.Problem, c.says) || len(h.Stderr) > 4096 {
				t.Errorf("health is %+v", h)
			}
		})
	}
}

func TestASlowProgramThatLogsTimesOut(t *testing.T) {
	p := outsidetest.Start(t, "mine", python(t, `print("loading")`+answering(`say("thinking")`)))
	if _, err := decide(p, odd, 100*time.Millisecond); outcome(err) != "timeout" {
		t.Errorf("got %v", err)
	}
}

func TestAnAnswerCountsThoughTheProgramThenEnds(t *testing.T) {
	p := outsidetest.Start(t, "mine", python(t, answering(`say(json.dumps(a)); os._exit(3)`)))
	if _, err := decide(p, odd, long); err != nil {
		t.Error(err)
	}
}

func TestATracebackIsReportedButKeptOutOfTheDecision(t *testing.T) {
	reports := make(chan outside.Problem, 10)
	p := start(t, python(t, answering(`q["what ann typed"]`)), func(problem outside.Problem) { reports <- problem })
	for range 2 {
		if _, err := decide(p, odd, long); err == nil || strings.Contains(err.Error(), "ann") {
			t.Errorf("the decision's error is %v", err)
		}
	}
	p.Close()
	if len(reports) != 1 {
		t.Fatalf("%d reports of one sort of fault within a minute", len(reports))
	}
	if report := (<-reports).Error(); !strings.HasPrefix(report, "manager mine: it ended (exit status 1)") ||
		!strings.HasSuffix(report, "\n  KeyError: 'what ann typed'") {
		t.Errorf("the report is %s", report)
	}
}

func start(t *testing.T, target string, report func(outside.Problem)) *outside.Program {
	t.Helper()
	source, err := outside.ParseSource("mine=" + target)
	if err != nil {
		t.Fatal(err)
	}
	p := outside.Start(source, report)
	t.Cleanup(p.Close)
	return p
}

func TestAProgramThatNeverStartsIsExplained(t *testing.T) {
	describing := func(fields string) string { return outsidetest.Fake{Describe: fields}.Command() }
	for _, c := range []struct{ name, command, says string }{
		{"no such command", "no-such-python mine.py", "install it, or give its whole path"},
		{"no interpreter", "mine.py", "python3 mine.py"},
		{"a variable first", "KEY=1 python3 mine.py", "there is no shell"},
		{"a missing module", python(t, "import nunpy"), "No module named 'nunpy'"},
		{"no loop", python(t, ""), "for line in sys.stdin"},
		{"describe taken for decide", python(t, `json.loads(input())["arms"]`), "KeyError: 'arms'"},
		{"no version", describing(`{"version":null}`), "it has no version"},
		{"a number for a version", describing(`{"version":0.1}`), "version must be a string"},
		{"a long version", describing(`{"version":"` + strings.Repeat("1", 101) + `"}`), "up to 100 characters"},
		{"one word for a list", describing(`{"tunes":"plot"}`), "tunes must be a list"},
		{"a list of parameters", describing(`{"params":["k"]}`), "each parameter's default"},
		{"its own error", describing(`{"error":"no key"}`), "no key"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := start(t, c.command, nil)
			if err := p.Ready(t.Context()); err == nil || !strings.Contains(err.Error(), c.says) {
				t.Errorf("got %v, want %q", err, c.says)
			}
			if _, err := decide(p, question, long); outcome(err) != "error" {
				t.Errorf("a decision gave %v", err)
			}
			if _, described := p.Description(); described || p.Health().Up || p.Health().Problem == "" {
				t.Errorf("health is %+v", p.Health())
			}
		})
	}
}

func TestAProgramThatStartsLateIsStillTaken(t *testing.T) {
	gate := filepath.Join(t.TempDir(), "gate")
	p := start(t, python(t, "while not os.path.exists(sys.argv[1]): time.sleep(0.01)"+answering("pass"))+" '"+gate+"'", nil)
	soon, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if err := p.Ready(soon); err == nil || !strings.Contains(err.Error(), "flush=True") {
		t.Errorf("got %v", err)
	}
	if err := os.WriteFile(gate, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := decide(p, question, long); err != nil || p.Health().Restarts != 0 {
		t.Errorf("got %v, with %+v", err, p.Health())
	}
}

func TestADescriptionThatALogSpoiltIsExplained(t *testing.T) {
	reports := make(chan outside.Problem, 1)
	p := start(t, python(t, `print("loading...", end="")`+answering("pass")), func(problem outside.Problem) { reports <- problem })
	if report := <-reports; !strings.Contains(report.Error(), "file=sys.stderr") {
		t.Errorf("the report is %v", report)
	}
	over, cancel := context.WithCancel(t.Context())
	cancel()
	if err := p.Ready(over); err == nil || !strings.Contains(err.Error(), "printed `loading...{") {
		t.Errorf("got %v", err)
	}
}

func TestAProgramThatDoesNotReadHoldsNobodyPastTheTimeout(t *testing.T) {
	p := outsidetest.Start(t, "mine", python(t, answering(`time.sleep(60)`)))
	big := odd
	big.Turns = []wire.Turn{{Reply: strings.Repeat("x", 100_000)}} // more than a pipe holds
	for range 3 {
		if _, err := decide(p, big, 30*time.Millisecond); outcome(err) != "timeout" {
			t.Errorf("got %v", err)
		}
	}
}

func TestAChildHasTheFolderAndEnvironmentButNoSecrets(t *testing.T) {
	t.Setenv("PROLIFIC_TOKEN", "secret")
	t.Setenv("WAYLAY_DATA", "secret")
	t.Setenv("MODEL_KEY", "its own")
	t.Setenv("PYTHONIOENCODING", "cp1252") // as on Windows
	t.Chdir(t.TempDir())
	if err := os.WriteFile("weights", []byte("here"), 0o600); err != nil {
		t.Fatal(err)
	}
	p := outsidetest.Start(t, "mine", python(t, answering(`say(json.dumps({"id": q["id"], "state": [`+
		`[os.getenv(name) for name in ("PROLIFIC_TOKEN", "WAYLAY_DATA", "MODEL_KEY")], `+
		`open("weights").read(), sys.argv[1:], q["types"]]}))`))+` $HOME "a b" *`)
	q := odd
	q.Types = []string{"é😀"}
	answer, err := decide(p, q, long)
	if want := `[[null, null, "its own"], "here", ["$HOME", "a b", "*"], ["\u00e9\ud83d\ude00"]]`; err != nil || string(answer.State) != want {
		t.Errorf("got %s, %v", answer.State, err)
	}
}

func TestADeadProcessesLastWordsAreSetApart(t *testing.T) {
	p := outsidetest.Start(t, "mine", python(t, answering(`sys.exit("last words")`)))
	_, _ = decide(p, odd, long)
	if _, err := decide(p, question, long); err != nil {
		t.Fatal(err)
	}
	if got, want := p.Health().Stderr, "last words\n--- started again here ---"; got != want {
		t.Errorf("standard error ends %q, want %q", got, want)
	}
}
