package reading

import "github.com/waylay-study/waylay/ifgame/internal/world"

// Conversation is what the parser remembers between lines.
type Conversation struct {
	LastLine string        `json:"last_line,omitempty"` // for "again" and "oops"
	Focus    string        `json:"focus,omitempty"`     // for "it" and "him"
	Choices  []string      `json:"choices,omitempty"`   // of the question that the game has just asked
	Pending  string        `json:"pending,omitempty"`   // what to do with the answer
	Means    world.TypeSet `json:"means,omitempty"`     // what the line that drew it asked of a combined distraction
	Misses   int           `json:"misses,omitempty"`    // failed lines in a row
}
