package reading

import (
	"github.com/waylay-study/waylay/ifgame/internal/speech"
	"github.com/waylay-study/waylay/ifgame/internal/world"
)

// Scene is what the player can see and remembers, as a line is typed.
type Scene struct {
	Facts
	Room         *world.Room
	Previous     *world.Room     // nil until the player has moved
	Visited      []string        // rooms, by ID
	Listed       []*world.Entity // the room's things and distractions, as the player reads them
	Held         []*world.Entity
	Keepsakes    []string      // by name
	Focus        *world.Entity // what "it" stands for; it may have gone
	Conversation Conversation
	Spelling     bool // misspelt words are corrected
}

// Facts is what few lines need to know of a playthrough, and so is worked out on demand.
type Facts interface {
	RoomOf(*world.Entity) *world.Room // nil for what is carried or offstage
	IsShut(*world.Entity) bool
	IsLocked(*world.Entity) bool
	CanOpen(*world.Entity) bool
	Usable(*world.Entity) bool // its own action would do something now
	WayTo(*world.Room) []world.Exit
	KnownSubjects() []*world.Entity
	Knows(*world.Entity, speech.Said) bool // the world has a fact with which they would answer
	Draw(purpose string, n int) int        // seeded by the run and the turn
}

// isAway reports whether a thing is in a room other than the player's.
func (s *Scene) isAway(e *world.Entity) bool {
	at := s.RoomOf(e)
	return at != nil && at != s.Room
}
