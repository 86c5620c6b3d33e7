package ifgame

import (
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/ifgame/internal/world"
)

// Tag marks a thing as one that a manager may move.
type Tag string

// The tags (Santos and Osório, section 3).
const (
	Reward Tag = "reward"
	Danger Tag = "danger"
)

// Encounter records that the player took a reward, or walked in on a danger.
type Encounter struct {
	Turn  int    `json:"turn"`
	Tag   Tag    `json:"tag"`
	Thing string `json:"thing"`
	Room  string `json:"room"`
}

// Movable is a tagged thing, and where it is.
type Movable struct {
	ID, Name string
	Tag      Tag
	Room     string // empty when it is off stage, carried or gone
	Taken    bool   // a reward that the player has picked up, and that is theirs for good
}

// Movables lists the world's rewards and dangers, in the order of its file.
func (w *World) Movables(s *State) []Movable {
	var list []Movable
	for _, e := range w.things {
		if e.Tag == "" {
			continue
		}
		m := Movable{ID: e.ID, Name: e.Bare, Tag: Tag(e.Tag), Taken: s.isTaken(e)}
		if at := s.where(e); w.roomByID[at] != nil {
			m.Room = at
		}
		list = append(list, m)
	}
	return list
}

// Move places or moves a movable thing, or with an empty room takes it off stage. A danger that was driven off
// comes back as new. It refuses a reward that has been taken and, once play has begun, any change to the player's
// room: nothing appears or vanishes in plain sight.
func (w *World) Move(s *State, thing, room string) error {
	e := w.byID[thing]
	switch {
	case e == nil || e.Tag == "" || room != "" && w.roomByID[room] == nil:
		return fmt.Errorf("move %q to %q: no such movable thing or room: %w", thing, room, ErrNotTuneable)
	case s.isTaken(e):
		return fmt.Errorf("move %q: the player has taken it: %w", thing, ErrNotTuneable)
	case s.Turn > 0 && (room == s.Room || s.where(e) == s.Room):
		return fmt.Errorf("move %q to %q: the player would see it: %w", thing, room, ErrNotTuneable)
	case room == "":
		room = nowhere
	case s.where(e) == nowhere:
		s.Done = slices.DeleteFunc(s.Done, func(id string) bool { return slices.Contains(e.ActIDs, id) })
	}
	s.move(e.ID, room)
	return nil
}

func (s *State) isTaken(e *world.Entity) bool {
	return Tag(e.Tag) == Reward && slices.ContainsFunc(s.Encounters, func(met Encounter) bool { return met.Thing == e.ID })
}

func (s *State) encounter(e *world.Entity, res *Result) {
	met := Encounter{Turn: s.Turn, Tag: Tag(e.Tag), Thing: e.ID, Room: s.Room}
	s.Encounters, res.Encounters = append(s.Encounters, met), append(res.Encounters, met)
}
