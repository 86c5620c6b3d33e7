// Package trace is the permanent record of a study, in plain strings and numbers. Everything that is exported or
// analysed comes from these types, never from replaying a run, and none of them has a place for an identifier.
package trace

import (
	"slices"
	"strings"
)

// The outcomes of a turn.
const (
	OK            = "ok"
	Refused       = "refused"
	NotUnderstood = "not_understood"
)

// Turn is one line typed and all that came of it. Turn 0 is the opening, and has no command.
type Turn struct {
	Number     int // through the whole run
	Block      int // from 1
	Command    string
	Reply      string
	Outcome    string
	Label      string // the classifier's reading of the text alone
	Original   string // the label at the time, if a later version of the labels has changed it
	ActionType string // what the game carried out
	CountedAs  string // what the frequency model counts
	Asked      bool   // the game asked what was meant; the answer counts in this turn's stead
	NoAttempt  bool   // the line was a move, a remark or the like, and counts as nothing under any label; from revision 2
	Room       string // after the turn
	Target     string // the thing acted on or examined
	Used       string // the type of the distraction used
	Available  []Supply
	Offered    []string // IDs of the distractions that the reply brought
	ElapsedMS  int64    // since the run began, by the server's clock
	Detail
}

// Detail is the part of a turn that only exports and replays read.
type Detail struct {
	Prompt     string   `json:"prompt,omitempty"`
	Rest       string   `json:"rest,omitempty"`    // handed back to the input box
	Reading    string   `json:"reading,omitempty"` // the parser's, in the game's own words
	Why        string   `json:"why,omitempty"`     // the parser's reason, which holds no typed text
	Rule       string   `json:"rule,omitempty"`    // the classifier's
	Success    bool     `json:"success,omitempty"` // the distraction used ended well
	Aids       []string `json:"aids,omitempty"`
	Opened     *Round   `json:"opened,omitempty"`      // the round that the reply began
	Rewarded   string   `json:"rewarded,omitempty"`    // the arm that this turn earned the open round's reward
	Counts     []int    `json:"counts,omitempty"`      // the frequency model from turn 1, by type, without its prior
	Detected   *Shift   `json:"detected,omitempty"`    // the shift that this turn gave away; the manager starts with its reply
	Play       int      `json:"play,omitempty"`        // in which the line was typed, from 1
	PlotPoints []string `json:"plot_points,omitempty"` // reached on this turn, in order
	Ending     string   `json:"ending,omitempty"`      // the one of them that ended the play
	Done       bool     `json:"done,omitempty"`        // it is the last of its block
	Next       *Opening `json:"next,omitempty"`        // of the block that follows it
	Layout     string   `json:"layout,omitempty"`      // the kinds and lengths of the reply's parts; the first release stored none
	Revision   int      `json:"revision"`              // of the engine
	Management

	Encounters []Encounter `json:"encounters,omitempty"`
}

// Opening is how a block after the first begins. It is no turn, and is kept with the last turn of the block before.
type Opening struct {
	Reply  string `json:"reply"`
	Prompt string `json:"prompt"`
	Room   string `json:"room"`
	Layout string `json:"layout,omitempty"`
}

// Shift is a change of preference, as the detector read it.
type Shift struct {
	To    string `json:"to"`    // the type that gained
	Since int    `json:"since"` // the likeliest first turn of the new preference
}

// Supply is how many things of one type could be acted on when a line was typed.
type Supply struct {
	Type         string
	Things       int
	Distractions int // how many of those things were distractions
}

// Round is a manager's decision, with what it knew.
type Round struct {
	Number int   `json:"number"`
	Arms   []Arm `json:"arms"`
}

// Arm is one action type as the manager saw it when choosing.
type Arm struct {
	Type    string   `json:"type"`
	Pulls   int      `json:"pulls"`
	Rewards int      `json:"rewards"`
	Score   *float64 `json:"score,omitempty"`
	Pulled  bool     `json:"pulled,omitempty"`
}

// TypeOf returns the action type of a distraction, whose ID is "type/name". For a combined one, see TypesOf.
func TypeOf(distractionID string) string {
	actionType, _, _ := strings.Cut(distractionID, "/")
	return actionType
}

// TypesOf returns the action types of any distraction. A combined one has several, and an ID such as
// "crafting+magic/name".
func TypesOf(distractionID string) []string {
	return appendTypes(make([]string, 0, 2), distractionID) // short enough to inline, so that each round's lists stay on the stack
}

func appendTypes(types []string, distractionID string) []string {
	for rest, more := TypeOf(distractionID), true; more; {
		var actionType string
		actionType, rest, more = strings.Cut(rest, "+")
		types = append(types, actionType)
	}
	return types
}

// CountedAs is the rule for what the frequency model counts: the action type if there is one, else the label, or the
// type attempted, if that is an action type. A line that the game answered with a question counts as nothing, so that
// the question and its answer count once.
func CountedAs(actionType, label string, asked bool, types []string) string {
	if actionType != "" || asked {
		return actionType
	}
	for _, t := range types {
		if t == label {
			return label
		}
	}
	return ""
}

// CountsAs is what the turn counts as if its line is taken for an attempt at a type. That changes nothing where the
// game carried out an action, asked what was meant, or saw that the line was no attempt.
func (t *Turn) CountsAs(attempted string, types []string) string {
	return CountedAs(t.ActionType, attempted, t.Asked || t.NoAttempt, types)
}

// AvailableTypes lists, sorted, the types that were there to act on.
func (t *Turn) AvailableTypes() []string {
	types := make([]string, len(t.Available))
	for i, supply := range t.Available {
		types[i] = supply.Type
	}
	slices.Sort(types)
	return types
}

// OfferedTypes lists, sorted, the types of the distractions that the reply brought, with each type of a
// combined one.
func (t *Turn) OfferedTypes() []string {
	types := make([]string, 0, len(t.Offered))
	for _, id := range t.Offered {
		types = append(types, TypesOf(id)...)
	}
	slices.Sort(types)
	return types
}

// MaskedID stands in stored text where a participant typed one of their own Prolific IDs.
const MaskedID = "[id]"
