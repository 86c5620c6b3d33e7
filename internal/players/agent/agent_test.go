package agent

import (
	"math"
	"slices"
	"testing"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/players/guide"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

const sevenRooms = "world: seven-rooms\nlexicon: seven-rooms\nschedule: {prefer: talk, shift_to: read}\n"

func parse(t *testing.T, file string) *study.Study {
	t.Helper()
	s, err := study.Parse("test.yaml", []byte("id: a\n"+file), nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func play(t *testing.T, troupe *Troupe, kind Kind, a study.Assignment, runSeed uint64) []trace.Turn {
	t.Helper()
	turns, err := troupe.Play(kind, Obedient, a, runSeed)
	if err != nil {
		t.Fatal(err)
	}
	return turns
}

func TestTheGameDoesWhatAgentsMeanInEveryWorld(t *testing.T) {
	const each = "conditions: [{name: all, manager: one-of-each}]\n"
	for _, file := range []string{each, each + "distractions: {offers: turn}", each + sevenRooms, each + sevenRooms + "distractions: {offers: turn}"} {
		s, attempts := parse(t, file), 0
		troupe := NewTroupe(s)
		for _, agent := range Kinds() {
			for runSeed := range uint64(8) {
				for _, turn := range play(t, troupe, agent, study.Assignment{Condition: "all"}, runSeed) {
					acted, moved := turn.ActionType != "" && turn.ActionType == turn.CountedAs, turn.Label == "move" && turn.CountedAs == ""
					if agent == Insistent && turn.ActionType == "" && turn.CountedAs != "" {
						attempts++
					} else if turn.Outcome != trace.OK || !acted && !moved {
						t.Fatalf("%s, %s: %+v", s.Game.Title(), agent, turn)
					}
				}
			}
		}
		if attempts == 0 {
			t.Errorf("%s: the insistent agent tried nothing", s.Game.Title())
		}
	}
}

func TestQuestStepsFinishEveryQuest(t *testing.T) {
	for _, file := range []string{"", sevenRooms} {
		s := parse(t, file)
		game, st, way := s.Game, s.Game.Start(1), guide.New(s.Game)
		for line := way.QuestLine(&st); line != "" && st.Turn < 500; line = way.QuestLine(&st) {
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
	for agent, want := range map[Kind]map[string]float64{
		Exploration: {"read": 0.9 * 11 / 12, "talk": 0.9 / 12, "go ": 0.1},
		Goal:        {"read": 11.0 / 15, "talk": 1.0/15 + 0.1, "go ": 0.1},
		Novelty:     {"read": (11.0/15 + 0.5) / 2, "talk": (1.0/15+0.5)/2 + 0.05, "go ": 0.05},
		Lured:       {"read": 1},
		Favourite:   {"read": 0.9, "talk": 0, "go ": 0.1},
	} {
		const trials = 4000
		s, got := parse(t, sevenRooms), map[string]float64{}
		world := NewWorld(s.Cells()[0])
		for runSeed := range uint64(trials) {
			st, _, _ := s.Start("cucb", runSeed)
			s.Game.Place(&st.Game, "read")
			line := world.Agent(agent, Obedient(world.names, "read")).Next(st)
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
	d := decision{Agent: &Agent{uses: []use{{"a", 7}, {"b", 9}, {"a", 10}}}, game: &ifgame.State{Turn: 10}}
	if got := d.wear("a"); math.Abs(got-(1.0/5+1.0/2)) > 1e-12 {
		t.Errorf("got %g", got)
	}
}

func TestARunStopsAtAnEnding(t *testing.T) {
	s := parse(t, "world: labyrinth\nschedule: {prefer: combat, shift_to: diplomacy, shift_after: 3, turns: 500}")
	turns := play(t, NewTroupe(s), Goal, study.Assignment{Condition: s.Conditions[0].Name}, 0)
	if last := turns[len(turns)-1]; last.Ending == "" {
		t.Errorf("the run ends on %+v", last)
	}
}

func TestAnAgentFollowsEveryPhaseOfEveryBlockInItsOwnWorld(t *testing.T) {
	s := parse(t, `manager: one-of-each
distractions: {offers: turn}
schedule: {turns: 90, detection_offset: 0}
factors:
  - name: place
    within: true
    levels:
      - {name: town, schedule: {shifts: [{after: 10, to: crafting}, {after: 50, to: magic}]}}
      - name: house
        world: seven-rooms
        lexicon: seven-rooms
        schedule: {prefer: talk, shifts: [{after: 30, to: eat}, {after: 60, to: read}]}
`)
	only := func(types []string, asked string) []float64 {
		preference := make([]float64, len(types))
		preference[slices.Index(types, asked)] = 1
		return preference
	}
	for order := range s.Orders() {
		run := trace.Run{Condition: "all", Order: order}
		var err error
		if run.Turns, err = NewTroupe(s).Play(Exploration, only, study.Assignment{Condition: "all", Order: order}, 1); err != nil {
			t.Fatal(err)
		}
		done := map[string]bool{}
		for _, block := range s.Design().BlocksOf(&run) {
			schedule := block.Cell.Schedule
			for _, turn := range block.OwnTurns() {
				asked := schedule.Phases()[schedule.PhaseAt(turn.Number)].Prefer
				if turn.Outcome != trace.OK || turn.ActionType != "" && turn.ActionType != asked {
					t.Fatalf("order %d, %s, asked for %s: %+v", order, block.Cell.Name, asked, turn)
				}
				done[turn.ActionType] = true
			}
		}
		if len(done) != 7 { // six styles, and moving
			t.Errorf("order %d: the agent did only %v", order, done)
		}
	}
}
