package wire

import "encoding/json"

// Decide is the request at each chance to act.
type Decide struct {
	ID      int64           `json:"id" help:"To be repeated in the answer."`
	Type    string          `json:"type" help:"Always decide."`
	Run     string          `json:"run" help:"An opaque name for the run."`
	Seed    uint64          `json:"seed" help:"A number below 2^53, for this decision's draws."`
	Turn    int             `json:"turn" help:"The turn just played, counted through the whole run."`
	Round   int             `json:"round" help:"The number that an offer now would have in rounds.csv."`
	Phase   int             `json:"phase" help:"0 before any shift, and one more after each. Under detection it counts alarms."`
	Block   int             `json:"block" help:"From 1."`
	Params  json.RawMessage `json:"params" help:"The study's parameters for this manager."`
	State   json.RawMessage `json:"state" help:"What the program last returned for this run, or null as the manager starts afresh."`
	Types   []string        `json:"types" help:"The world's action types."`
	Present []string        `json:"present" help:"The types that the room has of its own."`
	Arms    []Arm           `json:"arms" help:"One for each type, after the last round was settled."`
	Turns   []Turn          `json:"turns" help:"Those of this phase since the last answered decision."`
}

// Arm is the record of one action type.
type Arm struct {
	Type    string `json:"type"`
	Pulls   int    `json:"pulls" help:"Settled rounds in which the type was offered."`
	Rewards int    `json:"rewards" help:"Those of them in which the player used it."`
}

// Turn is what a program is told of one turn.
type Turn struct {
	Turn       int      `json:"turn"`
	Outcome    string   `json:"outcome" help:"ok, refused or not_understood."`
	ActionType string   `json:"action_type" help:"The type that the game carried out, or empty."`
	CountedAs  string   `json:"counted_as" help:"The type that the line counts as, refused attempts included, or empty."`
	Room       string   `json:"room" help:"Where the player was after the turn."`
	Available  []string `json:"available" help:"The types that could be acted on as the line was typed."`
	Offered    []string `json:"offered" help:"The types of the distractions that the reply brought."`
	Used       string   `json:"used" help:"The type of the distraction that the player used, or empty."`
	Command    string   `json:"command,omitempty" help:"What was typed, only if the study allows it."`
	Reply      string   `json:"reply,omitempty" help:"What the game said, only if the study allows it."`
}

// Answer is the answer to Decide.
type Answer struct {
	ID      int64              `json:"id" help:"That of the request."`
	Offer   []json.RawMessage  `json:"offer,omitempty" help:"Each entry is a type, a list of types for one combined thing, or a written distraction."`
	State   json.RawMessage    `json:"state,omitempty" help:"Any JSON, which the next request of this run brings back."`
	Beliefs map[string]float64 `json:"beliefs,omitempty" help:"Named numbers, for replays and beliefs.csv."`
	Error   string             `json:"error,omitempty" help:"In place of the rest: why the program cannot decide. The fallback then does."`
}

// Written is an entry of an offer that the program wrote itself.
type Written struct {
	Type    string `json:"type"`
	Name    string `json:"name" help:"With its article, such as: a broken lantern."`
	Text    string `json:"text" help:"A sentence that follows the name when the room is listed."`
	Success string `json:"success" help:"The reply when using it ends well."`
	Failure string `json:"failure" help:"The reply when it ends badly."`
}
