package ifgame

import (
	"cmp"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/reply"
)

// Doors and containers. Once open they stay open, and a key is never used up, so neither can trap a player.

// addDoors hangs each of a room's locked doors on both sides of its exit.
func (w *World) addDoors(r *room) {
	for _, d := range directions {
		def, ok := r.Doors[d]
		if !ok {
			continue
		}
		door := newNamed(r.ID+"/"+d, aScenery, naming{Name: def.Name, Aliases: append([]string{"door", "lock", "keyhole"}, def.Aliases...), Text: def.Text}, nil)
		door.lock, door.opener = &def.lockDef, "unlock"
		door.words["door"] = byAlias // a hatch is as much "the door" as a door is
		w.add(door)
		for side, way := range map[*room]string{r: d, w.roomByID[r.Exits[d]]: opposite(d)} {
			if i := slices.IndexFunc(side.exits, func(x exit) bool { return x.direction == way }); i >= 0 {
				side.exits[i].door, side.scenery = door, append([]*entity{door}, side.scenery...)
			}
		}
	}
}

func (e *entity) opens() bool { return e.opener != "" }

func (s *State) isShut(e *entity) bool {
	return e != nil && e.opens() && !slices.Contains(s.Opened, e.id)
}

func (s *State) isLocked(e *entity) bool { return s.isShut(e) && e.lock != nil }

// canOpen reports whether a door or container, which may be nil, is no obstacle to the player as they are.
func (w *World) canOpen(s *State, e *entity) bool {
	return !s.isLocked(e) || s.hasFlags(e.lock.Needs) && (e.lock.Key == "" || s.where(w.byID[e.lock.Key]) == carried)
}

func (w *World) refuseLocked(e *entity, res *Result) {
	res.Outcome = Refused
	res.say(cmp.Or(e.lock.Locked, english.Capital(e.definite)+" is locked, and you have nothing that opens it."))
}

func (w *World) unlocking(e *entity) string {
	if e.lock.Unlocked == "" && e.lock.Key != "" {
		return "You unlock " + e.definite + " with " + w.byID[e.lock.Key].definite + "."
	}
	return cmp.Or(e.lock.Unlocked, "You unlock "+e.definite+".")
}

// open unlocks a door, or unlocks, opens and searches a container in one go, with whichever carried key fits.
func (g *Game) open(s *State, e *entity, res *Result) {
	res.Target = e.id
	switch {
	case !s.isShut(e) && e.kind == aScenery:
		res.say(english.Capital(e.definite) + " is already unlocked.")
		res.showHere = true
	case !s.isShut(e):
		res.say("You find nothing more in " + e.definite + ".")
		res.showHere = true
	case !g.canOpen(s, e):
		g.refuseLocked(e, res)
	case e.kind == aScenery:
		s.Opened, res.showHere = append(s.Opened, e.id), true
		res.say(g.unlocking(e))
	default:
		at := len(res.prose)
		g.handleThing(s, e, onOpen, res, func(narrated bool) {
			if e.lock != nil {
				res.prose = slices.Insert(res.prose, at, reply.Block{Kind: reply.Prose, Text: g.unlocking(e)})
			}
			if found := g.spill(s, e); len(found) > 0 {
				res.say("In " + e.definite + " you find " + english.List(listedNames(found), "and") + ".")
				s.Conversation.Focus = found[0].id
			} else if !narrated {
				res.say("You find nothing in " + e.definite + ".")
			}
		})
	}
}

// spill opens a container, and leaves what it still holds in the room, to be taken.
func (w *World) spill(s *State, e *entity) (found []*entity) {
	s.Opened = append(s.Opened, e.id)
	at := s.where(e)
	if w.roomByID[at] == nil {
		at = s.Room
	}
	for _, id := range e.holds {
		if s.Moved[id] == "" {
			s.move(id, at)
			found = append(found, w.byID[id])
		}
	}
	return found
}

func (e *entity) openLine(s *State) string {
	if s.isLocked(e) {
		return "unlock " + e.definite
	}
	return e.opener + " " + e.definite
}

// openingVerbs are known only to worlds with something to open.
var openingVerbs = strings.Split("open,open up,unlock,unbolt,unlatch,unfasten,search,rummage,ransack,rifle,empty,force,"+
	"pry,prise,crack,break,dig,root,go through,look through,dial,insert,pick,lift,try", ",")

var interior = english.Set("in inside into under through within")

// opening reads a verb as aimed at a door or container: "open the safe", "look in the drawer", "use the key".
func (p *parser) opening(r reading, objects []phrase) (Command, bool) {
	words, all := wordsIn(objects), filter(p.scope, (*entity).opens)
	named := p.match(words, all, byAlias)
	if p.focus != nil && slices.Contains(all, p.focus) && len(words) > 0 && p.refersBack(words[0]) {
		named = []*entity{p.focus}
	}
	if way := wayIn(words); way != "" && !r.moves() && !r.looks() && p.room.exit(way).door != nil {
		named = []*entity{p.room.exit(way).door}
	}
	for _, x := range p.room.exits {
		if x.door != nil && len(named) == 0 && !r.moves() && !r.looks() && fit(words, x.to.self, byAlias) > 0 {
			named = []*entity{x.door} // "unlock the cellar"
		}
	}
	keys := filter(p.match(words, p.held, byAlias), func(e *entity) bool { return e.isKey })
	if len(named) > 0 && len(objects) == 1 && slices.ContainsFunc(p.scope, func(e *entity) bool { return !e.isKey && fitsBetter(words, e, named[0]) }) {
		return Command{}, false
	}
	asksOpen := slices.Contains(openingVerbs, r.key) && (r.key != "pick" || slices.Contains(words, "lock"))
	switch {
	case len(named) == 1 && named[0].kind == aScenery && r.moves() && len(keys) == 0:
		i := slices.IndexFunc(p.room.exits, func(x exit) bool { return x.door == named[0] })
		return Command{action: doGo, direction: p.room.exits[i].direction}, true
	case len(named) > 0 && (asksOpen || r.sense == senseUse || r.looks() && (mentions(r.rest, interior) || r.key == "check") && named[0].isListed()),
		len(named) > 0 && r.sense == senseTake && slices.Contains(r.rest, "from") && p.state.isShut(named[0]):
		return p.chooseShut(named, false), true
	case len(keys) > 0 && (asksOpen || r.sense == senseUse || r.key == "put" || r.key == "turn"):
		if len(named) == 0 {
			named = filter(all, p.state.isLocked)
		}
	case isVague(words) && r.key == "unlock":
		named = filter(all, p.state.isLocked)
	case isVague(words) && (r.key == "open" || r.key == "open up"):
		named = filter(all, p.state.isShut)
	case len(words) == 0 && (r.key == "search" || r.looks() && mentions(r.rest, interior)):
		named = filter(p.listed, p.state.isShut)
	case r.key == "open" && len(objects) > 0:
		papers := p.resolve(objects[0], (*entity).isListed)
		if len(papers) == 1 && slices.ContainsFunc(papers[0].acts, func(act actDef) bool { return act.On == onExamine }) {
			return p.examineFound(papers, objects[0]), true // "open the telegram"
		}
		return Command{}, false
	default:
		return Command{}, false
	}
	if len(named) == 0 {
		return Command{}, false
	}
	return p.chooseShut(named, true), true
}

// orCombination reads a clause that got nowhere as trying a keyless lock, if it has a number or speaks of a code.
// Whether the lock opens depends on what the player has learnt, and not on the number typed.
func (p *parser) orCombination(cmd Command, words []string) Command {
	isCode := func(word string) bool {
		return word == "combination" || word == "code" || len(word) > 2 && strings.Trim(word, "0123456789") == ""
	}
	if !cmd.missed() || !slices.ContainsFunc(words, isCode) {
		return cmd
	}
	if locks := filter(p.scope, func(e *entity) bool { return p.state.isLocked(e) && e.lock.Key == "" }); len(locks) > 0 {
		return p.chooseShut(locks, true)
	}
	return cmd
}

// chooseShut narrows several doors or containers to those that are shut, and then to those that would open.
func (p *parser) chooseShut(found []*entity, inferred bool) Command {
	inferred = inferred || len(found) > 1
	for _, keep := range []func(*entity) bool{p.state.isShut, func(e *entity) bool { return p.canOpen(p.state, e) }} {
		if kept := filter(found, keep); len(kept) > 0 {
			found = kept
		}
	}
	if len(found) > 1 {
		return Command{action: doAsk, pending: doOpen, choices: found}
	}
	return Command{action: doOpen, target: found[0], inferred: inferred}
}
