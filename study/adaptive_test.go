package study_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

const maze = `id: maze
world: labyrinth
schedule: {turns: 6, plays: 3}
stages:
  - consent
  - {kind: questionnaire, id: before, items: [{id: nerve, kind: single, text: "Brave?", options: [Timid, Bold]}, {id: age, kind: number, text: Age}]}
  - play
  - {kind: questionnaire, id: after, items: [{id: fun, kind: number, text: Fun}]}
conditions:
  - name: adapted
    manager:
      kind: adaptive
      every_plays: 1
      hypotheses:
        - {id: easy, prior: 0.2, changes: [{thing: toad, to: rotunda}, {thing: pearl, to: mint}]}
        - {id: hard, changes: [{thing: spider, remove: true}, {thing: sword, to: trapdoor}]}
      initial:
        - {item: nerve, is: Bold, then: easy, probability: 0.4}
        - {item: age, at_least: 18, at_most: 30, then: easy, probability: 0.36}
      rules:
        - {if: {visited: cistern, took: pearl}, then: easy, probability: 0.76}
        - {if: {fled: any}, then: easy, cf: -0.2}
        - {if: {missed: egg, met: any, not_reached: escaped}, then: hard, cf: 0.5}
        - {if: {avoided: troll, not_visited: forge}, then: hard, cf: 0.6}
`

// mazeRun is a run of the maze that is stored and resumed between turns, as on a server.
type mazeRun struct {
	*testing.T
	study *study.Study
	state *study.State
}

func startMaze(t *testing.T, edits []string, answers ...trace.Answer) *mazeRun {
	t.Helper()
	s, err := study.Parse("maze.yaml", []byte(strings.NewReplacer(edits...).Replace(maze)), nil)
	if err != nil {
		t.Fatal(err)
	}
	state, _, err := s.Start("adapted", 1, answers...)
	if err != nil {
		t.Fatal(err)
	}
	return &mazeRun{t, s, state}
}

// expect plays lines, and compares the factors, priors and changes that they record.
func (r *mazeRun) expect(lines, want string) {
	r.Helper()
	var got []string
	for line := range strings.SplitSeq(lines, ", ") {
		snapshot, err := json.Marshal(r.state)
		if err != nil {
			r.Fatal(err)
		}
		if r.state, err = r.study.Resume(snapshot); err != nil {
			r.Fatal(err)
		}
		turn, err := r.study.Step(r.state, study.Input{Text: line})
		if err != nil {
			r.Fatal(err)
		}
		for _, b := range turn.Beliefs {
			if strings.HasPrefix(b.Name, trace.BeliefCertainty) || b.Name == trace.BeliefPrior+"easy" {
				got = append(got, fmt.Sprintf("%s %g", strings.TrimPrefix(b.Name, trace.BeliefCertainty), b.Value))
			}
		}
		for _, i := range turn.Interventions {
			got = append(got, strings.TrimSpace(i.Kind+" "+i.Target+" "+i.Value))
		}
	}
	if strings.Join(got, ", ") != want {
		r.Fatalf("after %s\n got %s\nwant %s", lines, strings.Join(got, ", "), want)
	}
}

func TestAnswersMakeTheInitialModel(t *testing.T) {
	bold := trace.Answer{Questionnaire: "before", Item: "nerve", Value: "Bold"}
	age := func(questionnaire string, n float64) trace.Answer {
		return trace.Answer{Questionnaire: questionnaire, Item: "age", Number: &n}
	}
	// From 0.2, 0.4 is a factor of 0.25 and 0.36 one of 0.2. They combine to 0.4, which is a probability of 0.52.
	startMaze(t, nil, bold, age("before", 30)).expect("wait", "easy 0.4, hard 0, prior:easy 0.52, move pearl mint, add toad rotunda")
	startMaze(t, nil, bold, age("before", 31)).expect("wait", "easy 0.25, hard 0, prior:easy 0.4, move pearl mint, add toad rotunda")
	startMaze(t, nil, age("before", 18)).expect("wait", "easy 0.2, hard 0, prior:easy 0.36") // not above act_above
	startMaze(t, nil, age("after", 20), trace.Answer{Questionnaire: "before", Item: "age"}).expect("wait", "easy 0, hard 0, prior:easy 0.2")
}

func TestEachPlayUpdatesTheFactorsAndTheMaze(t *testing.T) {
	r := startMaze(t, nil)
	r.expect("n, w, take pearl, n, s", "easy 0, hard 0, prior:easy 0.2")
	// easy: 0.56 / 0.8 = 0.7, and with -0.2 that is 0.5 / 0.8. hard: 0.5 + 0.6 × 0.5.
	r.expect("wait", "easy 0.625, hard 0.8")
	r.expect("take sword, n, e", "remove spider, add sword trapdoor")
	r.expect("wait, wait, wait", "easy 0.3125, hard 0.4") // no rule holds, and half is remembered
}

func TestUpdatesCanSpanPlaysAndMoveThePrior(t *testing.T) {
	r := startMaze(t, []string{"every_plays: 1", "every_plays: 2\n      prior_step: 0.2\n      memory: 0", "plays: 3", "plays: 4"})
	const pearl, idle = "n, w, take pearl, e, e, wait", "wait, wait, wait, wait, wait, wait"
	r.expect(pearl, "easy 0, hard 0, prior:easy 0.2")
	r.expect(idle, "easy 0.7, hard 0, prior:easy 0.4")
	r.expect(idle, "move pearl mint, add toad rotunda")
	r.expect(idle, "move pearl mint, add toad rotunda, easy 0, hard 0.6, prior:easy 0.4")
}

func TestAChangeInMidPlayWaitsUntilThePlayerLeaves(t *testing.T) {
	r := startMaze(t, []string{"every_plays: 1", "every_turns: 4\n      memory: 0", "turns: 6", "turns: 30"})
	r.expect("n, w, take pearl", "easy 0, hard 0, prior:easy 0.2")
	r.expect("e", "easy 0.7, hard 0.6") // the pearl is the player's, and they are in the rotunda
	r.expect("w", "add toad rotunda")
	r.expect("wait, wait, wait", "easy 0, hard 0.6, remove spider, add sword trapdoor, remove toad")
}

func TestMistakesInRulesAreRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"visited: cistern", "visited: cistren", `maze.yaml:21: conditions[0].manager.rules[0].if.visited[0]: there is no room "cistren"; did you mean "cistern"?`},
		{"took: pearl", "took: troll", `rules[0].if.took[0]: there is no reward "troll"`},
		{"avoided: troll", "avoided: trol", `there is no danger "trol"; did you mean "troll"?`},
		{"not_reached: escaped", "not_reached: out", `there is no plot point "out"`},
		{"then: hard, cf: 0.5", "then: hrad, cf: 0.5", `rules[2].then: there is no hypothesis "hrad"`},
		{"item: age", "item: fun", `initial[1].item: there is no item asked before play "fun"`},
		{"is: Bold", "is: Bald", `there is no option "Bald"`},
		{"at_least: 18, at_most: 30", "is: old", `"age" has no options`},
		{"at_least: 18", "at_least: 40", "no answer is in this range"},
		{", probability: 0.4", "", "has no probability"},
		{"thing: toad", "thing: mole", `changes[0].thing: there is no reward or danger "mole"`},
		{"thing: toad", "thing: pearl", "changed twice"},
		{"to: mint", "to: mnit", `changes[1].to: there is no room "mnit"`},
		{", remove: true", "", "either places a thing or removes it"},
		{"cf: 0.5", "cf: 5", "not a certainty factor"},
		{"cf: 0.5", "cf: 0.5, probability: 0.5", "one measure of its strength"},
		{"{fled: any}", "{}", "no evidence"},
		{"id: hard", "prior: 0, id: hard", "hypotheses[1].prior: 0 is not between 0 and 1"},
		{"id: hard", "prior: 1, id: hard", "hypotheses[1].prior: 1 is not between 0 and 1"},
		{"probability: 0.4", "probability: 0", "initial[0].probability: 0 is not between 0 and 1"},
		{"probability: 0.4", "probability: 1", "initial[0].probability: 1 is not between 0 and 1"},
		{"{fled: any}", "{visited: [mint, forge], not_visited: forge}", `if.not_visited[0]: "forge" is also under visited`},
		{"{fled: any}", "{took: pearl, missed: [any, pearl]}", `if.missed[1]: "pearl" is also under took`},
		{"{fled: any}", "{met: troll, avoided: troll}", `if.avoided[0]: "troll" is also under met`},
		{"{fled: any}", "{reached: escaped, not_reached: escaped}", `if.not_reached[0]: "escaped" is also under reached`},
		{"id: hard", "id: easy", "hypotheses[1].id"},
		{"every_plays: 1", "every_plays: 3", "raise the schedule's plays to at least 4"},
		{"every_plays: 1", "every_plays: 1\n      every_turns: 2", "keep one"},
		{"world: labyrinth", "world: halcyon", "no rewards or dangers"},
		{"kind: adaptive", "kind: none", "has no parameter rules"},
	} {
		_, err := study.Parse("maze.yaml", []byte(strings.Replace(maze, c[0], c[1], 1)), nil)
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %q: got %v, want %s", c[1], err, c[2])
		}
	}
}

func TestEvidenceThatCanHoldIsAccepted(t *testing.T) {
	// A danger can be met before one update, and fled after it.
	for _, evidence := range []string{"{took: any, missed: any}", "{met: any, avoided: any}", "{avoided: troll, fled: troll}"} {
		if _, err := study.Parse("maze.yaml", []byte(strings.Replace(maze, "{fled: any}", evidence, 1)), nil); err != nil {
			t.Error(err)
		}
	}
}
