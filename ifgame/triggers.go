package ifgame

import (
	"slices"

	"github.com/waylay-study/waylay/internal/base/english"
)

// trigger is what makes an act run.
type trigger string

const (
	onVerb    trigger = "" // the verb of the thing's own type
	onExamine trigger = "examine"
	onEnter   trigger = "enter"
	onTake    trigger = "take"
	onOpen    trigger = "open"
	onAsk     trigger = "ask"
	onShow    trigger = "show"
	onGive    trigger = "give"
)

var triggerNames = []string{"examine", "enter", "take", "open", "ask", "show", "give"}

// isAddressed reports whether the player must name a subject or an item to someone.
func (t trigger) isAddressed() bool { return t == onAsk || t == onShow || t == onGive }

// dueAct returns the first of a thing's acts that a trigger would run now, or -1.
func (w *World) dueAct(s *State, e *entity, on trigger) int {
	for i := range e.acts {
		if e.acts[i].On == on && w.applies(s, e, i) {
			return i
		}
	}
	return -1
}

// denied returns the author's words for why one of the chosen acts, which could otherwise run, is held back.
func (w *World) denied(s *State, e *entity, chosen func(*actDef) bool) string {
	for i := range e.acts {
		if p := w.pointOf(e.acts[i].Sets); p != nil && chosen(&e.acts[i]) && w.isReady(s, e, i) && s.isDue(p) && s.denial(p) != nil {
			return s.denial(p).Refusal
		}
	}
	return ""
}

func triggeredBy(on trigger) func(*actDef) bool {
	return func(act *actDef) bool { return act.On == on }
}

// mustWait reports whether taking or opening a thing has an act that cannot run yet. The player is then held
// back, since the moment would not come twice.
func (w *World) mustWait(s *State, e *entity, on trigger) bool {
	waiting := false
	for i := range e.acts {
		if e.acts[i].On != on {
			continue
		}
		if w.applies(s, e, i) || slices.Contains(s.Done, e.actIDs[i]) {
			return false
		}
		waiting = true
	}
	return waiting
}

// handleThing takes or opens a thing by calling do, along with any act that this triggers. do is told whether the
// act has prose of its own.
func (g *Game) handleThing(s *State, e *entity, on trigger, res *Result, do func(narrated bool)) {
	if g.mustWait(s, e, on) {
		res.Outcome = Refused
		if why := g.denied(s, e, triggeredBy(on)); why != "" {
			res.say(why)
		} else {
			res.say("You have no reason to disturb " + e.definite + " yet.")
		}
		return
	}
	index := g.dueAct(s, e, on)
	if index < 0 {
		do(false)
		return
	}
	if v := g.variant(s, e, index, res); !v.prevents(s, e.actIDs[index], res) {
		g.perform(s, e, index, v, res, func() { do(true) })
	}
}

func (g *Game) take(s *State, e *entity, res *Result) {
	if e.tag == Reward && g.barred(s, res) {
		return
	}
	g.handleThing(s, e, onTake, res, func(narrated bool) {
		s.move(e.id, carried)
		if narrated {
			g.received(e.id, res)
		} else {
			res.say("You take " + e.definite + ".")
		}
		if e.tag == Reward && !s.isTaken(e) {
			s.encounter(e, res)
		}
	})
}

// notice runs the act that examining a thing triggers, if one is due.
func (g *Game) notice(s *State, e *entity, res *Result) {
	if index := g.dueAct(s, e, onExamine); index >= 0 {
		g.run(s, e, index, res)
	} else if why := g.denied(s, e, triggeredBy(onExamine)); why != "" {
		res.say(why)
	}
}

// arrive meets the dangers of the room just entered, and runs its things' acts of entering.
func (g *Game) arrive(s *State, res *Result) {
	for _, e := range g.greeters {
		if s.where(e) != s.Room {
			continue
		}
		if e.tag == Danger {
			s.encounter(e, res)
		}
		if index := g.dueAct(s, e, onEnter); index >= 0 && s.Ending == "" {
			g.run(s, e, index, res)
		}
	}
}

// run carries out an act that applies, in the variant that a manager has set, if any.
func (g *Game) run(s *State, e *entity, index int, res *Result) {
	if v := g.variant(s, e, index, res); !v.prevents(s, e.actIDs[index], res) {
		g.perform(s, e, index, v, res, nil)
	}
}

// perform applies and narrates an act. alongside, if not nil, is the taking or opening that triggered it.
func (g *Game) perform(s *State, e *entity, index int, v *variantDef, res *Result, alongside func()) {
	act, before := &e.acts[index], g.mark(s)
	say := act.Say
	if v != nil {
		say = v.Say
	}
	if !act.Repeat {
		say += g.reward(s)
	}
	res.tell(say)
	if alongside != nil {
		alongside()
	}
	g.apply(s, e, index)
	g.received(act.Gives, res)
	if act.Gives != "" && len(g.byID[act.Gives].acts) > 0 {
		s.Conversation.Focus = act.Gives // "read it"
	}
	if v != nil {
		g.setFlags(s, v.Sets)
		if v.Gives != "" && s.Moved[v.Gives] == "" {
			s.move(v.Gives, carried)
			g.received(v.Gives, res)
		}
	}
	g.developments(s, before, res)
}

func (w *World) received(item string, res *Result) {
	if item != "" {
		res.tell("You now have " + w.byID[item].listed + ".")
	}
}

// bookmark is how the story stood before an act.
type bookmark struct {
	quests   []Quest
	subjects []*entity
	events   int
}

func (w *World) mark(s *State) bookmark {
	return bookmark{w.Quests(s), w.knownSubjects(s), len(s.Plot)}
}

// developments reports the plot points, ending, subjects and quests that have come since a bookmark.
func (w *World) developments(s *State, before bookmark, res *Result) {
	for _, event := range s.Plot[before.events:] {
		res.PlotPoints = append(res.PlotPoints, event.Point)
	}
	if s.Ending != "" {
		res.Ending, res.Rest = s.Ending, ""
		res.tell(w.pointByID[s.Ending].Ending)
		res.tell("The End")
		return
	}
	if fresh := filter(w.knownSubjects(s), func(e *entity) bool { return !slices.Contains(before.subjects, e) }); len(fresh) > 0 {
		res.tell("You can now ask people about " + english.List(listedNames(fresh), "and") + ".")
	}
	w.announce(before.quests, w.Quests(s), res)
}

func listedNames(list []*entity) []string {
	names := make([]string, len(list))
	for i, e := range list {
		names[i] = e.listed
	}
	return names
}
