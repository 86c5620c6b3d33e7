package services

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/server/enrol"
	"github.com/waylay-study/waylay/internal/server/live"
	"github.com/waylay-study/waylay/internal/server/play"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// newSource is a lab whose study asks players whether they may be shown.
func newSource(t *testing.T) *lab {
	l := newLab(t, "conditions: [{name: plain, manager: none}]")
	_, err := l.Publisher.Publish(parse(t, strings.Replace(base, "Hello", "{text: Hello, being_shown: Show me.}", 1)+"conditions: [{name: plain, manager: none}]"))
	must(t, err)
	return l
}

func (l *lab) admitted(id, name string, show bool) string {
	l.t.Helper()
	token, err := l.Enrolment.Enter(id, idsOf(name))
	must(l.t, err)
	must(l.t, l.Enrolment.Consent(token, enrol.Answer{Agree: true, Show: show, FormHash: l.at(token).Protocol.Consent.Hash()}))
	return token
}

// player completes a run whose replay begins with a line.
func (l *lab) player(name string, show bool, first string) string {
	token := l.admitted("pilot", name, show)
	l.play(token, first+",look,look,look,look,look")
	return token
}

func panel(t *testing.T, stimuli string) *study.Study {
	return parse(t, "{id: panel, consent: Hello, completion: DONE, stages: [consent, {kind: judging, order: fixed, replay_turns: 3, stimuli: ["+stimuli+"]}]}")
}

func (l *lab) shown(token string) play.Showing {
	l.t.Helper()
	shown, err := l.Play.Show(l.t.Context(), l.at(token))
	must(l.t, err)
	return shown
}

func (l *lab) callHuman(token string, number int) {
	l.t.Helper()
	l.wait(2 * time.Second)
	problems, err := l.Play.Judge(token, l.at(token).Position(), number, map[string][]string{trace.VerdictItem: {"A human"}})
	if err != nil || len(problems) > 0 {
		l.t.Fatal(problems, err)
	}
}

func TestWithdrawalTakesOnlyThatRunFromAJudgeUnderWay(t *testing.T) {
	l := newSource(t)
	l.player("shy", false, "wait")
	l.player("judge", true, "inventory")
	first, second := l.player("first", true, "n"), l.player("second", true, "s")
	l.player("third", true, "e")
	_, err := l.Publisher.Publish(panel(t, "{id: people, study: pilot, count: 3}"))
	must(t, err)
	judge := l.admitted("panel", "judge", false)
	l.callHuman(judge, 0)
	expect := func(number int, command string) {
		t.Helper()
		if shown := l.shown(judge); shown.Number != number || shown.Of != 3 || shown.Moves[0].Command != command {
			t.Fatalf("shown %+v, want trial %d with %q", shown, number, command)
		}
	}
	expect(1, "go north")
	l.callHuman(judge, 1)
	expect(2, "go south")
	l.player("late", true, "w")
	must(t, errors.Join(l.Play.Withdraw(first), l.Play.Withdraw(second)))
	l.callHuman(judge, 2) // from the page that they had open
	expect(3, "go east")
	l.callHuman(judge, 3)

	v := l.at(judge)
	run, err := store.Get(t.Context(), l.Studies.DB, func(tx *store.Tx) (trace.Run, error) {
		dataset, err := tx.Dataset("panel", store.View{})
		must(t, err)
		return dataset.Run(&v.Participant)
	})
	must(t, err)
	if a, b := run.Trials[0], run.Trials[1]; run.Status != trace.Completed || len(run.Trials) != 2 || a.Player != "" || b.Player == "" ||
		b.Number != 3 || b.Position != 2 || b.ElapsedMS != 2000 || slices.ContainsFunc(run.Answers, func(a trace.Answer) bool { return a.Attempt == 2 }) {
		t.Errorf("the judge's record is %+v", run)
	}
}

func TestAJudgeWhoseLastReplayIsWithdrawnStillFinishes(t *testing.T) {
	l := newSource(t)
	only := l.player("only", true, "n")
	_, err := l.Publisher.Publish(panel(t, "{id: people, study: pilot, participants: ["+l.at(only).Pseudonym+"]}"))
	must(t, err)
	judge := l.admitted("panel", "judge", false)
	l.callHuman(judge, 0)
	must(t, l.Play.Withdraw(only))
	if shown := l.shown(judge); shown.Number != 0 || shown.Moves != nil {
		t.Errorf("shown %+v", shown)
	}
	if l.callHuman(judge, 0); l.at(judge).Code() != "DONE" {
		t.Error("the judge has no code")
	}
	if _, err := l.Enrolment.Enter("panel", idsOf("next")); !errors.Is(err, enrol.ErrNotOpen) {
		t.Errorf("a study with no run to show admitted someone: %v", err)
	}
}

func TestANamedRunIsKeptForItsOwnStimulus(t *testing.T) {
	l := newSource(t)
	best := l.at(l.player("best", true, "n")).Pseudonym
	l.player("other", true, "s")
	st := panel(t, "{id: any, study: pilot}, {id: best, study: pilot, participants: ["+best+"]}")
	if short, err := l.Studies.Shortages(t.Context(), st); err != nil || len(short) > 0 {
		t.Errorf("%v; error %v", short, err)
	}
}

func TestADraftCannotOpenShortOfRunsByWayOfAnotherState(t *testing.T) {
	l := newSource(t)
	must(t, l.Studies.DB.Write(func(tx *store.Tx) error { return tx.PutAccount(store.Account{Name: "ada", Admin: true}) }))
	must(t, l.Publisher.Create("ada", panel(t, "{id: p, study: pilot}")))
	for _, state := range []store.State{store.Paused, store.Closed} {
		expectRefusal(t, l.Publisher.SetState("ada", "panel", state), "is a draft")
		expectRefusal(t, l.Publisher.SetState("ada", "panel", store.Opened), "has 0 of its 1 runs")
	}
}

func TestStimuliThatMayNotBeShownAreRefused(t *testing.T) {
	l := newSource(t)
	shy := l.at(l.player("shy", false, "n")).Pseudonym
	_, err := l.Publisher.Publish(parse(t, "{id: silent}"))
	must(t, errors.Join(err, l.Studies.DB.Write(func(tx *store.Tx) error {
		return errors.Join(tx.PutAccount(store.Account{Name: "stranger"}), tx.PutAccount(store.Account{Name: "colleague"}),
			tx.SetRole("pilot", "colleague", store.Analyst), tx.SetRole("silent", "colleague", store.Analyst))
	})))
	refused := func(err error, want string) {
		t.Helper()
		if _, ok := errors.AsType[live.Refusal](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a refusal with %q", err, want)
		}
	}
	refused(l.Publisher.Create("stranger", panel(t, "{id: p, study: pilot}")), `you have no other study "pilot"`)
	for stimulus, want := range map[string]string{
		"study: absent": `you have no other study "absent"`,
		"study: silent": "consent.being_shown",
		"study: pilot, participants: [" + shy + "]":            "has agreed to be shown",
		"video: a.mp4, sha256: abc, source: ai, skill: novice": "none of your studies has its video",
	} {
		refused(l.Publisher.Create("colleague", panel(t, "{id: p, "+stimulus+"}")), want)
	}
	must(t, l.Publisher.Create("colleague", panel(t, "{id: p, study: pilot}")))
	refused(l.Publisher.SetState("colleague", "panel", store.Opened), "has 0 of its 1 runs")
	l.player("willing", true, "n")
	must(t, l.Publisher.SetState("colleague", "panel", store.Opened))

	standIn := panel(t, "{id: p, bot: novice, stands_in_for: human}")
	_, err = l.Publisher.Revise("colleague", standIn, 1)
	refused(err, "stand-ins")
	_, err = l.Publisher.Publish(standIn)
	must(t, err)
	if _, err := l.Enrolment.Enter("panel", idsOf("real")); !errors.Is(err, enrol.ErrNotOpen) {
		t.Errorf("a study with a stand-in admitted someone: %v", err)
	}
}
