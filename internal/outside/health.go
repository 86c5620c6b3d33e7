package outside

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/waylay-study/waylay/internal/model/wire"
)

// Health is how a program has fared since Waylay started. It leaves out the command or address, which may hold a key.
type Health struct {
	Name     string
	Address  bool // it is reached over HTTP, and is not a child process
	Up       bool // it has described itself, and has not died or become unreachable since
	Version  string
	About    string
	Restarts int

	OK, Timeouts, Errors, Invalid int           // decisions, by outcome
	Median, P99, Worst            time.Duration // of the latest 1,000 decisions that were answered or timed out

	Problem   string // why it is not up, or else the latest fault; empty if there has been none
	ProblemAt time.Time
	Stderr    string // the end of a child's standard error
}

// Fallbacks counts the decisions that the program did not make.
func (h Health) Fallbacks() int { return h.Timeouts + h.Errors + h.Invalid }

// Decisions counts all that it was asked for.
func (h Health) Decisions() int { return h.OK + h.Fallbacks() }

// Problem is a program's fault, in words for its author.
type Problem struct {
	Manager string
	Cause   error
	Stderr  string // the end of its standard error
	// Private is set once the program has been told of a run. Cause and Stderr may then quote a participant.
	Private bool

	sort fault
}

// Sort names the fault in words that quote nobody.
func (p Problem) Sort() string { return faultNames[p.sort] }

func (p Problem) Error() string {
	text := "manager " + p.Manager + ": " + p.Cause.Error()
	if p.Stderr != "" {
		text += "\nThe end of its standard error:\n  " + strings.ReplaceAll(p.Stderr, "\n", "\n  ")
	}
	return text
}

func (p Problem) Unwrap() error { return p.Cause }

// fault is a sort of problem. Each is counted, and has its reports thinned, apart from the others.
type fault int

const (
	faultTimeout fault = iota
	faultError
	faultInvalid
	faultStray // a line that is no answer
	faults
)

var faultNames = [faults]string{
	faultTimeout: "timeout", faultError: "error", faultInvalid: "invalid", faultStray: "stray output",
}

const (
	keptLatencies = 1000
	reportEvery   = time.Minute
)

// record is what Health is made from.
type record struct {
	ok, restarts int
	failed       [faults]int
	reported     [faults]time.Time
	latencies    [keptLatencies]time.Duration // a ring
	timed        int
	latest       error
	latestAt     time.Time
}

// Health reports on the program. It is quick, and asks the program nothing.
func (p *Program) Health() Health {
	p.mu.Lock()
	defer p.mu.Unlock()
	r := &p.record
	h := Health{Name: p.Name(), Address: p.source.IsAddress(), Up: p.description != nil && p.down == nil,
		Restarts: r.restarts, OK: r.ok, Timeouts: r.failed[faultTimeout], Errors: r.failed[faultError],
		Invalid: r.failed[faultInvalid], ProblemAt: r.latestAt, Stderr: p.stderr.String()}
	if p.description != nil {
		h.Version, h.About = p.description.Version, p.description.About
	}
	switch {
	case p.down != nil:
		h.Problem = p.down.Error()
	case r.latest != nil:
		h.Problem = r.latest.Error()
	case !h.Up:
		h.Problem = p.undescribed().Error()
	}
	if n := min(r.timed, keptLatencies); n > 0 {
		sorted := slices.Sorted(slices.Values(r.latencies[:n]))
		nearestRank := func(percent int) time.Duration { return sorted[(n*percent+99)/100-1] }
		h.Median, h.P99, h.Worst = nearestRank(50), nearestRank(99), nearestRank(100)
	}
	return h
}

// count records how a decision ended.
func (p *Program) count(err error, took time.Duration) {
	sort := faultOf(err)
	p.mu.Lock()
	if err == nil {
		p.record.ok++
	} else {
		p.record.failed[sort]++
	}
	if err == nil || sort != faultError {
		p.record.latencies[p.record.timed%keptLatencies] = took
		p.record.timed++
	}
	p.mu.Unlock()
	if err != nil {
		p.note(sort, err)
	}
}

func faultOf(err error) fault {
	switch {
	case errors.Is(err, wire.ErrInvalid):
		return faultInvalid
	case errors.Is(err, wire.ErrTimeout):
		return faultTimeout
	}
	return faultError
}

// note keeps a fault as the latest, and reports it unless one of its sort was reported lately. Until the program has
// described itself, it is Ready that tells of a failure.
func (p *Program) note(sort fault, err error) {
	now := time.Now()
	p.mu.Lock()
	p.record.latest, p.record.latestAt = err, now
	due := now.Sub(p.record.reported[sort]) >= reportEvery && (p.description != nil || sort == faultStray)
	if due {
		p.record.reported[sort] = now
	}
	p.mu.Unlock()
	if due && p.report != nil {
		problem := p.problem(err)
		problem.sort = sort
		p.report(problem)
	}
}

func (p *Program) problem(cause error) Problem {
	stderr := p.stderr.String() // before asked is read, so that Private covers all of it
	return Problem{Manager: p.Name(), Cause: cause, Stderr: stderr, Private: p.asked.Load(), sort: faultError}
}

const tailBytes, tailLines = 4 << 10, 20

// tail keeps the end of what is written to it.
type tail struct {
	echo io.Writer // gets all of it; may be nil
	mu   sync.Mutex
	text []byte
}

func (t *tail) Write(data []byte) (int, error) {
	if t.echo != nil {
		_, _ = t.echo.Write(data) // a closed terminal is no fault of the program's
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.text = append(t.text, data...)
	t.text = slices.Delete(t.text, 0, max(0, len(t.text)-tailBytes))
	return len(data), nil
}

const restartMark = "--- started again here ---\n"

// markRestart sets apart what a dead process wrote, so that its traceback is not taken for the cause of a later fault.
func (t *tail) markRestart() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.text) > 0 && !bytes.HasSuffix(t.text, []byte(restartMark)) {
		t.text = fmt.Appendf(bytes.TrimRight(t.text, "\n"), "\n%s", restartMark)
	}
}

func (t *tail) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	lines := strings.Split(strings.TrimSpace(printable(string(t.text))), "\n")
	return strings.Join(lines[max(0, len(lines)-tailLines):], "\n")
}
