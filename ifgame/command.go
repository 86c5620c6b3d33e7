package ifgame

import "github.com/waylay-study/waylay/internal/base/reply"

// action is what the engine will do for a line. The values are stored, as a pending question's action.
type action string

const (
	doAct         action = "act"    // the target's own action, of its type
	doUseAs       action = "use-as" // only ever pending: one of the ways of a combined distraction
	doGo          action = "go"
	doLook        action = "look"
	doExamine     action = "examine"
	doPeek        action = "peek" // look in a direction
	doTake        action = "take"
	doOpen        action = "open" // or unlock, or search
	doHeld        action = "held" // take what is already carried
	doDrop        action = "drop"
	doApproach    action = "approach"
	doLocate      action = "locate"
	doInventory   action = "inventory"
	doQuests      action = "quests"
	doExits       action = "exits"
	doHelp        action = "help"
	doWait        action = "wait"
	doMeta        action = "meta"
	doAcknowledge action = "acknowledge" // a negation or supposition
	doAsk         action = "ask"         // the game is unsure
	doRefuse      action = "refuse"      // understood, but not possible here
	doWhichWay    action = "which-way"
	doUnseen      action = "unseen" // an unknown noun
	doNoise       action = "noise"
)

// Command is the parser's reading of a line.
type Command struct {
	action    action
	target    *entity
	direction string
	words     []string // what else was said: topics, or the word examined
	item      *entity  // a carried thing that was named along with the target
	choices   []*entity
	pending   action
	means     typeSet // what the line asks of a combined distraction; empty if it does not say
	corrected bool    // a spelling was
	inferred  bool    // the target was supplied, not named
	showing   bool    // the item is shown or mentioned, and not offered
	dropped   bool    // an unknown instrument or gift was ignored
	anyWay    bool    // the player asked only to leave, and the game chose the exit
	idle      bool    // does nothing worth a turn, so a later clause of the line may run instead
	rest      string
	line      string
}

// reading spells the command in the game's own words. It never holds typed text. What is asked, shown or given depends
// on the state, so respond spells that.
func (c *Command) reading() string {
	switch c.action {
	case doAct:
		return c.target.command
	case doGo:
		return "go " + c.direction
	case doOpen:
		return c.target.opener + " " + c.target.definite
	case doPeek:
		return "look " + c.direction
	case doExamine, doTake, doDrop, doApproach, doLocate:
		return string(c.action) + " " + c.target.definite
	case doLook, doInventory, doQuests, doExits, doHelp, doWait:
		return string(c.action)
	}
	return ""
}

// missed reports whether the line got nowhere.
func (c *Command) missed() bool {
	switch c.action {
	case doRefuse, doUnseen, doNoise, doWhichWay:
		return true
	}
	return c.action == doAsk && len(c.choices) == 1
}

func (c *Command) actsOnNamed() bool { return c.action == doAct && !c.inferred }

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
