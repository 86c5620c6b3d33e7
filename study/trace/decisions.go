package trace

import "encoding/json"

// How a decision of an outside manager ended. After any but DecisionOK, the fallback decided.
const (
	DecisionOK      = "ok"
	DecisionTimeout = "timeout"
	DecisionError   = "error"
	DecisionInvalid = "invalid"
)

// Decision is one question to an outside manager, and what came of it.
type Decision struct {
	When      string          `json:"when"` // AtStart, BeforeMechanics or AfterMechanics
	Outcome   string          `json:"outcome"`
	LatencyMS float64         `json:"latency_ms"`
	Version   string          `json:"version,omitempty"` // of the program that was asked
	Answer    json.RawMessage `json:"answer,omitempty"`  // as it was taken, if the outcome is DecisionOK
	Problem   string          `json:"problem,omitempty"` // otherwise; it may quote the program, and is never exported
}

// Written is a distraction that a manager wrote, as it was shown.
type Written struct {
	ID      string `json:"id"` // as in Turn.Offered
	Type    string `json:"type"`
	Name    string `json:"name"`
	Text    string `json:"text"`
	Success string `json:"success"`
	Failure string `json:"failure"`
}

// Outside describes a cell's outside manager, as the study was published.
type Outside struct {
	Version   string   `json:"version"`
	About     string   `json:"about,omitempty"`
	Tunes     []string `json:"tunes"`          // any of distractions, plot, variants and movables
	Sees      []string `json:"sees,omitempty"` // any of answers, game_state and choice_model
	TimeoutMS int64    `json:"timeout_ms"`
	Fallback  string   `json:"fallback"`             // its kind and parameters, such as "none" or "cucb (k = 2)"
	SendsText bool     `json:"sends_text,omitempty"` // it is told what was typed, and the replies
}
