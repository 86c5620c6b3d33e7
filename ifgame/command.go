package ifgame

import "github.com/waylay-study/waylay/internal/base/reply"

// Outcome says how a line fared.
type Outcome string

// The outcomes.
const (
	OK            Outcome = "ok"
	Refused       Outcome = "refused"
	NotUnderstood Outcome = "not_understood"
)

// Result is what a command did.
type Result struct {
	Outcome     Outcome
	Reading     string // the command in the game's own words, if it has any
	ActionType  string // empty for moves, looks and refusals
	Target      string // the ID of the thing acted on
	Distraction bool   // the target was one
	Success     bool   // the distraction ended well
	Entered     bool   // the player came into another room
	Asked       bool   // the game asked what was meant, and the next line may answer
	Rest        string // further commands of the line, for the input box
	Corrected   bool   // a spelling was corrected
	Hinted      bool   // the reply names the command for a thing
	Helped      bool   // the reply offers help unasked

	Attempted string // the action type that the line clearly tried, if it was not carried out
	NoAttempt bool   // the line surely tried none: it was a move, a remark, a negation or about the game
	Why       string // the evidence for this reading, and for the next best; it never holds typed text

	PlotPoints []string    // those reached on this turn, in order
	Ending     string      // the one of them that ended the story
	Variant    string      // the ID of the variant that ran in place of the act's usual outcome
	Prevented  bool        // that variant stopped the command
	Encounters []Encounter // the reward taken, or the dangers met on entering

	variants []Variant // on offer for this turn's act
	prose    reply.Blocks
	after    reply.Blocks // what follows the room's description
	showRoom bool         // the room's description, listing and exits follow the prose
	showHere bool         // only its listing and exits
}
