package manager_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/players/sleuth"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// restless is a kind from another module that knows nothing of rounds or phases: it offers on every third call.
var restless = manager.Kind{Name: "restless", Tunes: []manager.Tuneable{manager.Distractions}, Acts: manager.AfterMechanics,
	New: func(s manager.Setting) manager.Policy {
		types := s.World.Types()
		return manager.Keeping(func(h *manager.Handle, calls *int) {
			*calls++
			h.Believe("calls", float64(*calls))
			if *calls%3 == 0 {
				_ = h.Offer(types[*calls%len(types)].Name)
			}
		})
	}}

// outside is a loader that knows that kind too, the one of the example, and some outside programs.
func outside() study.Loader {
	return study.Loader{Managers: must(manager.Registry{}.With(restless, softmax,
		manager.Outside("rotor", &program{answer: rotate}), manager.Outside("fitful", &program{answer: fitfully(rotate)}),
		manager.Outside("hinter", hinter()), manager.Outside("varier", varier()), manager.Outside("mover", mover())))}
}

// timing is a schedule, with what it means written out by hand. %[1]s and %[2]s stand for two action types.
type timing struct {
	name, schedule string
	managed        [][2]int // the first and last turns whose replies the manager may change; nil if alarms decide
	restarts       []int    // the turns after whose lines it starts afresh
	alarms         [2]int   // the least and the most
}

const twoShifts = "prefer: %[1]s, shifts: [{after: 22, to: %[2]s}, {after: 50, to: %[1]s"

var timings = []timing{
	{name: "no shift", schedule: "shift_after: 0", managed: [][2]int{{1, 80}}},
	{name: "one shift", schedule: "prefer: %[1]s, shift_to: %[2]s, shift_after: 10", managed: [][2]int{{16, 80}}},
	{name: "two shifts", schedule: twoShifts + ", detection_offset: 9}]", managed: [][2]int{{28, 49}, {60, 80}}, restarts: []int{50}},
	{name: "remembering", schedule: twoShifts + "}], detection_offset: 0, remember: true", managed: [][2]int{{23, 49}, {51, 80}}},
	{name: "one detected", schedule: "prefer: %[1]s, shift_to: %[2]s, shift_after: 22, detect: {threshold: 1}", alarms: [2]int{1, 1}},
	{name: "two detected", schedule: twoShifts + "}], detect: {threshold: 1}", alarms: [2]int{2, 80}},
}

// suited gives a world in which a kind has something to do, and the settings that it needs there.
func suited(kind manager.Kind) (world, settings string) {
	switch {
	case kind.Name == trace.Adaptive:
		return "labyrinth", ", every_turns: 2, hypotheses: [{id: h, changes: [{thing: toad, to: mint}]}], " +
			"rules: [{if: {not_visited: mint}, then: h, cf: 0.9}]"
	case kind.Name == "fitful":
		return "saltmere", ", fallback: probe"
	case slices.Contains(kind.Tunes, manager.Movables):
		return "labyrinth", ""
	case slices.Contains(kind.Parameters, "nodes"):
		return "halcyon", ", nodes: 5000"
	case slices.Contains(kind.Tunes, manager.Plot) || slices.Contains(kind.Tunes, manager.Variants):
		return "halcyon", ""
	}
	return "saltmere", ""
}

func TestEveryKindKeepsTheContract(t *testing.T) {
	loader := outside()
	for _, kind := range loader.Managers.Kinds() {
		world, settings := suited(kind)
		types := must(study.Parse("s.yaml", []byte("{id: a, world: "+world+"}"), nil)).Cells()[0].Types()
		for _, offers := range []string{"room", "turn"} {
			for _, when := range timings {
				t.Run(kind.Name+"/"+offers+"/"+when.name, func(t *testing.T) {
					t.Parallel()
					file := fmt.Sprintf("{id: a, world: %[3]s, manager: {kind: %[4]s}, distractions: {offers: %[5]s}, schedule: {turns: 80, "+
						when.schedule+"}}", types[0], types[1], world, kind.Name+settings, offers)
					s := must(loader.Parse("s.yaml", []byte(file), nil))
					// One run may end early, or give a manager no cause to act.
					for runSeed := range uint64(12) {
						c := &contract{T: t, timing: when, kind: kind, everyTurn: offers == "turn"}
						if c.play(s, runSeed); c.exercised() {
							return
						}
					}
					t.Error("no run had both its alarms and a manager that acted in each phase")
				})
			}
		}
	}
}

// contract follows a run from its turns alone, and keeps its own tally of the rounds.
type contract struct {
	*testing.T
	timing
	kind      manager.Kind
	everyTurn bool

	alarmed, rounds int
	acted           map[int]bool // by span of managed, or by alarms so far
	pulls, rewards  map[string]int
	pulled, paid    []string // in the open round
}

func (c *contract) exercised() bool {
	phases := max(len(c.managed), c.alarms[0])
	return c.alarmed >= c.alarms[0] && (len(c.acted) >= phases || len(c.kind.Tunes) == 0)
}

func (c *contract) play(s *study.Study, runSeed uint64) {
	c.acted, c.pulls, c.rewards = map[int]bool{}, map[string]int{}, map[string]int{}
	st, _, _ := s.Start(c.kind.Name, runSeed)
	next := player(s, runSeed)
	for !s.Done(st) {
		in, room := study.Input{Text: next(st)}, st.Game.Room
		resumed := must(s.Resume(must(json.Marshal(st))))
		turn, again := must(s.Step(st, in)), must(s.Step(resumed, in))
		if !reflect.DeepEqual(untimed(turn), untimed(again)) {
			c.Fatalf("resumed, the turn differs:\n%+v\n%+v", turn, again)
		}
		c.checkTiming(&turn, st.Game.Distractions)
		c.checkRounds(&turn, turn.Room != room, st.Game.Distractions)
	}
	if c.alarmed > c.alarms[1] {
		c.Errorf("seed %d: %d alarms", runSeed, c.alarmed)
	}
}

// player takes the type that it is asked for, or moves on. Where there is a plot to manage it follows that, and only
// for a detector's sake tries the type between its steps.
func player(s *study.Study, runSeed uint64) func(*study.State) string {
	cell := s.Cells()[0]
	var detective *sleuth.Player
	if cell.Game.HasVariants() {
		detective = sleuth.New(cell.Game, seed.Source{Seed: runSeed}.For("player"))
	}
	return func(st *study.State) string {
		draws := seed.Source{Seed: runSeed, Turn: st.Game.Turn}.For("player")
		wanted := cell.Schedule.Phases()[cell.Schedule.PhaseAt(st.Game.Turn+1)].Prefer
		switch {
		case detective != nil && cell.Schedule.Detect != nil && st.Game.Turn%2 == 0:
			return cell.Game.Types()[slices.Index(cell.Types(), wanted)].Verb + " the moon"
		case detective != nil:
			return detective.Next(st)
		}
		things := cell.Game.Things(&st.Game)
		suits := func(t ifgame.Thing) bool {
			return t.ActionType == wanted && wanted != "" || t.Distraction && wanted == ""
		}
		if i := slices.IndexFunc(things, suits); i >= 0 && draws.Float() < 0.75 {
			return things[i].Command
		}
		exits := cell.Game.Room(st.Game.Room).Exits
		return "go " + exits[draws.IntN(len(exits))].Direction
	}
}

func (c *contract) checkTiming(turn *trace.Turn, inRoom []string) {
	if turn.Detected != nil {
		c.alarmed++
	}
	span := slices.IndexFunc(c.managed, func(span [2]int) bool { return span[0] <= turn.Number && turn.Number <= span[1] })
	if c.alarmed > 0 {
		span = c.alarmed
	}
	probing := c.managed == nil && c.alarmed == 0
	believed := slices.ContainsFunc(turn.Beliefs, func(b trace.Belief) bool { return b.When != trace.AtStart })
	changed := turn.Opened != nil || len(turn.Interventions) > 0 || believed
	switch {
	case len(turn.Offered) > 0 && !slices.Contains(c.kind.Tunes, manager.Distractions):
		c.Fatalf("turn %d offers %v, which the kind does not declare", turn.Number, turn.Offered)
	case span < 0 && (changed || len(turn.Offered) > 0 && !probing):
		c.Fatalf("the manager acts before its time: %+v", turn)
	case span < 0 && !probing && !turn.Asked && len(inRoom) > 0:
		c.Fatalf("after turn %d, which is only observed, the room has %v", turn.Number, inRoom)
	case span >= 0 && len(turn.Offered) > 0 && turn.Opened == nil:
		c.Fatalf("turn %d offers %v outside a round", turn.Number, turn.Offered)
	case c.everyTurn && !turn.Asked && !turn.Done && !slices.Equal(inRoom, turn.Offered):
		c.Fatalf("turn %d offers %v, and the room has %v", turn.Number, turn.Offered, inRoom)
	case changed:
		c.acted[span] = true
	}
}

func (c *contract) checkRounds(turn *trace.Turn, entered bool, inRoom []string) {
	reward := ""
	if slices.Contains(c.pulled, turn.Used) && !slices.Contains(c.paid, turn.Used) {
		reward, c.paid = turn.Used, append(c.paid, turn.Used)
	}
	if turn.Rewarded != reward {
		c.Fatalf("turn %d used %q in a round of %v, and rewarded %q", turn.Number, turn.Used, c.pulled, turn.Rewarded)
	}
	restarts := slices.Contains(c.restarts, turn.Number) || turn.Detected != nil
	shifts := turn.Prompt != "" && c.managed != nil
	if restarts || shifts || entered || turn.Opened != nil || c.everyTurn && !turn.Asked {
		c.settle()
	}
	if restarts {
		clear(c.pulls)
		clear(c.rewards)
	}
	if turn.Opened == nil {
		return
	}
	c.rounds++
	for _, arm := range turn.Opened.Arms {
		there := slices.ContainsFunc(inRoom, func(id string) bool { return trace.TypeOf(id) == arm.Type })
		if turn.Opened.Number != c.rounds || arm.Pulls != c.pulls[arm.Type] || arm.Rewards != c.rewards[arm.Type] || arm.Pulled != there {
			c.Fatalf("turn %d opens %+v; want round %d of %v, after the pulls %v and the rewards %v",
				turn.Number, turn.Opened, c.rounds, inRoom, c.pulls, c.rewards)
		}
		if arm.Pulled {
			c.pulled = append(c.pulled, arm.Type)
		}
	}
}

func (c *contract) settle() {
	for _, arm := range c.pulled {
		c.pulls[arm]++
	}
	for _, arm := range c.paid {
		c.rewards[arm]++
	}
	c.pulled, c.paid = nil, nil
}
