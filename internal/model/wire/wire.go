// Package wire declares the messages between Waylay and an outside manager. Their JSON is promised to programs, and
// the help tags become the descriptions of their JSON Schema.
package wire

import (
	"context"
	"encoding/json"
	"errors"
	"time"
)

// The types of request.
const (
	TypeDescribe = "describe"
	TypeDecide   = "decide"
)

// Limits on what a program sends, in bytes of JSON.
const (
	MaxAnswer = 64 << 10
	MaxState  = 32 << 10
)

// Other limits on the messages.
const (
	MaxDepth   = 64  // of lists and objects within an answer
	MaxOffer   = 16  // entries
	MaxBeliefs = 64  // in one answer
	MaxName    = 64  // characters in the name of a belief
	MaxTurns   = 200 // in one request; the earliest are left out
)

// What a program can ask to see.
const (
	SeesAnswers     = "answers"
	SeesGameState   = "game_state"
	SeesChoiceModel = "choice_model"
)

// Program is a running outside manager. It is safe for concurrent use.
type Program interface {
	// Description is the latest that the program gave of itself, and false if it has never given one.
	Description() (Description, bool)
	// Decide asks once, and gives up after the timeout. judge is called with the answer before Decide returns, and an
	// error from it makes the answer invalid. The error is ErrTimeout, ErrInvalid or another, wrapped in words for
	// the program's author.
	Decide(ctx context.Context, question Decide, timeout time.Duration, judge func(answer json.RawMessage) error) error
}

// Why a program gave no usable answer, if it did not simply fail.
var (
	ErrTimeout = errors.New("it did not answer in time")
	ErrInvalid = errors.New("its answer cannot be used")
)

// Describe is the first request that a program gets.
type Describe struct {
	ID   int64  `json:"id" help:"To be repeated in the answer."`
	Type string `json:"type" help:"Always describe."`
}

// Description is the answer to Describe.
type Description struct {
	ID      int64           `json:"id" help:"That of the request."`
	Version string          `json:"version" help:"Stored with each decision. Change it whenever the policy changes."`
	About   string          `json:"about,omitempty" help:"What the manager does, in a line."`
	Tunes   []string        `json:"tunes,omitempty" help:"Any of distractions (the default), plot, variants and movables."`
	Acts    string          `json:"acts,omitempty" help:"before the game carries out a line, as a manager of variants must; or else after."`
	Sees    []string        `json:"sees,omitempty" help:"Any of answers, game_state and choice_model, which it is then told too."`
	Params  json.RawMessage `json:"params,omitempty" help:"Its parameters, each with its default. Without this it takes any."`
}
