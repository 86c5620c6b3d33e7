package decisions

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/outside/outsidetest"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

func TestOnlyAnUnbrokenRowOfFallbacksStopsPlay(t *testing.T) {
	var tally Tally
	fail := func(n int, outcome, problem string) {
		for range n {
			tally.Add("b", trace.Decision{Outcome: outcome, Problem: problem})
			problem = "a consequence"
		}
	}
	fail(MaxInARow-1, trace.DecisionTimeout, "slow")
	tally.Add("b", trace.Decision{Outcome: trace.DecisionOK})
	fail(MaxInARow-1, trace.DecisionError, "dead")
	tally.Add("a", trace.Decision{Outcome: trace.DecisionOK})
	if err := tally.broken("b"); err != nil {
		t.Error(err)
	}
	fail(1, trace.DecisionInvalid, "nonsense")
	if err := tally.broken("b"); err == nil || !strings.HasSuffix(err.Error(), "dead") || tally.broken("a") != nil {
		t.Errorf("got %v", err)
	}
	const want = "\na: the program made 1 decision, and none fell back.\nWarning: b: the fallback made 39 of 40 decisions " +
		"(19 timeout, 19 error, 1 invalid), and its work is in these results. The first: slow\n"
	var report strings.Builder
	if err := tally.Report(&report); err != nil || report.String() != want {
		t.Errorf("got %q, %v", &report, err)
	}
}

type waiter struct{}

func (waiter) Next(*study.State) string { return "wait" }

func TestAnInterruptDoesNotWaitForTheRunToEnd(t *testing.T) {
	managers, err := manager.Registry{}.With(manager.Outside("mine", outsidetest.Start(t, "mine", outsidetest.Fake{}.Command())))
	if err != nil {
		t.Fatal(err)
	}
	const file = "{id: a, manager: mine, distractions: {offers: turn}, schedule: {shift_after: 2, detection_offset: 1}}"
	s, err := study.Loader{Managers: managers}.Parse("a.yaml", []byte(file), nil)
	if err != nil {
		t.Fatal(err)
	}
	ended, end := context.WithCancel(t.Context())
	end()
	turns, err := new(Tally).Play(ended, waiter{}, s, study.Assignment{Condition: "mine"}, 1)
	if !errors.Is(err, context.Canceled) || len(turns) != 4 {
		t.Errorf("%d turns, %v", len(turns), err)
	}
}
