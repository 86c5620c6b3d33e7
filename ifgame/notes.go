package ifgame

import (
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/ifgame/internal/reading"
	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
)

const howToLeave = `To leave the study or have your data deleted, choose "Stop or withdraw" at the foot of the page. ` +
	`On a small screen, open "Guide" to find it. ` +
	"You may do so at any time, and need give no reason. Otherwise the game goes on, and ends by itself."

// notes answer the lines that are not steps in the story. They are the same in every condition.
var notes = map[reading.Note]frames{
	reading.OnLeaving:  {howToLeave},
	reading.OnLanguage: {`The game understands only English. Short, simple commands are enough. Type "help" to see some.`},
	reading.OnWord:     {`The game cannot explain that word, but you will not need it. You can "examine" anything that is listed here.`},
	reading.OnKeepsake: {
		"You still have {thing}, safe among your things. A keepsake needs nothing done with it.",
		"You take out {thing} for a moment, and remember how that came about. A keepsake is simply yours to keep.",
	},
	reading.OnTurns: {"Each line that you send is one turn, and the page shows how many are left. " +
		"Their number is fixed, and the game ends by itself."},
	reading.OnStudy: {"The game cannot answer questions about the study, but the researchers can. " +
		`When the game ends, the next page says what follows. To leave sooner, choose "Stop or withdraw".`},
	reading.OnProgram:  {`The game is a program that follows fixed rules. It understands short commands best. Type "help" to see some.`},
	reading.OnMaking:   {noMaking},
	reading.OnDistance: {"It can be a long way. Type the name of a place to take a step towards it."},
	reading.OnComplaint: {
		`Sorry about that. You can do nothing wrong here. "help" lists what works, and "quests" says what is next.`,
		`Sorry that it is hard going. Short commands work best: "help" lists them, and "quests" says what is next.`,
	},
	reading.OnPraise: {"Thank you for playing. The game goes on until it ends by itself."},
	reading.OnRemark: {
		"The thought passes. What would you like to do?",
		"You take a moment over that. What will you do next?",
		"So it goes. What would you like to do now?",
	},
}

func (g *Game) explain(s *State, cmd reading.Command, res *Result) {
	switch {
	case cmd.Note == reading.OnScore && g.def.Score == "":
		res.say("This story keeps no score.")
	case cmd.Note == reading.OnScore:
		res.say(fmt.Sprintf("You have %d %s. Every success earns %d, whatever its kind, and there is nothing to spend it on.",
			s.Score, g.def.Score, points))
	default:
		res.say(notes[cmd.Note].say(s, world.Definite(cmd.Keepsake), ""))
	}
	if cmd.Target != nil {
		g.hint(s, cmd.Target, res)
	}
	res.showHere = cmd.Note == reading.OnWord || cmd.Note == reading.OnComplaint
}

// explainType is the help for one action type.
func (g *Game) explainType(s *State, cmd reading.Command, res *Result) {
	t := cmd.Sought
	res.say(fmt.Sprintf(`%s is %s. Type "%s …" with the name of something that suits it.`, english.Capital(t.Name), t.About, t.Verb))
	if cmd.Handling == reading.Making {
		res.say(noMaking)
	}
	g.survey(s, t, res)
}

// offering lists what in the room can be used in the way of a type. Of a combined distraction it gives that way.
func (w *World) offering(s *State, t *world.ActionType) []*world.Entity {
	var list []*world.Entity
	for _, e := range w.listed(s) {
		list = append(list, filter(e.Uses(), func(use *world.Entity) bool { return use.Type == t && w.usable(s, use) })...)
	}
	return list
}

// survey says what the room has for a type.
func (g *Game) survey(s *State, t *world.ActionType, res *Result) {
	if found := g.offering(s, t); len(found) > 0 {
		g.pointOut(s, found, res)
		return
	}
	res.say(notHere.sayOf(s, "", t) + " " + onward.say(s, "", ""))
	res.showHere = true
}

// pointOut names what a search has found. Without hints, telling things apart is left to the player.
func (g *Game) pointOut(s *State, found []*world.Entity, res *Result) {
	if !g.Hints {
		res.say("Something here may suit you.")
		res.showHere = true
		return
	}
	res.say("Your eye falls on " + english.List(listedNames(found), "and") + ".")
	res.Hinted = true
	if len(found) == 1 {
		s.Conversation.Focus = found[0].ID
		g.hint(s, found[0], res)
	}
}

// seek answers a search for things of a type or, without one, for whatever has yet to be opened, taken or noticed.
func (g *Game) seek(s *State, t *world.ActionType, res *Result) {
	if t != nil {
		g.survey(s, t, res)
		return
	}
	promising := filter(g.listed(s), func(e *world.Entity) bool {
		isNew := func(i int) bool { return i >= 0 && !e.Acts[i].Repeat }
		return s.isShut(e) || e.Portable || isNew(g.dueAct(s, e, world.OnExamine))
	})
	switch {
	case len(promising) > 0:
		g.pointOut(s, promising, res)
	case slices.ContainsFunc(g.listed(s), (*world.Entity).CanBeSpokenTo):
		res.say("You look carefully, and find nothing hidden here but what people may know.")
		res.showHere = true
	default:
		res.say("You look carefully, and find nothing hidden here. " + onward.say(s, "", ""))
		res.showHere = true
	}
}
