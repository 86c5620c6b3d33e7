package ifgame

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/ifgame/internal/reading"
	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/reply"
)

// walk takes one exit. However far the player means to go, each room is a turn, and so a manager's round.
func (g *Game) walk(s *State, cmd reading.Command, res *Result) {
	x := g.roomByID[s.Room].Exit(cmd.Direction)
	if x.To == nil {
		res.Outcome = Refused
		res.say("You can't go " + cmd.Direction + " from here.")
		res.sayAs(reply.Exits, g.exitList(s))
		return
	}
	if x.To.ID != s.Previous && g.barred(s, res) {
		return
	}
	if !g.canOpen(s, x.Door) {
		refuseLocked(s, x.Door, res)
		return
	}
	place, to := x.To.Self, x.To.ID
	var v *world.VariantDef
	index := g.dueAct(s, place, world.OnEnter)
	if index >= 0 {
		if v = g.variant(s, place, index, res); s.prevents(v, place.ActIDs[index], res) {
			return
		}
	}
	if s.isLocked(x.Door) {
		s.Opened = append(s.Opened, x.Door.ID)
		res.say(g.unlocking(x.Door))
	}
	s.Previous, s.Room, s.EnteredOn = s.Room, to, s.Turn
	s.Distractions = nil
	s.talk().LeaveRoom()
	s.forgetVisitors()
	if !slices.Contains(s.Visited, to) {
		s.Visited = append(s.Visited, to)
	}
	res.Entered, res.showRoom = true, true
	if index >= 0 {
		g.perform(s, place, index, v, res, nil)
	}
	g.arrive(s, res)
	g.walkOn(s, cmd.Heading)
}

// walkOn remembers a far place after a step towards it. It forgets one that the player has reached or turned away
// from.
func (g *Game) walkOn(s *State, asked *world.Room) {
	to := cmp.Or(asked, g.roomByID[s.Conversation.Heading])
	s.Conversation.Heading = ""
	if to == nil || s.Ending != "" {
		return
	}
	path := g.wayTo(s, to)
	isNearer := len(route(g.roomByID[s.Room], to)) < len(route(g.roomByID[s.Previous], to))
	if len(path) == 0 || !isNearer && asked == nil {
		return
	}
	s.Conversation.Heading = to.ID
}

// sayHowFar ends a step of a long walk with how to go on.
func (w *World) sayHowFar(s *State, res *Result) {
	to := w.roomByID[s.Conversation.Heading]
	if to == nil || !res.Entered || s.Ending != "" {
		return
	}
	path := w.wayTo(s, to)
	moves := fmt.Sprintf("%d more moves", len(path))
	if len(path) == 1 {
		moves = "One more move"
	}
	res.sayAs(reply.Aside, "("+moves+" to "+to.Self.Definite+`. Type "continue" to walk on.)`)
}

// Destination names the far place that the player is walking to, as in "the Lighthouse", or is empty. "Go to" and
// that name takes the next step.
func (w *World) Destination(s *State) string {
	if to := w.roomByID[s.Conversation.Heading]; to != nil {
		return to.Self.Definite
	}
	return ""
}

// notePlace remembers the place that a reply has just spoken of, for "go there": the first that is named in the last
// paragraph to name any.
func (w *World) notePlace(s *State, res *Result) {
	if s.Conversation.Directed {
		return
	}
	for _, block := range slices.Backward(res.prose) {
		first := len(block.Text)
		for _, r := range w.rooms {
			if at := strings.Index(block.Text, r.Name); at >= 0 && at < first && r.ID != s.Room && block.Kind != reply.Exits {
				first, s.Conversation.There = at, r.ID
			}
		}
		if first < len(block.Text) {
			return
		}
	}
}

// askWay answers a wish to go that does not settle where.
func (w *World) askWay(s *State, cmd reading.Command, res *Result) {
	res.Outcome = Refused
	var places []string
	for _, e := range cmd.Choices {
		places = append(places, e.Definite)
	}
	switch {
	case len(places) > 1:
		res.say("Which way: to " + english.List(places, "or") + "? Type the name of the place.")
	case cmd.Direction != "":
		res.say("No way leads " + cmd.Direction + " from here. Type one of the exits, or the name of a place.")
	default:
		res.say("Which way? Type one of the exits, or the name of a place.")
	}
	res.sayAs(reply.Exits, w.exitList(s))
}

// locate says where a thing or a place is, and how to set off for it.
func (w *World) locate(s *State, e *world.Entity) string {
	to, sentence := e.Room, ""
	if to == nil {
		to = w.roomByID[s.where(e)]
		sentence = "You will find " + e.Definite + " at " + to.Self.Definite + ". "
	}
	if to.ID != s.Room {
		s.Conversation.There, s.Conversation.Directed = to.ID, true
	}
	switch path := w.wayTo(s, to); len(path) {
	case 0:
		return "You are at " + to.Self.Definite + " now."
	case 1:
		return sentence + "To reach " + to.Self.Definite + ", go " + path[0].Direction + "."
	default:
		return fmt.Sprintf(`%sIt is %d moves to %s, and the way starts %s. Type "go there" to set off.`,
			sentence, len(path), to.Self.Definite, path[0].Direction)
	}
}
