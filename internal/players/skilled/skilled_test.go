package skilled

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/waylay-study/waylay/internal/players"
	"github.com/waylay-study/waylay/internal/players/guide"
	"github.com/waylay-study/waylay/internal/stage/judging"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

func parse(t *testing.T, file string) *study.Study {
	t.Helper()
	s, err := study.Parse("a.yaml", []byte("id: a\n"+file), nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

const judged = `schedule: {shift_after: 10, detection_offset: 0, turns: 20}
stages: [consent, {kind: judging, stimuli: [{id: b, bot: expert, count: 12}]}]
`

func TestTheExpertFinishesEveryStory(t *testing.T) {
	for _, world := range []string{"labyrinth", "halcyon"} {
		s := parse(t, "schedule: {turns: 200}\nworld: "+world)
		for runSeed := range uint64(10) {
			expert := &bot{world: s.Game, guide: guide.New(s.Game), skill: trace.Expert}
			turns, err := players.Play(expert, s, study.Assignment{Condition: s.Conditions[0].Name}, runSeed)
			if err != nil || turns[len(turns)-1].Ending == "" {
				t.Errorf("%s, seed %d: it ends with %q; error %v", world, runSeed, expert.typed[max(len(expert.typed)-8, 0):], err)
			}
		}
	}
}

func TestBotsReplaysAreRepeatableAndAllDifferent(t *testing.T) {
	s := parse(t, judged)
	replays, err := Replays(s)
	again, _ := Replays(s)
	different := map[string]bool{}
	for _, moves := range replays {
		different[fmt.Sprint(moves)] = true
	}
	if err != nil || len(different) != 12 || !reflect.DeepEqual(replays, again) {
		t.Errorf("%d different replays, repeatable: %t; %v", len(different), reflect.DeepEqual(replays, again), err)
	}
}

func TestBotsAreMostlyGradedAtTheirOwnSkill(t *testing.T) {
	const runs = 20
	s := parse(t, judged)
	for _, skill := range trace.Skills() {
		var grades []string
		for n := range runs {
			replay, err := record(s, guide.New(s.Game), &judging.Stimulus{ID: "b", Bot: skill}, n)
			if err != nil {
				t.Fatal(err)
			}
			grades = append(grades, replay.Skill)
		}
		if others := slices.DeleteFunc(grades, func(g string) bool { return g == skill }); 2*len(others) >= runs {
			t.Errorf("of %d runs, the %s bot's are graded %q", runs, skill, others)
		}
	}
}

func TestAShortRunIsDrawnAgain(t *testing.T) {
	stage := "world: labyrinth\nstages: [consent, {kind: judging, replay_turns: %d, stimuli: [{id: b, bot: %s, count: 20}]}]"
	if replays, err := Replays(parse(t, fmt.Sprintf(stage, 30, trace.Intermediate))); err != nil || len(replays) != 20 {
		t.Errorf("%d replays; error %v", len(replays), err)
	}
	if _, err := Replays(parse(t, fmt.Sprintf(stage, 70, trace.Expert))); err == nil {
		t.Error("a bot that always gets out early made a long replay")
	}
}

func TestBotsPlayTheFirstCellOfAFactorialStudy(t *testing.T) {
	want, _ := Replays(parse(t, judged+"conditions: [{name: a, manager: none}]"))
	got, err := Replays(parse(t, judged+"factors: [{name: f, levels: [{name: a, manager: none}, {name: b, manager: cucb}]}]"))
	if err != nil || len(got) != 12 || !reflect.DeepEqual(got, want) {
		t.Errorf("%d replays, which differ from the first cell's own; error %v", len(got), err)
	}
}
