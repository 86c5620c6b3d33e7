package sim

import (
	"math"
	"slices"
	"testing"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

const sevenRooms = "world: seven-rooms\nlexicon: seven-rooms\nschedule: {prefer: talk, shift_to: read}\n"

func simulator(t *testing.T, file string) *Simulator {
	t.Helper()
	s, err := study.Parse("test.yaml", []byte("id: a\n"+file), nil)
	if err != nil {
		t.Fatal(err)
	}
	return New(s)
}

func play(t *testing.T, s *Simulator, r Run) []trace.Turn {
	t.Helper()
	turns, err := s.Play(r)
	if err != nil {
		t.Fatal(err)
	}
	return turns
}

func TestTheGameDoesWhatAgentsMeanInEveryWorld(t *testing.T) {
	const each = "conditions: [{name: all, manager: one-of-each}]\n"
	for _, file := range []string{each, each + "distractions: {offers: turn}", each + sevenRooms, each + sevenRooms + "distractions: {offers: turn}"} {
		s, attempts := simulator(t, file), 0
		for _, agent := range Agents() {
			for runSeed := range uint64(8) {
				for _, turn := range play(t, s, Run{Agent: agent, Condition: "all", Seed: runSeed}) {
					acted, moved := turn.ActionType != "" && turn.ActionType == turn.CountedAs, turn.Label == "move" && turn.CountedAs == ""
					if agent == Insistent && turn.ActionType == "" && turn.CountedAs != "" {
						attempts++
					} else if turn.Outcome != trace.OK || !acted && !moved {
						t.Fatalf("%s, %s: %+v", s.study.Game.Title(), agent, turn)
					}
				}
			}
		}
		if attempts == 0 {
			t.Errorf("%s: the insistent agent tried nothing", s.study.Game.Title())
		}
	}
}

func TestQuestStepsFinishEveryQuest(t *testing.T) {
	for _, file := range []string{"", sevenRooms} {
		s := simulator(t, file)
		game, st := s.study.Game, s.study.Game.Start(1)
		for line := s.guide.questLine(&st); line != "" && st.Turn < 500; line = s.guide.questLine(&st) {
			game.Do(&st, game.Parse(&st, line, ""))
		}
		if quests := game.Quests(&st); st.Turn == 500 || slices.ContainsFunc(quests, func(q ifgame.Quest) bool { return !q.Done }) {
			t.Errorf("%s, after %d turns: %+v", game.Title(), st.Turn, quests)
		}
	}
}

func TestAgentsChooseAsSpecified(t *testing.T) {
	// The first room has talk, and read is placed. The preference is 11/15 on read, and 1/15 on talk. A fallback is
	// half the time the quest's first step, which is talk.
	for agent, want := range map[Agent]map[string]float64{
		Exploration: {"read": 0.9 * 11 / 12, "talk": 0.9 / 12, "go ": 0.1},
		Goal:        {"read": 11.0 / 15, "talk": 1.0/15 + 0.1, "go ": 0.1},
		Novelty:     {"read": (11.0/15 + 0.5) / 2, "talk": (1.0/15+0.5)/2 + 0.05, "go ": 0.05},
		Lured:       {"read": 1},
	} {
		const trials = 4000
		s, got := simulator(t, sevenRooms), map[string]float64{}
		for runSeed := range uint64(trials) {
			st, _, _ := s.study.Start("cucb", runSeed)
			s.study.Game.Place(&st.Game, "read")
			line := s.Player(agent, s.Favouring("read")).Next(st)
			got[line[:3]] += 1.0 / trials
		}
		for verb, share := range want {
			if math.Abs(got[verb[:3]]-share) > 0.02 {
				t.Errorf("%s: %q %.3f of the time, want %.3f", agent, verb, got[verb[:3]], share)
			}
		}
	}
}

func TestWearFadesWithAge(t *testing.T) {
	d := decision{Player: &Player{uses: []use{{"a", 7}, {"b", 9}, {"a", 10}}}, game: &ifgame.State{Turn: 10}}
	if got := d.wear("a"); math.Abs(got-(1.0/5+1.0/2)) > 1e-12 {
		t.Errorf("got %g", got)
	}
}

func TestTheManagerWindowOpensWhereTheShiftWasDetected(t *testing.T) {
	s := simulator(t, "schedule: {shift_after: 40, turns: 120, detect: 2}")
	turns := play(t, s, Run{Agent: Insistent, Condition: "cucb", Seed: 1})
	alarm, window := slices.IndexFunc(turns, func(t trace.Turn) bool { return t.Detected != nil }), analysis.Windows(s.study.Schedule)[2]
	if alarm < 40 {
		t.Fatalf("the alarm is at %d", alarm)
	}
	for _, model := range analysis.Models() {
		var numbers []int
		for number := range model.Distances(s.names, turns, window) {
			numbers = append(numbers, number)
		}
		if len(numbers) != 120-alarm || numbers[0] != alarm+1 {
			t.Errorf("%s: the alarm is on turn %d, and the window is %v", model.Name, alarm+1, numbers)
		}
		for number := range model.Distances(s.names, turns[:alarm], window) {
			t.Errorf("%s: a run without an alarm has turn %d in its window", model.Name, number)
		}
	}
}

func TestARunStopsAtAnEnding(t *testing.T) {
	s := simulator(t, "world: labyrinth\nschedule: {prefer: combat, shift_to: diplomacy, shift_after: 3, turns: 500}")
	turns := play(t, s, Run{Agent: Goal, Condition: s.study.Conditions[0].Name})
	if last := turns[len(turns)-1]; last.Ending == "" {
		t.Errorf("the run ends on %+v", last)
	}
}
