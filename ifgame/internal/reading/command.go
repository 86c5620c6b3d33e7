package reading

import "github.com/waylay-study/waylay/ifgame/internal/world"

// Action is what the engine will do for a line. The values are stored, as a pending question's action.
type Action string

const (
	DoAct         Action = "act"    // the target's own action, of its type
	DoUseAs       Action = "use-as" // only ever pending: one of the ways of a combined distraction
	DoGo          Action = "go"
	DoLook        Action = "look"
	DoExamine     Action = "examine"
	DoPeek        Action = "peek" // look in a direction
	DoTake        Action = "take"
	DoOpen        Action = "open" // or unlock, or search
	DoHeld        Action = "held" // take what is already carried
	DoDrop        Action = "drop"
	DoDiscard     Action = "discard" // drop a keepsake
	DoSeek        Action = "seek"    // look for things of a type, or for clues
	DoExplain     Action = "explain" // give a Note
	DoApproach    Action = "approach"
	DoLocate      Action = "locate"
	DoInventory   Action = "inventory"
	DoQuests      Action = "quests"
	DoExits       Action = "exits"
	DoHelp        Action = "help"
	DoWait        Action = "wait"
	DoMeta        Action = "meta"
	DoAcknowledge Action = "acknowledge" // a negation or supposition
	DoAsk         Action = "ask"         // the game is unsure
	DoRefuse      Action = "refuse"      // understood, but not possible here
	DoWhichWay    Action = "which-way"
	DoUnseen      Action = "unseen" // an unknown noun
	DoNoise       Action = "noise"
)

// Command is the parser's reading of a line.
type Command struct {
	Action    Action
	Target    *world.Entity
	Direction string
	Heading   *world.Room   // the far place that a move is a step towards
	Words     []string      // what else was said: topics, or the word examined
	Item      *world.Entity // a carried thing that was named along with the target
	Choices   []*world.Entity
	Pending   Action
	Means     world.TypeSet // what the line asks of a combined distraction; empty if it does not say
	Corrected bool          // a spelling was
	Inferred  bool          // the target was supplied, not named
	Showing   bool          // the item is shown or mentioned, and not offered
	Dropped   bool          // an unknown instrument or gift was ignored
	AnyWay    bool          // the player asked only to leave, and the game chose the exit
	Idle      bool          // does nothing worth a turn, so a later clause of the line may run instead
	Rest      string
	Line      string
	Said      string // the earlier line that this one completes, by answering the game's question

	Attempt *world.ActionType // what a line that is not carried out clearly tried, and so counts as

	Handling  Handling // what a refused line tried, if it is an everyday thing
	Pastime   Pastime  // or what it did, if that is harmless
	Keepsake  string   // the one that the line named
	Note      Note
	Sought    *world.ActionType // the type that the line looks for, or asks about
	NoAttempt bool              // the line surely tries no type, whatever words it holds
	Why       string            // the evidence that won, and the runner-up; never typed text

	isAside bool // the line names a thing, and plainly does nothing to it
}

// Spelt spells the command in the game's own words. It never holds typed text. What is asked, shown or given depends
// on the state, so respond spells that.
func (c *Command) Spelt() string {
	switch c.Action {
	case DoAct:
		return c.Target.Command
	case DoGo:
		return "go " + c.Direction
	case DoOpen:
		return c.Target.Opener + " " + c.Target.Definite
	case DoPeek:
		return "look " + c.Direction
	case DoExamine, DoTake, DoDrop, DoApproach, DoLocate:
		return string(c.Action) + " " + c.Target.Definite
	case DoLook, DoInventory, DoQuests, DoExits, DoHelp, DoWait:
		return string(c.Action)
	}
	return ""
}

// missed reports whether the line got nowhere.
func (c *Command) missed() bool {
	switch c.Action {
	case DoRefuse, DoUnseen, DoNoise, DoWhichWay:
		return true
	}
	return c.Action == DoAsk && len(c.Choices) == 1
}

func (c *Command) actsOnNamed() bool { return c.Action == DoAct && !c.Inferred }
