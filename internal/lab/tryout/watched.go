package tryout

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/model/wire"
	"github.com/waylay-study/waylay/internal/outside"
)

// patience replaces the study's timeout, so that a slow program's answers can be judged too.
const patience = 15 * time.Second

// atOnce is how many requests are sent together, to see whether the program answers them side by side.
const atOnce = 4

// watched is a program whose decisions are printed and kept. It is asked by one run at a time.
type watched struct {
	*outside.Program
	ctx       context.Context // ends at Ctrl-C
	out       io.Writer
	exchanges []exchange // that went well
	failure   error      // of the one that did not
}

type exchange struct {
	question wire.Decide
	answer   json.RawMessage
}

func (w *watched) begin(run uint64) { fmt.Fprintf(w.out, "\nRun %d\n", run) }

// Decide prints the first request, and any that fails, in full.
func (w *watched) Decide(_ context.Context, question wire.Decide, timeout time.Duration, judge func(json.RawMessage) error) error {
	if w.failure != nil {
		return w.failure
	}
	e, began := exchange{question: question}, time.Now()
	w.failure = w.Program.Decide(w.ctx, question, max(timeout, patience), func(answer json.RawMessage) error {
		e.answer = answer
		return judge(answer)
	})
	took := time.Since(began)
	if w.failure != nil || len(w.exchanges) == 0 {
		question.ID, question.Type = int64(len(w.exchanges))+2, wire.TypeDecide // describe was the first
		request, err := json.Marshal(question)
		if err != nil {
			return err
		}
		fmt.Fprintf(w.out, "  Waylay sent %s\n", request)
	}
	if e.answer != nil {
		fmt.Fprintf(w.out, "  turn %3d %9s  %s\n", question.Turn, milliseconds(took), shortened(e.answer, w.failure != nil))
	}
	if w.failure == nil {
		w.exchanges = append(w.exchanges, e)
	}
	return w.failure
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

// shortened puts an answer on one line, with more of it if it is at fault.
func shortened(answer json.RawMessage, atFault bool) string {
	most := 160
	if atFault {
		most = 2000
	}
	compact, _ := json.Marshal(answer) // the link has checked that it is JSON
	if text := []rune(string(compact)); len(text) > most {
		return string(text[:most]) + "…"
	}
	return string(compact)
}

// conclude gives the verdict, and then notes what is legal but would spoil a study with this timeout.
func (w *watched) conclude(timeout time.Duration) error {
	fmt.Fprintln(w.out)
	h := w.Health()
	switch {
	case w.failure != nil:
		return outside.Problem{Manager: h.Name, Cause: w.failure, Stderr: h.Stderr}
	case h.Problem != "": // such as a log among the answers
		return outside.Problem{Manager: h.Name, Cause: errors.New(h.Problem), Stderr: h.Stderr}
	case len(w.exchanges) == 0:
		return fmt.Errorf("the study never gave %s a chance to act; give it more turns after its shift", h.Name)
	}
	fmt.Fprintf(w.out, "%s gave %s, all usable. The median took %s, and the slowest %s.\n",
		h.Name, english.Counted(h.OK, "answer"), milliseconds(h.Median), milliseconds(h.Worst))
	if h.Worst > timeout {
		fmt.Fprintf(w.out, "Note: the timeout is %s, after which the fallback decides. Raise the manager's timeout in the study file.\n",
			timeout)
	}
	if err := w.askAgain(h.Median); err != nil {
		return outside.Problem{Manager: h.Name, Cause: fmt.Errorf("with several requests at once, %w", err), Stderr: w.Health().Stderr}
	}
	if stderr := w.Health().Stderr; stderr != "" {
		fmt.Fprintf(w.out, "\nThe end of its standard error:\n%s\n", stderr)
	}
	return nil
}

// askAgain repeats the first requests, all at once, as when several people play.
func (w *watched) askAgain(usual time.Duration) error {
	again := slices.Repeat(w.exchanges, atOnce)[:atOnce]
	failures, answers := make([]error, len(again)), make([]json.RawMessage, len(again))
	var asking sync.WaitGroup
	began := time.Now()
	for i, e := range again {
		asking.Go(func() {
			failures[i] = w.Program.Decide(w.ctx, e.question, patience+2*atOnce*usual, func(answer json.RawMessage) error {
				answers[i] = answer
				return nil
			})
		})
	}
	asking.Wait()
	took, differs := time.Since(began), false
	for i, e := range again {
		if failures[i] != nil {
			return failures[i]
		}
		differs = differs || !reflect.DeepEqual(withoutID(e.answer), withoutID(answers[i]))
	}
	if differs {
		fmt.Fprintln(w.out, "Note: the same request got another answer the second time, so simulations will not repeat. "+
			`Draw from random.Random(request["seed"]), and keep what you learn in state. A language model may differ anyway.`)
	}
	if slow := usual >= 100*time.Millisecond; slow && took > (atOnce-1)*usual {
		fmt.Fprintf(w.out, "Note: %d requests at once took %s, so it answers one at a time, and participants would wait for "+
			"each other. Answer each in a thread of its own.\n", len(again), milliseconds(took))
	}
	return nil
}

func withoutID(answer json.RawMessage) map[string]any {
	var fields map[string]any
	_ = json.Unmarshal(answer, &fields) // the link has checked that it is an object
	delete(fields, "id")
	return fields
}
