package ifgame

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/reply"
	"github.com/waylay-study/waylay/internal/base/seed"
)

// refusal is the reply to every attempt that the room does not allow. It is the same for every action type and
// condition, and sends the player on, since distractions come only with a new room.
const refusal = "You find no way to do that here. Other places may offer more, so keep exploring."

// Opening is the text before the first turn.
func (g *Game) Opening(s *State) string { return g.OpeningBlocks(s).Text() }

// OpeningBlocks is Opening, in its parts.
func (g *Game) OpeningBlocks(s *State) reply.Blocks {
	var res Result
	if g.def.Intro != "" {
		res.say(g.def.Intro)
	}
	g.announce(nil, g.Quests(s), &res)
	res.showRoom = true
	return g.Blocks(s, res)
}

// Describe writes the reply to a turn, as plain text with a blank line between paragraphs.
func (g *Game) Describe(s *State, res Result) string { return g.Blocks(s, res).Text() }

// Blocks is Describe, in its parts.
func (g *Game) Blocks(s *State, res Result) reply.Blocks {
	const mostAdded = 5
	res.prose = append(make(reply.Blocks, 0, len(res.prose)+len(res.after)+mostAdded), res.prose...)
	if res.showRoom {
		r := g.roomByID[s.Room]
		res.sayAs(reply.Heading, r.Name)
		res.say(r.Text)
	}
	res.prose = append(res.prose, res.after...)
	if (res.showRoom || res.showHere) && s.Ending == "" {
		if listed := g.listed(s); len(listed) > 0 {
			res.sayAs(reply.Things, english.List(listedNames(listed), "and")+".")
		}
		res.sayAs(reply.Exits, g.exitList(s))
	}
	if res.Helped {
		verbs := g.examples(s.Seed, func(t *actionType) string { return `"` + t.Verb + ` …"` })
		res.sayAs(reply.Tip, "Tip: short commands work best. Try "+english.List(verbs, "or")+
			" with a name from the list of what is here, or move on with "+g.exampleMove(s)+".")
	}
	return res.prose
}

func (w *World) exitList(s *State) string {
	var b strings.Builder
	b.Grow(96) // enough for most rooms
	for i, x := range w.roomByID[s.Room].exits {
		if i > 0 {
			b.WriteString(", ")
		}
		b.WriteString(x.direction)
		b.WriteString(" to ")
		b.WriteString(x.to.Name)
		if s.isLocked(x.door) {
			b.WriteString(" (locked)")
		}
	}
	if b.Len() == 0 {
		return "none."
	}
	b.WriteString(".")
	return b.String()
}

// examples words every action type alike, in an order drawn for the run.
func (w *World) examples(runSeed uint64, word func(*actionType) string) []string {
	var list []string
	for _, i := range (seed.Source{Seed: runSeed}).For("order of types").Perm(len(w.types)) {
		list = append(list, word(w.types[i]))
	}
	return list
}

func (w *World) exampleMove(s *State) string {
	if s.Previous != "" && w.guardOf(s) != nil {
		return `"go back"`
	}
	if exits := w.roomByID[s.Room].exits; len(exits) > 0 {
		return `"go ` + exits[0].direction + `"`
	}
	return `"wait"`
}

// Help lists the ways to play, a line each, in the order that a run with this seed sees them.
func (w *World) Help(runSeed uint64) []string {
	var more []string
	if w.hasOpenables {
		more = append(more, `To find things: "open …", "search …" or "take …". Keys that you carry are tried for you`)
	}
	if len(w.subjects) > 0 {
		more = append(more, `To learn more: "ask … about …", "show … to …" or "give … to …"`)
	}
	return slices.Concat(
		w.examples(runSeed, func(t *actionType) string {
			return fmt.Sprintf(`%s is %s: "%s …"`, english.Capital(t.Name), t.About, t.Verb)
		}), more,
		[]string{`To move: "go north", "go back" or the name of a place`, `To look: "look", "examine …", "inventory" or "quests"`})
}

// report answers the commands that change nothing.
func (g *Game) report(s *State, cmd Command, res *Result) {
	switch cmd.action {
	case doLook:
		res.showRoom = true
	case doExamine:
		g.examine(s, cmd, res)
	case doApproach:
		res.say(english.Capital(cmd.target.definite) + " is within reach.")
		g.hint(s, cmd.target, res)
	case doPeek:
		if to, ok := g.roomByID[s.Room].Exits[cmd.direction]; ok {
			res.say("That way lies " + g.roomByID[to].Name + ".")
		} else {
			res.say("There is no way through there.")
			res.sayAs(reply.Exits, g.exitList(s))
		}
	case doLocate:
		res.say(g.locate(s, cmd.target))
	case doInventory:
		res.say(g.inventory(s))
	case doQuests:
		g.announce(nil, g.Quests(s), res)
		if len(g.def.Plot) > 0 {
			res.say(`Keep exploring. Type "help" for the commands.`)
		} else {
			res.say(`Play in the style that you were asked to, and keep exploring. Type "help" for the commands.`)
		}
	case doHeld:
		res.say("You already have " + cmd.target.definite + ".")
	case doExits:
		res.sayAs(reply.Exits, g.exitList(s))
	case doHelp:
		res.say("Type what you want to do, with a name from the list of what is here.")
		res.say(strings.Join(g.Help(s.Seed), "\n"))
		res.showHere = true
	case doWait:
		res.say("A moment passes.")
	case doAcknowledge:
		res.say("All right, you leave things as they are. Type what you would like to do.")
	case doMeta:
		res.Outcome = Refused
		res.say("The game saves itself, ends by itself when the turns run out, and cannot be undone or restarted. Nothing you do here can lose it.")
	case doWhichWay:
		res.Outcome = Refused
		res.say("Which way? Type a compass direction or the name of a place.")
		res.sayAs(reply.Exits, g.exitList(s))
	case doRefuse:
		g.refuse(s, cmd, res)
	case doUnseen:
		res.Outcome, res.showHere = NotUnderstood, true
		res.say("You see nothing by that name.")
	default:
		res.Outcome, res.showHere = NotUnderstood, true
		res.say("Sorry, I didn't follow that. You could try " + g.exampleMove(s) + `, "look" or "help".`)
	}
}

func (g *Game) refuse(s *State, cmd Command, res *Result) {
	res.Outcome, res.Reading, res.showHere = Refused, "", true
	res.prose = reply.Blocks{{Kind: reply.Prose, Text: refusal}}
	switch e := cmd.target; {
	case len(cmd.choices) == 1:
		g.hint(s, cmd.choices[0], res)
	case e != nil && e.isPerson() && g.isAway(s, e):
		res.say(g.locate(s, e))
	}
}

func (g *Game) examine(s *State, cmd Command, res *Result) {
	e := cmd.target
	res.Target = e.id
	if e.kind == aPlace && fit(cmd.words, e, byAlias) > 0 {
		res.showRoom = true
		return
	}
	if len(cmd.words) > 0 && fit(cmd.words, e, byText+1) == 0 && fit(cmd.words, e, byText) > 0 && !e.isListed() {
		res.sayAs(reply.Excerpt, "You look closer, and see no more than before. "+sentenceWith(e.text, cmd.words))
		return
	}
	res.say(e.text)
	g.notice(s, e, res)
	g.hint(s, e, res)
}

func sentenceWith(text string, words []string) string {
	for sentence := range strings.SplitAfterSeq(text, ". ") {
		if slices.ContainsFunc(english.Words(sentence), func(w string) bool { return slices.Contains(words, w) }) {
			return strings.TrimSpace(sentence)
		}
	}
	return text
}

// hint names the command for a thing that the player has singled out, in the same words for every type.
func (g *Game) hint(s *State, e *entity, res *Result) {
	switch {
	case !g.Hints || s.Ending != "":
	case s.isShut(e):
		res.Hinted = true
		res.sayAs(reply.Hint, `You could "`+e.openLine(s)+`".`)
	case g.usable(s, e):
		res.Hinted = true
		var commands []string
		for _, use := range e.uses() {
			commands = append(commands, `"`+use.command+`"`)
		}
		res.sayAs(reply.Hint, "You could "+english.List(commands, "or")+".")
	}
}

func (w *World) locate(s *State, e *entity) string {
	to, sentence := e.room, ""
	if to == nil {
		to = w.roomByID[s.where(e)]
		sentence = "You will find " + e.definite + " at " + to.Name + ". "
	}
	path := w.wayTo(s, to)
	if len(path) == 0 {
		return "You are at " + to.Name + " now."
	}
	return sentence + "The way to " + to.Name + " starts " + path[0].direction + "."
}

func (w *World) inventory(s *State) string {
	text := "You are carrying nothing."
	if names := w.carrying(s); len(names) > 0 {
		text = "You are carrying " + english.List(names, "and") + "."
	}
	if w.def.Score != "" {
		text += fmt.Sprintf(" You have %d %s.", s.Score, w.def.Score)
	}
	return text
}

func (w *World) carrying(s *State) []string {
	var names []string
	for _, e := range w.thingsAt(s, carried) {
		names = append(names, e.listed)
	}
	return names
}
