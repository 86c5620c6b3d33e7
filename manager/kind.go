package manager

import (
	"encoding/json"
	"reflect"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/study/trace"
)

// Kind declares one kind of manager, in the terms of Thue and Bulitko, sections 4.1 and 6. Its Handle holds it to
// Tunes, Sees and Acts.
type Kind struct {
	Name  string
	About string
	Tunes []Tuneable
	Sees  []Sight
	Acts  Opportunity
	Keeps string // its own state, in words; empty if it has none

	Parameters []string     // the keys of Spec that it takes
	Validate   func(*Check) // checks them, and what the kind needs of the world; may be nil

	// New prepares the policy for one condition of a valid study. All of that condition's runs share it.
	New func(Setting) Policy

	defaults func(*Spec)         // fills in the parameters that are unset; may be nil
	describe func(Spec) []string // words them, such as "k = 2"; may be nil
	k        int                 // its default
	choose   chooser             // of a kind that plays in rounds, which has no New
	models   bool                // it keeps a player model
}

// Tuneable is a family of the game's parameters that a manager can set.
type Tuneable string

// The tuneable parameters.
const (
	Distractions Tuneable = "distractions" // in the player's room
	Plot         Tuneable = "plot"         // causes, denials and hints
	Variants     Tuneable = "variants"     // the outcome of the act that is about to run
	Movables     Tuneable = "movables"     // where rewards and dangers are
)

// Sight is something that a policy can read.
type Sight string

// What a manager can see.
const (
	RoomTypes   Sight = "the room's action types"
	PlotHistory Sight = "plot history"
	GameState   Sight = "game state"
	Action      Sight = "player's action"
	Answers     Sight = "questionnaire answers"
)

// Opportunity is when in a turn a manager acts (Thue and Bulitko, section 4.2). Every policy is also called as a
// play begins.
type Opportunity string

// The opportunities to act.
const (
	BeforeMechanics Opportunity = trace.BeforeMechanics
	AfterMechanics  Opportunity = trace.AfterMechanics
)

// Kinds lists the managers.
func Kinds() []Kind { return slices.Clone(kinds) }

var kinds = []Kind{
	inRounds(cucb), inRounds(epsilonGreedy), inRounds(probe), inRounds(random), inRounds(oneOfEach),
	sbdm, gem, randomPlot, randomVariant,
	adaptive,
	{Name: "none", About: "changes nothing"},
}

// Setting is what is fixed for all runs of a condition.
type Setting struct {
	Spec       Spec // with its defaults
	World      *ifgame.World
	Schedule   trace.Schedule
	EveryTurn  bool             // distractions last one turn, and not one visit to a room
	Evaluation trace.Evaluation // zero in a world without a plot
	Questions  []trace.Item     // those asked before play, and their scales
}

// Policy decides a manager's actions. Make one with Stateless or Keeping. It must be deterministic, take any chance
// from Handle.Draws, and keep nothing between calls except through Keeping.
type Policy struct {
	act  func(*Handle)
	fits func(own json.RawMessage) bool
	lost string // the part of its state that could not be stored, and why
}

// Stateless is a policy with no state of its own.
func Stateless(act func(*Handle)) Policy { return Policy{act: act} }

// Keeping is a policy whose own state is a T, which starts as zero and lasts for the run. It is stored as JSON
// between calls; a change that JSON cannot hold, such as a NaN, is dropped. A T with a field that JSON would forget,
// such as an unexported one, is refused when the manager is added to a study, unless that field is tagged json:"-".
func Keeping[T any](act func(h *Handle, own *T)) Policy {
	return Policy{
		lost: lostInJSON(reflect.TypeFor[T]()),
		fits: func(own json.RawMessage) bool { return json.Unmarshal(own, new(T)) == nil },
		act: func(h *Handle) {
			var own T
			if h.own.Own != nil {
				_ = json.Unmarshal(h.own.Own, &own) // written below, or passed by fits
			}
			act(h, &own)
			if data, err := json.Marshal(&own); err == nil {
				h.own.Own = data
			}
		},
	}
}
