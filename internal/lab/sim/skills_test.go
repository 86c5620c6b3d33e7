package sim

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/waylay-study/waylay/internal/stage/judging"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

func judgedBots(t *testing.T) *Simulator {
	t.Helper()
	s, err := study.Parse("a.yaml", []byte("{id: a, schedule: {shift_after: 10, detection_offset: 0, turns: 20}, "+
		"stages: [consent, {kind: judging, stimuli: [{id: b, bot: expert, count: 12}]}]}"), nil)
	if err != nil {
		t.Fatal(err)
	}
	return New(s)
}

func TestTheExpertFinishesEveryStory(t *testing.T) {
	for _, world := range []string{"labyrinth", "halcyon"} {
		s := simulator(t, "schedule: {turns: 200}\nworld: "+world)
		for runSeed := range uint64(10) {
			st, _, err := s.study.Start(s.study.Conditions[0].Name, runSeed)
			bot := skilled{sim: s, skill: trace.Expert, game: &st.Game}
			for err == nil && !s.study.Done(st) {
				_, err = s.study.Step(st, study.Input{Text: bot.next()})
			}
			if st.Game.Ending == "" {
				t.Errorf("%s, seed %d: it ends with %q; error %v", world, runSeed, bot.typed[max(len(bot.typed)-8, 0):], err)
			}
		}
	}
}

func TestBotsReplaysAreRepeatableAndAllDifferent(t *testing.T) {
	simulator := judgedBots(t)
	replays, err := simulator.Replays()
	again, _ := simulator.Replays()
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
	simulator := judgedBots(t)
	for _, skill := range trace.Skills() {
		var grades []string
		for n := range runs {
			replay, err := simulator.replay(&judging.Stimulus{ID: "b", Bot: skill}, n)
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
	if replays, err := simulator(t, fmt.Sprintf(stage, 30, trace.Intermediate)).Replays(); err != nil || len(replays) != 20 {
		t.Errorf("%d replays; error %v", len(replays), err)
	}
	if _, err := simulator(t, fmt.Sprintf(stage, 70, trace.Expert)).Replays(); err == nil {
		t.Error("a bot that always gets out early made a long replay")
	}
}
