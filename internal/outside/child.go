package outside

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/waylay-study/waylay/internal/model/wire"
)

// exitGrace is how long a child has to end by itself once its input is closed.
const exitGrace = time.Second

// child is one life of a program's process.
type child struct {
	cmd      *exec.Cmd
	stdin    io.WriteCloser
	requests chan []byte // unbuffered, so that a request that is given up on before it is written never is
	onStray  func(error)
	output   output
	exited   chan struct{} // closed once the process has ended, and its output has been read
	released chan struct{} // closed when those who still wait are to give up
	ended    error         // why; set before released is closed

	mu      sync.Mutex
	lastID  int64
	waiting map[int64]*waiter
	logs    bool // it has been seen to print a stray line and then answer, so such lines do not stand for answers
}

// waiter is a request that has no answer yet.
type waiter struct {
	result chan result // with room for one
	stray  error       // about a line that came while only this request waited
}

type result struct {
	answer json.RawMessage
	err    error
}

func startChild(words []string, stderr io.Writer, onStray func(error)) (*child, error) {
	c := &child{cmd: exec.Command(words[0], words[1:]...), onStray: onStray, requests: make(chan []byte),
		exited: make(chan struct{}), released: make(chan struct{}), waiting: map[int64]*waiter{}}
	c.output.child = c
	c.cmd.Env = withoutSecrets(os.Environ())
	c.cmd.Stdout, c.cmd.Stderr = &c.output, stderr
	c.cmd.SysProcAttr = ownGroup()
	c.cmd.WaitDelay = 250 * time.Millisecond // a process that it started may keep the pipes open
	var err error
	if c.stdin, err = c.cmd.StdinPipe(); err != nil {
		return nil, err
	}
	if err := c.cmd.Start(); err != nil {
		return nil, cannotStart(words[0], err)
	}
	go c.write()
	go func() {
		_ = c.cmd.Wait() // whyEnded reads the process's state
		killGroup(c.cmd.Process)
		close(c.exited)
	}()
	return c, nil
}

func cannotStart(command string, err error) error {
	advice := "check the command's first word"
	switch {
	case strings.HasSuffix(command, ".py"):
		advice = "put its interpreter first, as in: python3 " + command
	case strings.Contains(command, "="):
		advice = "there is no shell, so set variables before starting Waylay, or begin the command with env"
	case errors.Is(err, fs.ErrPermission):
		advice = "make it executable, or put its interpreter first"
	case errors.Is(err, exec.ErrNotFound):
		advice = "install it, or give its whole path; an address begins with http://"
	}
	return fmt.Errorf("it could not be started (%w); %s", err, advice)
}

// write has a goroutine of its own, because a child that does not read blocks whoever writes to it.
func (c *child) write() {
	for {
		select {
		case request := <-c.requests:
			_, _ = c.stdin.Write(request) // a failure shows as the child's exit, or as a timeout
		case <-c.exited:
			return
		}
	}
}

// stop closes the child's input, kills it if it does not then end, and waits for it.
func (c *child) stop() {
	_ = c.stdin.Close() // it is closed already if the child has ended
	select {
	case <-c.exited:
	case <-time.After(exitGrace):
		killGroup(c.cmd.Process)
		<-c.exited
	}
}

// whyEnded is for a child that has exited.
func (c *child) whyEnded() error {
	switch {
	case c.output.flood != nil:
		return c.output.flood
	case len(c.output.line) > 0:
		return fmt.Errorf("it ended (%s) after %s, with no newline; end each answer with one, as print does",
			c.cmd.ProcessState, excerpt(c.output.line))
	case c.cmd.ProcessState.Success():
		return errors.New("it ended without an error; it must go on answering until its input ends, with: for line in sys.stdin")
	}
	return fmt.Errorf("it ended (%s)", c.cmd.ProcessState)
}

// release fails the requests that a dead child took with it.
func (c *child) release(why error) {
	c.ended = why
	close(c.released)
}

func (c *child) ask(ctx context.Context, encode func(id int64) any) (json.RawMessage, error) {
	w := &waiter{result: make(chan result, 1)}
	c.mu.Lock()
	c.lastID++
	id := c.lastID
	c.waiting[id] = w
	c.mu.Unlock()
	defer func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.waiting, id)
	}()
	request, err := encodeLine(encode(id))
	if err != nil {
		return nil, err
	}
	for requests := c.requests; ; {
		select {
		case requests <- request:
			requests = nil
			continue
		case r := <-w.result:
			return r.answer, r.err
		case <-c.released:
			err = c.ended
		case <-ctx.Done():
			err = c.unanswered(w, context.Cause(ctx))
		}
		select {
		case r := <-w.result: // it answered, and then ended
			return r.answer, r.err
		default:
			return nil, err
		}
	}
}

// unanswered explains a request's timeout by what the child did meanwhile.
func (c *child) unanswered(w *waiter, cause error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch others := len(c.waiting) - 1; {
	case !errors.Is(cause, wire.ErrTimeout):
		return cause
	case w.stray != nil && !c.logs:
		return fmt.Errorf("%w: %w", wire.ErrInvalid, w.stray)
	case others > 0:
		return fmt.Errorf("%w, with other requests waiting (%d). If each is slow, answer them in threads, in any order, "+
			"or raise the manager's timeout in the study file", cause, others)
	}
	return fmt.Errorf("%w. If it is only slow, raise the manager's timeout in the study file. %s", cause, flushAdvice)
}

// deliver hands a result to the request with this id or, given 0, to the one that has waited longest. A late answer
// is dropped.
func (c *child) deliver(id int64, r result) {
	c.mu.Lock()
	if id == 0 {
		for other := range c.waiting {
			if id == 0 || other < id {
				id = other
			}
		}
	}
	w, awaited := c.waiting[id]
	if awaited {
		delete(c.waiting, id)
		c.logs = c.logs || w.stray != nil
		w.result <- r
	}
	neverAsked := id > c.lastID || id < 0
	c.mu.Unlock()
	if neverAsked {
		c.stray(fmt.Errorf("it answered with the id %d, which no request had; %s", id, idAdvice))
	}
}

// stray notes a line that answers nothing.
func (c *child) stray(problem error) {
	c.mu.Lock()
	if len(c.waiting) == 1 {
		for _, w := range c.waiting {
			w.stray = problem
		}
	}
	c.mu.Unlock()
	c.onStray(problem)
}
