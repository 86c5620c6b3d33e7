package ifgame

import (
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/internal/base/reply"
)

// points is the reward for every success, of whatever type: a richer one would steer the player's choice.
const points = 5

// Do plays one turn: it checks a command and carries it out. A refusal leaves the world as it was.
// The reply is written afterwards, by Describe, so that a manager can first furnish a new room.
func (g *Game) Do(s *State, cmd Command) Result {
	s.Turn++
	res := Result{Outcome: OK, Reading: cmd.reading(), Rest: cmd.rest, Corrected: cmd.corrected}
	if s.Ending != "" {
		return Result{Outcome: Refused, prose: reply.Blocks{{Kind: reply.Prose, Text: "The story is over."}}}
	}
	if (cmd.corrected || cmd.inferred) && res.Reading != "" {
		res.sayAs(reply.Aside, "("+res.Reading+")")
	}
	talk := &s.Conversation
	talk.LastLine, talk.Choices, talk.Pending, talk.Means = cmd.line, nil, "", 0
	if cmd.target != nil && cmd.action != doLocate && !g.isAway(s, cmd.target) {
		talk.Focus = cmd.target.id
	}
	switch cmd.action {
	case doAct:
		g.act(s, cmd, &res)
	case doGo:
		g.walk(s, cmd.direction, &res)
	case doTake:
		g.take(s, cmd.target, &res)
	case doOpen:
		g.open(s, cmd.target, &res)
	case doDrop:
		s.move(cmd.target.id, s.Room)
		res.say("You put down " + cmd.target.definite + ".")
	case doAsk:
		g.ask(s, cmd, &res)
	default:
		g.report(s, cmd, &res)
	}
	if s.Variant = nil; res.Prevented {
		res.Rest = ""
	}
	if s.Ending == "" {
		g.lapse(s, &res)
	}
	if res.Outcome == OK {
		talk.Misses = 0
	} else if res.Rest = ""; !res.Asked {
		talk.Misses++
		res.Helped = g.AutomaticHelp && talk.Misses%2 == 0
	}
	return res
}

func (r *Result) say(paragraph string) { r.sayAs(reply.Prose, paragraph) }

func (r *Result) sayAs(kind reply.Kind, text string) {
	r.prose = append(r.prose, reply.Block{Kind: kind, Text: text})
}

// tell adds a paragraph of the story, after the room's description if the reply has one.
func (r *Result) tell(paragraph string) { r.tellAs(reply.Prose, paragraph) }

func (r *Result) tellAs(kind reply.Kind, text string) {
	switch {
	case text == "":
	case r.showRoom:
		r.after = append(r.after, reply.Block{Kind: kind, Text: text})
	default:
		r.sayAs(kind, text)
	}
}

func (g *Game) walk(s *State, direction string, res *Result) {
	x := g.roomByID[s.Room].exit(direction)
	if x.to == nil {
		res.Outcome = Refused
		res.say("You can't go " + direction + " from here.")
		res.sayAs(reply.Exits, g.exitList(s))
		return
	}
	if x.to.ID != s.Previous && g.barred(s, res) {
		return
	}
	if !g.canOpen(s, x.door) {
		g.refuseLocked(x.door, res)
		return
	}
	place, to := x.to.self, x.to.ID
	var v *variantDef
	index := g.dueAct(s, place, onEnter)
	if index >= 0 {
		if v = g.variant(s, place, index, res); v.prevents(s, place.actIDs[index], res) {
			return
		}
	}
	if s.isLocked(x.door) {
		s.Opened = append(s.Opened, x.door.id)
		res.say(g.unlocking(x.door))
	}
	s.Previous, s.Room, s.EnteredOn = s.Room, to, s.Turn
	s.Distractions, s.Conversation.Focus = nil, ""
	s.forgetVisitors()
	if !slices.Contains(s.Visited, to) {
		s.Visited = append(s.Visited, to)
	}
	res.Entered, res.showRoom = true, true
	if index >= 0 {
		g.perform(s, place, index, v, res, nil)
	}
	g.arrive(s, res)
}

func (g *Game) ask(s *State, cmd Command, res *Result) {
	res.Outcome, res.Asked = NotUnderstood, true
	s.Conversation.Pending, s.Conversation.Means = string(cmd.pending), cmd.means
	question := "Which do you mean? Type a name or a number."
	if cmd.pending == doUseAs {
		question = "What do you want to do? Type a command or a number."
	}
	for i, e := range cmd.choices {
		label := e.definite
		if cmd.pending == doUseAs {
			label = e.command
		}
		s.Conversation.Choices = append(s.Conversation.Choices, e.id)
		question += fmt.Sprintf("\n%d. %s", i+1, label)
	}
	if len(cmd.choices) == 1 {
		question = "Do you want to " + cmd.choices[0].command + "? Type yes or no."
	}
	res.say(question)
}

// act carries out a thing's own action.
func (g *Game) act(s *State, cmd Command, res *Result) {
	e := cmd.target
	if e.actionType != nil && e.actionType.Spoken && e.kind == aThing && (e.answers || len(g.subjects) > 0) && g.usable(s, e) && g.respond(s, cmd, res) {
		res.ActionType, res.Target = e.actionType.Name, e.id
		return
	}
	if why := g.denied(s, e, triggeredBy(onVerb)); why != "" {
		res.Outcome = Refused
		res.say(why)
		return
	}
	if !g.usable(s, e) {
		g.refuse(s, Command{}, res)
		return
	}
	res.ActionType, res.Target = e.actionType.Name, e.id
	if cmd.dropped {
		res.sayAs(reply.Aside, "(You have nothing like that to use, so you manage without.)")
	}
	if e.kind == aDistraction {
		s.Distractions = slices.DeleteFunc(s.Distractions, func(id string) bool { return id == e.id })
		res.Distraction = true
		if res.Success = e.failure == "" || s.draws(s.Turn, "success").Float() < g.SuccessRate; res.Success {
			res.say(e.success + g.reward(s))
		} else {
			res.say(e.failure)
		}
		return
	}
	index, fresh := g.nextAct(s, e, cmd)
	act := e.acts[index]
	if cmd.item != nil && act.Takes != cmd.item.id {
		res.sayAs(reply.Aside, "(You keep "+cmd.item.definite+" for now.)")
	}
	if !fresh {
		res.say(act.Say)
		return
	}
	g.run(s, e, index, res)
	if act.Repeat && e.actionType.Spoken {
		g.suggestSubjects(s, res)
	}
}

func (g *Game) reward(s *State) string {
	if g.def.Score == "" {
		return ""
	}
	s.Score += points
	return fmt.Sprintf(" (+%d %s)", points, g.def.Score)
}

func (w *World) usable(s *State, e *entity) bool {
	if e.actionType == nil || e.kind == aDistraction {
		return e.actionType != nil || e.ways != nil
	}
	return w.dueAct(s, e, onVerb) >= 0
}

func (w *World) applies(s *State, e *entity, index int) bool {
	return w.isReady(s, e, index) && w.plotAllows(s, e.acts[index].Sets)
}

// isReady reports whether an act has all that it needs, the plot aside.
func (w *World) isReady(s *State, e *entity, index int) bool {
	act := &e.acts[index]
	has := func(item string) bool { return item == "" || s.where(w.byID[item]) == carried }
	return s.hasFlags(act.Needs) && has(act.Takes) && has(act.Shows) &&
		(act.Repeat || !slices.Contains(s.Done, e.actIDs[index]))
}

// nextAct picks the act that the command's item or topic selects, or else the first that is due. An act that has
// run can be heard again by its topic, without its effects; fresh is then false.
func (w *World) nextAct(s *State, e *entity, cmd Command) (index int, fresh bool) {
	var due, repeats []int
	for i := range e.acts {
		if act := &e.acts[i]; act.On == onVerb && w.applies(s, e, i) {
			if act.Repeat {
				repeats = append(repeats, i)
			} else {
				due = append(due, i)
			}
		}
	}
	selected := func(i int) bool {
		act := &e.acts[i]
		return cmd.item != nil && act.Takes == cmd.item.id ||
			slices.ContainsFunc(cmd.words, func(word string) bool { return slices.Contains(act.Topics, word) && e.words[word] < byName })
	}
	if i := slices.IndexFunc(due, selected); i >= 0 {
		return due[i], true
	}
	if len(due) > 0 {
		return due[0], true
	}
	for i := len(e.acts) - 1; i >= 0; i-- {
		if act := &e.acts[i]; selected(i) && act.Takes == "" && act.Gives == "" && slices.Contains(s.Done, e.actIDs[i]) {
			return i, false
		}
	}
	return repeats[s.Turn%len(repeats)], true
}

func (w *World) apply(s *State, e *entity, index int) {
	act := &e.acts[index]
	if !act.Repeat {
		s.Done = append(s.Done, e.actIDs[index])
	}
	w.setFlags(s, act.Sets)
	if act.Takes != "" {
		s.move(act.Takes, nowhere)
	}
	if act.Gives != "" {
		s.move(act.Gives, carried)
	}
	if act.Leaves {
		s.move(e.id, nowhere)
	}
}
