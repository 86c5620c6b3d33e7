// Package outsidetest is a fake outside manager for tests, as a child process or at a loopback address.
package outsidetest

import (
	"bufio"
	"context"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/model/wire"
	"github.com/waylay-study/waylay/internal/outside"
)

// Version is what a Fake calls itself, unless its Describe says otherwise.
const Version = "fake-1"

// Writing is an Answer with a distraction that the program wrote itself.
const Writing = `{"offer":[{"type":"crafting","name":"a broken sextant","text":"Its brass arm hangs by one screw.",` +
	`"success":"The arm swings true again.","failure":"The screw rolls away for good."}]}`

// Fake says how the program behaves. The zero value answers at once: it offers one type, chosen by the seed, and its
// state counts the run's decisions. It answers any number of requests at a time.
type Fake struct {
	Describe string        // a JSON object, whose keys are added to its description
	Answer   string        // a JSON object, whose keys replace those of each decision's answer
	Delay    time.Duration // before each decision
	DieAt    int           // it dies on this decision of each life, from 1; an address drops every DieAt-th connection
	Log      string        // a file, to which it appends each request as a line
}

const childFlag = "--be-a-fake-manager"

// Any test binary that imports this package can be the child, without a TestMain.
func init() {
	if len(os.Args) != 3 || os.Args[1] != childFlag {
		return
	}
	var p program
	data, err := hex.DecodeString(os.Args[2])
	must(err)
	must(json.Unmarshal(data, &p.Fake))
	for lines := bufio.NewReader(os.Stdin); ; {
		request, err := lines.ReadBytes('\n')
		if err != nil {
			os.Exit(0)
		}
		answer, delay, dies := p.answer(request)
		if dies {
			fmt.Fprintln(os.Stderr, "RuntimeError: the fake was told to die")
			os.Exit(1)
		}
		write := func() { _, _ = os.Stdout.Write(answer) }
		if delay == 0 {
			write()
		} else {
			time.AfterFunc(delay, write)
		}
	}
}

// Command is what follows NAME= in --manager, to run the fake as a child.
func (f Fake) Command() string {
	self, err := os.Executable()
	must(err)
	data, err := json.Marshal(f)
	must(err)
	return fmt.Sprintf("'%s' %s %x", self, childFlag, data)
}

// URL serves the fake until the test ends, and is what follows NAME= in --manager.
func (f Fake) URL(t testing.TB) string {
	p := &program{Fake: f}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, err := io.ReadAll(r.Body)
		if err != nil {
			return
		}
		answer, delay, dies := p.answer(request)
		if dies {
			panic(http.ErrAbortHandler)
		}
		select {
		case <-time.After(delay):
			_, _ = w.Write(answer)
		case <-r.Context().Done():
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// Start runs a command or an address as a program until the test ends, and waits for its description.
func Start(t testing.TB, name, target string) *outside.Program {
	t.Helper()
	source, err := outside.ParseSource(name + "=" + target)
	if err != nil {
		t.Fatal(err)
	}
	p := outside.Start(source, nil)
	t.Cleanup(p.Close)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if err := p.Ready(ctx); err != nil {
		t.Fatal(err)
	}
	return p
}

type program struct {
	Fake
	mu        sync.Mutex
	decisions int
}

func (p *program) answer(request []byte) (line []byte, delay time.Duration, dies bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.Log != "" {
		log, err := os.OpenFile(p.Log, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
		must(err)
		_, err = log.Write(request)
		must(err)
		must(log.Close())
	}
	var question wire.Decide
	must(json.Unmarshal(request, &question))
	answer, overrides := map[string]any{"id": question.ID}, p.Describe
	if question.Type == wire.TypeDescribe {
		answer["version"] = Version
	} else {
		p.decisions++
		overrides, delay, dies = p.Answer, p.Delay, p.DieAt > 0 && p.decisions%p.DieAt == 0
		var count int
		_ = json.Unmarshal(question.State, &count) // any other state counts as 0
		answer["state"] = count + 1
		if n := uint64(len(question.Types)); n > 0 && p.offers() {
			answer["offer"] = []string{question.Types[question.Seed%n]}
		}
	}
	if overrides != "" {
		must(json.Unmarshal([]byte(overrides), &answer))
	}
	line, err := json.Marshal(answer)
	must(err)
	return append(line, '\n'), delay, dies
}

// offers is whether the fake tunes distractions.
func (p *program) offers() bool {
	description := wire.Description{Tunes: []string{"distractions"}}
	if p.Describe != "" {
		must(json.Unmarshal([]byte(p.Describe), &description))
	}
	return slices.Contains(description.Tunes, "distractions")
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
