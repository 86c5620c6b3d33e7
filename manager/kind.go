package manager

import (
	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/model/wire"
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
	// InRounds is for a kind that tunes Distractions after the mechanics. Its policy is then called only when a round
	// is due: on entering a room or, where distractions last one turn, with each reply that asks no question.
	InRounds bool

	// A kind with parameters of its own leaves these and New to Taking.
	Parameters []string     // the keys of Spec that it takes
	Defaults   func(*Spec)  // fills in those that are unset; may be nil
	Validate   func(*Check) // checks them, and what the kind needs of the world; may be nil

	// New prepares the policy for one cell of a valid study. All of that cell's runs share it.
	New func(Setting) Policy

	program wire.Program // of a kind made by Outside, if this process has it
	said    *Described   // by that program
	missing bool         // it stands in for a kind in Go that a stored study names and this process lacks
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
	ChoiceModel Sight = "a choice model of the player"
)

// Opportunity is when in a turn a manager acts (Thue and Bulitko, section 4.2). A policy is also called as a
// play begins, unless its kind is InRounds.
type Opportunity string

// The opportunities to act.
const (
	BeforeMechanics Opportunity = trace.BeforeMechanics
	AfterMechanics  Opportunity = trace.AfterMechanics
)

// Setting is what is fixed for all runs of a cell.
type Setting struct {
	Spec       Spec // with its defaults
	World      *ifgame.World
	Schedule   trace.Schedule
	EveryTurn  bool             // distractions last one turn, and not one visit to a room
	Evaluation trace.Evaluation // zero in a world without a plot
	Questions  []trace.Item     // those asked before play, and their scales
	// Label is the classifier's reading of a line. Without it, the labels of distractions are not checked.
	Label func(line string) string
}
