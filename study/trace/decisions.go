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
