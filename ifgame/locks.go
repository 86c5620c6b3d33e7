package ifgame

import (
	"cmp"
	"slices"

	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/reply"
)

// Doors and containers. Once open they stay open, and a key is never used up, so neither can trap a player.

// addDoors hangs each of a room's locked doors on both sides of its exit.
func (w *World) addDoors(r *world.Room) {
	for _, d := range world.Directions {
		def, ok := r.Doors[d]
		if !ok {
			continue
		}
		door := world.NewNamed(r.ID+"/"+d, world.Scenery, world.Naming{Name: def.Name, Aliases: append([]string{"door", "lock", "keyhole"}, def.Aliases...), Text: def.Text}, nil)
		door.Lock, door.Opener = &def.LockDef, "unlock"
		door.Words["door"] = world.ByAlias // a hatch is as much "the door" as a door is
		w.add(door)
		for side, way := range map[*world.Room]string{r: d, w.roomByID[r.RoomDef.Exits[d]]: world.Opposite(d)} {
			if i := slices.IndexFunc(side.Exits, func(x world.Exit) bool { return x.Goes(way) }); i >= 0 {
				side.Exits[i].Door, side.Scenery = door, append([]*world.Entity{door}, side.Scenery...)
			}
		}
	}
}

func (s *State) isShut(e *world.Entity) bool {
	return e != nil && e.Opens() && !slices.Contains(s.Opened, e.ID)
}

func (s *State) isLocked(e *world.Entity) bool { return s.isShut(e) && e.Lock != nil }

// canOpen reports whether a door or container, which may be nil, is no obstacle to the player as they are.
func (w *World) canOpen(s *State, e *world.Entity) bool {
	return !s.isLocked(e) || s.hasFlags(e.Lock.Needs) && (e.Lock.Key == "" || s.where(w.byID[e.Lock.Key]) == carried)
}

func refuseLocked(s *State, e *world.Entity, res *Result) {
	res.Outcome = Refused
	res.say(cmp.Or(e.Lock.Locked, locked.say(s, e.Definite, "")))
}

func (w *World) unlocking(e *world.Entity) string {
	if e.Lock.Unlocked == "" && e.Lock.Key != "" {
		return "You unlock " + e.Definite + " with " + w.byID[e.Lock.Key].Definite + "."
	}
	return cmp.Or(e.Lock.Unlocked, "You unlock "+e.Definite+".")
}

// open unlocks a door, or unlocks, opens and searches a container in one go, with whichever carried key fits.
func (g *Game) open(s *State, e *world.Entity, res *Result) {
	res.Target = e.ID
	switch {
	case !s.isShut(e) && e.Kind == world.Scenery:
		res.say(unlocked.say(s, e.Definite, ""))
		res.showHere = true
	case !s.isShut(e):
		res.say("You find nothing more in " + e.Definite + ".")
		res.showHere = true
	case !g.canOpen(s, e):
		refuseLocked(s, e, res)
	case e.Kind == world.Scenery:
		s.Opened, res.showHere = append(s.Opened, e.ID), true
		res.say(g.unlocking(e))
	default:
		at := len(res.prose)
		var found []*world.Entity
		g.handleThing(s, e, world.OnOpen, res, func(narrated bool) {
			if e.Lock != nil {
				res.prose = slices.Insert(res.prose, at, reply.Block{Kind: reply.Prose, Text: g.unlocking(e)})
			}
			if found = g.spill(s, e); len(found) > 0 {
				res.say("In " + e.Definite + " you find " + english.List(listedNames(found), "and") + ".")
				s.Conversation.Focus = found[0].ID
			} else if !narrated {
				res.say("You find nothing in " + e.Definite + ".")
			}
		})
		g.takeFound(s, found, res)
	}
}

// takeFound picks up what a search has turned up. What cannot be taken yet stays in the room, and the search stands.
func (g *Game) takeFound(s *State, found []*world.Entity, res *Result) {
	outcome := res.Outcome
	for _, e := range found {
		if e.Portable && s.Ending == "" && s.where(e) == s.Room {
			g.take(s, e, res)
		}
	}
	res.Outcome = outcome
}

// spill opens a container, and leaves what it still holds in the room, to be taken.
func (w *World) spill(s *State, e *world.Entity) (found []*world.Entity) {
	s.Opened = append(s.Opened, e.ID)
	at := s.where(e)
	if w.roomByID[at] == nil {
		at = s.Room
	}
	for _, id := range e.Holds {
		if s.Moved[id] == "" {
			s.move(id, at)
			found = append(found, w.byID[id])
		}
	}
	return found
}

func (s *State) openLine(e *world.Entity) string {
	if s.isLocked(e) {
		return "unlock " + e.Definite
	}
	return e.Opener + " " + e.Definite
}
