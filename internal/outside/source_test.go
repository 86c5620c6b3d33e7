package outside

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/waylay-study/waylay/internal/model/wire"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
)

func TestACommandIsSplitAsPeopleTypeIt(t *testing.T) {
	for text, want := range map[string][]string{
		"a=python3 a.py":                          {"python3", "a.py"},
		" a = python3\t a.py --k=2,3 ":            {"python3", "a.py", "--k=2,3"},
		`a=python3 "my files/a.py" '' 'say "hi"'`: {"python3", "my files/a.py", "", `say "hi"`},
		`a=python3 my\ files/a.py "\"" '>'`:       {"python3", "my files/a.py", `"`, ">"},
		`a="C:\Program Files\py.exe" .\a.py C:\`:  {`C:\Program Files\py.exe`, `.\a.py`, `C:\`},
		"a=proxy --to http://127.0.0.1:1/é":       {"proxy", "--to", "http://127.0.0.1:1/é"},
	} {
		if s, err := ParseSource(text); err != nil || s.Name != "a" || s.IsAddress() || !slices.Equal(s.words, want) {
			t.Errorf("%s: got %q, %v", text, s.words, err)
		}
	}
}

func TestABadFlagIsExplained(t *testing.T) {
	for text, want := range map[string]string{
		"thompson":               "give a name and a command",
		"python3 a.py --k=2":     "give a name and a command",
		"http://127.0.0.1/?k=1":  "give a name and a command",
		"My.Manager=python3 a":   `cannot be called "My.Manager"`,
		"a= ":                    "nothing after its =",
		"a=python3 'a.py":        "opens a ' that it does not close",
		"a=cd src && python3 a":  "has &&, but is run without a shell",
		"a=ftp://127.0.0.1/x":    "cannot be used",
		"a=http://":              "cannot be used",
		"a=http://127.0.0.1:x/y": "cannot be used",
	} {
		if _, err := ParseSource(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestRestartsComeAtOnceAndThenEverMoreSlowly(t *testing.T) {
	for failures, want := range map[int]string{1: "0s", 2: "250ms", 3: "500ms", 7: "8s", 8: "10s", 1000: "10s"} {
		if got := backOff(failures).String(); got != want {
			t.Errorf("after %d failures: %s, want %s", failures, got, want)
		}
	}
}

func TestAStudyAdmitsNobodyOnceItsProgramHasBeenDownForHalfAMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := &Program{changed: make(chan struct{}), description: &wire.Description{Version: "1"}}
		registry, _ := manager.Registry{}.With(manager.Outside("mine", p))
		s, err := study.Loader{Managers: registry}.Parse("s.yaml", []byte("id: s\nconditions: [{name: a, manager: mine}]"), nil)
		if err != nil {
			t.Fatal(err)
		}
		for i, step := range []struct {
			down   error // for the next 20 seconds
			absent bool
		}{{errStopped, false}, {nil, false}, {errStopped, false}, {errStopped, true}, {nil, false}} {
			p.change(func() { p.down = step.down })
			time.Sleep(20 * time.Second)
			if absent := s.Absent(); (len(absent) > 0) != step.absent {
				t.Errorf("step %d: absent are %v", i, absent)
			}
		}
	})
}

func TestLatencyIsOfTheLatestThousandDecisions(t *testing.T) {
	var p Program
	for n := 1; n <= 1500; n++ {
		p.count(nil, time.Duration(n))
	}
	p.count(errStopped, time.Hour)
	if h := p.Health(); h.Median != 1000 || h.P99 != 1490 || h.Worst != 1500 || h.OK != 1500 || h.Errors != 1 {
		t.Errorf("got %+v", h)
	}
}

func TestALineIsTheSameHoweverItArrives(t *testing.T) {
	longest := `{"id":2,"state":"` + strings.Repeat("x", wire.MaxAnswer-19) + `"}`
	stream := `{"id":1}` + "\nlog\n" + longest + "\n" + strings.Replace(longest, "2", "3 ", 1) + "\n" + `{"id":4}` + "\n"
	for _, size := range []int{1, 7, 4096, len(stream)} {
		strays := 0
		c := &child{lastID: 4, waiting: map[int64]*waiter{}, onStray: func(error) { strays++ }}
		var results []chan result
		for id := range int64(4) {
			results = append(results, make(chan result, 1))
			c.waiting[id+1] = &waiter{result: results[id]}
		}
		out := output{child: c}
		for part := range slices.Chunk([]byte(stream), size) {
			if _, err := out.Write(part); err != nil {
				t.Fatal(err)
			}
		}
		if len(c.waiting) > 0 || strays != 1 {
			t.Fatalf("in parts of %d: %d unanswered, and %d strays", size, len(c.waiting), strays)
		}
		for i, want := range []string{`{"id":1}`, longest, "", `{"id":4}`} {
			if r := <-results[i]; string(r.answer) != want || (r.err != nil) != (want == "") {
				t.Errorf("in parts of %d, answer %d is %.20s, %v", size, i+1, r.answer, r.err)
			}
		}
	}
}
