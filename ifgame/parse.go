package ifgame

import (
	"slices"

	"github.com/waylay-study/waylay/ifgame/internal/reading"
	"github.com/waylay-study/waylay/ifgame/internal/speech"
	"github.com/waylay-study/waylay/ifgame/internal/world"
)

// Command is the parser's reading of a line.
type Command struct{ meant reading.Command }

// Parse reads the first command of a line. intent is the action type that a classifier sees in the line, if any;
// it is consulted only when the world knows none of the line's verbs.
func (g *Game) Parse(s *State, line, intent string) Command {
	return Command{g.words.Read(g.scene(s), line, g.typeNamed(intent))}
}

// Expand returns the line that "again" or "oops WORD" stands for, and any other line as it is.
func (g *Game) Expand(s *State, line string) string {
	return g.words.Expand(line, s.Conversation.LastLine, func() reading.Scene { return g.scene(s) })
}

// scene is the playthrough as the parser sees it.
func (g *Game) scene(s *State) reading.Scene {
	scene := reading.Scene{Facts: facts{g.World, s, g.Spelling}, Room: g.roomByID[s.Room], Previous: g.roomByID[s.Previous],
		Visited: s.Visited, Keepsakes: s.Keepsakes, Listed: g.listed(s), Held: g.thingsAt(s, carried), Conversation: *s.talk(),
		Spelling: g.Spelling}
	isFocus := func(e *world.Entity) bool { return e.ID == s.Conversation.Focus }
	if i := slices.IndexFunc(scene.Listed, isFocus); i >= 0 {
		scene.Focus = scene.Listed[i] // a second look-up might make a visitor anew
	} else {
		scene.Focus = g.entity(s, s.Conversation.Focus)
	}
	return scene
}

// facts answers the parser's questions about a playthrough.
type facts struct {
	w        *World
	s        *State
	spelling bool
}

func (f facts) RoomOf(e *world.Entity) *world.Room { return f.w.roomByID[f.s.where(e)] }
func (f facts) IsShut(e *world.Entity) bool        { return f.s.isShut(e) }
func (f facts) IsLocked(e *world.Entity) bool      { return f.s.isLocked(e) }
func (f facts) CanOpen(e *world.Entity) bool       { return f.w.canOpen(f.s, e) }
func (f facts) Usable(e *world.Entity) bool        { return f.w.usable(f.s, e) }
func (f facts) WayTo(to *world.Room) []world.Exit  { return f.w.wayTo(f.s, to) }
func (f facts) KnownSubjects() []*world.Entity     { return f.w.knownSubjects(f.s) }
func (f facts) Draw(purpose string, n int) int     { return f.s.draws(f.s.Turn, purpose).IntN(n) }

func (f facts) Knows(e *world.Entity, said speech.Said) bool {
	if f.spelling && said.Purpose == speech.Directions {
		said.Words = f.w.respeltForFacts(said.Words) // "wheres the leter"
	}
	return f.w.factFor(f.s, e, said) != nil
}
