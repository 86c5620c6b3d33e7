package ifgame

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/ifgame/internal/speech"
	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
)

// direct has someone tell the way to the place or person that words name, and reports false if they name neither.
// Nobody says where a thing is, or who is behind a locked door: finding those is the story.
func (g *Game) direct(s *State, guide *world.Entity, said speech.Said, res *Result) bool {
	sought := g.sought(s, guide, speech.Content(said.Words))
	if sought == nil && said.Purpose == speech.Directions && said.IsBare() {
		sought = g.soughtBefore(s, guide, said)
	}
	if sought == nil {
		return false
	}
	to, words := sought.Room, ""
	switch {
	case to == nil && s.where(sought) == s.Room:
		words = frames{"{thing} {is|are} right here."}.say(s, sought.Definite, "")
	case to == nil && said.Purpose != speech.Directions && said.Personal:
		to = g.roomByID[s.where(sought)]
		words = english.Capital(familiarName(sought)) + "? You had best judge for yourself, at " + to.Self.Definite + ". " +
			spellRoute(g.wayTo(s, to))
	case to == nil:
		to = g.roomByID[s.where(sought)]
		words = "You'll find " + sought.Definite + " at " + to.Self.Definite + ". " + spellRoute(g.wayTo(s, to))
	case to.ID == s.Room:
		words = english.Capital(sought.Definite) + "? You're there already."
	default:
		words = english.Capital(sought.Definite) + "? " + spellRoute(g.wayTo(s, to))
	}
	res.say(quote(guide, words))
	s.Conversation.Absent = sought.ID
	return true
}

// sought returns the place or person that words name best, or nil. A person is known by name or trade, and not by
// an alias such as "man".
func (w *World) sought(s *State, guide *world.Entity, words []string) *world.Entity {
	var candidates []*world.Entity
	for _, r := range w.rooms {
		candidates = append(candidates, r.Self)
	}
	for _, e := range w.things {
		if e.IsPerson() && e != guide && world.Fit(words, e, world.ByName) > 0 && w.isAbout(s, e) {
			candidates = append(candidates, e)
		}
	}
	best, _ := bestNamed(words, candidates)
	return best
}

// soughtBefore finds what "where is that?" means: something named earlier in the line or the conversation, or else
// where the guide has sent the player.
func (w *World) soughtBefore(s *State, guide *world.Entity, said speech.Said) *world.Entity {
	if w.factAbout(s, guide, said.Rest, 0) != nil {
		return nil
	}
	if e := w.sought(s, guide, speech.Content(said.Rest)); e != nil {
		return e
	}
	if e := w.byID[s.Conversation.Absent]; e != nil && (e.Room != nil || w.isAbout(s, e)) {
		return e
	}
	if quests := w.openQuests(s); len(quests) > 0 && w.isWaitingOn(s, guide) {
		goal, _, _ := strings.Cut(quests[0].Goal, ",")
		isOwner := func(word string) bool { return strings.HasSuffix(word, "'s") } // "Take Bram's letter to Hester"
		goal = strings.Join(slices.DeleteFunc(strings.Fields(goal), isOwner), " ")
		return w.sought(s, guide, world.ContentWords(goal))
	}
	return w.sought(s, guide, world.ContentWords(s.Conversation.Heard))
}

// isAbout reports whether someone is in a room that can be walked to now.
func (w *World) isAbout(s *State, e *world.Entity) bool {
	at := w.roomByID[s.where(e)]
	return at != nil && !slices.ContainsFunc(w.wayTo(s, at), func(x world.Exit) bool { return s.isLocked(x.Door) })
}

// spellRoute words a walk as a passer-by would. It gives the first few turnings, which is all that anyone remembers.
func spellRoute(path []world.Exit) string {
	const mostLegs = 3
	times := []string{"", " twice", " three times", " four times", " five times"}
	var legs []string
	for len(path) > 0 && len(legs) < mostLegs {
		n := 1
		for n < min(len(path), len(times)) && path[n].Direction == path[0].Direction {
			n++
		}
		legs, path = append(legs, path[0].Direction+times[n-1]), path[n:]
	}
	if len(path) > 0 {
		return "It's a fair walk. Go " + strings.Join(legs, ", then ") + ", and ask again there."
	}
	return "Go " + strings.Join(legs, ", then ") + "."
}
