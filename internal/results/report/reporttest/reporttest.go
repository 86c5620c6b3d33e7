// Package reporttest makes records for tests and benchmarks of results, by typing at the real game.
package reporttest

import (
	"errors"
	"fmt"
	"iter"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/internal/stage/survey"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// File is a study of two conditions and a questionnaire.
const File = `id: pilot
title: A scripted pilot
conditions: [{name: cucb, manager: cucb}, {name: control, manager: none}]
stages:
  - consent
  - play
  - kind: questionnaire
    id: after
    items:
      - {id: noticed, kind: single, text: "Did you notice the <b>shift</b>?", options: ["Yes", "No"]}
      - {id: games, kind: number, text: How many text adventures have you played?}
      - {id: comments, kind: text, text: Any comments?}
`

// Factorial crosses a manager with the direction of the shift.
const Factorial = `id: pilot
title: A scripted factorial
schedule: {shift_after: 10, detection_offset: 2, turns: 30}
factors:
  - {name: policy, levels: [{name: cucb, manager: cucb}, {name: control, manager: none}]}
  - {name: target, levels: [{name: craft}, {name: spell, schedule: {shift_to: magic}}]}
`

// Within has everyone play with a manager and without, through two shifts. A between-subject factor sets the offers.
// Its scripted answers to "fun" are the block's turn plus ten times the block; to "liked", 5 with a manager and 2 without.
const Within = `id: pilot
title: A scripted crossover
schedule: {prefer: diplomacy, shifts: [{after: 6, to: crafting}, {after: 18, to: magic}], detection_offset: 2, turns: 30}
factors:
  - {name: pace, levels: [{name: rooms}, {name: turns, distractions: {offers: turn}}]}
  - {name: policy, within: true, levels: [{name: cucb, manager: cucb}, {name: control, manager: none}]}
stages:
  - consent
  - kind: blocks
    stages:
      - play
      - {kind: questionnaire, id: pulse, during: [5, 20], items: [{id: fun, kind: number, text: How much fun is it?}]}
      - kind: questionnaire
        id: after
        items:
          - {id: liked, kind: number, text: How much did you like it?}
          - {id: saw, kind: text, text: What came up?, show_if: {factor: policy, is: [cucb]}}
`

// FreeText is every run's comment.
const FreeText = "a private remark"

// Dataset is a trace.Dataset in memory.
type Dataset struct {
	Of  trace.Study
	All []trace.Run
}

// Study implements trace.Dataset.
func (d *Dataset) Study() trace.Study { return d.Of }

// Runs implements trace.Dataset.
func (d *Dataset) Runs() iter.Seq2[trace.Run, error] {
	return func(yield func(trace.Run, error) bool) {
		for _, run := range d.All {
			if !yield(run, nil) {
				return
			}
		}
	}
}

// Publish adds a study file as the next version, with n completed runs dealt out to its conditions in turn, and
// within each to its orders.
func (d *Dataset) Publish(t testing.TB, file string, n int) *study.Study {
	t.Helper()
	return d.publish(t, study.Loader{}, file, n)
}

func (d *Dataset) publish(t testing.TB, loader study.Loader, file string, n int) *study.Study {
	t.Helper()
	s, err := loader.Parse("study.yaml", []byte(file), nil)
	if err != nil {
		t.Fatal(err)
	}
	d.Of.ID, d.Of.Simulated, d.Of.Versions = s.ID, true, append(d.Of.Versions, s.Design())
	for i := range n {
		number := len(d.All)
		conditions := s.ConditionNames()
		run := trace.Run{Pseudonym: fmt.Sprintf("p%04d", number), Version: len(d.Of.Versions), Condition: conditions[i%len(conditions)],
			Order: i / len(conditions) % s.Orders(), Status: trace.Completed, Stage: "after", Answers: answers(number)}
		state, _, err := s.Begin(study.Assignment{Condition: run.Condition, Order: run.Order}, uint64(number))
		for err == nil && !s.Done(state) {
			var turn trace.Turn
			turn, err = s.Step(state, study.Input{Text: line(s.CellOf(state), state), Elapsed: time.Duration((state.Game.Turn+1)*(6+number%7)) * time.Second})
			run.Turns = append(run.Turns, turn)
		}
		if err != nil {
			t.Fatal(err)
		}
		run.TurnsPlayed = len(run.Turns)
		if s.Orders() > 1 {
			run.Answers = blockAnswers(d.Of.Current().BlocksOf(&run))
		}
		d.All = append(d.All, run)
	}
	return s
}

func answers(number int) []trace.Answer {
	noticed := trace.Answer{Questionnaire: "after", Item: "noticed", Kind: survey.Single, Attempt: 1, Value: "Yes", Number: new(1.0)}
	if number%3 == 0 {
		noticed.Value, noticed.Number = "No", new(2.0)
	}
	return []trace.Answer{noticed,
		{Questionnaire: "after", Item: "games", Kind: survey.Number, Attempt: 1, Value: fmt.Sprint(number % 5), Number: new(float64(number % 5))},
		{Questionnaire: "after", Item: "comments", Kind: survey.Text, Attempt: 1, Value: FreeText}}
}

func blockAnswers(blocks []trace.Block) (all []trace.Answer) {
	for _, b := range blocks {
		give := func(questionnaire, item string, turn, n int) {
			all = append(all, trace.Answer{Questionnaire: questionnaire, Item: item, Kind: survey.Number, Attempt: 1,
				Value: fmt.Sprint(n), Number: new(float64(n)), Block: b.Number, Turn: turn})
		}
		for _, turn := range []int{5, 20} {
			give("pulse", "fun", b.Before+turn, turn+10*b.Number)
		}
		give("after", "liked", 0, map[string]int{"cucb": 5, "none": 2}[b.Cell.ManagerKind])
	}
	return all
}

// line mostly follows the prompt. One player in eleven stays put after the shift.
func line(c *study.Cell, state *study.State) string {
	random := seed.Source{Seed: state.Game.Seed, Turn: state.Game.Turn}.For("script")
	phase := c.Schedule.PhaseAt(state.Game.Turn - state.BlockBegan + 1)
	wanted, shifted := c.Schedule.Phases()[phase].Prefer, phase > 0
	for _, thing := range c.Game.Things(&state.Game) {
		if chance := random.Float(); thing.ActionType == wanted && chance < 0.5 || thing.ActionType != "" && chance < 0.07 {
			return thing.Command
		}
	}
	if random.Float() < 0.3 || shifted && state.Game.Seed%11 == 10 {
		return []string{"look", "xyzzy", "inventory", "craft a sword"}[random.IntN(4)]
	}
	exits := c.Game.Room(state.Game.Room).Exits
	return "go " + exits[random.IntN(len(exits))].Direction
}

// Store writes the runs into a database in which their study has been published.
func (d *Dataset) Store(t testing.TB, db *store.DB) {
	t.Helper()
	err := db.Write(func(tx *store.Tx) error {
		for _, run := range d.All {
			p := store.Participant{Study: d.Of.ID, Version: run.Version, Token: run.Pseudonym, Pseudonym: run.Pseudonym, Status: trace.Active, Condition: run.Condition,
				Order: run.Order}
			p.Consent.At = 1
			err := errors.Join(tx.AddParticipant(&p), tx.AppendTurn(p.ID, &trace.Turn{}, []byte("{}"), 1), tx.AddAnswers(p.ID, run.Answers))
			for i := range run.Turns {
				err = errors.Join(err, tx.AppendTurn(p.ID, &run.Turns[i], []byte("{}"), 1))
			}
			for _, e := range run.Exclusions {
				err = errors.Join(err, tx.Exclude(p.ID, e))
			}
			p.Status, p.Stage = run.Status, 1
			if err = errors.Join(err, tx.SaveParticipant(&p)); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// Mixed is a study in which some of n left, were excluded or were tests. More leave the control condition.
func Mixed(t testing.TB, n int) (*Dataset, *study.Study) {
	d := &Dataset{}
	s := d.Publish(t, File, n)
	for i := range d.All {
		run := &d.All[i]
		leave := func(status trace.Status) {
			played := i * 7 % s.Schedule.Turns
			run.Status, run.Stage, run.Turns, run.TurnsPlayed, run.Answers = status, "play", run.Turns[:played], played, nil
		}
		switch {
		case i == 0:
			run.Exclusions = []trace.Exclusion{{Rule: trace.ExcludedTest}}
		case i == 2:
			leave(trace.Withdrawn)
			run.Turns = nil
		case i == 4:
			leave(trace.Active)
		case i%10 == 5 || i%10 == 7:
			leave(trace.Stopped)
		case i%16 == 6:
			leave(trace.Idle)
		case i%9 == 3:
			run.Exclusions = []trace.Exclusion{{Rule: trace.ExcludedTooFast}}
		}
	}
	return d, s
}
